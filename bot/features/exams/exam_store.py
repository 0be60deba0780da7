"""Mock exams: being set up, under way, or handed in."""

from dataclasses import asdict, dataclass
from datetime import datetime

from sqlalchemy import ColumnElement, delete, insert, select, update

from bot.db.database import Db
from bot.db.tables import accounts, exams


@dataclass(frozen=True, slots=True, kw_only=True)
class Exam:
    id: int = 0
    account_id: int
    chat_id: int
    topic_ids: list[int]
    size: int
    minutes: int
    has_penalty: bool = False
    ends_at: datetime | None = None
    # The question that they are looking at.
    position: int = 0
    is_handed_in: bool = False


_EXAMS = select(exams).join(accounts).order_by(exams.c.id.desc()).limit(1)


async def _first(db: Db, *conditions: ColumnElement[bool]) -> Exam | None:
    row = (await db.execute(_EXAMS.where(*conditions))).first()
    return Exam(**row._asdict()) if row else None


async def find(db: Db, exam_id: int, person_id: int | None = None) -> Exam | None:
    theirs = [] if person_id is None else [accounts.c.person_id == person_id]
    return await _first(db, exams.c.id == exam_id, *theirs)


async def last_started(db: Db, person_id: int) -> Exam | None:
    return await _first(db, accounts.c.person_id == person_id, exams.c.ends_at.is_not(None))


async def add_draft(db: Db, draft: Exam) -> int:
    """Store one that is being set up, in place of their last such."""
    await db.execute(
        delete(exams).where(exams.c.account_id == draft.account_id, exams.c.ends_at.is_(None))
    )
    values = {name: value for name, value in asdict(draft).items() if name != "id"}
    exam_id: int = await db.scalar(insert(exams).values(values).returning(exams.c.id))
    return exam_id


async def save(db: Db, exam: Exam) -> Exam:
    await db.execute(update(exams).where(exams.c.id == exam.id).values(asdict(exam)))
    return exam
