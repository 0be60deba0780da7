"""The rules for giving a question a new key, and for carrying that over to its other revisions.

A function that takes a typed key raises `Unreadable` if the question cannot have that key.
"""

from dataclasses import replace
from typing import assert_never

from banks.grading import Unreadable
from banks.grading.numbers import read_figure
from banks.grading.quantities import quantity_in
from banks.grading.units import split_unit
from banks.messages import _
from banks.model.question import LETTERS, Kind, Option, Question
from bot.core.catalog.rewording import new_places, rewording_likeness
from bot.core.rounds.responses import read_letters

MAX_KEY_CHARS = 200

# The code that is stored as a rekeyed question's explanation, and the note that is shown for it.
REKEYED_CODE = "drillbot:rekeyed"
REKEYED_NOTE = _("An admin has corrected this question's key.")


def with_note_worded(question: Question, note: str) -> Question:
    """Return a question for a file or a form, with `note` in place of `REKEYED_CODE`."""
    if question.explanation == REKEYED_CODE:
        return replace(question, explanation=note)
    return question


def can_be_rekeyed(question: Question) -> bool:
    """Return whether a question has one fixed key that an admin could change."""
    match question.kind:
        case Kind.CHOICE | Kind.MULTI | Kind.TEXT:
            return True
        case Kind.NUMBER:
            # A calculated number has a different key each time.
            return not question.calculation
        case Kind.CARD:
            # A card is graded by its learner.
            return False
        case _:
            assert_never(question.kind)


def rekeyed(question: Question, typed: str) -> Question:
    """Return a question with a new key, and without the explanation that argued for the old."""
    match question.kind:
        case Kind.CHOICE:
            return _with_right_letters(question, typed, several=False)
        case Kind.MULTI:
            return _with_right_letters(question, typed, several=True)
        case Kind.NUMBER | Kind.TEXT:
            return _with_typed_key(question, typed)
        case Kind.CARD:
            raise ValueError("a card has no key to change")
        case _:
            assert_never(question.kind)


def also_accepting(question: Question, typed: str) -> Question:
    """Return a typed question that takes one more answer as right."""
    _check_typed_key(question, typed)
    return replace(question, answers=tuple(dict.fromkeys([*question.answers, typed])))


def _with_right_letters(question: Question, typed: str, *, several: bool) -> Question:
    right_places = read_letters(typed, range(len(question.options)), several=several)
    options = []
    for place, option in enumerate(question.options):
        is_right = place in right_places
        # The note of an option that changes sides argued for the old key too.
        options.append(option if option.right == is_right else Option(option.text, is_right))
    if tuple(options) == question.options:
        return question
    return replace(question, options=tuple(options), explanation=REKEYED_CODE)


def _with_typed_key(question: Question, typed: str) -> Question:
    _check_typed_key(question, typed)
    bounds = _moved_bounds(question.bounds, typed) if question.bounds else None
    key = _with_unit_kept(question, typed)
    return replace(question, answers=(key,), bounds=bounds, explanation=REKEYED_CODE)


def _check_typed_key(question: Question, typed: str) -> None:
    if not 0 < len(typed) <= MAX_KEY_CHARS:
        raise Unreadable(_("An answer has from 1 to {most} characters.", most=MAX_KEY_CHARS))
    if question.kind is Kind.NUMBER:
        read_figure(split_unit(typed)[0])


def _with_unit_kept(question: Question, key: str) -> str:
    """Give a bare number the old key's unit: "45" in place of "40 mmHg" is in mmHg too."""
    old_key = question.answers[0]
    was_quantity = question.kind is Kind.NUMBER or quantity_in(old_key)
    has_own_unit = bool(split_unit(key)[1])
    if has_own_unit or not was_quantity:
        return key
    with_unit = f"{key} {split_unit(old_key)[1]}"
    return with_unit if quantity_in(with_unit) else key


def _moved_bounds(bounds: tuple[float, float], typed: str) -> tuple[float, float]:
    """Return bounds around a new key, with the tolerance that the old key had."""
    figure, is_percent = read_figure(split_unit(typed)[0])
    value = float(figure / 100 if is_percent else figure)
    lowest, highest = bounds
    tolerance = (highest - lowest) / 2
    return value - tolerance, value + tolerance


def has_same_key(old: Question, new: Question) -> bool:
    """Return whether the same thing is right in both, however it is worded and placed."""
    if old.options or new.options:
        places = new_places(old, new)
        return {places.get(place) for place in old.right_places} == set(new.right_places)
    if old.kind is new.kind is Kind.CARD:
        return bool(rewording_likeness(old.answers[0], new.answers[0]))
    return set(old.answers) == set(new.answers)


def corrected_alike(old: Question, corrected: Question, new: Question) -> Question | None:
    """Return `new` with the correction that turned `old` into `corrected`.

    Return None if `new` has a key of its own, or no longer has an option that the group chose.
    """
    if not has_same_key(old, new):
        return None
    if corrected.keys == old.keys:
        return new
    if not can_be_rekeyed(new):
        return None
    try:
        if old.options:
            return _with_options_alike(old, corrected, new)
        return _with_answers_alike(old, corrected, new)
    except Unreadable:
        return None


def _with_options_alike(old: Question, corrected: Question, new: Question) -> Question | None:
    places = new_places(old, new)
    if any(place not in places for place in corrected.right_places):
        return None
    return rekeyed(new, " ".join(LETTERS[places[place]] for place in corrected.right_places))


def _with_answers_alike(old: Question, corrected: Question, new: Question) -> Question:
    was_key_replaced = not set(old.answers) <= set(corrected.answers)
    if was_key_replaced:
        new = rekeyed(new, corrected.answers[0])
    for answer in corrected.answers:
        if answer not in new.answers:
            new = also_accepting(new, answer)
    return new


def uncorrected(original: Question, corrected: Question, edited: Question) -> Question:
    """Return an edit of the corrected question with the bank's own key, if it left the key alone.

    The bank then still agrees with its file, so that importing that again keeps the correction.
    """
    if corrected.keys == original.keys or not has_same_key(corrected, edited):
        return edited
    if edited.options:
        restored = _with_options_alike(corrected, original, edited)
    else:
        restored = replace(edited, answers=original.answers, bounds=original.bounds)
    return replace(restored, explanation=original.explanation) if restored else edited
