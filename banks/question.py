"""Questions, topics and banks, as every reader gives them and the engine takes them."""

from dataclasses import dataclass
from enum import StrEnum

LETTERS = "ABCDEFGHIJ"


class Kind(StrEnum):
    CHOICE = "choice"


class Difficulty(StrEnum):
    EASY = "easy"
    MEDIUM = "medium"
    HARD = "hard"


@dataclass(frozen=True, slots=True)
class Option:
    text: str
    right: bool = False
    note: str = ""


@dataclass(frozen=True, slots=True)
class Question:
    """One playable question. `id` is unique in its bank and `topic` is a `Topic.id` there."""

    id: str
    topic: str
    prompt: str
    options: tuple[Option, ...]
    explanation: str = ""
    kind: Kind = Kind.CHOICE
    tags: tuple[str, ...] = ()
    difficulty: Difficulty | None = None
    shuffle: bool = True


@dataclass(frozen=True, slots=True)
class Topic:
    """A subject in one bank. Without an area of its own, `area` is the bank's title."""

    bank: str
    id: str
    name: str
    area: str
    aliases: tuple[str, ...] = ()


@dataclass(frozen=True, slots=True)
class Problem:
    """Something that an author should mend. Line 0 means the file as a whole."""

    file: str
    line: int
    message: str

    def __str__(self) -> str:
        where = f"{self.file}:{self.line}" if self.line else self.file
        return f"{where}: {self.message}"


@dataclass(frozen=True, slots=True)
class Bank:
    """What was read from a file or folder. Every topic has at least one question."""

    name: str
    title: str
    topics: tuple[Topic, ...]
    questions: tuple[Question, ...]
    problems: tuple[Problem, ...] = ()
