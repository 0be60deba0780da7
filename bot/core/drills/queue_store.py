"""Queries for each drill's queue of next questions, and for what decides a drill's choice."""

from collections.abc import Sequence
from datetime import datetime

from sqlalchemy import bindparam, delete, func, insert, select

from bot.core.rounds import picking, round_store
from bot.core.rounds.picking import Pick, PickRequest
from bot.core.rounds.secrecy import awaits_drill_in
from bot.core.scoring.memory_store import TopicRecord
from bot.db.columns import Id
from bot.db.database import Db
from bot.db.tables import (
    asked,
    chats,
    drills,
    lineups,
    members,
    memories,
    questions,
    spaces,
)

# Enough to tell which topics are hard, however large the group.
MEMBERS_SAMPLED = 200

_group = bindparam("of_group", type_=Id)
_DRILL_IDS = select(drills.c.id).select_from(drills.join(chats).join(spaces))
_IN_GROUP = lineups.c.drill_id.in_(_DRILL_IDS.where(spaces.c.group_id == _group))
_QUEUED = select(lineups.c.drill_id, lineups.c.question_id).where(_IN_GROUP)
_CLEAR = delete(lineups).where(lineups.c.drill_id == bindparam("drill"))
_QUEUED_AND_ASKABLE = (
    select(questions.c.id)
    .join_from(lineups, questions)
    .where(lineups.c.drill_id == bindparam("drill"), picking.FREE_TO_DRILL)
    .order_by(lineups.c.position)
)
_AWAITING_DRILL = select(questions.c.id).where(
    questions.c.id.in_(bindparam("ids", expanding=True)),
    awaits_drill_in(bindparam("groups", type_=Id, expanding=True)),
)
_NEWEST_MEMBERS = (
    select(members.c.person_id)
    .where(members.c.group_id == _group)
    .order_by(members.c.person_id.desc())
    .limit(MEMBERS_SAMPLED)
)
_TOPIC_RECORDS = (
    select(
        questions.c.topic_id,
        func.count(),
        func.sum(memories.c.attempts),
        func.sum(memories.c.misses),
    )
    .join_from(memories, questions)
    .where(memories.c.person_id.in_(_NEWEST_MEMBERS), picking.ON_TOPIC)
    .group_by(questions.c.topic_id)
)


async def of_drill(
    db: Db, group_id: int, drill_id: int, wanted: PickRequest, at: datetime
) -> list[Pick]:
    """Return the questions in a drill's queue that it may still ask."""
    scope = picking.query_parameters(group_id, wanted, at) | {"drill": drill_id}
    ids = list(await db.scalars(_QUEUED_AND_ASKABLE, scope))
    seen = select(asked.c.question_id).where(asked.c.group_id == group_id)
    repeats = set(await db.scalars(seen.where(asked.c.question_id.in_(ids))))
    return await picking.load(db, group_id, {each: each in repeats for each in ids})


async def of_group(db: Db, group_id: int) -> dict[int, set[int]]:
    """Return, for each of a group's drills that has a queue, the ids of its questions."""
    queues: dict[int, set[int]] = {}
    for drill_id, question_id in await db.execute(_QUEUED, {"of_group": group_id}):
        queues.setdefault(drill_id, set()).add(question_id)
    return queues


async def save(db: Db, drill_id: int, question_ids: Sequence[int]) -> None:
    """Replace a drill's queue."""
    await db.execute(_CLEAR, {"drill": drill_id})
    for position, question_id in enumerate(question_ids):
        row = {"drill_id": drill_id, "question_id": question_id, "position": position}
        await db.execute(insert(lineups), row)


async def clear_group(db: Db, group_id: int) -> None:
    """Empty the queues of all of a group's drills."""
    await db.execute(delete(lineups).where(_IN_GROUP), {"of_group": group_id})


async def skip(db: Db, group_id: int, drill_id: int, question_id: int) -> bool:
    """Take a question out of a queue, and count it as drilled. Return whether it was there."""
    row = {"drill_id": drill_id, "question_id": question_id}
    if not (await db.execute(delete(lineups).filter_by(**row))).rowcount:
        return False
    latest = select(func.max(asked.c.last_round_id)).where(asked.c.group_id == group_id)
    # It counts as asked after every other question, so it is the last to be repeated.
    after_latest = (await db.scalar(latest) or 0) + 1
    await round_store.note_asked(db, group_id, question_id, after_latest, was_drilled=True)
    return True


async def awaiting_drill(db: Db, group_id: int, picks: Sequence[Pick]) -> list[Pick]:
    """Return those of the picks that are from a drills-first bank, and not yet drilled."""
    scope = {"groups": [group_id], "ids": [each.question_id for each in picks]}
    found = set(await db.scalars(_AWAITING_DRILL, scope))
    return [each for each in picks if each.question_id in found]


async def weakness(db: Db, group_id: int, topic_ids: Sequence[int]) -> dict[int, float]:
    """Return how often the class misses each topic that it has met, read from their memories."""
    rows = await db.execute(_TOPIC_RECORDS, {"of_group": group_id, "topic_ids": topic_ids})
    return {topic_id: 1 - TopicRecord(*map(int, sums)).strength for topic_id, *sums in rows}
