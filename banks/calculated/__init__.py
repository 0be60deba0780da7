"""Questions that draw fresh numbers for each round.

A draw gives each variable a value. It is valid if it meets the constraints, every formula has a
value, and no two options come out the same.
"""

import re
from collections import defaultdict
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import replace
from fractions import Fraction
from functools import lru_cache
from random import Random

from banks.calculated.formulas import Calculator, FormulaFailed, is_name
from banks.calculated.placeholders import PLACEHOLDER, fill
from banks.calculated.variables import draw_value
from banks.grading.tolerance import bounds_around, scale_of
from banks.messages import _, ngettext
from banks.model.drafts import ReadError, quoted
from banks.model.question import Calculation, Kind, Question

# How many draws are tried in search of a valid one.
TRIES = 200
# An audit stops after this many draws, or once `AUDIT_DRAWS` of them have met the constraints.
AUDIT_TRIES = 1000
AUDIT_DRAWS = 200
MAX_NAMES = 30
MAX_FORMULA_CHARS_IN_ALL = 3000

_CAN_BE_CALCULATED = {
    Kind.CHOICE: True,
    Kind.MULTI: False,
    Kind.NUMBER: True,
    Kind.TEXT: False,
    Kind.CARD: False,
}
_MAX_FAULTS_REPORTED = 3
_TRAILING_ZEROS = re.compile(r"(?<=\d)(?:(\.\d*[1-9])0+|\.0+)(?!\d)")

Values = dict[str, float]


class _OptionsCoincide(Exception):
    """Two options, numbered from 1, come out the same for these numbers."""

    def __init__(self, first: int, second: int) -> None:
        super().__init__(first, second)
        self.first = first
        self.second = second


_Fault = FormulaFailed | _OptionsCoincide


def draw(question: Question, rng: Random) -> Values:
    """Return a valid draw at random. It cannot fail for a question that passed `check`."""
    return _first_valid_draw(question, rng) or example_values(question)


def example_values(question: Question) -> Values:
    """Return the same valid draw every time, or raise `ReadError` if none is found."""
    if values := _first_valid_draw(question, Random(question.prompt)):
        return values
    if faults := audit(question):
        raise ReadError(faults[0])
    raise ReadError(_('too few draws meet "where:". Narrow the ranges.'))


def example(question: Question) -> Question:
    """Return a calculated question with the same numbers every time, and any other as it is."""
    return instance(question, example_values(question)) if question.calculation else question


def instance(question: Question, values: Mapping[str, float]) -> Question:
    """Return the ordinary question that a calculated one becomes with these values."""
    calculator = _calculator(question, values)
    return replace(
        question.with_texts(lambda text: fill(text, calculator)),
        bounds=_bounds(question, calculator) if question.kind is Kind.NUMBER else None,
        calculation=None,
    )


def check(question: Question) -> None:
    """Raise `ReadError` if a calculation is too large, is ill-formed or has no valid draw."""
    calculation = _calculation(question)
    names = [name for name, _definition in (*calculation.variables, *calculation.derived)]
    formulas = [
        *_shown_formulas(question),
        *calculation.constraints,
        *(formula for _name, formula in calculation.derived),
    ]
    if len(names) > MAX_NAMES or sum(map(len, formulas)) > MAX_FORMULA_CHARS_IN_ALL:
        raise ReadError(
            _(
                "it has more than {names} names or {characters} characters of formulas. "
                "Simplify it.",
                names=MAX_NAMES,
                characters=MAX_FORMULA_CHARS_IN_ALL,
            )
        )
    if not _CAN_BE_CALCULATED[question.kind]:
        raise ReadError(_('only a choice or number question can have "variables:".'))
    for name in names:
        if not is_name(name) or names.count(name) > 1:
            raise ReadError(
                _(
                    "the name {name} is reserved, repeated or not one word. Change it.",
                    name=quoted(name),
                )
            )
    if any("<<" in PLACEHOLDER.sub("", text) for text in question.texts):
        raise ReadError(_('a "<<" opens no placeholder. Write <<x>>, or <<x:2>> for two decimals.'))
    if question.kind is Kind.NUMBER and not PLACEHOLDER.fullmatch(question.answers[0].rstrip(" %")):
        raise ReadError(_("its answer must be one formula, such as <<a / b:2>>."))
    values = example_values(question)
    if question.kind is Kind.NUMBER:
        # This raises if the tolerance is no number.
        _bounds(question, _calculator(question, values))


