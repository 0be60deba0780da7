import math
import re
import unicodedata
from pathlib import Path

import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

from banks import maths

HARD = Path(__file__).with_name("formulas.txt").read_text(encoding="utf-8").splitlines()
READINGS = Path(__file__).with_name("readings.txt").read_text(encoding="utf-8").splitlines()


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
        (r"3\frac{2}{7} - \frac{1}23", "3 ²⁄₇ − (1/2)3", False),
        (r"w^* x \ast {}^{14}C", "w* x ∗ ¹⁴C", False),
        (r"\{x | |-x| < 1\}", "{x| |−x| < 1}", False),
        (r"\left.\frac ab\right|_0^1", "(a/b)|₀¹", False),
        (r"x\sqrt[n]{y} \not\in \ket{0}", "x(ⁿ√y) ∉ |0⟩", False),
        (r"\text{a {b} 5\% if $x>0$}", "a b 5% if x > 0", False),
        (r"\bar{x^2} - \bar x^2", "bar(x²) − x̄²", True),
        (r"\begin{gathered} a \\[2pt] b \end{gathered}", "a\nb", True),
        (r"\left[\begin{array}{cc|c} 1 & 2 & 3 \end{array}\right]", "[1, 2 | 3]", True),
        (r"\begin{bmatrix} 1 & 0 \\ 0 & -1 \end{bmatrix}", "[1, 0; 0, −1]", True),
    ],
)
def test_how_formulas_read(tex, text, needs_picture):
    assert maths.write(tex) == maths.UnicodeFormula(text, needs_picture)


@pytest.mark.parametrize(("tex", "reading"), list(zip(HARD, READINGS, strict=True)), ids=range(42))
def test_how_the_hard_formulas_read(tex, reading):
    written = maths.write(tex)
    shown = written.text.replace("\n", " ⏎ ")
    assert f"{'picture' if written.needs_picture else 'text'}: {shown}" == reading


def test_a_command_with_no_text_form_is_drawn_and_stands_in_as_source():
    assert maths.write(r"\underparen{ab}") == maths.UnicodeFormula(r"\underparen{ab}", True, True)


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
        ("x}", "closes nothing"),
        ("a \times b", r"lost the start of \times"),
        (r"\frac{1}", "argument missing"),
        ("x^2^3", "second ^"),
        ("5% of x", r"write \%"),
        ("a & b", "outside a matrix"),
        (r"\begin{cases} a \end{matrix}", r"write \end{cases}"),
        (r"\begin{tikzcd} a \end{tikzcd}", "unknown environment"),
        (r"\underparen" * 80 + " x", "levels deep"),
    ],
    ids=range(16),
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


# The same for what has no value: scripts, accents, fonts and brackets, compared as trees.
LETTERS = {"x": "x", "c": "c", "N": "N", "2": "2", r"\theta ": "θ", r"\hat{y}": "ŷ"}
LETTERS |= {r"\mathbf{w}": "𝐰", r"\mathbb{R}": "ℝ"}
SUBSCRIPTS, SUPERSCRIPTS = "₂ₓ₊₍₎", "²ˣᶜᴺ⁺⁽⁾"
PAIRS = {"(": ")", "[": "]", "⟨": "⟩"}


def _attach(base, sub, sup):
    tex = base[0] + (f"_{{{sub[0]}}}" if sub else "") + (f"^{{{sup[0]}}}" if sup else "")
    return tex, [(base[1], sub[1] if sub else [], sup[1] if sup else [])]


def _rows(inner):
    bases = letters | st.builds(
        lambda left, row: (f"{left}{row[0]}{PAIRS[left]}", (left, row[1])),
        st.sampled_from(list(PAIRS)),
        inner,
    )
    return st.builds(_attach, bases, st.none() | inner, st.none() | inner) | st.builds(
        lambda a, sign, b: (f"{a[0]} {sign} {b[0]}", a[1] + [(s, [], []) for s in sign] + b[1]),
        inner,
        st.sampled_from(["", "+", ","]),
        inner,
    )


letters = st.sampled_from(list(LETTERS.items()))
trees = st.recursive(letters.map(lambda base: _attach(base, None, None)), _rows, max_leaves=8)


def _read_row(chars, closer=""):
    row = []
    while (char := chars.pop(0)) != closer:
        base = (char, _read_row(chars, PAIRS[char])) if char in PAIRS else char
        row.append((base, _read_script(chars, "_"), _read_script(chars, "^")))
    return row


def _read_script(chars, sign):
    if chars[0] != sign:
        return []
    _, first = chars.pop(0), chars.pop(0)
    return _read_row(chars, ")") if first == "(" else [(first, [], [])]


@settings(max_examples=400)
@given(trees)
def test_no_text_rendering_moves_a_script(tree):
    tex, row = tree
    written = maths.write(tex)
    assume("levels deep" not in (written.problem or ""))
    plain = re.sub(
        f"([{SUBSCRIPTS}]+)|[{SUPERSCRIPTS}]+",
        lambda m: f"{'_' if m[1] else '^'}({unicodedata.normalize('NFKC', m[0])})",
        written.text,
    )
    assert _read_row([*plain.replace(" ", ""), ""]) == row, written.text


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
