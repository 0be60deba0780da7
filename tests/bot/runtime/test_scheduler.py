import asyncio
from contextlib import suppress
from unittest.mock import AsyncMock, patch

import pytest

from bot.core import hooks
from bot.db import tables
from bot.runtime.deadline_store import Job


@pytest.mark.logs_errors
async def test_a_failing_job_is_tried_again_and_blocks_no_other(terminal):
    asked = await terminal.say(terminal.admin, "quiz")
    await terminal.schedule()
    await terminal.until("2027-03-01 08:55")
    await terminal.press(terminal.admin, asked, asked.right)

    async def fail(*_):
        raise RuntimeError

    with patch.dict(terminal.engine.scheduler.jobs, {Job.POST_DRILL: fail}):
        await terminal.until("2027-03-01 09:00:30")
    assert asked.hidden and terminal.drills == []
    await terminal.wait(minutes=1)
    assert len(terminal.drills) == 1


@pytest.mark.logs_errors
async def test_a_failing_hourly_job_blocks_no_other(terminal):
    failing, next_job = AsyncMock(side_effect=RuntimeError), AsyncMock()
    with patch.dict(terminal.engine.services.listeners, {hooks.HOURLY: [failing, next_job]}):
        await terminal.wait(minutes=61)
    assert failing.await_count == next_job.await_count == 1


async def test_the_running_loop_takes_a_sleeping_machine_for_an_outage(terminal):
    await terminal.schedule()
    running = asyncio.create_task(terminal.engine.scheduler.run())
    await terminal.clock.sleepers()
    terminal.clock.skip(hours=3)
    await terminal.clock.sleepers()
    running.cancel()
    with suppress(asyncio.CancelledError):
        await running
    assert await terminal.count(tables.rounds) == 1
    assert await terminal.count(tables.outages) == 1
