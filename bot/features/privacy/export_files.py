"""The files of a person's own data. The worker writes them."""

import json
from collections.abc import Mapping, Sequence, Set
from dataclasses import replace
from typing import Any, NamedTuple

from banks import calculated
from banks.model.question import Bank, Question, Topic
from banks.model.serialization import question_of
from bot.core.chats.model import group_name
from bot.core.rounds.responses import Response

# With the question beside them, these would tell its key.
_TELLING_COLUMNS = ("response", "is_right", "award")


class Met(NamedTuple):
    """The question behind one answer."""

    answer_id: int
    question_id: int
    is_right: bool
    response: Response
    group_name: str
    is_personal: bool
    topic_name: str
    drawn: dict[str, float] | None
    content: str
    is_void: bool | None

    @property
    def question(self) -> Question:
        written = question_of(self.content)
        return calculated.instance(written, self.drawn) if self.drawn else written


def _plain(value: object) -> object:
    return sorted(map(str, value)) if isinstance(value, frozenset) else str(value)


def files_of(
    tables: Mapping[str, list[dict[str, Any]]], met: Sequence[Met], secret_ids: Set[int]
) -> list[tuple[str, bytes]]:
    """Write their data and misses, without the questions that are secret or were left blank."""
    from banks import writers

    met = [each for each in met if each.response and each.question_id not in secret_ids]
    by_answer = {each.answer_id: each for each in met}
    for answer in tables["answers"]:
        if answer["question_id"] in secret_ids:
            answer |= dict.fromkeys(_TELLING_COLUMNS, "withheld until its drill closes")
        elif each := by_answer.get(answer["id"]):
            question = each.question
            answer |= {
                "group": group_name(each.group_name, is_personal=each.is_personal),
                "topic": each.topic_name,
                "question": question.prompt,
            }
            if question.options and isinstance(answer["response"], list):
                answer["response"] = [question.options[n].text for n in answer["response"]]
    files = [("my-data.json", json.dumps(tables, default=_plain, ensure_ascii=False).encode())]
    if missed := {each.question_id: each for each in met if not each.is_right and not each.is_void}:
        names = dict.fromkeys(each.topic_name for each in missed.values())
        topics = tuple(Topic("misses", name, name, "My misses") for name in names)
        questions = tuple(
            replace(m.question, id=f"miss-{n}", topic=m.topic_name) for n, m in missed.items()
        )
        files.append(
            (
                "my-misses.txt",
                writers.write(Bank("misses", "My misses", topics, questions), "txt").data,
            )
        )
    return files
