"""Tells spacing that means nothing from spacing that makes other words: "now here", "nowhere"."""

import re
import unicodedata
from itertools import pairwise

from banks.grading.notation import GREEK, plain
from banks.grading.tokens import Tokens, joined, tokens

_SYMBOL_NAMES = frozenset([*GREEK.values(), "log", "ln", "sqrt"])
_FORMULA = re.compile(r"[+*/^=<>]|\w\(")
# A dot inside a name, as in Ph.D., or a hyphen after a symbol, as in k-means.
_TIED = re.compile(rf"\b(\w+(?=\.)|[a-z]|{'|'.join(GREEK.values())})[.-](?=(\w+))")
_ONE_WORD_WITH_APOSTROPHE = re.compile(r"\w+'\w+\W*")
# As Unicode's names of characters begin.
_UNSPACED_SCRIPTS = ("CJK", "HIRAGANA", "KATAKANA", "THAI", "LAO", "KHMER", "MYANMAR", "TIBETAN")


def word_breaks(found: Tokens, text: str) -> dict[int, bool]:
    """Return each place in the joined tokens where one ends, and whether two words meet there."""
    text = plain(text)
    tied = set(_TIED.findall(text))
    is_formula = bool(_FORMULA.search(text))
    breaks = {}
    place = 0
    for before, after in pairwise(found):
        place += len(joined((before,)))
        symbols = [_is_symbol(before), _is_symbol(after)]
        is_notation = all(symbols) or (is_formula and any(symbols)) or (before, after) in tied
        breaks[place] = _is_spaced(before) and _is_spaced(after) and not is_notation
    return breaks


def are_breaks_alike(one: dict[int, bool], other: dict[int, bool]) -> bool:
    """Say whether each of two texts has a break wherever the other parts two words."""
    return not any((one | other)[place] for place in one.keys() ^ other.keys())


def differs_by_apostrophe(one: str, other: str) -> bool:
    """Say whether two texts are one word with and without an apostrophe: "we'll" and "well"."""
    without, having = sorted((plain(one), plain(other)), key=lambda text: "'" in text)
    if not _ONE_WORD_WITH_APOSTROPHE.fullmatch(having) or not without.rstrip(".!").isalpha():
        return False
    return tokens(one) == tokens(other)


def _is_symbol(token: str) -> bool:
    return token in _SYMBOL_NAMES or (len(token) == 1 and token.isascii())


def _is_spaced(token: str) -> bool:
    """Say whether a token is a word in a script that puts spaces between words."""
    return token[0].isalpha() and not unicodedata.name(token[0], "").startswith(_UNSPACED_SCRIPTS)
