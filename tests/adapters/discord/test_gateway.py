"""What needs real sockets: the library's retries, nonces, the gateway and clicks at once."""

import asyncio

import discord
import pytest

from adapters.discord import errors
from bot.runtime.outbox import IDLE_SECS

SENDS = "POST", r"/channels/\d+/messages"


async def test_four_clicks_at_once_count_once(bot):
    await bot.engine.catch_up()
    clicks = [await bot.fake.click(bot.admin, bot.room.messages[0], letter) for letter in "ABCD"]
    verdicts = [await click.reply() for click in clicks]
    assert all(verdict.ephemeral for verdict in verdicts)
    assert sorted("Already answered" in verdict.text for verdict in verdicts) == [
        False,
        *[True] * 3,
    ]


async def test_a_post_whose_reply_was_lost_is_found_and_not_sent_again(bot):
    bot.fake.drop(*SENDS)
    await bot.engine.catch_up()
    [post] = bot.room.messages
    bot.clock.skip(minutes=30)
    await bot.engine.catch_up()
    assert bot.room.messages == [post]
    assert (
        sum(
            method == "POST" and path.endswith("/messages")
            for method, path, *_ in bot.fake.requests
        )
        == 1
    )
    bot.clock.skip(days=1)
    await bot.engine.catch_up()
    assert post.edits == 1


async def test_a_503_is_retried(bot):
    bot.fake.fail(*SENDS, 503, times=3)
    for _ in range(3):
        await bot.engine.catch_up()
        assert bot.room.messages == []
        bot.clock.skip(minutes=1)
    await bot.engine.catch_up()
    assert len(bot.room.messages) == 1


async def test_it_carries_on_after_a_dropped_gateway(bot):
    resumed = asyncio.ensure_future(bot.client.wait_for("resumed"))
    await bot.fake.drop_gateway()
    await resumed
    await bot.engine.catch_up()
    assert (await (await bot.fake.click(bot.admin, bot.room.messages[0], "A")).reply()).ephemeral


async def test_a_long_429_is_waited_out_and_delays_no_other_server(bot):
    other = bot.fake.guild("Other", admins=[bot.admin]).channel
    bot.clock.skip(minutes=-1)
    await bot.client.wait_for("guild_join")
    await (await bot.fake.slash(bot.admin, other, "schedule", time="9:00", zone="berlin")).reply()
    bot.fake.fail("POST", f"/channels/{bot.room.id}/messages", 429, retry_after=90)
    for secs, is_posted in [(60, False), (89, False), (1, True)]:
        bot.clock.skip(seconds=secs)
        await bot.engine.catch_up()
        assert bool(bot.room.messages) == is_posted and "Drill" in other.messages[-1].text


async def test_a_send_that_times_out_in_a_global_limit_does_not_stop_all_others(bot, monkeypatch):
    bot.fake.fail(*SENDS, 429, retry_after=20, is_global=True)
    with monkeypatch.context() as hurried:
        hurried.setattr(errors, "REQUEST_SECS", 0.3)
        await bot.engine.catch_up()
    bot.clock.skip(seconds=5)
    async with asyncio.timeout(10):
        await bot.engine.catch_up()
    assert len(bot.room.messages) == 1


@pytest.mark.parametrize("is_foreseen", [True, False])
async def test_a_lost_right_pauses_the_drill_and_tells_its_owner_once(bot, is_foreseen):
    bot.room.deny = discord.Permissions(send_messages=True)
    if is_foreseen:
        bot.room.set_deny(bot.room.deny)
        await bot.client.wait_for("guild_channel_update")
    bot.fake.drop("POST", f"/channels/{bot.admin.dm.id}/messages")
    for _ in range(2):
        await bot.engine.catch_up()
        bot.clock.skip(seconds=5)
    [notice] = bot.admin.dms
    status = await (await bot.fake.slash(bot.admin, bot.room, "status")).reply()
    assert "is paused: I lack" in notice.text and "I lack" in status.text


async def test_a_deleted_post_is_let_go(bot):
    await bot.engine.catch_up()
    bot.room.messages[0].delete()
    bot.clock.skip(days=1)
    await bot.engine.catch_up()
    assert len(bot.room.messages) == 1 and await bot.engine.outbox.flush() == IDLE_SECS
