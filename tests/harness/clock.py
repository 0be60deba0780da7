"""A clock that moves only when a test moves it."""

import asyncio
from datetime import datetime, timedelta
from zoneinfo import ZoneInfo

BERLIN = ZoneInfo("Europe/Berlin")


def berlin(text):
    return datetime.fromisoformat(text).replace(tzinfo=BERLIN).astimezone(ZoneInfo("UTC"))


MONDAY_MORNING = berlin("2027-03-01 08:00")


class ManualClock:
    def __init__(self, now=MONDAY_MORNING):
        self._now, self._sleepers = now, {}
        self._has_sleeper = asyncio.Event()

    def now(self):
        return self._now

    def set(self, now):
        self._now = now
        for wake, until in self._sleepers.items():
            if until <= now:
                wake.set()

    def skip(self, **duration):
        self.set(self._now + timedelta(**duration))

    async def sleepers(self, count=1):
        """Return once this many tasks are waiting for a time yet to come."""
        while sum(not wake.is_set() for wake in self._sleepers) < count:
            self._has_sleeper.clear()
            await self._has_sleeper.wait()

    async def wait(self, secs, wake=None):
        if secs > 0:
            wake = wake or asyncio.Event()
            self._sleepers[wake] = self._now + timedelta(seconds=secs)
            self._has_sleeper.set()
            try:
                await wake.wait()
            finally:
                del self._sleepers[wake]
