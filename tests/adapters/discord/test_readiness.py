"""When a new session on the gateway starts to be served."""

import asyncio
import logging

import pytest

from adapters.discord import adapter
from adapters.discord.adapter import DrillClient


@pytest.mark.parametrize(
    ("servers", "down", "settle_secs"), [(0, 0, 3600), (3, 0, 3600), (3, 1, 0.01)]
)
async def test_it_serves_once_every_server_has_come_or_has_been_waited_for(
    unconnected, monkeypatch, caplog, servers, down, settle_secs
):
    monkeypatch.setattr(adapter, "SERVERS_SETTLE_SECS", settle_secs)
    caplog.set_level(logging.INFO)
    for number in range(servers):
        unconnected.fake.guild("Class").is_available = number >= down
    async with DrillClient(unconnected.engine, unconnected.painter) as client:
        running = asyncio.create_task(client.start(unconnected.fake.token))
        async with asyncio.timeout(30):
            while not client.platform.connected:  # noqa: ASYNC110
                await asyncio.sleep(0.01)
        if not down:
            assert [guild.name for guild in client.guilds] == ["Class"] * servers
        assert caplog.text.count("Discord is ready") == 1
    await running


async def test_a_client_that_is_closed_before_it_is_ready_hears_no_more(unconnected, monkeypatch):
    monkeypatch.setattr(adapter, "SERVERS_SETTLE_SECS", 3600)
    async with DrillClient(unconnected.engine, unconnected.painter) as client:
        running = asyncio.create_task(client.start(unconnected.fake.token))
        async with asyncio.timeout(30):
            while not client.platform.connected:  # noqa: ASYNC110
                await asyncio.sleep(0.01)
    await running
    # The library's wait for servers outlives the client, and ends with this.
    client.dispatch("ready")
    assert not client.platform.connected