def audit(question: Question) -> list[str]:
    """Draw many times, and describe what goes wrong. A round never gets such a draw."""
    rng = Random(question.prompt)
    # Each time that a fault occurred, with its draw, by what went wrong.
    occurrences: dict[tuple[object, ...], list[tuple[_Fault, Values]]] = defaultdict(list)
    # Small ranges give the same draw again and again.
    known_valid: set[tuple[float, ...]] = set()
    tries = 0
    draws = 0
    while tries < AUDIT_TRIES and draws < AUDIT_DRAWS:
        tries += 1
        values = _draw_once(question, rng)
        numbers = tuple(values.values())
        try:
            if numbers not in known_valid and not _try_draw(question, values):
                continue
            known_valid.add(numbers)
        except (FormulaFailed, _OptionsCoincide) as fault:
            occurrences[fault.args].append((fault, values))
        draws += 1
    commonest = sorted(occurrences.values(), key=len, reverse=True)[:_MAX_FAULTS_REPORTED]
    found = [_describe(*alike[0], times=len(alike), draws=draws) for alike in commonest]
    if draws * 20 < tries:
        found.append(
            ngettext(
                'only {count} of {tries} draws meet "where:". Narrow the ranges instead.',
                'only {count} of {tries} draws meet "where:". Narrow the ranges instead.',
                draws,
                tries=str(tries),
            )
        )
    return found


def _describe(fault: _Fault, values: Values, *, times: int, draws: int) -> str:
    """Tell an author of a fault that occurred in some draws, with one of them as an example."""
    listed = ", ".join(f"{name} = {value:g}" for name, value in values.items())
    if isinstance(fault, FormulaFailed):
        return ngettext(
            "{formula} fails: {reason} in {times} of {count} draws, as with {values}. "
            'Rule that out under "where:".',
            "{formula} fails: {reason} in {times} of {count} draws, as with {values}. "
            'Rule that out under "where:".',
            draws,
            formula=quoted(fault.formula),
            reason=fault.reason,
            times=times,
            values=listed,
        )
    return ngettext(
        "options {first} and {second} coincide in {times} of {count} draws, as with {values}. "
        'Rule that out under "where:".',
        "options {first} and {second} coincide in {times} of {count} draws, as with {values}. "
        'Rule that out under "where:".',
        draws,
        first=fault.first,
        second=fault.second,
        times=times,
        values=listed,
    )


def _calculation(question: Question) -> Calculation:
    assert question.calculation
    return question.calculation


def _calculator(question: Question, values: Mapping[str, float]) -> Calculator:
    return Calculator(values, dict(_calculation(question).derived))


@lru_cache(maxsize=256)
def _shown_formulas(question: Question) -> tuple[str, ...]:
    """Return the formula of each placeholder, in the order in which `instance` fills them."""
    of_options = (text for option in question.options for text in (option.text, option.note))
    texts = (question.prompt, *of_options, question.explanation, *question.answers)
    return tuple(found[1] for text in texts for found in PLACEHOLDER.finditer(text))


def _draw_once(question: Question, rng: Random) -> Values:
    variables = _calculation(question).variables
    return {name: draw_value(name, allowed, rng) for name, allowed in variables}


def _first_valid_draw(question: Question, rng: Random) -> Values | None:
    for _attempt in range(TRIES):
        values = _draw_once(question, rng)
        with suppress(FormulaFailed, _OptionsCoincide):
            if _try_draw(question, values):
                return values
    return None


def _try_draw(question: Question, values: Values) -> bool:
    """Return whether a draw meets the constraints. Raise a `_Fault` if it does but is not valid."""
    calculator = _calculator(question, values)
    if not all(map(calculator.value_of, _calculation(question).constraints)):
        return False
    # Writing numbers out is slow, and only those of the options need comparing.
    for formula in _shown_formulas(question):
        calculator.value_of(formula)
    # 0.5 and 0.50 are the same option.
    texts = [
        _TRAILING_ZEROS.sub(r"\1", fill(option.text, calculator)) for option in question.options
    ]
    for place, text in enumerate(texts):
        if (first_place := texts.index(text)) < place:
            raise _OptionsCoincide(first_place + 1, place + 1)
    return True


def _bounds(question: Question, calculator: Calculator) -> tuple[float, float]:
    """Return the tolerance around the exact answer, widened to hold the rounded one shown."""
    placeholder = next(PLACEHOLDER.finditer(question.answers[0]))
    exact = Fraction(f"{calculator.value_of(placeholder[1]):.15g}")
    shown = Fraction(fill(placeholder[0], calculator).replace("−", "-"))
    scale = scale_of(question.answers[0])
    low, high = bounds_around(exact * scale, _calculation(question).tolerance, scale)
    return min(low, float(shown * scale)), max(high, float(shown * scale))
