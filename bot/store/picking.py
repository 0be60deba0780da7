"""Which question a group gets next."""

from collections.abc import Sequence
from dataclasses import asdict, dataclass
from datetime import datetime
from random import Random

from sqlalchemy import Boolean, Text, bindparam, func, select

from banks.question import Kind, Question
from bot.store.banks import question_of
from bot.store.columns import Id
from bot.store.database import Db
from bot.store.tables import asked, questions, revisions, rounds, topics

_PRIME = 2**31 - 1


@dataclass(frozen=True, slots=True)
class Pick:
    question_id: int
    revision_id: int
    question: Question
    topic_name: str
    is_repeat: bool


@dataclass(frozen=True, slots=True)
class Wanted:
    topic_ids: Sequence[int]
    count: int = 1
    difficulty: str | None = None
    graded_first: bool = False
    # Groups besides the asking one whose open drills must not be given away.
    also_drilling: Sequence[int] = ()


_WITH_HISTORY = questions.outerjoin(
    asked, (asked.c.question_id == questions.c.id) & (asked.c.group_id == bindparam("group"))
)
_ON_TOPIC = questions.c.topic_id.in_(bindparam("topic_ids", expanding=True))
_difficulty = bindparam("difficulty", type_=Text)
_HARD_ENOUGH = _difficulty.is_(None) | (questions.c.difficulty == _difficulty)
_PUT_OFF = (questions.c.kind == Kind.CARD) & bindparam("graded_first", type_=Boolean)
_OPEN_IN_A_DRILL = select(rounds.c.question_id).where(
    rounds.c.group_id.in_(bindparam("drilling", expanding=True)),
    rounds.c.closes_at > bindparam("now"),
    rounds.c.drill_day.is_not(None),
)
# Squaring a salted id shuffles the unseen questions by the caller's randomness, not the database's.
_salted = (questions.c.id * bindparam("factor", type_=Id) + bindparam("salt", type_=Id)) % _PRIME
_chosen = (
    select(questions.c.id, asked.c.last_round_id)
    .select_from(_WITH_HISTORY)
    .where(_ON_TOPIC, _HARD_ENOUGH, questions.c.id.not_in(_OPEN_IN_A_DRILL))
    .order_by(asked.c.last_round_id.nulls_first(), _PUT_OFF, _salted * _salted % _PRIME)
    .limit(bindparam("count"))
    .subquery()
)
_PICK = (
    select(_chosen, revisions.c.id.label("revision_id"), revisions.c.content, topics.c.name)
    .join_from(_chosen, questions, questions.c.id == _chosen.c.id)
    .join(topics)
    .join(
        revisions,
        (revisions.c.question_id == questions.c.id) & (revisions.c.digest == questions.c.digest),
    )
    .order_by(_chosen.c.last_round_id.nulls_first())
)
_UNSEEN = (
    select(func.count()).select_from(_WITH_HISTORY).where(_ON_TOPIC, asked.c.question_id.is_(None))
)


async def pick(db: Db, group_id: int, wanted: Wanted, now: datetime, rng: Random) -> list[Pick]:
    """Unseen questions come first, then the longest unseen; never one that is open in a drill."""
    scope = {
        "group": group_id,
        "drilling": [group_id, *wanted.also_drilling],
        "now": now,
        **asdict(wanted),
    }
    chance = {"factor": rng.randrange(1, _PRIME), "salt": rng.randrange(_PRIME)}
    return [
        Pick(row.id, row.revision_id, question_of(row.content), row.name, bool(row.last_round_id))
        for row in await db.execute(_PICK, scope | chance)
    ]


async def count_unseen(db: Db, group_id: int, topic_ids: Sequence[int]) -> int:
    return await db.scalar(_UNSEEN, {"group": group_id, "topic_ids": topic_ids}) or 0
