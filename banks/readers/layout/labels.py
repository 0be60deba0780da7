"""The order of options' labels in any alphabet, and which of them a written key names."""

import re
import unicodedata
from collections.abc import Sequence
from functools import lru_cache
from itertools import pairwise
from string import ascii_lowercase

from banks.model.vocabulary import ALPHABETS, LOOK_ALIKES, ROMAN_NUMERALS, SMALL_LOOK_ALIKES
from banks.readers import vocabulary as words
from banks.readers.layout.lines import LABEL, LETTER

OPTION_WORD = re.compile(words.OPTION)
_LOOK_ALIKES = str.maketrans(LOOK_ALIKES | SMALL_LOOK_ALIKES | {"أ": "ا", "إ": "ا", "ـ": ""})
_KEY_LABEL = re.compile(
    rf"(?:(?i:{words.OPTION})s?\s++)?[(\[（]?\s?(?P<label>{LABEL}(?!{LETTER}|\d)|\d{{1,2}}+(?![.,]?\d))"
    r"\.?(?:\s?[)\]）])?[.。]?"
)
_JOINT = re.compile(rf"[\s,;&+、，،]*+(?:(?:{words.AND})\s++(?=\S))?", re.IGNORECASE)
_GLUED = re.compile(r"[(\[（]?(\w{2,8})[)\]）.。]?")


@lru_cache(maxsize=1024)
def folded(label: str) -> str:
    """Return a label in one case and width, and as the Latin letter that it looks like."""
    if label.isdecimal():
        return str(int(label))
    return unicodedata.normalize("NFKC", label).translate(_LOOK_ALIKES).casefold()


# A capital and a small letter may look like different Latin ones, so each alphabet is here twice.
_LETTERINGS = {
    tuple(folded(case(label)) for label in lettering)
    for lettering in (ascii_lowercase, *ALPHABETS, *map(str.split, words.MORE_LETTERINGS))
    for case in (str.upper, str.lower)
}
_FIRST = {lettering[0] for lettering in _LETTERINGS}
_PAIRS = {pair for lettering in _LETTERINGS for pair in pairwise(lettering)}
_PLACES = {(label, place) for each in _LETTERINGS for place, label in enumerate(each)}


@lru_cache(maxsize=1024)
def is_first(label: str) -> bool:
    return folded(label) in _FIRST


@lru_cache(maxsize=1024)
def follows(before: str, label: str) -> bool:
    """Say whether a letter comes straight after another, in a known alphabet or else in Unicode."""
    if (folded(before), folded(label)) in _PAIRS:
        return True
    return len(before) == len(label) == 1 and ord(label) == ord(before) + 1


@lru_cache(maxsize=1024)
def in_order(labels: tuple[str, ...]) -> bool:
    """Say whether each letter has its place in some alphabet: people mix two in one list."""
    if len({*map(folded, labels)}) < len(labels):
        return False
    is_placed = all((folded(label), place) in _PLACES for place, label in enumerate(labels))
    return is_placed or all(follows(before, label) for before, label in pairwise(labels))


def has_one_slip(labels: tuple[str, ...]) -> bool:
    """Say whether letters are in order but for one, which is not the last."""
    written = [folded(label) for label in labels]
    return any(
        sum(map(str.__ne__, written, lettering)) == 1 and lettering[len(written) - 1] == written[-1]
        for lettering in _LETTERINGS
        if len(lettering) >= len(written)
    )


def rank(label: str) -> int:
    """Return a number or a roman numeral as a number, or else 0."""
    if label.isdecimal():
        return int(label)
    return ROMAN_NUMERALS.index(label.lower()) + 1 if label.lower() in ROMAN_NUMERALS else 0


def leading_labels(key: str) -> tuple[list[str], str]:
    """Split "A, C. Both float" into the labels that it starts with, and the rest."""
    labels = []
    start = end = 0
    while found := _KEY_LABEL.match(key, start):
        labels.append(found["label"])
        end = found.end()
        joint = _JOINT.match(key, end)
        start = joint.end() if joint else end
    return labels, key[end:]


def only_labels(key: str) -> list[str]:
    """Return the labels that a key consists of, as "B", "a and c" and "ABD" do, or else none."""
    labels, rest = leading_labels(key)
    if labels and not rest.strip(" ,;"):
        return labels
    glued = _GLUED.fullmatch(key)
    # Keys are written in order, and words are not.
    if glued and list(glued[1]) == sorted(set(glued[1])) and len({*map(str.isupper, glued[1])}) < 2:
        return list(glued[1])
    return []


def places_of(named: Sequence[str], labels: tuple[str, ...]) -> set[int]:
    """Return the places of the options with some labels, or none if any label is not theirs."""
    places = _places(labels)
    found = [places.get(folded(label), places.get(label.casefold())) for label in named]
    return set() if None in found else {place for place in found if place is not None}


@lru_cache(maxsize=256)
def places_named(key: str, labels: tuple[str, ...]) -> frozenset[int]:
    """Return the places of the options that a key names, if it is nothing but their labels."""
    return frozenset(places_of(only_labels(key), labels))


@lru_cache(maxsize=256)
def _places(labels: tuple[str, ...]) -> dict[str, int]:
    """Return each option's place by the labels that surely mean it."""
    latin = {letter: place for place, letter in enumerate(ascii_lowercase[: len(labels)])}
    if not labels[0]:
        return latin | {str(place + 1): place for place in range(len(labels))}
    own = {form(label): place for place, label in enumerate(labels) for form in (str.lower, folded)}
    if labels[0].isdecimal():
        return latin | own
    if not labels[1].isascii() and folded(labels[1]) != "b":
        # Among А, Б and В, a Latin B could be the second or the third.
        return {label: place for label, place in own.items() if latin.get(label, place) == place}
    return own


def is_key_letter(label: str) -> bool:
    """Say whether a letter is early enough in some alphabet to be an option's."""
    return not label.isdecimal() and any((folded(label), place) in _PLACES for place in range(8))


def is_only_letters(key: str) -> bool:
    """Say whether a key is nothing but the letters of options."""
    named = only_labels(key)
    return bool(named) and all(map(is_key_letter, named))


def starts_with_letter(key: str) -> bool:
    """Say whether a key opens with an option's letter, and not with a word such as "A"."""
    if key[1:3] == ") " and is_key_letter(key[0]):
        return True
    named, rest = leading_labels(key)
    if not named:
        named, rest = only_labels(key) if key.isupper() else [], ""
    is_set_off = not rest.lstrip()[:1].isalnum() or key[len(key) - len(rest) - 1] in ".)"
    is_word = rest[:1] in ("'", "+", "#", "-", "=", "(")
    return bool(named) and all(map(is_key_letter, named)) and is_set_off and not is_word
