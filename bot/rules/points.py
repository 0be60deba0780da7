"""What an answer earns, and on which boards."""

from datetime import date, timedelta
from enum import StrEnum

DRILL_POINTS = 10
QUIZ_POINTS = 2
QUIZ_POINTS_A_DAY = 30


class Period(StrEnum):
    WEEK = "week"
    MONTH = "month"
    ALL = "all"

    def key(self, day: date) -> str:
        """Name the board of this period that holds `day`."""
        match self:
            case Period.WEEK:
                return f"week {day - timedelta(days=day.weekday())}"
            case Period.MONTH:
                return f"month {day:%Y-%m}"
            case Period.ALL:
                return "all"


class Award(StrEnum):
    """Why an answer earned what it did."""

    DRILL = "drill"
    QUIZ = "quiz"
    WRONG = "wrong"
    SELF_GRADED = "self"
    CLOSED = "closed"
    SEEN_BEFORE = "seen"
    DAILY_CAP = "cap"

    @property
    def points(self) -> int:
        return {Award.DRILL: DRILL_POINTS, Award.QUIZ: QUIZ_POINTS}.get(self, 0)


def award_for(
    *,
    right: bool,
    is_open: bool,
    is_self_graded: bool,
    is_drill: bool,
    seen_before: bool,
    quiz_points_today: int,
) -> Award:
    if not is_open:
        return Award.CLOSED
    if is_self_graded:
        return Award.SELF_GRADED
    if not right:
        return Award.WRONG
    if is_drill:
        return Award.DRILL
    if seen_before:
        return Award.SEEN_BEFORE
    if quiz_points_today + QUIZ_POINTS > QUIZ_POINTS_A_DAY:
        return Award.DAILY_CAP
    return Award.QUIZ
