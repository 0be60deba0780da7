"""Fetches a file that someone sent. The library would read any size, and from any local path."""

import asyncio
from pathlib import Path

from adapters.telegram.api import Api, delivery_errors
from banks.messages import _
from banks.model.limits import MAX_FILE_BYTES
from bot.api.errors import Refusal
from bot.api.ports import Rejected


async def download(api: Api, file_id: str) -> bytes:
    with delivery_errors():
        if not (path := (await api.call("getFile", file_id=file_id)).get("file_path")):
            raise Rejected("Telegram no longer has it")
        # The size that came with the message is optional, so it is measured here.
        enough = MAX_FILE_BYTES + 1
        content = await asyncio.to_thread(_read_local, api, Path(path), enough)
        if content is None:
            content = await api.fetch(path, enough)
    if len(content) > MAX_FILE_BYTES:
        raise Refusal(
            _(
                "That file is larger than {most} MB, which is the most that I read. Split it.",
                most=MAX_FILE_BYTES // 10**6,
            )
        )
    return content


def _read_local(api: Api, path: Path, most: int) -> bytes | None:
    """A server run with --local names a file on its disk, in a folder named by the token."""
    if not (api.is_self_hosted and path.is_absolute()):
        return None
    # It writes the colon as a tilde where the file system allows none.
    folders = {api.token, api.token.replace(":", "~")}
    try:
        if folders.isdisjoint((path := path.resolve()).parts) or not path.is_file():
            return None
        with path.open("rb") as file:
            return file.read(most)
    except OSError:
        return None
