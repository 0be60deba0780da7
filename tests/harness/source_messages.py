"""The messages of the source, as `make messages` extracts them."""

import os
import pickle
from pathlib import Path

from babel.messages.extract import extract_from_dir

ROOT = Path(__file__).parents[2]


def _extract():
    return {
        (context, message)
        for top in ("adapters", "banks", "bot")
        for _file, _line, message, _comments, context in extract_from_dir(ROOT / top)
    }


def extract_once(folder):
    """Return the messages. That takes seconds, so processes share them through a folder."""
    shared = folder / "messages.pickle"
    if not shared.exists():
        own = folder / f"messages.{os.getpid()}"
        own.write_bytes(pickle.dumps(_extract()))
        own.replace(shared)
    return pickle.loads(shared.read_bytes())
