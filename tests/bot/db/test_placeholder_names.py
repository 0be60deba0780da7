"""An upgrade empties the English that stood in for a missing name. It is still shown."""

import pytest
from sqlalchemy import select, update

from banks.messages import Message
from bot.core.chats import chat_store
from bot.db import tables
from bot.db.database import Database
from bot.db.dialect import backend_of, maintaining
from tests.harness import first_schema
from tests.harness.databases import url_of


@pytest.mark.parametrize(
    ("name", "is_personal", "title"),
    [("Just me", True, ""), ("This group", False, ""), ("This group", False, "This group")],
)
async def test_only_a_name_that_nobody_chose_becomes_a_message(tmp_path, name, is_personal, title):
    url = url_of(tmp_path, is_blank=True)
    await first_schema.build(url)
    async with maintaining(backend_of(url)) as db:
        await db.execute(update(tables.groups).values(name=name, is_personal=is_personal))
        await db.execute(update(tables.spaces).values(title=title))
        await db.execute(update(tables.members).values(name="Someone"))

    database = await Database.open(url)
    async with database.read() as db:
        assert await db.scalar(select(tables.groups.c.name)) == title
        assert await db.scalar(select(tables.members.c.name)) == ""
        group = await chat_store.get_group(db, 1)
    await database.close()
    assert group.name == name
    assert isinstance(group.name, Message) == (not title)
