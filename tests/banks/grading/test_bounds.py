import math

import pytest
from hypothesis import given
from hypothesis import strategies as st

from banks.grading import Unreadable, grade
from banks.model.question import Kind, Question


def number(low, high, shown="1", prompt="How much?"):
    return Question("q", "t", prompt, kind=Kind.NUMBER, answers=(shown,), bounds=(low, high))


@given(st.integers(-(10**6), 10**6), st.integers(0, 10**4))
def test_the_edges_are_in_and_a_hair_beyond_is_out(key, tolerance):
    question = number(key / 1000 - tolerance / 1000, key / 1000 + tolerance / 1000)
    assert grade(question, f"{key - tolerance}e-3")
    assert grade(question, f"{key + tolerance}e-3")
    assert not grade(question, f"{(key - tolerance) * 10**6 - 1}e-9")
    assert not grade(question, f"{(key + tolerance) * 10**6 + 1}e-9")


@pytest.mark.parametrize(
    ("low", "high", "right", "wrong"),
    [
        (0.1 + 0.2, 0.1 + 0.2, "0.3", "0.3000001"),
        (1 / 3, 1 / 3, "1/3", "0.333"),
        (0, 0, "-0", "1e-200"),
        (1e-19, 1e-19, "1e-19", "0"),
        (1e15, 1e15, "1e15", "1000000000000001"),
        (0.5, 1e20, "0.5", "0.49"),
        (0.5, math.inf, "1e300", "0.49"),
    ],
)
def test_rounding_is_forgiven_at_every_scale(low, high, right, wrong):
    assert grade(number(low, high), right)
    assert not grade(number(low, high), wrong)


@pytest.mark.parametrize("shown", ["50%", r"$50\%$"])
def test_a_percent_key_takes_a_bare_number_either_way(shown):
    verdicts = [grade(number(0.5, 0.5, shown), t) for t in ("50", "0.5", "50%", "0.5%", "5000%")]
    assert verdicts == [True, True, True, False, False]


def test_a_plain_key_takes_a_percentage_by_its_value():
    verdicts = [grade(number(0.5, 0.5, "0.5"), typed) for typed in ("50%", "50", "0.5%")]
    assert verdicts == [True, False, False]


@pytest.mark.parametrize("typed", ["85%", "12%", "8500%"])
def test_a_key_in_percent_asks_again_whether_or_not_the_guess_is_right(typed):
    with pytest.raises(Unreadable, match="without the % sign"):
        grade(number(85, 85, "85", "What is the accuracy, in percent?"), typed)


def test_a_small_key_in_percent_takes_the_sign():
    assert grade(number(0.5, 0.5, "0.5", "What is the error, in percent?"), "0.5%")
