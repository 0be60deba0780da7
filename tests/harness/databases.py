"""The database that a test runs on: SQLite, or PostgreSQL with TEST_DATABASE=postgresql."""

import asyncio
import atexit
import os
from concurrent.futures import ThreadPoolExecutor
from functools import cache
from itertools import count

import pytest

from bot.core.catalog.library import Library
from bot.db.database import Database
from bot.db.dialect import Sqlite, backend_of
from tests.harness.caches import CachedSource
from tests.harness.postgresql import Server

KIND = os.environ.get("TEST_DATABASE", "sqlite")
assert KIND in ("sqlite", "postgresql"), "TEST_DATABASE must be sqlite or postgresql"
ON_POSTGRESQL = KIND == "postgresql"

needs_postgresql = pytest.mark.skipif(not ON_POSTGRESQL, reason="set TEST_DATABASE=postgresql")
needs_sqlite = pytest.mark.skipif(ON_POSTGRESQL, reason="particular to SQLite")

_numbers = count()
_name_of = {}
_lent_to = {}
_filled = {}


def migrate(url, bank_sources=()):
    """Give a database its tables, and these banks."""

    async def open_and_close():
        database = await Database.open(url)
        await Library.load(database, [*map(CachedSource, bank_sources)])
        await database.close()

    # The caller's thread may have an event loop of its own.
    with ThreadPoolExecutor() as thread:
        thread.submit(asyncio.run, open_and_close()).result()


async def fill_or_copy(url, fill, *arguments):
    """Run `fill` on a blank database, or copy the SQLite file that it filled before."""
    backend, key = backend_of(url), (fill, *arguments)
    backend.prepare()
    if not isinstance(backend, Sqlite):
        return await fill(backend, *arguments)
    if key not in _filled:
        _filled[key] = await fill(backend, *arguments), backend.file.read_bytes()
    result, content = _filled[key]
    backend.file.write_bytes(content)
    return result


@cache
def server():
    """Started when a test first needs it, one for each of pytest's processes."""
    started = Server()
    atexit.register(started.remove)
    started.run("CREATE DATABASE migrated")
    migrate(started.url("migrated"))
    return started


def sqlite_url_of(folder):
    return f"sqlite:///{folder / 'drillbot.db'}"


def url_of(folder, *, is_blank=False):
    """Each folder has a database of its own. One that `is_blank` has no tables yet."""
    if not ON_POSTGRESQL:
        return sqlite_url_of(_lent_to[folder].file.parent if folder in _lent_to else folder)
    if folder not in _name_of:
        _name_of[folder] = f"test{next(_numbers)}"
        template = "template1" if is_blank else "migrated"
        server().run(f"CREATE DATABASE {_name_of[folder]} TEMPLATE {template} STRATEGY FILE_COPY")
    return server().url(_name_of[folder])


def lend(reused, folder):
    """Make a `ReusedSqlite` the folder's database, until the test ends."""
    if not ON_POSTGRESQL:
        reused.reset()
        _lent_to[folder] = reused


async def open_in(folder):
    if folder in _lent_to:
        return Database(_lent_to[folder])
    return await Database.open(url_of(folder))


def drop_all():
    _lent_to.clear()
    while _name_of:
        server().run(f"DROP DATABASE {_name_of.popitem()[1]} WITH (FORCE)")
