"""LaTeX formulas: what is wrong with one, and how it reads in Unicode."""

import re
from dataclasses import dataclass
from functools import lru_cache
from itertools import accumulate

from banks.maths.atoms import join
from banks.maths.reader import TexReader
from banks.maths.source import FormulaError, check_drawable, check_source

__all__ = ["UnicodeFormula", "check", "write"]

_PHONE_LINE_CHARS = 40
_LONG_SCRIPT = re.compile(r"[_^]\(")


@dataclass(frozen=True, slots=True)
class UnicodeFormula:
    """A formula as text. `is_source` marks TeX left as typed, and `problem` is as in `check`."""

    text: str
    needs_picture: bool = False
    is_source: bool = False
    problem: str | None = None


def check(tex: str) -> str | None:
    """Return what forbids converting or drawing a formula, worded to follow "the formula"."""
    return write(tex).problem


@lru_cache(maxsize=4096)
def write(tex: str) -> UnicodeFormula:
    """Return a formula as Unicode text, or as its source if it has no such form or is faulty."""
    try:
        check_source(tex)
        reader = TexReader(tex)
        text = join(reader.formula())
        if reader.is_unwritable:
            check_drawable(tex)
            return UnicodeFormula(tex.strip(), needs_picture=True, is_source=True)
        if not text:
            raise FormulaError("shows nothing: remove it")
    except FormulaError as error:
        return UnicodeFormula(tex.strip(), is_source=True, problem=str(error))
    needs_picture = reader.is_flattened or _is_hard_to_read(text, tex, reader.has_both_limits)
    return UnicodeFormula(text, needs_picture)


def _is_hard_to_read(text: str, tex: str, has_both_limits: bool) -> bool:
    """Say whether the text of a formula is so long or nested that a picture would help."""
    long_scripts = len(_LONG_SCRIPT.findall(text))
    if len(text) > _PHONE_LINE_CHARS and (has_both_limits or long_scripts > 1):
        return True
    nesting = max(accumulate((char == "(") - (char == ")") for char in text))
    # The author's own brackets would be just as deep in a picture.
    has_added_brackets = text.count("(") > tex.count("(")
    return long_scripts > 2 or (nesting > 2 and has_added_brackets)
