"""Updates are committed before Telegram is told that we have them, so a crash loses none."""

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
from bot.db.batching import Batcher
from bot.db.database import Database
from bot.runtime import inbox_store
from bot.runtime.cluster import Cluster
from bot.runtime.inbox_store import MAX_TRIES, Arrival, Item

log = logging.getLogger(__name__)

MAX_IN_HAND = 1000
# Less, so that a burst spills over to the other processes.
MAX_IN_HAND_SHARED = 250
# Someone's taps beyond this many that wait are dropped, or they would leave others no room.
MAX_TAPS_A_LANE = 30


class Inbox:
    """Handles each lane's updates in order, and the lanes side by side.

    The process that receives an update takes it if it has room. Any other takes what is left.
    """

    def __init__(
        self,
        database: Database,
        cluster: Cluster,
        source: str,
        handle: Callable[[Json, Item], Awaitable[None]],
    ) -> None:
        self._database, self._cluster, self._source, self._handle = (
            database,
            cluster,
            source,
            handle,
        )
        self._tasks, self._exchanges = Tasks(), Batcher(self._exchange)
        self._last_in_lane: dict[int, asyncio.Task[None]] = {}
        self._capacity = self._busy = 0
        self._in_lane = Counter[int]()
        # An update whose handling failed stays in hand until the next start.
        self._in_hand: set[int] = set()
        self._done: set[int] = set()
        self._must_release = self._may_have_more = False

    async def replay(self) -> None:
        """Begin, with what an earlier run left unfinished."""
        async with self._database.write() as db:
            await inbox_store.adopt_unheld(db, self._source)
        self._capacity = MAX_IN_HAND_SHARED if self._cluster.is_shared else MAX_IN_HAND
        self._in_hand.clear()
        await self.sweep()

    async def sweep(self) -> None:
        """Take up what other processes had no room for, or died with."""
        self._must_release = True
        await self._exchanges.submit(())

    async def receive(self, updates: Sequence[Json], now: datetime) -> None:
        arrivals, coming = [], Counter[int]()
        for update in updates:
            lane = lane_of(update)
            is_full = self._in_lane[lane] + coming[lane] >= MAX_TAPS_A_LANE
            if not (is_full and "callback_query" in update):
                coming[lane] += 1
                arrivals.append(Arrival(str(update["update_id"]), lane, json.dumps(update), now))
        if arrivals:
            await self._exchanges.submit(arrivals)

    async def finish(self, grace_secs: float | None = None) -> None:
        """Wait until nothing is left or, given a grace, take no more and wait no longer."""
        if grace_secs is not None:
            self._capacity = 0
        await self._exchanges.finish()
        while self._tasks:
            await self._tasks.finish(grace_secs)
            await self._exchanges.finish()

    async def _exchange(self, batches: Sequence[Sequence[Arrival]]) -> Sequence[None]:
        """In one transaction, hand back what is done, store what is new and take what is next."""
        arrivals, done = [each for batch in batches for each in batch], set(self._done)
        must_release, room = self._must_release, self._capacity - self._busy
        may_have_more = self._may_have_more or must_release or arrivals or self._cluster.is_shared
        items: list[Item] = []
        # A commit that fails may yet have claimed rows.
        self._must_release = True
        async with self._database.write() as db:
            await inbox_store.close(db, self._cluster.id, done)
            await inbox_store.add(db, self._source, arrivals)
            if must_release:
                await inbox_store.release(
                    db, self._source, await self._cluster.others(db), self._in_hand
                )
            if may_have_more and room > 0:
                items = await inbox_store.claim(db, self._source, self._cluster.id, room)
        self._must_release, self._may_have_more = False, len(items) >= room
        self._done -= done
        self._in_hand -= done
        for item in items:
            self._in_hand.add(item.id)
            self._busy += 1
            self._in_lane[item.lane] += 1
            turn = self._take_turn(self._last_in_lane.get(item.lane), item)
            self._last_in_lane[item.lane] = self._tasks.start(turn)
        return [None] * len(batches)

    async def _take_turn(self, before: asyncio.Task[None] | None, item: Item) -> None:
        try:
            if before:
                await asyncio.wait([before])
            if item.tries > MAX_TRIES:
                log.error("Telegram update %s failed %d times and is parked", item.key, MAX_TRIES)
            else:
                await self._handle(json.loads(item.payload), item)
            # An update with an effect is marked done already, in that effect's transaction.
            self._done.add(item.id)
        except Exception:
            log.exception("Telegram update %s failed, and is kept for the next start", item.key)
        finally:
            self._busy -= 1
            self._in_lane[item.lane] -= 1
            if self._last_in_lane[item.lane] is asyncio.current_task():
                del self._last_in_lane[item.lane], self._in_lane[item.lane]
        # If this fails, the next exchange hands it back.
        with contextlib.suppress(Exception):
            await self._exchanges.submit(())
