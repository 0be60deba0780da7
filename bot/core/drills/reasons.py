"""Why a drill is paused or missed a post: the stored codes, and their wording."""

from enum import StrEnum
from typing import assert_never

from banks.messages import _


class Reason(StrEnum):
    """Why a drill is paused, or why it last failed."""

    BOT_REMOVED = "bot_removed"
    REPLACED_BY_LINK = "replaced_by_link"
    OFFLINE = "offline"
    NO_QUESTIONS = "no_questions"
    NOT_TAUGHT = "not_taught"
    ALL_OPEN = "all_open"
    CLOCK_WAS_AHEAD = "clock_was_ahead"
    # A platform did not take the post. Its own reason is the detail.
    UNDELIVERED = "undelivered"


def describe(reason: Reason, detail: str | None = None) -> str:
    """Return a reason as a clause that can follow a colon."""
    match reason:
        case Reason.BOT_REMOVED:
            return _("the bot was removed from the chat")
        case Reason.REPLACED_BY_LINK:
            return _("its chat gets the linked group's drills")
        case Reason.OFFLINE:
            return _("the bot was offline until it was too late to post")
        case Reason.NO_QUESTIONS:
            return _("the chat's banks have no questions on its topics")
        case Reason.NOT_TAUGHT:
            return _("the /plan has not taught any of its topics")
        case Reason.ALL_OPEN:
            return _("all of its questions are still open in drills")
        case Reason.CLOCK_WAS_AHEAD:
            return _("the server's clock was ahead, and the schedule has been mended")
        case Reason.UNDELIVERED:
            return detail or _("it could not be delivered")
        case _:
            assert_never(reason)
