"""What an answer earns, and on which boards."""

from datetime import date, timedelta
from enum import StrEnum
from functools import lru_cache

from bot.core.rounds.model import Mode

DRILL_POINTS = 10
QUIZ_POINTS = 2
QUIZ_POINTS_A_DAY = 30


class Period(StrEnum):
    WEEK = "week"
    MONTH = "month"
    ALL = "all"

    def key(self, day: date, term: int) -> str:
        """Name the board of this period that holds `day`. Each term has boards of its own."""
        match self:
            case Period.WEEK:
                name = f"week {day - timedelta(days=day.weekday())}"
            case Period.MONTH:
                name = f"month {day:%Y-%m}"
            case Period.ALL:
                name = "all"
        return f"{name} term {term}" if term else name


@lru_cache(maxsize=512)
def boards_of(day: date, term: int) -> tuple[str, ...]:
    return tuple(period.key(day, term) for period in Period)


class Award(StrEnum):
    """Why an answer earned what it did."""

    DRILL = "drill"
    QUIZ = "quiz"
    WRONG = "wrong"
    SELF_GRADED = "self"
    CLOSED = "closed"
    SEEN_BEFORE = "seen"
    DAILY_CAP = "cap"
    PRACTICE = "practice"
    VOID = "void"
    # Their other account had answered the round, before the two were linked.
    SECOND = "second"
    # They had been shown the key since the round opened.
    SECOND_TRY = "retry"

    @property
    def counts(self) -> bool:
        return self not in (Award.VOID, Award.SECOND)

    @property
    def points(self) -> int:
        return {Award.DRILL: DRILL_POINTS, Award.QUIZ: QUIZ_POINTS}.get(self, 0)


def award_for(
    *,
    right: bool,
    is_open: bool,
    is_self_graded: bool,
    mode: Mode,
    seen_before: bool,
    quiz_points_today: int,
    is_second_try: bool = False,
) -> Award:
    if mode.is_practice:
        return Award.PRACTICE
    if not is_open:
        return Award.CLOSED
    if is_self_graded:
        return Award.SELF_GRADED
    if not right:
        return Award.WRONG
    if is_second_try:
        return Award.SECOND_TRY
    if mode is Mode.DRILL:
        return Award.DRILL
    if seen_before:
        return Award.SEEN_BEFORE
    if quiz_points_today + QUIZ_POINTS > QUIZ_POINTS_A_DAY:
        return Award.DAILY_CAP
    return Award.QUIZ
