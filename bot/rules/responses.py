"""What someone's response to a question is, and whether it is right."""

import re
from collections.abc import Sequence

from banks.grading import Unreadable, grade
from banks.question import LETTERS, Kind, Question

RATINGS = ("Again", "Hard", "Good", "Easy")

# Typed text, or else places in the question's own options, or in RATINGS.
Response = str | list[int]


def is_right(question: Question, response: Response) -> bool:
    """Raises `Unreadable` for typed text that should cost no attempt."""
    if isinstance(response, str):
        return grade(question, response)
    if question.kind is Kind.CARD:
        return response != [0]
    return response == [index for index, option in enumerate(question.options) if option.right]


def read_letters(typed: str, option_order: Sequence[int]) -> list[int]:
    """Read `A, C`, `a and c` or `AC` as places in the question."""
    letters = re.sub(r"\bAND\b|[\s,;&+/().]", "", typed.upper())
    shown = LETTERS[: len(option_order)]
    # A repeated letter suggests a word, such as "dead", and not a list.
    if not letters or not set(letters) <= set(shown) or len(set(letters)) < len(letters):
        raise Unreadable(f"Give the letters of all the right options, from A to {shown[-1]}.")
    return sorted(option_order[shown.index(letter)] for letter in letters)
