"""Writes values into text at `<<x>>`, `<<x:2>>`, `<<x:()>>` and `<<x:+>>`, for any formula x."""

import math
import re

from banks.calculated.formulas import Calculator, rounded

# Its groups are the formula, the number of decimal places, and how to show the sign.
PLACEHOLDER = re.compile(r"<<((?:(?!<<|>>)[^:])+)(?::(\d)?(\(\)|\+)?)?>>")
USUAL_PLACES = 4
MAX_PLACES = 15


def write_number(value: float, places: int | None = None) -> str:
    """Write a number to `places` decimals: by default up to four, or enough for three digits."""
    if places is None:
        leading_zeros = -math.floor(math.log10(abs(value))) if abs(value) > 1e-12 else 0
        places = min(max(USUAL_PLACES, leading_zeros + 2), MAX_PLACES)
        text = f"{rounded(value, places):f}".rstrip("0").removesuffix(".")
    else:
        text = f"{rounded(value, places):f}"
    is_zero = not text.strip("-0.")
    return text.replace("-", "" if is_zero else "−")


def fill(text: str, calculator: Calculator) -> str:
    """Return the text with each placeholder replaced by its value."""

    def written(placeholder: re.Match[str]) -> str:
        formula, places, sign_style = placeholder.groups()
        number = write_number(calculator.value_of(formula), int(places) if places else None)
        is_negative = number.startswith("−")
        if sign_style == "+":
            return f"− {number[1:]}" if is_negative else f"+ {number}"
        if sign_style == "()" and is_negative:
            return f"({number})"
        return number

    return PLACEHOLDER.sub(written, text)
