"""An aiosqlite connection that goes to its thread once for a statement.

The stock one goes four times: for the cursor, the statement, its rows and closing. Each trip waits
for a turn of the event loop, and they add 15 to 20% to the processor time of a lone answer.
aiosqlite has no public call that gives a statement's rows and columns in one trip, so this uses its
internals, and pyproject.toml pins its version.
"""

import sqlite3
from collections.abc import Callable, Iterable
from contextlib import closing
from typing import Any, Self

import aiosqlite

Run = Callable[[sqlite3.Cursor, str, Any], object]


class OneTripCursor:
    """As much of a cursor as SQLAlchemy uses for a result that it does not stream."""

    arraysize = 1

    def __init__(self, connection: "OneTripConnection") -> None:
        self._connection = connection
        self._rows: list[Any] = []
        self.description: Any = None
        self.rowcount = -1
        self.lastrowid: int | None = None

    async def __aenter__(self) -> Self:
        return self

    async def _run(self, run: Run, sql: str, parameters: Iterable[Any]) -> Self:
        outcome = await self._connection.run_whole(run, sql, parameters)
        self._rows, self.description, self.rowcount, self.lastrowid = outcome
        return self

    async def execute(self, sql: str, parameters: Iterable[Any] = ()) -> Self:
        return await self._run(sqlite3.Cursor.execute, sql, parameters)

    async def executemany(self, sql: str, parameters: Iterable[Any]) -> Self:
        return await self._run(sqlite3.Cursor.executemany, sql, parameters)

    async def fetchall(self) -> list[Any]:
        return self._rows

    async def close(self) -> None:
        """The real cursor was closed on its thread."""


class OneTripConnection(aiosqlite.Connection):
    """A connection whose cursors are `OneTripCursor`s."""

    def __init__(self, connect: Callable[[], sqlite3.Connection]) -> None:
        super().__init__(connect, iter_chunk_size=1)
        # As SQLAlchemy sets it: an open connection must not keep the process alive.
        self._thread.daemon = True

    def cursor(self) -> OneTripCursor:  # type: ignore[override]
        return OneTripCursor(self)

    async def run_whole(self, run: Run, sql: str, parameters: Iterable[Any]) -> Any:
        """Run a statement, and return its rows, description, row count and last row id."""

        def on_its_thread() -> tuple[list[Any], Any, int, int | None]:
            with closing(self._conn.cursor()) as cursor:
                run(cursor, sql, parameters)
                return cursor.fetchall(), cursor.description, cursor.rowcount, cursor.lastrowid

        return await self._execute(on_its_thread)  # type: ignore[no-untyped-call]
