"""Records that a post has reached its chat, whether a send or a tap says so."""

from datetime import datetime

from bot.features.drilling import due_days
from bot.features.playing import match, revealing
from bot.features.playing.post_views import typing_action
from bot.ports import Platform, last_message
from bot.rules.rounds import Mode
from bot.store import dialogues, outbox, post_copies, rounds
from bot.store.database import Db
from bot.store.outbox import Kind
from bot.store.roster import Roster
from bot.store.rounds import Post


async def record_sent(db: Db, post_id: int, handle: str, platform: Platform, now: datetime) -> None:
    if not (post := await rounds.find_post(db, post_id)):
        return
    await due_days.drill_delivered(db, post)
    await rounds.set_handle(db, post_id, handle)
    if post.handle is None:
        await _start(db, post, platform, now)
    elif last_message(post.handle) != last_message(handle):
        await post_copies.add(db, post, post.handle)
    await _reveal_if_closed(db, post, now)


async def record_tapped(
    db: Db, post_id: int, message: str | None, platform: Platform, now: datetime
) -> None:
    """`message` is the copy that was tapped, or None if the tap does not say which."""
    if not (post := await rounds.find_post(db, post_id)):
        return
    # A day that is over cannot be made up for, so a late tap does not make it due.
    if post.handle is None and post.round.is_open(now):
        await due_days.drill_delivered(db, post)
    if message is None or (post.handle and last_message(post.handle) == message):
        return
    if post.handle is None:
        await rounds.set_handle(db, post_id, message)
        await outbox.remove_for(db, post_id, Kind.POST)
        await _start(db, post, platform, now)
    elif not await post_copies.add(db, post, message):
        return
    await _reveal_if_closed(db, post, now)


async def _start(db: Db, post: Post, platform: Platform, now: datetime) -> None:
    if post.round.mode is Mode.MATCH:
        await match.start_the_clock(db, post, now)
    if post.round.mode is not Mode.QUIZ and post.chat.is_private and not platform.has_forms:
        await _expect_typed_answer(db, post, now)


async def _reveal_if_closed(db: Db, post: Post, now: datetime) -> None:
    """A reveal that is done, or under way, does not know of this message."""
    if post.round.is_revealed:
        await outbox.remove_for(db, post.id, Kind.REVEAL)
        await revealing.queue_reveal(db, post, now)


async def _expect_typed_answer(db: Db, post: Post, now: datetime) -> None:
    """What they type next answers this drill, unless it could be meant for another question."""
    place = post.chat.place
    for person in (await Roster.load(db, [(place.platform, place.space)])).people.values():
        is_awaited = await dialogues.waiting(db, post.chat.id, person.id, now)
        is_clear = post.round.mode is Mode.MATCH or (post.round.out_of == 1 and not is_awaited)
        asks = typing_action(post) if is_clear else None
        await dialogues.expect(db, post.chat.id, person.id, asks, now)
