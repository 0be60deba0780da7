"""Decides whether a typed answer is right."""

from typing import assert_never

from banks.grading.bounds import grade_number
from banks.grading.errors import NearMiss, Unreadable
from banks.grading.options import grade_options
from banks.grading.text import grade_text
from banks.messages import _
from banks.model.question import Kind, Question

__all__ = ["NearMiss", "Unreadable", "grade"]

MAX_TYPED_CHARS = 4096


def grade(question: Question, typed: str) -> bool:
    """Return whether an answer is right, or raise `Unreadable` if it cannot be graded.

    A calculated question must have been given its numbers first.
    """
    match question.kind:
        case Kind.CHOICE | Kind.MULTI:
            grader = grade_options
        case Kind.NUMBER:
            grader = grade_number
        case Kind.TEXT:
            grader = grade_text
        case Kind.CARD:
            raise Unreadable(_("A card is graded by you, once you have seen its answer."))
        case unknown:
            assert_never(unknown)
    if len(typed) > MAX_TYPED_CHARS:
        raise Unreadable(_("That is too long for an answer."))
    return grader(question, typed)
