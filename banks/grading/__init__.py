"""Decides whether a typed answer is right."""

from banks.grading.bounds import grade_number
from banks.grading.errors import NearMiss, Unreadable
from banks.grading.options import grade_options
from banks.grading.text import grade_text
from banks.model.question import Kind, Question

__all__ = ["NearMiss", "Unreadable", "grade"]

MAX_TYPED_CHARS = 4096


def grade(question: Question, typed: str) -> bool:
    """Grade an answer to a question that is no template, or raise `Unreadable`."""
    if question.kind is Kind.CARD:
        raise Unreadable("A card is graded by you, once you have seen its answer.")
    if len(typed) > MAX_TYPED_CHARS:
        raise Unreadable("That is too long for an answer.")
    if question.kind is Kind.NUMBER:
        return grade_number(question, typed)
    if question.kind is Kind.TEXT:
        return grade_text(question, typed)
    return grade_options(question, typed)
