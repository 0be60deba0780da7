"""Guards the schedule against a system clock that was set far ahead by mistake."""

import logging
from datetime import datetime, timedelta

from bot.api.ports import Clock
from bot.core.calendar import changes
from bot.core.chats import platform_store
from bot.db.database import Database
from bot.runtime import clock_repair

log = logging.getLogger(__name__)

# A longer gap since the last heartbeat may be a long stop, or a wrong clock.
SUSPECT_LEAP = timedelta(days=14)
CONFIRMED_AFTER = timedelta(minutes=10)
# A clock that was ahead by less has only done the next day's work early.
HARMLESS_LEAD = timedelta(days=1)


class ClockCheck:
    """Compares the clock with the time of the last heartbeat.

    Revealing a key or purging a group cannot be undone, so such work waits until a leap ahead has
    lasted. If the clock later goes back, whatever it left in the future is brought to the present.
    """

    def __init__(self, database: Database, clock: Clock) -> None:
        self._database = database
        self._clock = clock
        self._leapt_at: datetime | None = None

    async def doubted_until(self) -> datetime | None:
        """Return when a leap ahead will have lasted long enough, or None if there is no doubt."""
        now = self._clock.now()
        async with self._database.read() as db:
            last_seen = await platform_store.last_heartbeat(db)
        if last_seen is None or now - last_seen < SUSPECT_LEAP:
            self._leapt_at = None
            return None
        if self._leapt_at is None or now < self._leapt_at:
            self._leapt_at = now
            log.warning(
                "The clock reads %s, and at the last heartbeat it read %s. "
                "Scheduled work waits %d minutes, in case that is a mistake",
                now.date(),
                last_seen.date(),
                CONFIRMED_AFTER.seconds // 60,
            )
        confirmed_at = self._leapt_at + CONFIRMED_AFTER
        return confirmed_at if now < confirmed_at else None

    async def repair_if_set_back(self) -> None:
        """Bring to the present whatever was stored by a clock that has since gone back."""
        now = self._clock.now()
        async with self._database.read() as db:
            wrong_time = await platform_store.latest_time_stored(db)
            if wrong_time is None or wrong_time - now <= HARMLESS_LEAD:
                return
            answer_ids = await clock_repair.answers_after(db, now)
            group_ids = await clock_repair.group_ids(db)
        log.warning("The clock has gone back from %s. Mending the schedule", wrong_time.date())
        for group_id in group_ids:
            async with self._database.write() as db:
                await clock_repair.repair_group(db, group_id, now)
                await changes.refresh(db, group_id, now)
        for answer_id in answer_ids:
            async with self._database.write() as db:
                await clock_repair.repair_answer(db, answer_id, now)
        # The heartbeat goes last, so that a repair which is cut short begins again.
        async with self._database.write() as db:
            await clock_repair.repair_the_rest(db, wrong_time, now)
