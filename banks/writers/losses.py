"""Counts what a format cannot hold, and says so."""

from collections import Counter
from dataclasses import dataclass
from enum import Enum, auto
from typing import assert_never

from banks.markup import parse
from banks.markup.pieces import Picture
from banks.messages import ngettext
from banks.model.question import Question


class Loss(Enum):
    """Something about a question that a format cannot hold. They are reported in this order."""

    PICTURE_FILE = auto()
    PICTURE = auto()
    CALCULATION = auto()
    CARD = auto()
    ESSAY = auto()
    GRADING = auto()
    ARROW = auto()
    SHOWN_NUMBER = auto()
    ORDER = auto()
    DIFFICULTY = auto()
    ID = auto()


@dataclass(frozen=True, slots=True)
class WrittenFile:
    """A file, and what it could not hold in sentences for its author."""

    data: bytes
    losses: tuple[str, ...] = ()


def in_words(losses: Counter[Loss]) -> tuple[str, ...]:
    """Return a sentence for each loss that befell any question."""
    return tuple(_describe(loss, losses[loss]) for loss in Loss if losses[loss])


def _describe(loss: Loss, count: int) -> str:
    match loss:
        case Loss.PICTURE_FILE:
            return ngettext(
                "{count} question shows a picture that is not in the file; YAML keeps pictures.",
                "{count} questions show pictures that are not in the file; YAML keeps pictures.",
                count,
            )
        case Loss.PICTURE:
            return ngettext(
                "{count} question was left out, as it shows a picture.",
                "{count} questions were left out, as they show pictures.",
                count,
            )
        case Loss.CALCULATION:
            return ngettext(
                "{count} question is calculated, and was written with one set of numbers.",
                "{count} questions are calculated, and were written with one set of numbers.",
                count,
            )
        case Loss.CARD:
            return ngettext(
                "{count} question is a card, and became a short-answer question.",
                "{count} questions are cards, and became short-answer questions.",
                count,
            )
        case Loss.ESSAY:
            return ngettext(
                "{count} question has no answer or options, and became an essay.",
                "{count} questions have no answer or options, and became essays.",
                count,
            )
        case Loss.GRADING:
            return ngettext(
                "{count} question became a card, which nothing grades.",
                "{count} questions became cards, which nothing grades.",
                count,
            )
        case Loss.ARROW:
            return ngettext(
                '{count} question had "->" in an answer, which became "→".',
                '{count} questions had "->" in an answer, which became "→".',
                count,
            )
        case Loss.SHOWN_NUMBER:
            return ngettext(
                "{count} question kept its range, but not its wording.",
                "{count} questions kept their ranges, but not the wording.",
                count,
            )
        case Loss.ORDER:
            return ngettext(
                "{count} question needs its options in order, so switch off shuffling for it.",
                "{count} questions need their options in order, so switch off shuffling for them.",
                count,
            )
        case Loss.DIFFICULTY:
            return ngettext(
                "{count} question lost its difficulty.",
                "{count} questions lost their difficulty.",
                count,
            )
        case Loss.ID:
            return ngettext(
                "{count} question lost its id, so its history would not follow it back.",
                "{count} questions lost their ids, so their history would not follow them back.",
                count,
            )
        case unknown:
            assert_never(unknown)


def shows_picture(question: Question) -> bool:
    marked = (text for text in question.texts if "![" in text)
    return any(isinstance(piece, Picture) for text in marked for piece in parse(text))
