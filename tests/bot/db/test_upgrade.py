"""Data that an earlier version stored opens whole."""

import asyncio
from pathlib import Path

import pytest
from sqlalchemy import select

from bot.api.rate_limits import Share
from bot.core.messaging import outbox_store
from bot.core.rounds import round_store
from bot.core.scoring import standing_store
from bot.db import migrations
from bot.db.backups import Backups, Occasion
from bot.db.database import Database
from bot.db.dialect import DatabaseProblem, Sqlite, backend_of
from bot.runtime import maintenance
from tests.harness import first_schema
from tests.harness.databases import sqlite_url_of, url_of


async def contents(backend, tables):
    async with backend.snapshot() as db:
        return {
            name: [row._asdict() for row in await db.execute(select(table))]
            for name, table in tables.items()
        }


async def version(backend):
    async with backend.snapshot() as db:
        return await migrations.version_of(db, backend.name)


async def test_a_class_on_the_first_schema_opens_whole(tmp_path):
    url = url_of(tmp_path, is_blank=True)
    tables = await first_schema.build(url)
    before = await contents(backend_of(url), tables)
    assert all(before.values())

    database = await Database.open(url)
    after = await contents(database.backend, tables)
    # A notice is stored as a view now.
    del before["outbox"][0]["text"], after["outbox"][0]["text"]
    assert after == before
    async with database.read() as db:
        post = await round_store.find_post(db, first_schema.POST_ID)
        [leader] = await standing_store.top(db, 1, "all")
        [waiting] = await outbox_store.earliest(db, "telegram", Share())
    async with database.write() as db:
        [notice] = (await outbox_store.claim(db, [waiting], waiting.due_at)).values()
    await database.close()
    assert post.round.is_drill and post.round.question.prompt == "Question old?"
    assert (leader.name, leader.score) == ("Ann", 10)
    assert notice.view.lines[0][0].text == "Low."
    assert await maintenance.faults(database.backend) == []


async def test_a_file_is_backed_up_once_before_several_upgrade_it(tmp_path):
    url = sqlite_url_of(tmp_path)
    tables = await first_schema.build(url)
    before = await contents(backend_of(url), tables)
    await asyncio.gather(*(migrations.upgrade(backend_of(url)) for _ in range(3)))
    [kept] = Backups(backend_of(url)).made_on(Occasion.UPGRADE).values()
    assert await version(Sqlite(kept)) == "0001"
    assert await contents(Sqlite(kept), tables) == before


@pytest.mark.parametrize("lose", [Path.unlink, lambda file: file.write_bytes(b"")])
async def test_a_lost_file_beside_its_backups_is_not_taken_for_a_new_bot(tmp_path, lose):
    url = sqlite_url_of(tmp_path)
    await first_schema.build(url)
    await migrations.upgrade(backend := backend_of(url))
    [kept] = Backups(backend).made_on(Occasion.UPGRADE).values()
    lose(backend.file)
    for _ in range(2):
        with pytest.raises(DatabaseProblem, match=f"drillbot db restore {kept}"):
            await Database.open(url)
    await maintenance.fill(backend, Sqlite(kept), Backups(backend))
    assert await maintenance.has_history(backend)


async def test_an_upgrade_that_fails_changes_nothing(tmp_path, monkeypatch):
    url, migrate = url_of(tmp_path, is_blank=True), migrations.migrate
    await first_schema.build(url)

    def fail_at_the_end(connection):
        migrate(connection)
        raise MemoryError

    with monkeypatch.context() as patch, pytest.raises(MemoryError):
        patch.setattr(migrations, "migrate", fail_at_the_end)
        await Database.open(url)
    assert await version(backend_of(url)) == "0001"
    await migrations.upgrade(backend_of(url))
    assert await version(backend_of(url)) == migrations.known_versions()[-1]
