"""Draws the engine's reply to one update. No failure can make a secret reply public."""

import asyncio
import contextlib
import logging
from collections.abc import Awaitable, Callable
from dataclasses import dataclass, replace
from datetime import datetime, timedelta
from functools import partial
from math import ceil

from telegram import CallbackQuery, Update

from adapters.telegram.api import delivery_errors
from adapters.telegram.drawing import alert_of, form_prompt
from adapters.telegram.ephemeral import Whispers
from adapters.telegram.platform import TelegramPlatform
from adapters.telegram.updates import link_label
from banks.messages import _
from bot.api.commands import ReplyMode
from bot.api.errors import SlowDown
from bot.api.events import Command, Event, Place, PlaceKind, Press, UserEvent
from bot.api.ports import DeliveryError, OutcomeUnknown, Rejected, RetryLater
from bot.api.rate_limits import RateLimiter
from bot.api.views import Audience, Reply, View, view
from bot.concurrency.tasks import Tasks
from bot.engine.engine import Engine
from bot.engine.throttling import HELD_FOR, ONE_WARNING, Backlog

log = logging.getLogger(__name__)

KEEP_TRYING = timedelta(minutes=10)
RETRY_SECS = 10.0
# How long a tap's alert waits for the private reply that goes before it.
WHISPER_PATIENCE_SECS = 2.0
SEE_THE_REST = "Press {button} for the rest."

Send = Callable[[], Awaitable[object]]


@dataclass(slots=True)
class _Turn:
    """One update on its way to a reply."""

    update: Update
    event: Event
    # A tap takes one answer, and is None once it has had it.
    tap: CallbackQuery | None
    # The message that shows its progress.
    note: str | None = None


