"""A question that is unlike the others in its file is left out or named, never silently kept."""

from tests.banks.readers.test_conventions import CHOICES, EXPECTED, found, written
from tests.banks.readers.uploads import upload

KEYED = written(tail="Answer: {A}")


def problems(content):
    return " ".join(problem.message for problem in upload(content).problems)


def test_a_steady_file_has_no_problems():
    assert not problems(KEYED)


def test_a_blank_answer_sheet_gives_no_keys():
    sheet = "\n".join(f"{n} A B C D" for n in range(1, len(CHOICES) + 1))
    assert not found(f"{written()}\n\nAnswer sheet\n{sheet}")


def test_a_bold_instruction_in_a_paper_with_no_keys_is_no_key():
    rules = "Read these:\n1) Use a pen.\n2) **Do not talk.**\n3) Leave quietly."
    assert not found(f"{rules}\n\n{written('Q{n}. {prompt}')}")


def test_a_key_from_a_style_that_no_other_has_is_named():
    content = f"{KEYED}\n\n8. Which is red?\nA) Sky\nB) **Blood**\nC) Snow\nD) Coal"
    assert "marked unlike the others" in problems(content)


def test_a_style_on_two_options_is_named_where_the_others_have_one():
    content = written(right="{A}) **{text}**").replace("Tin", "**Tin**")
    assert "marked unlike the others" in problems(content)


def test_an_option_that_holds_the_next_one_is_named():
    content = KEYED.replace("C) Neon\nD) Lead", "C) Neon_D) Lead")
    assert "more or fewer options" in problems(content)


def test_a_key_that_is_left_in_a_prompt_is_named():
    content = KEYED.replace("The largest planet is", "Say\nmy Answer: B\nThe largest planet is")
    assert "may show its answer" in problems(content)


def test_a_skipped_number_inside_a_question_is_named():
    content = KEYED.replace("\n\n4.", "\nExplanation: It is. 4. Name a metal that melts\n\n5.")
    assert "part of another question" in problems(content)


def test_options_that_are_tables_are_left_out():
    tables = "8. Which?\nid\tname\n[x] 1\tAda\n2\tBo\nid\tname\n[ ] 1\tBo\n2\tAda"
    content = f"{written(option='[ ] {text}', right='[x] {text}')}\n\n{tables}"
    assert found(content) == EXPECTED
    assert "are tables" in problems(content)


def test_a_title_above_every_list_of_options_is_no_key():
    assert not found(written("{n}. {prompt}\n* Pick:", "[ ] {text}"))


def test_a_blank_is_no_answer():
    assert not found("1. What is a half of six?\nAnswer: ______")
