"""The modes of a round, when it closes and which day its answers count for."""

from datetime import date, datetime, timedelta, tzinfo
from enum import StrEnum

QUIZ_OPEN_AFTER_ANSWER = timedelta(minutes=5)
QUIZ_OPEN_UNANSWERED = timedelta(days=1)


class Mode(StrEnum):
    QUIZ = "quiz"
    DRILL = "drill"
    MATCH = "match"
    REVIEW = "review"
    EXAM = "exam"

    @property
    def is_practice(self) -> bool:
        """Such a round is one person's own, and earns no points."""
        return self in (Mode.REVIEW, Mode.EXAM)


def closing_after_first_answer(
    closes_at: datetime, answered_at: datetime, *, mode: Mode, reveals_at_once: bool
) -> datetime:
    if reveals_at_once:
        return answered_at
    return answered_at + QUIZ_OPEN_AFTER_ANSWER if mode is Mode.QUIZ else closes_at


def study_day(drill_day: date | None, is_open: bool, answered_at: datetime, zone: tzinfo) -> date:
    """Return the day an answer counts for: an open drill keeps its own day past midnight."""
    if drill_day is not None and is_open:
        return drill_day
    return answered_at.astimezone(zone).date()
