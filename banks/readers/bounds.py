"""Gives a number question its bounds, from the tolerance or range written beside its answer."""

from collections.abc import Sequence
from dataclasses import replace

from banks.calculated.placeholders import PLACEHOLDER
from banks.grading.tolerance import bounds_around, key_in, number_in, scale_of
from banks.messages import _
from banks.model.drafts import ReadError
from banks.model.question import Question


def with_bounds(question: Question, tolerance: str, range_ends: Sequence[str]) -> Question:
    """Return a number question with the bounds of its right answers, or raise `ReadError`.

    A calculated question gets its bounds only once its variables have values.
    """
    if range_ends:
        if tolerance or question.calculation:
            raise ReadError(_('"range:" cannot go with "tolerance:" or "variables:". Remove it.'))
        return _with_range(question, range_ends)
    if len(question.answers) != 1:
        raise ReadError(_('it needs one number under "answer:".'))
    [answer] = question.answers
    if question.calculation:
        formula = answer if PLACEHOLDER.search(answer) else f"<<{answer}>>"
        return replace(question, answers=(formula,))
    return replace(question, bounds=bounds_around(key_in(answer), tolerance, scale_of(answer)))


def _with_range(question: Question, ends: Sequence[str]) -> Question:
    low, high = (float(number_in(end, "range")) for end in ends)
    answer = _plain_answer(question)
    holds_answer = answer is None or low <= answer <= high
    if low > high or not holds_answer:
        raise ReadError(_("its range must go from low to high, and hold its answer."))
    answers = question.answers or (f"{ends[0]} to {ends[1]}",)
    return replace(question, answers=answers, bounds=(low, high))


def _plain_answer(question: Question) -> float | None:
    """Return the answer as a number, or None if there is none or it is like "3 to 5" or "9 m"."""
    if not question.answers:
        return None
    try:
        return float(number_in(question.answers[0], "answer"))
    except ReadError:
        if any(map(str.isdigit, question.answers[0])):
            return None
        raise
