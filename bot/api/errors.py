"""Refusals, which tell a user why something cannot be done, and the worker's failures."""

from collections.abc import Sequence
from typing import ClassVar

from banks.messages import Message, _, shorten
from bot.api.views import Button, Reply, grid, view

MAX_QUOTED_CHARS = 200


class Refusal(Exception):
    """Tells a user why something cannot be done. Raising one rolls back the transaction."""

    # The message of a subclass that is raised in several places.
    default: ClassVar[str]

    def __init__(self, message: str | None = None, *, offer: Sequence[Button] = ()) -> None:
        self.message = _with_short_arguments(message or self.default)
        # Buttons for the next step.
        self.offer = offer
        super().__init__(self.message)

    def reply(self) -> Reply:
        return Reply(view(self.message, rows=grid(self.offer, 2)))


def _with_short_arguments(message: str) -> str:
    """Cut what a refusal quotes, which may be anything that was typed, but not its own words."""
    if not (isinstance(message, Message) and message.arguments):
        return message
    arguments = dict(message.arguments)
    for name, value in arguments.items():
        if isinstance(value, Message):
            arguments[name] = _with_short_arguments(value)
        elif isinstance(value, str):
            arguments[name] = shorten(value, MAX_QUOTED_CHARS)
    return Message(message.template, arguments, message.limit)


class Apology(Refusal):
    default = _("Sorry, something went wrong on my side. Please try again.")


class NotSaved(Refusal):
    default = _("That was not saved. Please try again in a minute.")


class UnknownCommand(Refusal):
    default = _("I don't know that one. Try /quiz for a question, or /help for the rest.")


class StaleButton(Refusal):
    default = _("That button is out of date or from another chat. Run the command again.")


class NotAdmin(Refusal):
    default = _("Only an admin can do that.")


class Anonymous(Refusal):
    default = _("You are posting anonymously, so I can't tell whose that is. Send it as yourself.")


class SlowDown(Refusal):
    """Someone is sending commands faster than the limits allow."""


class WorkerFailed(Exception):
    """A job gave no result. The message says why, and quotes nothing that the job was given."""


class WorkerLimitPassed(WorkerFailed):
    """A job needed more time or memory than it may have, so a smaller one could succeed."""
