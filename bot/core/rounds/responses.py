"""What someone's response to a question is, and whether it is right."""

from collections.abc import Sequence
from dataclasses import replace
from typing import assert_never

from banks.grading import NearMiss, Unreadable, grade
from banks.grading.numbers import read_figure
from banks.grading.options import by_letter
from banks.grading.quantities import without_unit
from banks.grading.units import split_unit
from banks.messages import _, pgettext
from banks.model.question import LETTERS, Kind, Question

# How well a flashcard was recalled. All but the first count as right.
RATINGS = (
    pgettext("flashcard rating", "Again"),
    pgettext("flashcard rating", "Hard"),
    pgettext("flashcard rating", "Good"),
    pgettext("flashcard rating", "Easy"),
)
_RATED_AGAIN = [0]

# Typed text, or else places in the question's own options, or in RATINGS. An exam's question
# that was left blank has no places.
Response = str | list[int]


def is_right(question: Question, response: Response) -> bool:
    """Return whether a response is right. A near miss is wrong.

    Raises `Unreadable` for other text that cannot be read as an answer.
    """
    if isinstance(response, str):
        try:
            return grade(question, response) or _is_other_accepted_number(question, response)
        except NearMiss:
            return False
    if not response:
        return False
    match question.kind:
        case Kind.CHOICE | Kind.MULTI:
            return response == question.right_places
        case Kind.CARD:
            return response != _RATED_AGAIN
        case Kind.NUMBER | Kind.TEXT:
            # These have no options to choose.
            return False
        case _:
            assert_never(question.kind)


def is_near_miss(question: Question, response: Response) -> bool:
    """Return whether a response is typed text that is a slip or an accent away from the key."""
    if question.kind is not Kind.TEXT or not isinstance(response, str):
        return False
    try:
        grade(question, response)
    except Unreadable as cause:
        return isinstance(cause, NearMiss)
    return False


def is_readable(question: Question, response: Response) -> bool:
    """Return whether a response can be marked at all."""
    try:
        is_right(question, response)
    except Unreadable:
        return False
    return True


def is_right_if_readable(question: Question, response: Response) -> bool:
    """Return whether a stored response is right, taking one that is no longer readable as wrong."""
    try:
        return is_right(question, response)
    except Unreadable:
        return False


def is_right_after_correction(
    corrected: Question, original: Question, response: Response, *, was_right: bool, is_void: bool
) -> bool:
    """Mark a stored answer under a corrected key.

    A stored answer may be a slip that was marked right. It keeps that mark while it is a slip of
    the key, unless it is the very answer that the correction, or its undoing, takes away.
    """
    if not (was_right and is_near_miss(corrected, response)):
        return is_right_if_readable(corrected, response)
    is_undone = corrected.answers == original.answers and not is_void
    return not is_undone and not is_right_if_readable(original, response)


def _is_other_accepted_number(question: Question, typed: str) -> bool:
    """Return whether a number is one that a correction has accepted besides the key."""
    others = question.answers[1:] if question.kind is Kind.NUMBER else ()
    return any(_is_same_number(question, typed, other) for other in others)


def _is_same_number(question: Question, typed: str, accepted: str) -> bool:
    accepted_number, accepted_unit = split_unit(accepted)
    if accepted_unit:
        # A bare number is taken to be in the key's unit, which an accepted answer may not share.
        _typed_number, typed_unit = split_unit(typed)
        if not typed_unit:
            _number, shares_keys_unit = without_unit(question, accepted)
            if not shares_keys_unit:
                return False
        question = replace(question, answers=(accepted,))
    number, has_right_unit = without_unit(question, typed)
    return has_right_unit and read_figure(number) == read_figure(accepted_number)


def read_letters(typed: str, option_order: Sequence[int], *, several: bool) -> list[int]:
    """Return the places in the question of the options whose letters were typed."""
    letters = LETTERS[: len(option_order)]
    chosen = by_letter(typed, letters)
    if chosen and (several or len(chosen) == 1):
        return sorted(option_order[number] for number in chosen)
    last = letters[-1]
    has_other_alphabet = any(char.isalpha() and not char.isascii() for char in typed)
    if has_other_alphabet and len(typed) <= len(LETTERS):
        advice = _("Use the Latin letters beside the options, from A to {last}.", last=last)
    elif several:
        advice = _("Give the letters of all the right options, from A to {last}.", last=last)
    else:
        advice = _("Give one letter, from A to {last}.", last=last)
    raise Unreadable(advice)
