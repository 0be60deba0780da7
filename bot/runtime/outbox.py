"""Sends what the bot says unprompted: paced, retried, and recorded."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Mapping, Sequence
from dataclasses import replace
from datetime import datetime, timedelta

from bot.api.events import Place
from bot.api.ports import (
    ChatUnavailable,
    Clock,
    DeliveryError,
    OutcomeUnknown,
    Platform,
    Rejected,
    RetryLater,
    SpaceMoved,
    last_message,
)
from bot.api.rate_limits import MAX_SENDS_PER_MESSAGE
from bot.api.translation import Translator
from bot.api.views import View
from bot.concurrency.tasks import Tasks
from bot.core import hooks
from bot.core.chats import chat_store, membership
from bot.core.chats.model import Chat
from bot.core.context import Transaction
from bot.core.messaging import outbox_store
from bot.core.messaging.outbox_store import OutboxKind, OutboxMessage
from bot.core.rounds import round_store
from bot.core.rounds.model import Mode, Post
from bot.core.rounds.post_views import post_view
from bot.core.scoring import answer_store
from bot.db.batching import Batcher
from bot.db.database import Database, Db
from bot.runtime import delivered_posts, post_copy_store
from bot.runtime.tapped_posts import TappedPosts

log = logging.getLogger(__name__)

IDLE_SECS = 60.0
FIRST_RETRY_SECS = 2
LONGEST_RETRY_SECS = 600
# A send whose outcome is unknown is made once more, and no more: it may have arrived each time.
MAX_UNCONFIRMED = 2
# The wait before that last try: for the fault to pass, or for a tap to show that the first arrived.
LAST_TRY_AFTER_SECS = 20

# A handle on what was sent, or why it was not.
SendResult = str | DeliveryError


class Outbox:
    def __init__(
        self,
        database: Database,
        clock: Clock,
        attached: Mapping[str, Platform],
        transaction: Callable[[Db], Transaction],
        translator: Translator,
        after_post: Callable[[], None],
        tapped_posts: TappedPosts,
    ) -> None:
        self._database, self._clock, self._platforms = database, clock, attached
        self._after_post, self._tapped_posts = after_post, tapped_posts
        self._transaction, self._translator = transaction, translator
        self._wake = asyncio.Event()
        self._sending, self._sent = Tasks(), Batcher(self._record_sent)
        # One send at a time in each space keeps its messages in order.
        self._busy: set[tuple[str, str]] = set()

    def wake(self) -> None:
        self._wake.set()

    async def run(self) -> None:
        while True:
            self._wake.clear()
            try:
                wait_secs = await self._dispatch()
            except Exception:
                log.exception("The outbox could not be read")
                wait_secs = IDLE_SECS
            await self._clock.wait(wait_secs, self._wake)

    async def flush(self) -> float:
        """Send all that may go now, and return the seconds until more may."""
        while True:
            wait_secs = await self._dispatch()
            if self._sending:
                await self._sending.finish()
            elif wait_secs:
                return wait_secs

    async def finish(self, grace_secs: float) -> None:
        await self._sending.finish(grace_secs)
        await self._sent.finish()

    async def send_now(self, drawn: View, send: Callable[[Place], Awaitable[str]]) -> None:
        """Send a round's post as a reply. If that fails, it goes out from here instead."""
        post_id = drawn.post_id or 0
        async with self._database.read() as db:
            letter, post = (
                await outbox_store.find_for_post(db, post_id),
                await round_store.find_post(db, post_id),
            )
        if letter and post:
            # Its claim counted this very try as unconfirmed.
            outcome = await _outcome_of(send(post.chat.place))
            await self._record(replace(letter, unconfirmed=0), post, outcome)

    async def _dispatch(self) -> float:
        connected = [platform for platform in self._platforms.values() if platform.connected]
        return min([IDLE_SECS] + [await self._dispatch_on(platform) for platform in connected])

    async def _dispatch_on(self, platform: Platform) -> float:
        if wait_secs := platform.rate_limiter.overall_wait_secs(
            self._clock.now(), MAX_SENDS_PER_MESSAGE
        ):
            return wait_secs
        async with self._database.read() as db:
            letters = await outbox_store.earliest(db, platform.name, platform.rate_limiter.share)
        now = self._clock.now()
        going, held = self._sort_out(
            platform, [each for each in letters if each.due_at <= now], now
        )
        if not going and not held:
            waits = [(each.due_at - now).total_seconds() for each in letters if each.due_at > now]
            return platform.rate_limiter.overall_wait_secs(now, MAX_SENDS_PER_MESSAGE) or min(
                waits, default=IDLE_SECS
            )
        claimed: set[int] = set()
        try:
            async with self._database.write() as db:
                for letter_id, due_at in held.items():
                    await outbox_store.change(db, letter_id, due_at=due_at)
                leased = await outbox_store.claim(db, [letter.id for letter in going], now)
            claimed = leased
        finally:
            for letter in going:
                if letter.id in claimed:
                    self._busy.add((platform.name, letter.place.space))
                    self._sending.start(self._deliver(platform, letter))
                else:
                    platform.rate_limiter.end(letter.place, now)
        return 0.0

    def _sort_out(
        self, platform: Platform, due: list[OutboxMessage], now: datetime
    ) -> tuple[list[OutboxMessage], dict[int, datetime]]:
        """Return the letters that go now, and new times for those that their chat's limit holds."""
        going: dict[str, OutboxMessage] = {}
        held: dict[int, datetime] = {}
        for letter in sorted(due, key=lambda letter: letter.id):
            space = letter.place.space
            if platform.rate_limiter.overall_wait_secs(now, MAX_SENDS_PER_MESSAGE):
                break
            if space in going or (platform.name, space) in self._busy:
                continue
            if wait_secs := platform.rate_limiter.begin(letter.place, now):
                held[letter.id] = now + timedelta(seconds=wait_secs)
            else:
                going[space] = letter
        return list(going.values()), held

    async def _deliver(self, platform: Platform, letter: OutboxMessage) -> None:
        try:
            try:
                post, outcome = await self._try(platform, letter)
            finally:
                platform.rate_limiter.end(letter.place, self._clock.now())
            await self._record(letter, post, outcome)
        finally:
            self._busy.discard((platform.name, letter.place.space))
            self.wake()

    async def _try(
        self, platform: Platform, letter: OutboxMessage
    ) -> tuple[Post | None, SendResult]:
        async with self._database.read() as db:
            post = await round_store.find_post(db, letter.post_id) if letter.post_id else None
            chat = post.chat if post else await chat_store.find_by_id(db, letter.chat_id)
            drawn = await _view_of(db, post, platform) if post else None
        if not (chat or letter.account_id):
            return None, Rejected("its chat has been deleted")
        drawn = self._translator.view(drawn or letter.view)
        if not drawn.cards:
            platform.rate_limiter.needs_no_picture(letter.place)
            self.wake()
        return post, await _outcome_of(self._send(platform, letter, post, chat, drawn))

    async def _send(
        self,
        platform: Platform,
        letter: OutboxMessage,
        post: Post | None,
        chat: Chat | None,
        drawn: View,
    ) -> str:
        if self._clock.now() >= letter.expires_at:
            raise Rejected("it could not be delivered in time")
        if post and letter.kind is OutboxKind.REVEAL:
            await self._reveal(platform, post, drawn)
            return ""
        if letter.unconfirmed >= MAX_UNCONFIRMED and not platform.deduplicates:
            raise Rejected("its delivery was never confirmed")
        key = str(post.id) if post else f"m{letter.id}"
        if chat is None:
            await platform.notify(letter.place.space, drawn, key=key)
            return ""
        return await platform.send(chat.place, drawn, key=key, maybe_sent=letter.unconfirmed > 0)

    async def _reveal(self, platform: Platform, post: Post, drawn: View) -> None:
        """Edit every copy of a post. One that is gone does not stop the others."""
        copies = []
        if not platform.deduplicates:
            async with self._database.read() as db:
                copies = await post_copy_store.handles_of(db, post)
        # The post's own handle comes last, as it may say more of the same message.
        handles = {last_message(each): each for each in [*copies, post.handle] if each}
        refusal = None
        for number, handle in enumerate(handles.values()):
            if number:
                platform.rate_limiter.count(post.chat.place, self._clock.now())
            try:
                await platform.edit(post.chat.place, handle, drawn)
            except Rejected as error:
                refusal = error
        if refusal:
            raise refusal

    async def _record(self, letter: OutboxMessage, post: Post | None, outcome: SendResult) -> None:
        if isinstance(outcome, DeliveryError):
            log.warning("A %s on %s failed: %s", letter.kind, letter.place.platform, outcome)
            platform = self._platforms[letter.place.platform]
            async with self._database.write() as db:
                await _record_failure(self._transaction(db), letter, post, outcome, platform)
            self.wake()
        elif await self._sent.submit((letter, post, outcome)):
            self._after_post()

    async def _record_sent(
        self, batch: Sequence[tuple[OutboxMessage, Post | None, str]]
    ) -> list[bool]:
        """Return for each whether it has moved a deadline."""
        async with self._database.write() as db:
            await outbox_store.remove(db, *(letter.id for letter, _, _ in batch))
            for letter, post, handle in batch:
                if post and letter.kind is OutboxKind.POST:
                    platform = self._platforms[letter.place.platform]
                    await delivered_posts.record_sent(
                        self._transaction(db), post.id, handle, platform
                    )
        for letter, post, handle in batch:
            if post and letter.kind is OutboxKind.POST:
                self._tapped_posts.note_sent(post.id, handle)
        return [bool(post and post.round.mode is Mode.MATCH) for _, post, _ in batch]


