"""Updates are committed before Telegram is told that we have them, so a crash loses none."""

import asyncio
import json
import logging
from collections.abc import Awaitable, Callable, Sequence
from datetime import datetime

from adapters.telegram.updates import Json, lane_of
from bot.batching import Batcher
from bot.store import inbox
from bot.store.database import Database
from bot.store.inbox import MAX_TRIES, Item
from bot.tasks import Tasks

log = logging.getLogger(__name__)

MAX_IN_HAND = 1000


class Inbox:
    """Handles each lane's updates in order, and the lanes side by side."""

    def __init__(
        self, database: Database, source: str, handle: Callable[[Json, Item], Awaitable[None]]
    ) -> None:
        self._database, self._source, self._handle = database, source, handle
        self._tasks = Tasks()
        self._last_in_lane: dict[int, asyncio.Task[None]] = {}
        self._room = asyncio.Semaphore(MAX_IN_HAND)
        self._finished = Batcher(self._mark_finished)

    async def replay(self) -> None:
        """Take up what an earlier run left unfinished."""
        async with self._database.write() as db:
            items, parked = await inbox.take_unfinished(db, self._source)
        for key in parked:
            log.error("Telegram update %s failed %d times and is parked", key, MAX_TRIES)
        for item in items:
            await self._start(json.loads(item.payload), item)

    async def receive(self, updates: Sequence[Json], now: datetime) -> None:
        by_key = {str(update["update_id"]): update for update in updates}
        payloads = {key: json.dumps(update) for key, update in by_key.items()}
        async with self._database.write() as db:
            items = await inbox.add(db, self._source, payloads, now)
        for item in items:
            await self._start(by_key[item.key], item)

    async def finish(self, grace_secs: float | None = None) -> None:
        await self._tasks.finish(grace_secs)
        await self._finished.finish()

    async def _start(self, update: Json, item: Item) -> None:
        await self._room.acquire()
        lane = lane_of(update)
        turn = self._take_turn(lane, self._last_in_lane.get(lane), update, item)
        self._last_in_lane[lane] = self._tasks.start(turn)

    async def _take_turn(
        self, lane: int, before: asyncio.Task[None] | None, update: Json, item: Item
    ) -> None:
        try:
            if before:
                await asyncio.wait([before])
            await self._handle(update, item)
        finally:
            self._room.release()
            if self._last_in_lane[lane] is asyncio.current_task():
                del self._last_in_lane[lane]
        # An update with an effect is marked done already, in that effect's transaction.
        await self._finished.submit(item.id)

    async def _mark_finished(self, receipts: Sequence[int]) -> Sequence[int]:
        async with self._database.write() as db:
            await inbox.finish(db, receipts)
        return receipts
