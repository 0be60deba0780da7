"""What is written reads back."""

import csv
import io
from dataclasses import replace
from datetime import date

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from python_calamine import CalamineWorkbook
from typer.testing import CliRunner

from adapters.cli.main import app
from banks.loading import sources
from banks.loading.assembly import assemble
from banks.loading.validation import tidy
from banks.model.drafts import Draft, Heading, Reading
from banks.model.question import Difficulty, Kind, Option, Question
from banks.writers import FORMATS, question_yaml, workbook, write
from tests.harness.banks import ml_bank

EXACT = ("yaml", "xlsx", "csv")
SAMPLE = b"""
title: Mixed
topic: sums
name: Sums and more
questions:
  - {id: one, prompt: '=1+1 {x}: #', options: [{right: '-2'}, {wrong: '@a', note: No}], tags: [t]}
  - {id: all, prompt: Which?, options: [{right: a~b}, {right: 50%}, z], explanation: Both.}
  - {id: pi, prompt: 'What is $\\pi$?', answer: 3.14, tolerance: 0.01}
  - {id: who, kind: text, prompt: Who?, answer: [Ada, Lovelace], difficulty: hard}
  - {id: why, kind: card, prompt: Why?, answer: Because <b> is a tag.}
"""
BLANKS = b"questions:\n- {prompt: Which?, options: [x, y]}\n- {prompt: Who?, kind: text}\n"


def again(bank, extension):
    return sources.read_upload(f"{bank.name}.{extension}", write(bank, extension).data)


def read(data):
    return sources.read_upload("mixed.yaml", data)


AWKWARD = [*"ab é'\"\\:#-=+@|,;[]{}*&!%$<>\n\t1", "No", "A) ", "1/2", "<b>x</b>", "&amp;", "😀"]
TEXTS = st.lists(st.sampled_from(AWKWARD), min_size=1, max_size=6).map("".join).map(str.strip)
FILLED = TEXTS.filter(bool)
NUMBERS = st.floats(-1e20, 1e20)


@st.composite
def drafts(draw):
    kind = draw(st.sampled_from(Kind))
    question = Question(
        id=draw(TEXTS),
        topic="",
        prompt=draw(FILLED),
        kind=kind,
        explanation=draw(TEXTS),
        tags=tuple(draw(st.lists(FILLED, max_size=2))),
        difficulty=draw(st.none() | st.sampled_from(Difficulty)),
    )
    if kind is Kind.NUMBER:
        low, key, high = sorted(draw(st.tuples(NUMBERS, NUMBERS, NUMBERS)), key=float)
        low, key, high = (round(each, 9) for each in (low, key, high))
        question = replace(question, answers=(repr(key),), bounds=(low, high))
    elif kind in (Kind.TEXT, Kind.CARD):
        answers = draw(st.lists(FILLED, min_size=1, max_size=3 if kind is Kind.TEXT else 1))
        question = replace(question, answers=tuple(answers))
    else:
        texts = draw(st.lists(FILLED, min_size=2, max_size=5, unique_by=tidy))
        if draw(st.booleans()):
            texts = [f"{letter}) {text}" for letter, text in zip("ABCDE", texts, strict=False)]
        most = 3 if kind is Kind.MULTI else 1
        rights = draw(st.sets(st.integers(0, len(texts) - 1), min_size=1, max_size=most))
        options = (Option(text, n in rights, draw(TEXTS)) for n, text in enumerate(texts))
        question = replace(question, options=tuple(options))
    topics = Heading("svm", "Margins (SVM)", "Models", ("a, b",)), Heading("No"), Heading("x: y")
    return Draft(1, draw(st.sampled_from(topics)), question, draw(st.none() | st.booleans()))


@pytest.mark.parametrize("extension", EXACT)
@settings(max_examples=80)
@given(found=st.lists(drafts(), min_size=1, max_size=4), title=FILLED)
def test_any_bank_reads_back(extension, found, title):
    title = title if extension == "yaml" else ""
    bank = assemble("bank", "", [Reading("bank", "bank", title, found)])
    back = again(bank, extension)
    assert (back.questions, back.topics, back.title) == (bank.questions, bank.topics, bank.title)


@pytest.fixture(scope="module")
def ml():
    return ml_bank()


@pytest.mark.parametrize("extension", EXACT)
def test_the_shipped_bank_reads_back(ml, extension):
    # A sheet only names its pictures, so it is read as in a group that has them already.
    known = None if extension == "yaml" else ml.pictures
    back = sources.read_upload(f"ml.{extension}", write(ml, extension).data, known)
    assert (back.questions, back.topics, back.problems) == (ml.questions, ml.topics, ())


