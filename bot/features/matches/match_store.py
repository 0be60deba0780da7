"""The matches that are on, and their answers."""

from dataclasses import asdict, dataclass
from datetime import datetime
from typing import NamedTuple

from sqlalchemy import delete, insert, select, update

from bot.core.rounds.model import Mode
from bot.core.scoring.points import Award
from bot.db.database import Db
from bot.db.tables import accounts, answers, matches, members, rounds


@dataclass(frozen=True, slots=True, kw_only=True)
class Match:
    id: int = 0
    chat_id: int
    source_chat_id: int
    starter_id: int | None
    topic_ids: list[int]
    size: int
    asked: int = 0
    round_id: int | None = None
    # How many questions in a row nobody has answered.
    unplayed: int = 0


class Play(NamedTuple):
    round_id: int
    person_id: int
    name: str
    is_hidden: bool
    is_right: bool
    answered_at: datetime


async def find(db: Db, **key: int) -> Match | None:
    row = (await db.execute(select(matches).filter_by(**key))).first()
    return Match(**row._asdict()) if row else None


async def add(db: Db, match: Match) -> int:
    values = {name: value for name, value in asdict(match).items() if name != "id"}
    match_id: int = await db.scalar(insert(matches).values(values).returning(matches.c.id))
    return match_id


async def save(db: Db, match: Match) -> None:
    await db.execute(update(matches).where(matches.c.id == match.id).values(asdict(match)))


async def remove(db: Db, match_id: int) -> None:
    await db.execute(delete(matches).where(matches.c.id == match_id))


async def plays(db: Db, match_id: int) -> list[Play]:
    """Return the answers that were given in time."""
    theirs = (members.c.person_id == accounts.c.person_id) & (
        members.c.group_id == rounds.c.group_id
    )
    query = (
        select(
            rounds.c.id,
            members.c.person_id,
            members.c.name,
            members.c.is_hidden,
            answers.c.is_right,
            answers.c.answered_at,
        )
        .select_from(rounds.join(answers).join(accounts).join(members, theirs))
        .where(rounds.c.series_id == match_id, rounds.c.mode == Mode.MATCH, answers.c.was_open)
        .where(answers.c.award.not_in([Award.SECOND, Award.SECOND_TRY, Award.VOID]))
    )
    return [Play(*row) for row in await db.execute(query)]
