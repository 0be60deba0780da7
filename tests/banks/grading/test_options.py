import pytest

from banks.grading import Unreadable, grade
from banks.grading.options import by_letter
from banks.model.question import LETTERS, Kind, Option, Question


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


@pytest.mark.parametrize(
    ("typed", "count", "places"),
    [
        ("А", 4, {0}),
        ("б)", 4, {1}),
        ("С", 4, {2}),
        ("Г", 4, {3}),
        ("а и б", 4, {0, 1}),
        ("Γ", 4, {2}),
        ("ب", 4, {1}),
        ("ग", 4, {2}),
        ("В", 2, {1}),
        ("Е", 5, {4}),
        # Each of these could be two options.
        ("В", 4, set()),
        ("Е", 6, set()),
        ("Д", 5, set()),
        ("А, В", 4, set()),
        ("Д", 4, set()),
    ],
)
def test_a_letter_of_another_alphabet_counts_where_it_can_mean_one_option(typed, count, places):
    assert by_letter(typed, LETTERS[:count]) == places


def test_an_option_that_is_a_greek_letter_is_picked_by_its_text():
    assert grade(asked(Kind.CHOICE, "*β", "α"), "β")
