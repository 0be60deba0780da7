"""The Bot API's client, and its errors as the engine's.

It is python-telegram-bot over aiohttp, which stays fast with hundreds of calls in flight.
"""

import json
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import timedelta
from http import HTTPStatus
from typing import Any
from urllib.parse import quote

import aiohttp
from telegram import Bot, InputFile, error
from telegram.request import BaseRequest, RequestData

from adapters.shared.proxies import proxy_for
from banks.messages import Message, _, layout
from bot.api.ports import (
    ChatUnavailable,
    OutcomeUnknown,
    Rejected,
    RetryLater,
    SpaceMoved,
    TokenRejected,
)

CLOUD_API_URL = "https://api.telegram.org"
MAX_CONNECTIONS = 256
CONNECT_SECS = 10
# A slow reply still tells a message's id. It must come within the outbox's lease of a minute.
READ_SECS = 50
POLL_SECS = 25
POLL_READ_SECS = POLL_SECS + 20
DOWNLOAD_SECS = 120

Json = dict[str, Any]

# Telegram has no error codes, so its refusals are told apart by phrases in their descriptions.
CHAT_IS_GONE = ("chat not found", "channel_private")
_UNAVAILABLE = {
    **dict.fromkeys(CHAT_IS_GONE, _("the chat is gone, or I am not in it")),
    **dict.fromkeys(("thread not found", "topic_deleted"), _("the forum topic was deleted")),
    **dict.fromkeys(("was kicked", "not a member"), _("I was removed from the chat")),
    **dict.fromkeys(("was blocked", "can't initiate"), _("I may not write to that person")),
    "topic_closed": _("the forum topic is closed"),
    "manage pinned": _("I must be an admin who may pin messages, or in a channel edit them"),
    **dict.fromkeys(
        ("rights", "chat_write_forbidden", "chat_restricted"),
        _("I lack the right to send messages there"),
    ),
}


class BadRequest(Rejected):
    """A request that Telegram will never accept, with its own description of the fault."""

    def __init__(self, reason: str, description: str) -> None:
        super().__init__(reason)
        self._description = description.casefold()

    def mentions(self, *phrases: str) -> bool:
        return any(phrase in self._description for phrase in phrases)


class _TransportError(error.TelegramError):
    """A failure in our own words. The library's `message` would lose their template."""

    def __init__(self, reason: Message) -> None:
        super().__init__(reason)
        self.reason = reason


class _NotSent(_TransportError, error.NetworkError):
    """The request cannot have arrived."""


class _NoReply(_TransportError, error.TimedOut):
    """The request may have arrived."""


class _TooLarge(_TransportError, error.BadRequest):
    """A proxy will not pass a request of this size."""


class AiohttpRequest(BaseRequest):
    """The library's transport.

    It raises `TimedOut` whenever a request may have arrived, and `NetworkError` when it cannot
    have.
    """

    def __init__(self, root: str, read_secs: float) -> None:
        self._root = root
        self._read_secs = read_secs
        self._session: aiohttp.ClientSession | None = None

    @property
    def read_timeout(self) -> float:
        return self._read_secs

    async def initialize(self) -> None:
        self._session = self._session or aiohttp.ClientSession(
            proxy=proxy_for(self._root),
            connector=aiohttp.TCPConnector(limit=MAX_CONNECTIONS),
            timeout=aiohttp.ClientTimeout(connect=CONNECT_SECS, sock_read=self._read_secs),
            cookie_jar=aiohttp.DummyCookieJar(),
        )

    async def shutdown(self) -> None:
        if self._session:
            await self._session.close()
            self._session = None

    async def do_request(
        self,
        url: str,
        method: str,
        request_data: RequestData | None = None,
        *_args: Any,
        **_timeouts: Any,
    ) -> tuple[int, bytes]:
        if request_data is None:
            return await self.send(url, {})
        assert not request_data.contains_files, "files are sent with `Api.call`"
        return await self.send(url, request_data.parameters)

    async def send(self, url: str, parameters: Json) -> tuple[int, bytes]:
        """Post a method's parameters, and return the status and content of Telegram's reply."""
        with _transport_errors():
            async with self._connected().post(url, data=_body(parameters)) as response:
                content = await response.read()
        if response.status >= HTTPStatus.INTERNAL_SERVER_ERROR:
            raise _NoReply(_("the server answered {status}", status=response.status))
        # A proxy's page may quote the address, and its 404 says nothing about the token.
        if not content.lstrip().startswith(b"{"):
            reason = _("a proxy answered {status}", status=response.status)
            if response.status == HTTPStatus.REQUEST_ENTITY_TOO_LARGE:
                raise _TooLarge(reason)
            raise _NotSent(reason)
        return response.status, content

    async def fetch(self, url: str, max_bytes: int) -> bytes:
        """Download a file, stopping after `max_bytes`."""
        timeout = aiohttp.ClientTimeout(DOWNLOAD_SECS, CONNECT_SECS, self._read_secs)
        content = bytearray()
        with _transport_errors():
            async with self._connected().get(url, timeout=timeout) as response:
                if not response.ok:
                    raise _NotSent(_("the server answered {status}", status=response.status))
                while part := await response.content.read(max_bytes - len(content)):
                    content += part
        return bytes(content)

    def _connected(self) -> aiohttp.ClientSession:
        if self._session is None:
            raise _NotSent(_("not connected"))
        return self._session


