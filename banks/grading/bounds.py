"""Grades a number against a question's bounds."""

import math
import re
from fractions import Fraction

from banks.grading.errors import Unreadable
from banks.grading.numbers import read_figure
from banks.grading.quantities import without_unit
from banks.messages import _
from banks.model.question import Question

_ENDS_IN_PERCENT = re.compile(r"%(?:\$|\\\))?\s*$")
_MENTIONS_PERCENT = re.compile(r"%|\bper ?cent", re.IGNORECASE)
_ASKS_FOR_PERCENT = re.compile(r"\b(?:in|as a|what|many) (?:%|per ?cent)|\(%\)", re.IGNORECASE)


def grade_number(question: Question, typed: str) -> bool:
    """Return whether a typed number is within the bounds, and in the right unit if it has one."""
    assert question.bounds, "a number question that is no template has bounds"
    low, high = question.bounds
    scale = max(abs(low), abs(high))
    number, has_right_unit = without_unit(question, typed)
    figure, is_percent = read_figure(number)
    readings = _readings(question, figure, is_percent, key_size=abs(low + high) / 2)
    lowest = low - _rounding(low, scale)
    highest = high + _rounding(high, scale)
    return has_right_unit and any(lowest <= float(value) <= highest for value in readings)


def _readings(
    question: Question, figure: Fraction, is_percent: bool, *, key_size: float
) -> tuple[Fraction, ...]:
    """Return what the learner may have meant, given how the question treats percentages."""
    either = (figure, figure / 100)
    if question.answers and _ENDS_IN_PERCENT.search(question.answers[0]):
        return (figure / 100,) if is_percent else either
    if not is_percent:
        return (figure,)
    # A plain key of 85 probably counts percent. The test ignores the guess, so it gives no hint.
    if key_size > 1 and _MENTIONS_PERCENT.search(question.prompt):
        raise Unreadable(_("Type this one as a plain number, without the % sign."))
    # A plain key of 0.5 could be half or half a percent.
    return either if _ASKS_FOR_PERCENT.search(question.prompt) else (figure / 100,)


def _rounding(edge: float, scale: float) -> float:
    """Return how far float arithmetic may have moved an edge: 0.7 + 0.1 is short of 0.8."""
    return 0 if edge % 1 == 0 else min(8 * math.ulp(scale), abs(edge) * 1e-9)
