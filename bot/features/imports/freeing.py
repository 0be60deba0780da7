"""Deletes, a step at a time, what a group's bank no longer holds and no round has asked."""

import re
from datetime import UTC, datetime

from sqlalchemy import ColumnElement, Select, Table, delete, exists, select, update

from bot.core import timers
from bot.core.catalog import topic_changes
from bot.db.database import Db
from bot.db.large_reads import rows_of
from bot.db.tables import bank_pictures, banks, corrections, questions, revisions, rounds, topics

TIMER = "free_bank"
PICTURES_TIMER = "free_pictures"
ROWS_A_STEP = 300

_AT_ONCE = datetime.fromtimestamp(0, UTC)
_PICTURE_NAME = re.compile(r"[0-9a-f]{24}\.\w+")


async def start(db: Db, bank_id: int) -> None:
    await timers.set_timer(db, TIMER, bank_id, _AT_ONCE)


async def remove_bank(db: Db, bank_id: int) -> None:
    """Remove a bank, with any import that is being copied into it."""
    await remove(db, (banks.c.id == bank_id) | (banks.c.replaces_id == bank_id))


async def remove(db: Db, *conditions: ColumnElement[bool]) -> None:
    """Hide banks or imports at once, and have them freed in the background."""
    removal = update(banks).where(~banks.c.is_removed, *conditions)
    removal = removal.values(is_removed=True, replaces_id=None, unanswered=None, problems=[])
    for bank_id in list(await db.scalars(removal.returning(banks.c.id))):
        await start(db, bank_id)


async def step(db: Db, bank_id: int) -> bool:
    """Free some of a bank. Return whether there may be more."""
    query = select(banks.c.group_id, banks.c.is_removed).where(banks.c.id == bank_id)
    if not (bank := (await db.execute(query)).first()):
        return False
    own_questions = select(questions.c.id).where(questions.c.bank_id == bank_id)
    unasked = own_questions.where(~exists().where(rounds.c.question_id == questions.c.id))
    own_topics = select(topics.c.id).where(topics.c.bank_id == bank_id)
    if not bank.is_removed:
        unasked = unasked.where(questions.c.topic_id.is_(None))
        # A drill or the plan takes its topic up again if a later import brings that back.
        awaited = await topic_changes.in_drills(db, bank.group_id)
        awaited |= await topic_changes.in_plan(db, bank.group_id)
        own_topics = own_topics.where(topics.c.size == 0, topics.c.id.not_in(awaited))
    superseded = (
        select(revisions.c.id)
        .join_from(questions, revisions)
        .where(
            questions.c.bank_id == bank_id,
            questions.c.digest != revisions.c.digest,
            ~exists().where(rounds.c.revision_id == revisions.c.id),
            ~exists().where(corrections.c.revision_id == revisions.c.id),
        )
    )
    for table, unused in ((questions, unasked), (revisions, superseded), (topics, own_topics)):
        if await _delete_some(db, table, unused) == ROWS_A_STEP:
            return True
    if await _release_pictures(db, bank_id):
        await timers.set_timer(db, PICTURES_TIMER, 0, _AT_ONCE)
    if bank.is_removed:
        await db.execute(delete(banks).where(banks.c.id == bank_id, ~own_questions.exists()))
    return False


async def _delete_some(db: Db, table: Table, ids: Select[int]) -> int:
    if some := list(await db.scalars(ids.limit(ROWS_A_STEP))):
        await db.execute(delete(table).where(table.c.id.in_(some)))
    return len(some)


async def _release_pictures(db: Db, bank_id: int) -> bool:
    """Drop the bank's claim to pictures that nothing in it shows. Return whether it had any."""
    ours = bank_pictures.c.bank_id == bank_id
    if not (unused := set(await db.scalars(select(bank_pictures.c.name).where(ours)))):
        return False
    contents = select(revisions.c.content).join_from(questions, revisions)
    contents = contents.where(questions.c.bank_id == bank_id, revisions.c.content.contains("!["))
    for query in (contents, select(banks.c.unanswered).where(banks.c.id == bank_id)):
        async for (content,) in rows_of(db, query):
            unused.difference_update(_PICTURE_NAME.findall(content or ""))
    if unused:
        await db.execute(delete(bank_pictures).where(ours, bank_pictures.c.name.in_(unused)))
    return bool(unused)
