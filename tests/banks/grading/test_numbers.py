from contextlib import suppress
from fractions import Fraction

import pytest
from hypothesis import given
from hypothesis import strategies as st

from banks.grading import Unreadable
from banks.grading.numbers import read_number

SPELLINGS = {
    "1/2": ["0.5", ".5", "0,5", ",5", "1/2", "1 / 2", "50%", "50 %", "50 percent", "5e-1", "5E−1"],
    "0.5": ["½", "1⁄2", "+0.5", "= 0.5", "≈0.5", "~.5", "p = 0.5", "0.5.", "50%.", "\u200e0.5\n"],
    ".5": ["٠٫٥", "०.५", "０．５", "٥٠٪", "about 0.5", "0,500"],
    "-3/2": ["−1.5", "– 1,5", "-1½", "-1 1/2", "3/-2", "-150%"],
    "1200": ["1 200", "1\u202f200", "1'200", "1_200", "1,200.0", "1.2e3", "1200.", "١٬٢٠٠"],
    "2000": ["2×10^3", "2 x 10^3", "2*10**3", "2·10³", "2e+3", "2×10^{3}"],
    "0.001": ["10^-3", "10⁻³", "10^(-3)", "1/1 000", "0.001 000"],
    "1200000": ["1,200,000", "1.200.000", "12,00,000", "1 200 000"],
    "1200.5": ["1.200,5", "1,200.5", "1 200,500", "1200,500"],
    "0.125": ["0,125"],
    "1.2": ["1.200", "1,20", "1,2000"],
}


@pytest.mark.parametrize(("value", "typed"), [(v, t) for v, ts in SPELLINGS.items() for t in ts])
def test_spellings(value, typed):
    assert read_number(typed) == Fraction(value)


@pytest.mark.parametrize(
    "typed",
    [
        *["", " ", ".", "-", "%", "abc", "nan", "inf", "0x10", "5 kg", "1+1", "--1", "2^3", "2²"],
        *["1 2", "1, 2", "1,2,3", "1.2.3", "1 or 2", "1-2", "<5", "1/2/3", "1,200,5", "5%%"],
        *["1 200/300", "1,20,000,5", "1/0", "1 1/0", "1e999999999", "1e-999999999", "9" * 1000],
        *["9" * 90 + "e300", "__import__('os')", "1,200e3", "1/1,200", "1,200%"],
    ],
)
def test_unreadable(typed):
    with pytest.raises(Unreadable):
        read_number(typed)


@pytest.mark.parametrize(("typed", "both"), [("1,200", "1200 or 1.2:"), ("10,000", "10000 or 10:")])
def test_two_valued_input_names_both_values(typed, both):
    with pytest.raises(Unreadable, match=both):
        read_number(typed)


@given(st.fractions(-(10**9), 10**9, max_denominator=10**6))
def test_fractions_read_back(value):
    assert read_number(str(value)) == value


@given(st.floats(-1e200, 1e200).filter(lambda x: x == 0 or abs(x) > 1e-200))
def test_floats_read_back(value):
    assert float(read_number(repr(value))) == value


@given(st.integers(0, 10**15), st.sampled_from([",.", ".,", " ,", "'."]))
def test_grouping_keeps_the_value(cents, marks):
    typed = f"{cents // 100:,}.{cents % 100:02}".translate(str.maketrans(",.", marks))
    assert read_number(typed) == Fraction(cents, 100)


@given(st.text("0123456789.,' _/e^x*%-+=½²") | st.text())
def test_anything_is_a_float_or_unreadable(typed):
    with suppress(Unreadable):
        float(read_number(typed))
