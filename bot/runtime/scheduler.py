"""Keeps every deadline: rounds to close, days to settle, drills to post, and timers."""

import asyncio
import logging
from collections.abc import Callable, Mapping
from datetime import datetime, timedelta

from bot.api.ports import Clock, Platform
from bot.core import hooks, timers
from bot.core.calendar import due_days
from bot.core.chats import platform_store
from bot.core.context import Transaction
from bot.core.drills import drill_store
from bot.core.messaging import dialogue_store, outbox_store
from bot.core.rounds.closing import close_if_due
from bot.core.timers import TimerJob
from bot.db.database import Database, Db
from bot.runtime import deadline_store, inbox_store
from bot.runtime.clock_check import ClockCheck
from bot.runtime.deadline_store import Deadline, Job

log = logging.getLogger(__name__)

HEARTBEAT = timedelta(minutes=1)
# A longer silence than this means that the machine was asleep.
LONGEST_SILENCE = 3 * HEARTBEAT
RETRY_AFTER = timedelta(minutes=1)
LOOK_AGAIN = timedelta(seconds=0.25)
TIDY_EVERY = timedelta(hours=1)
# Telegram repeats an update for at most a day, and may reuse its number after a week.
REMEMBER_UPDATES = timedelta(days=2)


class Scheduler:
    def __init__(
        self,
        database: Database,
        clock: Clock,
        attached: Mapping[str, Platform],
        transaction: Callable[[Db], Transaction],
        timer_jobs: Mapping[str, TimerJob],
        after_job: Callable[[], None],
    ) -> None:
        self._database, self._clock, self._platforms = database, clock, attached
        self._transaction, self._after_job = transaction, after_job
        self._timer_jobs = timer_jobs
        self.jobs: dict[Job, TimerJob] = {
            Job.CLOSE_ROUND: close_if_due,
            Job.SETTLE_DAY: due_days.settle,
            Job.POST_DRILL: hooks.DRILL_DUE.call,
            Job.TIMER: self._run_timer,
        }
        self._wake = asyncio.Event()
        self._clock_check = ClockCheck(database, clock)
        self._heartbeat_at: datetime | None = None
        self._seen_at: dict[str, datetime] = {}
        self._failed: dict[Deadline, datetime] = {}
        self._tidy_at = clock.now()
        # While many drills are due at once, the platforms whose outbox may be backed up.
        self._crowded: list[str] = []

    def wake(self) -> None:
        self._wake.set()

    async def run(self) -> None:
        while True:
            self._wake.clear()
            now = self._clock.now()
            self._seen_at = {n: at for n, at in self._seen_at.items() if now - at < LONGEST_SILENCE}
            try:
                next_at = await self.tick()
            except Exception:
                log.exception("The scheduler could not read its deadlines")
                next_at = None
            wait = min(HEARTBEAT, next_at - self._clock.now()) if next_at else HEARTBEAT
            await self._clock.wait(wait.total_seconds(), self._wake)

    async def tick(self) -> datetime | None:
        """Run every job that is due, however late, and return the next deadline."""
        while True:
            now = self._clock.now()
            if doubted_until := await self._check_clock(now):
                return doubted_until
            connected = [name for name, platform in self._platforms.items() if platform.connected]
            await self._note_presence(connected, now)
            await self._tidy(now)
            self._failed = {each: at for each, at in self._failed.items() if now < at + RETRY_AFTER}
            async with self._database.read() as db:
                # Dealing drills faster than they can be sent would only keep taps waiting.
                held = [n for n in self._crowded if await outbox_store.is_backed_up(db, n, now)]
                posting = [name for name in connected if name not in held]
                upcoming = await deadline_store.earliest(db, posting, self._failed)
            due = [deadline for deadline in upcoming if deadline.at <= now]
            is_crowded = sum(each.job is Job.POST_DRILL for each in due) == deadline_store.PER_JOB
            self._crowded = connected if is_crowded or held else []
            if not due:
                later = [each.at for each in upcoming[:1]] + [now + LOOK_AGAIN] * bool(held)
                return min(later, default=None)
            for deadline in due:
                await self._run_job(deadline)

    async def _check_clock(self, now: datetime) -> datetime | None:
        """Write the heartbeat when it is due, or return until when the clock is in doubt."""
        if self._heartbeat_at and timedelta() <= now - self._heartbeat_at < HEARTBEAT:
            return None
        # Someone who opens the terminal after a month away is not kept waiting.
        is_service = any(platform.is_service for platform in self._platforms.values())
        if is_service and (doubted_until := await self._clock_check.doubted_until()):
            return doubted_until
        if self._heartbeat_at and now < self._heartbeat_at:
            self._seen_at, self._failed, self._tidy_at = {}, {}, now
        await self._clock_check.repair_if_set_back()
        async with self._database.write() as db:
            await platform_store.mark_heartbeat(db, now)
        self._heartbeat_at = now
        return None

    async def _run_job(self, deadline: Deadline) -> None:
        try:
            if deadline.job is Job.POST_DRILL:
                await self._load_catalog(deadline.row_id)
            async with self._database.write() as db:
                await self.jobs[deadline.job](self._transaction(db), deadline.row_id)
        except Exception:
            log.exception(
                "%s %d failed; it will be tried again", deadline.job.name, deadline.row_id
            )
            self._failed[deadline] = self._clock.now()
        self._after_job()

    async def _run_timer(self, tx: Transaction, timer_id: int) -> None:
        if taken := await timers.take_timer(tx.db, timer_id, tx.now):
            name, row_id = taken
            await self._timer_jobs[name](tx, row_id)

    async def _load_catalog(self, drill_id: int) -> None:
        """Cache the drill's topics first, as a large catalog is too slow to load under the lock."""
        async with self._database.read() as db:
            if drill := await drill_store.find(db, drill_id):
                await self._transaction(db).catalog_of(drill.chat)

    async def _note_presence(self, connected: list[str], now: datetime) -> None:
        """Record that each platform is up, and as an outage any time since it last was."""
        self._seen_at = {name: at for name, at in self._seen_at.items() if name in connected}
        for name in connected:
            seen_at = self._seen_at.get(name)
            if self._platforms[name].is_service and (seen_at is None or now - seen_at >= HEARTBEAT):
                async with self._database.write() as db:
                    await platform_store.mark_seen(db, name, now, was_away=seen_at is None)
                self._seen_at[name] = now

    async def _tidy(self, now: datetime) -> None:
        if now < self._tidy_at:
            return
        self._tidy_at = now + TIDY_EVERY
        async with self._database.write() as db:
            await inbox_store.forget_finished(db, now - REMEMBER_UPDATES)
            await dialogue_store.forget_expired(db, now)
            chores = self._transaction(db).listeners.get(hooks.HOURLY, ())
        for chore in chores:
            async with self._database.write() as db:
                await chore(self._transaction(db))
