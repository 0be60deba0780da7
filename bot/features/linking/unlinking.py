"""Takes a linked space back to the group that it had, with what was answered in it."""

from sqlalchemy import ColumnElement, delete, func, insert, or_, select, update

from bot.core.chats.merging import copy_missing, last_answered_in, members_of, move_bank_switches
from bot.core.scoring import rebuild
from bot.db.database import Db
from bot.db.tables import (
    answers,
    asked,
    banks,
    chats,
    corrections,
    flags,
    groups,
    members,
    posts,
    questions,
    revisions,
    rounds,
    spaces,
)


async def joined_spaces(db: Db, group_id: int) -> dict[int, tuple[str, str]]:
    """Return the title and platform of each space that was brought into the group."""
    query = select(spaces).where(spaces.c.group_id == group_id, spaces.c.home_group_id.is_not(None))
    rows = await db.execute(query.order_by(spaces.c.id))
    return {row.id: (row.title or "A chat", row.platform) for row in rows}


async def split_shared_rounds(db: Db, space_id: int, limit: int | None = None) -> int:
    """Make a drill round that was posted on both sides one round for each. Return how many were."""
    others = posts.alias("others")
    is_shared = select(others.c.id).where(
        others.c.round_id == posts.c.round_id, others.c.id != posts.c.id
    )
    query = (
        select(rounds, posts.c.id.label("post_id"))
        .select_from(rounds.join(posts).join(chats))
        .where(chats.c.space_id == space_id, is_shared.exists())
    )
    shared = (await db.execute(query.order_by(rounds.c.id).limit(limit))).all()
    for row in shared:
        twin = {name: row._mapping[name] for name in rounds.c.keys() if name != "id"}  # noqa: SIM118
        if row.space_id == space_id:
            await db.execute(
                update(rounds).where(rounds.c.id == row.id).values(space_id=None, drill_id=None)
            )
        else:
            twin |= {"space_id": space_id, "drill_id": None}
        twin_id = await db.scalar(insert(rounds).values(twin).returning(rounds.c.id))
        await db.execute(update(posts).where(posts.c.id == row.post_id).values(round_id=twin_id))
        given_here = update(answers).where(
            answers.c.round_id == row.id, answers.c.post_id == row.post_id
        )
        await db.execute(given_here.values(round_id=twin_id))
    return len(shared)


async def _split_members(db: Db, space_id: int, group_id: int, home_id: int) -> None:
    """Each belongs where they have answered, and where they were last seen."""
    its_chats = select(chats.c.id).where(chats.c.space_id == space_id)
    was_last_there = members.c.last_chat_id.is_not(None) & members.c.last_chat_id.in_(its_chats)

    def has_answered_in(each: int) -> ColumnElement[bool]:
        return members.c.person_id.in_(rebuild.who_answered(rounds.c.group_id == each))

    await copy_missing(
        db, members, "group_id", group_id, home_id, or_(was_last_there, has_answered_in(home_id))
    )
    staying, leaving = members.c.group_id == group_id, members.c.group_id == home_id
    await db.execute(delete(members).where(staying, was_last_there, ~has_answered_in(group_id)))
    elsewhere = or_(staying & was_last_there, leaving & ~was_last_there)
    moved = update(members).where(elsewhere, members.c.last_chat_id.is_not(None))
    await db.execute(moved.values(last_chat_id=last_answered_in(), has_managed=False))


async def _keep_only_its_own(db: Db, group_id: int) -> None:
    """Drop the flags and corrections that are the other side's business alone."""
    was_asked = select(rounds.c.revision_id).where(rounds.c.group_id == group_id)
    # A correction is also held by those revisions of its question that are yet to be asked.
    asked_questions = select(rounds.c.question_id).where(rounds.c.group_id == group_id)
    of_asked_question = select(revisions.c.id).where(revisions.c.question_id.in_(asked_questions))
    is_own = select(revisions.c.id).select_from(revisions.join(questions).join(banks))
    await db.execute(
        delete(flags).where(
            flags.c.group_id == group_id,
            flags.c.revision_id.not_in(was_asked) | flags.c.person_id.not_in(members_of(group_id)),
        )
    )
    await db.execute(
        delete(corrections).where(
            corrections.c.group_id == group_id,
            corrections.c.revision_id.not_in(of_asked_question),
            corrections.c.revision_id.not_in(is_own.where(banks.c.group_id == group_id)),
        )
    )


async def _carry_on_the_term(db: Db, group_id: int, home_id: int) -> None:
    """Terms are numbered from 0 again, if it had had more of them than the group that it joined."""
    shared = (await db.execute(select(groups).where(groups.c.id == group_id))).one()
    theirs = rounds.c.group_id == home_id
    if shift := -min(0, await db.scalar(select(func.min(rounds.c.term)).where(theirs)) or 0):
        await db.execute(update(rounds).where(theirs).values(term=rounds.c.term + shift))
    home = update(groups).where(groups.c.id == home_id)
    zone = func.coalesce(groups.c.zone, shared.zone)
    await db.execute(home.values(due_days=shared.due_days, term=shared.term + shift, zone=zone))


async def unlink(db: Db, space_id: int) -> int:
    """Return the id of its own group. Everyone is marked stale."""
    space = (await db.execute(select(spaces).where(spaces.c.id == space_id))).one()
    group_id, home_id = space.group_id, space.home_group_id
    await rebuild.mark_stale(db, members_of(group_id))
    await split_shared_rounds(db, space_id)
    await move_bank_switches(db, group_id, home_id, banks.c.space_id == space_id)
    for table in (rounds, banks):
        theirs = update(table).where(table.c.group_id == group_id, table.c.space_id == space_id)
        await db.execute(theirs.values(group_id=home_id))
    alone = update(spaces).where(spaces.c.id == space_id)
    await db.execute(alone.values(group_id=home_id, home_group_id=None, drill_chat_id=None))
    if space.title:
        await db.execute(update(groups).where(groups.c.id == home_id).values(name=space.title))
    await _split_members(db, space_id, group_id, home_id)
    for table in (asked, corrections, flags):
        await copy_missing(db, table, "group_id", group_id, home_id)
    for each in (group_id, home_id):
        await _keep_only_its_own(db, each)
    await _carry_on_the_term(db, group_id, home_id)
    return int(home_id)
