"""Keeps sends inside a platform's rate limits."""

from collections import OrderedDict, deque
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime

from bot.api.events import Place, PlaceKind

# A post and its picture. Which it is becomes known only once it is drawn.
MAX_SENDS_PER_MESSAGE = 2
# How long to wait when sends that are still under way hold all the room.
UNDER_WAY_SECS = 0.05
# A shorter wait is only an error of rounding.
_TOLERANCE_SECS = 0.001


@dataclass(frozen=True, slots=True)
class Limit:
    """At most so many sends in any so many seconds."""

    sends: int
    secs: float


@dataclass(frozen=True, slots=True)
class Share:
    """One of the equal parts into which processes have cut some work."""

    index: int = 0
    of: int = 1

    def of_limit(self, limit: Limit) -> Limit:
        """Return this share of a limit. With more shares than sends, its time is longer."""
        sends = max(limit.sends // self.of, 1)
        return Limit(sends, limit.secs * max(self.of / limit.sends, 1))


def _wait_secs(sent: Sequence[float], limits: Sequence[Limit], now: float) -> float:
    """Return how long it is until every limit allows a send, given the times of earlier ones."""
    waits = (sent[-limit.sends] + limit.secs - now for limit in limits if len(sent) >= limit.sends)
    longest = max((limit.secs for limit in limits), default=0.0)
    # The upper bound keeps a clock that was set back from stalling the sends.
    real_waits = (wait for wait in waits if _TOLERANCE_SECS < wait <= longest + _TOLERANCE_SECS)
    return max(real_waits, default=0.0)


class RateLimiter:
    """Sliding windows over all sends, and over each group's or private chat's own."""

    def __init__(
        self,
        overall: Sequence[Limit] = (),
        group: Sequence[Limit] = (),
        private: Sequence[Limit] = (),
    ) -> None:
        self._overall = overall
        self._group = group
        self._private = private
        # This process's share of the overall limits, and of the chats that the outbox writes to.
        self.share = Share()
        # The sends that each space's message under way may still need.
        self._reserved: dict[str, int] = {}
        limits = [Limit(1, 0), *overall, *group, *private]
        self._depth = max(limit.sends for limit in limits)
        self._memory_secs = max(limit.secs for limit in limits)
        self._sent: deque[float] = deque(maxlen=self._depth)
        self._sent_to: OrderedDict[str, deque[float]] = OrderedDict()

    def overall_wait_secs(self, now: datetime, sends: int = 1) -> float:
        """Return how long it is until there is room for this many more."""
        reserved = sum(self._reserved.values())
        lowered = []
        for limit in map(self.share.of_limit, self._overall):
            # There is room for them all if a limit that is lower by the others allows the last.
            others = reserved + min(sends, limit.sends) - 1
            if others >= limit.sends:
                return UNDER_WAY_SECS
            lowered.append(Limit(limit.sends - others, limit.secs))
        return _wait_secs(self._sent, lowered, now.timestamp())

    def _own_wait_secs(self, place: Place, now: datetime) -> float:
        limits = self._private if place.kind is PlaceKind.PRIVATE else self._group
        return _wait_secs(self._sent_to.get(place.space, ()), limits, now.timestamp())

    def take(self, place: Place, now: datetime) -> float:
        """Count a send and return 0 if one may go now; else return the seconds to wait."""
        wait = max(self.overall_wait_secs(now), self._own_wait_secs(place, now))
        if not wait:
            self.count(place, now)
        return wait

    def begin(self, place: Place, now: datetime) -> float:
        """As `take`, for a space's next send, which holds its room until `end`."""
        overall_wait = self.overall_wait_secs(now, MAX_SENDS_PER_MESSAGE)
        wait = max(overall_wait, self._own_wait_secs(place, now))
        if not wait:
            self._reserved[place.space] = MAX_SENDS_PER_MESSAGE
            self._count_in(place, now.timestamp())
        return wait

    def needs_no_picture(self, place: Place) -> None:
        """Give back the room that `begin` has reserved for a picture."""
        self._reserved[place.space] = 1

    def end(self, place: Place, now: datetime) -> None:
        """Count a begun send as made now, so that the platform's window is no fuller than ours."""
        self._reserved.pop(place.space, None)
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
