"""What a bank's author or a learner is told can be translated whole."""

import pickle
import re
from gettext import NullTranslations

import pytest

from banks import writers
from banks.grading import Unreadable, grade
from banks.loading import jobs, sources
from banks.markup.rendition import as_text
from banks.messages import message_of
from banks.model.question import Kind, Option, Question
from bot.api.translation import Translator


class Wordless(NullTranslations):
    """Translates a message to nothing but its arguments, so that any words left have escaped."""

    def gettext(self, message):
        return " ".join(re.findall(r"\{\w+\}", message))

    def ngettext(self, singular, plural, count):
        return self.gettext(plural)

    def pgettext(self, context, message):
        return self.gettext(message)


def arguments_of(message):
    return Translator(Wordless()).text(message).split()


def yaml_of(question):
    return f"questions:\n  - {{{question}}}\n".encode()


@pytest.mark.parametrize(
    ("question", "arguments"),
    [
        ("prompt: Which, options: [{right: Tin}, Tin]", ["Tin"]),
        ("prompt: '![](map.png)', kind: text, answer: Peru", ["map.png"]),
        ("prompt: 'Sum ![](a.png) ![](b.png)', kind: text, answer: Peru", ["a.png", "2"]),
        ("prompt: Sum, kind: number, answer: 2, tolerance: wide", ["wide"]),
        (
            "prompt: Sum, kind: number, answer: '<<x>>', variables: {x: 1..1}, tolerance: wide",
            ["wide"],
        ),
        (
            "prompt: Sum, kind: number, answer: '<<factorial(x)>>', variables: {x: 200..200}",
            ["factorial(x)", "170", "200", "200", "x", "=", "200"],
        ),
    ],
)
def test_a_problem_comes_back_whole_from_another_process(question, arguments):
    bank = pickle.loads(pickle.dumps(jobs.read("bank.yaml", yaml_of(question))))
    assert arguments_of(bank.problems[0].message) == arguments


@pytest.mark.parametrize(
    ("question", "typed", "arguments"),
    [
        (Question("q", "t", "?", (Option("x", right=True), Option("y"))), "z", ["B"]),
        (
            Question("q", "t", "?", kind=Kind.NUMBER, bounds=(1, 1)),
            "1,200",
            ["1,200", "1200", "1.2"],
        ),
        (Question("q", "t", "?", kind=Kind.TEXT, answers=("nephron",)), "nephorn", []),
    ],
)
def test_why_an_answer_is_unreadable(question, typed, arguments):
    with pytest.raises(Unreadable) as raised:
        grade(question, typed)
    assert arguments_of(message_of(raised.value)) == arguments


def test_what_an_export_loses():
    bank = sources.read_upload("bank.yaml", yaml_of("prompt: Where, kind: text, answer: Peru"))
    assert [arguments_of(loss) for loss in writers.write(bank, "txt").losses] == [["1"], ["1"]]


def test_the_stand_in_for_a_picture():
    assert arguments_of(as_text("Name {it}: ![Andes](map.png)").text) == ["Name", "{it}:", "Andes"]