class Replies:
    def __init__(self, engine: Engine, platform: TelegramPlatform) -> None:
        self._engine, self._platform, self._api = engine, platform, platform.api
        self._whispers, self._backlog = Whispers(platform, engine.clock), Backlog()
        self._warnings = RateLimiter(group=ONE_WARNING)
        self.waiting = Tasks()

    async def answer(self, update: Update, event: Event) -> None:
        turn = _Turn(update, event, update.callback_query)
        if wait_secs := self._crowding_secs(event):
            await self._turn_away(
                turn,
                SlowDown(
                    _("That is a lot at once. Please try again in {secs} s.", secs=ceil(wait_secs))
                ).reply(),
            )
        elif reply := await self._engine.handle(event, partial(self._show_progress, turn)):
            await self._draw(turn, reply)

    async def _turn_away(self, turn: _Turn, refusal: Reply) -> None:
        now = self._engine.clock.now()
        if turn.tap:
            await self._acknowledge(turn, refusal.view.text, alert=True)
        # The refusal takes of the very room that is short.
        elif not self._warnings.take(turn.event.place, now):
            await self._try(partial(self._say, turn, refusal, None), now + HELD_FOR)

    def _crowding_secs(self, event: Event) -> float:
        if not (isinstance(event, Command | Press) and event.place.kind is PlaceKind.GROUP):
            return 0
        wait_secs = self._backlog.wait_secs(event, self._engine.clock.now())
        if wait_secs and isinstance(event, Press):
            takes_room = self._engine.reply_mode(event) in (ReplyMode.PUBLIC, ReplyMode.IN_PLACE)
            return wait_secs if takes_room else 0
        return wait_secs

    async def _show_progress(self, turn: _Turn, text: str) -> None:
        """The first is a message and the rest edit it. None waits for the chat's limit."""
        # The tap would lapse before the work is done.
        await self._acknowledge(turn)
        place = turn.event.place
        with contextlib.suppress(DeliveryError):
            self._pace(place)
            if turn.note:
                await self._platform.edit(place, turn.note, view(text))
            else:
                turn.note = await self._platform.send_view(place, view(text))

    async def _draw(self, turn: _Turn, reply: Reply) -> None:
        place, tap = turn.event.place, turn.update.callback_query
        if turn.tap and _is_for_the_tapper(place, reply):
            is_shown = await self._pop_up(turn, turn.tap.id, reply)
            # In private, what came too late for its tap can still be said.
            if is_shown or reply.is_toast or place.kind is not PlaceKind.PRIVATE:
                return
        await self._acknowledge(turn)
        if reply.audience is Audience.SECRET and place.kind is not PlaceKind.PRIVATE:
            return
        # A reply with no words only listens, and must not use up the chat's limit.
        if not reply.view.lines:
            return
        if reply.is_post:
            await self._engine.outbox.send_now(reply.view, partial(self._post, turn, reply.view))
            return
        over = turn.note
        if not over and reply.in_place and tap and tap.message and tap.message.message_id:
            over = str(tap.message.message_id)
        saying = partial(self._say, turn, reply, over)
        if await self._try(saying, self._engine.clock.now() + KEEP_TRYING):
            self._note_held(turn)

    async def _acknowledge(
        self, turn: _Turn, text: str | None = None, *, alert: bool = False
    ) -> bool:
        tap, turn.tap = turn.tap, None
        if tap is None:
            return False
        try:
            with delivery_errors():
                return await self._api.answer_callback_query(tap.id, text, show_alert=alert)
        except DeliveryError as error:
            log.info("A tap went unanswered: %s", error)
            return False

    async def _pop_up(self, turn: _Turn, tap_id: str, reply: Reply) -> bool:
        """The alert is certain but short. The private reply is whole but may not arrive."""
        whole = reply.digest or reply.view.text
        start, text_sent = alert_of(whole), asyncio.Event()
        if start == whole and not reply.view.rows:
            return await self._acknowledge(turn, whole, alert=not reply.is_toast)
        async with asyncio.TaskGroup() as tasks:
            sending = self._whispers.send(tap_id, turn.event.place.space, reply.view, text_sent)
            await asyncio.wait([tasks.create_task(sending)], timeout=WHISPER_PATIENCE_SECS)
            link = link_label(turn.update)
            if link and start != whole and not text_sent.is_set():
                start = alert_of(whole, ending="\n\n" + SEE_THE_REST.format(button=link))
            return await self._acknowledge(turn, start, alert=not reply.is_toast)

    def _pace(self, place: Place) -> None:
        if wait_secs := self._platform.rate_limiter.take(place, self._engine.clock.now()):
            raise RetryLater("the chat's limit on messages", wait_secs)

    def _note_held(self, turn: _Turn) -> None:
        if isinstance(turn.event, UserEvent):
            self._backlog.add(turn.event, self._engine.clock.now())

    async def _post(self, turn: _Turn, view: View, place: Place) -> str:
        try:
            self._pace(place)
        except RetryLater:
            self._note_held(turn)
            raise
        return await self._platform.send_view(place, view)

    async def _say(self, turn: _Turn, reply: Reply, over: str | None) -> None:
        event, message, place = turn.event, turn.update.message, turn.event.place
        self._pace(place)
        if reply.form and isinstance(event, UserEvent):
            pages, keyboard = form_prompt(reply.view, reply.form, event.actor, place)
            for page in pages:
                await self._platform.send_page(place, page, keyboard if page is pages[-1] else None)
            return
        # An edit cannot add a picture or a file.
        if over and not (reply.view.cards or reply.view.files):
            with contextlib.suppress(Rejected):
                await self._platform.edit(place, over, reply.view)
                return
        is_aside = reply.audience is Audience.SENDER and place.kind is PlaceKind.GROUP
        quoting = message.message_id if is_aside and message else None
        drawn = replace(reply.view, silent=is_aside)
        await self._platform.send_view(place, drawn, quoting, is_panel=bool(drawn.rows))

    async def _try(self, send: Send, until: datetime, *, maybe_sent: bool = False) -> bool:
        """Tell whether it has to wait. It does so by itself, holding up none of their taps."""
        try:
            await send()
        except DeliveryError as error:
            has_time = self._engine.clock.now() < until
            if isinstance(error, RetryLater) and has_time:
                secs = error.secs or RETRY_SECS
                self.waiting.start(self._try_later(send, until, secs, maybe_sent))
                return True
            # It may have arrived, so it gets one more try and no other.
            if isinstance(error, OutcomeUnknown) and has_time and not maybe_sent:
                self.waiting.start(self._try_later(send, until, RETRY_SECS, maybe_sent=True))
                return True
            log.warning("A reply on Telegram was dropped: %s", error)
        return False

    async def _try_later(self, send: Send, until: datetime, secs: float, maybe_sent: bool) -> None:
        await self._engine.clock.wait(secs)
        await self._try(send, until, maybe_sent=maybe_sent)


def _is_for_the_tapper(place: Place, reply: Reply) -> bool:
    if place.kind is PlaceKind.BROADCAST or reply.is_toast:
        return True
    if reply.audience is Audience.SECRET:
        return place.kind is not PlaceKind.PRIVATE
    drawn, text = reply.view, reply.view.text
    needs_message = drawn.rows or drawn.channel_picker or reply.in_place or reply.listens
    return reply.audience is Audience.SENDER and not needs_message and alert_of(text) == text
