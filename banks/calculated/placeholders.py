"""Writes values into text at `<<x>>`, `<<x:2>>`, `<<x:()>>` and `<<x:+>>`, for any formula x."""

import math
import re

from banks.calculated.formulas import Calculator, rounded

PLACEHOLDER = re.compile(r"<<((?:(?!<<|>>)[^:])+)(?::(\d)?(\(\)|\+)?)?>>")
USUAL_PLACES = 4
MOST_PLACES = 15


def write_number(value: float, places: int | None = None) -> str:
    """With no `places`, write up to four, or as many as a small number needs for three digits."""
    if places is None:
        leading_zeros = -math.floor(math.log10(abs(value))) if abs(value) > 1e-12 else 0
        text = f"{rounded(value, min(max(USUAL_PLACES, leading_zeros + 2), MOST_PLACES)):f}"
        text = text.rstrip("0").removesuffix(".")
    else:
        text = f"{rounded(value, places):f}"
    return text.replace("-", "−" if text.strip("-0.") else "")


def fill(text: str, calculator: Calculator) -> str:
    def written(found: re.Match[str]) -> str:
        number = write_number(calculator.value_of(found[1]), int(found[2]) if found[2] else None)
        is_negative = number.startswith("−")
        if found[3] == "+":
            return f"− {number[1:]}" if is_negative else f"+ {number}"
        return f"({number})" if found[3] and is_negative else number

    return PLACEHOLDER.sub(written, text)
