"""Sends what the bot says unprompted: in order, within the rate limits, and until it arrives."""

import asyncio
from collections.abc import Awaitable, Callable, Sequence
from datetime import datetime, timedelta

from banks.messages import _
from bot.api.ports import DeliveryError, Platform, Rejected, last_message
from bot.api.rate_limits import MAX_SENDS_PER_MESSAGE
from bot.api.views import View
from bot.concurrency.tasks import Tasks
from bot.core.chats import chat_store
from bot.core.chats.model import Chat
from bot.core.messaging import outbox_store
from bot.core.messaging.outbox_store import OutboxKind, OutboxMessage, QueuedMessage
from bot.core.rounds import round_store
from bot.core.rounds.model import Post
from bot.core.rounds.post_views import post_view, thread_title
from bot.core.scoring import answer_store
from bot.db.database import Db
from bot.runtime import post_copy_store
from bot.runtime.readers import translator_of_chat
from bot.runtime.send_results import SendRecorder, SendResult
from bot.runtime.services import Services
from bot.runtime.tapped_posts import TappedPosts
from bot.runtime.waking import keep_running

IDLE_SECS = 60.0
# A send whose outcome is unknown is made once more, and no more: it may have arrived each time.
MAX_UNCONFIRMED = 2


class Outbox:
    """The loop that takes due messages from the outbox table and hands them to their platforms."""

    def __init__(
        self, services: Services, tapped_posts: TappedPosts, after_new_deadline: Callable[[], None]
    ) -> None:
        self._services = services
        self._database = services.database
        self._clock = services.clock
        self._recorder = SendRecorder(
            services, tapped_posts, after_failure=self.wake, after_new_deadline=after_new_deadline
        )
        self._after_new_deadline = after_new_deadline
        self._wake = asyncio.Event()
        self._sending = Tasks()
        # Each platform and space with a send under way. One at a time keeps its messages in order.
        self._busy: set[tuple[str, str]] = set()

    def wake(self) -> None:
        """Make the loop look for due messages now."""
        self._wake.set()

    async def run(self) -> None:
        """Send messages as they fall due, until cancelled."""
        failure = "The outbox could not be read"
        await keep_running(
            self._start_due, self._clock, self._wake, failure=failure, retry_secs=IDLE_SECS
        )

    async def flush(self) -> float:
        """Send all that may go now, and return the seconds until more may."""
        while True:
            wait_secs = await self._start_due()
            if self._sending:
                await self._sending.finish()
            elif wait_secs:
                return wait_secs

    async def finish(self, grace_secs: float) -> None:
        """Give the sends that are under way this long to end, and store their results."""
        await self._sending.finish(grace_secs)
        await self._recorder.finish()

    async def send_now(self, view: View, send: Callable[[], Awaitable[str]]) -> None:
        """Send a round's post as a reply. If that fails, the loop sends it instead."""
        if view.post_id is None:
            return
        try:
            result, (message, post) = await asyncio.gather(
                _result_of(send()), self._find_queued(view.post_id)
            )
            if message and post:
                await self._recorder.record(message, post, result)
        finally:
            self._after_new_deadline()

    async def _find_queued(self, post_id: int) -> tuple[OutboxMessage | None, Post | None]:
        async with self._database.read() as db:
            post = await round_store.find_post(db, post_id)
            message = await outbox_store.find_claimed_post(db, post) if post else None
            return message, post

    async def _start_due(self) -> float:
        """Start the sends that may go now, and return the seconds until more may."""
        waits = [
            await self._start_due_on(platform) for platform in self._services.connected_platforms()
        ]
        return min([IDLE_SECS, *waits])

    async def _start_due_on(self, platform: Platform) -> float:
        if wait_secs := _secs_until_room(platform, self._clock.now()):
            return wait_secs
        async with self._database.read() as db:
            messages = await outbox_store.earliest(db, platform.name, platform.rate_limiter.share)
        now = self._clock.now()
        due = [message for message in messages if message.due_at <= now]
        going, postponed = self._apply_limits(platform, due, now)
        if going or postponed:
            await self._claim_and_start(platform, going, postponed, now)
            return 0.0
        later = [message.due_at for message in messages if message.due_at > now]
        next_due_secs = (min(later) - now).total_seconds() if later else IDLE_SECS
        return _secs_until_room(platform, now) or next_due_secs

    def _apply_limits(
        self, platform: Platform, due: Sequence[QueuedMessage], now: datetime
    ) -> tuple[list[QueuedMessage], dict[int, datetime]]:
        """Return the messages that go now, and new times for those that a chat's limit delays.

        Each one that goes holds room in the rate limiter, until `end` is called for it.
        """
        going: dict[str, QueuedMessage] = {}
        postponed: dict[int, datetime] = {}
        for message in sorted(due, key=lambda message: message.id):
            if _secs_until_room(platform, now):
                break
            space = message.space
            if space in going or (platform.name, space) in self._busy:
                continue
            if wait_secs := platform.rate_limiter.begin(message.place, now):
                postponed[message.id] = now + timedelta(seconds=wait_secs)
            else:
                going[space] = message
        return list(going.values()), postponed

    async def _claim_and_start(
        self,
        platform: Platform,
        going: Sequence[QueuedMessage],
        postponed: dict[int, datetime],
        now: datetime,
    ) -> None:
        committed: dict[int, OutboxMessage] = {}
        try:
            async with self._database.write() as db:
                for message_id, due_at in postponed.items():
                    await outbox_store.change(db, message_id, due_at=due_at)
                claimed = await outbox_store.claim(db, going, now)
            committed = claimed
        finally:
            for message in going:
                if message.id in committed:
                    self._busy.add((platform.name, message.space))
                    self._sending.start(self._deliver(platform, committed[message.id]))
                else:
                    platform.rate_limiter.end(message.place, now)

    async def _deliver(self, platform: Platform, message: OutboxMessage) -> None:
        try:
            try:
                post, result = await self._draw_and_send(platform, message)
            finally:
                platform.rate_limiter.end(message.place, self._clock.now())
            await self._recorder.record(message, post, result)
        finally:
            self._busy.discard((platform.name, message.place.space))
            self.wake()

    async def _draw_and_send(
        self, platform: Platform, message: OutboxMessage
    ) -> tuple[Post | None, SendResult]:
        """Return the message's post, if it has one, and what came of sending it."""
        async with self._database.read() as db:
            post = await round_store.find_post(db, message.post_id) if message.post_id else None
            chat = post.chat if post else await chat_store.find_by_id(db, message.chat_id)
            view = await _view_of(db, post, platform) if post else None
            translator = await translator_of_chat(db, self._services.languages, message.place)
        if not (chat or message.account_id):
            return None, Rejected(_("its chat has been deleted"))
        view = translator.view(view or message.view)
        if not view.cards:
            platform.rate_limiter.needs_no_picture(message.place)
            self.wake()
        return post, await _result_of(self._send(platform, message, post, chat, view))

    async def _send(
        self,
        platform: Platform,
        message: OutboxMessage,
        post: Post | None,
        chat: Chat | None,
        view: View,
    ) -> str:
        """Return the handle of what was posted. An edit or a notice has none."""
        if self._clock.now() >= message.expires_at:
            raise Rejected(_("it could not be delivered in time"))
        if post and message.kind is OutboxKind.REVEAL:
            await self._reveal(platform, post, view)
            return ""
        if post and message.kind.is_follow_up:
            await self._follow_up(platform, post, message.kind, view.language)
            return ""
        if chat and message.kind is OutboxKind.EDIT:
            edit = message.edit
            if edit.space == chat.place.space:
                await platform.edit(chat.place, edit.handle, view)
            return ""
        if message.unconfirmed >= MAX_UNCONFIRMED and not platform.deduplicates:
            raise Rejected(_("its delivery was never confirmed"))
        key = str(post.id) if post else f"m{message.id}"
        if chat is None:
            await platform.notify(message.place.space, view, key=key)
            return ""
        return await platform.send(chat.place, view, key=key, maybe_sent=message.unconfirmed > 0)

    async def _follow_up(
        self, platform: Platform, post: Post, kind: OutboxKind, language: str | None
    ) -> None:
        if post.handle is None:
            # Its chat has moved, and left the message behind.
            return
        if kind is OutboxKind.THREAD:
            title = self._services.languages.translator(language).text(thread_title(post))
            await platform.open_thread(post.chat.place, post.handle, title)
        else:
            await platform.pin(post.chat.place, post.handle, is_pinned=kind is OutboxKind.PIN)

    async def _reveal(self, platform: Platform, post: Post, view: View) -> None:
        """Edit every copy of a post. One that is gone does not stop the others."""
        copies = []
        if not platform.deduplicates:
            async with self._database.read() as db:
                copies = await post_copy_store.handles_of(db, post)
        # The post's own handle comes last, as it may say more of the same message.
        handles = {last_message(handle): handle for handle in [*copies, post.handle] if handle}
        rejection = None
        for number, handle in enumerate(handles.values()):
            if number:
                platform.rate_limiter.count(post.chat.place, self._clock.now())
            try:
                await platform.edit(post.chat.place, handle, view)
            except Rejected as error:
                rejection = error
        if rejection:
            raise rejection


def _secs_until_room(platform: Platform, now: datetime) -> float:
    return platform.rate_limiter.overall_wait_secs(now, MAX_SENDS_PER_MESSAGE)


async def _result_of(sending: Awaitable[str]) -> SendResult:
    try:
        return await sending
    except DeliveryError as error:
        return error


async def _view_of(db: Db, post: Post, platform: Platform) -> View:
    shows_tally = post.round.is_revealed and not post.chat.is_private
    tally = await answer_store.tally(db, post.round.id) if shows_tally else None
    return post_view(post, platform.has_forms, tally)
