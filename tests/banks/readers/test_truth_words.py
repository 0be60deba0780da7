"""Sheets and typed questions know the same words for true and false."""

import pytest

from banks.model.question import Kind
from banks.model.vocabulary import TRUTH_PAIRS
from tests.banks.readers.uploads import only


@pytest.mark.parametrize("pair", TRUTH_PAIRS)
def test_a_verdict_makes_a_question_with_two_options(pair):
    question = only(f"Q: Does ice float?\nA: {pair.true}")
    assert [(option.text, option.right) for option in question.options] == [
        (pair.true, True),
        (pair.false, False),
    ]


@pytest.mark.parametrize("answer", ["Salah", "Sai", "Waar", "Doğru"])
def test_a_word_with_another_meaning_stays_a_typed_answer(answer):
    question = only(f"Q: Which word is meant?\nA: {answer}")
    assert (question.kind, question.answers) == (Kind.TEXT, (answer,))


@pytest.mark.parametrize(("key", "right"), [("Yes", "True"), ("Salah", "False"), ("Faux", "False")])
def test_a_sheets_key_names_its_option_in_any_of_the_words(key, right):
    question = only(f"Question,Option A,Option B,Answer\nDoes ice float?,True,False,{key}")
    assert question.keys == (right,)
