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
    """Record that the platform has confirmed a post. A copy that was known before is kept."""
    post = await round_store.find_post(tx.db, post_id)
    if post is None:
        return
    await due_days.drill_delivered(tx.db, post)
    await round_store.set_handle(tx.db, post_id, handle)
    if post.handle is None:
        await _on_first_delivery(tx, post, platform)
    elif last_message(post.handle) != last_message(handle):
        await post_copy_store.add(tx.db, post, post.handle)
    await _reveal_if_closed(tx.db, post, tx.now)


async def record_tapped(
    tx: Transaction, post_id: int, message: str | None, platform: Platform
) -> None:
    """Record that a post was tapped. `message` is the copy, or None if the tap does not say."""
    post = await round_store.find_post(tx.db, post_id)
    if post is None:
        return
    # A day that is over cannot be made up for, so a late tap does not make it due.
    if post.handle is None and post.round.is_open(tx.now):
        await due_days.drill_delivered(tx.db, post)
    if message is None or (post.handle and last_message(post.handle) == message):
        return
    if post.handle is None:
        await round_store.set_handle(tx.db, post_id, message)
        await outbox_store.remove_for(tx.db, post_id, OutboxKind.POST)
        await _on_first_delivery(tx, post, platform)
    elif not await post_copy_store.add(tx.db, post, message):
        return
    await _reveal_if_closed(tx.db, post, tx.now)


async def _on_first_delivery(tx: Transaction, post: Post, platform: Platform) -> None:
    await hooks.POST_DELIVERED.call(tx, post)
    if post.round.mode is not Mode.QUIZ and post.chat.is_private and not platform.has_forms:
        await _expect_typed_answer(tx.db, post, tx.now)


async def _reveal_if_closed(db: Db, post: Post, now: datetime) -> None:
    """Queue a closed round's reveal anew, as an earlier one did not know of this message."""
    if post.round.is_revealed:
        await outbox_store.remove_for(db, post.id, OutboxKind.REVEAL)
        await queue_reveal(db, post, now)


async def _expect_typed_answer(db: Db, post: Post, now: datetime) -> None:
    """Take their next message as this post's answer, unless it could be for another question."""
    place = post.chat.place
    roster = await Roster.load(db, [(place.platform, place.space)])
    for person in roster.people.values():
        other_action = await dialogue_store.waiting(db, post.chat.id, person.id, now)
        is_only_question = post.round.out_of == 1 and not other_action
        is_unambiguous = post.round.mode is Mode.MATCH or is_only_question
        action = typing_action(post) if is_unambiguous else None
        await dialogue_store.expect(db, post.chat.id, person.id, action, now)
