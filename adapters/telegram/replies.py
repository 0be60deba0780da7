"""Shows the engine's reply to one update. No failure can make a secret reply public."""

import asyncio
import contextlib
import logging
from collections.abc import Awaitable, Callable
from dataclasses import dataclass, replace
from datetime import datetime, timedelta
from functools import partial

from adapters.shared.directing import directed_text
from adapters.telegram.api import Api, Json, delivery_errors
from adapters.telegram.bulk_queue import BulkQueue
from adapters.telegram.drawing import alert_of, form_prompt
from adapters.telegram.ephemeral import EphemeralSender
from adapters.telegram.platform import TelegramPlatform
from adapters.telegram.updates import link_label
from banks.messages import _
from bot.api.commands import ReplyMode
from bot.api.events import Command, Event, Place, PlaceKind, Press, UserEvent
from bot.api.ports import DeliveryError, OutcomeUnknown, Rejected, RetryLater
from bot.api.rate_limits import RateLimiter
from bot.api.translation import Translator
from bot.api.views import Audience, Reply, View, view
from bot.concurrency.sharing import cached_per_object
from bot.concurrency.tasks import Tasks, after_at_most
from bot.engine.engine import Engine
from bot.engine.throttling import HELD_FOR, ONE_WARNING, Backlog, slow_down

log = logging.getLogger(__name__)

KEEP_TRYING = timedelta(minutes=10)
RETRY_SECS = 10.0
# How long a tap's alert waits for the private reply that goes before it.
EPHEMERAL_WAIT_SECS = 2.0
# Behind this many of a crowd's replies, one waits about two seconds.
LONG_QUEUE = 50

Send = Callable[[], Awaitable[object]]


@dataclass(slots=True)
class _Request:
    """One update on its way to a reply."""

    update: Json
    event: Event
    # A tap takes one answer, and is None once it has had it.
    tap: Json | None
    # The id of the message that shows its progress.
    progress_id: str | None = None


async def answer_tap(api: Api, tap_id: str, text: str | None, *, alert: bool) -> bool:
    """Answer a tap with a toast, an alert or nothing. Return whether Telegram took the answer."""
    try:
        with delivery_errors():
            await api.send(
                "answerCallbackQuery",
                callback_query_id=tap_id,
                text=text and alert_of(text),
                show_alert=alert,
            )
    except DeliveryError as error:
        log.info("A tap went unanswered: %s", error)
        return False
    return True


