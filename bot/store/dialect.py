"""All that is particular to SQLite."""

from pathlib import Path
from typing import Any

from sqlalchemy import URL, Connection, Table, event, make_url
from sqlalchemy.dialects import sqlite
from sqlalchemy.exc import ArgumentError
from sqlalchemy.ext.asyncio import AsyncConnection, AsyncEngine, create_async_engine

BUSY_TIMEOUT_SECS = 10
READERS = 4


class DatabaseProblem(Exception):
    """The database cannot be used. The message is for the operator."""


def upsert(table: Table) -> sqlite.Insert:
    return sqlite.insert(table)


def database_file(url: str) -> Path:
    try:
        parsed = make_url(url)
    except (ArgumentError, ValueError):
        raise DatabaseProblem("DATABASE_URL must look like sqlite:///path/to/drillbot.db") from None
    if parsed.get_backend_name() != "sqlite":
        raise DatabaseProblem(
            f"DATABASE_URL names {parsed.get_backend_name()}, but this version stores its data in "
            "SQLite only: use sqlite:///path/to/drillbot.db"
        )
    if parsed.host or parsed.database in (None, "", ":memory:"):
        raise DatabaseProblem("DATABASE_URL must name a file after three slashes: sqlite:///PATH")
    return Path(str(parsed.database)).expanduser()


def create_engine(file: Path, *, writes: bool, foreign_keys: bool = True) -> AsyncEngine:
    engine = create_async_engine(
        URL.create("sqlite+aiosqlite", database=str(file)),
        # With no isolation level, the driver leaves BEGIN to us.
        connect_args={"timeout": BUSY_TIMEOUT_SECS, "isolation_level": None},
        pool_size=1 if writes else READERS,
        max_overflow=0,
        pool_use_lifo=True,
        pool_reset_on_return=None,
        hide_parameters=True,
    )
    pragmas = (
        ("journal_mode=WAL", "synchronous=FULL", f"foreign_keys={int(foreign_keys)}")
        if writes
        else ("query_only=1",)
    )

    @event.listens_for(engine.sync_engine, "connect")
    def configure(connection: Any, _: object) -> None:
        cursor = connection.cursor()
        for pragma in pragmas:
            cursor.execute(f"PRAGMA {pragma}")
        cursor.close()

    if writes:

        @event.listens_for(engine.sync_engine, "begin")
        def begin(connection: Connection) -> None:
            connection.exec_driver_sql("BEGIN IMMEDIATE")

    return engine


async def find_damage(db: AsyncConnection) -> str | None:
    verdict = (await db.exec_driver_sql("PRAGMA quick_check(1)")).scalar()
    return None if verdict == "ok" else str(verdict)


def has_broken_references(connection: Connection) -> bool:
    return connection.exec_driver_sql("PRAGMA foreign_key_check").first() is not None
