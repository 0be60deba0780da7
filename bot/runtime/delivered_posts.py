"""Records that a post has reached its chat, whether a send or a tap says so."""

from datetime import datetime

from bot.api.ports import Platform, last_message
from bot.core import hooks
from bot.core.calendar import due_days
from bot.core.context import Transaction
from bot.core.messaging import dialogue_store, outbox_store
from bot.core.messaging.outbox_store import OutboxKind
from bot.core.people.roster import Roster
from bot.core.rounds import round_store
from bot.core.rounds.closing import queue_reveal
from bot.core.rounds.model import Mode, Post
from bot.core.rounds.post_views import typing_action
from bot.db.database import Db
from bot.runtime import post_copy_store


async def record_sent(tx: Transaction, post_id: int, handle: str, platform: Platform) -> None:
    db, now = tx.db, tx.now
    if not (post := await round_store.find_post(db, post_id)):
        return
    await due_days.drill_delivered(db, post)
    await round_store.set_handle(db, post_id, handle)
    if post.handle is None:
        await _start(tx, post, platform)
    elif last_message(post.handle) != last_message(handle):
        await post_copy_store.add(db, post, post.handle)
    await _reveal_if_closed(db, post, now)


async def record_tapped(
    tx: Transaction, post_id: int, message: str | None, platform: Platform
) -> None:
    """`message` is the copy that was tapped, or None if the tap does not say which."""
    db, now = tx.db, tx.now
    if not (post := await round_store.find_post(db, post_id)):
        return
    # A day that is over cannot be made up for, so a late tap does not make it due.
    if post.handle is None and post.round.is_open(now):
        await due_days.drill_delivered(db, post)
    if message is None or (post.handle and last_message(post.handle) == message):
        return
    if post.handle is None:
        await round_store.set_handle(db, post_id, message)
        await outbox_store.remove_for(db, post_id, OutboxKind.POST)
        await _start(tx, post, platform)
    elif not await post_copy_store.add(db, post, message):
        return
    await _reveal_if_closed(db, post, now)


async def _start(tx: Transaction, post: Post, platform: Platform) -> None:
    await hooks.POST_DELIVERED.call(tx, post)
    if post.round.mode is not Mode.QUIZ and post.chat.is_private and not platform.has_forms:
        await _expect_typed_answer(tx.db, post, tx.now)


async def _reveal_if_closed(db: Db, post: Post, now: datetime) -> None:
    """A reveal that is done, or under way, does not know of this message."""
    if post.round.is_revealed:
        await outbox_store.remove_for(db, post.id, OutboxKind.REVEAL)
        await queue_reveal(db, post, now)


async def _expect_typed_answer(db: Db, post: Post, now: datetime) -> None:
    """What they type next answers this drill, unless it could be meant for another question."""
    place = post.chat.place
    for person in (await Roster.load(db, [(place.platform, place.space)])).people.values():
        is_awaited = await dialogue_store.waiting(db, post.chat.id, person.id, now)
        is_clear = post.round.mode is Mode.MATCH or (post.round.out_of == 1 and not is_awaited)
        asks = typing_action(post) if is_clear else None
        await dialogue_store.expect(db, post.chat.id, person.id, asks, now)
