"""Records new answers: loads what they need at once, scores each, and stores them together."""

from collections.abc import Collection
from dataclasses import replace
from datetime import date, datetime
from typing import Self

from bot.core.calendar.terms import tzinfo_of
from bot.core.people.model import Person
from bot.core.people.roster import Roster
from bot.core.rounds import round_store
from bot.core.rounds.model import Post, Round, closing_after_first_answer, study_day
from bot.core.rounds.responses import Response, is_right
from bot.core.scoring import answer_store, standing_store
from bot.core.scoring.answer_store import Answer, History
from bot.core.scoring.memory_store import Memories
from bot.core.scoring.scorer import Scorer
from bot.db.database import Db


class AnswerRecorder:
    """Gathers one transaction's answers, so that each is scored after those before it."""

    def __init__(self, scorer: Scorer) -> None:
        self._scorer = scorer
        self._answers: list[Answer] = []
        # The rounds that got their first answer here, with their new closing times.
        self._first_answered: dict[int, Round] = {}

    @classmethod
    async def open(cls, db: Db, roster: Roster, history: History, posts: Collection[Post]) -> Self:
        """Start recording the answers of the roster's people to these posts."""
        question_ids = {post.round.question_id for post in posts}
        memories = await Memories.load(db, roster.by_id, question_ids)
        return cls(Scorer(roster, history, memories))

    def _round_of(self, post: Post) -> Round:
        return self._first_answered.get(post.round.id, post.round)

    def day_of(self, post: Post, at: datetime) -> date:
        """Return the study day that an answer to the post at this time counts for."""
        round_ = self._round_of(post)
        return study_day(round_.drill_day, round_.is_open(at), at, tzinfo_of(post.zone))

    def enter(
        self, person: Person, account_id: int, post: Post, response: Response, at: datetime
    ) -> Answer:
        """Mark and score a member's answer. Raises `Unreadable`, with nothing changed."""
        round_ = self._round_of(post)
        is_open = round_.is_open(at)
        answer = Answer(
            round_id=round_.id,
            account_id=account_id,
            question_id=round_.question_id,
            post_id=post.id,
            response=response,
            is_right=is_right(round_.question, response),
            was_open=is_open,
            answered_at=at,
            study_day=self.day_of(post, at),
        )
        local_day = at.astimezone(tzinfo_of(post.zone)).date()
        if local_day != answer.study_day:
            answer.answered_on = local_day
        answer.is_second_try = is_open and self._scorer.history.has_tried_since(
            person.id, round_.question_id, round_.opens_at
        )
        self._scorer.score(person, round_, answer)
        self._answers.append(answer)
        is_first = is_open and not round_.is_answered and not round_.is_revealed
        if is_first and not round_.mode.is_practice:
            closes_at = closing_after_first_answer(
                round_.closes_at, at, mode=round_.mode, reveals_at_once=round_.reveals_at_once
            )
            self._first_answered[round_.id] = replace(round_, is_answered=True, closes_at=closes_at)
        return answer

    async def save(self, db: Db) -> bool:
        """Store the answers and their effects. Return whether a closing time may have moved."""
        await answer_store.add(db, self._answers)
        await self._scorer.roster.save(db)
        await self._scorer.memories.save(db)
        await standing_store.add(db, self._scorer.points)
        for round_ in self._first_answered.values():
            await round_store.change(db, round_.id, is_answered=True, closes_at=round_.closes_at)
        return bool(self._first_answered)
