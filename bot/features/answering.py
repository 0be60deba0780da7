"""The only way that answers are stored: load for the whole batch, apply the rules, store."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from datetime import date, datetime
from functools import partial

from banks.grading import Unreadable
from banks.question import Kind
from bot.features import round_actions as actions
from bot.features.taps import Outcome, Tap, load
from bot.features.verdict_views import ticks_reply, verdict_reply
from bot.refusals import NothingTicked, Refusal, UnreadableAnswer
from bot.rules.calendar import clock_of
from bot.rules.points import Award, Period, award_for
from bot.rules.responses import Response, is_right, read_letters
from bot.rules.rounds import closing_after_first_answer, study_day
from bot.store import answers, dialogues, rounds, standings
from bot.store.answers import Answer, History
from bot.store.database import Db
from bot.store.people import Member, Person, Roster
from bot.store.rounds import Post, Round
from bot.store.ticks import Ticks
from bot.views import Reply


async def record(db: Db, taps: Sequence[Tap]) -> tuple[list[Outcome], bool]:
    """Return each tap's outcome, and whether a round's deadline may have moved."""
    checked, roster, history = await load(db, taps, adding=True)
    multi = {
        p.round.id for p in checked if isinstance(p, Post) and p.round.question.kind is Kind.MULTI
    }
    ticks = await Ticks.load(db, multi, [person.account_id for person in roster.people.values()])
    ledger = _Ledger(roster, history, ticks)
    outcomes = [
        post.reply if isinstance(post, Refusal) else ledger.enter(tap, post)
        for tap, post in zip(taps, checked, strict=True)
    ]
    return outcomes, await ledger.save(db)


def _verdict(post: Post, answer: Answer, member: Member, *, is_repeat: bool = False) -> Reply:
    # The streak is read late: it is folded when the batch is saved.
    return verdict_reply(post, answer, member.streak, is_repeat=is_repeat)


class _Ledger:
    """A batch's effects so far, so that each answer sees those before it."""

    def __init__(self, roster: Roster, history: History, ticks: Ticks) -> None:
        self._roster, self._history, self._ticks = roster, history, ticks
        self._answers: list[Answer] = []
        self._points: Counter[tuple[int, str, int]] = Counter()
        self._first_answered: dict[int, Round] = {}
        self._dialogues_ended: list[tuple[int, str]] = []

    def enter(self, tap: Tap, post: Post) -> Outcome:
        person, name = self._roster.people[tap.account], tap.press.actor.name
        round_ = self._first_answered.get(post.round.id, post.round)
        day = study_day(round_.drill_day, round_.is_open(tap.at), tap.at, clock_of(post.zone))
        member = self._roster.admit(person, round_.group_id, name, day)
        if post.chat.group.id == round_.group_id:
            self._roster.seen_in(person, member, post.chat, name)
        if earlier := self._history.answer_to(round_, person.account_id):
            return partial(_verdict, post, earlier, member, is_repeat=True)
        if tap.action is actions.TICK:
            ticked = self._ticks.toggle(
                round_.id, person.account_id, round_.option_order[tap.shown]
            )
            return partial(ticks_reply, round_, ticked)
        try:
            answer = self._grade(tap, round_, person, member, day)
        except Unreadable as cause:
            again = [actions.OPEN_FORM.button("Try again", post.id)] if tap.has_forms else []
            return UnreadableAnswer(cause=cause, offer=again).reply
        except NothingTicked as refusal:
            return refusal.reply
        self._accept(tap, round_, person, answer)
        self._score(member, answer)
        return partial(_verdict, post, answer, member)

    def _response(self, tap: Tap, round_: Round, person: Person) -> Response:
        kind, typed = round_.question.kind, tap.press.value.strip()
        if kind.is_typed:
            return typed
        if tap.action is actions.CHOOSE:
            return [tap.shown if kind is Kind.CARD else round_.option_order[tap.shown]]
        if typed or kind is Kind.CHOICE:
            return read_letters(typed, round_.option_order, several=kind is Kind.MULTI)
        if ticked := self._ticks.of(round_.id, person.account_id):
            return ticked
        raise NothingTicked

    def _grade(self, tap: Tap, round_: Round, person: Person, member: Member, day: date) -> Answer:
        response = self._response(tap, round_, person)
        right = is_right(round_.question, response)
        award = award_for(
            right=right,
            is_open=round_.is_open(tap.at),
            is_self_graded=round_.question.kind is Kind.CARD,
            is_drill=round_.is_drill,
            seen_before=self._history.has_seen(round_, person.account_id),
            quiz_points_today=member.quiz_points_on(day),
        )
        ids = round_.id, person.account_id, round_.question_id
        return Answer(*ids, response, right, award, tap.at, day)

    def _accept(self, tap: Tap, round_: Round, person: Person, answer: Answer) -> None:
        self._answers.append(answer)
        self._history.note(round_.group_id, answer)
        self._roster.studied(person, answer.study_day)
        self._ticks.clear(round_.id, person.account_id)
        if tap.action is actions.SUBMIT and not tap.has_forms:
            self._dialogues_ended.append((person.id, tap.press.data))
        if round_.is_open(tap.at) and not round_.is_answered and not round_.is_revealed:
            self._start_closing(round_, tap.at)

    def _score(self, member: Member, answer: Answer) -> None:
        points, day = answer.award.points, answer.study_day
        if answer.award is Award.QUIZ:
            self._roster.count_quiz_points(member, day, points)
        if points:
            for period in Period:
                self._points[member.group_id, period.key(day), member.person_id] += points

    def _start_closing(self, round_: Round, at: datetime) -> None:
        closes_at = closing_after_first_answer(
            round_.closes_at, at, is_drill=round_.is_drill, reveals_at_once=round_.reveals_at_once
        )
        self._first_answered[round_.id] = replace(round_, is_answered=True, closes_at=closes_at)

    async def save(self, db: Db) -> bool:
        await answers.add(db, self._answers)
        await self._roster.save(db)
        await standings.add(db, self._points)
        await self._ticks.save(db)
        await dialogues.end_all(db, self._dialogues_ended)
        for round_ in self._first_answered.values():
            await rounds.change(db, round_.id, is_answered=True, closes_at=round_.closes_at)
        return bool(self._first_answered)
