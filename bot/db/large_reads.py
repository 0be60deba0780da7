"""Reads many rows without holding the event loop."""

from collections.abc import AsyncIterator
from typing import Any

from sqlalchemy import Executable, Row

from bot.concurrency.yielding import let_others_run
from bot.db.database import Db

ROWS_AT_ONCE = 200


async def iterate_rows(db: Db, query: Executable) -> AsyncIterator[Row[*tuple[Any, ...]]]:
    """Yield a query's rows, and let other tasks run between batches of them."""
    for number, batch in enumerate((await db.execute(query)).partitions(ROWS_AT_ONCE)):
        if number:
            await let_others_run()
        for row in batch:
            yield row
