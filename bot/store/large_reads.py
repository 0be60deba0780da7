"""Reads many rows without holding the event loop."""

import asyncio
from collections.abc import AsyncIterator
from typing import Any

from sqlalchemy import Executable, Row

from bot.store.database import Db

ROWS_AT_ONCE = 200


async def rows_of(db: Db, query: Executable) -> AsyncIterator[Row[*tuple[Any, ...]]]:
    """Yield a query's rows, and let other tasks run between batches of them."""
    for number, batch in enumerate((await db.execute(query)).partitions(ROWS_AT_ONCE)):
        if number:
            await asyncio.sleep(0)
        for row in batch:
            yield row
