"""What is waiting in someone's review. Each query reads a few rows from an index."""

from collections.abc import Collection
from datetime import datetime
from typing import Any

from sqlalchemy import ColumnElement, Select, bindparam, exists, select

from bot.core.rounds.picking import FREE_TO_ASK, PickRequest, scope_of
from bot.core.scoring.memory import LastResult
from bot.core.scoring.memory_store import by_topic
from bot.db.columns import Id
from bot.db.database import Db
from bot.db.dialect import in_id_list
from bot.db.tables import memories, questions, topics

# Someone's weakest topics are judged on this many of the questions that they last answered.
LATEST = 500

_person = bindparam("person", type_=Id)


def _earliest(*conditions: ColumnElement[bool]) -> Select[*tuple[Any, ...]]:
    # A scalar subquery cannot be turned into a join, so the planner walks the memories in order
    # and stops early, and never starts from a large bank.
    free = select(questions.c.id).where(questions.c.id == memories.c.question_id, FREE_TO_ASK)
    query = select(memories.c.question_id, memories.c.due_at).where(
        memories.c.person_id == _person,
        memories.c.outcome == bindparam("outcome"),
        *conditions,
        free.correlate(memories).scalar_subquery().is_not(None),
    )
    return query.order_by(memories.c.due_at).limit(bindparam("count"))


_is_due = memories.c.due_at < bindparam("until")
_DUE, _LATER = _earliest(_is_due), _earliest(~_is_due)
_ONCE_MISSED = _earliest(
    ~_is_due, memories.c.misses > 0, memories.c.answered_at < bindparam("revising_since")
)
_USUAL_ORDER = [(_DUE, outcome) for outcome in LastResult]
_MISSES_FIRST = LastResult.MISSED, LastResult.MISSED_IN_REVIEW, LastResult.RECALLED
_BEFORE_AN_EXAM = [(query, outcome) for query in (_DUE, _ONCE_MISSED) for outcome in _MISSES_FIRST]

_is_met = exists().where(memories.c.person_id == _person, memories.c.question_id == questions.c.id)
_unmet = select(questions.c.id).where(
    questions.c.topic_id == topics.c.id, ~_is_met.correlate(questions)
)
_WITH_MORE = select(topics.c.id).where(
    in_id_list(topics.c.id, "topic_ids"),
    _unmet.limit(1).correlate(topics).scalar_subquery().is_not(None),
)


async def due(
    db: Db,
    group_id: int,
    wanted: PickRequest,
    now: datetime,
    until: datetime,
    revising_since: datetime | None,
) -> list[int]:
    """Return the longest overdue of each outcome, and before an exam whatever was once missed."""
    found: list[int] = []
    scope = scope_of(group_id, wanted, now) | {"until": until, "revising_since": revising_since}
    for query, outcome in _BEFORE_AN_EXAM if revising_since else _USUAL_ORDER:
        if room := wanted.count - len(found):
            found += await db.scalars(query, scope | {"outcome": outcome, "count": room})
    return found


async def next_due(
    db: Db, group_id: int, wanted: PickRequest, now: datetime, after: datetime
) -> datetime | None:
    scope = scope_of(group_id, wanted, now) | {"until": after, "count": 1}
    found = [
        row for each in LastResult for row in await db.execute(_LATER, scope | {"outcome": each})
    ]
    return min((row.due_at for row in found), default=None)


async def weakest_with_more(
    db: Db, person_id: int, topic_ids: Collection[int], count: int
) -> list[int]:
    """Return their weakest topics among those that have questions new to them."""
    records = await by_topic(db, person_id, topic_ids, latest=LATEST)
    weak, found = [n for n, record in records.items() if record.misses], list[int]()
    # Nearly always the first few have, so look at more only as needed.
    size = 2 * count
    while weak and len(found) < count:
        some, weak, size = weak[:size], weak[size:], 4 * size
        with_more = set(await db.scalars(_WITH_MORE, {"person": person_id, "topic_ids": some}))
        found += [each for each in some if each in with_more]
    return found[:count]
