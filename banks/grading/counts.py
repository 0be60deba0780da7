"""Keys that are a number and then words, which may be a unit or not: "46 genes", "2 Samuel"."""

import re

from banks.grading.characters import normalize_typing
from banks.grading.errors import Unreadable
from banks.grading.numbers import read_number
from banks.grading.tokens import tokens
from banks.grading.units import MULTIPLIER
from banks.model.spelling import singular

# A Latin letter that touches the number makes a name or a product: 5G, 2x.
_NUMBER_AND_WORDS = re.compile(
    r"(?P<number>[-+]?\d(?:[\d.,/ ]*\d)?)(?: |(?![ -~]))(?P<words>[^\W\d_]\D*)"
)


def is_number_of(typed: str, key: str) -> bool:
    """Say whether an answer is the number that a key starts with, and nothing else."""
    parts = _NUMBER_AND_WORDS.fullmatch(normalize_typing(key))
    if not parts:
        return False
    if tokens(typed) == tokens(parts["number"]):
        return True
    try:
        return read_number(typed) == read_number(parts["number"])
    except Unreadable:
        return False


def names_what_is_counted(prompt: str, key: str) -> bool:
    """Say whether a prompt has the words after a key's number, which then need no repeating."""
    parts = _NUMBER_AND_WORDS.fullmatch(normalize_typing(key))
    if not parts or MULTIPLIER.search(parts["words"]):
        return False
    words = parts["words"].rstrip(".")
    # A capital may start a name, so it takes a prompt that plainly asks for a count.
    lead = r"\b(?:many|viele) " if words[0].isupper() else r"(?<!\d )\b"
    named = re.compile(rf"{lead}{re.escape(singular(words))}s?\b", re.IGNORECASE)
    return len(words) > 2 and bool(named.search(normalize_typing(prompt)))


def shortens_unit(typed: str, key: str) -> bool:
    """Say whether an answer is the key's number and then the initials of its words."""
    parts = _NUMBER_AND_WORDS.fullmatch(normalize_typing(key))
    if not parts:
        return False
    initials = "".join(word[0] for word in parts["words"].split())
    return tokens(typed) == tokens(f"{parts['number']} {initials}")
