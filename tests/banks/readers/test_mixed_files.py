"""Files that mix two formats, or whose keys and options could be taken for something else."""

import pytest

from tests.banks.readers.test_conventions import CHOICES, EXPECTED, found, written
from tests.banks.readers.uploads import upload

KEYS = ["ABCD"[key] for _prompt, _options, key in CHOICES]


def as_gift(choices, title="", between=" "):
    questions = []
    for prompt, options, key in choices:
        answers = [f"{'=' if place == key else '~'}{text}" for place, text in enumerate(options)]
        questions.append(f"{title}{prompt} {{{between}{between.join(answers)}{between}}}")
    return "\n\n".join(questions)


def messages(content):
    return [problem.message for problem in upload(content).problems]


@pytest.mark.parametrize("title", ["", "::Title:: "])
@pytest.mark.parametrize("between", [" ", "\n"])
@pytest.mark.parametrize("count", [1, 5])
def test_gift_may_stand_before_and_after_numbered_questions(title, between, count):
    numbered = written(tail="Answer: {key}").split("\n\n")[count:-1]
    parts = [as_gift(CHOICES[:count], title, between), *numbered, as_gift(CHOICES[-1:])]
    assert found("\n\n".join(parts)) == EXPECTED
    assert messages("\n\n".join(parts)) == []


def test_gift_that_a_question_quotes_is_part_of_it():
    [question] = upload("1. What format is this? {=a ~b}\n\nA) GIFT\nB) CSV\nAnswer: A").questions
    assert question.prompt == "What format is this? {=a ~b}"


@pytest.mark.parametrize(
    ("option", "right"),
    [
        ("{text}", "Ans. {text}"),
        ("  {text}", "  Answer: {text}"),
        ("{text}", "{text} Ans."),
        ("{a}) {text}", "Ans. {a}) {text}"),
        ("{a}) {text}", "{a}) {text} Ans"),
        ("{a}) {text}", "{a}) *{a}) {text}"),
    ],
)
def test_a_label_may_mark_the_right_option_in_its_place(option, right):
    assert found(written(option=option, right=right)) == EXPECTED


@pytest.mark.parametrize(
    "keys",
    [
        "Answers\n" + "\n".join(KEYS),
        "Answers: " + ", ".join(KEYS),
        "Answer key\n" + " ".join(KEYS),
        "Key: " + "".join(KEYS),
        "\n".join(f"Answer: {key}" for key in KEYS),
    ],
)
def test_keys_need_no_numbers_if_each_question_has_one(keys):
    assert found(f"{written()}\n\n{keys}") == EXPECTED


def test_keys_with_no_numbers_may_open_the_file():
    digits = ", ".join(str(key + 1) for _prompt, _options, key in CHOICES)
    assert found(f"{digits}\n\n{written()}") == EXPECTED


def test_too_few_keys_with_no_numbers_are_given_to_no_question():
    content = f"{written()}\n\nAnswers: {', '.join(KEYS[1:])}"
    assert found(content) == []
    assert any("fits no run of questions" in message for message in messages(content))


def test_the_last_question_alone_may_have_several_keys():
    [question] = upload(f"{written()}\nAnswer: A, B, D").questions
    assert question.keys == ("Liver", "Lung", "Kidney")


def test_long_notes_are_not_silently_read_as_cards():
    names = [first + second for first in "BCDFGHJKLMN" for second in "aeiouyrlhw"]
    notes = "\n\n".join(f"## {name}ite\n\nIt is a hard rock. It lies deep down." for name in names)
    assert ["If these are notes" in message for message in messages(notes)] == [True]


def test_an_option_that_lost_its_rule_is_reported():
    questions = [f"Sum {n}?\n====\n#{n}0\n====\n{n}1\n====\n{n}2\n====\n{n}3" for n in range(1, 12)]
    questions[4] = questions[4].replace("====\n53", "53")
    [message] = messages("\n++++\n".join(questions))
    assert message.startswith('"Sum 5?" has more or fewer options than the others.')


def test_a_title_above_the_options_is_no_part_of_the_prompt():
    assert found(written("{n}. {prompt}\nOptions", tail="Answer: {key}")) == EXPECTED


def test_the_key_may_follow_somebodys_answer_on_its_line():
    assert found(written(tail="我的答案:A:铁;正确答案:{key}:{text};")) == EXPECTED


def test_a_prompt_in_italics_is_not_part_of_the_explanation_above_it():
    explained = written(tail="Answer: {key}\n\nExplanation:\n\n*So it is.*\n\n*Look it up.*")
    assert len(found(explained.replace("5. Choose the bird:", "*5. Choose the bird:*"))) == 7


