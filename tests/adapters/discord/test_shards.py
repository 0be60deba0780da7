"""Shards in one process, the servers that they list, and the ration of log-ins."""

import asyncio
from datetime import timedelta
from unittest.mock import patch

import pytest
from sqlalchemy import select

from adapters.discord import logins, shards
from adapters.discord.adapter import DrillClient
from adapters.discord.logins import FREE_A_DAY, Logins
from bot.api.events import Joined, Place, PlaceKind, Removed
from bot.api.ports import TokenRejected
from bot.api.rate_limits import Share
from bot.concurrency.tasks import Tasks
from bot.core.chats import platform_store
from bot.db import tables
from bot.runtime import login_store
from bot.runtime.cluster import Cluster


@pytest.fixture
async def bot(unconnected):
    bot, running = unconnected, Tasks()
    bot.adapter = shards.DiscordAdapter(bot.engine, bot.painter, bot.fake.token, Cluster())
    bot.start = lambda: running.start(bot.adapter.run())
    yield bot
    await running.finish(0)


async def test_the_shards_that_discord_advises_log_in_five_seconds_apart(bot, caplog):
    caplog.set_level("INFO", "adapters")
    fake, admin = bot.fake, bot.fake.user("Admin")
    guilds = [fake.guild_on_shard(index, 2, [admin]) for index in range(2)]
    assert [(guild.id >> 22) % 2 for guild in guilds] == [0, 1]
    fake.advised_shards = 2
    bot.start()
    await fake.until(lambda: fake.connected)
    # One waits for its turn, and the other to report that it is up.
    await bot.clock.sleepers(2)
    assert len(fake.identifies) == 1
    bot.clock.skip(seconds=6)
    async with asyncio.timeout(10):
        while caplog.text.count("Discord is ready") < 2:  # noqa: ASYNC110
            await asyncio.sleep(0.01)
    for guild in guilds:
        asking = await fake.slash(admin, guild.channel, "schedule", time="9:00", zone="berlin")
        assert "Scheduled" in (await asking.reply()).text


async def test_a_start_waits_when_earlier_ones_have_used_the_days_ration(bot, caplog):
    async with bot.database.write() as db:
        for _ in range(FREE_A_DAY):
            await login_store.add(db, f"discord {bot.fake.bot.id}", bot.clock.now())
    bot.start()
    await bot.clock.sleepers()
    assert bot.fake.identifies == [] and "keeps restarting" in caplog.text
    bot.clock.skip(seconds=150)
    await bot.fake.until(lambda: bot.fake.connected)


async def test_a_start_waits_when_discords_own_count_is_nearly_used_up(bot, caplog):
    bot.fake.identifies += [{}] * 990
    bot.start()
    await bot.clock.sleepers()
    assert not bot.fake.connected and "only 10 more log-ins" in caplog.text


async def test_an_endless_restart_loop_stays_under_a_thousand_log_ins_in_any_day(bot, monkeypatch):
    clock, times = bot.clock, []

    async def skip(secs):
        clock.skip(seconds=secs)

    monkeypatch.setattr(clock, "wait", skip)
    monkeypatch.setattr(logins.log, "disabled", True)
    for _ in range(1000):
        await Logins(bot.database, clock, "discord").take_turn(is_sharded=False)
        times.append(clock.now())
    assert times[-1] - times[0] > timedelta(days=1) and times[FREE_A_DAY - 1] == times[0]


async def test_a_token_that_is_revoked_while_it_runs_ends_it(bot):
    running = asyncio.create_task(bot.adapter.run())
    await bot.fake.until(lambda: bot.fake.connected)
    [session] = bot.fake.gateway._sessions
    await session.socket.close(code=4004)
    with pytest.raises(TokenRejected, match="DISCORD_TOKEN"):
        await running


async def test_servers_gained_and_lost_while_offline_are_noticed_by_their_own_shard(bot):
    fake, places = bot.fake, {}
    for name in ("stays", "left", "down", "back", "another shard's", "left another shard"):
        guild = fake.guild_on_shard(int("another" in name), 2)
        place = Place("discord", PlaceKind.GROUP, str(guild.id), str(guild.channel.id), None, name)
        await bot.engine.handle(Joined(place=place))
        places[name], guild.is_available = place, name != "down"
        if "left" in name:
            await fake.kick(guild)
    await bot.engine.handle(Removed(place=places["back"]))

    async def stored():
        async with bot.database.read() as db:
            rows = await db.execute(select(tables.spaces.c.title, tables.spaces.c.removed_at))
            return {title: at is None for title, at in rows}

    async with DrillClient(bot.engine, bot.painter, share=Share(0, 2)) as client:
        running = asyncio.create_task(client.start(fake.token))
        await client.wait_for("ready")
        await asyncio.gather(*(t for t in asyncio.all_tasks() if "on_ready" in t.get_name()))
        assert await stored() == {name: name != "left" for name in places}
        # Nor does the purge rest on one shard's list.
        await bot.engine.handle(Removed(place=places["another shard's"]))
        bot.clock.skip(days=31)
        await bot.engine.catch_up()
        assert await stored() == {name: True for name in places if name != "left"}
    await running


async def test_one_shard_that_stays_down_is_an_outage_until_the_shards_are_cut_anew(bot):
    async def longest_outage():
        async with bot.database.read() as db:
            outages = await platform_store.outages_since(db, ["discord"], began_at, bot.clock.now())
        return max((end - start for start, end in outages), default=timedelta())

    began_at, bot.fake.advised_shards = bot.clock.now(), 2
    take_turn, turns = Logins.take_turn, iter([True, False])

    async def only_the_first(self, **how):
        await (take_turn(self, **how) if next(turns) else asyncio.Event().wait())

    with patch.object(Logins, "take_turn", only_the_first):
        bot.start()
        for _ in range(3):
            await bot.clock.sleepers()
            bot.clock.skip(minutes=2)
        await bot.clock.sleepers()
    assert len(bot.fake.gateway.shards) == 1 and await longest_outage() == timedelta(minutes=6)
    async with bot.database.write() as db:
        assert await db.scalar(select(tables.outages.c.id).limit(1).offset(1)) is None
        await platform_store.expect_shards(db, "discord", 1, bot.clock.now())
    assert await longest_outage() == timedelta()