def test_yaml_keeps_pictures_and_odd_spaces(tmp_path):
    (tmp_path / "plot.png").write_bytes(b"\x89PNG\r\n\x1a\n" + bytes(range(256)))
    text = 'questions:\n- {kind: card, prompt: "![a](plot.png)", answer: "1\\_m\\Lx"}'
    (tmp_path / "bank.yaml").write_text(text)
    bank = sources.at(tmp_path / "bank.yaml").read()
    back = again(bank, "yaml")
    assert len(bank.pictures) == 1
    assert (back.questions, back.pictures) == (bank.questions, bank.pictures)
    assert all("picture" in write(bank, each).losses[0] for each in FORMATS if each != "yaml")


def test_one_question_reads_back():
    for question in read(SAMPLE).questions:
        assert read(question_yaml(question, "Sums").encode()).questions == (question,)


def test_gift_writes_blanks_that_moodle_takes():
    bank = read(BLANKS)
    written = write(bank, "gift")
    assert written.data.endswith(b"Which? {\n\t~x\n\t~y\n}\n\n[plain]Who? {}\n")
    assert written.losses == ("1 question has no answer or options, and became an essay.",)
    assert [(q.prompt, q.options) for q in again(bank, "gift").unanswered] == [
        (q.prompt, q.options) for q in bank.unanswered
    ]


@pytest.mark.parametrize("extension", [*EXACT, "txt"])
def test_unanswered_questions_stay_unanswered(extension):
    back = again(read(BLANKS), extension)
    assert not back.questions
    assert [question.prompt.split()[0] for question in back.unanswered] == ["Which?", "Who?"]


@pytest.mark.parametrize(
    ("extension", "blank", "filled"),
    [("yaml", b"answer:\n", b"answer: B\n"), ("csv", b"x,y,,,", b"x,y,,,B")],
)
def test_a_blank_can_be_filled_in(extension, blank, filled):
    data = write(read(BLANKS), extension).data.replace(blank, filled, 1)
    assert [question.keys for question in read(data).questions] == [("y",)]


def test_a_row_moved_to_a_new_topic_goes_there():
    data = write(read(SAMPLE), "csv").data.replace(b"one,Sums and more", b"one,Other")
    assert [topic.id for topic in read(data).topics] == ["other", "sums"]


def test_no_csv_cell_is_a_formula():
    rows = csv.reader(io.StringIO(write(read(SAMPLE), "csv").data.decode()))
    assert not any(cell.startswith(("=", "+", "-", "@")) for row in rows for cell in row)


def test_a_workbook_keeps_each_type():
    row = ["=1+1", "007", "<r>&</r>", "http://example.org", 2, 0.5, date(2030, 1, 2)]
    data = workbook({"a/b": [["h"] * 7, row], "A:b": [["h"]]})
    book = CalamineWorkbook.from_filelike(io.BytesIO(data))
    assert book.sheet_names == ["a b", "A b 2"]
    assert book.get_sheet_by_name("a b", load_merged_cells=False).to_python()[1] == row


def test_gift():
    bank = read(SAMPLE)
    written = write(bank, "gift")
    assert rb"[plain]\=1+1 \{x\}\: \# {" in written.data
    assert b"~%50%a\\~b\n\t~%50%50%\n\t~%-100%z\n\t####Both." in written.data
    assert b"#3.14:0.01" in written.data
    assert written.losses == (
        "1 question is a card, and became a short-answer question.",
        "1 question lost its difficulty.",
    )
    assert [q.keys for q in again(bank, "gift").questions] == [q.keys for q in bank.questions]


def test_anki_text():
    bank = read(SAMPLE)
    assert write(bank, "txt").losses[0] == "4 questions became cards, which nothing grades."
    backs = [question.keys[0] for question in again(bank, "txt").questions]
    assert len(backs) == len(bank.questions)
    assert all(q.keys[0] in back for q, back in zip(bank.questions, backs, strict=True))


def convert(*paths):
    return CliRunner().invoke(app, ["bank", "convert", *map(str, paths)])


def test_convert(tmp_path):
    source = tmp_path / "in.yaml"
    source.write_bytes(BLANKS)
    result = convert(source, tmp_path / "out.XLSX")
    assert (result.exit_code, "2 with the answer blank" in result.output) == (0, True)
    assert len(sources.at(tmp_path / "out.XLSX").read().unanswered) == 2
    for refused in (source, tmp_path / "out.pdf", tmp_path / "missing" / "out.csv"):
        assert convert(source, refused).exit_code == 1
    assert convert(tmp_path, source).exit_code == 1
    assert source.read_bytes() == BLANKS
