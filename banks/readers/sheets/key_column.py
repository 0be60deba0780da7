"""Reads a column of keys. Whether "2" is a position or an option's text is the column's choice."""

import re
from collections import Counter
from collections.abc import Sequence
from datetime import date
from typing import NamedTuple

from banks.messages import _
from banks.model.drafts import ReadError, quoted
from banks.model.question import LETTERS
from banks.model.vocabulary import RUSSIAN, TRUTH_WORDS
from banks.readers.keys import read_keys
from banks.readers.sheets.cells import SEPARATORS, literal_list, split_list
from banks.readers.sheets.header import words_of
from banks.readers.sheets.shown import date_in

_MAX_PLACES_CHARS = 100
# As East Asian keyboards type them. NFKC would also turn "²" into a position.
_FULL_WIDTH = {code + 0xFEE0: code for code in range(ord("!"), ord("~") + 1)}
_JOINT = re.compile(r"\s*(?:[,;|&+\s]|\band\b)[,\s]*")
_NUMBER = re.compile(r"\(?([0-9]{1,2})(?:[.]0|[.)])?")
_NAMED_PLACE = re.compile(r"(?:option|choice|answer|opt|ans)[ _]?([a-j]|[0-9]{1,2})", re.IGNORECASE)


class KeyCell(NamedTuple):
    """A key as written, and its row's options with any empty ones in their places."""

    key: str
    options: Sequence[str]


class _Meanings(NamedTuple):
    by_text: frozenset[int]
    by_place: frozenset[int]
    is_number: bool


class KeyColumn:
    """`titles` are those of the option columns, and `title` is the column's own.

    `by_letter` and `by_number` say that the sheet's template asks for positions in that form.
    """

    def __init__(
        self,
        entries: Sequence[KeyCell],
        titles: Sequence[str] = (),
        title: str = "",
        *,
        by_letter: bool = False,
        by_number: bool = False,
    ) -> None:
        self._entries = entries
        self._titles = {name: place for place, name in enumerate(titles) if not name.isdigit()}
        written = {entry.key.upper() for entry in entries}
        # "В" is the third letter in Russian, but may stand in for the Latin "B".
        is_cyrillic = written & {"Б", "Г"} and not written & {*LETTERS, "С"}
        self._alphabet = RUSSIAN if is_cyrillic else LETTERS
        self._by_letter, self._by_number = by_letter or "letter" in title, by_number
        self._first, self._is_in_doubt = (
            (1, False) if by_number else self._first_number(titles, title)
        )
        self._meanings = [self._read(entry) for entry in entries]
        self._only_text = sum(bool(m.by_text and not m.by_place) for m in self._meanings)
        self._only_place = Counter(
            m.is_number for m in self._meanings if m.by_place and not m.by_text
        )

    @property
    def counts_from_zero(self) -> bool:
        return (
            self._first == 0 and not self._is_in_doubt and self._only_place[True] > self._only_text
        )

    def keys(self, index: int) -> tuple[frozenset[int], str]:
        """Return the places that an entry names, and any remark after its letter."""
        key, options = self._entries[index]
        if not key:
            raise ReadError(_("it has no answer. Fill in the right one."))
        places, remark = self._chosen(key, self._meanings[index]), ""
        if not places:
            if _numbers(key):
                raise ReadError(
                    _("the answer {answer} is not one of the options.", answer=quoted(key))
                )
            found, remark = read_keys(key, options, lettered=True)
            places = frozenset(found)
        if not all(options[place] for place in places):
            raise ReadError(
                _("the answer {answer} names an empty option. Correct it.", answer=quoted(key))
            )
        return places, remark

    def _chosen(self, key: str, meanings: _Meanings) -> frozenset[int]:
        by_text, by_place, is_number = meanings
        if not by_place or by_text == by_place:
            return by_text
        if (self._by_number and not self._only_text) if is_number else self._by_letter:
            return by_place
        places = self._only_place[is_number]
        if by_text and self._only_text and not places:
            return by_text
        if is_number and self._is_in_doubt:
            raise ReadError(
                _(
                    "the answers' numbers could count the options from 0 or from 1. "
                    "Write the answers as letters."
                )
            )
        is_clear = places and not self._only_text
        is_usual = not is_number or len(by_place) > 1 or places > self._only_text
        if is_clear or (is_usual and not by_text):
            return by_place
        raise ReadError(
            _(
                "the answer {answer} could be an option's position or its text. "
                'Write its letter with a bracket, as in "B)".',
                answer=quoted(key),
            )
        )

    def _first_number(self, titles: Sequence[str], title: str) -> tuple[int, bool]:
        """Return the number of the first option, and whether that is in doubt."""
        zeros = lasts = numbered = 0
        for key, options in self._entries:
            if (numbers := _numbers(key)) and key not in options:
                numbered += 1
                zeros += 0 in numbers
                lasts += sum(map(bool, options)) in numbers
        if (titles and titles[0].endswith("0")) or (zeros and not lasts and zeros * 20 >= numbered):
            # A column of nothing but zeros may be one that was never filled in.
            return 0, zeros == numbered > 3
        is_index = re.search("index|idx", title) and not lasts
        return 1, bool(is_index or (zeros and (zeros >= lasts or zeros * 20 > numbered)))

    def _read(self, entry: KeyCell) -> _Meanings:
        key, options = entry
        numbers = _numbers(key)
        places = [number - self._first for number in numbers] or self._lettered(key)
        is_inside = all(0 <= place < len(options) for place in places)
        by_place = frozenset(places if is_inside else ())
        is_marked = by_place and not numbers and key.endswith(")")
        return _Meanings(frozenset(() if is_marked else named(entry)), by_place, bool(numbers))

    def _lettered(self, key: str) -> list[int]:
        if len(key) == 1 and key.upper() in self._alphabet:
            return [self._alphabet.index(key.upper())]
        if len(key) > _MAX_PLACES_CHARS:
            return []
        if (place := self._titles.get(words_of(key))) is not None:
            return [place]
        if match := _NAMED_PLACE.fullmatch(key):
            label = match[1].upper()
            return [int(label) - 1 if label.isdigit() else LETTERS.index(label)]
        letters = [part.strip("().").upper() for part in _parts(key)]
        are_letters = all(len(letter) == 1 and letter in self._alphabet for letter in letters)
        return [self._alphabet.index(letter) for letter in letters] if are_letters else []


