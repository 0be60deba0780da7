"""What the bot needs from a kind of database."""

from collections.abc import AsyncIterator, Mapping
from contextlib import AbstractAsyncContextManager, AbstractContextManager, asynccontextmanager
from datetime import datetime
from typing import Protocol

from sqlalchemy.ext.asyncio import AsyncConnection, AsyncEngine

# How many connections a pool of readers has.
READERS = 4


class DatabaseProblem(Exception):
    """The database cannot be used. The message is for the operator."""


class Backend(Protocol):
    """One database: a SQLite file, or a database on a PostgreSQL server."""

    # Where the data is, in words that may be logged.
    name: str
    # The first statement of a write transaction. It waits for any other, in any process, to end.
    take_write_lock: str

    def engine(
        self, *, writes: bool, maintains: bool = False, streams: bool = False
    ) -> AsyncEngine:
        """Return a pool of connections for writing or for reading.

        A writer's transactions must begin with `take_write_lock`. A reader has none.
        One that `maintains` has no time limit, and may leave references unchecked.
        One that `streams` can read a result in parts, and may be slower for each statement.
        """

    def prepare(self) -> None:
        """Make a place for the data, if that is ours to do."""

    def problems_named(self) -> AbstractContextManager[None]:
        """Raise a failure to reach or use the database as a `DatabaseProblem`."""

    def snapshot(self) -> AbstractAsyncContextManager[AsyncConnection]:
        """Read the data as it is at one instant, holding up no writer."""

    async def now(self, db: AsyncConnection) -> datetime:
        """Read the one clock that all of the database's processes share."""

    async def find_damage(self, db: AsyncConnection) -> list[str]:
        """Describe any corruption of the stored pages."""

    async def last_ids(self, db: AsyncConnection) -> dict[str, int]:
        """Return by table the highest id ever given out, which may be that of a deleted row."""

    async def set_last_ids(self, db: AsyncConnection, last_ids: Mapping[str, int]) -> None:
        """Make each table's new ids follow these."""


@asynccontextmanager
async def maintaining(backend: Backend, *, streams: bool = False) -> AsyncIterator[AsyncConnection]:
    """Run one long transaction, on a connection of its own."""
    engine = backend.engine(writes=True, maintains=True, streams=streams)
    try:
        async with engine.begin() as db:
            await db.exec_driver_sql(backend.take_write_lock)
            yield db
    finally:
        await engine.dispose()
