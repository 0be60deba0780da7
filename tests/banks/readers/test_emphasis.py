"""Emphasis that changes what a question means."""

import pytest

from banks.readers.documents.html import markup_of
from tests.banks.readers.test_word import read, with_lines


def add(document, before, middle, after, style):
    paragraph = document.add_paragraph(before)
    setattr(paragraph.add_run(middle).font, style, True)
    paragraph.add_run(after)


@pytest.mark.parametrize(
    ("html", "markup"),
    [
        (
            "Define the underlined word: a <u>keen</u> eye",
            "Define the underlined word: a ‹keen› eye",
        ),
        ("The word in <b>bold</b>: a <b>keen</b> eye", "The word in bold: a ‹keen› eye"),
        ("br<u>ea</u>d", "br‹ea›d"),
        ("A <u>keen</u> <b>eye</b>", "A keen eye"),
    ],
)
def test_in_html(html, markup):
    assert markup_of(html) == markup


def test_word_keeps_the_underlining_that_it_speaks_of():
    document = with_lines("Pick the meaning of each underlined word.")
    add(document, "1. She has a ", "keen ", "eye.", "underline")
    add(document, "A. ", "sharp", "", "underline")
    document.add_paragraph("B. tired")
    [question] = read(document).questions
    assert (question.prompt, question.keys) == ("She has a ‹keen› eye.", ("sharp",))


def test_crossed_out_text_is_deleted_and_reported():
    document = with_lines("1. Which is a gas?", "A. Tin", "B. Neon")
    add(document, "", "C. Lead", "", "strike")
    add(document, "Answer: ", "A", " B", "strike")
    bank = read(document)
    assert [(o.text, o.right) for o in bank.questions[0].options] == [
        ("Tin", False),
        ("Neon", True),
    ]
    assert "C. Lead" in bank.problems[0].message


def test_a_key_in_bold_is_not_marked_where_its_symbols_are_plain():
    document = with_lines("1. Which tag makes text bold?", "A. <i>")
    add(document, "B. <", "b", ">", "bold")
    document.add_paragraph("Answer: B")
    assert read(document).questions[0].keys == ("<b>",)


def test_a_question_on_the_back_of_a_card_is_reported():
    document = with_lines()
    for number in range(3, 60, 7):
        front = "This one is green." if number == 24 else f"Which follows {number}?: The next"
        add(document, "", f"{number} {front}", "", "bold")
        for text in ["", "• Grass", "• Moss", ""] if number == 24 else [""]:
            document.add_paragraph(text)
    assert any("This one is green" in problem.message for problem in read(document).problems)
