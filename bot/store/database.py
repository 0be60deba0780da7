"""One writer at a time, and readers that never wait for it."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import AbstractAsyncContextManager, asynccontextmanager
from pathlib import Path
from typing import Self

from sqlalchemy.exc import DBAPIError
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.store import migrations
from bot.store.dialect import DatabaseProblem, create_engine, database_file

Db = AsyncConnection


class Database:
    def __init__(self, file: Path) -> None:
        self.file = file
        self._writer = create_engine(file, writes=True)
        self._reader = create_engine(file, writes=False)
        self._write_lock = asyncio.Lock()

    @classmethod
    async def open(cls, url: str) -> Self:
        """Open the database at `url`, creating or upgrading it as needed."""
        file = database_file(url)
        try:
            file.parent.mkdir(parents=True, exist_ok=True, mode=0o700)
            if not file.exists():
                file.touch(mode=0o600)
            await migrations.upgrade(file)
        except OSError as error:
            raise DatabaseProblem(f"Cannot open the database {file}: {error.strerror}") from None
        except DBAPIError as error:
            raise DatabaseProblem(f"Cannot open the database {file}: {error.orig}") from None
        return cls(file)

    @asynccontextmanager
    async def write(self) -> AsyncIterator[Db]:
        """Run one transaction. No network call belongs inside it."""
        async with self._write_lock, self._writer.begin() as db:
            yield db

    def read(self) -> AbstractAsyncContextManager[Db]:
        return self._reader.connect()

    async def close(self) -> None:
        async with self._write_lock:
            await self._reader.dispose()
            await self._writer.dispose()
