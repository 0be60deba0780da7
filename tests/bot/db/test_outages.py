"""A batch when the database fails, and when only one of its items does."""

import asyncio
import sqlite3

import pytest
from sqlalchemy import insert
from sqlalchemy.exc import IntegrityError, OperationalError

from bot.db import tables
from bot.db.batching import Batcher
from bot.db.database import Database
from tests.harness.databases import url_of

DISK_FULL = OperationalError("INSERT", None, sqlite3.OperationalError("database or disk is full"))


@pytest.mark.parametrize("failure", [DISK_FULL, ConnectionRefusedError(), TimeoutError()])
async def test_an_outage_fails_a_batch_once(failure):
    tries = []

    async def store(items):
        tries.append(len(items))
        raise failure

    results = await asyncio.gather(*map(Batcher(store).submit, range(100)), return_exceptions=True)
    assert tries == [100] and results == [failure] * 100


async def test_an_item_that_the_database_refuses_fails_alone(folder):
    database = await Database.open(url_of(folder))

    async def store(names):
        async with database.write() as db:
            await db.execute(
                insert(tables.groups), [{"name": n, "is_personal": False} for n in names]
            )
        return names

    names = ["a", None, "b", "c"]
    results = await asyncio.gather(*map(Batcher(store).submit, names), return_exceptions=True)
    await database.close()
    assert isinstance(results.pop(1), IntegrityError) and results == ["a", "b", "c"]
