"""Keeps every deadline: rounds to close, days to settle, drills to post, and timers."""

import asyncio
import logging
from collections.abc import Callable, Mapping, Sequence
from datetime import datetime, timedelta

from bot.api.ports import Platform
from bot.core import hooks, timers
from bot.core.calendar import due_days
from bot.core.chats import platform_store
from bot.core.context import Transaction
from bot.core.drills import drill_store
from bot.core.messaging import dialogue_store, outbox_store
from bot.core.rounds.closing import close_if_due
from bot.core.timers import TimerJob
from bot.runtime import deadline_store, inbox_store
from bot.runtime.clock_check import ClockCheck
from bot.runtime.deadline_store import Deadline, Job
from bot.runtime.services import Services
from bot.runtime.waking import keep_running

log = logging.getLogger(__name__)

HEARTBEAT = timedelta(minutes=1)
# A longer silence than this means that the machine was asleep.
LONGEST_SILENCE = 3 * HEARTBEAT
RETRY_AFTER = timedelta(minutes=1)
# How soon to look again at an outbox that is holding drills back.
BACKLOG_POLL = timedelta(seconds=0.25)
HOURLY = timedelta(hours=1)
# Telegram repeats an update for at most a day, and may reuse its number after a week.
REMEMBER_UPDATES = timedelta(days=2)


