"""Which topics a new version of a bank renames or drops, and which of them a group relies on."""

from collections.abc import Mapping
from dataclasses import dataclass

from sqlalchemy import bindparam, delete, exists, func, select, update

from bot.core.catalog.rewording import renamed_topics
from bot.db.database import Db
from bot.db.large_reads import rows_of
from bot.db.tables import chats, drills, plans, questions, spaces, topics


@dataclass(frozen=True, slots=True)
class TopicChanges:
    # New keys, by the old ones.
    renamed: Mapping[str, str]
    dropped: frozenset[str]


async def sizes(db: Db, bank_id: int) -> dict[str, int]:
    query = select(topics.c.key, topics.c.size).where(
        topics.c.bank_id == bank_id, topics.c.size > 0
    )
    return {key: size async for key, size in rows_of(db, query)}


async def between(db: Db, bank_id: int, staged_id: int) -> TopicChanges:
    before, after = await sizes(db, bank_id), await sizes(db, staged_id)
    gone = {key: size for key, size in before.items() if key not in after}
    added = {key: size for key, size in after.items() if key not in before}
    if not (gone and added):
        return TopicChanges({}, frozenset(gone))
    new, new_topics = questions.alias("new"), topics.alias("new_topics")
    query = (
        select(topics.c.key, new_topics.c.key, func.count())
        .select_from(questions.join(topics))
        .join(new, (new.c.bank_id == staged_id) & (new.c.key == questions.c.key))
        .join(new_topics, new_topics.c.id == new.c.topic_id)
        .where(questions.c.bank_id == bank_id, topics.c.key != new_topics.c.key)
        .group_by(topics.c.key, new_topics.c.key)
    )
    moves = [(old, new, count) async for old, new, count in rows_of(db, query)]
    renamed = renamed_topics(moves, gone, added)
    return TopicChanges(renamed, frozenset(gone.keys() - renamed.keys()))


async def rename(db: Db, bank_id: int, new_keys: Mapping[str, str]) -> None:
    """Give topics new keys, so that their rows take the names and questions stored under those."""
    if not new_keys:
        return
    rows = [{"old": old, "new": new} for old, new in new_keys.items()]
    ours, other = topics.c.bank_id == bank_id, topics.alias("other")
    # An empty topic that had the key gives way.
    await db.execute(
        delete(topics).where(ours, topics.c.key == bindparam("new"), topics.c.size == 0), rows
    )
    is_taken = exists().where(other.c.bank_id == bank_id, other.c.key == bindparam("new"))
    change = update(topics).where(ours, topics.c.key == bindparam("old"), ~is_taken)
    await db.execute(change.values(key=bindparam("new")), rows)


async def in_drills(db: Db, group_id: int) -> set[int]:
    query = select(drills.c.topic_ids).select_from(drills.join(chats).join(spaces))
    chosen = await db.scalars(
        query.where(spaces.c.group_id == group_id, drills.c.zone.is_not(None))
    )
    return {topic_id for topic_ids in chosen for topic_id in topic_ids}


async def in_plan(db: Db, group_id: int) -> set[int]:
    query = select(plans.c.weeks, plans.c.dated).where(plans.c.group_id == group_id)
    if not (plan := (await db.execute(query)).first()):
        return set()
    lessons = *plan.weeks.values(), *plan.dated.values()
    return {topic_id for topic_ids in lessons for topic_id in topic_ids}
