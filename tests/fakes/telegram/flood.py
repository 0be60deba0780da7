"""Flood control: sliding windows over sends and edits, on the injected clock."""

from collections import defaultdict
from math import ceil

from .errors import ApiError

OVERALL = (30, 1)  # Messages, seconds.
PER_GROUP = (20, 60)


def too_many(retry_after):
    text = f"Too Many Requests: retry after {retry_after}"
    return ApiError(429, text, retry_after=retry_after)


class Flood:
    def __init__(self):
        self.refused = 0
        self._spent = defaultdict(list)

    def spend(self, chat, now):
        windows = [(self._spent[None], *OVERALL)]
        if chat.type != "private":
            windows.append((self._spent[chat.id], *PER_GROUP))
        wait = 0
        for times, limit, secs in windows:
            times[:] = [at for at in times if now - secs < at <= now]
            if len(times) >= limit:
                wait = max(wait, ceil(times[0] + secs - now), 1)
        if wait:
            self.refused += 1
            raise too_many(wait)
        for times, _, _ in windows:
            times.append(now)
