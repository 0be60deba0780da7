"""Rounds and their posts, when they close, and which day their answers count for."""

from dataclasses import dataclass
from datetime import date, datetime, timedelta, tzinfo
from enum import StrEnum

from banks.model.question import LETTERS, Kind, Option, Question
from bot.api.events import Place, PlaceKind
from bot.core.chats.model import Chat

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


@dataclass(frozen=True, slots=True, kw_only=True)
class Round:
    id: int = 0
    group_id: int
    question_id: int
    revision_id: int
    # As its group has corrected it, if they have.
    question: Question
    is_void: bool = False
    mode: Mode
    term: int
    space_id: int | None
    series_id: int | None = None
    topic_name: str
    option_order: list[int]
    drawn: dict[str, float] | None
    # What its "Next" asks from; empty for all of the chat's banks.
    topic_ids: list[int]
    is_repeat: bool
    reveals_at_once: bool
    opens_at: datetime
    closes_at: datetime
    difficulty: str | None = None
    asker_id: int | None = None
    drill_id: int | None = None
    drill_day: date | None = None
    slot: date | None = None
    position: int = 0
    out_of: int = 1
    is_answered: bool = False
    is_revealed: bool = False

    @property
    def is_drill(self) -> bool:
        return self.mode is Mode.DRILL

    @property
    def is_card(self) -> bool:
        return self.question.kind is Kind.CARD

    def is_open(self, at: datetime) -> bool:
        return at < self.closes_at

    def lettered(self) -> list[tuple[str, int, Option]]:
        """Return the options as shown: letter, place in the question, and the option."""
        options = self.question.options
        return [(LETTERS[n], index, options[index]) for n, index in enumerate(self.option_order)]


@dataclass(frozen=True, slots=True)
class Post:
    id: int
    round: Round
    chat: Chat
    # The zone of the round's group, which a private chat's own group may not share.
    zone: str | None
    handle: str | None = None

    @property
    def is_personal(self) -> bool:
        """Nobody but its one reader sees it."""
        return self.chat.is_private or self.round.mode.is_practice


def is_within_reach(post: Post, place: Place) -> bool:
    """A post is answered in its own chat, or if that is a shared one, in private."""
    is_aside = place.kind is PlaceKind.PRIVATE and not post.chat.is_private
    return post.chat.is_at(place) or (is_aside and place.platform == post.chat.place.platform)
