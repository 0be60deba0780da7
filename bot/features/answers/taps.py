"""Presses on a round, checked and loaded for a whole batch at once."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from datetime import datetime
from functools import partial

from banks.messages import _
from banks.model.question import Kind
from bot.api.commands import Declaration
from bot.api.errors import Anonymous, NotAnswered, Refusal, StaleButton
from bot.api.events import Press
from bot.api.views import Reply
from bot.core.context import Transaction
from bot.core.people.model import AccountKey
from bot.core.people.roster import Roster
from bot.core.rounds import round_buttons, round_store
from bot.core.rounds.access import VerdictWaits
from bot.core.rounds.model import Mode, Post, Round, is_within_reach
from bot.core.rounds.responses import RATINGS
from bot.core.rounds.secrecy import OpenDrills
from bot.core.rounds.verdict_views import back_reply, form_reply, verdict_reply
from bot.core.scoring import answer_store, first_tries
from bot.core.scoring.answer_store import History
from bot.db.database import Db
from bot.engine.batching import BatchedPress, BatchResult

# The reply is drawn after the transaction, which it would otherwise hold up.
Outcome = Callable[[], Reply]


class OpenInDrill(Refusal):
    default = _(
        "This question is open in a drill or match. Answer it there first, or come back to it "
        "when that has closed."
    )


_KINDS: dict[Declaration, set[Kind]] = {
    round_buttons.CHOOSE: {Kind.CHOICE, Kind.CARD},
    round_buttons.TICK: {Kind.MULTI},
    round_buttons.SUBMIT: {Kind.CHOICE, Kind.MULTI, Kind.NUMBER, Kind.TEXT},
    round_buttons.OPEN_FORM: {Kind.MULTI, Kind.NUMBER, Kind.TEXT},
    round_buttons.SHOW: set(Kind),
}


@dataclass(frozen=True, slots=True)
class Tap:
    press: Press
    action: Declaration
    at: datetime
    has_forms: bool
    post_id: int
    shown: int = 0

    @property
    def account(self) -> AccountKey:
        return self.press.place.platform, self.press.actor.id or ""


def taps_of(batch: Sequence[BatchedPress]) -> list[Tap]:
    return [Tap(each.press, each.action, each.at, each.has_forms, *each.numbers) for each in batch]


def _check(tap: Tap, post: Post | None) -> Post | Refusal:
    if tap.press.actor.id is None:
        return Anonymous()
    if post is None or not is_within_reach(post, tap.press.place):
        return StaleButton()
    if post.round.mode is Mode.EXAM and tap.action is not round_buttons.SHOW:
        return StaleButton()
    question = post.round.question
    choices = len(question.options) or len(RATINGS)
    return post if question.kind in _KINDS[tap.action] and tap.shown < choices else StaleButton()


def is_open_drill(round_: Round, at: datetime) -> bool:
    """Say whether it takes answers while its key is hidden. Else two would block each other."""
    return round_.mode in (Mode.DRILL, Mode.MATCH) and round_.is_open(at)


async def load(
    db: Db, taps: Sequence[Tap], *, adding: bool
) -> tuple[list[Post | Refusal], Roster, History, OpenDrills]:
    """Return each tap's post or why it has none, who tapped, and what bears on their answers."""
    post_ids, account_keys = {tap.post_id for tap in taps}, {tap.account[1] for tap in taps}
    posts, to_check = await round_store.find_tapped(db, post_ids, account_keys)
    checked = [_check(tap, posts.get(tap.post_id)) for tap in taps]
    keys = {
        tap.account: None for tap, post in zip(taps, checked, strict=True) if isinstance(post, Post)
    }
    roster = await (Roster.load_or_add if adding else Roster.load)(db, keys)
    history = await answer_store.history(db, roster.by_id, [post.round for post in posts.values()])
    now = max(tap.at for tap in taps)
    if adding and to_check:
        question_ids = {round_.question_id for round_ in to_check}
        tries = await first_tries.load(db, roster.by_id, question_ids, now)
        for (person_id, question_id), at in tries.items():
            history.note_try(person_id, question_id, at)
    open_drills = await OpenDrills.load(db, to_check, roster.by_id.values(), now)
    return checked, roster, history, open_drills


async def look(tx: Transaction, batch: Sequence[BatchedPress]) -> BatchResult:
    """Answer the taps that only show something: a verdict again, a form or a card's back."""
    db, taps = tx.db, taps_of(batch)
    checked, roster, history, open_drills = await load(db, taps, adding=False)

    def outcome(tap: Tap, post: Post | Refusal) -> Outcome:
        if isinstance(post, Refusal):
            return post.reply
        person, round_ = roster.people.get(tap.account), post.round
        is_hidden = open_drills.hide_key(round_, person)
        if person and (answer := history.answer_to(round_.id, person.id)):
            if is_hidden:
                return VerdictWaits().reply
            streak = person.memberships[round_.group_id].streak
            return partial(verdict_reply, post, answer, streak, is_repeat=True)
        if is_hidden and not is_open_drill(round_, tap.at):
            return OpenInDrill().reply
        if round_.question.kind is Kind.CARD:
            return partial(back_reply, post)
        is_form = tap.action is round_buttons.OPEN_FORM and tap.has_forms
        return partial(form_reply, post) if is_form else NotAnswered().reply

    return list(map(outcome, taps, checked)), False
