"""With TEST_DATABASE=postgresql, these copy from SQLite to PostgreSQL and back."""

import sqlite3
from contextlib import closing

import pytest
from sqlalchemy import insert, select

from bot.db import copying, tables
from bot.db.dialect import DatabaseProblem, Sqlite, backend_of, maintaining
from bot.runtime import maintenance
from tests.harness import first_schema
from tests.harness.databases import url_of


@pytest.fixture
async def source(tmp_path):
    await first_schema.build(f"sqlite:///{tmp_path}/source.db", "head")
    return Sqlite(tmp_path / "source.db")


async def everything(backend):
    async with backend.snapshot() as db:
        return {
            name: sorted(map(repr, await db.execute(select(table))))
            for name, table in tables.metadata.tables.items()
        }


async def test_a_copy_and_its_backup_hold_every_row_and_reuse_no_id(source, folder):
    with closing(sqlite3.connect(source.file)) as db, db:
        db.execute("INSERT INTO outages VALUES (40, 'gone', 0, 0)")
        db.execute("DELETE FROM outages WHERE id = 40")
    target, returned = backend_of(url_of(folder)), Sqlite(folder / "returned.db")
    await copying.copy_tables(source, target)
    await maintenance.back_up(target, returned.file)
    for copy in (target, returned):
        assert await everything(copy) == await everything(source)
        async with maintaining(copy) as db:
            now, outages = await copy.now(db), tables.outages
            new = insert(outages).values(platform="p", started_at=now, ended_at=now)
            assert await db.scalar(new.returning(outages.c.id)) == 41


async def test_a_nul_that_an_earlier_version_stored_does_not_stop_the_copy(source, folder):
    with closing(sqlite3.connect(source.file)) as db, db:
        db.execute("UPDATE members SET name = ?", ["A\0nn"])
    await copying.copy_tables(source, target := backend_of(url_of(folder)))
    async with target.snapshot() as db:
        assert await db.scalar(select(tables.members.c.name)) == "A�nn"


async def test_a_copy_that_differs_is_undone(source, folder, monkeypatch):
    def garbling(table):
        is_last = table is tables.standings
        return (
            insert(table).values(points=select(9).scalar_subquery()) if is_last else insert(table)
        )

    monkeypatch.setattr(copying, "insert", garbling)
    with pytest.raises(DatabaseProblem, match="copy of standings differs"):
        await copying.copy_tables(source, target := backend_of(url_of(folder)))
    assert not any((await everything(target)).values())
