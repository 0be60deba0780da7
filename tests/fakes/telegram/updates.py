"""The queue behind getUpdates."""

import asyncio
from contextlib import suppress
from dataclasses import dataclass
from itertools import count
from math import inf

from .errors import ApiError

TAP_LIFE_SECS = 150
UPDATE_LIFE_SECS = 24 * 3600
OPT_IN = {"chat_member", "message_reaction", "message_reaction_count"}
CONFLICT = (
    "Conflict: terminated by other getUpdates request; "
    "make sure that only one bot instance is running"
)


@dataclass
class Entry:
    update: dict
    expires: float
    replay: bool = False  # To be served once more, whatever the offset.


class Updates:
    def __init__(self, time, changed):
        self._time, self._changed = time, changed
        self._ids = count(500_001)
        self._queue, self._acknowledged = [], []
        self._allowed = []
        self._poll = None  # The future on which an open long poll waits.

    def __len__(self):
        return len(self._live())

    def push(self, update):
        """Queue an update. As on Telegram, `allowed_updates` filters now and not on delivery."""
        kind = next((key for key in update if key != "update_id"), None)
        if (kind not in self._allowed) if self._allowed else (kind in OPT_IN):
            return
        life = TAP_LIFE_SECS if kind == "callback_query" else UPDATE_LIFE_SECS
        self._queue.append(Entry({"update_id": next(self._ids), **update}, self._time() + life))
        self.wake()

    def redeliver(self):
        assert self._acknowledged, "no update has been acknowledged yet"
        self._queue[:0] = [Entry(entry.update, inf, replay=True) for entry in self._acknowledged]
        self.wake()

    def clear(self):
        self._queue.clear()

    def wake(self, error=None):
        """End the open long poll, with `error` if given. Say whether there was one."""
        self._changed.set()
        if self._poll is None or self._poll.done():
            return False
        self._poll.set_result(error)
        return True

    async def get(self, offset, limit, wait_secs, allowed):
        self.wake(ApiError(409, CONFLICT))  # The newer poller wins.
        if allowed is not None:
            self._allowed = allowed
        if offset < 0:
            del self._queue[:offset]
        done, kept = [], []
        for entry in self._queue:
            seen = entry.update["update_id"] < offset and not entry.replay
            (done if seen else kept).append(entry)
        self._queue, self._acknowledged = kept, done or self._acknowledged
        if wait_secs > 0 and not self._live():
            poll = self._poll = asyncio.get_running_loop().create_future()
            with suppress(TimeoutError):
                async with asyncio.timeout(wait_secs):
                    if error := await poll:
                        raise error
        batch = self._live()[:limit]
        for entry in batch:
            entry.replay = False
        return [entry.update for entry in batch]

    def _live(self):
        now = self._time()
        self._queue = [entry for entry in self._queue if entry.expires >= now]
        return self._queue