def named(entry: KeyCell) -> list[int]:
    """Return the options whose text a key gives: one, or a list of them."""
    if found := _same(entry.key, entry.options):
        return found
    for separator in SEPARATORS:
        if separator in entry.key or entry.key.startswith("["):
            parts = split_list(entry.key, separator)[: len(LETTERS) + 1]
            each = [_same(part, entry.options) for part in parts]
            if all(each):
                return [place for places in each for place in places]
    return []


def is_place(key: str) -> bool:
    """Could this be a letter or a small number, or a list of them?"""
    parts = _parts(key)
    is_lettered = all(re.fullmatch(r"\(?[a-jа-е][.)]?", part.lower()) for part in parts)
    numbers = _numbers(key)
    return bool(parts) and (is_lettered or (bool(numbers) and max(numbers) <= len(LETTERS)))


def _same(text: str, options: Sequence[str]) -> list[int]:
    """Of equal options the first is named, and the bank's own checks refuse the repeat."""
    if text in options:
        return [options.index(text)] if text else []
    loose = _loose(text)
    found = [place for place, option in enumerate(options) if option and _loose(option) == loose]
    return found if len(found) == 1 else []


def _loose(text: str) -> str | bool | date:
    plain = " ".join(text.translate(_FULL_WIDTH).casefold().split())
    return date_in(plain) or TRUTH_WORDS.get(plain, plain)


def _parts(key: str) -> list[str]:
    if len(key) > _MAX_PLACES_CHARS:
        return []
    key = key.translate(_FULL_WIDTH)
    return literal_list(key) or [part for part in _JOINT.split(key.strip("[]")) if part]


def _numbers(key: str) -> list[int]:
    matches = [_NUMBER.fullmatch(part) for part in _parts(key)]
    return [int(match[1]) for match in matches if match] if all(matches) else []
