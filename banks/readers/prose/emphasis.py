"""Finds keys that are shown only by a habit: bold, a highlight, a colour or a star."""

import re
from collections import Counter, defaultdict
from collections.abc import Sequence

Marks = dict[str, set[int]]
PARTLY = "partly "
# A style for a key that is written into the prompt's gap, as in "The capital is ( B )."
IN_GAP = "gap"
GAP = re.compile(r"(?<=[(（])\s*+([A-H]{1,6})\s*+(?=[)）])")
# A single use of these could be chance: "int*", "the capacitance (C)".
_WEAK = ("star", IN_GAP)


def is_colourful(colour: str) -> bool:
    """Pasted text comes in many shades of black and grey."""
    try:
        channels = bytes.fromhex(colour)
    except ValueError:
        return False
    return bool(channels) and max(channels) - min(channels) > 64


def marks_of(prompt: str, options: Sequence[frozenset[str]]) -> Marks:
    """Return the places of the options that each style sets apart from the rest."""
    marks: Marks = defaultdict(set)
    for place, styles in enumerate(options):
        for style in styles:
            marks[style].add(place)
    if len(gaps := GAP.findall(prompt)) == 1:
        marks[IN_GAP] = {ord(letter) - ord("A") for letter in gaps[0]}
    everyone = set(range(len(options)))
    return {style: places for style, places in marks.items() if places < everyone}


def habits(questions: Sequence[tuple[Marks, set[int]]]) -> set[str]:
    """Return the styles that mark keys here, given each question's marks and stated keys.

    Such a style singles out one option in most questions that state no key, and never
    contradicts a stated one.
    """
    keyless = [marks for marks, keys in questions if not keys]
    uses = Counter(style for marks in keyless for style in marks)
    singles = Counter(style for marks in keyless for style in marks if len(marks[style]) == 1)
    wrong = {style for marks, keys in questions if keys for style in marks if marks[style] != keys}
    return {
        style
        for style, count in uses.items()
        if style not in wrong and not style.startswith(PARTLY)
        if count * 2 > len(keyless) and singles[style] * 2 >= count
        if count > 2 or style not in _WEAK
    }


def keys_by(marks: Marks, styles: set[str]) -> set[int]:
    """Return the marked options: none if the marks leave any doubt."""
    used = styles & marks.keys()
    keys = set().union(*(marks[style] for style in used))
    is_agreed = all(
        marks[style] == keys and marks.get(PARTLY + style, keys) <= keys for style in used
    )
    # A second colour on another option may be a correction, or mark a wrong pick.
    has_rival = any(len(marks[style] - keys) == 1 for style in _rivals(marks))
    return keys if is_agreed and not (has_rival and len(keys) == 1) else set()


def _rivals(marks: Marks) -> list[str]:
    return [style for style in marks if style.startswith(("highlight", "colour"))]
