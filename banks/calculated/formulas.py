"""Arithmetic that an author writes. It runs on floats alone, so no step can take long."""

import ast
import keyword
import math
import statistics
from collections.abc import Callable, Mapping
from decimal import ROUND_HALF_UP, Context, Decimal
from functools import lru_cache

from simpleeval import InvalidExpression, SimpleEval

from banks.messages import _, message_of, ngettext
from banks.model.drafts import ReadError, quoted

MAX_FORMULA_CHARS = 300
MAX_FACTORIAL = 170

CONSTANTS = {"pi": math.pi, "e": math.e}


class FormulaFailed(Exception):
    """A well-formed formula has no value for these numbers, as in a division by zero."""

    def __init__(self, formula: str, reason: str) -> None:
        super().__init__(formula, reason)
        self.formula = formula
        self.reason = reason


def rounded(value: float, places: int) -> Decimal:
    """Round halves away from zero, as by hand, after dropping a float's rounding error."""
    exact = Decimal(f"{value:.15g}" if abs(value) >= 1e11 else f"{value:.12g}")
    return exact.quantize(Decimal(1).scaleb(-places), context=Context(400, ROUND_HALF_UP))


def _whole(value: float, limit: int) -> int:
    if value != int(value) or abs(value) > limit:
        raise ValueError(_("it needs a whole number up to {limit}", limit=str(limit)))
    return int(value)


def _without_float_error(value: float) -> float:
    return round(value, 9)


_FUNCTIONS: dict[str, Callable[..., float]] = {
    **{
        name: getattr(math, name)
        for name in ("sqrt", "exp", "log2", "log10", "sin", "cos", "tan", "tanh")
    },
    "ln": lambda x: math.log(x),
    "abs": abs,
    "min": min,
    "max": max,
    "floor": lambda x: float(math.floor(_without_float_error(x))),
    "ceil": lambda x: float(math.ceil(_without_float_error(x))),
    "round": lambda x, places=0: float(rounded(x, _whole(places, 12))),
    "mean": lambda *xs: statistics.fmean(xs),
    "median": lambda *xs: statistics.median(xs),
    "factorial": lambda n: float(math.factorial(_whole(n, MAX_FACTORIAL))),
    "comb": lambda n, k: float(math.comb(_whole(n, 1000), _whole(k, 1000))),
}
_OPERATORS: dict[type[ast.AST], Callable[..., object]] = {
    ast.Add: lambda a, b: float(a + b),
    ast.Sub: lambda a, b: float(a - b),
    ast.Mult: lambda a, b: float(a * b),
    ast.Div: lambda a, b: a / b,
    ast.FloorDiv: lambda a, b: float(math.floor(_without_float_error(a / b))),
    ast.Mod: lambda a, b: float(a % b),
    ast.Pow: math.pow,
    ast.USub: lambda a: -float(a),
    ast.UAdd: float,
    ast.Not: lambda a: not a,
    # 0.1 + 0.2 == 0.3 must hold, as it does on paper.
    ast.Eq: lambda a, b: math.isclose(a, b, abs_tol=1e-12),
    ast.NotEq: lambda a, b: not math.isclose(a, b, abs_tol=1e-12),
    ast.Lt: lambda a, b: a < b and not math.isclose(a, b, abs_tol=1e-12),
    ast.Gt: lambda a, b: a > b and not math.isclose(a, b, abs_tol=1e-12),
    ast.LtE: lambda a, b: a < b or math.isclose(a, b, abs_tol=1e-12),
    ast.GtE: lambda a, b: a > b or math.isclose(a, b, abs_tol=1e-12),
}
_STRUCTURE = (
    *(ast.BinOp, ast.UnaryOp, ast.Compare, ast.BoolOp, ast.And, ast.Or, ast.IfExp),
    *(ast.Call, ast.Name, ast.Load),
)
_NOTATION = str.maketrans({"^": "**", "−": "-", "×": "*", "·": "*", "÷": "/", "\n": " "})


def is_name(text: str) -> bool:
    """Say whether a text can be the name of a variable."""
    return text.isidentifier() and not keyword.iskeyword(text) and text not in _FUNCTIONS


@lru_cache(maxsize=4096)
def _parse(formula: str) -> ast.expr:
    """Return a formula's tree, or raise `ReadError` if it holds anything but arithmetic."""
    if len(formula) > MAX_FORMULA_CHARS:
        raise ReadError(
            ngettext(
                'a formula is longer than {count} character. Split it under "let:".',
                'a formula is longer than {count} characters. Split it under "let:".',
                MAX_FORMULA_CHARS,
            )
        )
    try:
        tree = ast.parse(formula.translate(_NOTATION).strip(), mode="eval").body
    except (SyntaxError, ValueError):
        raise ReadError(
            _("{formula} is not a formula. Write it like 2 * x^2 + 1.", formula=quoted(formula))
        ) from None
    for node in ast.walk(tree):
        if isinstance(node, ast.Call) and getattr(node.func, "id", None) not in _FUNCTIONS:
            raise ReadError(
                _(
                    "{formula} calls something other than {functions}.",
                    formula=quoted(formula),
                    functions=", ".join(_FUNCTIONS),
                )
            )
        if not _is_arithmetic(node):
            raise ReadError(
                _("{formula} may hold only numbers, names and arithmetic.", formula=quoted(formula))
            )
    return tree


def _is_arithmetic(node: ast.AST) -> bool:
    if isinstance(node, ast.Constant):
        return type(node.value) in (int, float)
    return isinstance(node, _STRUCTURE) or type(node) in _OPERATORS


class Calculator:
    """Evaluates formulas for one set of values.

    A derived name is worked out when it is first used, so that a constraint can rule out the
    numbers for which it would fail.
    """

    def __init__(self, values: Mapping[str, float], derived: Mapping[str, str]) -> None:
        self._values = {name: value for name, value in CONSTANTS.items() if name not in derived}
        self._values |= values
        self._not_yet_derived = dict(derived)
        self._results: dict[str, float] = {}
        self._evaluator = SimpleEval(_OPERATORS, _FUNCTIONS, self._look_up)

    def value_of(self, formula: str) -> float:
        """Return a formula's value. Raise `ReadError` if it is ill-formed, or `FormulaFailed`."""
        if formula not in self._results:
            self._results[formula] = self._evaluate(formula)
        return self._results[formula]

    def _evaluate(self, formula: str) -> float:
        tree = _parse(formula)
        try:
            value = float(self._evaluator.eval(formula, tree))
        except (InvalidExpression, ArithmeticError, ValueError, TypeError, RecursionError) as error:
            raise FormulaFailed(formula, message_of(error)) from None
        if not math.isfinite(value):
            raise FormulaFailed(formula, _("the result is too large"))
        return value

    def _look_up(self, node: ast.Name) -> float:
        name = node.id
        if name in self._not_yet_derived:
            self._values[name] = self.value_of(self._not_yet_derived.pop(name))
        if name not in self._values:
            raise ReadError(
                _("the name {name} is not defined, or is defined by itself.", name=quoted(name))
            )
        return self._values[name]
