"""Tells the same word from one that is only close to it.

Without a dictionary, a typo cannot be told from another word: "nephritic" is as close to
"nephrotic" as "nephrotci" is. So being close never makes an answer right.
"""

import re
import unicodedata

from banks.grading.notation import without_accents
from banks.model.spelling import american, plural_stem

# In shorter words, most changes of one letter make another word.
MIN_LETTERS = 4

_ROMAN_OR_DNA = re.compile("[mdclxvi]+|[acgtu]{5,}")


def is_close(typed: str, meant: str) -> bool:
    """Say whether two words differ at most by accents, a plural ending and one typo."""
    from rapidfuzz.distance import OSA

    typed = without_accents(typed)
    meant = without_accents(meant)
    if typed == meant:
        return True
    if not (_is_spelt(typed) and _is_spelt(meant)):
        return False
    if _ROMAN_OR_DNA.fullmatch(typed) and _ROMAN_OR_DNA.fullmatch(meant):
        return False
    if max(len(typed), len(meant)) < MIN_LETTERS:
        is_one_swap = sorted(typed) == sorted(meant) and OSA.distance(typed, meant) == 1
        return len(meant) > 2 and is_one_swap
    return any(
        OSA.distance(form(typed), form(meant), score_cutoff=1) <= 1
        for form in (str, _either_dialect, plural_stem)
    )


def _either_dialect(word: str) -> str:
    return american(word).replace("iz", "is")


def _is_spelt(word: str) -> bool:
    """Say whether a word is all letters. A Chinese character is a word itself, such as "not"."""
    return all(
        unicodedata.category(char)[0] in "LM" and not "\u3400" <= char <= "\u9fff" for char in word
    )
