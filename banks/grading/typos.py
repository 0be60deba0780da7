"""Tells the same word from one that is only close to it.

Without a dictionary, a slip cannot be told from another word: "nephritic" is as close to
"nephrotic" as "nephrotci" is. So being close never makes an answer right.
"""

import re
import unicodedata

from banks.grading.notation import without_accents

# In shorter words, most changes of one letter make another word.
MIN_LETTERS = 4

_ROMAN_OR_DNA = re.compile("[mdclxvi]+|[acgtu]{5,}")
# Only spellings that are the same word wherever they occur, so not metre and meter.
_ISE = re.compile(r"(?<=[a-z]{3}[b-df-hj-np-tv-z]i)s(?=(?:e[ds]?|ers?|ing|ations?)$)")
_OUR = re.compile(r"(col|behavi|neighb|flav|fav|hon|harb|lab|tum|hum|rum|vap|arm|\bod)our")
_RE = re.compile(r"(\bcent|\bfib|lit|theat|calib|(?:kilo|centi|milli|nano)met)re(?=s?$)")


def american(word: str) -> str:
    return _RE.sub(r"\1er", _OUR.sub(r"\1or", _ISE.sub("z", word)))


def is_close(typed: str, meant: str) -> bool:
    """Say whether two words differ at most by accents, a plural ending and one slip."""
    from rapidfuzz.distance import OSA

    typed, meant = without_accents(typed), without_accents(meant)
    if typed == meant:
        return True
    if not (_is_spelt(typed) and _is_spelt(meant)):
        return False
    if _ROMAN_OR_DNA.fullmatch(typed) and _ROMAN_OR_DNA.fullmatch(meant):
        return False
    if max(len(typed), len(meant)) < MIN_LETTERS:
        return len(meant) > 2 and sorted(typed) == sorted(meant) and OSA.distance(typed, meant) == 1
    return any(
        OSA.distance(form(typed), form(meant), score_cutoff=1) <= 1
        for form in (str, _either_dialect, singular)
    )


def _either_dialect(word: str) -> str:
    return american(word).replace("iz", "is")


def singular(word: str) -> str:
    if word.endswith("ies"):
        return word[:-3] + "y"
    return re.sub(r"(?:(?<=[sxz])e|(?<=[cs]h)e)?s$", "", word)


def _is_spelt(word: str) -> bool:
    """Say whether a word is all letters. A Chinese character is a word itself, such as "not"."""
    return all(
        unicodedata.category(char)[0] in "LM" and not "\u3400" <= char <= "\u9fff" for char in word
    )