class Scheduler:
    """The loop that reads the earliest deadlines from the database, and runs the job of each."""

    def __init__(
        self, services: Services, timer_jobs: Mapping[str, TimerJob], after_job: Callable[[], None]
    ) -> None:
        self._services = services
        self._database = services.database
        self._clock = services.clock
        self._timer_jobs = timer_jobs
        self._after_job = after_job
        self.jobs: dict[Job, TimerJob] = {
            Job.CLOSE_ROUND: close_if_due,
            Job.SETTLE_DAY: due_days.settle,
            Job.POST_DRILL: hooks.DRILL_DUE.call,
            Job.TIMER: self._run_timer,
        }
        self._wake = asyncio.Event()
        self._clock_check = ClockCheck(services.database, services.clock)
        self._heartbeat_at: datetime | None = None
        self._hourly_due_at = services.clock.now()
        # When each platform was last stored as being up.
        self._seen_at: dict[str, datetime] = {}
        self._failed_at: dict[Deadline, datetime] = {}
        # While many drills are due at once, the platforms whose outbox may be backed up.
        self._busy_platforms: list[str] = []

    def wake(self) -> None:
        """Make the loop read the deadlines again now."""
        self._wake.set()

    async def run(self) -> None:
        """Run jobs as they fall due, until cancelled."""
        await keep_running(
            self._tick_after_sleep,
            self._clock,
            self._wake,
            failure="The scheduler could not read its deadlines",
            retry_secs=HEARTBEAT.total_seconds(),
        )

    async def _tick_after_sleep(self) -> float:
        """Note any long silence, run what is due, and return the seconds to sleep."""
        now = self._clock.now()
        self._seen_at = {
            name: at for name, at in self._seen_at.items() if now - at < LONGEST_SILENCE
        }
        if self._heartbeat_at and now - self._heartbeat_at >= LONGEST_SILENCE:
            self._heartbeat_at = None
        next_at = await self.tick()
        wait = min(HEARTBEAT, next_at - self._clock.now()) if next_at else HEARTBEAT
        return wait.total_seconds()

    async def tick(self) -> datetime | None:
        """Run every job that is due, however late, and return the next deadline."""
        while True:
            now = self._clock.now()
            if doubted_until := await self._check_clock(now):
                return doubted_until
            connected = self._services.connected_platforms()
            await self._note_presence(connected, now)
            await self._run_hourly_jobs(now)

            names = [platform.name for platform in connected]
            upcoming, is_holding_drills = await self._read_deadlines(names, now)
            due = [deadline for deadline in upcoming if deadline.at <= now]
            drills_due = sum(deadline.job is Job.POST_DRILL for deadline in due)
            is_busy = is_holding_drills or drills_due >= deadline_store.PER_JOB
            self._busy_platforms = names if is_busy else []
            if not due:
                times = [deadline.at for deadline in upcoming]
                if is_holding_drills:
                    times.append(now + BACKLOG_POLL)
                return min(times, default=None)
            for deadline in due:
                await self._run_job(deadline)

    async def _check_clock(self, now: datetime) -> datetime | None:
        """Write the heartbeat when it is due, or return until when the clock is in doubt."""
        if self._heartbeat_at and timedelta() <= now - self._heartbeat_at < HEARTBEAT:
            return None
        # Someone who opens the terminal after a month away is not kept waiting.
        is_service = any(platform.is_service for platform in self._services.platforms.values())
        if is_service and (doubted_until := await self._clock_check.doubted_until()):
            return doubted_until
        if self._heartbeat_at and now < self._heartbeat_at:
            # The clock has gone back, so the times that we remember are in the future.
            self._seen_at = {}
            self._failed_at = {}
            self._hourly_due_at = now
        await self._clock_check.repair_if_set_back()
        async with self._database.write() as db:
            await platform_store.mark_heartbeat(db, now)
            if self._heartbeat_at is None:
                await platform_store.mark_start(db, now)
        self._heartbeat_at = now
        return None

    async def _note_presence(self, connected: Sequence[Platform], now: datetime) -> None:
        """Record that each platform is up, and as an outage any time since it last was."""
        names = {platform.name for platform in connected}
        self._seen_at = {name: at for name, at in self._seen_at.items() if name in names}
        for platform in connected:
            seen_at = self._seen_at.get(platform.name)
            if platform.is_service and (seen_at is None or now - seen_at >= HEARTBEAT):
                async with self._database.write() as db:
                    await platform_store.mark_seen(db, platform.name, now, was_away=seen_at is None)
                self._seen_at[platform.name] = now

    async def _run_hourly_jobs(self, now: datetime) -> None:
        if now < self._hourly_due_at:
            return
        self._hourly_due_at = now + HOURLY
        async with self._database.write() as db:
            await inbox_store.forget_finished(db, now - REMEMBER_UPDATES)
            await dialogue_store.forget_expired(db, now)
        for job in self._services.listeners.get(hooks.HOURLY, ()):
            try:
                async with self._services.write() as tx:
                    await job(tx)
            except Exception:
                log.exception("An hourly job failed; it will be tried again in an hour")

    async def _read_deadlines(
        self, platforms: Sequence[str], now: datetime
    ) -> tuple[list[Deadline], bool]:
        """Return the earliest deadlines, and whether any platform's drills have been left out."""
        self._failed_at = {
            deadline: at for deadline, at in self._failed_at.items() if now < at + RETRY_AFTER
        }
        async with self._database.read() as db:
            # Dealing drills faster than they can be sent would only keep taps waiting.
            backed_up = [
                name
                for name in self._busy_platforms
                if await outbox_store.is_backed_up(db, name, now)
            ]
            posting = [name for name in platforms if name not in backed_up]
            return await deadline_store.earliest(db, posting, self._failed_at), bool(backed_up)

    async def _run_job(self, deadline: Deadline) -> None:
        try:
            if deadline.job is Job.POST_DRILL:
                await self._load_catalog(deadline.row_id)
            async with self._services.write() as tx:
                await self.jobs[deadline.job](tx, deadline.row_id)
        except Exception:
            log.exception(
                "%s %d failed; it will be tried again", deadline.job.name, deadline.row_id
            )
            self._failed_at[deadline] = self._clock.now()
        self._after_job()

    async def _run_timer(self, tx: Transaction, timer_id: int) -> None:
        if taken := await timers.take_timer(tx.db, timer_id, tx.now):
            name, row_id = taken
            await self._timer_jobs[name](tx, row_id)

    async def _load_catalog(self, drill_id: int) -> None:
        """Cache the drill's topics first, as a large catalog is too slow to load under the lock."""
        async with self._services.read() as tx:
            if chat := await drill_store.find_chat(tx.db, drill_id):
                await tx.catalog_of(chat)
