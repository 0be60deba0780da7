"""How a mock exam is marked."""

from fractions import Fraction

from banks.model.question import Kind
from bot.core.rounds.responses import Response

# What a wrong answer loses. As in the GATE exam, only a single choice can lose anything.
_PENALTIES = {
    Kind.CHOICE: Fraction(1, 3),
    Kind.MULTI: Fraction(0),
    Kind.NUMBER: Fraction(0),
    Kind.TEXT: Fraction(0),
    Kind.CARD: Fraction(0),
}


def mark(kind: Kind, response: Response, *, is_right: bool, has_penalty: bool) -> Fraction:
    """Return the marks for one question: 1 if it is right, 0 if blank, and 0 or less if wrong."""
    if is_right:
        return Fraction(1)
    if has_penalty and response:
        return -_PENALTIES[kind]
    return Fraction(0)


def format_marks(marks: Fraction | int) -> str:
    """Write marks as "7", "6.67" or "−0.33"."""
    return f"{float(marks):.2f}".removesuffix(".00").replace("-", "−")
