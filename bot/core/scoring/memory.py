"""How well someone remembers a question, by FSRS, and when they should meet it again."""

from dataclasses import dataclass
from datetime import date, datetime
from enum import IntEnum
from functools import cache
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from fsrs import Scheduler

AGAIN, HARD, GOOD, EASY = range(1, 5)


class LastResult(IntEnum):
    """How the last answer went, in the order that review serves what is due.

    What review has just failed to fix comes last, or it would fill a short session every day
    while all the rest is forgotten.
    """

    MISSED = 0
    RECALLED = 1
    MISSED_IN_REVIEW = 2


@dataclass(frozen=True, slots=True)
class Memory:
    stability: float
    difficulty: float
    answered_at: datetime
    # The calendar day of that answer, where they live.
    answered_on: date
    due_at: datetime
    outcome: int
    attempts: int
    misses: int


@cache
def _scheduler() -> "Scheduler":
    from fsrs import Scheduler

    # Steps of minutes do not suit a chat, and without fuzz the log always gives the same state.
    return Scheduler(learning_steps=(), relearning_steps=(), enable_fuzzing=False)


def remembered(
    before: Memory | None, rating: int, at: datetime, day: date, *, in_review: bool
) -> Memory:
    """A miss is due at once, unless it was made in review, which must come to an end."""
    from fsrs import Card, Rating, State

    if before:
        at, day = max(at, before.answered_at), max(day, before.answered_on)
        # FSRS counts whole 24-hour periods, but review is served by calendar day.
        last_review = at - (day - before.answered_on)
        state = before.stability, before.difficulty, before.due_at, last_review
        card = Card(1, State.Review, None, *state)
    else:
        card = Card(1, due=at)
    card, _ = _scheduler().review_card(card, Rating(rating), at)
    assert card.stability and card.difficulty
    is_miss = rating == AGAIN
    miss = LastResult.MISSED_IN_REVIEW if in_review and before else LastResult.MISSED
    return Memory(
        card.stability,
        card.difficulty,
        at,
        day,
        at if is_miss and not in_review else card.due,
        miss if is_miss else LastResult.RECALLED,
        1 + (before.attempts if before else 0),
        is_miss + (before.misses if before else 0),
    )
