"""Whatever someone sends in the private chat is read, or answered with the next step."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from adapters.telegram.message_text import as_markdown
from banks.loading import jobs
from banks.markup import parse
from banks.markup.pieces import Code
from banks.markup.rendition import as_text
from banks.model.serialization import question_of
from tests.fakes.telegram.models import model_of

FILE = {"file_id": "f", "file_unique_id": "f"}
PHOTO = [FILE | {"width": 1, "height": 1}]


def paragraph(*text):
    return {"type": "paragraph", "text": list(text)}


def styled(style, text):
    return {"type": style, "text": text}


def maths(expression):
    return {"type": "mathematical_expression", "expression": expression}


def listed(items):
    return {"type": "list", "items": [{"label": k, "blocks": v} for k, v in items.items()]}


def options(*texts):
    return listed({f"{x}.": [paragraph(text)] for x, text in zip("abc", texts, strict=False)})


def table(*rows):
    cells = [[{"text": text, "align": "left", "valign": "top"} for text in row] for row in rows]
    return {"type": "table", "cells": cells}


def rich(*blocks):
    model_of("RichMessage").model_validate({"blocks": blocks})
    return {"blocks": list(blocks)}


def read(*blocks):
    serialized = jobs.read("Pasted", as_markdown(rich(*blocks)).encode())
    return [question_of(each.content) for each in serialized.questions]


def keys(questions):
    return [option.text for each in questions for option in each.options if option.right]


CODE = {"type": "pre", "text": "if x:\n    print(2)", "language": "python"}
QUIZ = (
    {"type": "heading", "text": "Algebra", "size": 2},
    listed(
        {
            "1.": [paragraph("What is ", maths("2^3"), "?"), options("6", styled("bold", "8"))],
            "2.": [paragraph("What does it print?"), CODE, options(styled("bold", "2"), "3")],
            "3.": [paragraph("Solve this."), maths("x+1=5"), options("5", styled("marked", "4"))],
        }
    ),
)


def test_lists_keep_their_labels_and_bold_marks_the_key():
    first, second, third = questions = read(*QUIZ)
    assert keys(questions) == ["8", "2", "4"]
    assert first.prompt == "What is $2^3$?" and "$$x+1=5$$" in third.prompt
    assert "```python\nif x:\n    print(2)\n```" in second.prompt


def test_paragraphs_with_stated_answers_are_read():
    water = ["H", styled("subscript", "2"), "O"]
    answer = paragraph(styled("bold", "Answer: "), "B")
    blocks = [paragraph("1. Which is water?"), paragraph("A) Salt"), paragraph("B) ", water)]
    assert keys(read(*blocks, answer)) == ["H₂O"]


def test_a_table_of_questions_is_read():
    header = [styled("bold", name) for name in ("Question", "A", "B", "Answer")]
    rows = ["Capital of Peru?", "Quito", "Lima", "B"], ["Capital of Mali?", "Bamako", "Accra", "A"]
    assert keys(read(table(header, *rows))) == ["Lima", "Bamako"]


def test_a_cell_that_spans_rows_keeps_those_below_in_their_columns():
    spanning = table(
        ["Topic", "Question", "Answer"], ["Rivers", "Longest?", "Nile"], ["Widest?", "Amazon"]
    )
    spanning["cells"][1][0]["rowspan"] = 2
    assert as_markdown(rich(spanning)).endswith("|  | Widest? | Amazon |")


def test_a_formula_in_a_table_of_questions_keeps_its_bars():
    row = [["What is ", maths("|-2|"), "?"], "2", "-2", "A"]
    [question] = read(table(["Question", "A", "B", "Answer"], row))
    assert as_text(question.prompt).text == "What is |−2|?" and keys([question]) == ["2"]


def test_a_formula_in_a_prompts_table_keeps_its_single_and_double_bars():
    row = [maths("P(A|B)"), styled("bold", maths(r"\|w\|"))]
    shown = as_text(as_markdown(rich(table(["Chance", "Norm"], row)))).text
    assert "P(A|B)" in shown and "‖w‖" in shown


def test_code_with_backticks_stays_whole():
    command = "echo `date` x"
    line = paragraph("Run ", styled("code", command))
    markdown = as_markdown(rich(line, CODE | {"text": "```\nx\n```"}))
    code = [piece.text for piece in parse(markdown) if isinstance(piece, Code)]
    assert code == [command, "```\nx\n```"]


def test_checkboxes_mark_the_key():
    boxes = listed({"•": [paragraph("Lima")], "◦": [paragraph("Quito")]})
    for item, is_checked in zip(boxes["items"], (True, False), strict=True):
        item |= {"has_checkbox": True, "is_checked": is_checked}
    assert keys(read(paragraph("Capital of Peru?"), boxes)) == ["Lima"]


def test_a_picture_is_reported_as_missing():
    blocks = paragraph("1. What is it?"), {"type": "photo", "photo": PHOTO}, options("Cat", "Dog")
    serialized = jobs.read("Pasted", as_markdown(rich(*blocks, paragraph("Answer: a"))).encode())
    assert "picture" in str(serialized.problems)


def test_one_line_is_a_typed_answer_and_has_no_marks():
    assert as_markdown(rich(paragraph(styled("bold", "Lima")))) == "Lima"


@given(st.lists(st.text("abc", min_size=1), min_size=1), st.sampled_from(["bold", "url", "new"]))
def test_no_word_is_lost_whatever_its_style(words, style):
    quote = {"type": "unheard_of", "blocks": [paragraph(styled(style, word)) for word in words]}
    assert as_markdown({"blocks": [quote]}).replace("*", "").split() == words


async def test_a_formatted_paste_is_imported(telegram):
    ann = telegram.member("Ann")
    preview = await telegram.after(telegram.fake.send(ann, rich_message=rich(*QUIZ)))
    assert "3 questions" in preview
    await telegram.press(ann, preview, "Add")
    assert "Algebra" in await telegram.say(ann, "quiz", topic="algebra", private=True)


@pytest.mark.parametrize(
    ("content", "words"),
    [
        ({"photo": PHOTO, "caption": "My notes"}, "picture"),
        ({"voice": FILE | {"duration": 1}}, "only text and files"),
        ({"sticker": FILE}, "only text and files"),
        ({"animation": FILE, "document": FILE}, "only text and files"),
        ({"something_new": {}}, "only text and files"),
        ({"rich_message": {"blocks": [{"type": "divider"}]}}, "only text and files"),
    ],
)
async def test_anything_else_gets_the_next_step(telegram, content, words):
    reply = await telegram.after(telegram.fake.send(telegram.admin, **content))
    assert words in reply and "/import" in reply


async def test_an_album_gets_one_reply_and_a_service_message_none(telegram):
    for album in "11122":
        telegram.fake.send(telegram.admin, photo=PHOTO, media_group_id=album)
    telegram.fake.send(telegram.admin, write_access_allowed={})
    await telegram.settle()
    assert len(telegram.inbox(telegram.admin)) == 2
