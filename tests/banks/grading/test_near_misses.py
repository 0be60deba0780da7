from dataclasses import replace
from string import ascii_lowercase

import pytest
from hypothesis import given
from hypothesis import strategies as st

from banks.grading import NearMiss, grade
from banks.model.question import Kind, Question
from bot.core.rounds.responses import is_near_miss, is_readable, is_right, is_right_after_correction


def asking(*keys, prompt="Name it."):
    return Question("q", "t", prompt, kind=Kind.TEXT, answers=keys)


PAIRS = """nephrotic nephritic, marital martial, hablaron hablaran, año ano, si sí, schon schön,
    Maße Masse, мой мои, все всё, sır sir, new news, physic physics, good goods, prize prise,
    timber timbre, meter metre, its it's, resign re-sign, कमल कमाल, νόμος νομός"""


@pytest.mark.parametrize(
    ("one", "other"), [*(pair.split() for pair in PAIRS.split(",")), ("anion", "an ion")]
)
def test_a_word_that_is_close_to_the_key_is_asked_again_and_never_right(one, other):
    for key, typed in ((one, other), (other, one)):
        with pytest.raises(NearMiss) as raised:
            grade(asking(key), typed)
        assert key not in str(raised.value).split()
        assert not is_right(asking(key), typed)
        assert is_near_miss(asking(key), typed)
        assert is_readable(asking(key), typed)
        assert grade(asking(key), key.upper() if key.isascii() else key)


MOVED = """notable|not able, nowhere|now here, sino|si no, porqué|por qué, также|так же,
    onehot|one-hot, ahead|a head, вместо|в место, ice cream|i cecream, well|we'll, पानीपत|पानी पत"""


@pytest.mark.parametrize(("one", "other"), [pair.strip().split("|") for pair in MOVED.split(",")])
def test_a_moved_word_boundary_is_a_near_miss(one, other):
    assert is_near_miss(asking(one), other)
    assert is_near_miss(asking(other), one)


@pytest.mark.parametrize(
    ("key", "rights", "near_misses"),
    [
        ("A major", ["a major", "A Major"], ["major", "the major"]),
        ("a cell", ["cell", "A cell", "the cell"], []),
        ("Co", ["Co", "co"], ["CO", "cO"]),
        ("CO", ["co", "Co"], []),
        ("CoCl2", ["cocl2", "Cocl2", "CoCl₂"], ["COCl2", "COCL2"]),
        ("mRNA", ["mrna", "Mrna", "MRNA"], ["mRna"]),
        ("Nile", ["NILE"], []),
    ],
)
def test_capitals_count_where_they_make_a_name_or_a_symbol(key, rights, near_misses):
    assert all(is_right(asking(key), typed) for typed in rights)
    assert all(is_near_miss(asking(key), typed) for typed in near_misses)


def test_an_accepted_answer_wins_over_being_close_to_another():
    assert grade(asking("nephrotic", "nephritic"), "nephritic")


WORDS = st.text(ascii_lowercase, min_size=4, max_size=12)


@given(WORDS, st.integers(0, 11), st.sampled_from("abcdefghijklmnopqrtuvwxyéñ"), st.booleans())
def test_no_changed_or_added_letter_is_right(word, at, letter, replaces):
    other = word[:at] + letter + word[at + replaces :]
    assert is_right(asking(word), other) == (other == word)


def test_a_slip_that_was_marked_right_keeps_its_mark_unless_the_correction_is_about_it():
    key = asking("nephrotic")
    wider, other = replace(key, answers=("nephrotic", "nephrosis")), asking("nephritic")
    assert is_right_after_correction(wider, key, "nephrotci", was_right=True, is_void=False)
    assert is_right_after_correction(key, key, "nephrotci", was_right=True, is_void=True)
    assert not is_right_after_correction(wider, key, "nephrotci", was_right=False, is_void=False)
    assert not is_right_after_correction(other, key, "nephrotic", was_right=True, is_void=False)
    assert not is_right_after_correction(key, key, "nephritic", was_right=True, is_void=False)
