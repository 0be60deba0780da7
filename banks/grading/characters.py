"""Evens out the many ways in which keyboards write one character."""

import re
import unicodedata

_SUPERSCRIPT = re.compile("[⁰¹²³⁴-⁹⁺⁻ⁿⁱᵀˣ]+")
_SUBSCRIPT = re.compile("[₀-₉]+")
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
_PLAIN = {ord(odd): plain for plain, odds in _LOOKALIKES.items() for odd in odds}


def even(text: str) -> str:
    """Return the text with ASCII digits and signs, single spaces and nothing invisible."""
    # NFKC alone would turn 10² into 102 and 1½ into 11/2.
    text = _SUPERSCRIPT.sub(r"^\g<0>", text)
    text = _SUBSCRIPT.sub(r"_\g<0>", text)
    text = _VULGAR_FRACTION.sub(r" \g<0>", text)
    text = unicodedata.normalize("NFKC", text.translate(_PLAIN)).translate(_PLAIN)
    visible = (c for c in text if unicodedata.category(c) != "Cf" and c != "\ufe0f")
    return " ".join("".join(str(unicodedata.decimal(c, c)) for c in visible).split())