class Replies:
    """Has the engine handle each update, and shows its reply as a pop-up, an edit or a message."""

    def __init__(self, engine: Engine, platform: TelegramPlatform) -> None:
        self._engine = engine
        self._platform = platform
        self._api = platform.api
        self._ephemeral = EphemeralSender(platform, engine.clock)
        self._backlog = Backlog()
        self._warnings = RateLimiter(group=ONE_WARNING)
        # The replies that are waiting to be tried again.
        self.waiting = Tasks()
        self._bulk = BulkQueue(platform.rate_limiter, engine.clock, self.waiting)

    async def answer(self, update: Json, event: Event) -> None:
        """Have the engine handle an update's event, and show its reply."""
        request = _Request(update, event, update.get("callback_query"))
        if isinstance(event, UserEvent) and (wait_secs := self._backlog_wait_secs(event)):
            translator = await self._engine.translator_for(event.place, event.actor)
            await self._refuse(request, translator.reply(slow_down(wait_secs).reply()))
        elif reply := await self._engine.handle(event, partial(self._show_progress, request)):
            await self._draw(request, reply)

    def _translator_of(self, reply: Reply) -> Translator:
        return self._engine.languages.translator(reply.view.language)

    async def _refuse(self, request: _Request, refusal: Reply) -> None:
        now = self._engine.clock.now()
        if request.tap:
            await self._acknowledge(request, refusal.view.text, alert=True)
        # A refusal in the chat counts against the very limit that is used up, so it is rare.
        elif not self._warnings.take(request.event.place, now):
            await self._send_or_retry(
                partial(self._send_reply, request, refusal, None), now + HELD_FOR
            )

    def _backlog_wait_secs(self, event: Event) -> float:
        """Return how long someone must wait because their replies in a group are still queued."""
        if not (isinstance(event, Command | Press) and event.place.kind is PlaceKind.GROUP):
            return 0
        wait_secs = self._backlog.wait_secs(event, self._engine.clock.now())
        if wait_secs and isinstance(event, Press):
            needs_message = self._engine.reply_mode(event) in (ReplyMode.PUBLIC, ReplyMode.IN_PLACE)
            return wait_secs if needs_message else 0
        return wait_secs

    async def _show_progress(self, request: _Request, text: str) -> None:
        """Show progress in one message, edited each time. Skip it if the chat is at its limit."""
        # The tap would lapse before the work is done.
        await self._acknowledge(request)
        place = request.event.place
        with contextlib.suppress(DeliveryError):
            self._take_rate_limit(place)
            if request.progress_id:
                await self._platform.edit(place, request.progress_id, view(text))
            else:
                request.progress_id = await self._platform.send_view(place, view(text))

    async def _draw(self, request: _Request, reply: Reply) -> None:
        """Show a reply in the way that its audience and its chat call for."""
        place = request.event.place
        if request.tap and _is_for_the_tapper(place, reply):
            is_shown = await self._pop_up(request, request.tap, reply)
            # In private, what came too late for its tap can still be said.
            if is_shown or reply.is_toast or place.kind is not PlaceKind.PRIVATE:
                return
        if reply.is_bulk and place.kind is PlaceKind.PRIVATE:
            await self._send_in_turn(request, reply)
            return
        await self._acknowledge(request)
        if reply.audience is Audience.SECRET and place.kind is not PlaceKind.PRIVATE:
            return
        # A reply with no words only listens, and must not use up the chat's limit.
        if not reply.view.lines:
            return
        if reply.is_post:
            await self._engine.outbox.send_now(reply.view, partial(self._post, request, reply.view))
            return
        send = partial(self._send_reply, request, reply, _message_to_edit(request, reply))
        if await self._send_or_retry(send, self._engine.clock.now() + KEEP_TRYING):
            self._add_to_backlog(request)

    async def _send_in_turn(self, request: _Request, reply: Reply) -> None:
        """Send one of a crowd's replies, now or from the queue. Its tap is answered at once."""
        edited_id = _message_to_edit(request, reply)

        async def send() -> None:
            sending = partial(self._send_reply, request, reply, edited_id)
            await self._send_or_retry(sending, self._engine.clock.now() + KEEP_TRYING)

        is_long_wait = len(self._bulk) >= LONG_QUEUE
        notice = _("Got it. Many people are answering, so my reply will take a moment.")
        await self._acknowledge(
            request, self._translator_of(reply).text(notice) if is_long_wait else None
        )
        if self._bulk.has_room():
            await send()
        else:
            self._bulk.add((request.event.place.space, edited_id), send)

    async def _acknowledge(
        self, request: _Request, text: str | None = None, *, alert: bool = False
    ) -> bool:
        """Answer the tap, if it is still unanswered. Return whether Telegram took the answer."""
        tap = request.tap
        if tap is None:
            return False
        request.tap = None
        return await answer_tap(self._api, tap["id"], text, alert=alert)

    async def _pop_up(self, request: _Request, tap: Json, reply: Reply) -> bool:
        """Show a reply to the tapper alone, and return whether its alert was shown.

        The alert is certain but short. The private reply is whole but may not arrive.
        """
        whole, start = _whole_and_start(reply.view, reply.digest)
        if start == whole and not reply.view.rows:
            return await self._acknowledge(request, whole, alert=not reply.is_toast)
        text_sent = asyncio.Event()

        async def alert() -> bool:
            text = start
            if start != whole and not text_sent.is_set() and (link := link_label(tap)):
                hint = _("Press {button} for the rest.", button=link)
                text = alert_of(whole, ending=f"\n\n{self._translator_of(reply).text(hint)}")
            return await self._acknowledge(request, text, alert=not reply.is_toast)

        sending = self._ephemeral.send(tap["id"], request.event.place.space, reply.view, text_sent)
        return await after_at_most(EPHEMERAL_WAIT_SECS, sending, alert)

    def _take_rate_limit(self, place: Place) -> None:
        """Count one message against the chat's limit, or raise `RetryLater` if it is used up."""
        if wait_secs := self._platform.rate_limiter.take(place, self._engine.clock.now()):
            raise RetryLater(_("the chat's limit on messages"), wait_secs)

    def _add_to_backlog(self, request: _Request) -> None:
        if isinstance(request.event, UserEvent):
            self._backlog.add(request.event, self._engine.clock.now())

    async def _post(self, request: _Request, view: View) -> str:
        """Send a new round's post for the outbox, which tries again itself if that fails."""
        place = request.event.place
        try:
            self._take_rate_limit(place)
        except RetryLater:
            self._add_to_backlog(request)
            raise
        return await self._platform.send_view(place, view)

    async def _send_reply(self, request: _Request, reply: Reply, edited_id: str | None) -> None:
        """Send a reply as a message, or as an edit of `edited_id` where that can be done."""
        event = request.event
        place = event.place
        self._take_rate_limit(place)
        if reply.form and isinstance(event, UserEvent):
            pages, keyboard = form_prompt(
                reply.view, reply.form, event.actor, place, self._translator_of(reply)
            )
            for page in pages:
                await self._platform.send_page(place, page, keyboard if page is pages[-1] else None)
            return
        # An edit cannot add a picture or a file.
        if edited_id and not (reply.view.cards or reply.view.files):
            with contextlib.suppress(Rejected):
                await self._platform.edit(place, edited_id, reply.view)
                return
        is_aside = reply.audience is Audience.SENDER and place.kind is PlaceKind.GROUP
        message = request.update.get("message")
        quoting = message["message_id"] if is_aside and message else None
        shown = replace(reply.view, silent=is_aside)
        await self._platform.send_view(place, shown, quoting, is_panel=bool(shown.rows))

    async def _send_or_retry(
        self, send: Send, until: datetime, *, maybe_sent: bool = False
    ) -> bool:
        """Send now, or keep trying in the background. Return whether it was put off."""
        try:
            await send()
        except DeliveryError as error:
            has_time = self._engine.clock.now() < until
            if isinstance(error, RetryLater) and has_time:
                secs = error.secs or RETRY_SECS
                self.waiting.start(self._retry_later(send, until, secs, maybe_sent))
                return True
            # It may have arrived, so it gets one more try and no other.
            if isinstance(error, OutcomeUnknown) and has_time and not maybe_sent:
                self.waiting.start(self._retry_later(send, until, RETRY_SECS, maybe_sent=True))
                return True
            log.warning("A reply on Telegram was dropped: %s", error)
        return False

    async def _retry_later(
        self, send: Send, until: datetime, secs: float, maybe_sent: bool
    ) -> None:
        await self._engine.clock.wait(secs)
        await self._send_or_retry(send, until, maybe_sent=maybe_sent)


@cached_per_object
def _whole_and_start(view: View, digest: str | None) -> tuple[str, str]:
    """Return a reply's text for a pop-up, and as much of it as an alert holds."""
    whole = directed_text(digest or view.text)
    return whole, alert_of(whole)


def _message_to_edit(request: _Request, reply: Reply) -> str | None:
    """Return the id of the message that a reply replaces: the progress, or the one tapped."""
    if request.progress_id:
        return request.progress_id
    event = request.event
    return event.message if reply.in_place and isinstance(event, Press) else None


def _is_for_the_tapper(place: Place, reply: Reply) -> bool:
    """Return whether the reply to a tap is a pop-up, and not a message in the chat."""
    if place.kind is PlaceKind.BROADCAST or reply.is_toast:
        return True
    if reply.audience is Audience.SECRET:
        return place.kind is not PlaceKind.PRIVATE
    needs_message = reply.view.rows or reply.view.channel_picker or reply.in_place or reply.listens
    if needs_message or reply.audience is not Audience.SENDER:
        return False
    text = reply.view.text
    return alert_of(text) == text
