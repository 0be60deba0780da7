"""python-telegram-bot over aiohttp, which stays fast with hundreds of calls in flight."""

from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager, contextmanager
from http import HTTPStatus
from typing import Any
from urllib.parse import quote

import aiohttp
from telegram import Bot, error
from telegram.request import BaseRequest, RequestData

from adapters.shared.proxies import proxy_for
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

GONE = ("chat not found", "channel_private")
_UNAVAILABLE = {
    **dict.fromkeys(GONE, "the chat is gone, or I am not in it"),
    "thread not found": "the forum topic was deleted",
    "topic_deleted": "the forum topic was deleted",
    "topic_closed": "the forum topic is closed",
    "rights": "I lack the right to send messages there",
    "chat_write_forbidden": "I lack the right to send messages there",
    "chat_restricted": "I lack the right to send messages there",
}


class AiohttpRequest(BaseRequest):
    """Raises `TimedOut` whenever a request may have arrived, and `NetworkError` when it cannot."""

    def __init__(self, root: str, read_secs: float) -> None:
        self._root, self._read_secs = root, read_secs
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
        self, url: str, method: str, request_data: RequestData | None = None, *_: Any, **__: Any
    ) -> tuple[int, bytes]:
        form = _form(request_data) if request_data else None
        async with self._request(method, url, data=form) as response:
            content = await response.read()
        if response.status >= HTTPStatus.INTERNAL_SERVER_ERROR:
            raise error.TimedOut(f"the server answered {response.status}")
        # A proxy's page may quote the address, and its 404 says nothing about the token.
        if not content.lstrip().startswith(b"{"):
            is_too_large = response.status == HTTPStatus.REQUEST_ENTITY_TOO_LARGE
            failure = error.BadRequest if is_too_large else error.NetworkError
            raise failure(f"a proxy answered {response.status}")
        return response.status, content

    async def fetch(self, url: str, enough: int) -> bytes:
        """Read a file, or `enough` bytes of it."""
        timeout = aiohttp.ClientTimeout(DOWNLOAD_SECS, CONNECT_SECS, self._read_secs)
        content = bytearray()
        async with self._request("GET", url, timeout=timeout) as response:
            if not response.ok:
                raise error.NetworkError(f"the server answered {response.status}")
            while part := await response.content.read(enough - len(content)):
                content += part
        return bytes(content)

    @asynccontextmanager
    async def _request(
        self, method: str, url: str, **options: Any
    ) -> AsyncIterator[aiohttp.ClientResponse]:
        if self._session is None:
            raise error.NetworkError("not connected")
        # aiohttp's own messages are left out: some hold the address, and so the token.
        try:
            async with self._session.request(method, url, **options) as response:
                yield response
        except aiohttp.ClientHttpProxyError as refusal:
            raise error.NetworkError(f"the proxy answered {refusal.status}") from None
        except (aiohttp.ClientConnectorError, aiohttp.ConnectionTimeoutError) as failure:
            raise error.NetworkError(f"cannot connect ({type(failure).__name__})") from None
        except (aiohttp.ClientError, TimeoutError) as failure:
            raise error.TimedOut(f"no reply ({type(failure).__name__})") from None


def _form(request: RequestData) -> aiohttp.FormData:
    # Quoting would put percent signs into a file's name.
    form = aiohttp.FormData(request.json_parameters, quote_fields=False)
    for field, (name, content, media_type) in request.multipart_data.items():
        form.add_field(field, content, filename=name, content_type=media_type)
    return form


class Api(Bot):
    def __init__(self, token: str, url: str | None) -> None:
        root = (url or CLOUD_API_URL).rstrip("/")
        super().__init__(
            token,
            base_url=f"{root}/bot",
            base_file_url=f"{root}/file/bot",
            request=(transport := AiohttpRequest(root, READ_SECS)),
            get_updates_request=AiohttpRequest(root, POLL_READ_SECS),
        )
        self._transport = transport

    @property
    def is_self_hosted(self) -> bool:
        return not self.base_url.startswith(f"{CLOUD_API_URL}/")

    async def fetch(self, path: str, enough: int) -> bytes:
        return await self._transport.fetch(f"{self.base_file_url}/{quote(path)}", enough)

    async def call(self, method: str, **parameters: object) -> Any:
        """Return plain JSON, so that one update the library cannot parse blocks no others."""
        return await self._post(method, parameters)


def invite_link(username: str) -> str:
    return f"https://t.me/{username}?startgroup"


def retry_secs(flood: error.RetryAfter) -> float:
    # The public attribute warns of a change of type on every read.
    return flood._retry_after.total_seconds()


@contextmanager
def delivery_errors() -> Iterator[None]:
    """Raise the library's errors as the engine's."""
    try:
        yield
    except error.RetryAfter as flood:
        raise RetryLater("Telegram's flood control", retry_secs(flood)) from None
    except error.ChatMigrated as moved:
        raise SpaceMoved(str(moved.new_chat_id)) from None
    except error.Forbidden as refusal:
        raise ChatUnavailable(refusal.message.removeprefix("Forbidden: ")) from None
    except error.BadRequest as refusal:
        for sign, reason in _UNAVAILABLE.items():
            if sign in refusal.message.casefold():
                raise ChatUnavailable(reason) from None
        raise Rejected(refusal.message) from None
    except error.TimedOut as silence:
        raise OutcomeUnknown(silence.message) from None
    except error.TelegramError as failure:
        raise RetryLater(failure.message) from None


@contextmanager
def connection_errors() -> Iterator[None]:
    try:
        yield
    except error.InvalidToken:
        # The library's own message holds the token.
        raise TokenRejected(
            "Telegram rejected TELEGRAM_TOKEN. Copy it again from @BotFather."
        ) from None
    except error.TelegramError as failure:
        raise ConnectionError(failure.message) from None
