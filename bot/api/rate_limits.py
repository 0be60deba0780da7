"""Keeps sends inside a platform's rate limits."""

from collections import OrderedDict, deque
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime

from bot.api.events import Place, PlaceKind

# A post and its picture. Which it is becomes known only once it is drawn.
MAX_SENDS_PER_MESSAGE = 2
UNDER_WAY_SECS = 0.05


@dataclass(frozen=True, slots=True)
class Limit:
    sends: int
    secs: float


@dataclass(frozen=True, slots=True)
class Share:
    """One of the equal parts into which processes have cut some work."""

    index: int = 0
    of: int = 1

    def of_limit(self, limit: Limit) -> Limit:
        sends = max(limit.sends // self.of, 1)
        return Limit(sends, limit.secs * max(self.of / limit.sends, 1))


def _wait_secs(sent: Sequence[float], limits: Sequence[Limit], now: float) -> float:
    # The upper bound keeps a clock that was set back from stalling the sends.
    waits = (sent[-limit.sends] + limit.secs - now for limit in limits if len(sent) >= limit.sends)
    longest = max((limit.secs for limit in limits), default=0.0)
    return max((wait for wait in waits if 0.001 < wait <= longest + 0.001), default=0.0)


class RateLimiter:
    """Sliding windows over all sends, and over each group's or private chat's own."""

    def __init__(
        self,
        overall: Sequence[Limit] = (),
        group: Sequence[Limit] = (),
        private: Sequence[Limit] = (),
    ) -> None:
        self._overall, self._group, self._private = overall, group, private
        # Of the overall limits, and of the chats that the outbox writes to.
        self.share = Share()
        self._held_for: dict[str, int] = {}
        limits = [Limit(1, 0), *overall, *group, *private]
        self._depth = max(limit.sends for limit in limits)
        self._memory_secs = max(limit.secs for limit in limits)
        self._sent: deque[float] = deque(maxlen=self._depth)
        self._sent_to: OrderedDict[str, deque[float]] = OrderedDict()

    def overall_wait_secs(self, now: datetime, sends: int = 1) -> float:
        """Return how long it is until there is room for this many more."""
        limits = [self.share.of_limit(limit) for limit in self._overall]
        taken = sum(self._held_for.values())
        rooms = [
            Limit(each.sends - taken - min(sends, each.sends) + 1, each.secs) for each in limits
        ]
        if any(room.sends < 1 for room in rooms):
            return UNDER_WAY_SECS
        return _wait_secs(self._sent, rooms, now.timestamp())

    def _own_wait_secs(self, place: Place, now: datetime) -> float:
        limits = self._private if place.kind is PlaceKind.PRIVATE else self._group
        return _wait_secs(self._sent_to.get(place.space, ()), limits, now.timestamp())

    def take(self, place: Place, now: datetime) -> float:
        """Count a send and return 0 if one may go now; else return the seconds to wait."""
        if not (wait := max(self.overall_wait_secs(now), self._own_wait_secs(place, now))):
            self.count(place, now)
        return wait

    def begin(self, place: Place, now: datetime) -> float:
        """As `take`, for a space's next send, which holds its room until `end`."""
        if not (
            wait := max(
                self.overall_wait_secs(now, MAX_SENDS_PER_MESSAGE), self._own_wait_secs(place, now)
            )
        ):
            self._held_for[place.space] = MAX_SENDS_PER_MESSAGE
            self._count_in(place, now.timestamp())
        return wait

    def needs_no_picture(self, place: Place) -> None:
        self._held_for[place.space] = 1

    def end(self, place: Place, now: datetime) -> None:
        """It has arrived by now, so the platform's own window cannot be fuller than ours."""
        self._held_for.pop(place.space, None)
        self._sent.append(now.timestamp())

    def count(self, place: Place, now: datetime) -> None:
        """Count a send that has to go whatever the limits, such as the rest of a message."""
        self._sent.append(now.timestamp())
        self._count_in(place, now.timestamp())

    def _count_in(self, place: Place, moment: float) -> None:
        self._sent_to.setdefault(place.space, deque(maxlen=self._depth)).append(moment)
        self._sent_to.move_to_end(place.space)
        while next(iter(self._sent_to.values()))[-1] < moment - self._memory_secs:
            self._sent_to.popitem(last=False)
