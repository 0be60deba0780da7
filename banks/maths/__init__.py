"""LaTeX formulas: what is wrong with one, and how it reads in Unicode."""

import re
from dataclasses import dataclass
from functools import lru_cache
from itertools import accumulate

from banks.maths.atoms import join
from banks.maths.reader import TexReader
from banks.maths.source import MOST_CHARS, MOST_DEPTH, FormulaError, vet, vet_for_drawing

__all__ = ["MOST_CHARS", "MOST_DEPTH", "Written", "check", "write"]

_PHONE_LINE_CHARS = 40
_LONG_SCRIPT = re.compile(r"[_^]\(")


@dataclass(frozen=True, slots=True)
class UnicodeFormula:
    """A formula as text. `is_source` marks TeX left as typed."""

    text: str
    needs_picture: bool = False
    is_source: bool = False
    problem: str | None = None


def check(tex: str) -> str | None:
    """Return what forbids converting or drawing a formula, worded to follow "the formula"."""
    return write(tex).problem


@lru_cache(maxsize=4096)
def write(tex: str) -> UnicodeFormula:
    try:
        vet(tex)
        reader = TexReader(tex)
        text = join(reader.formula())
        if reader.is_unwritable:
            vet_for_drawing(tex)
            return UnicodeFormula(tex.strip(), needs_picture=True, is_source=True)
        if not text:
            raise FormulaError("shows nothing: remove it")
    except FormulaError as error:
        return UnicodeFormula(tex.strip(), is_source=True, problem=str(error))
    return UnicodeFormula(
        text, reader.is_flattened or _is_hard_to_read(text, tex, reader.has_both_limits)
    )


def _is_hard_to_read(text: str, tex: str, has_both_limits: bool) -> bool:
    long_scripts = len(_LONG_SCRIPT.findall(text))
    if len(text) > _PHONE_LINE_CHARS and (has_both_limits or long_scripts > 1):
        return True
    nesting = max(accumulate((char == "(") - (char == ")") for char in text))
    # The author's own brackets would be just as deep in a picture.
    return long_scripts > 2 or (nesting > 2 and text.count("(") > tex.count("("))
