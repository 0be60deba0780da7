"""The fonts of a card, and what becomes of characters that they lack."""

import re
import struct
import unicodedata
from collections.abc import Iterator
from functools import cache
from importlib.resources import files
from importlib.util import find_spec, module_from_spec
from pathlib import Path

from adapters.pictures.labels import GAP

_GAPS = re.compile("\0+(?: \0+)*")


def folders() -> list[Path]:
    """Return the folders of our fonts.

    They are Noto Sans, and the STIX Two Math that comes with ziamath. Typst brings a font for code.
    """
    ziamath = find_spec("ziamath")  # Importing it would parse that font, for nothing.
    assert ziamath
    found = (files("fontpkg_noto_sans") / "files", files(module_from_spec(ziamath)) / "fonts")
    return [Path(str(folder)) for folder in found]


def drawable(text: str) -> str:
    """Return text with one `GAP` for each run of characters that Typst would draw as boxes."""
    return _GAPS.sub(GAP, "".join(map(_drawable, unicodedata.normalize("NFC", text))))


def _drawable(char: str) -> str:
    """Return a character if the fonts have it, nothing if it is invisible, and otherwise NUL."""
    if char in "\n\t":
        return char
    if unicodedata.category(char) in ("Cc", "Cf") or "\ufe00" <= char <= "\ufe0f":
        return ""  # Controls, joiners and variation selectors have no ink.
    if ord(char) in _code_points():
        return char
    return " " if char.isspace() else "\0"


@cache
def _code_points() -> frozenset[int]:
    fonts = (file.read_bytes() for folder in folders() for file in folder.glob("*.ttf"))
    return frozenset(
        point for font in fonts for code_points in _cmap_ranges(font) for point in code_points
    )


def _cmap_ranges(font: bytes) -> Iterator[range]:
    """Read a font's `cmap` table. ziafont would, but takes 5 seconds to open Noto Sans."""
    (cmap,) = struct.unpack_from(">I", font, font.index(b"cmap") + 8)
    (count,) = struct.unpack_from(">H", font, cmap + 2)
    for _, _, offset in struct.iter_unpack(">HHI", font[cmap + 4 : cmap + 4 + 8 * count]):
        start = cmap + offset
        table_format, size, groups = struct.unpack_from(">H4xH4xI", font, start)
        if table_format == 4:
            lasts = struct.unpack_from(f">{size // 2}H", font, start + 14)
            firsts = struct.unpack_from(f">{size // 2}H", font, start + 16 + size)
            yield from (range(first, last + 1) for first, last in zip(firsts, lasts, strict=True))
        elif table_format == 12:
            table = font[start + 16 : start + 16 + 12 * groups]
            yield from (range(a, b + 1) for a, b, _ in struct.iter_unpack(">III", table))
