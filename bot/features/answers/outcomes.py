"""What a tap can come to, and the reply that is drawn for it once its batch has committed."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import assert_never

from bot.api.errors import Refusal
from bot.api.views import Reply
from bot.core.people.model import Member
from bot.core.rounds.answering_views import Surface, form_reply, ticks_reply
from bot.core.rounds.model import Post
from bot.core.rounds.verdict_views import back_reply, verdict_reply
from bot.core.scoring.answer_store import Answer


@dataclass(frozen=True, slots=True)
class Verdict:
    """The tap answered the question, or its sender had answered it before."""

    post: Post
    answer: Answer
    # The member and not their streak, which is counted only when the batch is saved.
    member: Member
    surface: Surface
    is_repeat: bool = False


@dataclass(frozen=True, slots=True)
class Ticked:
    """The tap ticked or unticked an option, which leaves these ticked."""

    post: Post
    options: Sequence[int]
    surface: Surface


@dataclass(frozen=True, slots=True)
class CardTurned:
    """The tap asked for the back of a flashcard."""

    post: Post
    surface: Surface


@dataclass(frozen=True, slots=True)
class FormOpened:
    """The tap asked for the form that takes the answer."""

    post: Post


Outcome = Verdict | Ticked | CardTurned | FormOpened | Refusal


def draw(outcome: Outcome) -> Reply:
    """Return the reply to a tap."""
    match outcome:
        case Verdict():
            streak = outcome.member.streak
            return verdict_reply(
                outcome.post, outcome.answer, streak, outcome.surface, is_repeat=outcome.is_repeat
            )
        case Ticked():
            return ticks_reply(outcome.post, outcome.options, outcome.surface)
        case CardTurned():
            return back_reply(outcome.post, outcome.surface)
        case FormOpened():
            return form_reply(outcome.post)
        case Refusal():
            return outcome.reply()
        case _:
            assert_never(outcome)
