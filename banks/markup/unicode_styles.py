"""Raised, lowered and crossed-out text in plain Unicode, as our markup has no such styles."""

import re

from banks.maths.scripts import COMMON_SUBSCRIPTS, COMMON_SUPERSCRIPTS, in_script

# Ordinal endings, marks and references, which mean the same on the line.
_NO_EXPONENT = re.compile(r"st|nd|rd|th|er|re|[èe]me|TM|[®™©°*†'′]|\[\w+\]")


def script(text: str, *, raised: bool) -> str:
    """Return raised or lowered text in Unicode's small characters, or else as in "x^(a+b)"."""
    core = text.strip()
    if not core or _NO_EXPONENT.fullmatch(core):
        return text
    if small := in_script(core, COMMON_SUPERSCRIPTS if raised else COMMON_SUBSCRIPTS):
        return text.replace(core, small)
    sign = "^" if raised else "_"
    grouped = core if len(core) == 1 else f"({core})"
    return text.replace(core, sign + grouped)


def struck(text: str) -> str:
    """Return text that looks crossed out, by a combining stroke on each letter and digit."""
    return re.sub(r"\w(?!\u0336)", "\\g<0>\u0336", text)
