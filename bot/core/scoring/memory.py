"""How well someone remembers a question, by FSRS, and when they should meet it again."""

from dataclasses import dataclass
from datetime import date, datetime
from enum import IntEnum
from functools import cache
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from fsrs import Scheduler

# The ratings of FSRS.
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
    """What one person remembers of one question, as of their last answer to it."""

    stability: float
    difficulty: float
    answered_at: datetime
    # The calendar day of that answer, in the group's time zone.
    answered_on: date
    due_at: datetime
    # A `LastResult`.
    outcome: int
    attempts: int
    misses: int


@cache
def _scheduler() -> "Scheduler":
    from fsrs import Scheduler

    # Steps of minutes do not suit a chat, and without fuzz the log always gives the same state.
    return Scheduler(learning_steps=(), relearning_steps=(), enable_fuzzing=False)


def memory_after(
    before: Memory | None, rating: int, at: datetime, day: date, *, in_review: bool
) -> Memory:
    """Return the memory after an answer with this rating.

    A miss is due again at once, unless it was made in review, which must come to an end.
    """
    from fsrs import Card, Rating, State

    if before:
        at = max(at, before.answered_at)
        day = max(day, before.answered_on)
        card = Card(
            card_id=1,
            state=State.Review,
            stability=before.stability,
            difficulty=before.difficulty,
            due=before.due_at,
            # FSRS counts whole 24-hour periods, but review is served by calendar day.
            last_review=at - (day - before.answered_on),
        )
    else:
        card = Card(card_id=1, due=at)
    card, _log = _scheduler().review_card(card, Rating(rating), at)
    assert card.stability and card.difficulty

    is_miss = rating == AGAIN
    if not is_miss:
        outcome = LastResult.RECALLED
    elif in_review and before:
        outcome = LastResult.MISSED_IN_REVIEW
    else:
        outcome = LastResult.MISSED
    earlier_attempts = before.attempts if before else 0
    earlier_misses = before.misses if before else 0
    return Memory(
        stability=card.stability,
        difficulty=card.difficulty,
        answered_at=at,
        answered_on=day,
        due_at=at if is_miss and not in_review else card.due,
        outcome=outcome,
        attempts=earlier_attempts + 1,
        misses=earlier_misses + int(is_miss),
    )
