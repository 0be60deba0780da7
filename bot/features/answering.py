"""The only way that answers are stored: load for the whole batch, apply the rules, store."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import UTC, date, datetime
from zoneinfo import ZoneInfo

from bot.events import Press
from bot.features.round_views import verdict_reply
from bot.refusals import Anonymous, Refusal, StaleButton
from bot.rules.points import Award, Period, award_for
from bot.rules.rounds import closing_after_first_answer, study_day
from bot.store import answers, rounds, standings
from bot.store.answers import Answer, History
from bot.store.database import Db
from bot.store.people import AccountKey, Member, Person, Roster
from bot.store.rounds import Post, Round
from bot.views import Reply


@dataclass(frozen=True, slots=True)
class Tap:
    press: Press
    post_id: int
    shown: int
    at: datetime

    @property
    def account(self) -> AccountKey:
        return self.press.place.platform, self.press.actor.id or ""


@dataclass(frozen=True, slots=True)
class Verdict:
    post: Post
    answer: Answer
    member: Member
    is_repeat: bool = False
    moved_deadline: bool = False

    def reply(self) -> Reply:
        return verdict_reply(self.post, self.answer, self.member.streak, is_repeat=self.is_repeat)


def _refusal(tap: Tap, post: Post | None) -> Refusal | None:
    if tap.press.actor.id is None:
        return Anonymous()
    if post is None or not post.chat.is_at(tap.press.place):
        return StaleButton()
    return StaleButton() if tap.shown >= len(post.round.option_order) else None


async def record(db: Db, taps: Sequence[Tap]) -> Sequence[Verdict | Refusal]:
    posts = await rounds.find_posts(db, {tap.post_id for tap in taps})
    refusals = [_refusal(tap, posts.get(tap.post_id)) for tap in taps]
    accepted = {tap.account: None for tap, no in zip(taps, refusals, strict=True) if no is None}
    roster = await Roster.load_or_add(db, accepted)
    history = await answers.history(
        db,
        [person.account_id for person in roster.people.values()],
        {post.round.question_id for post in posts.values()},
    )
    ledger = _Ledger(roster, history)
    outcomes = [
        refusal or ledger.enter(tap, posts[tap.post_id])
        for tap, refusal in zip(taps, refusals, strict=True)
    ]
    await ledger.save(db)
    return outcomes


class _Ledger:
    """A batch's effects so far, so that each answer sees those before it."""

    def __init__(self, roster: Roster, history: History) -> None:
        self._roster, self._history = roster, history
        self._answers: list[Answer] = []
        self._points: Counter[tuple[int, str, int]] = Counter()
        self._first_answered: dict[int, Round] = {}

    def enter(self, tap: Tap, post: Post) -> Verdict:
        person, name = self._roster.people[tap.account], tap.press.actor.name
        round_ = self._first_answered.get(post.round.id, post.round)
        zone = ZoneInfo(post.zone) if post.zone else UTC
        day = study_day(round_.drill_day, round_.is_open(tap.at), tap.at, zone)
        member = self._roster.admit(person, round_.group_id, name, day)
        if post.chat.group.id == round_.group_id:
            self._roster.seen_in(person, member, post.chat, name)
        if earlier := self._history.answer_to(round_, person.account_id):
            return Verdict(post, earlier, member, is_repeat=True)
        answer = self._grade(tap, round_, person, member, day)
        self._answers.append(answer)
        self._history.note(round_.group_id, answer)
        self._roster.studied(person, day)
        self._score(member, answer)
        is_first = round_.is_open(tap.at) and not round_.is_answered and not round_.is_revealed
        if is_first:
            self._start_closing(round_, tap.at)
        return Verdict(post, answer, member, moved_deadline=is_first)

    def _grade(self, tap: Tap, round_: Round, person: Person, member: Member, day: date) -> Answer:
        chosen = round_.option_order[tap.shown]
        is_right = round_.question.options[chosen].right
        award = award_for(
            right=is_right,
            is_open=round_.is_open(tap.at),
            is_drill=round_.is_drill,
            seen_before=self._history.has_seen(round_, person.account_id),
            quiz_points_today=member.quiz_points_on(day),
        )
        ids = round_.id, person.account_id, round_.question_id
        return Answer(*ids, [chosen], is_right, award, tap.at, day)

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

    async def save(self, db: Db) -> None:
        if self._answers:
            await answers.add(db, self._answers)
        await self._roster.save(db)
        await standings.add(db, self._points)
        for round_ in self._first_answered.values():
            await rounds.change(db, round_.id, is_answered=True, closes_at=round_.closes_at)
