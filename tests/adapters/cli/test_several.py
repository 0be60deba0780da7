"""Three real processes on one PostgreSQL."""

import asyncio
from contextlib import AsyncExitStack

import pytest
from sqlalchemy import func, select

from bot.db import tables
from bot.db.database import Database
from tests.fakes.discord import FakeDiscord
from tests.fakes.telegram import FakeTelegram
from tests.harness.banks import write_usual_banks
from tests.harness.classes import DiscordClass, TelegramClass
from tests.harness.clock import berlin
from tests.harness.databases import needs_postgresql, server, url_of
from tests.harness.process import environment, run, serving_at
from tests.harness.world import Popup

pytestmark = needs_postgresql

ALL_SHARDS = [(0, 3), (1, 3), (2, 3)]
PATIENCE_SECS = 40


@pytest.fixture
async def fakes():
    # With latency, the kill finds updates in hand.
    async with (
        FakeTelegram(latency_secs=0.05, validate=False) as telegram,
        FakeDiscord() as discord,
    ):
        yield telegram, discord
    assert telegram.violations == discord.violations == []


def drills(group):
    return [m for m in group.room.messages if group.text(m).startswith("Drill · ")]


async def eventually(database, query, is_wanted):
    async with asyncio.timeout(PATIENCE_SECS):
        while True:
            async with database.read() as db:
                if is_wanted(rows := (await db.execute(query)).all()):
                    return rows
            await asyncio.sleep(0.05)


async def senders_are(database, count):
    """Wait until this many processes send on both platforms, and all three shards are held."""

    def is_settled(rows):
        shards = sorted(part for job, parts in rows if job.startswith("discord") for part in parts)
        senders = sum(job.startswith("send") for job, _ in rows)
        return senders == 2 * count and shards == [0, 1, 2]

    await eventually(database, select(tables.leases.c.job, tables.leases.c.parts), is_settled)


async def first_to_log(bots, text):
    watches = {asyncio.create_task(bot.logs(text)): bot for bot in bots}
    done, others = await asyncio.wait(watches, return_when=asyncio.FIRST_COMPLETED)
    for watch in others:
        watch.cancel()
    await asyncio.wait(watches)
    [watch] = done
    return watch.result() or watches[watch]


async def test_with_one_killed_each_drill_posts_once_and_each_answer_counts_once(home, fakes):
    telegram, discord = fakes
    url = url_of(home, is_blank=True)
    write_usual_banks(home / "banks")
    env = environment(home, *fakes, DRILLBOT_BANKS="banks", DISCORD_SHARDS=3, TEST_LEASE_SECS=4)
    chats = [TelegramClass(telegram) for _ in range(6)]
    servers = [DiscordClass(discord) for _ in ALL_SHARDS]
    for group, shard in zip(servers, ALL_SHARDS, strict=True):
        group.room = discord.guild_on_shard(*shard, [group.admin]).channel
    groups, students = [*chats, *servers], [telegram.user(f"S{n}") for n in range(20)]

    async def post_drills(day, bots):
        for bot in bots:
            bot.jump(berlin(f"2027-03-0{day} 09:00"))
        for group in groups:
            await group.fake.until(lambda g=group: len(drills(g)) >= day, PATIENCE_SECS)
        await eventually(database, select(tables.outbox), lambda rows: not rows)

    async with AsyncExitStack() as stack:
        start = berlin("2027-03-01 08:00")
        bots = [await stack.enter_async_context(serving_at(start, env)) for _ in range(3)]
        for bot in bots:
            await bot.logs("Telegram is ready", "Discord is ready")
        database = await Database.open(url)
        stack.push_async_callback(database.close)
        await senders_are(database, 3)
        await discord.until(lambda: discord.gateway.shards == ALL_SHARDS)
        plan = {"time": "9am", "zone": "berlin", "topics": "france"}
        for group in groups:
            await group.say(group.admin, "schedule", "Mon 1 Mar", **plan)
        await post_drills(1, bots)

        # Everyone taps the right answer and then a wrong one, so order matters too.
        taps = [
            telegram.tap(student, post, getattr(Popup(post.text), choice))
            for [post] in map(drills, chats)
            for student in students
            for choice in ("right", "wrong")
        ]
        poller = await first_to_log(bots, "this process polls")
        await telegram.until(lambda: any(tap.answered for tap in taps))
        poller.process.kill()
        assert not all(tap.answered for tap in taps)
        bots.remove(poller)

        await senders_are(database, 2)
        await discord.until(lambda: discord.gateway.shards == ALL_SHARDS, PATIENCE_SECS)
        for group in servers:
            [post] = drills(group)
            for expected in ("✅", "Already answered"):
                assert expected in await group.answer(
                    group.ann, post, Popup(group.text(post)).right
                )
        await telegram.until(lambda: not telegram.pending, PATIENCE_SECS)
        await eventually(database, select(tables.inbox.c.payload).distinct(), [(None,)].__eq__)
        await post_drills(2, bots)

        for bot in bots:
            bot.process.terminate()
        assert [await bot.ends() for bot in bots] == [0, 0]
        async with database.read() as db:
            answers = list(await db.scalars(select(tables.answers.c.is_right)))
            overall = select(tables.standings.c.points).where(tables.standings.c.period == "all")
            points = list(await db.scalars(overall))
            assert await db.scalar(select(func.count()).select_from(tables.leases)) == 0

    assert [len(drills(group)) for group in groups] == [2] * 9
    assert answers == [True] * (6 * 20 + 3) and points == [10] * len(answers)
    for bot in bots:
        assert "ERROR" not in bot.log and "another program" not in bot.log, bot.log
        assert server().password not in bot.log
    assert (await run(env, "db", "check"))[0] == 0
