"""A terminal shows maths and tables as text, and a question's own pictures as files to open."""

from pathlib import Path

import platformdirs

from banks.markup.card import Card
from bot.api.views import View
from bot.engine.engine import Engine


async def save_pictures(engine: Engine, view: View) -> list[Path]:
    cards = (card for card in view.cards if isinstance(card, Card))
    names = {name for card in cards for name in card.picture_names}
    files = []
    for name, content in (await engine.pictures(names) if names else {}).items():
        files.append(
            platformdirs.user_cache_path("drillbot", appauthor=False, ensure_exists=True) / name
        )
        files[-1].write_bytes(content)
    return files
