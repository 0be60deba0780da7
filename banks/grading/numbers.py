"""Reads a number as people type it. Only patterns are matched: nothing is evaluated."""

import re
from fractions import Fraction

from banks.grading.characters import normalize_typing
from banks.grading.errors import Unreadable
from banks.messages import _

MAX_CHARS = 100
# Keeps every value that is read within the range of a float.
MAX_EXPONENT = 300

_NOT_A_NUMBER = _("Type just one number, such as 12, 0.5, 1/2 or 5e-3.")
_OUT_OF_RANGE = _("That number is too large or too small to read.")
# A number with what may stand around it, as in "x ≈ -5 %."
_FRAME = re.compile(
    r"(?:(?:[^\W\d]\w* ?)?[=≈≃≅~]+|about|approx(?:imately|\.)?)? ?"
    r"(?P<sign>[+-]?) ?(?P<body>.+?) ?(?P<percent>%|per ?cent)? ?\.?"
)
_DIGITS = r"[\d.,][\d.,' _]*?"
_SCIENTIFIC = re.compile(
    rf"(?:(?P<digits>{_DIGITS}) ?e|(?:(?P<factor>{_DIGITS}) ?[x*] ?)?10 ?(?:\^|\*\*)) ?"
    r"[({]?(?P<exponent>[+-]?\d+)[)}]?"
)
_MIXED = re.compile(r"(\d+) (\d{1,2}) ?/ ?(\d+)")
_FRACTION = re.compile(rf"([\d.,]+) ?/ ?(-?)({_DIGITS})")
# The comma of 1,200 may group thousands or be the decimal mark.
_AMBIGUOUS = re.compile(r"[1-9]\d{0,2},\d{3}")
_UNGROUPED = re.compile(r"(?P<whole>\d*)(?:[.,](?P<part>(?:\d{3} )*\d+))?")
# Groups of three, or India's 1,20,000; the decimal mark must differ from the group mark.
_GROUPED = re.compile(
    r"(?P<whole>(?:[1-9]\d?(?:,\d\d)+(?=,)|[1-9]\d{0,2})(?P<mark>[.,' _])\d{3}(?:(?P=mark)\d{3})*)"
    r"(?:(?!(?P=mark))[.,](?P<part>\d+))?"
)


def read_number(typed: str) -> Fraction:
    """Return the exact value of `typed`, or raise `Unreadable`."""
    value, is_percent = read_figure(typed)
    return value / 100 if is_percent else value


def read_figure(typed: str) -> tuple[Fraction, bool]:
    """Return the number as it stands, and whether a percent sign follows it."""
    if len(typed.strip()) > MAX_CHARS:
        raise Unreadable(_("That is too long to read as a number."))
    frame = _FRAME.fullmatch(normalize_typing(typed).lower())
    if not frame:
        raise Unreadable(_NOT_A_NUMBER)
    value = _unsigned(frame["body"])
    if abs(value) > 10**MAX_EXPONENT:
        raise Unreadable(_OUT_OF_RANGE)
    if frame["sign"] == "-":
        value = -value
    return value, bool(frame["percent"])


def _unsigned(text: str) -> Fraction:
    if match := _SCIENTIFIC.fullmatch(text):
        exponent = int(match["exponent"])
        if abs(exponent) > MAX_EXPONENT:
            raise Unreadable(_OUT_OF_RANGE)
        return _decimal(match["digits"] or match["factor"] or "1") * Fraction(10) ** exponent
    if match := _MIXED.fullmatch(text):
        return int(match[1]) + _quotient(match[2], match[3])
    if match := _FRACTION.fullmatch(text):
        return _quotient(match[1], match[3]) * (-1 if match[2] else 1)
    return _decimal(text)


def _quotient(above: str, below: str) -> Fraction:
    divisor = _decimal(below)
    if not divisor:
        raise Unreadable(_("That fraction divides by zero."))
    return _decimal(above) / divisor


def _decimal(text: str) -> Fraction:
    if _AMBIGUOUS.fullmatch(text):
        raise Unreadable(
            _(
                "“{typed}” could be {large} or {small}: type it in one of those ways.",
                typed=text,
                large=text.replace(",", ""),
                small=text.replace(",", ".").rstrip("0").rstrip("."),
            )
        )
    match = _UNGROUPED.fullmatch(text) or _GROUPED.fullmatch(text)
    if not match:
        raise Unreadable(_NOT_A_NUMBER)
    whole, part = (re.sub(r"\D", "", match[name] or "") for name in ("whole", "part"))
    return Fraction(int(whole + part), 10 ** len(part))
