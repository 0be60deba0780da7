"""The reply to a tap that only the tapper sees. It needs Bot API 10.4.

Telegram does not say whether a tap's id works after the tap is answered, how many replies it takes,
or how fast. So the whole text goes first, then its pictures, and the tap is answered last.
"""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from datetime import datetime, timedelta
from functools import partial
from typing import Any

from telegram.constants import ParseMode

from adapters.telegram.api import BadRequest, Json, delivery_errors
from adapters.telegram.drawing import inline_keyboard, pages_of
from adapters.telegram.platform import NO_PREVIEW, TelegramPlatform
from bot.api.ports import Clock, DeliveryError, RetryLater
from bot.api.views import View
from bot.concurrency.sharing import cached_per_object

log = logging.getLogger(__name__)

# The server may be upgraded while the bot runs.
RETRY_UNSUPPORTED_AFTER = timedelta(hours=1)
# An older server complains that the request lacks one of these.
_OLD_SERVER_PARAMETERS = ("chat_id", "receiver_user_id")
_NO_PREVIEW_JSON = NO_PREVIEW.to_dict()


@cached_per_object
def _drawn(view: View, username: str) -> tuple[list[str], Json | None]:
    """Return a view's pages and keyboard, which all who answered alike are sent."""
    keyboard = inline_keyboard(view, username)
    return pages_of(view), keyboard.to_dict() if keyboard else None


class EphemeralSender:
    """Sends ephemeral replies, and pauses where Telegram lacks them or limits their rate."""

    def __init__(self, platform: TelegramPlatform, clock: Clock) -> None:
        self._platform = platform
        self._api = platform.api
        self._clock = clock
        self._unsupported_until = clock.now() - RETRY_UNSUPPORTED_AFTER
        self._chats_paused_until: dict[str, datetime] = {}
        self._has_warned = False

    async def send(self, tap_id: str, space: str, view: View, text_sent: asyncio.Event) -> None:
        """Send a view to the tapper, and set `text_sent` once Telegram has taken all its text."""
        if self._is_paused(space):
            return
        call = partial(self._call, tap_id, space)
        pages, keyboard = _drawn(view, self._api.username)
        try:
            for number, page in enumerate(pages, 1):
                await call(
                    self._api.send,
                    "sendMessage",
                    text=page,
                    parse_mode=ParseMode.HTML,
                    link_preview_options=_NO_PREVIEW_JSON,
                    reply_markup=keyboard if number == len(pages) else None,
                )
            text_sent.set()
            await self._platform.send_pictures(view, partial(call, self._api.call))
        except DeliveryError:
            return

    def _is_paused(self, space: str) -> bool:
        now = self._clock.now()
        if self._chats_paused_until.get(space, now) <= now:
            self._chats_paused_until.pop(space, None)
        return now < self._unsupported_until or space in self._chats_paused_until

    async def _call(
        self,
        tap_id: str,
        space: str,
        through: Callable[..., Awaitable[Any]],
        method: str,
        **parameters: object,
    ) -> Any:
        """Call a method for the tapper alone, through `Api.call` or `Api.send`."""
        # No chat_id: a server too old for this would ignore the rest and post publicly.
        tapper = {"callback_query_id": tap_id}
        try:
            with delivery_errors():
                return await through(method, ephemeral_message_parameters=tapper, **parameters)
        except DeliveryError as error:
            self._note_failure(space, method, error)
            raise

    def _note_failure(self, space: str, method: str, error: DeliveryError) -> None:
        now = self._clock.now()
        if isinstance(error, BadRequest) and error.mentions(*_OLD_SERVER_PARAMETERS):
            self._unsupported_until = now + RETRY_UNSUPPORTED_AFTER
        if isinstance(error, RetryLater) and error.secs:
            self._chats_paused_until[space] = now + timedelta(seconds=error.secs)
        log.log(
            logging.DEBUG if self._has_warned else logging.WARNING,
            "Telegram refused a private reply to a tap (%s): %s. The alert and the Explain button "
            "still work. Further refusals are not logged",
            method,
            error,
        )
        self._has_warned = True
