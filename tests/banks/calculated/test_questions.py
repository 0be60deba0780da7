from dataclasses import replace
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from banks import calculated
from banks.calculated.formulas import Calculator, FormulaFailed
from banks.calculated.placeholders import fill
from banks.calculated.variables import draw_value
from banks.grading import grade
from banks.model.drafts import ReadError
from banks.model.question import Calculation, Kind, Option, Question

RATIO = Question(
    "ratio",
    "t",
    "What is <<a>>/<<b>>?",
    (Option("<<q:2>>", True), Option("<<b / a:2>>")),
    calculation=Calculation((("a", "1..4"), ("b", "0..4")), (("q", "a / b"),)),
)


def number(answer, tolerance=""):
    calculation = Calculation((("a", "1"),), tolerance=tolerance)
    return calculated.example(
        Question("n", "t", "?", kind=Kind.NUMBER, answers=(answer,), calculation=calculation)
    )


@pytest.mark.parametrize(
    ("text", "written"),
    [
        ("<<2^3 − 1>>", "7"),
        ("<<-2^2>>", "−4"),
        ("<<100 * 10>>", "1000"),
        ("<<1/3>>", "0.3333"),
        ("<<1/30000>>", "0.0000333"),
        ("<<0.125:2>> <<2.675:2>> <<2.5:0>>", "0.13 2.68 3"),
        ("<<-0.001:2>>", "0.00"),
        ("<<x:()>>·<<2:()>> <<x:+>> <<1:1+>>", "(−3)·2 − 3 + 1.0"),
        ("<<1 if 0.1 + 0.2 == 0.3 else 0>> <<floor(0.3 / 0.1)>>", "1 3"),
        ("<<comb(5, 2) + factorial(3) + median(1, 9, 2) + ln(e)>>", "19"),
        (r"$\frac{<<x>>}{2}$", r"$\frac{−3}{2}$"),
    ],
)
def test_placeholders(text, written):
    assert fill(text, Calculator({"x": -3.0}, {})) == written


@pytest.mark.parametrize(
    "formula",
    [
        "__import__('os')",
        "().__class__",
        "x.real",
        "'a' * 9",
        "[1] * 9",
        "1 << 9",
        "lambda: 1",
        "log(2)",
        "y",
        "loop",
        "1+" * 200 + "1",
        "sqrt(x=1)",
        "",
    ],
)
def test_anything_but_arithmetic_is_refused(formula):
    with pytest.raises(ReadError):
        Calculator({"x": 1.0}, {"loop": "loop + 1"}).value_of(formula)


@pytest.mark.parametrize(
    "formula",
    [
        "9^9^9^9",
        "factorial(10^9)",
        "comb(10^9, 10^8)",
        "1/0",
        "sqrt(-1)",
        "(-8)^0.5",
        "1e308 * 10",
        "sqrt",
    ],
)
def test_a_formula_with_no_value_fails_at_once(formula):
    with pytest.raises((FormulaFailed, ReadError)):
        Calculator({}, {}).value_of(formula)


@given(
    st.lists(
        st.sampled_from([*"x2()+-*/^%,<e", "0", "9.9", "max", "round", " if ", " else ", " not "]),
        max_size=14,
    )
)
def test_any_formula_has_a_value_or_a_reason(tokens):
    try:
        written = fill(f"<<{''.join(tokens) or 0}>>", Calculator({"x": 3.0}, {}))
    except (ReadError, FormulaFailed) as reason:
        written = str(reason)
    assert written


@pytest.mark.parametrize(
    ("allowed", "values"),
    [
        ("1..3", {1, 2, 3}),
        ("0.1..0.3", {0.1, 0.2, 0.3}),
        ("−5 to 6 step 5", {-5, 0, 5}),
        ("2, 0.5", {2, 0.5}),
    ],
)
def test_variables_take_exactly_their_values(allowed, values):
    rng = Random(1)
    assert {draw_value("x", allowed, rng) for _ in range(100)} == values


@pytest.mark.parametrize("allowed", ["3..1", "1..9 step 0", "1-9", "0,5", "many"])
def test_a_bad_range_is_named(allowed):
    with pytest.raises(ReadError, match="rising range"):
        draw_value("x", allowed, Random(1))


@given(st.integers())
def test_a_round_never_gets_a_draw_that_fails_or_coincides(seed):
    values = calculated.draw(RATIO, Random(seed))
    assert values["b"] not in (0, values["a"])
    assert calculated.instance(RATIO, values).keys == (f"{values['a'] / values['b']:.2f}",)


def test_the_audit_reports_both_until_constraints_rule_them_out():
    failing, coinciding = sorted(calculated.audit(RATIO))
    assert (
        '"a / b" fails' in failing
        and "b = 0" in failing
        and "options 1 and 2 coincide" in coinciding
    )
    mended = replace(RATIO.calculation, constraints=("b > 0", "q != 1"))
    assert calculated.audit(replace(RATIO, calculation=mended)) == []


def test_constraints_that_nothing_meets_are_refused():
    impossible = replace(RATIO, calculation=replace(RATIO.calculation, constraints=("a > 9",)))
    with pytest.raises(ReadError, match="only 0 of 1000"):
        calculated.check(impossible)


@pytest.mark.parametrize(
    ("answer", "tolerance", "right", "wrong"),
    [
        ("<<a / 3:2>>", "", ["0.33", "0.333", "1/3"], ["0.34", "0.3"]),
        ("<<200 * a>>", "1%", ["198", "202"], ["197.9"]),
        ("<<100 * a / 3:1>>%", "0.5", ["33.3%", "33", "0.333"], ["34%"]),
    ],
)
def test_a_calculated_number_takes_the_exact_and_the_shown_value(answer, tolerance, right, wrong):
    question = number(answer, tolerance)
    assert [typed for typed in right + wrong if grade(question, typed)] == right
