import asyncio
import sqlite3
from contextlib import closing

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from sqlalchemy import func, insert, inspect, select, text, update
from sqlalchemy.exc import DBAPIError

from bot.db import migrations, tables
from bot.db.database import Database
from bot.db.dialect import DatabaseProblem, backend_of, maintaining, upsert
from tests.harness.databases import needs_postgresql, server, url_of

PLATFORMS = tables.platforms


@pytest.fixture
async def database(folder):
    database = await Database.open(url_of(folder))
    yield database
    await database.close()


def described(connection):
    """Return the schema with its constraints' names, which a later migration may rely on."""
    schema = inspect(connection)
    parts = (schema.get_foreign_keys, schema.get_unique_constraints, schema.get_indexes)
    return {
        name: (
            schema.get_pk_constraint(name),
            {(each["name"], str(each["type"])) for each in schema.get_columns(name)},
            [{each["name"] for each in part(name)} for part in parts],
        )
        for name in schema.get_table_names()
    }


async def test_the_migrations_build_exactly_the_declared_schema(database, tmp_path):
    backend = backend_of(url_of(tmp_path / "migrated", is_blank=True))
    backend.prepare()
    async with maintaining(backend) as migrated, database.read() as created:
        await migrated.run_sync(migrations.migrate)
        changes = await migrated.run_sync(
            lambda c: compare_metadata(MigrationContext.configure(c), tables.metadata)
        )
        assert changes == []
        assert await migrated.run_sync(described) == await created.run_sync(described)


@pytest.mark.parametrize("was_copied_in", [False, True])
async def test_a_sqlite_file_is_durable_and_private(tmp_path, was_copied_in):
    file = tmp_path / "new folder" / "drillbot.db"
    if was_copied_in:
        await (await Database.open(f"sqlite:///{file}")).close()
        file.chmod(0o644)
    database = await Database.open(f"sqlite:///{file}")
    async with database.write() as db:
        names = ("journal_mode", "synchronous", "foreign_keys")
        assert [(await db.exec_driver_sql(f"PRAGMA {n}")).scalar() for n in names] == ["wal", 2, 1]
    assert [each.stat().st_mode & 0o777 for each in file.parent.iterdir()] == [0o600] * 3
    await database.close()


async def test_readers_cannot_write(database):
    async with database.read() as db:
        with pytest.raises(DBAPIError, match=r"read-?only"):
            await db.execute(insert(PLATFORMS).values(name="x"))


async def test_a_cancelled_write_leaves_nothing_and_blocks_nobody(database):
    begun = asyncio.Event()

    async def write_and_hang():
        async with database.write() as db:
            await db.execute(insert(PLATFORMS).values(name="lost"))
            begun.set()
            await asyncio.Event().wait()

    writing = asyncio.create_task(write_and_hang())
    await begun.wait()
    async with database.read() as db:
        assert await db.scalar(select(PLATFORMS.c.name)) is None
    writing.cancel()
    async with database.write() as db:
        await db.execute(insert(PLATFORMS).values(name="kept"))
        assert list(await db.scalars(select(PLATFORMS.c.name))) == ["kept"]


async def test_several_that_start_at_once_migrate_once_and_lose_no_update(tmp_path):
    url = url_of(tmp_path, is_blank=True)
    several = await asyncio.gather(*(Database.open(url) for _ in range(3)))

    async def append(database):
        async with database.write() as db:
            new = upsert(PLATFORMS).values(name="p", menu_digest="")
            await db.execute(new.on_conflict_do_nothing())
            so_far = await db.scalar(select(PLATFORMS.c.menu_digest))
            await db.execute(update(PLATFORMS).values(menu_digest=so_far + "x"))

    await asyncio.gather(*map(append, several * 10))
    async with several[0].read() as db:
        assert await db.scalar(select(PLATFORMS.c.menu_digest)) == "x" * 30
    for database in several:
        await database.close()


