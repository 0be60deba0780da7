import asyncio
import sqlite3
from contextlib import closing

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from sqlalchemy import insert, select
from sqlalchemy.exc import OperationalError

from bot.store import tables
from bot.store.database import Database
from bot.store.dialect import DatabaseProblem


@pytest.fixture
async def database(tmp_path):
    database = await Database.open(f"sqlite:///{tmp_path}/new folder/drillbot.db")
    yield database
    await database.close()


async def test_the_migrations_build_exactly_the_declared_schema(database):
    async with database.read() as db:
        changes = await db.run_sync(
            lambda c: compare_metadata(MigrationContext.configure(c), tables.metadata)
        )
    assert changes == []


async def test_writes_are_durable_and_private_and_readers_cannot_write(database):
    async with database.write() as db:
        names = ("journal_mode", "synchronous", "foreign_keys")
        assert [(await db.exec_driver_sql(f"PRAGMA {n}")).scalar() for n in names] == ["wal", 2, 1]
    assert database.file.stat().st_mode & 0o077 == 0
    async with database.read() as db:
        with pytest.raises(OperationalError, match="readonly"):
            await db.execute(insert(tables.platforms).values(name="x"))


async def test_a_cancelled_write_leaves_nothing_and_blocks_nobody(database):
    begun = asyncio.Event()

    async def write_and_hang():
        async with database.write() as db:
            await db.execute(insert(tables.platforms).values(name="lost"))
            begun.set()
            await asyncio.Event().wait()

    writing = asyncio.create_task(write_and_hang())
    await begun.wait()
    async with database.read() as db:
        assert await db.scalar(select(tables.platforms.c.name)) is None
    writing.cancel()
    async with database.write() as db:
        await db.execute(insert(tables.platforms).values(name="kept"))
        assert list(await db.scalars(select(tables.platforms.c.name))) == ["kept"]


@pytest.mark.parametrize(
    ("script", "named"),
    [
        (
            "CREATE TABLE alembic_version AS SELECT '9999' AS version_num",
            "newer",
        ),
        ("CREATE TABLE recipes (name)", "another program"),
    ],
)
async def test_a_newer_or_foreign_database_is_refused_untouched(tmp_path, script, named):
    file = tmp_path / "other.db"
    with closing(sqlite3.connect(file)) as connection:
        connection.executescript(script)
    before = file.read_bytes()
    with pytest.raises(DatabaseProblem, match=named):
        await Database.open(f"sqlite:///{file}")
    assert file.read_bytes() == before


@pytest.mark.parametrize(
    "url", ["drillbot.db", "sqlite://", "sqlite://x.db", "postgres://u:secret@h/db"]
)
async def test_a_bad_url_says_what_to_write_and_hides_its_password(url):
    with pytest.raises(DatabaseProblem, match="sqlite:///") as refusal:
        await Database.open(url)
    assert "secret" not in str(refusal.value)
