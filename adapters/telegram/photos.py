"""Uploads each picture once, and sends it by its file id after that."""

import asyncio
import contextlib
from collections import OrderedDict
from collections.abc import Awaitable, Callable

from telegram import InputFile

from adapters.pictures.painter import Painting
from adapters.telegram.api import Json
from bot.api.ports import Rejected

REMEMBERED = 10_000
# How long a send waits for another chat's upload of the same picture.
PATIENCE_SECS = 3

# Calls a method of the Bot API for one reader or chat. It fails with a `DeliveryError`.
Call = Callable[..., Awaitable[Json]]


class Photos:
    def __init__(self) -> None:
        self._file_ids: OrderedDict[str, str] = OrderedDict()
        self._uploading: dict[str, asyncio.Event] = {}

    async def send(self, painting: Painting, call: Call) -> int:
        """Return the message's id."""
        digest = painting.digest
        # In a burst, all but the first wait for its upload and then use the id.
        if digest not in self._file_ids and (uploaded := self._uploading.get(digest)):
            with contextlib.suppress(TimeoutError):
                async with asyncio.timeout(PATIENCE_SECS):
                    await uploaded.wait()
        if file_id := self._file_ids.get(digest):
            self._file_ids.move_to_end(digest)
            try:
                return await self._send(call, file_id, digest)
            except Rejected as refusal:
                if "file" not in str(refusal).casefold():
                    raise
                self._file_ids.pop(digest, None)
        uploaded = self._uploading.setdefault(digest, asyncio.Event())
        try:
            return await self._send(call, InputFile(painting.png, "card.png"), digest)
        finally:
            self._uploading.pop(digest, None)
            uploaded.set()

    async def _send(self, call: Call, photo: str | InputFile, digest: str) -> int:
        sent = await call("sendPhoto", photo=photo, disable_notification=True)
        if sizes := sent.get("photo"):
            self._file_ids[digest] = sizes[-1]["file_id"]
        if len(self._file_ids) > REMEMBERED:
            self._file_ids.popitem(last=False)
        return int(sent["message_id"])
