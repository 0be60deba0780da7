"""Turns a batch of taps into answers, ticks and verdicts."""

from collections.abc import Sequence
from functools import partial

from banks.grading import NearMiss, Unreadable
from banks.messages import _, message_of
from banks.model.question import Kind
from bot.api.errors import NothingTicked, Refusal
from bot.api.events import PlaceKind
from bot.api.views import Reply
from bot.core.context import Transaction
from bot.core.messaging import dialogue_store
from bot.core.people.model import Member
from bot.core.people.roster import Roster
from bot.core.rounds import round_buttons
from bot.core.rounds.access import VerdictWaits
from bot.core.rounds.model import Post, Round
from bot.core.rounds.responses import Response, is_near_miss, read_letters
from bot.core.rounds.secrecy import OpenDrills
from bot.core.rounds.tick_store import Ticks
from bot.core.rounds.verdict_views import ticks_reply, verdict_reply
from bot.core.scoring.answer_store import Answer, History
from bot.core.scoring.recorder import AnswerRecorder
from bot.db.database import Db
from bot.engine.batching import BatchedPress, BatchResult
from bot.features.answers import second_tries
from bot.features.answers.taps import OpenInDrill, Outcome, Tap, is_open_drill, load, taps_of


async def record(tx: Transaction, pressed: Sequence[BatchedPress]) -> BatchResult:
    """Return each tap's outcome, and whether a round's deadline may have moved."""
    db, taps = tx.db, taps_of(pressed)
    checked, roster, history, open_drills = await load(db, taps, adding=True)
    posts = [post for post in checked if isinstance(post, Post)]
    multi = {post.round.id for post in posts if post.round.question.kind is Kind.MULTI}
    texts = {post.round.id for post in posts if post.round.question.kind is Kind.TEXT}
    ticks = await Ticks.load(db, multi | texts, roster.account_ids.values())
    retried = await second_tries.given(db, texts, roster.by_id)
    recorder = await AnswerRecorder.open(db, roster, history, posts)
    batch = _Batch(recorder, roster, history, ticks, open_drills, retried)
    outcomes = [
        post.reply if isinstance(post, Refusal) else batch.take(tap, post)
        for tap, post in zip(taps, checked, strict=True)
    ]
    return outcomes, await batch.save(db)


def _verdict(post: Post, answer: Answer, member: Member, *, is_repeat: bool = False) -> Reply:
    # The streak is read late: it is folded when the batch is saved.
    return verdict_reply(post, answer, member.streak, is_repeat=is_repeat)


class _Batch:
    def __init__(
        self,
        recorder: AnswerRecorder,
        roster: Roster,
        history: History,
        ticks: Ticks,
        open_drills: OpenDrills,
        retried: set[tuple[int, int]],
    ) -> None:
        self._recorder, self._roster, self._history, self._ticks = recorder, roster, history, ticks
        self._open_drills = open_drills
        # Each round and person that has been asked once more after a near miss.
        self._retried = retried
        self._dialogues_ended: list[tuple[int, str]] = []

    def take(self, tap: Tap, post: Post) -> Outcome:
        person, account_id = self._roster.people[tap.account], self._roster.account_ids[tap.account]
        round_, name = post.round, tap.press.actor.name
        member = self._roster.admit(
            person, round_.group_id, name, self._recorder.day_of(post, tap.at)
        )
        if post.chat.group.id == round_.group_id:
            self._roster.seen_in(person, member, post.chat, name)
        is_hidden = self._open_drills.hide_key(round_, person)
        if earlier := self._history.answer_to(round_.id, person.id):
            if is_hidden:
                return VerdictWaits().reply
            return partial(_verdict, post, earlier, member, is_repeat=True)
        if is_hidden and not is_open_drill(round_, tap.at):
            return OpenInDrill().reply
        if tap.action is round_buttons.TICK:
            ticked = self._ticks.toggle(round_.id, account_id, round_.option_order[tap.shown])
            return partial(ticks_reply, round_, ticked)
        try:
            response = self._response(tap, round_, account_id)
            may_retry = (round_.id, person.id) not in self._retried
            if may_retry and is_near_miss(round_.question, response):
                self._retried.add((round_.id, person.id))
                self._ticks.put(round_.id, account_id, response)
                raise NearMiss
            answer = self._recorder.enter(person, account_id, post, response, tap.at)
        except Unreadable as cause:
            again = [round_buttons.OPEN_FORM.button("Try again", post.id)] if tap.has_forms else []
            return Refusal(
                _("{cause} That did not count: try again.", cause=message_of(cause)), offer=again
            ).reply
        except NothingTicked as refusal:
            return refusal.reply
        self._ticks.clear(round_.id, account_id)
        if tap.press.place.kind is PlaceKind.PRIVATE and not tap.has_forms:
            self._dialogues_ended.append((person.id, round_buttons.SUBMIT.data(post.id)))
        return VerdictWaits().reply if is_hidden else partial(_verdict, post, answer, member)

    def _response(self, tap: Tap, round_: Round, account_id: int) -> Response:
        kind, typed = round_.question.kind, tap.press.value.strip()
        if kind.is_typed:
            return typed
        if tap.action is round_buttons.CHOOSE:
            return [tap.shown if kind is Kind.CARD else round_.option_order[tap.shown]]
        if typed or kind is Kind.CHOICE:
            return read_letters(typed, round_.option_order, several=kind is Kind.MULTI)
        if ticked := self._ticks.of(round_.id, account_id):
            return ticked
        raise NothingTicked

    async def save(self, db: Db) -> bool:
        await self._ticks.save(db)
        await dialogue_store.end_all(db, self._dialogues_ended)
        return await self._recorder.save(db)
