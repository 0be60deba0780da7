"""Rations log-ins to the gateway. Discord resets a token that makes 1,000 in a day."""

import logging
from datetime import timedelta

from bot.api.ports import Clock
from bot.db.database import Database
from bot.runtime import login_store

log = logging.getLogger(__name__)

# After this many in a day, each waits for `SLOW_GAP`.
FREE_A_DAY = 300
# This allows 576 more.
SLOW_GAP = timedelta(seconds=150)
# Discord takes one shard's log-in every five seconds.
SHARD_GAP = timedelta(seconds=5.5)


class LoginMustWait(Exception):
    """The next log-in is not allowed yet, and an open connection cannot wait for it."""


class Logins:
    """Spaces out one token's log-ins, counted in the database across restarts and processes."""

    def __init__(self, database: Database, clock: Clock, source: str) -> None:
        self._database = database
        self._clock = clock
        self._source = source

    async def take_turn(self, *, is_sharded: bool, is_connected: bool = False) -> None:
        """Wait until a log-in is allowed, and record it."""
        while True:
            async with self._database.write() as db:
                now = self._clock.now()
                count, latest = await login_store.in_last_day(db, self._source, now)
                is_slowed = count >= FREE_A_DAY
                usual_gap = SHARD_GAP if is_sharded else timedelta(0)
                gap = SLOW_GAP if is_slowed else usual_gap
                # A log-in from far in the future means that the clock was set back.
                if latest is None or abs(now - latest) >= gap:
                    await login_store.add(db, self._source, now)
                    return
            if is_connected:
                raise LoginMustWait
            secs = (latest + gap - now).total_seconds()
            if is_slowed:
                log.warning(
                    "Discord: %d log-ins in a day, so something keeps restarting the bot. "
                    "Waiting %d s, as Discord resets the token at 1,000",
                    count,
                    secs,
                )
            await self._clock.wait(secs)
