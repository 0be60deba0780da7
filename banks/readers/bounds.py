"""Gives a number question its bounds, from the tolerance or range written beside its answer."""

from collections.abc import Sequence
from dataclasses import replace

from banks.calculated.placeholders import PLACEHOLDER
from banks.grading.tolerance import bounds_around, key_in, number_in, unit_of
from banks.model.drafts import ReadError
from banks.model.question import Question


def with_bounds(question: Question, tolerance: str, ends: Sequence[str]) -> Question:
    if ends and (tolerance or question.calculation):
        raise ReadError('"range:" cannot go with "tolerance:" or "variables:". Remove it.')
    if ends:
        low, high = (float(number_in(end, "range")) for end in ends)
        if not low <= _key(question, low) <= high:
            raise ReadError("its range must go from low to high, and hold its answer.")
        answers = question.answers or (f"{ends[0]} to {ends[1]}",)
        return replace(question, answers=answers, bounds=(low, high))
    if len(question.answers) != 1:
        raise ReadError('it needs one number under "answer:".')
    [answer] = question.answers
    if question.calculation:
        return replace(
            question, answers=(answer if PLACEHOLDER.search(answer) else f"<<{answer}>>",)
        )
    return replace(question, bounds=bounds_around(key_in(answer), tolerance, unit_of(answer)))


def _key(question: Question, default: float) -> float:
    """Beside a range, an answer such as "3 to 5" or "9.8 m/s²" need not be a plain number."""
    if not question.answers:
        return default
    try:
        return float(number_in(question.answers[0], "answer"))
    except ReadError:
        if any(map(str.isdigit, question.answers[0])):
            return default
        raise
