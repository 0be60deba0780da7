"""How a mock exam is marked."""

from fractions import Fraction

from banks.model.question import Kind
from bot.core.rounds.responses import Response

PENALTY = Fraction(1, 3)


def mark(kind: Kind, response: Response, *, is_right: bool, has_penalty: bool) -> Fraction:
    """Each question is worth one. As in GATE, only a wrong single choice can lose any."""
    if is_right:
        return Fraction(1)
    return -PENALTY if has_penalty and response and kind is Kind.CHOICE else Fraction(0)


def write_marks(marks: Fraction) -> str:
    return f"{float(marks):.2f}".removesuffix(".00").replace("-", "−")