def test_options_in_one_cell_may_have_letters_with_no_brackets():
    sheet = "Question;Answer;Options\nHow many legs has an ant?;six;A two|B four|C six\n"
    assert found(sheet) == [("How many legs has an ant?", ("two", "four", "six"), ("six",))]


def test_json_may_list_its_answers_beside_its_options():
    text = '[{"domanda": "Quale vola?", "opzioni": ["Ape", "Cane"], "soluzioni": ["Ape"]}]'
    assert found(text) == [("Quale vola?", ("Ape", "Cane"), ("Ape",))]


def test_a_part_of_an_exam_may_have_only_checkboxes():
    text = r"\question Which flies?\begin{checkboxes}\CorrectChoice Bee\choice Dog\end{checkboxes}"
    assert found(text) == [("Which flies?", ("Bee", "Dog"), ("Bee",))]


def test_a_question_that_lacks_its_sign_is_not_part_of_the_options_above():
    content = written("?{prompt}", "= {text}", right="+ {text}").replace("?What is", "What is")
    assert found(content) == EXPECTED


def test_a_table_of_keys_may_have_a_q_before_each_number():
    cells = "".join(f" Q{number} | {key} |" for number, key in enumerate(KEYS, 1))
    assert found(f"{written()}\n\nAnswers\n\n|{cells}") == EXPECTED


def test_options_in_json_are_found_under_any_name():
    text = '[{"question": "Which flies?", "picks": ["Bee", "Dog", "Eel"], "correct": ["Bee"]}]'
    assert found(text) == [("Which flies?", ("Bee", "Dog", "Eel"), ("Bee",))]


def test_a_key_may_list_numbers_in_square_brackets():
    content = "Which fly?\n1) Bee\n2) Dog\n3) Owl\nSolution:\noption [1,3] are correct"
    assert found(content) == [("Which fly?", ("Bee", "Dog", "Owl"), ("Bee", "Owl"))]


def test_a_lettered_answer_with_no_options_is_no_card():
    assert found("1. How many volts? 5 V or 10 V\nAnswer: b) 10 V") == []


def test_the_lines_of_a_prompt_are_no_options_beside_its_one_bullet():
    questions = [f"{n}. Run this:\nx = {n}\ny = x\nprint(y)\n• It prints {n}" for n in (1, 2, 3)]
    assert not any(options for _prompt, options, _keys in found("\n\n".join(questions)))


def test_two_options_may_have_bare_letters_where_longer_lists_do():
    content = written(option="{A} {text}", tail="Answer: {key}")
    content += "\n\n8. Is tin a metal?\nA Yes\nB No\nAnswer: A"
    assert found(content) == [*EXPECTED, ("Is tin a metal?", ("Yes", "No"), ("Yes",))]


def test_a_space_may_stand_before_the_colon_of_a_label():
    assert found(written(option="{a} : {text}", tail="Answer: {key}")) == EXPECTED


def test_the_keys_of_numbered_options_need_no_space_after_their_commas():
    content = "Which fly?\n1. Bee\n2. Owl\n3. Dog\nAnswer: 1,2"
    assert found(content) == [("Which fly?", ("Bee", "Owl", "Dog"), ("Bee", "Owl"))]


def test_a_header_on_every_page_of_copied_text_is_dropped():
    lines = "\n\n".join([written(tail="Answer: {key}")] * 3).split("\n")
    for place in range(len(lines) - 4, 0, -17):
        lines.insert(place, "General knowledge, second edition")
    assert found("\n".join(lines)) == EXPECTED * 3


def test_a_heading_under_one_of_several_open_questions_is_not_its_answer():
    questions = "1. What is tin?\n2. What is lead?\n3. What is neon?\nNow the choices\n"
    assert found(questions + written(right="*{A}) {text}")) == EXPECTED


def test_json_may_list_the_wrong_options_as_wrong():
    text = '[{"question": "Which flies?", "answer": "Bee", "wrong": ["Dog", "Eel"]}]'
    assert found(text) == [("Which flies?", ("Bee", "Dog", "Eel"), ("Bee",))]


def test_a_symbol_in_code_is_no_key_of_the_lines_around_it():
    programs = ["a = 1\nprint(a)", "b = 2\nb += 1\nprint(b)", "c = 3\nc += 1\nc -= 2\nprint(c)"]
    questions = [f"{n}. What is printed?\n#!python\n{code}" for n, code in enumerate(programs, 1)]
    assert not any(options for _prompt, options, _keys in found("\n\n".join(questions)))


def test_tables_below_each_other_each_have_their_header():
    sheet = "Question,A,B,Answer\nFlies?,Bee,Dog,A\n\nQuestion,Answer,A,B\nBarks?,B,Bee,Dog"
    assert [keys for _prompt, _options, keys in found(sheet)] == [("Bee",), ("Dog",)]
