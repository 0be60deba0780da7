"""Mock exams: being set up, under way, or handed in."""

from dataclasses import asdict, dataclass
from datetime import datetime

from sqlalchemy import ColumnElement, delete, insert, select, update

from bot.db.database import Db
from bot.db.tables import accounts, exams


@dataclass(frozen=True, slots=True, kw_only=True)
class Exam:
    """One person's mock exam. Its questions are rounds with its id as their `series_id`."""

    id: int = 0
    account_id: int
    # The chat whose banks and group it uses.
    chat_id: int
    topic_ids: list[int]
    size: int
    minutes: int
    has_penalty: bool = False
    # None until it is started.
    ends_at: datetime | None = None
    # The question that is being shown.
    position: int = 0
    is_handed_in: bool = False


_LATEST = select(exams).join(accounts).order_by(exams.c.id.desc()).limit(1)


async def _latest(db: Db, *conditions: ColumnElement[bool]) -> Exam | None:
    row = (await db.execute(_LATEST.where(*conditions))).first()
    return Exam(**row._asdict()) if row else None


async def find(db: Db, exam_id: int, person_id: int | None = None) -> Exam | None:
    """Return an exam. With `person_id`, return it only if it is that person's."""
    if person_id is None:
        return await _latest(db, exams.c.id == exam_id)
    return await _latest(db, exams.c.id == exam_id, accounts.c.person_id == person_id)


async def last_started(db: Db, person_id: int) -> Exam | None:
    return await _latest(db, accounts.c.person_id == person_id, exams.c.ends_at.is_not(None))


async def add_draft(db: Db, draft: Exam) -> int:
    """Store an exam that is being set up, in place of the account's earlier draft."""
    await db.execute(
        delete(exams).where(exams.c.account_id == draft.account_id, exams.c.ends_at.is_(None))
    )
    values = {name: value for name, value in asdict(draft).items() if name != "id"}
    exam_id: int = await db.scalar(insert(exams).values(values).returning(exams.c.id))
    return exam_id


async def save(db: Db, exam: Exam) -> None:
    await db.execute(update(exams).where(exams.c.id == exam.id).values(asdict(exam)))
