"""The processes that serve one database, and how they divide the work."""

import asyncio
import contextlib
import logging
import secrets
from collections.abc import Callable, Collection, Coroutine, Sequence
from datetime import timedelta
from typing import Any, NamedTuple

from bot.api.ports import Platform
from bot.api.rate_limits import Share
from bot.db.database import Database, Db
from bot.runtime import lease_store
from bot.runtime.lease_store import Lease

log = logging.getLogger(__name__)

HEARTBEAT_SECS = 1.0
LEASE = timedelta(seconds=10)
SERVING = "serve"

ShareJob = Callable[[Share], Coroutine[Any, Any, None]]


def fair_parts(size: int, own: Collection[int], others: Sequence[Collection[int]]) -> list[int]:
    """Choose parts that nobody else holds, keeping one's own unless another process is short."""
    fewest, spare = divmod(size, len(others) + 1)
    may_have_more = spare > 0 and all(len(parts) >= fewest for parts in others)
    count = fewest + 1 if may_have_more else fewest
    open_parts = set(range(size)).difference(*others)
    own_first = sorted(open_parts, key=lambda part: (part not in own, part))
    return own_first[:count]


class _Job:
    """Work that is cut into `size` parts, with a task for each part that this process has."""

    def __init__(self, size: int) -> None:
        self.size = size
        self.granted: set[Share] = set()
        self.running: dict[Share, asyncio.Task[None]] = {}
        self.changed = asyncio.Event()

    def grant(self, size: int, parts: Collection[int]) -> None:
        """Make these the parts that run here."""
        self.granted = {Share(part, size) for part in parts}
        self.changed.set()

    async def run(self, work: ShareJob) -> None:
        """Start and stop tasks as the grant changes, until one of them ends by itself."""
        try:
            while True:
                await self.changed.wait()
                self.changed.clear()
                await self._stop(self.running.keys() - self.granted)
                for share in self.granted - self.running.keys():
                    self.running[share] = asyncio.create_task(work(share))
                    self.running[share].add_done_callback(lambda _: self.changed.set())
                for task in self.running.values():
                    if task.done():
                        return task.result()
        finally:
            await self._stop(set(self.running))

    async def _stop(self, shares: Collection[Share]) -> None:
        tasks = [self.running[share] for share in shares]
        for task in tasks:
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)
        for share in shares:
            del self.running[share]


class Cluster:
    """A process that has its database to itself, and so does everything."""

    is_shared = False

    def __init__(self) -> None:
        self.id = secrets.token_hex(4)
        self._platforms: dict[str, Platform] = {}

    def add_platform(self, platform: Platform) -> None:
        """Take a share of the platform's sending, whenever it is connected."""
        self._platforms[platform.name] = platform

    async def divide(self, name: str, size: int, work: ShareJob) -> None:
        """Do `work` on this process's parts of a job, until cancelled or until one part ends."""
        job = _Job(size)
        job.grant(size, range(size))
        await job.run(work)

    async def others(self, db: Db) -> set[str]:
        """Return the ids of the other processes that hold a lease."""
        return set()

    async def next_heartbeat(self) -> None:
        """Return when it is time to look for what other processes have written."""
        await asyncio.Event().wait()

    def reaches(self, platform: str) -> bool:
        """Return whether any process is connected to it."""
        return platform in self._platforms and self._platforms[platform].connected

    def is_done_elsewhere(self, job: str, platform: str) -> bool:
        """Return whether another process has the job, and can reach the platform."""
        return False


