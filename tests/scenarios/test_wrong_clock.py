"""The system clock is set a year ahead, and then put right."""

from contextlib import asynccontextmanager
from datetime import timedelta

import pytest

from bot.runtime import maintenance

YEAR = timedelta(days=365, hours=2)


@asynccontextmanager
async def a_year_ahead(world, *, restarts):
    async def move(shift):
        if restarts:
            await world.restart(seconds=shift.total_seconds())
        else:
            world.clock.set(world.clock.now() + shift)
            await world.settle()

    await move(YEAR)
    yield
    await move(-YEAR)


@pytest.mark.parametrize("restarts", [False, True])
async def test_two_wrong_minutes_change_nothing(telegram, restarts):
    ann = telegram.member("Ann")
    await telegram.schedule()
    await telegram.until("2027-03-01 10:00")
    async with a_year_ahead(telegram, restarts=restarts):
        assert "clock has leapt" in await telegram.say(telegram.admin, "status")
        await telegram.wait(minutes=2)
    assert "+10 points" in await telegram.answer_drill(ann)
    await telegram.until("2027-03-02 09:01")
    assert len(telegram.drills) == 2


@pytest.mark.parametrize("restarts", [False, True])
async def test_the_schedule_is_mended_after_a_wrong_hour(world, restarts):
    ann = world.member("Ann")
    await world.schedule()
    await world.until("2027-03-01 10:00")
    await world.answer_drill(ann)
    async with a_year_ahead(world, restarts=restarts):
        await world.wait(hours=1)
        await world.answer_drill(ann)
    assert "clock was ahead" in await world.say(world.admin, "status")
    assert await world.streak(ann) == 1
    assert await maintenance.faults(world.engine.database.backend) == []

    posted = len(world.drills)
    await world.until("2027-03-03 09:01")
    assert len(world.drills) == posted + 2
    # The wrong year is no outage, so the missed drill counts.
    assert await world.streak(ann) == 0


async def test_reminders_and_days_without_drills_go_on(telegram):
    ann = telegram.member("Ann")
    await telegram.study(ann)
    await telegram.say(ann, "remind", time="18:00", zone="berlin", private=True)
    async with a_year_ahead(telegram, restarts=False):
        await telegram.wait(minutes=15)
    await telegram.until("2027-03-02 18:01")
    assert "Time for today's question" in telegram.inbox(ann)[-1]
    await telegram.until("2027-03-03 02:00")
    assert await telegram.streak(ann) == 0


async def test_a_real_month_away_only_delays_the_catching_up(telegram):
    await telegram.schedule()
    await telegram.restart(at="2027-04-01 10:00")
    assert telegram.drills == []
    await telegram.wait(minutes=10)
    assert len(telegram.drills) == 1
