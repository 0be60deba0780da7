import math
import re
import unicodedata
from pathlib import Path

import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

from banks import maths

HARD = Path(__file__).with_name("formulas.txt").read_text(encoding="utf-8").splitlines()


@pytest.mark.parametrize(
    ("tex", "text", "needs_picture"),
    [
        (
            r"P(x_j\mid c)=\frac{N_{jc}+\alpha}{N_c + \alpha V}",
            "P(xⱼ ∣ c) = (N_(jc) + α)/(N_c + αV)",
            False,
        ),
        (r"a \ne -b", "a ≠ −b", False),
        (r"\frac12 \lVert w \rVert^2", "(1/2)‖w‖²", False),
        (r"\arg\max_c \prod_j p_j", "arg max_c ∏ⱼ pⱼ", False),
        (r"\sum_{i=1}^n x_i", "∑ᵢ₌₁ⁿ xᵢ", False),
        (r"x^23 + e^{x/2}", "x²3 + e^(x/2)", False),
        (r"\sqrt{x+1}\,y \in \mathbb{R}^d", "(√(x + 1)) y ∈ ℝᵈ", False),
        (r"\begin{bmatrix} 1 & 0 \\ 0 & -1 \end{bmatrix}", "[1, 0; 0, −1]", True),
    ],
)
def test_how_formulas_read(tex, text, needs_picture):
    assert maths.write(tex) == maths.Written(text, needs_picture)


@pytest.mark.parametrize("tex", HARD, ids=range(len(HARD)))
def test_every_hard_formula_has_a_text_form_with_all_its_digits(tex):
    written = maths.write(tex)
    assert not written.is_source and "\\" not in written.text
    digits = {str(int(unicodedata.digit(c))) for c in written.text if c.isdigit()}
    assert set(re.findall(r"\d", re.sub(r"\\sqrt\[\d\]", "", tex))) <= digits


@pytest.mark.parametrize(
    ("tex", "named"),
    [
        (r"\frac{1}{2", "never closed"),
        (r"\alpah", "unknown command"),
        (r"k ext{ of } n", r"lost the start of \text"),
        (r"\def\a{\a\a}\a", "not allowed"),
        (r"\frac{1}{" * 30 + "2" + "}" * 30, "levels deep"),
        ("x+" * 600, "longer than"),
        (r"\left( x", r"without \right"),
    ],
    ids=range(7),
)
def test_a_broken_formula_is_named_and_left_as_typed(tex, named):
    written = maths.write(tex)
    assert named in written.problem and (written.text, written.needs_picture) == (tex, False)


# Formulas with known values, to be read back from their text by a parser that shares no code.
VALUES = {"x": 1.37, "y": 0.71, "α": 1.93, "n": 1.21}
leaves = st.sampled_from(
    [("x", 1.37), ("y", 0.71), (r"\alpha ", 1.93), ("n", 1.21), ("2", 2), ("13", 13)]
)


def _factor(tex):
    return (
        tex
        if re.fullmatch(r"[a-z]|\\alpha |\\(frac|sqrt)\{[^{}]*\}(\{[^{}]*\})?", tex)
        else f"({tex})"
    )


def _power(base, exponent):
    return (
        math.pow(base, exponent)
        if base > 0 and abs(exponent) < 20 and 1e-9 < base < 1e9
        else math.nan
    )


FORMS = [
    lambda a, b: (f"{a[0]} + {b[0]}", a[1] + b[1]),
    lambda a, b: (f"{a[0]} - {_factor(b[0])}", a[1] - b[1]),
    lambda a, b: (f"{_factor(a[0])} {_factor(b[0])}", a[1] * b[1]),
    lambda a, b: (rf"{_factor(a[0])} \cdot {_factor(b[0])}", a[1] * b[1]),
    lambda a, b: (rf"\frac{{{a[0]}}}{{{b[0]}}}", a[1] / b[1] if abs(b[1]) > 1e-6 else math.nan),
    lambda a, b: (f"{_factor(a[0])}^{{{b[0]}}}", _power(a[1], b[1])),
    lambda a, b: (rf"\sqrt{{{a[0]}}}", _power(a[1], 0.5)),
    lambda a, b: (rf"\left(-{_factor(a[0])}\right)", -a[1]),
]
formulas = st.recursive(
    leaves,
    lambda inner: st.builds(lambda form, a, b: form(a, b), st.sampled_from(FORMS), inner, inner),
    max_leaves=8,
)
RAISED = "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁽⁾ˣʸⁿ"


class Reader:
    """Reads as a person does. `a/bc` and `√ab`, which people read two ways, are errors."""

    def __init__(self, text):
        plain = re.sub(f"[{RAISED}]+", lambda m: f"^({unicodedata.normalize('NFKC', m[0])})", text)
        self.tokens = [*re.findall(r"\d+|\S", plain), ""]

    def take(self, *tokens):
        return self.tokens.pop(0) if self.tokens[0] in tokens else None

    def at_factor(self):
        return self.tokens[0].isalnum() or self.tokens[0] in ("(", "√")

    def sum(self):
        value = -self.product() if self.take("−") else self.product()
        while sign := self.take("+", "−"):
            value += self.product() * (1 if sign == "+" else -1)
        return value

    def product(self):
        value = self.power()
        while self.take("·") or self.at_factor():
            value *= self.power()
        if self.take("/"):
            value /= self.power()
            assert not self.at_factor() and self.tokens[0] not in ("/", "·")
        return value

    def power(self):
        if self.take("√"):
            value = math.sqrt(self.unit())
            assert not self.at_factor() and self.tokens[0] != "^"
            return value
        base = self.unit()
        return math.pow(base, self.unit()) if self.take("^") else base

    def unit(self):
        if self.take("("):
            value = self.sum()
            assert self.take(")")
            return value
        token = self.tokens.pop(0)
        return VALUES.get(token) or int(token)


@settings(max_examples=600)
@given(formulas)
def test_no_text_rendering_loses_a_symbol_or_a_grouping(formula):
    tex, value = formula
    assume(math.isfinite(value))
    written = maths.write(tex)
    assume("levels deep" not in (written.problem or ""))
    reader = Reader(written.text)
    assert reader.sum() == pytest.approx(value, abs=1e-9) and reader.tokens == [""], written.text


TOKENS = [
    *"x1{}^_&[]() ",
    r"\\",
    r"\frac",
    r"\sqrt",
    r"\left",
    r"\right",
    r"\text",
    r"\hat",
    r"\sum",
    r"\over",
    r"\not",
    r"\begin{cases}",
    r"\end{cases}",
    r"\underset",
    r"\big",
    r"\mathbf",
    "'",
    "|",
]


@settings(max_examples=400)
@given(st.lists(st.sampled_from(TOKENS), max_size=10).map(" ".join))
def test_any_source_is_written_or_has_a_problem(tex):
    written = maths.write(tex)
    assert written.problem or written.text
