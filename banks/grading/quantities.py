"""Numbers with units. The key's unit may be left out, and another unit is not right."""

import re
from contextlib import suppress
from fractions import Fraction

from banks.grading.errors import Unreadable
from banks.grading.numbers import read_figure, read_number
from banks.grading.units import (
    Unit,
    asked_units,
    counted_things,
    read_unit,
    readings_of,
    short_forms,
    split_unit,
)
from banks.messages import _
from banks.model.question import Question

# These look like quantities: the 2s orbital, the 1990s, 5 pm.
_NAME = re.compile(r"\d+[A-Za-z]|(?:[1-9]|1[0-2])(?:\.\d\d)? ?pm")
_COUNTED = re.compile(r"(.*\d) ?([^\W\d_]{4,})\.?")


def quantity_in(key: str) -> tuple[Fraction, Unit] | None:
    """Return the value and unit of a key that is one number with a known unit."""
    number, written = split_unit(key)
    unit = read_unit(written)
    if unit and not _NAME.fullmatch(key):
        with suppress(Unreadable):
            return read_number(number), unit
    return None


def is_quantity(typed: str, value: Fraction, unit: Unit) -> bool | None:
    """Say whether an answer is this quantity, or return None if it is no quantity at all."""
    number, written = split_unit(typed)
    try:
        figure, is_percent = read_figure(number)
    except Unreadable:
        # "1,200 m" could be two values, and is asked again as for any number.
        if re.fullmatch(r"\d+,\d+", number.strip()):
            raise
        return None
    has_right_unit = not written or _is_unit(written, unit)
    return has_right_unit and not is_percent and figure == value


def without_unit(question: Question, typed: str) -> tuple[str, bool]:
    """Return the number in an answer to a number question, and whether its unit will do."""
    number, written = split_unit(typed)
    if not written:
        return _without_counted_thing(question, typed), True
    key_unit = read_unit(split_unit(question.answers[0])[1]) if question.answers else None
    wanted = {key_unit} if key_unit else asked_units(question.prompt)
    if len(wanted) != 1:
        read_figure(number)  # If the number is unreadable too, that is said first.
        raise Unreadable(_("Type this one as a plain number, without a unit."))
    return number, _is_unit(written, wanted.pop())


def _without_counted_thing(question: Question, typed: str) -> str:
    """Take "chambers" off "4 chambers", where the key or "How many chambers…?" has that word."""
    if found := _COUNTED.fullmatch(typed.strip()):
        word = re.escape(found[2])
        in_key = any(re.search(rf"\d ?{word}$", key, re.IGNORECASE) for key in question.answers)
        in_prompt = re.search(rf"\bmany {word}\b", question.prompt, re.IGNORECASE)
        if in_key or in_prompt:
            return found[1]
    return typed


def _is_unit(written: str, unit: Unit) -> bool:
    readings = readings_of(written)
    if unit in readings and len(readings) > 1:
        raise Unreadable(_("Capitals change that unit: type it with care, or leave it out."))
    if unit in readings or not readings.isdisjoint(short_forms(unit)):
        return True
    # It may be a typo of the key's word, or the same word in another language.
    if any(counted_things(reading) - counted_things(unit) for reading in readings):
        raise Unreadable(_("Type this one as a plain number, without a unit."))
    return False
