"""Sheets and Word tables that teachers lay out in their own way."""

import io

import docx
import pytest
import xlsxwriter

from tests.banks.readers.test_prose_layouts import EXPECTED, found, written
from tests.banks.readers.test_word import saved
from tests.banks.readers.uploads import complaint, only, upload

HEADER = ["Question", "A", "B", "C"]
ROWS = [[prompt, *options] for prompt, options, _ in EXPECTED]


def xlsx(rows, marked=(), style=None):
    data = io.BytesIO()
    with xlsxwriter.Workbook(data) as book:
        sheet, mark = book.add_worksheet(), book.add_format(style)
        for line, row in enumerate(rows):
            for column, cell in enumerate(row):
                sheet.write(line, column + 1, cell, mark if cell in marked else None)
    return data.getvalue()


@pytest.mark.parametrize(
    "form",
    ["{n}. {}\nA. {}\nB. {}\nC. {}\nAnswer: {key}", "{n}|{}\nA|{}\nB|{}\nC|{}\nAnswer|{key}"],
)
def test_questions_typed_down_the_sheet(form):
    assert found(xlsx([line.split("|") for line in written(form, "CA").split("\n")])) == EXPECTED


def test_an_alphabet_is_still_a_list_of_terms():
    assert len(found(xlsx([["A", "Alfa"], ["B", "Bravo"], ["C", "Charlie"]]))) == 3


@pytest.mark.parametrize("between", ["\n", " "])
def test_options_in_the_cell_of_their_question(between):
    form = '"' + between.join(("{}", "A) {}", "B) {}", "C) {}")) + '",{key}'
    assert found("Question,Answer\n" + written(form, "CA", "\n")) == EXPECTED


def test_a_header_of_two_rows():
    body = written("{},{},{},{},{key}", "CA", "\n")
    assert found(f"Question,Options,,,Key\n,A,B,C,\n{body}") == EXPECTED


@pytest.mark.parametrize("style", [{"bg_color": "yellow"}, {"bold": True}, {"font_color": "red"}])
def test_a_key_shown_by_the_style_of_its_cell(style):
    assert found(xlsx([HEADER, *ROWS], ("Neon", "Oak"), style)) == EXPECTED
    assert "which option" in complaint(xlsx([HEADER, *ROWS], ("Iron", "Oak"), style))


def test_a_bold_key_in_a_word_table_under_long_instructions():
    document = docx.Document()
    document.add_paragraph("Read each question with care, and do not talk. " * 5)
    table = document.add_table(0, 4)
    for row in (HEADER, *ROWS):
        for cell, text in zip(table.add_row().cells, row, strict=True):
            cell.paragraphs[0].add_run(text).bold = text in ("Neon", "Oak")
    assert found(saved(document)) == EXPECTED


@pytest.mark.parametrize("header", ["English,French", "Tier,Bête"])
def test_two_titles_in_unknown_words_are_no_card(header):
    bank = upload(f"{header}\nowl,hibou\nfox,renard\nhen,poule")
    assert [question.prompt for question in bank.questions] == ["owl", "fox", "hen"]
    assert "heading" in bank.problems[0].message


def test_a_first_card_like_the_others_is_kept():
    assert len(found("Peru,Lima\nChad,N'Djamena\nMali,Bamako\nFiji,Suva")) == 4


@pytest.mark.parametrize("numbers", ["121212", "1111222233"])
def test_untitled_numbers_that_could_be_marks_or_rounds_are_no_keys(numbers):
    text = "\n".join(f"Which is {n}?,a{n},b{n},c{n},{each}" for n, each in enumerate(numbers))
    assert "header" in complaint(text)


def test_untitled_numbers_that_range_over_the_options_are_keys_and_say_so():
    text = written("{},{},{},{},{key}", "31", "\n")
    assert found(text) == EXPECTED
    assert "Column 5" in upload(text).problems[0].message


@pytest.mark.parametrize(
    "date",
    ["28/07/1914", "7/28/1914", "28.07.1914", "July 28, 1914", "28th Jul 1914", "28-Jul-1914"],
)
def test_a_date_typed_as_text(date):
    assert {date, "28 July 1914"} <= {*only(f'Question,Answer\nWhen?,"{date}"').answers}
    assert only(f'Question,A,B,Answer\nWhen?,1914-06-28,1914-07-28,"{date}"').keys == (
        "1914-07-28",
    )


def test_a_date_that_could_be_two_stays_as_written():
    question = only("Question,Answer\nWhen?,01.02.1914")
    assert (question.kind, question.answers) == ("card", ("01.02.1914",))


def test_columns_of_zeros_are_no_option_and_key():
    bank = upload("owl,hibou,0,0\nfox,renard,0,0\nhen,poule,0,0")
    assert [(q.kind, *q.keys) for q in bank.questions] == [
        ("card", word) for word in ("hibou", "renard", "poule")
    ]


def test_untitled_options_may_each_be_followed_by_a_note():
    rows = [
        ("Which is a gas?", ("Tin", "Neon", "Zinc"), "B"),
        ("Which is a river?", ("Nile", "Etna", "Gobi"), "A"),
        ("Which is a bird?", ("Carp", "Mole", "Wren"), "C"),
    ]
    note = "There is more about {} in the book."
    lines = (
        ";".join([prompt, *(f"{text};{note.format(text)}" for text in options), key])
        for prompt, options, key in rows
    )
    questions = upload("\n".join(lines)).questions
    assert [question.keys for question in questions] == [("Neon",), ("Nile",), ("Wren",)]
    assert [option.note for option in questions[0].options] == list(map(note.format, rows[0][1]))
    assert not questions[0].explanation
