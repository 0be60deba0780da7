import asyncio

import pytest

from bot.concurrency.tasks import after_at_most


async def test_the_second_step_follows_a_quick_first_and_runs_once():
    steps = []

    async def step(name):
        await asyncio.sleep(0)
        steps.append(name)
        return name

    assert await after_at_most(60, step("first"), lambda: step("second")) == "second"
    assert steps == ["first", "second"]


async def test_the_second_step_does_not_wait_for_a_slow_first():
    has_run = asyncio.Event()

    async def second():
        has_run.set()
        return "second"

    assert await after_at_most(0, has_run.wait(), second) == "second"


async def test_cancelling_stops_a_second_step_that_has_begun():
    has_begun, begun = asyncio.Event(), []

    async def second():
        begun.append(asyncio.current_task())
        has_begun.set()
        await asyncio.Event().wait()

    both = asyncio.create_task(after_at_most(0, asyncio.Event().wait(), second))
    await has_begun.wait()
    both.cancel()
    for task in (both, *begun):
        with pytest.raises(asyncio.CancelledError):
            await task
