"""Runs the slow work that nobody waits for, such as asking a language model."""

import asyncio
from collections.abc import Awaitable, Callable, Sequence

from bot.runtime.services import Services
from bot.runtime.waking import keep_running

IDLE_SECS = 60.0

# Does one piece of stored work, in short transactions of its own. Returns the seconds until it may
# have another, or None if it has none.
Step = Callable[[Services], Awaitable[float | None]]


class Background:
    """The loop that takes each feature's next step. Unlike a timer's job, a step holds no lock."""

    def __init__(
        self, services: Services, steps: Sequence[Step], after_step: Callable[[], None]
    ) -> None:
        self._services = services
        self._steps = steps
        self._after_step = after_step
        self._wake = asyncio.Event()

    def wake(self) -> None:
        """Make the loop look for work now."""
        self._wake.set()

    async def run(self) -> None:
        """Take steps as they fall due, until cancelled."""
        failure = "Background work failed; it will be tried again"
        await keep_running(
            self.flush, self._services.clock, self._wake, failure=failure, retry_secs=IDLE_SECS
        )

    async def flush(self) -> float:
        """Take every step that is due, and return the seconds until more may be."""
        while (wait_secs := await self.step()) <= 0:
            self._after_step()
        return wait_secs

    async def step(self) -> float:
        """Take one step of each kind of work, and return the seconds until more may be due."""
        waits = [await step(self._services) for step in self._steps]
        return min([IDLE_SECS, *(secs for secs in waits if secs is not None)])
