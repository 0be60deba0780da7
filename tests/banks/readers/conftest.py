"""Checks that every problem which a test of the readers produces can be translated whole."""

import pytest

from banks.messages import Message
from banks.model.question import Problem
from tests.harness.pseudo_language import PSEUDO, words_of

# The arguments that hold what must not be translated: the keys and samples of a file's syntax,
# the names of files and encodings, and what a parser says.
VERBATIM = {"key", "keys", "kind", "kinds", "values", "gap", "place", "encoding", "parser_error"}


def without_verbatim_text(text):
    """Return a message without the author's own words, which are quoted, and without syntax."""
    if not isinstance(text, Message):
        return text
    if text.template.context == "quotation":
        return ""
    arguments = {
        name: "" if name in VERBATIM else without_verbatim_text(value)
        for name, value in text.arguments.items()
    }
    return Message(text.template, arguments)


def escapes_translation(text):
    if not isinstance(text, Message):
        return True
    return bool(words_of(PSEUDO.text(without_verbatim_text(text))))


@pytest.fixture(autouse=True)
def problems_are_whole_messages(monkeypatch):
    messages = []
    create = Problem.__init__

    def create_and_note(problem, *arguments, **named):
        create(problem, *arguments, **named)
        messages.append(problem.message)

    monkeypatch.setattr(Problem, "__init__", create_and_note)
    yield
    assert sorted(set(filter(escapes_translation, messages))) == []
