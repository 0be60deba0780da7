"""The loop of a service that sleeps until its next work is due, or until it is woken."""

import asyncio
import logging
from collections.abc import Awaitable, Callable

from bot.api.ports import Clock

log = logging.getLogger(__name__)


async def keep_running(
    work: Callable[[], Awaitable[float]],
    clock: Clock,
    wake: asyncio.Event,
    *,
    failure: str,
    retry_secs: float,
) -> None:
    """Repeat `work` until cancelled. It returns the seconds to sleep, which `wake` cuts short.

    If it raises, `failure` is logged and it is tried again after `retry_secs`.
    """
    while True:
        # Cleared first, so that a wake during the work is not lost.
        wake.clear()
        try:
            wait_secs = await work()
        except Exception:
            log.exception(failure)
            wait_secs = retry_secs
        await clock.wait(wait_secs, wake)