async def test_upserts_that_share_a_cached_statement_each_set_their_own_values(database):
    row = upsert(PLATFORMS).values(name="p", menu_digest="new")
    appended = PLATFORMS.c.menu_digest + row.excluded.menu_digest
    async with database.write() as db:
        for value, stored in [("a", "new"), ("b", "b"), (appended, "bnew"), (None, None)]:
            await db.execute(row.on_conflict_do_update(["name"], set_={"menu_digest": value}))
            assert await db.scalar(select(PLATFORMS.c.menu_digest)) == stored


async def test_text_that_no_database_takes_is_stored_and_found(database):
    typed, banks = "a\0b\ud83dc😀", tables.banks
    async with database.write() as db:
        row = {"name": typed, "title": typed, "fingerprint": "", "problems": [typed]}
        await db.execute(insert(banks), [row, row | {"name": "other"}])
        found = select(banks.c.title, banks.c.problems)
        in_a_function = func.lower(banks.c.name) == func.lower(typed)
        for condition in (banks.c.name == typed, banks.c.name.in_([typed]), in_a_function):
            assert (await db.execute(found.where(condition))).all() == [("a�b�c😀", [typed])]


@pytest.mark.parametrize(
    ("script", "named"),
    [
        ("CREATE TABLE alembic_version AS SELECT '9999' AS version_num", "newer"),
        ("CREATE TABLE alembic_version AS SELECT '1975ea83b712' AS version_num", "another program"),
        ("CREATE TABLE recipes (name)", "another program"),
    ],
)
async def test_a_newer_or_foreign_file_is_refused_untouched(tmp_path, script, named):
    file = tmp_path / "other.db"
    with closing(sqlite3.connect(file)) as connection:
        connection.executescript(script)
    before = file.read_bytes()
    with pytest.raises(DatabaseProblem, match=named):
        await Database.open(f"sqlite:///{file}")
    assert file.read_bytes() == before


async def test_a_database_that_a_newer_version_upgraded_is_refused(database, folder):
    async with database.write() as db:
        await db.execute(text("UPDATE alembic_version SET version_num = '9999'"))
    with pytest.raises(DatabaseProblem, match="newer drillbot"):
        await Database.open(url_of(folder))


@pytest.mark.parametrize(
    "url",
    [
        "drillbot.db",
        "sqlite://",
        "sqlite://x.db",
        "mysql://u:secret@localhost/db",
        "postgres://u:my@secret@localhost/db",
        "postgres://u:secret/db",
    ],
)
async def test_a_bad_url_says_what_to_write_and_hides_its_password(url):
    with pytest.raises(DatabaseProblem, match="sqlite:///") as refusal:
        await Database.open(url)
    assert "secret" not in str(refusal.value)


@needs_postgresql
async def test_a_database_that_cannot_hold_every_name_is_refused():
    server().run("CREATE DATABASE latin ENCODING 'LATIN1' TEMPLATE template0")
    with pytest.raises(DatabaseProblem, match="UTF8"):
        await Database.open(server().url("latin"))


@needs_postgresql
@pytest.mark.parametrize("scheme", ["postgres", "postgresql", "postgresql+asyncpg"])
async def test_a_url_is_taken_as_hosts_give_it(folder, scheme):
    url = url_of(folder).replace("postgres", scheme, 1).replace("disable", "prefer")
    database = await Database.open(f"{url}&connect_timeout=5")
    await database.close()
    assert server().password not in database.backend.name


@needs_postgresql
@pytest.mark.parametrize(
    ("right", "wrong", "named"),
    [
        ("bot:", "bot:x", "password authentication failed"),
        ("/test", "/missing", "does not exist"),
        ("=disable", "=require", "rejected SSL"),
        ("sslmode=disable", "ssl=true", "rejected SSL"),
        ("=disable", "=sometimes", "sslmode"),
        ("=disable", "=disable&channel_binding=require", "Take it out"),
    ],
)
async def test_a_server_that_refuses_is_quoted_without_the_password(folder, right, wrong, named):
    with pytest.raises(DatabaseProblem, match=named) as refusal:
        await Database.open(url_of(folder).replace(right, wrong))
    assert server().password not in str(refusal.value)
