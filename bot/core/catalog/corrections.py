"""A question with a new key. Each function raises `Unreadable` for a key that cannot be one."""

from dataclasses import replace

from banks.grading import Unreadable
from banks.grading.numbers import read_figure
from banks.grading.quantities import quantity_in
from banks.grading.units import split_unit
from banks.model.question import LETTERS, Kind, Option, Question
from bot.core.catalog.rewording import new_places, rewording_likeness
from bot.core.rounds.responses import read_letters

CORRECTED = "An admin has corrected this question's key."
MAX_KEY_CHARS = 200


def can_be_rekeyed(question: Question) -> bool:
    """A card is graded by its learner, and a calculated number has a different key each time."""
    return question.kind is not Kind.CARD and not (
        question.kind is Kind.NUMBER and question.calculation
    )


def rekeyed(question: Question, typed: str) -> Question:
    """The explanation and notes argued for the old key, so they go."""
    if question.kind.is_typed:
        bounds = _bounds_around(question, _checked(question, typed)) if question.bounds else None
        key = _with_unit_kept(question, _checked(question, typed))
        return replace(question, answers=(key,), bounds=bounds, explanation=CORRECTED)
    right = read_letters(typed, range(len(question.options)), several=question.kind is Kind.MULTI)
    options = tuple(
        option if option.right == (n in right) else Option(option.text, n in right)
        for n, option in enumerate(question.options)
    )
    return (
        question
        if options == question.options
        else replace(question, options=options, explanation=CORRECTED)
    )


def also_accepting(question: Question, typed: str) -> Question:
    return replace(
        question, answers=tuple(dict.fromkeys([*question.answers, _checked(question, typed)]))
    )


def _checked(question: Question, typed: str) -> str:
    if not 0 < len(typed) <= MAX_KEY_CHARS:
        raise Unreadable(f"An answer has from 1 to {MAX_KEY_CHARS} characters.")
    if question.kind is Kind.NUMBER:
        read_figure(split_unit(typed)[0])
    return typed


def _with_unit_kept(question: Question, key: str) -> str:
    """A bare number in place of "40 mmHg" is in mmHg too."""
    old = question.answers[0]
    has_unit = question.kind is Kind.NUMBER or quantity_in(old)
    with_unit = f"{key} {split_unit(old)[1]}"
    return with_unit if has_unit and not split_unit(key)[1] and quantity_in(with_unit) else key


def _bounds_around(question: Question, typed: str) -> tuple[float, float]:
    """Keep the tolerance that the old key had."""
    assert question.bounds
    figure, is_percent = read_figure(split_unit(typed)[0])
    value, leeway = (
        float(figure / 100 if is_percent else figure),
        (question.bounds[1] - question.bounds[0]) / 2,
    )
    return value - leeway, value + leeway


def has_same_key(old: Question, new: Question) -> bool:
    """Say whether the same thing is right in both, however it is worded and wherever it stands."""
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
        return (_with_options if old.options else _with_answers)(old, corrected, new)
    except Unreadable:
        return None


def _with_options(old: Question, corrected: Question, new: Question) -> Question | None:
    places = new_places(old, new)
    if not places.keys() >= set(corrected.right_places):
        return None
    return rekeyed(new, " ".join(LETTERS[places[place]] for place in corrected.right_places))


def _with_answers(old: Question, corrected: Question, new: Question) -> Question:
    if not set(old.answers) <= set(corrected.answers):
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
        restored = _with_options(corrected, original, edited)
    else:
        restored = replace(edited, answers=original.answers, bounds=original.bounds)
    return replace(restored, explanation=original.explanation) if restored else edited
