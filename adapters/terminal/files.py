"""Files that the person at the terminal names, and those that the bot gives them."""

import asyncio
from itertools import count
from pathlib import Path

from bot.api.events import Upload
from bot.api.ports import Rejected
from bot.api.views import File


def upload_at(typed: str) -> Upload | None:
    """Return the file at a path as it is typed, quoted or dragged in, if there is one."""
    try:
        path = Path(typed.strip().strip("'\"").replace("\\ ", " ")).expanduser()
        if not path.is_file():
            return None
        size = path.stat().st_size
    except (OSError, ValueError, RuntimeError):
        return None

    async def fetch() -> bytes:
        try:
            return await asyncio.to_thread(path.read_bytes)
        except OSError as error:
            raise Rejected(error.strerror) from None

    return Upload(path.name, size, fetch)


def save(file: File) -> str:
    """Write it to the working folder under a name that is free, and say how that went."""
    wanted = Path(file.name)
    names = (wanted.with_stem(f"{wanted.stem}-{n}") if n > 1 else wanted for n in count(1))
    path = next(name for name in names if not name.exists())
    try:
        with path.open("xb") as stream:
            stream.write(file.content)
    except OSError as error:
        return f"Cannot write {path.absolute()}: {error.strerror}"
    return f"Saved {path.absolute()}"
