"""Normalises the many ways in which keyboards write one character."""

import re
import unicodedata
from string import digits

from banks.maths.scripts import SUBSCRIPTS, SUPERSCRIPTS, in_script

_SUPERSCRIPT = re.compile(f"[{in_script(digits + '+−niTx', SUPERSCRIPTS)}]+")
_SUBSCRIPT = re.compile(f"[{in_script(digits, SUBSCRIPTS)}]+")
_VULGAR_FRACTION = re.compile("[¼-¾⅐-⅞]")
_LOOKALIKES = {
    "-": "−‐‑‒–—―",
    "'": "‘’ʼ′´",
    '"': "“”„«»",
    "*": "×✕·⋅∙∗",
    "/": "⁄∕÷",
    ".": "。٫।",
    ",": "،、",
    "%": "٪",
    " ": "٬",  # Arabic groups thousands with it, and with nothing else.
}
_TO_ASCII = {ord(char): plain for plain, chars in _LOOKALIKES.items() for char in chars}


def normalize_typing(text: str) -> str:
    """Return the text with ASCII digits and signs, single spaces and nothing invisible."""
    # NFKC alone would turn 10² into 102 and 1½ into 11/2.
    text = _SUPERSCRIPT.sub(r"^\g<0>", text)
    text = _SUBSCRIPT.sub(r"_\g<0>", text)
    text = _VULGAR_FRACTION.sub(r" \g<0>", text)
    text = unicodedata.normalize("NFKC", text.translate(_TO_ASCII)).translate(_TO_ASCII)
    visible = (char for char in text if unicodedata.category(char) != "Cf" and char != "\ufe0f")
    text = "".join(str(unicodedata.decimal(char, char)) for char in visible)
    return " ".join(text.split())
