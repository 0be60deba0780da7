"""Slows one member or one chat that sends commands faster than people do."""

from dataclasses import replace
from datetime import datetime, timedelta
from math import ceil

from banks.messages import _
from bot.api.errors import SlowDown
from bot.api.events import UserEvent
from bot.api.rate_limits import Limit, RateLimiter

A_MEMBER = (Limit(20, 10), Limit(90, 60))
A_CHAT = (Limit(1200, 60),)
ONE_WARNING = (Limit(1, 30),)
MOST_HELD = 3
HELD_FOR = timedelta(minutes=1)


class Throttle:
    """Answers are not counted: they are cheap, and a whole class gives them at once."""

    def __init__(self) -> None:
        self._members, self._chats, self._warned = (
            RateLimiter(group=limits, private=limits) for limits in (A_MEMBER, A_CHAT, ONE_WARNING)
        )

    def admit(self, event: UserEvent, now: datetime) -> None:
        """What is refused a member does not count against their chat."""
        member = replace(
            event.place, space=f"{event.place.platform} {event.actor.id or event.place.space}"
        )
        if wait_secs := self._members.take(member, now) or self._chats.take(event.place, now):
            raise SlowDown(
                _("That is a lot at once. Please try again in {secs} s.", secs=ceil(wait_secs))
            )

    def is_warned(self, event: UserEvent, now: datetime) -> bool:
        """Tell whether this chat has just been told, so that the refusals are no flood either."""
        return bool(self._warned.take(event.place, now))


class Backlog:
    """Keeps one member from queueing up all the messages that a chat may have in a minute."""

    def __init__(self) -> None:
        # When each member's latest replies had to wait, the least recent member first.
        self._held: dict[tuple[str, str | None], list[datetime]] = {}

    def add(self, event: UserEvent, now: datetime) -> None:
        member = event.place.space, event.actor.id
        self._held[member] = [*self._held.pop(member, ()), now][-MOST_HELD:]
        while self._held[oldest := next(iter(self._held))][-1] < now - HELD_FOR:
            del self._held[oldest]

    def wait_secs(self, event: UserEvent, now: datetime) -> float:
        held = self._held.get((event.place.space, event.actor.id), [])
        if len(held) < MOST_HELD or now < held[0]:
            return 0
        return max((held[0] + HELD_FOR - now).total_seconds(), 0)
