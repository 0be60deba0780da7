"""Questions that draw fresh numbers for each round."""

import re
from collections import Counter
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import replace
from fractions import Fraction
from random import Random

from banks.calculated.formulas import Calculator, FormulaFailed, is_name
from banks.calculated.placeholders import PLACEHOLDER, fill
from banks.calculated.variables import draw_value
from banks.grading.tolerance import bounds_around, unit_of
from banks.model.drafts import ReadError, quoted
from banks.model.question import Calculation, Kind, Question

TRIES = 200
AUDIT_TRIES = 1000
AUDIT_DRAWS = 200
MAX_NAMES = 30
MAX_FORMULA_CHARS_IN_ALL = 3000

_TRAILING_ZEROS = re.compile(r"(?<=\d)(?:(\.\d*[1-9])0+|\.0+)(?!\d)")

Values = dict[str, float]


class Misdrawn(Exception):
    """These numbers meet the constraints, and still make no sound question."""


def draw(question: Question, rng: Random) -> Values:
    """Return values for the variables. It cannot fail for a question that passed `check`."""
    return _first_sound(question, rng) or example_values(question)


def example_values(question: Question) -> Values:
    """Return the same sound values every time."""
    if values := _first_sound(question, Random(question.prompt)):
        return values
    raise ReadError(next(iter(audit(question)), 'too few draws meet "where:". Narrow the ranges.'))


def example(question: Question) -> Question:
    return instance(question, example_values(question)) if question.calculation else question


def instance(question: Question, values: Mapping[str, float]) -> Question:
    calculator = _calculator(_calculation(question), values)
    return replace(
        question.with_texts(lambda text: fill(text, calculator)),
        bounds=_bounds(question, calculator) if question.kind is Kind.NUMBER else None,
        calculation=None,
    )


def check(question: Question) -> None:
    """Refuse a calculation that is too large, is ill-formed or gives no sound question."""
    calculation = _calculation(question)
    names = [name for name, _ in (*calculation.variables, *calculation.derived)]
    formulas = [found[1] for text in question.texts for found in PLACEHOLDER.finditer(text)]
    formulas += [*calculation.constraints, *(formula for _, formula in calculation.derived)]
    if len(names) > MAX_NAMES or sum(map(len, formulas)) > MAX_FORMULA_CHARS_IN_ALL:
        limits = f"{MAX_NAMES} names or {MAX_FORMULA_CHARS_IN_ALL:,} characters of formulas"
        raise ReadError(f"it has more than {limits}. Simplify it.")
    if question.kind not in (Kind.CHOICE, Kind.NUMBER):
        raise ReadError('only a choice or number question can have "variables:".')
    for name in names:
        if not is_name(name) or names.count(name) > 1:
            raise ReadError(
                f"the name {quoted(name)} is reserved, repeated or not one word. Change it."
            )
    if any("<<" in PLACEHOLDER.sub("", text) for text in question.texts):
        raise ReadError('a "<<" opens no placeholder. Write <<x>>, or <<x:2>> for two decimals.')
    if question.kind is Kind.NUMBER and not PLACEHOLDER.fullmatch(question.answers[0].rstrip(" %")):
        raise ReadError("its answer must be one formula, such as <<a / b:2>>.")
    example_values(question)


def audit(question: Question) -> list[str]:
    """Draw many times, and describe what goes wrong. A round never gets such a draw."""
    faults, first_values = Counter[str](), dict[str, Values]()
    rng, tries, drawn = Random(question.prompt), 0, 0
    while tries < AUDIT_TRIES and drawn < AUDIT_DRAWS:
        values, tries = _draw_once(question, rng), tries + 1
        try:
            drawn += _is_sound(question, values)
        except (FormulaFailed, Misdrawn) as fault:
            drawn += 1
            faults[str(fault)] += 1
            first_values.setdefault(str(fault), values)
    found = [
        f"{fault} in {times} of {drawn} draws, as with "
        + ", ".join(f"{name} = {value:g}" for name, value in first_values[fault].items())
        + '. Rule that out under "where:".'
        for fault, times in faults.most_common(3)
    ]
    if drawn * 20 < tries:
        found.append(f'only {drawn} of {tries} draws meet "where:". Narrow the ranges instead.')
    return found


def _calculation(question: Question) -> Calculation:
    assert question.calculation
    return question.calculation


def _draw_once(question: Question, rng: Random) -> Values:
    variables = _calculation(question).variables
    return {name: draw_value(name, allowed, rng) for name, allowed in variables}


def _first_sound(question: Question, rng: Random) -> Values | None:
    for _ in range(TRIES):
        values = _draw_once(question, rng)
        with suppress(FormulaFailed, Misdrawn):
            if _is_sound(question, values):
                return values
    return None


def _calculator(calculation: Calculation, values: Mapping[str, float]) -> Calculator:
    return Calculator(values, dict(calculation.derived))


def _is_sound(question: Question, values: Values) -> bool:
    """Return whether the constraints hold, and raise if the question is then unsound."""
    calculation = _calculation(question)
    calculator = _calculator(calculation, values)
    if not all(calculator.value_of(constraint) for constraint in calculation.constraints):
        return False
    # 0.5 and 0.50 are the same option.
    texts = [
        _TRAILING_ZEROS.sub(r"\1", option.text) for option in instance(question, values).options
    ]
    for later, text in enumerate(texts):
        if (earlier := texts.index(text)) < later:
            raise Misdrawn(f"options {earlier + 1} and {later + 1} coincide")
    return True


def _bounds(question: Question, calculator: Calculator) -> tuple[float, float]:
    """The tolerance lies around the exact value, and the rounded one that is shown is right too."""
    found = next(PLACEHOLDER.finditer(question.answers[0]))
    exact = Fraction(f"{calculator.value_of(found[1]):.15g}")
    shown = Fraction(fill(found[0], calculator).replace("−", "-"))
    scale = unit_of(question.answers[0])
    low, high = bounds_around(exact * scale, _calculation(question).tolerance, scale)
    return min(low, float(shown * scale)), max(high, float(shown * scale))
