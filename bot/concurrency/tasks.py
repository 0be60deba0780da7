"""Background tasks that are neither lost nor silent."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Coroutine
from typing import Any, TypeVar

log = logging.getLogger(__name__)

Result = TypeVar("Result")


class Tasks:
    """A set of running tasks. It keeps each alive until it ends, and logs any that fails."""

    def __init__(self) -> None:
        self._running: set[asyncio.Task[None]] = set()

    def __len__(self) -> int:
        return len(self._running)

    def start(self, work: Coroutine[Any, Any, None]) -> asyncio.Task[None]:
        task = asyncio.create_task(work)
        self._running.add(task)
        task.add_done_callback(self._ended)
        return task

    async def finish(self, grace_secs: float | None = None) -> None:
        """Wait for the tasks to end. With `grace_secs`, cancel those that take longer."""
        if self._running and grace_secs != 0:
            await asyncio.wait(self._running, timeout=grace_secs)
        if grace_secs is not None:
            for task in self._running:
                task.cancel()
            await asyncio.gather(*self._running, return_exceptions=True)

    def _ended(self, task: asyncio.Task[None]) -> None:
        self._running.discard(task)
        if not task.cancelled() and (error := task.exception()):
            log.error("A background task failed", exc_info=error)


async def after_at_most(
    secs: float, first: Awaitable[None], second: Callable[[], Coroutine[Any, Any, Result]]
) -> Result:
    """Run `second` once `first` has ended, or beside it after `secs`. Return when both have ended.

    Unlike `asyncio.wait`, it needs no task unless `first` is slow.
    """
    early: list[asyncio.Task[Result]] = []
    loop = asyncio.get_running_loop()
    timer = loop.call_later(secs, lambda: early.append(loop.create_task(second())))
    try:
        await first
    except BaseException:
        for task in early:
            task.cancel()
        raise
    finally:
        timer.cancel()
    return await (early[0] if early else second())
