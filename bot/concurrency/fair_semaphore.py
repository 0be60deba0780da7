"""Shares something scarce, such as a worker or connections, fairly among groups."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import dataclass


@dataclass(slots=True)
class _Queue:
    """One group's callers: a limit on how many may go on, and how many there are."""

    limit: asyncio.Semaphore
    callers: int = 0


class FairSemaphore:
    """Lets in `at_once` callers at a time, of whom at most `per_group` are from one group.

    A group's further callers wait behind its own, and then join the back of the common queue.
    """

    def __init__(self, at_once: int = 1, per_group: int = 1) -> None:
        self._common = asyncio.Semaphore(at_once)
        self._per_group = per_group
        self._queues: dict[int | None, _Queue] = {}

    @asynccontextmanager
    async def take(self, group_id: int | None) -> AsyncIterator[None]:
        """Wait for a turn, and hold it for the length of the block."""
        queue = self._queues.setdefault(group_id, _Queue(asyncio.Semaphore(self._per_group)))
        queue.callers += 1
        try:
            async with queue.limit, self._common:
                yield
        finally:
            queue.callers -= 1
            if not queue.callers:
                del self._queues[group_id]
