"""The work on a whole file that runs in the worker process."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from banks.loading import jobs
from banks.model.serialization import SerializedBank, question_of
from banks.order import is_shuffled
from bot.api.translation import Translator
from bot.core.catalog.problems import StoredProblem, dump_problems, load_problems, problem_text


class OptionOrder(NamedTuple):
    """How many questions have their options shuffled, and how many keep them as written."""

    shuffled: int
    kept: int


@dataclass(frozen=True, slots=True)
class ParsedFile:
    """What was read from a file or a paste."""

    # Without its problems.
    bank: SerializedBank
    # Ready to store: making thousands of messages in the bot's own process would hold it up.
    problems: list[StoredProblem]
    # What each setting of the shuffle switch would do.
    option_orders: dict[bool | None, OptionOrder]


def read(file_name: str, data: bytes) -> ParsedFile:
    bank = jobs.read(file_name, data)
    questions = (question_of(each.content) for each in bank.questions)
    with_options = [question for question in questions if question.options]
    orders = {}
    for switch in (None, True, False):
        shuffled = sum(is_shuffled(question, switch) for question in with_options)
        orders[switch] = OptionOrder(shuffled, len(with_options) - shuffled)
    return ParsedFile(replace(bank, problems=()), dump_problems(bank.problems), orders)


def problems_file(stored: Sequence[StoredProblem], translator: Translator) -> bytes:
    """Return a text file that has each problem on a line."""
    lines = (translator.text(problem_text(problem)) for problem in load_problems(stored))
    return "\n".join(lines).encode()