async def _outcome_of(sending: Awaitable[str]) -> SendResult:
    try:
        return await sending
    except DeliveryError as error:
        return error


async def _view_of(db: Db, post: Post, platform: Platform) -> View:
    is_shown = post.round.is_revealed and not post.chat.is_private
    tally = await answer_store.tally(db, post.round.id) if is_shown else None
    return post_view(post, platform.has_forms, tally)


async def _record_failure(
    tx: Transaction,
    letter: OutboxMessage,
    post: Post | None,
    error: DeliveryError,
    platform: Platform,
) -> None:
    db, now = tx.db, tx.now
    if isinstance(error, ChatUnavailable | Rejected):
        await outbox_store.remove(db, letter.id)
        if post and letter.kind is OutboxKind.POST:
            await hooks.POST_UNDELIVERED.call(tx, post, error)
        if letter.account_id and isinstance(error, ChatUnavailable):
            await hooks.ACCOUNT_UNREACHABLE.call(tx, letter.account_id)
        return
    wait_secs: float = min(FIRST_RETRY_SECS * 2**letter.failures, LONGEST_RETRY_SECS)
    if isinstance(error, RetryLater) and error.secs:
        wait_secs = error.secs
    may_duplicate = letter.kind is not OutboxKind.REVEAL and not platform.deduplicates
    if isinstance(error, OutcomeUnknown) and may_duplicate:
        wait_secs = max(wait_secs, LAST_TRY_AFTER_SECS)
    await outbox_store.change(
        db,
        letter.id,
        due_at=now + timedelta(seconds=wait_secs),
        failures=letter.failures + 1,
        unconfirmed=letter.unconfirmed + isinstance(error, OutcomeUnknown),
    )
    if isinstance(error, SpaceMoved):
        await membership.move(db, letter.place, error.new_space, now)
