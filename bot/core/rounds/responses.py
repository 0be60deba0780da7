"""What someone's response to a question is, and whether it is right."""

from collections.abc import Sequence
from dataclasses import replace

from banks.grading import NearMiss, Unreadable, grade
from banks.grading.numbers import read_figure
from banks.grading.options import by_letter
from banks.grading.quantities import without_unit
from banks.grading.units import split_unit
from banks.model.question import LETTERS, Kind, Question

RATINGS = ("Again", "Hard", "Good", "Easy")

# Typed text, or else places in the question's own options, or in RATINGS. An exam's question
# that was left blank has no places.
Response = str | list[int]


def is_right(question: Question, response: Response) -> bool:
    """Mark a response. A near miss is wrong, and other unreadable text raises `Unreadable`."""
    if isinstance(response, str):
        try:
            return grade(question, response) or _is_another_figure(question, response)
        except NearMiss:
            return False
    if not response:
        return False
    if question.kind is Kind.CARD:
        return response != [0]
    return response == question.right_places


def is_near_miss(question: Question, response: Response) -> bool:
    """Say whether a response is typed text that is a slip or an accent away from the key."""
    if not isinstance(response, str):
        return False
    try:
        grade(question, response)
    except Unreadable as cause:
        return isinstance(cause, NearMiss)
    return False


def is_readable(question: Question, response: Response) -> bool:
    try:
        is_right(question, response)
    except Unreadable:
        return False
    return True


def passes(question: Question, response: Response) -> bool:
    """Grade again what was readable when it was given, though it may not be under a new key."""
    return is_readable(question, response) and is_right(question, response)


def regraded(
    corrected: Question, original: Question, response: Response, *, was_right: bool, is_void: bool
) -> bool:
    """Mark a stored answer under a corrected key.

    A stored answer may be a slip that was marked right. It keeps that mark while it is a slip of
    the key, unless it is the very answer that the correction, or its undoing, takes away.
    """
    if not (was_right and is_near_miss(corrected, response)):
        return passes(corrected, response)
    is_undone = corrected.answers == original.answers and not is_void
    return not is_undone and not passes(original, response)


def _is_another_figure(question: Question, typed: str) -> bool:
    """A number question's answers after the first are those that a correction has accepted."""
    others = question.answers[1:] if question.kind is Kind.NUMBER else ()
    return any(_is_same_figure(question, typed, other) for other in others)


def _is_same_figure(question: Question, typed: str, accepted: str) -> bool:
    figure, unit = split_unit(accepted)
    number, has_right_unit = without_unit(
        replace(question, answers=(accepted,)) if unit else question, typed
    )
    # The bare number is in the key's unit, which an accepted answer may not share.
    if unit and not split_unit(typed)[1] and not without_unit(question, accepted)[1]:
        return False
    return has_right_unit and read_figure(number) == read_figure(figure)


def read_letters(typed: str, option_order: Sequence[int], *, several: bool) -> list[int]:
    """Return the places in the question of the options that these letters showed."""
    letters = LETTERS[: len(option_order)]
    shown = by_letter(typed, letters)
    if not shown or (len(shown) > 1 and not several):
        if any(char.isalpha() and not char.isascii() for char in typed) and len(typed) <= len(
            LETTERS
        ):
            raise Unreadable(f"Use the Latin letters beside the options, from A to {letters[-1]}.")
        if several:
            raise Unreadable(f"Give the letters of all the right options, from A to {letters[-1]}.")
        raise Unreadable(f"Give one letter, from A to {letters[-1]}.")
    return sorted(option_order[each] for each in shown)
