"""Handles presses that come in bursts together, in one transaction."""

from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass
from datetime import datetime
from functools import partial

from bot.api.commands import Declaration
from bot.api.events import Press
from bot.api.views import Reply
from bot.core.context import Transaction
from bot.db.batching import Batcher
from bot.db.database import Database, Db
from bot.runtime import inbox_store


@dataclass(frozen=True, slots=True)
class BatchedPress:
    press: Press
    action: Declaration
    numbers: tuple[int, ...]
    at: datetime
    has_forms: bool


# Each press's reply, to be drawn after the commit, and whether a deadline may have moved.
BatchResult = tuple[Sequence[Callable[[], Reply]], bool]
BatchHandler = Callable[[Transaction, Sequence[BatchedPress]], Awaitable[BatchResult]]


class PressBatches:
    """A queue of presses for each batch handler."""

    def __init__(
        self,
        database: Database,
        transaction: Callable[[Db], Transaction],
        after_new_deadline: Callable[[], None],
    ) -> None:
        self._database, self._transaction = database, transaction
        self._after_new_deadline = after_new_deadline
        self._batchers: dict[BatchHandler, Batcher[BatchedPress, Callable[[], Reply]]] = {}

    async def submit(self, run: BatchHandler, pressed: BatchedPress) -> Reply:
        if run not in self._batchers:
            handle = self._write if pressed.action.writes else self._read
            self._batchers[run] = Batcher(partial(handle, run))
        draw = await self._batchers[run].submit(pressed)
        return draw()

    async def finish(self) -> None:
        for batcher in self._batchers.values():
            await batcher.finish()

    async def _write(
        self, run: BatchHandler, batch: Sequence[BatchedPress]
    ) -> Sequence[Callable[[], Reply]]:
        async with self._database.write() as db:
            replies, has_new_deadline = await run(self._transaction(db), batch)
            await inbox_store.finish(db, [each.press.receipt for each in batch])
        if has_new_deadline:
            self._after_new_deadline()
        return replies

    async def _read(
        self, run: BatchHandler, batch: Sequence[BatchedPress]
    ) -> Sequence[Callable[[], Reply]]:
        async with self._database.read() as db:
            replies, _ = await run(self._transaction(db), batch)
        return replies
