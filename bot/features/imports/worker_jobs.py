"""The work on whole banks that runs in the worker process."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from banks.loading import jobs
from banks.markup.rendition import as_text
from banks.model.serialization import SerializedBank, question_of
from banks.order import is_shuffled


class OptionOrder(NamedTuple):
    """How many questions have their options shuffled, and how many keep them as written."""

    shuffled: int
    kept: int


def read(file_name: str, data: bytes) -> tuple[SerializedBank, dict[bool | None, OptionOrder]]:
    """Read a file, and count what each setting of the shuffle switch would do to it."""
    serialized = jobs.read(file_name, data)
    questions = (question_of(each.content) for each in serialized.questions)
    with_options = [question for question in questions if question.options]
    orders = {}
    for switch in (None, True, False):
        shuffled = sum(is_shuffled(question, switch) for question in with_options)
        orders[switch] = OptionOrder(shuffled, len(with_options) - shuffled)
    return serialized, orders


def search(contents: Mapping[int, str], words: Sequence[str]) -> list[int]:
    """Return the ids of the stored questions in whose text, as it is shown, all the words are."""
    found = []
    for question_id, content in contents.items():
        shown = "\n".join(as_text(text).text for text in question_of(content).texts if text)
        folded = shown.casefold()
        if all(word.casefold() in folded for word in words):
            found.append(question_id)
    return found