@contextmanager
def _transport_errors() -> Iterator[None]:
    # aiohttp's own messages are left out: some hold the address, and so the token.
    try:
        yield
    except aiohttp.ClientHttpProxyError as refusal:
        raise _NotSent(_("the proxy answered {status}", status=refusal.status)) from None
    except (aiohttp.ClientConnectorError, aiohttp.ConnectionTimeoutError) as failure:
        raise _NotSent(_("cannot connect ({error})", error=type(failure).__name__)) from None
    except (aiohttp.ClientError, TimeoutError) as failure:
        raise _NoReply(_("no reply ({error})", error=type(failure).__name__)) from None


def _body(parameters: Json) -> aiohttp.JsonPayload | aiohttp.FormData:
    # JSON is much quicker to write than a form, but cannot carry a file.
    if not any(isinstance(value, InputFile) for value in parameters.values()):
        return aiohttp.JsonPayload(parameters)
    # Quoting would put percent signs into a file's name.
    form = aiohttp.FormData(quote_fields=False)
    for field, value in parameters.items():
        if isinstance(value, InputFile):
            name, content, media_type = value.field_tuple
            form.add_field(field, content, filename=name, content_type=media_type)
        else:
            form.add_field(field, value if isinstance(value, str) else json.dumps(value))
    return form


class _Received(BaseRequest):
    """A reply that has come already. Posting to it raises the library's error for it."""

    def __init__(self, status: int, content: bytes) -> None:
        self._reply = status, content

    @property
    def read_timeout(self) -> None:
        return None

    async def initialize(self) -> None:
        """It has no connection to open."""

    async def shutdown(self) -> None:
        """It has no connection to close."""

    async def do_request(self, *_args: Any, **_options: Any) -> tuple[int, bytes]:
        return self._reply


class Api(Bot):
    """A bot's client for Telegram's own server, or for the self-hosted one at `url`."""

    def __init__(self, token: str, url: str | None) -> None:
        root = (url or CLOUD_API_URL).rstrip("/")
        transport = AiohttpRequest(root, READ_SECS)
        poll_transport = AiohttpRequest(root, POLL_READ_SECS)
        super().__init__(
            token,
            base_url=f"{root}/bot",
            base_file_url=f"{root}/file/bot",
            request=transport,
            get_updates_request=poll_transport,
        )
        self._transport = transport
        self._poll_transport = poll_transport

    @property
    def is_self_hosted(self) -> bool:
        return not self.base_url.startswith(f"{CLOUD_API_URL}/")

    async def fetch(self, path: str, max_bytes: int) -> bytes:
        return await self._transport.fetch(f"{self.base_file_url}/{quote(path)}", max_bytes)

    async def call(self, method: str, **parameters: object) -> Any:
        """Call a method and return plain JSON, which may hold what the library cannot parse."""
        return BaseRequest.parse_json_payload(await self.send(method, **parameters))["result"]

    async def send(self, method: str, **parameters: object) -> bytes:
        """Call a method, and return its reply unparsed. That is quicker if it is not needed."""
        transport = self._poll_transport if method == "getUpdates" else self._transport
        url = f"{self.base_url}/{method}"
        given = {name: value for name, value in parameters.items() if value is not None}
        status, content = await transport.send(url, given)
        if status != HTTPStatus.OK:
            await _Received(status, content).post(url)
        return content


def invite_link(username: str) -> str:
    return f"https://t.me/{username}?startgroup"


def retry_secs(flood: error.RetryAfter) -> float:
    wait = flood.retry_after
    return wait.total_seconds() if isinstance(wait, timedelta) else wait


def _reason_of(failure: error.TelegramError) -> Message:
    """Return why a call failed: in our words if we know, and otherwise in Telegram's."""
    if isinstance(failure, _TransportError):
        return failure.reason
    return layout("{description}", description=failure.message.removeprefix("Forbidden: "))


def _why_unavailable(refusal: error.TelegramError) -> Message | None:
    description = refusal.message.casefold()
    return next((reason for phrase, reason in _UNAVAILABLE.items() if phrase in description), None)


@contextmanager
def delivery_errors() -> Iterator[None]:
    """Raise the library's errors as the engine's."""
    try:
        yield
    except error.RetryAfter as flood:
        raise RetryLater(_("Telegram's flood control"), retry_secs(flood)) from None
    except error.ChatMigrated as moved:
        raise SpaceMoved(str(moved.new_chat_id)) from None
    except error.Forbidden as refusal:
        raise ChatUnavailable(_why_unavailable(refusal) or _reason_of(refusal)) from None
    except error.BadRequest as refusal:
        if reason := _why_unavailable(refusal):
            raise ChatUnavailable(reason) from None
        raise BadRequest(_reason_of(refusal), refusal.message) from None
    except error.TimedOut as silence:
        raise OutcomeUnknown(_reason_of(silence)) from None
    except error.TelegramError as failure:
        raise RetryLater(_reason_of(failure)) from None


@contextmanager
def connection_errors() -> Iterator[None]:
    """Raise the library's errors as `TokenRejected` or `ConnectionError`, for the operator."""
    try:
        yield
    except error.InvalidToken:
        # The library's own message holds the token.
        raise TokenRejected(
            "Telegram rejected TELEGRAM_TOKEN. Copy it again from @BotFather."
        ) from None
    except error.TelegramError as failure:
        raise ConnectionError(failure.message) from None
