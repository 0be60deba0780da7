"""A send whose outcome is unknown makes two copies at most, and each is revealed."""

import asyncio

import pytest
from sqlalchemy import select

from bot.db import tables
from bot.runtime import tapped_posts
from tests.harness.clock import berlin


async def pending_drill_days(world):
    async with world.engine.database.read() as db:
        days = tables.pending_days.c
        return [str(day) for day in await db.scalars(select(days.day).where(days.has_drill))]


async def post_with_errors(world, times, status=504, until="09:30"):
    await world.schedule()
    world.fake.fail_after("sendMessage", status, times)
    await world.until(f"2027-03-01 {until}")
    return world.drills


@pytest.mark.parametrize("status", [500, 502, 504])
async def test_server_errors_make_two_copies_at_most(telegram, status):
    assert len(await post_with_errors(telegram, 4, status)) == 2


async def test_server_errors_make_two_copies_of_a_reply_at_most(telegram):
    before = len(telegram.public())
    telegram.fake.fail_after("sendMessage", 500, 4)
    await telegram.say(telegram.admin, "streak")
    telegram.clock.skip(seconds=11)
    await telegram.adapter._replies.waiting.finish()
    assert len(telegram.public()) == before + 2


async def test_a_copy_that_is_known_only_by_a_tap_is_revealed_with_the_other(telegram):
    first, second = await post_with_errors(telegram, 1)
    await telegram.press(telegram.admin, first, first.right)
    await telegram.restart()
    await telegram.until("2027-03-02 09:01")
    assert first.hidden and second.hidden


async def test_a_tap_proves_delivery_and_makes_the_day_due(telegram):
    first, second = await post_with_errors(telegram, 2)
    assert await pending_drill_days(telegram) == []
    await telegram.press(telegram.admin, first, first.right)
    await telegram.press(telegram.member("Ann"), second, second.wrong)
    assert await pending_drill_days(telegram) == ["2027-03-01"]
    await telegram.until("2027-03-02 09:01")
    assert first.hidden and second.hidden


async def test_following_its_link_proves_delivery_too(telegram):
    first, _ = await post_with_errors(telegram, 2)
    await telegram.after(telegram.fake.open_link(telegram.admin, first.message, "Explain"))
    assert await pending_drill_days(telegram) == ["2027-03-01"]


async def test_a_tap_before_the_retry_saves_the_second_copy(telegram):
    [first] = await post_with_errors(telegram, 1, until="09:00:05")
    await telegram.press(telegram.admin, first, first.right)
    await telegram.wait(minutes=10)
    assert len(telegram.drills) == 1


async def test_a_tap_after_the_close_reveals_its_copy_and_makes_no_past_day_due(telegram):
    first, _ = await post_with_errors(telegram, 2)
    await telegram.until("2027-03-02 10:00")
    await telegram.press(telegram.admin, first, first.right)
    assert first.hidden and await pending_drill_days(telegram) == ["2027-03-02"]


async def test_a_deleted_copy_does_not_keep_the_other_from_its_reveal(telegram):
    first, second = await post_with_errors(telegram, 1)
    await telegram.press(telegram.admin, first, first.right)
    telegram.fake.delete(second.message)
    await telegram.until("2027-03-02 09:01")
    assert first.hidden


async def test_a_forged_tap_does_not_make_another_message_a_copy(telegram):
    first, _ = await post_with_errors(telegram, 1)
    greeting = telegram.public()[0]
    await telegram.forge(telegram.admin, greeting, first.buttons[first.right])
    await telegram.until("2027-03-02 09:01")
    assert not greeting.is_edited


async def test_a_reply_that_takes_thirty_seconds_still_gives_the_message(telegram, monkeypatch):
    await telegram.schedule()
    release, loop = telegram.fake.hold("sendMessage"), asyncio.get_running_loop()
    telegram.clock.set(berlin("2027-03-01 09:00"))
    sending = asyncio.create_task(telegram.engine.catch_up())
    await telegram.fake.until(lambda: telegram.drills)
    await asyncio.sleep(0.05)
    time = loop.time
    monkeypatch.setattr(loop, "time", lambda: time() + 30)
    await asyncio.sleep(0.05)
    release.set()
    await sending
    await telegram.wait(minutes=10)
    [drill] = telegram.drills
    assert await pending_drill_days(telegram) == ["2027-03-01"]
    await telegram.until("2027-03-02 09:01")
    assert drill.hidden


async def test_taps_on_an_ordinary_post_look_nothing_up(telegram, monkeypatch):
    [drill] = await post_with_errors(telegram, 0)
    monkeypatch.setattr(tapped_posts, "round_store", None)
    assert "+10 points" in await telegram.press(telegram.admin, drill, drill.right)
