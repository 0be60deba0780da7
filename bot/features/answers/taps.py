"""Checks a batch of presses on questions, and loads all that bears on them in a few queries."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from datetime import datetime

from banks.messages import _
from banks.model.question import Kind
from bot.api.commands import Declaration
from bot.api.errors import Anonymous, Refusal, StaleButton
from bot.api.events import Press
from bot.core.people.model import AccountKey, Person
from bot.core.people.roster import Roster
from bot.core.rounds import round_store
from bot.core.rounds.access import VerdictWithheld
from bot.core.rounds.answering_views import Surface
from bot.core.rounds.model import Mode, Post, can_be_answered_from
from bot.core.rounds.responses import RATINGS
from bot.core.rounds.round_buttons import CHOOSE, OPEN_FORM, SHOW, SUBMIT, TICK
from bot.core.rounds.secrecy import HeldKeys
from bot.core.scoring import answer_store, first_tries
from bot.core.scoring.answer_store import History
from bot.db.database import Db
from bot.engine.batching import BatchedPress
from bot.features.answers.outcomes import Outcome, Verdict

_OPEN_ELSEWHERE = _(
    "This question is open in a drill, match or test, or kept for a drill. Answer it there first, "
    "or come back to it when that has closed."
)

# The buttons that a question of each kind takes.
_ACTIONS: dict[Kind, set[Declaration]] = {
    Kind.CHOICE: {CHOOSE, SUBMIT, SHOW},
    Kind.MULTI: {TICK, SUBMIT, OPEN_FORM, SHOW},
    Kind.NUMBER: {SUBMIT, OPEN_FORM, SHOW},
    Kind.TEXT: {SUBMIT, OPEN_FORM, SHOW},
    Kind.CARD: {CHOOSE, SHOW},
}


@dataclass(frozen=True, slots=True)
class Tap:
    """A press that fits the post that it is on."""

    press: Press
    action: Declaration
    at: datetime
    surface: Surface
    account: AccountKey
    post: Post
    # Of the option or rating that was pressed, in the order shown.
    position: int


@dataclass(frozen=True, slots=True)
class TapBatch:
    """A batch's taps, the people who made them, and what those have answered before."""

    # One for each press: its tap, or why it is none.
    taps: list[Tap | Refusal]
    roster: Roster
    history: History
    held_keys: HeldKeys

    def settled_outcome(self, tap: Tap, person: Person | None) -> Outcome | None:
        """Return a tap's outcome if its sender has answered before, or may not answer yet."""
        round_ = tap.post.round
        is_key_hidden = self.held_keys.must_hide_key(round_, person)
        if person and (answer := self.history.answer_to(round_.id, person.id)):
            if is_key_hidden:
                return VerdictWithheld()
            member = person.memberships[round_.group_id]
            return Verdict(tap.post, answer, member, tap.surface, is_repeat=True)
        # An open drill takes answers all the same. Otherwise two would block each other.
        is_open_drill = round_.mode in (Mode.DRILL, Mode.MATCH) and round_.is_open(tap.at)
        if is_key_hidden and not is_open_drill:
            return Refusal(_OPEN_ELSEWHERE)
        return None


async def load(db: Db, presses: Sequence[BatchedPress], *, to_record: bool) -> TapBatch:
    """Load a batch. With `to_record`, store new people, and load what scoring needs as well."""
    post_ids = {pressed.numbers[0] for pressed in presses}
    users = {pressed.press.actor.id or "" for pressed in presses}
    now = max(pressed.at for pressed in presses)
    posts, maybe_hidden = await round_store.find_tapped(db, post_ids, users, now)
    taps = [_check(pressed, posts) for pressed in presses]

    accounts = dict.fromkeys(tap.account for tap in taps if isinstance(tap, Tap))
    roster = await (Roster.load_or_add(db, accounts) if to_record else Roster.load(db, accounts))
    history = await answer_store.history(db, roster.by_id, [post.round for post in posts.values()])

    if to_record and maybe_hidden:
        question_ids = {round_.question_id for round_ in maybe_hidden}
        tries = await first_tries.load(db, roster.by_id, question_ids, now)
        for (person_id, question_id), tried_at in tries.items():
            history.note_try(person_id, question_id, tried_at)
    held_keys = await HeldKeys.load(db, maybe_hidden, roster.by_id.values(), now)
    return TapBatch(taps, roster, history, held_keys)


def _check(pressed: BatchedPress, posts: Mapping[int, Post]) -> Tap | Refusal:
    """Return a press as a tap, or a refusal if its button's data is stale or forged."""
    press = pressed.press
    if press.actor.id is None:
        return Anonymous()
    post = posts.get(pressed.numbers[0])
    if post is None or not can_be_answered_from(post, press.place):
        return StaleButton()
    if post.round.mode in (Mode.EXAM, Mode.TEST) and pressed.action is not SHOW:
        return StaleButton()
    question = post.round.question
    position = pressed.numbers[1] if len(pressed.numbers) > 1 else 0
    choices = len(question.options) or len(RATINGS)
    if pressed.action not in _ACTIONS[question.kind] or position >= choices:
        return StaleButton()
    account = (press.place.platform, press.actor.id)
    surface = Surface.of(pressed.platform, press.place, press.value)
    return Tap(press, pressed.action, pressed.at, surface, account, post, position)