class SharedCluster(Cluster):
    """One of several processes. Each heartbeat renews its leases, and takes up lapsed ones."""

    is_shared = True

    def __init__(self, database: Database) -> None:
        super().__init__()
        self._database = database
        self._jobs: dict[str, _Job] = {}
        self._other_leases: list[Lease] = []
        self._heartbeat_done = asyncio.Event()
        self._heartbeat_wanted = asyncio.Event()

    def add_platform(self, platform: Platform) -> None:
        super().add_platform(platform)
        self._share_sending(platform)

    async def divide(self, name: str, size: int, work: ShareJob) -> None:
        job = self._jobs[name] = _Job(size)
        self._heartbeat_wanted.set()
        try:
            await job.run(work)
        finally:
            del self._jobs[name]

    async def others(self, db: Db) -> set[str]:
        return {lease.holder for lease in await lease_store.stored(db)} - {self.id}

    async def next_heartbeat(self) -> None:
        await self._heartbeat_done.wait()

    def reaches(self, platform: str) -> bool:
        return super().reaches(platform) or bool(self._other_senders(platform))

    def is_done_elsewhere(self, job: str, platform: str) -> bool:
        holders = {lease.holder for lease in self._other_leases if lease.job == job and lease.parts}
        return bool(holders & self._other_senders(platform))

    async def run(self, wake: Callable[[], None]) -> None:
        """Send heartbeats until cancelled. A process that loses the database keeps its parts."""
        was_reachable = True
        while True:
            self._heartbeat_wanted.clear()
            try:
                await self.heartbeat()
            except Exception:
                if was_reachable:
                    log.exception("The database does not answer. Nothing is saved until it does")
                was_reachable = False
            else:
                if not was_reachable:
                    log.info("The database answers again")
                was_reachable = True
                wake()
            with contextlib.suppress(TimeoutError):
                async with asyncio.timeout(HEARTBEAT_SECS):
                    await self._heartbeat_wanted.wait()

    async def heartbeat(self) -> None:
        """Choose this process's parts of each job, and store its leases on them."""
        jobs = dict(self._jobs)
        async with self._database.write() as db:
            now = await self._database.backend.now(db)
            other_leases = await lease_store.held_by_others(db, self.id, now, LEASE)
            choices = {name: _choose(name, job, other_leases) for name, job in jobs.items()}
            connected = [name for name, platform in self._platforms.items() if platform.connected]
            held = [
                Lease(name, self.id, 0, [], now + LEASE)
                for name in (SERVING, *map(_sending, connected))
            ]
            for name, choice in choices.items():
                parts = sorted({*choice.parts, *choice.still_running})
                held.append(Lease(name, self.id, choice.size, parts, now + LEASE))
            await lease_store.replace(db, self.id, held)
        self._other_leases = other_leases
        for name, choice in choices.items():
            jobs[name].grant(choice.size, choice.parts)
        for platform in self._platforms.values():
            self._share_sending(platform)
        self._heartbeat_done.set()
        self._heartbeat_done.clear()

    async def leave(self) -> None:
        """Let the others take over now, and not when the leases lapse."""
        with contextlib.suppress(Exception):
            async with self._database.write() as db:
                await lease_store.replace(db, self.id, [])

    def _other_senders(self, platform: str) -> set[str]:
        return {lease.holder for lease in self._other_leases if lease.job == _sending(platform)}

    def _share_sending(self, platform: Platform) -> None:
        senders = sorted({self.id, *self._other_senders(platform.name)})
        platform.rate_limiter.share = Share(senders.index(self.id), len(senders))


def _sending(platform: str) -> str:
    """Return the name of the lease that says that its holder can send on a platform."""
    return f"send on {platform}"


class _Choice(NamedTuple):
    """This process's parts of a job that is cut into `size`."""

    size: int
    parts: list[int]
    # These stay leased until they have stopped, even if they are to be given up.
    still_running: list[int]


def _choose(name: str, job: _Job, other_leases: Sequence[Lease]) -> _Choice:
    rivals = [lease for lease in other_leases if lease.job == name]
    # Two ways of cutting one job would overlap, so the one that is in use stands.
    size = rivals[0].size if rivals else next((share.of for share in job.granted), job.size)
    own = [share.index for share in job.granted if share.of == size]
    taken = [lease.parts for lease in rivals]
    running = {share.index for share in job.running if share.of == size}
    return _Choice(size, fair_parts(size, own, taken), sorted(running.difference(*taken)))
