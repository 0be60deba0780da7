import pytest

from banks.grading import Unreadable, grade
from banks.question import Kind, Option, Question


def asked(kind, *texts):
    """A star marks a right option."""
    options = tuple(Option(text.lstrip("*"), text.startswith("*")) for text in texts)
    return Question("q", "t", "Which?", options, kind=kind)


CHOICE = asked(Kind.CHOICE, "Ridge", "*The $L_1$ norm", "bad", "Both A and B")
MULTI = asked(Kind.MULTI, "*Lasso", "Trees", "*Slow, steady", "*Ridge")


@pytest.mark.parametrize("typed", ["b", "B", " (b) ", "B.", "the l1 norm"])
def test_a_right_choice(typed):
    assert grade(CHOICE, typed)


@pytest.mark.parametrize("typed", ["a", "ridge", "bad", "both a and b"])
def test_a_wrong_choice(typed):
    assert not grade(CHOICE, typed)


@pytest.mark.parametrize("typed", ["", "?", "e", "2", "a b", "bb", "ridge, bad", "lasso"])
def test_a_choice_needs_exactly_one_option(typed):
    with pytest.raises(Unreadable, match="A to D"):
        grade(CHOICE, typed)


@pytest.mark.parametrize("typed", ["acd", "D, A, C", "a c and d", "ridge; slow, steady; lasso"])
def test_all_the_right_ticks(typed):
    assert grade(MULTI, typed)


@pytest.mark.parametrize("typed", ["a", "ac", "abcd", "lasso, ridge", "Slow, steady"])
def test_multi_is_all_or_nothing(typed):
    assert not grade(MULTI, typed)


@pytest.mark.parametrize("typed", ["", ",", "a, e", "add", "lasso, forest"])
def test_unreadable_ticks(typed):
    with pytest.raises(Unreadable):
        grade(MULTI, typed)


def test_a_letter_comes_before_an_option_that_reads_like_it():
    question = asked(Kind.CHOICE, "*C", "Go", "Java")
    assert grade(question, "a")
    assert not grade(question, "C")


def test_options_that_differ_only_in_case_need_their_exact_text():
    question = asked(Kind.CHOICE, "*None", "none")
    assert grade(question, "None")
    with pytest.raises(Unreadable):
        grade(question, "NONE")


def test_a_card_is_not_graded():
    with pytest.raises(Unreadable):
        grade(Question("q", "t", "Define it.", kind=Kind.CARD, answers=("It",)), "It")
