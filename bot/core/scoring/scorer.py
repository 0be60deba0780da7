"""What an answer adds to the summaries. New answers and a rebuild both go through it."""

from collections import Counter
from typing import Protocol

from bot.core.people.model import Member, Person
from bot.core.people.roster import Roster
from bot.core.rounds.model import Mode
from bot.core.scoring.answer_store import Answer, History
from bot.core.scoring.memory import AGAIN, GOOD, remembered
from bot.core.scoring.memory_store import Memories
from bot.core.scoring.points import Award, award_for, boards_of


class Terms(Protocol):
    """As much of a round as scoring needs."""

    @property
    def group_id(self) -> int: ...
    @property
    def mode(self) -> Mode: ...
    @property
    def term(self) -> int: ...
    @property
    def is_card(self) -> bool: ...
    @property
    def is_void(self) -> bool: ...


class Scorer:
    def __init__(self, roster: Roster, history: History, memories: Memories) -> None:
        self.roster, self.history, self.memories = roster, history, memories
        # Keyed by group, board and person.
        self.points: Counter[tuple[int, str, int]] = Counter()

    def enter(self, person: Person, terms: Terms, answer: Answer, *, remember: bool = True) -> None:
        """Give the answer its award, and count it."""
        member, day = person.memberships[terms.group_id], answer.study_day
        answer.award = self._award(member, terms, answer)
        self.history.note(person.id, terms.group_id, answer)
        self.roster.studied(person, day)
        if not answer.award.counts:
            return
        if points := answer.award.points:
            self.points.update(
                {(terms.group_id, b, person.id): points for b in boards_of(day, terms.term)}
            )
        if answer.award is Award.QUIZ:
            self.roster.count_quiz_points(member, day, points)
        if terms.mode is Mode.REVIEW:
            self.roster.count_review(member, day, answer.is_right)
        if remember:
            self._remember(person, terms, answer)

    def _award(self, member: Member, terms: Terms, answer: Answer) -> Award:
        if self.history.answer_to(answer.round_id, member.person_id):
            return Award.SECOND
        if terms.is_void:
            return Award.VOID
        return award_for(
            right=answer.is_right,
            is_open=answer.was_open,
            is_second_try=answer.is_second_try,
            is_self_graded=terms.is_card,
            mode=terms.mode,
            seen_before=self.history.has_seen(member.person_id, terms.group_id, answer.question_id),
            quiz_points_today=member.quiz_points_on(answer.study_day),
        )

    def _remember(self, person: Person, terms: Terms, answer: Answer) -> None:
        rating = GOOD if answer.is_right else AGAIN
        if terms.is_card and isinstance(answer.response, list):
            rating = AGAIN + answer.response[0]
        key, in_review = (person.id, answer.question_id), terms.mode is Mode.REVIEW
        before = self.memories.known.get(key)
        day = answer.answered_on or answer.study_day
        after = remembered(before, rating, answer.answered_at, day, in_review=in_review)
        self.memories.put(key, after)
