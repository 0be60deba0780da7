"""An upgrade clears the stand-in that Discord gives as the name of a hidden channel."""

from sqlalchemy import select, update

from bot.db import tables
from bot.db.database import Database
from bot.db.dialect import backend_of, maintaining
from tests.harness import first_schema
from tests.harness.databases import url_of


async def test_a_stored_stand_in_is_cleared(tmp_path):
    url = url_of(tmp_path, is_blank=True)
    await first_schema.build(url)
    lacking = "I lack the View Channel permission in "
    async with maintaining(backend_of(url)) as db:
        await db.execute(update(tables.chats).values(title="#___hidden___"))
        await db.execute(update(tables.drills).values(failure=lacking + "#___hidden___"))

    database = await Database.open(url)
    async with database.read() as db:
        titles = set(await db.scalars(select(tables.chats.c.title)))
        failures = set(await db.scalars(select(tables.drills.c.failure_detail)))
    await database.close()
    assert (titles, failures) == ({""}, {lacking + "that channel"})
