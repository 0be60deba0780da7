"""Slows one member or one chat that sends commands faster than people do."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import datetime, timedelta
from math import ceil

from banks.messages import ngettext
from bot.api.errors import SlowDown
from bot.api.events import UserEvent
from bot.api.rate_limits import Limit, RateLimiter

MEMBER_LIMITS = (Limit(20, 10), Limit(90, 60))
CHAT_LIMITS = (Limit(1200, 60),)
ONE_WARNING = (Limit(1, 30),)
# A member with this many replies held back in this time must wait.
MAX_HELD = 3
HELD_FOR = timedelta(minutes=1)


class Throttle:
    """Limits commands and presses, for each member and for each chat.

    Answers are not counted: they are cheap, and a whole class gives them at once.
    """

    def __init__(self) -> None:
        self._members = _limiter(MEMBER_LIMITS)
        self._chats = _limiter(CHAT_LIMITS)
        self._warnings = _limiter(ONE_WARNING)

    def admit(self, event: UserEvent, now: datetime) -> None:
        """Count an event, or raise `SlowDown`. A member's excess does not count for their chat."""
        # A limiter counts by space, so each member is given a space of their own.
        sender = event.actor.id or event.place.space
        member = replace(event.place, space=f"{event.place.platform} {sender}")
        wait_secs = self._members.take(member, now) or self._chats.take(event.place, now)
        if wait_secs:
            raise slow_down(wait_secs)

    def take_warning(self, event: UserEvent, now: datetime) -> bool:
        """Return whether the chat may be warned now, so that the warnings are no flood either."""
        return not self._warnings.take(event.place, now)


def _limiter(limits: Sequence[Limit]) -> RateLimiter:
    return RateLimiter(group=limits, private=limits)


class Backlog:
    """Keeps one member from queueing up all the messages that a chat may have in a minute."""

    def __init__(self) -> None:
        # When each member's latest replies were held back, the least recent member first.
        self._held_at: dict[tuple[str, str | None], list[datetime]] = {}

    def add(self, event: UserEvent, now: datetime) -> None:
        """Note that the reply to an event has to wait for the chat's rate limit."""
        member = (event.place.space, event.actor.id)
        earlier = self._held_at.pop(member, [])
        self._held_at[member] = [*earlier, now][-MAX_HELD:]
        self._forget_before(now - HELD_FOR)

    def wait_secs(self, event: UserEvent, now: datetime) -> float:
        """Return how long it is until the sender may have another reply held back."""
        held_at = self._held_at.get((event.place.space, event.actor.id), [])
        if len(held_at) < MAX_HELD or now < held_at[0]:
            return 0
        return max((held_at[0] + HELD_FOR - now).total_seconds(), 0)

    def _forget_before(self, cutoff: datetime) -> None:
        while True:
            member, held_at = next(iter(self._held_at.items()))
            if held_at[-1] >= cutoff:
                return
            del self._held_at[member]


def slow_down(wait_secs: float) -> SlowDown:
    """Return the refusal that asks someone to wait this long."""
    return SlowDown(
        ngettext(
            "That is a lot at once. Please try again in {count} s.",
            "That is a lot at once. Please try again in {count} s.",
            ceil(wait_secs),
        )
    )
