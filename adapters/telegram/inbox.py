"""The queue of Telegram's updates, kept in the database.

Updates are committed before Telegram is told that we have them, so a crash loses none. A lane is
the updates that must be handled in order, such as one person's.
"""

import asyncio
import contextlib
import json
import logging
from collections import Counter
from collections.abc import Awaitable, Callable, Sequence
from datetime import datetime

from adapters.telegram.api import Json
from adapters.telegram.updates import lane_of
from bot.concurrency.tasks import Tasks
from bot.concurrency.yielding import let_others_run
from bot.db.batching import Batcher
from bot.db.database import Database
from bot.runtime import inbox_store
from bot.runtime.cluster import Cluster
from bot.runtime.inbox_store import MAX_TRIES, ClaimedUpdate, IncomingUpdate

log = logging.getLogger(__name__)

MAX_CLAIMED = 1000
# Less, so that a burst spills over to the other processes.
MAX_CLAIMED_SHARED = 250
# Someone's taps beyond this many that wait are dropped, or they would leave others no room.
MAX_TAPS_A_LANE = 30
# Starting on this many updates holds the event loop for about a millisecond.
CROWD_SIZE = 20


class Inbox:
    """Handles each lane's updates in order, and the lanes side by side.

    The process that receives an update takes it if it has room. Any other takes what is left.
    """

    def __init__(
        self,
        database: Database,
        cluster: Cluster,
        source: str,
        handle: Callable[[Json, ClaimedUpdate], Awaitable[None]],
    ) -> None:
        self._database = database
        self._cluster = cluster
        self._source = source
        self._handle = handle
        self._tasks = Tasks()
        self._syncs = Batcher(self._sync)
        self._last_in_lane: dict[int, asyncio.Task[None]] = {}
        self._capacity = 0
        self._running = 0
        self._lane_sizes = Counter[int]()
        # An update whose handling failed stays claimed until the next start.
        self._claimed: set[int] = set()
        self._done: set[int] = set()
        # Whether the next sync must free the rows that no running process is handling.
        self._must_release = False
        self._may_have_more = False

    async def replay(self) -> None:
        """Start handling updates, first those that an earlier run left unfinished."""
        async with self._database.write() as db:
            await inbox_store.adopt_unheld(db, self._source)
        self._capacity = MAX_CLAIMED_SHARED if self._cluster.is_shared else MAX_CLAIMED
        self._claimed.clear()
        await self.sweep()

    async def sweep(self) -> None:
        """Take up what other processes had no room for, or died with."""
        self._must_release = True
        await self._syncs.submit(())

    async def receive(self, updates: Sequence[Json], now: datetime) -> None:
        """Store updates, and return once they are committed."""
        arrivals = []
        coming = Counter[int]()
        for update in updates:
            lane = lane_of(update)
            is_full = self._lane_sizes[lane] + coming[lane] >= MAX_TAPS_A_LANE
            if not (is_full and "callback_query" in update):
                coming[lane] += 1
                arrivals.append(
                    IncomingUpdate(str(update["update_id"]), lane, json.dumps(update), now)
                )
        if arrivals:
            await self._syncs.submit(arrivals)

    async def finish(self, grace_secs: float | None = None) -> None:
        """Wait until nothing is left or, given a grace, take no more and wait no longer."""
        if grace_secs is not None:
            self._capacity = 0
        await self._syncs.finish()
        while self._tasks:
            await self._tasks.finish(grace_secs)
            await self._syncs.finish()

    async def _sync(self, batches: Sequence[Sequence[IncomingUpdate]]) -> Sequence[None]:
        """In one transaction, close what is done, store what is new and claim what is next."""
        arrivals = [arrival for batch in batches for arrival in batch]
        done = set(self._done)
        must_release = self._must_release
        room = self._capacity - self._running
        may_have_more = self._may_have_more or must_release or arrivals or self._cluster.is_shared
        items: list[ClaimedUpdate] = []
        # A commit that fails may yet have claimed rows.
        self._must_release = True
        async with self._database.write() as db:
            await inbox_store.close(db, self._cluster.id, done)
            await inbox_store.add(db, self._source, arrivals)
            if must_release:
                other_processes = await self._cluster.others(db)
                await inbox_store.release(db, self._source, other_processes, self._claimed)
            if may_have_more and room > 0:
                items = await inbox_store.claim(db, self._source, self._cluster.id, room)
        self._must_release = False
        self._may_have_more = len(items) >= room
        self._done -= done
        self._claimed -= done
        self._start_handling(items)
        return [None] * len(batches)

    def _start_handling(self, items: Sequence[ClaimedUpdate]) -> None:
        # Telegram sends no more until it hears that these are stored, so that goes before a crowd.
        pause = self._tasks.start(let_others_run()) if len(items) >= CROWD_SIZE else None
        for item in items:
            self._claimed.add(item.id)
            self._running += 1
            self._lane_sizes[item.lane] += 1
            handling = self._handle_after(self._last_in_lane.get(item.lane, pause), item)
            self._last_in_lane[item.lane] = self._tasks.start(handling)

    async def _handle_after(self, previous: asyncio.Task[None] | None, item: ClaimedUpdate) -> None:
        """Handle an update once the previous one in its lane has been handled."""
        try:
            if previous:
                await previous
            if item.tries > MAX_TRIES:
                log.error("Telegram update %s failed %d times and is parked", item.key, MAX_TRIES)
            else:
                await self._handle(json.loads(item.payload), item)
            # An update with an effect is marked done already, in that effect's transaction.
            self._done.add(item.id)
        except Exception:
            log.exception("Telegram update %s failed, and is kept for the next start", item.key)
        finally:
            self._running -= 1
            self._lane_sizes[item.lane] -= 1
            if self._last_in_lane[item.lane] is asyncio.current_task():
                del self._last_in_lane[item.lane], self._lane_sizes[item.lane]
        # In a crowd, more updates are about to arrive or end, and will bring a sync of their own.
        if self._running >= CROWD_SIZE and not (self._may_have_more or self._cluster.is_shared):
            return
        # If this fails, the next sync closes the update.
        with contextlib.suppress(Exception):
            await self._syncs.submit(())
