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
