"""Copies every declared table from one database to another, and proves the copy equal."""

import hashlib
from collections.abc import AsyncIterator, Sequence
from dataclasses import dataclass
from typing import Any

from sqlalchemy import Row, Table, delete, insert, select

from bot.db.database import Db
from bot.db.dialect import Backend, DatabaseProblem, maintaining, storable
from bot.db.tables import metadata

ROWS_AT_A_TIME = 500

Rows = Sequence[Row[*tuple[Any, ...]]]


@dataclass(slots=True)
class _Digest:
    """A checksum of a table's rows that does not depend on their order."""

    count: int = 0
    total: int = 0

    def add(self, rows: Rows) -> None:
        self.count += len(rows)
        for row in rows:
            values = [storable(value) if isinstance(value, str) else value for value in row]
            self.total += int.from_bytes(hashlib.sha256(repr(values).encode()).digest())


async def _batches(db: Db, table: Table) -> AsyncIterator[Rows]:
    async with db.stream(select(table)) as result:
        async for rows in result.partitions(ROWS_AT_A_TIME):
            yield rows


async def _copy_table(old: Db, new: Db, table: Table) -> int:
    sent = _Digest()
    stored = _Digest()
    names = table.c.keys()
    async for rows in _batches(old, table):
        await new.execute(insert(table), [dict(zip(names, row, strict=True)) for row in rows])
        sent.add(rows)
    async for rows in _batches(new, table):
        stored.add(rows)
    if stored != sent:
        raise DatabaseProblem(f"The copy of {table.name} differs from its source, and was undone")
    return sent.count


async def copy_tables(source: Backend, target: Backend) -> dict[str, int]:
    """Replace all that `target` holds, or nothing. Return the number of rows by table."""
    tables = metadata.sorted_tables
    with target.problems_named():
        async with source.snapshot() as old, maintaining(target, streams=True) as new:
            for table in reversed(tables):
                await new.execute(delete(table))
            counts = {table.name: await _copy_table(old, new, table) for table in tables}
            last_ids = await source.last_ids(old)
            copied_ids = {name: last_id for name, last_id in last_ids.items() if name in counts}
            await target.set_last_ids(new, copied_ids)
    return counts
