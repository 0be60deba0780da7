"""Grades a choice typed as letters or as the options' own texts."""

import re

from banks.grading.characters import normalize_typing
from banks.grading.errors import Unreadable
from banks.grading.tokens import joined, tokens, without_script_marks
from banks.messages import _
from banks.model.question import LETTERS, Kind, Question
from banks.model.vocabulary import ALPHABETS, LOOK_ALIKES

_BETWEEN_LETTERS = re.compile(r"\bAND\b|(?<= )(?:И|ТА|ΚΑΙ|و|और)(?= )|[ ,;&+/.()\[\]]")
# Someone who reads "D" may type its sound, though Д is the fifth letter.
_SOUND_ALIKES = {"Д": "D", "Г": "G", "Γ": "G"}
# The place of a letter or a text that names no one option.
_NOWHERE = -1


def grade_options(question: Question, typed: str) -> bool:
    """Return whether the typed letters or texts pick the right options."""
    letters = LETTERS[: len(question.options)]
    picked = by_letter(typed, letters)
    # One letter is a letter even if an option reads "C"; "bad" is a text before it is B, A, D.
    is_one_letter = len(picked) == 1 and typed.isascii()
    if not is_one_letter:
        picked = _by_text(typed, [option.text for option in question.options]) or picked
    right = set(question.right_places)
    if question.kind is Kind.CHOICE:
        if len(picked) != 1:
            raise Unreadable(_("Type one letter from A to {last}.", last=letters[-1]))
        return picked <= right
    if not picked:
        raise Unreadable(
            _("Type the letter of each option you choose, from A to {last}.", last=letters[-1])
        )
    return picked == right


def by_letter(typed: str, letters: str) -> set[int]:
    """Read `A, C`, `a and c` or `AC` as places among `letters`; none if it is no such list."""
    found = _BETWEEN_LETTERS.sub("", normalize_typing(typed).upper())
    picked = {_place_of(letter, letters) for letter in found}
    # A repeated letter is more likely a word, such as "add".
    has_repeats = len(picked) < len(found)
    return set() if _NOWHERE in picked or has_repeats else picked


def _place_of(letter: str, letters: str) -> int:
    """Return the one place that a letter of any alphabet can mean, or else `_NOWHERE`.

    A Cyrillic В looks like B and is third in its alphabet, so it could mean either.
    """
    offered = set(range(len(letters)))
    places = {alphabet.find(letter) for alphabet in ALPHABETS} & offered
    if letter in _SOUND_ALIKES and not places:
        return _NOWHERE
    latin = LOOK_ALIKES.get(letter) or _SOUND_ALIKES.get(letter) or letter
    places |= {letters.find(latin)} & offered
    return places.pop() if len(places) == 1 else _NOWHERE


def _by_text(typed: str, texts: list[str]) -> set[int]:
    """Return the places of the options whose texts were typed; none if any part is unknown."""
    # The exact text comes first, as options may differ only in case or punctuation.
    exact = _unique_places([text.strip() for text in texts])
    loose = _unique_places([_loose(text) for text in texts])
    # An option may hold a comma itself, so the input is split as little as possible.
    for parts in ([typed], re.split("[;\n]", typed), re.split("[;\n,]", typed)):
        picked = {
            exact.get(part, loose.get(_loose(part), _NOWHERE))
            for part in map(str.strip, parts)
            if part
        }
        if _NOWHERE not in picked:
            return picked
    return set()


def _loose(text: str) -> str:
    """Return a text without what does not change its meaning, such as case and punctuation."""
    return joined(without_script_marks(tokens(text)))


def _unique_places(texts: list[str]) -> dict[str, int]:
    return {text: place for place, text in enumerate(texts) if text and texts.count(text) == 1}
