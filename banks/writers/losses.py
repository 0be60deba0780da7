"""Counts what a format cannot hold, and says so."""

from collections import Counter
from dataclasses import dataclass
from enum import Enum

from banks.markup import parse
from banks.markup.pieces import Picture
from banks.model.question import Question


class Loss(Enum):
    """What befell one question, and what befell several."""

    PICTURE_FILE = (
        "shows a picture that is not in the file; YAML keeps pictures",
        "show pictures that are not in the file; YAML keeps pictures",
    )
    PICTURE = ("was left out, as it shows a picture", "were left out, as they show pictures")
    CALCULATION = (
        "is calculated, and was written with one set of numbers",
        "are calculated, and were written with one set of numbers",
    )
    CARD = (
        "is a card, and became a short-answer question",
        "are cards, and became short-answer questions",
    )
    ESSAY = (
        "has no answer or options, and became an essay",
        "have no answer or options, and became essays",
    )
    GRADING = ("became a card, which nothing grades", "became cards, which nothing grades")
    ARROW = ('had "->" in an answer, which became "→"',) * 2
    SHOWN_NUMBER = ("kept its range, but not its wording", "kept their ranges, but not the wording")
    ORDER = (
        "needs its options in order, so switch off shuffling for it",
        "need their options in order, so switch off shuffling for them",
    )
    DIFFICULTY = ("lost its difficulty", "lost their difficulty")
    ID = (
        "lost its id, so its history would not follow it back",
        "lost their ids, so their history would not follow them back",
    )


@dataclass(frozen=True, slots=True)
class WrittenFile:
    """A file, and what it could not hold in sentences for its author."""

    data: bytes
    losses: tuple[str, ...] = ()


def in_words(losses: Counter[Loss]) -> tuple[str, ...]:
    return tuple(
        f"{count:,} question{'s' * (count > 1)} {loss.value[count > 1]}."
        for loss in Loss
        if (count := losses[loss])
    )


def shows_picture(question: Question) -> bool:
    marked = (text for text in question.texts if "![" in text)
    return any(isinstance(piece, Picture) for text in marked for piece in parse(text))
