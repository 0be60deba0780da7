"""The alphabets in which options are labelled."""

import re
import unicodedata
from collections.abc import Sequence
from string import ascii_uppercase

from banks.messages import _
from banks.model.drafts import ReadError, quoted
from banks.model.vocabulary import (
    ALPHABETS,
    LOOK_ALIKES,
    OPTION_DIGITS,
    ROMAN_NUMERALS,
    SMALL_LOOK_ALIKES,
)

_SEQUENCES = (ascii_uppercase, OPTION_DIGITS, *ALPHABETS)
_OTHERS = "".join(ALPHABETS)
_LOOK_ALIKES = str.maketrans(LOOK_ALIKES | SMALL_LOOK_ALIKES)

FIRST_LETTERS = frozenset(x for each in _SEQUENCES for x in (each[0], each[0].lower()))
# For patterns that ignore case: any label, and a letter that a key could be.
LABEL = f"[a-zａ-ｊС{_OTHERS}]"
KEY = f"[a-jａ-ｊС{_OTHERS}]"
_JOINT = r"(?:[\s,;&+、，()]|\b(?:and|und|et|y|dan|và|и)\b)"
KEYS = rf"[(\[]?(?:(?-i:[A-J]{{2,6}})|{KEY}(?:{_JOINT}++{KEY}(?!\w)){{0,9}})(?!\w)[.)\]。]*+"
_LEADING_KEYS = re.compile(rf"{KEYS}|\(?\d(?:{_JOINT}++\d)*+(?!\w|[.,]\d)", re.IGNORECASE)
_NUMERAL = re.compile(r"\b(?a:i{1,3}|i[vx]|vi{0,3}|x)\b", re.IGNORECASE)
_LEADING_NUMERALS = re.compile(
    rf"\(?{_NUMERAL.pattern}(?:{_JOINT}++{_NUMERAL.pattern})*+(?=[.):]| [-–—]|$)", re.IGNORECASE
)
_LONE = re.compile(r"(?<!\w)\w(?!\w)")


def plain(label: str) -> str:
    """Return the Latin capital that a label looks like, if any."""
    return unicodedata.normalize("NFKC", label).translate(_LOOK_ALIKES).upper()


def in_order(labels: Sequence[str]) -> bool:
    written = "".join(labels).upper()
    return any(each.startswith(written) for each in _SEQUENCES) or _is_latin(labels)


def in_latin(answer: str, labels: Sequence[str]) -> str:
    """Rewrite the labels that an answer starts with as A, B, C…"""
    is_latin = _is_latin(labels)
    if (is_latin and answer.isascii()) or not (keys := _LEADING_KEYS.match(answer)):
        return answer
    places = dict(zip((label.upper() for label in labels), ascii_uppercase, strict=False))

    def latin(found: re.Match[str]) -> str:
        letter = found[0].upper()
        if is_latin:
            return plain(letter)
        if (
            letter not in places
            and not labels[0].isdigit()
            and letter in ascii_uppercase[1 : len(labels)]
        ):
            # Among А, Б and В, a Latin B could be the second or the third.
            raise ReadError(
                _("the answer {answer} is not lettered as the options are.", answer=quoted(answer))
            )
        return places.get(letter, found[0])

    written = keys[0].replace("、", ",").replace("，", ",").rstrip("。")
    return _LONE.sub(latin, written) + answer[keys.end() :]


def from_roman(answer: str) -> str | None:
    """Rewrite the numerals that an answer starts with as A, B, C…, if it has any."""
    if not (keys := _LEADING_NUMERALS.match(answer)):
        return None
    letters = _NUMERAL.sub(
        lambda found: ascii_uppercase[ROMAN_NUMERALS.index(found[0].casefold())], keys[0]
    )
    return letters + answer[keys.end() :]


def _is_latin(labels: Sequence[str]) -> bool:
    written = "".join(labels)
    return ascii_uppercase.startswith(written.upper() if written.isascii() else plain(written))
