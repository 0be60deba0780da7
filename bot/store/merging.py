"""Folds one chat and its group into another, when both turn out to be the same chat."""

from collections import Counter

from sqlalchemy import Table, delete, literal, select, update

from bot.store import standings
from bot.store.chats import Chat
from bot.store.database import Db
from bot.store.dialect import upsert
from bot.store.people import refold_streaks
from bot.store.tables import asked, chats, drills, flags, groups, members, people, posts, rounds
from bot.store.tables import standings as standings_table


async def _copy_missing(db: Db, table: Table, source_id: int, target_id: int) -> None:
    columns = [literal(target_id) if c.name == "group_id" else c for c in table.c]
    theirs = select(*columns).where(table.c.group_id == source_id)
    await db.execute(upsert(table).from_select(table.c.keys(), theirs).on_conflict_do_nothing())


async def absorb(db: Db, target: Chat, source: list[Chat]) -> None:
    """Move all that happened in the `source` chats, which share a space, to `target`'s space."""
    source_id, target_id = source[0].group.id, target.group.id
    for table in (members, asked, flags):
        await _copy_missing(db, table, source_id, target_id)
    points: Counter[tuple[int, str, int]] = Counter()
    theirs = select(standings_table).where(standings_table.c.group_id == source_id)
    for row in await db.execute(theirs):
        points[target_id, row.period, row.person_id] = row.points
    await standings.add(db, points)
    await db.execute(
        update(rounds).where(rounds.c.group_id == source_id).values(group_id=target_id)
    )
    for chat in source:
        if chat.place.channel != target.place.channel:
            moved = update(chats).where(chats.c.id == chat.id)
            await db.execute(moved.values(space_id=target.space_id))
            continue
        for column in (
            posts.c.chat_id,
            drills.c.chat_id,
            members.c.last_chat_id,
            people.c.active_chat_id,
        ):
            await db.execute(
                update(column.table).where(column == chat.id).values({column: target.id})
            )
    await db.execute(delete(groups).where(groups.c.id == source_id))
    await refold_streaks(db, target_id)
