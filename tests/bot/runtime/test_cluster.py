"""Processes dividing their work, each played by a `SharedCluster` on a connection of its own."""

import asyncio
from datetime import timedelta
from types import SimpleNamespace

import pytest
from hypothesis import given
from hypothesis import strategies as st
from sqlalchemy import update

from bot.api.events import Place, PlaceKind
from bot.api.rate_limits import Limit, RateLimiter, Share
from bot.concurrency.tasks import Tasks
from bot.db import tables
from bot.db.database import Database
from bot.runtime.cluster import LEASE, SharedCluster, fair_parts
from tests.harness.clock import MONDAY_MORNING
from tests.harness.databases import url_of


@pytest.fixture
async def database(folder):
    database = await Database.open(url_of(folder))
    yield database
    await database.close()


@pytest.fixture
async def join(database):
    """Start a process that offers to do a job. `doing` holds the parts that it is running."""
    tasks = Tasks()

    async def start(size):
        cluster = SharedCluster(database)
        cluster.doing = set()

        async def work(share):
            cluster.doing.add(share)
            try:
                await asyncio.Event().wait()
            finally:
                cluster.doing.remove(share)

        tasks.start(cluster.divide("job", size, work))
        await asyncio.sleep(0)
        return cluster

    yield start
    await tasks.finish(0)


async def heartbeat(*clusters):
    for cluster in clusters * 4:
        await cluster.heartbeat()
        running = [share for each in clusters for share in each.doing]
        assert len(running) == len(set(running))
    return [len(cluster.doing) for cluster in clusters]


async def lapse(database, *clusters):
    theirs = update(tables.leases).where(
        tables.leases.c.holder.in_([cluster.id for cluster in clusters])
    )
    async with database.write() as db:
        await db.execute(theirs.values(expires_at=await database.backend.now(db) - LEASE))


@given(st.integers(1, 12), st.lists(st.integers(0, 4), min_size=12, max_size=12), st.integers(1, 5))
def test_from_any_start_the_parts_end_up_held_once_and_evenly(size, first_holders, count):
    held = [[p for p in range(size) if first_holders[p] == n] for n in range(count)]
    for n in [*range(count)] * 4:
        held[n] = fair_parts(size, held[n], held[:n] + held[n + 1 :])
    assert sorted(part for parts in held for part in parts) == [*range(size)]
    assert max(map(len, held)) - min(map(len, held)) <= 1


async def test_a_newcomer_gets_its_share_and_a_dead_ones_share_is_taken_over(database, join):
    first = await join(4)
    assert await heartbeat(first) == [4]
    second = await join(4)
    assert await heartbeat(first, second) == [2, 2]
    await lapse(database, first)
    assert await heartbeat(second) == [4]
    # It had only stalled.
    await first.heartbeat()
    await second.heartbeat()
    assert first.doing == set()


async def test_a_process_that_leaves_is_replaced_at_once(join):
    first, second = await join(1), await join(1)
    assert await heartbeat(first, second) == [1, 0]
    await first.leave()
    assert await heartbeat(second) == [1]


async def test_nothing_changes_hands_when_the_database_stood_still_for_all(database, join):
    first, second = await join(1), await join(1)
    await heartbeat(first, second)
    await lapse(database, first, second)
    assert await heartbeat(second, first) == [0, 1]


async def test_a_newcomer_that_would_cut_the_job_otherwise_follows_the_others(join):
    first = await join(2)
    await heartbeat(first)
    second = await join(5)
    await heartbeat(first, second)
    assert first.doing | second.doing == {Share(0, 2), Share(1, 2)} and second.doing


@pytest.mark.parametrize(("count", "sent"), [(1, 28), (3, 27)])
async def test_the_connected_processes_share_one_overall_limit(database, count, sent):
    clusters, platforms = [SharedCluster(database) for _ in range(4)], []
    for n, cluster in enumerate(clusters):
        platforms.append(
            SimpleNamespace(name="p", connected=n < count, rate_limiter=RateLimiter([Limit(28, 1)]))
        )
        cluster.add_platform(platforms[-1])
    for cluster in clusters * 2:
        await cluster.heartbeat()
    pacers = [platform.rate_limiter for platform in platforms[:count]]
    waits = [
        rate_limiter.take(
            Place("p", PlaceKind.GROUP, str(n)), MONDAY_MORNING + timedelta(milliseconds=n)
        )
        for rate_limiter in pacers
        for n in range(50)
    ]
    assert waits.count(0) == sent
    assert {rate_limiter.share for rate_limiter in pacers} == {
        Share(n, count) for n in range(count)
    }
    assert clusters[-1].reaches("p") and not clusters[-1].reaches("other")
