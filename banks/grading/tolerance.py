"""How far from its key a number may be."""

from fractions import Fraction

from banks.grading import Unreadable
from banks.grading.numbers import read_number
from banks.grading.quantities import quantity_in
from banks.model.drafts import ReadError, quoted


def number_in(text: str, what: str) -> Fraction:
    try:
        return read_number(text)
    except Unreadable as cause:
        raise ReadError(f"its {what} is {quoted(text)}. {cause}") from None


def key_in(answer: str) -> Fraction:
    """Return the number in an answer, which may end in a unit."""
    quantity = quantity_in(answer)
    return quantity[0] if quantity else number_in(answer, "answer")


def unit_of(shown_key: str) -> Fraction:
    return Fraction(1, 100 if shown_key.endswith("%") else 1)


def bounds_around(key: Fraction, tolerance: str, unit: Fraction) -> tuple[float, float]:
    """A tolerance is in the key's `unit`, or with `%` a share of the key. None means exact."""
    text = tolerance.removeprefix("±").removeprefix("+/-").strip()
    margin = number_in(text, "tolerance") if text else Fraction(0)
    if margin < 0:
        raise ReadError(f"its tolerance is {quoted(tolerance)}. Write it without a sign.")
    margin *= abs(key) if text.endswith("%") else unit
    return float(key - margin), float(key + margin)
