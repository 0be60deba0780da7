"""Runs SQLite and the worker's jobs on the event loop's own thread, with no syncing to disk.

Handing each statement to a greenlet and a thread, and starting a process for each test, took most
of the scenarios' time. The tests of the database, the engine and the command use the real ones.
"""

import asyncio
import pickle
import sqlite3
from contextlib import asynccontextmanager
from copy import copy
from functools import partial
from itertools import islice
from unittest.mock import patch

from sqlalchemy import create_engine

from bot.concurrency import yielding
from bot.db.dialect import sqlite

# More than the bot has, so that a connection prepares each only once.
_PREPARED_STATEMENTS = 4000


class InlineWorker:
    """Takes and gives only what could pass between processes."""

    async def run(self, function, *args, secs, group_id=None):
        await asyncio.sleep(0)
        function, args = pickle.loads(pickle.dumps((function, args)))
        return pickle.loads(pickle.dumps(function(*args)))

    async def close(self):
        pass


class _BufferedCursor(sqlite3.Cursor):
    """Reads all of a statement's rows at once, as the bot's own cursor does."""

    def execute(self, *statement):
        super().execute(*statement)
        self._rows = iter(super().fetchall())

    def fetchone(self):
        return next(self._rows, None)

    def fetchmany(self, size):
        return list(islice(self._rows, size))

    def fetchall(self):
        return list(self._rows)


class _BufferedConnection(sqlite3.Connection):
    def cursor(self):
        return super().cursor(_BufferedCursor)


def _awaited(name):
    async def method(self, *args, **options):
        # Other tasks get a turn at each statement, as they do with a thread.
        await asyncio.sleep(0)
        return getattr(self._plain, name)(*args, **options)

    return method


class _InlineTransaction:
    def __init__(self, plain):
        self._plain = plain

    commit = _awaited("commit")
    rollback = _awaited("rollback")


class _InlineConnection(_InlineTransaction):
    """As much of an `AsyncConnection` as the bot uses."""

    execute = _awaited("execute")
    scalar = _awaited("scalar")
    scalars = _awaited("scalars")
    exec_driver_sql = _awaited("exec_driver_sql")

    async def run_sync(self, function):
        return function(self._plain)

    async def begin_nested(self):
        return _InlineTransaction(self._plain.begin_nested())


class _InlineEngine:
    """As much of an `AsyncEngine` as `Database` uses."""

    def __init__(self, url, *, async_creator, pool_size, **options):
        driver = {
            "isolation_level": None,
            "factory": _BufferedConnection,
            "cached_statements": _PREPARED_STATEMENTS,
        }
        # Waiting for SQLAlchemy's pool would block the loop, so a semaphore sets the limit.
        options["max_overflow"] = -1
        self.sync_engine = create_engine(
            url.set(drivername="sqlite"), connect_args=driver, **options
        )
        self._size, self._free = pool_size, asyncio.Semaphore(pool_size)
        self._idle, self._owns_connections = [], True

    def borrow(self):
        """Return an engine with a limit of its own, which leaves this one's connections open."""
        borrower = copy(self)
        borrower._free, borrower._owns_connections = asyncio.Semaphore(self._size), False
        return borrower

    @asynccontextmanager
    async def connect(self):
        async with self._free:
            plain = self._idle.pop() if self._idle else self.sync_engine.connect()
            try:
                yield _InlineConnection(plain)
            finally:
                plain.rollback()
                self._idle.append(plain)

    async def dispose(self):
        if self._owns_connections:
            while self._idle:
                self._idle.pop().close()
            self.sync_engine.dispose()


def run_sqlite_inline(monkeypatch):
    real_engine = sqlite.Sqlite.engine
    create_inline = partial(_InlineEngine, **sqlite.create_async_engine.keywords)

    def engine(backend, **purpose):
        # The engines of migrations and backups stay as they are.
        if purpose.get("maintains"):
            return real_engine(backend, **purpose)
        with patch.object(sqlite, "create_async_engine", create_inline):
            return real_engine(backend, **purpose)

    monkeypatch.setattr(sqlite.Sqlite, "engine", engine)
    # There is no thread to make way for, and simcord hangs on a run of short sleeps.
    monkeypatch.setattr(yielding, "PAUSE_SECS", 0)
    monkeypatch.setattr(sqlite, "DURABILITY_PRAGMAS", ("journal_mode=WAL", "synchronous=OFF"))
