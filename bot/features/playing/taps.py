"""Presses on a round, checked and loaded for a whole batch at once."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from datetime import datetime
from functools import partial

from banks.question import Kind
from bot.declarations import Handler
from bot.events import Place, PlaceKind, Press
from bot.features.playing import round_actions as actions
from bot.features.playing.verdict_views import back_reply, form_reply, verdict_reply
from bot.refusals import Anonymous, NotAnswered, Refusal, StaleButton
from bot.rules.responses import RATINGS
from bot.rules.rounds import Mode
from bot.store import answers, first_tries, rounds
from bot.store.answers import History
from bot.store.database import Db
from bot.store.people import AccountKey
from bot.store.roster import Roster
from bot.store.rounds import Post, Round
from bot.store.secrecy import OpenDrills
from bot.views import Reply

# The reply is drawn after the transaction, which it would otherwise hold up.
Outcome = Callable[[], Reply]


class OpenInDrill(Refusal):
    words = (
        "This question is open in a drill or match. Answer it there first, or come back to it "
        "when that has closed."
    )


class VerdictWaits(Refusal):
    words = (
        "Your answer is saved. The question is also open in another drill or match, so answer it "
        "there first, and then tap here again for your verdict."
    )


_KINDS: dict[Handler, set[Kind]] = {
    actions.CHOOSE: {Kind.CHOICE, Kind.CARD},
    actions.TICK: {Kind.MULTI},
    actions.SUBMIT: {Kind.CHOICE, Kind.MULTI, Kind.NUMBER, Kind.TEXT},
    actions.OPEN_FORM: {Kind.MULTI, Kind.NUMBER, Kind.TEXT},
    actions.SHOW: set(Kind),
}


@dataclass(frozen=True, slots=True)
class Tap:
    press: Press
    action: Handler
    at: datetime
    has_forms: bool
    post_id: int
    shown: int = 0

    @property
    def account(self) -> AccountKey:
        return self.press.place.platform, self.press.actor.id or ""


def is_within_reach(post: Post, place: Place) -> bool:
    """A post is answered in its own chat, or if that is a shared one, in private."""
    is_aside = place.kind is PlaceKind.PRIVATE and not post.chat.is_private
    return post.chat.is_at(place) or (is_aside and place.platform == post.chat.place.platform)


def _check(tap: Tap, post: Post | None) -> Post | Refusal:
    if tap.press.actor.id is None:
        return Anonymous()
    if post is None or not is_within_reach(post, tap.press.place):
        return StaleButton()
    if post.round.mode is Mode.EXAM and tap.action is not actions.SHOW:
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
    posts, to_check = await rounds.find_tapped(db, post_ids, account_keys)
    checked = [_check(tap, posts.get(tap.post_id)) for tap in taps]
    keys = {
        tap.account: None for tap, post in zip(taps, checked, strict=True) if isinstance(post, Post)
    }
    roster = await (Roster.load_or_add if adding else Roster.load)(db, keys)
    history = await answers.history(db, roster.by_id, [post.round for post in posts.values()])
    now = max(tap.at for tap in taps)
    if adding and to_check:
        question_ids = {round_.question_id for round_ in to_check}
        tries = await first_tries.load(db, roster.by_id, question_ids, now)
        for (person_id, question_id), at in tries.items():
            history.note_try(person_id, question_id, at)
    open_drills = await OpenDrills.load(db, to_check, roster.by_id.values(), now)
    return checked, roster, history, open_drills


async def look(db: Db, taps: Sequence[Tap]) -> list[Outcome]:
    """Answer the taps that only show something: a verdict again, a form or a card's back."""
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
        is_form = tap.action is actions.OPEN_FORM and tap.has_forms
        return partial(form_reply, post) if is_form else NotAnswered().reply

    return list(map(outcome, taps, checked))
