"""All that is particular to SQLite."""

import sqlite3
from collections.abc import AsyncIterator, Iterator, Mapping
from contextlib import asynccontextmanager, closing, contextmanager
from datetime import UTC, datetime
from functools import partial
from pathlib import Path
from typing import Any, Self

from sqlalchemy import URL, event
from sqlalchemy.exc import DBAPIError
from sqlalchemy.ext.asyncio import AsyncConnection, AsyncEngine, create_async_engine

from bot.db.dialect.backend import READERS, DatabaseProblem
from bot.db.dialect.one_trip import OneTripConnection
from bot.db.dialect.storable_text import send_only_storable_text

BUSY_TIMEOUT_SECS = 10
# Every commit is on disk before it returns.
DURABILITY_PRAGMAS = ("journal_mode=WAL", "synchronous=FULL")
MAX_DAMAGE_LINES = 10
# A check looks each row up in each index, which thrashes the usual 2 MB.
CHECK_CACHE_KIB = 64_000


class Sqlite:
    """The `Backend` for a SQLite file."""

    take_write_lock = "BEGIN IMMEDIATE"

    def __init__(self, file: Path) -> None:
        self.file = file.expanduser().resolve()
        self.name = str(self.file)

    @classmethod
    def at(cls, url: URL) -> Self:
        """Return the file that a `sqlite:///` URL names."""
        if url.host or url.database in (None, "", ":memory:"):
            raise DatabaseProblem("A SQLite URL names a file after three slashes: sqlite:///PATH")
        return cls(Path(str(url.database)))

    def beside(self, suffix: str) -> Path:
        """Return the database's path with a suffix added, such as `-wal`."""
        return self.file.with_name(self.file.name + suffix)

    def prepare(self) -> None:
        self.file.parent.mkdir(parents=True, exist_ok=True, mode=0o700)
        # SQLite gives the WAL the mode of its database.
        if not self.file.exists():
            self.file.touch(mode=0o600)

    def make_private(self) -> None:
        """Take away other users' access, which a copied or unpacked file may have."""
        for file in map(self.beside, ("", "-wal", "-shm")):
            try:
                if (mode := file.stat().st_mode) & 0o077:
                    file.chmod(mode & 0o700)
            except (FileNotFoundError, PermissionError):
                continue

    def engine(
        self, *, writes: bool, maintains: bool = False, streams: bool = False
    ) -> AsyncEngine:
        # With no isolation level, the driver leaves BEGIN to us.
        options: dict[str, Any] = {"timeout": BUSY_TIMEOUT_SECS, "isolation_level": None}
        driver: dict[str, Any]
        if streams:
            # Only the stock cursor can read a result in parts.
            driver = {"connect_args": options}
        else:
            connect = partial(sqlite3.connect, self.file, check_same_thread=False, **options)
            driver = {
                "async_creator": lambda: OneTripConnection(connect),
                # A reader begins no transaction, so it has none to end.
                "skip_autocommit_rollback": not writes,
            }
        engine = create_async_engine(
            URL.create("sqlite+aiosqlite", database=str(self.file)),
            **driver,
            pool_size=1 if writes else READERS,
            max_overflow=0,
            pool_use_lifo=True,
            pool_reset_on_return=None,
            hide_parameters=True,
        )
        send_only_storable_text(engine)
        pragmas = ["query_only=1"]
        if writes:
            # Rebuilding a table with foreign keys on would cascade into its children.
            pragmas = [*DURABILITY_PRAGMAS, f"foreign_keys={int(not maintains)}"]
        if writes and not maintains:
            # A statement that changes many rows keeps their old pages until it ends. Putting
            # those in a file is a third of its time, and plays no part in surviving a crash.
            pragmas.append("temp_store=MEMORY")

        @event.listens_for(engine.sync_engine, "connect")
        def configure(connection: Any, _: object) -> None:
            cursor = connection.cursor()
            for pragma in pragmas:
                cursor.execute(f"PRAGMA {pragma}")
            cursor.close()

        return engine

    @contextmanager
    def problems_named(self) -> Iterator[None]:
        try:
            yield
        except (OSError, sqlite3.Error, DBAPIError) as error:
            cause = getattr(error, "strerror", None) or getattr(error, "orig", error)
            raise DatabaseProblem(f"Cannot use the database {self.name}: {cause}") from None

    @asynccontextmanager
    async def snapshot(self) -> AsyncIterator[AsyncConnection]:
        if not self.file.is_file():
            raise DatabaseProblem(f"There is no database at {self.name}")
        engine = self.engine(writes=False, maintains=True, streams=True)
        try:
            async with engine.connect() as db:
                await db.exec_driver_sql("BEGIN")
                yield db
        finally:
            await engine.dispose()

    async def now(self, db: AsyncConnection) -> datetime:
        return datetime.now(UTC)

    async def find_damage(self, db: AsyncConnection) -> list[str]:
        await db.exec_driver_sql(f"PRAGMA cache_size=-{CHECK_CACHE_KIB}")
        lines = await db.exec_driver_sql(f"PRAGMA integrity_check({MAX_DAMAGE_LINES})")
        return [line for line in lines.scalars() if line != "ok"]

    async def last_ids(self, db: AsyncConnection) -> dict[str, int]:
        rows = await db.exec_driver_sql("SELECT name, seq FROM sqlite_sequence WHERE seq > 0")
        return {row.name: row.seq for row in rows}

    async def set_last_ids(self, db: AsyncConnection, last_ids: Mapping[str, int]) -> None:
        for table, last_id in last_ids.items():
            await db.exec_driver_sql("DELETE FROM sqlite_sequence WHERE name = ?", (table,))
            await db.exec_driver_sql("INSERT INTO sqlite_sequence VALUES (?, ?)", (table, last_id))

    @contextmanager
    def reserved(self, refusal: str) -> Iterator[None]:
        """Hold the right to serve or replace this file. The system frees it if we are killed."""
        lock = self.beside(".lock")
        with self.problems_named():
            Sqlite(lock).prepare()
            holder = sqlite3.connect(lock, timeout=0, isolation_level=None)
        with closing(holder):
            with self.problems_named():
                if _is_busy(holder, "PRAGMA journal_mode=OFF; BEGIN EXCLUSIVE"):
                    raise DatabaseProblem(refusal)
            yield

    def is_open_elsewhere(self) -> bool:
        """Return whether any other connection has the file open."""
        # In WAL mode every connection holds a shared lock, even while it is idle.
        with closing(sqlite3.connect(self.file, timeout=0, isolation_level=None)) as probe:
            try:
                return _is_busy(probe, "PRAGMA locking_mode=EXCLUSIVE; BEGIN EXCLUSIVE")
            except sqlite3.DatabaseError:
                # Too damaged for anyone to be using it.
                return False


def _is_busy(connection: sqlite3.Connection, locking: str) -> bool:
    """Run statements that take a lock, and return whether someone else held it."""
    try:
        connection.executescript(locking)
    except sqlite3.OperationalError as error:
        if error.sqlite_errorname.startswith("SQLITE_BUSY"):
            return True
        raise
    return False
