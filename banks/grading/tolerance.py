"""Reads a number question's key and tolerance, as its author wrote them, into bounds."""

from fractions import Fraction
from typing import Literal, assert_never

from banks.grading.errors import Unreadable
from banks.grading.numbers import read_number
from banks.grading.quantities import quantity_in
from banks.messages import _, message_of
from banks.model.drafts import ReadError, quoted


def number_in(text: str, field: Literal["answer", "range", "tolerance"]) -> Fraction:
    """Return the number in a field of a question, or raise a `ReadError` that names the field."""
    try:
        return read_number(text)
    except Unreadable as error:
        advice = message_of(error)
    match field:
        case "answer":
            raise ReadError(_("its answer is {text}. {advice}", text=quoted(text), advice=advice))
        case "range":
            raise ReadError(_("its range is {text}. {advice}", text=quoted(text), advice=advice))
        case "tolerance":
            raise ReadError(
                _("its tolerance is {text}. {advice}", text=quoted(text), advice=advice)
            )
        case unknown:
            assert_never(unknown)


def key_in(answer: str) -> Fraction:
    """Return the number in an answer, which may end in a unit."""
    quantity = quantity_in(answer)
    return quantity[0] if quantity else number_in(answer, "answer")


def scale_of(shown_key: str) -> Fraction:
    """Return what 1 is worth in a key as it is shown: a hundredth in a percentage."""
    return Fraction(1, 100 if shown_key.endswith("%") else 1)


def bounds_around(key: Fraction, tolerance: str, scale: Fraction) -> tuple[float, float]:
    """Return the lowest and the highest number that are right.

    The tolerance is multiplied by `scale`, or with `%` is a share of the key. An empty one is 0.
    """
    text = tolerance.removeprefix("±").removeprefix("+/-").strip()
    margin = number_in(text, "tolerance") if text else Fraction(0)
    if margin < 0:
        raise ReadError(
            _("its tolerance is {text}. Write it without a sign.", text=quoted(tolerance))
        )
    margin *= abs(key) if text.endswith("%") else scale
    return float(key - margin), float(key + margin)
