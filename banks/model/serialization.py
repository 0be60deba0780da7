"""A bank in the form in which it is stored: each question as JSON, named by its digest."""

import hashlib
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache, lru_cache
from typing import TYPE_CHECKING, NamedTuple

from banks.model.question import Bank, Problem, Question, Topic

if TYPE_CHECKING:
    from pydantic import TypeAdapter


class SerializedQuestion(NamedTuple):
    key: str
    topic: str
    kind: str
    difficulty: str | None
    digest: str
    content: str


@dataclass(frozen=True, slots=True)
class SerializedBank:
    """Plain values only, so that a large one is quick to pass between processes."""

    name: str
    title: str
    topics: tuple[Topic, ...]
    questions: tuple[SerializedQuestion, ...]
    problems: tuple[Problem, ...]
    pictures: Mapping[str, bytes]
    # One question a line.
    unanswered: str
    shuffle: bool | None = None


@cache
def _codec() -> "TypeAdapter[Question]":
    from pydantic import TypeAdapter

    return TypeAdapter(Question)


@lru_cache(maxsize=1024)
def question_of(content: str) -> Question:
    return _codec().validate_json(content)


def content_of(question: Question) -> str:
    return _codec().dump_json(question, exclude_defaults=True).decode()


def questions_of(lines: str) -> tuple[Question, ...]:
    return tuple(question_of(content) for content in lines.split("\n") if content)


def serialize_question(question: Question) -> SerializedQuestion:
    content = content_of(question)
    digest = hashlib.sha256(content.encode()).hexdigest()[:32]
    difficulty = question.difficulty and question.difficulty.value
    return SerializedQuestion(
        question.id, question.topic, question.kind.value, difficulty, digest, content
    )


def serialize_bank(bank: Bank) -> SerializedBank:
    questions = tuple(map(serialize_question, bank.questions))
    unanswered = "\n".join(map(content_of, bank.unanswered))
    return SerializedBank(
        bank.name,
        bank.title,
        bank.topics,
        questions,
        bank.problems,
        bank.pictures,
        unanswered,
        bank.shuffle,
    )
