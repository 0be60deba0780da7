"""`bank check` reports keys that can be guessed from shared words or from the order of numbers."""

import pytest
import yaml

from banks.lint import FEWEST_FOR_RATES, lint, middle_keys
from banks.loading.sources import read_upload

VARIANTS = ["red round fruit", "red round stone", "red square fruit", "blue round fruit"]
BALANCED = ["red round", "red square", "blue round", "blue square"]
NUMBERS = ["10", "20", "30", "40"]


def reports(*groups):
    """Lint a bank. Each group is some options, and the place of the key in each question."""
    asked = [(options, key) for options, keys in groups for key in keys]
    questions = [
        {
            "prompt": f"Question {number}?",
            "options": [{"right": text} if at == key else text for at, text in enumerate(options)],
            "explanation": "So it is.",
        }
        for number, (options, key) in enumerate(asked)
    ]
    bank = read_upload("bank.yaml", yaml.safe_dump({"questions": questions}).encode())
    assert len(bank.questions) == len(asked)
    return "\n".join(problem.message for problem in lint(bank))


def test_a_key_that_every_wrong_option_is_a_variant_of_is_reported():
    found = reports((VARIANTS, [0] * 40))
    assert "most words with the others wins 100% of 40 questions, and a blind guess 25%" in found


@pytest.mark.parametrize("group", [(VARIANTS, [0, 1, 2, 3] * 10), (BALANCED, [0] * 40)])
def test_shared_words_that_do_not_point_at_the_key_pass(group):
    assert "most words" not in reports(group)


def test_middle_numbers_are_measured_among_numeric_questions_alone():
    found = reports((NUMBERS, [1, 2, 1, 0] * 10), (BALANCED, [0, 1, 2, 3] * 50))
    assert "middle number in 75% of 40 questions" in found and "by chance in 50%" in found


@pytest.mark.parametrize(
    "options, keys, is_reported",
    [
        (NUMBERS, [0, 1, 2, 3] * 10, False),
        (NUMBERS, [1] * (FEWEST_FOR_RATES - 1), False),
        (NUMBERS[:3], [0, 1] * 20, True),
        ([*NUMBERS, "50"], [0, 1, 2, 3, 4] * 8, False),
    ],
)
def test_the_chance_of_a_middle_number_follows_the_number_of_options(options, keys, is_reported):
    assert ("middle number" in reports((options, keys))) == is_reported


@pytest.mark.parametrize(
    "texts",
    [
        ["9", "100", "−20"],
        ["1/2", "0.75", "10%"],
        ["1,200", "15,000", "900"],
        ["5 km", "12 km", "0.5 km"],
        ["About 50", "About 200", "About 7"],
        ["2e-3", "1e-2", "3e-4"],
    ],
)
def test_numbers_are_ordered_by_value(texts):
    keyed = [(texts, [at == key for at in range(3)]) for key in range(3)]
    assert middle_keys(keyed) == [(True, 1 / 3), (False, 1 / 3), (False, 1 / 3)]


@pytest.mark.parametrize(
    "texts", [["1", "2"], ["1", "2", "None"], ["2 km", "3 m", "4 cm"], ["0.5", "1/2", "1"]]
)
def test_options_with_no_clear_middle_are_left_out(texts):
    assert middle_keys([(texts, [at == 0 for at in range(len(texts))])]) == []


def test_the_position_of_the_key_is_measured_as_it_is_dealt():
    questions = [
        {"prompt": f"Which is the root of {n}?", "options": ["1", {"right": "2"}, "Puu", "Ei"]}
        for n in range(40)
    ]
    bank = read_upload("bank.yaml", yaml.safe_dump({"questions": questions}).encode())
    found = "\n".join(problem.message for problem in lint(bank))
    assert "A as the options are dealt wins 50% of 40 questions" in found


def test_keys_that_are_all_written_second_pass_if_they_are_shuffled():
    assert "dealt" not in reports((NUMBERS, [1] * 40))
