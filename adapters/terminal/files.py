"""Files that the person at the terminal names, and those that the bot gives them."""

import asyncio
from itertools import count
from pathlib import Path

import platformdirs

from banks.markup.card import Card
from banks.messages import _, layout
from bot.api.events import Upload
from bot.api.ports import Rejected
from bot.api.views import File, View
from bot.engine.engine import Engine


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
            raise Rejected(layout("{reason}", reason=str(error.strerror))) from None

    return Upload(path.name, size, fetch)


def save(file: File) -> str:
    """Write a file to the working folder under a free name. Return a message on how that went."""
    wanted = Path(file.name)
    names = (wanted.with_stem(f"{wanted.stem}-{n}") if n > 1 else wanted for n in count(1))
    path = next(name for name in names if not name.exists())
    try:
        with path.open("xb") as stream:
            stream.write(file.content)
    except OSError as error:
        return _(
            "Cannot write {path}: {reason}", path=str(path.absolute()), reason=str(error.strerror)
        )
    return _("Saved {path}", path=str(path.absolute()))


async def save_pictures(engine: Engine, view: View) -> list[Path]:
    """Write a question's own pictures to the cache folder. Its maths and tables stay text."""
    cards = (card for card in view.cards if isinstance(card, Card))
    names = {name for card in cards for name in card.picture_names}
    if not names:
        return []
    folder = platformdirs.user_cache_path("drillbot", appauthor=False, ensure_exists=True)
    pictures = await engine.pictures(names)
    for name, content in pictures.items():
        (folder / name).write_bytes(content)
    return [folder / name for name in pictures]
