"""Files in both directions: downloading what someone sent, and uploading our pictures."""

import asyncio
import contextlib
from collections import OrderedDict
from collections.abc import Awaitable, Callable
from pathlib import Path

from telegram import InputFile

from adapters.pictures.painter import Painting
from adapters.telegram.api import Api, BadRequest, Json, delivery_errors
from banks.messages import _
from banks.model.limits import MAX_FILE_BYTES
from bot.api.errors import Refusal
from bot.api.ports import Rejected

MAX_FILE_IDS = 10_000
# How long a send waits for another chat's upload of the same picture.
UPLOAD_WAIT_SECS = 3

# Calls a method of the Bot API for one reader or chat. It fails with a `DeliveryError`.
Call = Callable[..., Awaitable[Json]]


async def download(api: Api, file_id: str) -> bytes:
    """Return a file that someone sent. The library would read any size, from any local path."""
    # The size that came with the message is optional, so it is measured here.
    max_bytes = MAX_FILE_BYTES + 1
    with delivery_errors():
        file = await api.call("getFile", file_id=file_id)
        path = file.get("file_path")
        if not path:
            raise Rejected(_("Telegram no longer has it"))
        content = await asyncio.to_thread(_read_local, api, Path(path), max_bytes)
        if content is None:
            content = await api.fetch(path, max_bytes)
    if len(content) > MAX_FILE_BYTES:
        raise Refusal(
            _(
                "That file is larger than {most} MB, which is the most that I read. Split it.",
                most=MAX_FILE_BYTES // 10**6,
            )
        )
    return content


def _read_local(api: Api, path: Path, max_bytes: int) -> bytes | None:
    """Read a file from the disk of a server run with --local. Return None for any other path."""
    if not (api.is_self_hosted and path.is_absolute()):
        return None
    # Its folder is named by the token, with a tilde where the file system allows no colon.
    token_folders = {api.token, api.token.replace(":", "~")}
    try:
        path = path.resolve()
        if token_folders.isdisjoint(path.parts) or not path.is_file():
            return None
        with path.open("rb") as file:
            return file.read(max_bytes)
    except OSError:
        return None


class PhotoSender:
    """Uploads each picture once, and sends it by its file id after that."""

    def __init__(self) -> None:
        self._file_ids: OrderedDict[str, str] = OrderedDict()
        self._uploading: dict[str, asyncio.Event] = {}

    async def send(self, painting: Painting, call: Call) -> int:
        """Send a picture through `call`, and return its message's id."""
        digest = painting.digest
        # In a burst, all but the first wait for its upload and then use the id.
        if digest not in self._file_ids and (uploaded := self._uploading.get(digest)):
            with contextlib.suppress(TimeoutError):
                async with asyncio.timeout(UPLOAD_WAIT_SECS):
                    await uploaded.wait()
        if file_id := self._file_ids.get(digest):
            self._file_ids.move_to_end(digest)
            try:
                return await self._send(call, file_id, digest)
            except BadRequest as refusal:
                if not refusal.mentions("file"):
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
        if len(self._file_ids) > MAX_FILE_IDS:
            self._file_ids.popitem(last=False)
        return int(sent["message_id"])
