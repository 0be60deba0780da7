"""Moves one group's history into another: for a link, or when two chats turn out to be one."""

from collections.abc import Set
from datetime import date

from sqlalchemy import (
    ColumnElement,
    ScalarSelect,
    Select,
    Table,
    Text,
    cast,
    delete,
    exists,
    func,
    literal,
    select,
    update,
)

from bot.core.chats.model import Chat
from bot.core.people import people_store
from bot.core.scoring import rebuild
from bot.db.database import Db
from bot.db.dialect import in_id_list, upsert
from bot.db.tables import (
    accounts,
    answers,
    asked,
    banks,
    chats,
    corrections,
    drills,
    drills_first,
    flags,
    groups,
    members,
    pending_days,
    people,
    posts,
    rounds,
    shuffle_switches,
    spaces,
    standings,
)


async def copy_missing(
    db: Db, table: Table, column: str, source_id: int, target_id: int, *only: ColumnElement[bool]
) -> None:
    """Copy the rows of one owner to another, but for those that it has already."""
    columns = [literal(target_id) if each.name == column else each for each in table.c]
    theirs = select(*columns).where(table.c[column] == source_id, *only)
    await db.execute(upsert(table).from_select(table.c.keys(), theirs).on_conflict_do_nothing())


async def move_bank_switches(
    db: Db, source_id: int, target_id: int, moving: ColumnElement[bool]
) -> None:
    """The settings follow a bank that moves. For a shared bank, each group keeps its own."""
    for table in (drills_first, shuffle_switches):
        theirs = update(table).where(
            table.c.group_id == source_id, table.c.bank_id.in_(select(banks.c.id).where(moving))
        )
        await db.execute(theirs.values(group_id=target_id))


def members_of(*group_ids: int) -> Select[int]:
    return select(members.c.person_id).where(members.c.group_id.in_(group_ids))


def last_answered_in() -> ScalarSelect[int]:
    """Select the chat of a membership's group in which its person last answered."""
    given = accounts.join(answers).join(posts, posts.c.id == answers.c.post_id)
    query = select(chats.c.id).select_from(given.join(chats).join(spaces))
    query = query.where(
        accounts.c.person_id == members.c.person_id,
        spaces.c.group_id == members.c.group_id,
    )
    return query.order_by(answers.c.id.desc()).limit(1).correlate(members).scalar_subquery()


def _due_in_each(*histories: tuple[date, Set[date]]) -> Set[date]:
    """Given each membership's first day and due days, return the days due in all that had begun."""
    return {
        day
        for _, days in histories
        for day in days
        if all(day in due for since, due in histories if since <= day)
    }


async def _join_memberships(db: Db, source_id: int, target_id: int, until: date) -> None:
    """Someone who was in both has missed only the days that were due wherever they were then."""
    coming = members.alias("coming")
    is_same = (coming.c.person_id == members.c.person_id) & (coming.c.group_id == source_id)
    await people_store.keep_due_days(db, target_id, until, exists().where(is_same))
    kept = members.c.group_id == target_id
    columns = coming.c.since, coming.c.former_due_days, members.c.since, members.c.former_due_days
    # Members share a few histories, so each of those is worked out and stored once.
    histories = (
        select(func.aggregate_strings(cast(members.c.person_id, Text), ","), *columns)
        .where(is_same, kept)
        .group_by(*columns)
    )
    for ids, their_since, their_due, since, due in (await db.execute(histories)).all():
        joined = update(members).where(kept, in_id_list(members.c.person_id, "ids"))
        await db.execute(
            joined.values(
                since=min(their_since, since),
                linked_on=until,
                former_due_days=_due_in_each((their_since, their_due), (since, due)),
            ),
            {"ids": [int(each) for each in ids.split(",")]},
        )
    last_chat = select(coming.c.last_chat_id).where(is_same).scalar_subquery()
    await db.execute(
        update(members).where(kept, members.c.last_chat_id.is_(None)).values(last_chat_id=last_chat)
    )


async def _move_history(db: Db, source: Chat, target: Chat) -> None:
    """Leave the source group empty. Whoever had scores there is marked stale."""
    source_id, target_id = source.group.id, target.group.id
    await rebuild.mark_stale(db, members_of(source_id))
    for table in (members, flags, asked, corrections):
        await copy_missing(db, table, "group_id", source_id, target_id)
    await move_bank_switches(db, source_id, target_id, banks.c.group_id == source_id)
    for table in (members, flags, asked, corrections, standings, pending_days):
        await db.execute(delete(table).where(table.c.group_id == source_id))
    # Its present term becomes the target's, so that their boards are one.
    term = rounds.c.term + (target.group.term - source.group.term)
    theirs = update(rounds).where(rounds.c.group_id == source_id)
    await db.execute(theirs.values(group_id=target_id, space_id=source.space_id, term=term))
    theirs = update(banks).where(banks.c.group_id == source_id)
    await db.execute(theirs.values(group_id=target_id, space_id=source.space_id))
    # Either side's corrections now apply to the other's answers.
    is_corrected = rounds.c.revision_id.in_(
        select(corrections.c.revision_id).where(corrections.c.group_id == target_id)
    )
    await rebuild.mark_stale(db, rebuild.who_answered(rounds.c.group_id == target_id, is_corrected))


async def link(db: Db, source: Chat, target: Chat, tomorrow: date) -> None:
    """Bring the source's space, its group's only one, into the target's group."""
    await people_store.keep_due_days(db, source.group.id, until=tomorrow)
    await _join_memberships(db, source.group.id, target.group.id, tomorrow)
    await _move_history(db, source, target)
    joining = update(spaces).where(spaces.c.id == source.space_id)
    await db.execute(joining.values(group_id=target.group.id, home_group_id=source.group.id))
    # A person's two private chats are not each sent the other's drills.
    for chat in () if source.is_private else (source, target):
        its = update(spaces).where(spaces.c.id == chat.space_id)
        await db.execute(its.values(drill_chat_id=chat.id))


async def return_drills(db: Db, group_id: int) -> None:
    """Give each drill that a linked chat was running back to its own."""
    own_chats = select(chats.c.id).join(spaces).where(spaces.c.group_id == group_id)
    lent = update(drills).where(drills.c.chat_id.in_(own_chats), drills.c.home_chat_id.is_not(None))
    await db.execute(lent.values(chat_id=drills.c.home_chat_id, home_chat_id=None))


async def absorb(db: Db, target: Chat, source: list[Chat]) -> None:
    """Move all that happened in the `source` chats, which share a space, to `target`'s space."""
    await _move_history(db, source[0], target)
    for table in (rounds, banks):
        moved = update(table).where(
            table.c.group_id == target.group.id, table.c.space_id == source[0].space_id
        )
        await db.execute(moved.values(space_id=target.space_id))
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
    await db.execute(delete(groups).where(groups.c.id == source[0].group.id))
