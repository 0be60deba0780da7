"""Grades a choice typed as letters or as the options' own texts."""

import re

from banks.grading.characters import even
from banks.grading.errors import Unreadable
from banks.grading.tokens import joined, tokens, without_script_marks
from banks.model.alphabets import ALPHABETS, LOOK_ALIKES
from banks.model.question import LETTERS, Kind, Question

_BETWEEN_LETTERS = re.compile(r"\bAND\b|(?<= )(?:И|ТА|ΚΑΙ|و|और)(?= )|[ ,;&+/.()\[\]]")
# Someone who reads "D" may type its sound, though Д is the fifth letter.
_SOUND_ALIKES = {"Д": "D", "Г": "G", "Γ": "G"}


def grade_options(question: Question, typed: str) -> bool:
    letters = LETTERS[: len(question.options)]
    texts = [option.text for option in question.options]
    lettered = by_letter(typed, letters)
    # One letter is a letter even if an option reads "C"; "bad" is a text before it is B, A, D.
    is_letter = len(lettered) == 1 and typed.isascii()
    picked = lettered if is_letter else _by_text(typed, texts) or lettered
    if question.kind is Kind.CHOICE and len(picked) != 1:
        raise Unreadable(f"Type one letter from A to {letters[-1]}.")
    if not picked:
        raise Unreadable(f"Type the letter of each option you choose, from A to {letters[-1]}.")
    right = set(question.right_places)
    return picked <= right if question.kind is Kind.CHOICE else picked == right


def by_letter(typed: str, letters: str) -> set[int]:
    """Read `A, C`, `a and c` or `AC` as places among `letters`; none if it is no such list."""
    found = _BETWEEN_LETTERS.sub("", even(typed).upper())
    picked = {_place_of(letter, letters) for letter in found}
    # A repeated letter is more likely a word, such as "add".
    return set() if -1 in picked or len(picked) < len(found) else picked


def _place_of(letter: str, letters: str) -> int:
    """Return the one place that a letter of any alphabet can mean, or else -1.

    A Cyrillic В looks like B and is third in its alphabet, so it could mean either.
    """
    places = {letters.find(LOOK_ALIKES.get(letter, _SOUND_ALIKES.get(letter, letter)))}
    in_alphabets = {alphabet.find(letter) for alphabet in ALPHABETS}
    if letter in _SOUND_ALIKES and not in_alphabets & set(range(len(letters))):
        return -1
    places = (places | in_alphabets) & set(range(len(letters)))
    return places.pop() if len(places) == 1 else -1


def _by_text(typed: str, texts: list[str]) -> set[int]:
    # The exact text comes first, as options may differ only in case or punctuation.
    exact = _positions([text.strip() for text in texts])
    loose = _positions([_loose(text) for text in texts])
    # An option may hold a comma itself, so the input is split as little as possible.
    for parts in ([typed], re.split("[;\n]", typed), re.split("[;\n,]", typed)):
        picked = {
            exact.get(part, loose.get(_loose(part), -1)) for part in map(str.strip, parts) if part
        }
        if -1 not in picked:
            return picked
    return set()


def _loose(text: str) -> str:
    return joined(without_script_marks(tokens(text)))


def _positions(texts: list[str]) -> dict[str, int]:
    return {text: n for n, text in enumerate(texts) if text and texts.count(text) == 1}
