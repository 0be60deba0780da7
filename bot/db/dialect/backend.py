"""What the store needs from a kind of database."""

import re
from collections.abc import AsyncIterator, Callable, Mapping
from contextlib import AbstractAsyncContextManager, AbstractContextManager, asynccontextmanager
from datetime import datetime
from typing import Protocol

from sqlalchemy import Dialect, String
from sqlalchemy.ext.asyncio import AsyncConnection, AsyncEngine

READERS = 4

_UNSTORABLE = re.compile("[\0\ud800-\udfff]")


class DatabaseProblem(Exception):
    """The database cannot be used. The message is for the operator."""


class Backend(Protocol):
    # Where the data is, in words that may be logged.
    name: str

    def engine(self, *, writes: bool, maintains: bool = False) -> AsyncEngine:
        """A writer's transactions run one at a time, across processes. A reader has none.

        One that `maintains` has no time limit, and may leave references unchecked.
        """

    def prepare(self) -> None:
        """Make a place for the data, if that is ours to do."""

    def problems_named(self) -> AbstractContextManager[None]:
        """Raise a failure to reach or use the database as a `DatabaseProblem`."""

    def snapshot(self) -> AbstractAsyncContextManager[AsyncConnection]:
        """Read the data as it is at one instant, holding up no writer."""

    async def now(self, db: AsyncConnection) -> datetime:
        """Read the one clock that all of the database's processes share."""

    async def find_damage(self, db: AsyncConnection) -> list[str]: ...

    async def last_ids(self, db: AsyncConnection) -> dict[str, int]:
        """Return by table the highest id ever given out, which may be that of a deleted row."""

    async def set_last_ids(self, db: AsyncConnection, last_ids: Mapping[str, int]) -> None: ...


@asynccontextmanager
async def maintaining(backend: Backend) -> AsyncIterator[AsyncConnection]:
    """Run one long transaction, on a connection of its own."""
    engine = backend.engine(writes=True, maintains=True)
    try:
        async with engine.begin() as db:
            yield db
    finally:
        await engine.dispose()


def storable(text: str) -> str:
    """PostgreSQL takes no NUL, and neither database takes half of a surrogate pair."""
    return _UNSTORABLE.sub("\N{REPLACEMENT CHARACTER}", text)


def bind_storable_text(dialect: Dialect) -> None:
    """Pass the text of every query through `storable`."""

    class StorableString(dialect.colspecs.get(String, String)):  # type: ignore[misc]
        def bind_processor(self, dialect: Dialect) -> Callable[[object], object]:
            return lambda value: storable(value) if isinstance(value, str) else value

    dialect.colspecs = {**dialect.colspecs, String: StorableString}
