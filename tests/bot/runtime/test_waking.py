"""The loop that sleeps until its work is due, or until it is woken."""

import asyncio

import pytest

from bot.api.ports import SystemClock
from bot.runtime.waking import keep_running


@pytest.mark.logs_errors
async def test_it_outlives_a_failure_and_hears_a_wake_that_comes_during_its_work(caplog):
    wake, done = asyncio.Event(), asyncio.Event()
    turns = 0

    async def work():
        nonlocal turns
        turns += 1
        if turns == 1:
            raise ConnectionError
        (wake if turns == 2 else done).set()
        return 3600

    running = asyncio.create_task(
        keep_running(work, SystemClock(), wake, failure="It failed", retry_secs=0)
    )
    async with asyncio.timeout(30):
        await done.wait()
    running.cancel()
    assert turns == 3 and caplog.messages == ["It failed"]
