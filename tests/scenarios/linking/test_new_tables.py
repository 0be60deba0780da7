"""A table that no code knows is linked, unlinked and deleted by its declaration alone."""

import pytest
from sqlalchemy import Text, UniqueConstraint, insert, select

from bot.core.chats import purging
from bot.db import tables
from bot.db.tables.builders import required, table_with_id
from bot.db.tables.ownership import Rows, group_column, person_column
from tests.harness.links import link_accounts, link_chats, unlink

TELEGRAM = {"same": "telegram's", "first": "telegram's"}
DISCORD = {"same": "discord's", "second": "discord's"}
MERGED = DISCORD | TELEGRAM


class Notes:
    """A new feature's table, with notes for each side. Discord's side joins Telegram's."""

    def __init__(self, both, owner_column, owners):
        self.database = both.engine.database
        self.owner_column = owner_column
        self.owners = owners
        self.table = table_with_id(
            "notes",
            owner_column,
            required("title", Text),
            required("text", Text),
            UniqueConstraint(owner_column.name, "title"),
        )

    async def fill(self):
        async with self.database.write() as db:
            await db.run_sync(self.table.create)
            owners = dict((await db.execute(self.owners)).all())
            rows = [
                {self.owner_column.name: owners[platform], "title": title, "text": text}
                for platform, notes in (("telegram", TELEGRAM), ("discord", DISCORD))
                for title, text in notes.items()
            ]
            await db.execute(insert(self.table), rows)

    async def of_each_side(self):
        async with self.database.read() as db:
            owners = dict((await db.execute(self.owners)).all())
            rows = (await db.execute(select(self.table))).all()
        return [
            {title: text for _, owner_id, title, text in rows if owner_id == owners.get(platform)}
            for platform in ("telegram", "discord")
        ]


@pytest.fixture(autouse=True)
def schema_without_notes():
    yield
    tables.metadata.remove(tables.metadata.tables["notes"])


@pytest.mark.parametrize(
    ("on_link", "on_unlink", "linked", "unlinked"),
    [
        (Rows.MOVE, Rows.COPY, MERGED, [MERGED, MERGED]),
        (Rows.DROP, Rows.STAY, TELEGRAM, [TELEGRAM, {}]),
    ],
    ids=["move-copy", "drop-stay"],
)
async def test_a_persons_table(both, on_link, on_unlink, linked, unlinked):
    telegram, discord = both.sides
    ann, annie = telegram.member("Ann"), discord.member("Annie")
    await telegram.study(ann)
    await discord.study(annie)
    column = person_column(on_link=on_link, on_unlink=on_unlink, on_delete=Rows.DROP)
    accounts = select(tables.accounts.c.platform, tables.accounts.c.person_id)
    notes = Notes(
        both, column, accounts.where(tables.accounts.c.key.in_([str(ann.id), str(annie.id)]))
    )
    await notes.fill()

    await link_accounts(telegram, ann, discord, annie)
    assert await notes.of_each_side() == [linked, linked]
    await unlink(telegram, ann)
    assert await notes.of_each_side() == unlinked
    sure = await telegram.press(ann, await telegram.confide(ann, "privacy"), "Delete my data")
    await telegram.press(ann, sure, "Yes, delete")
    assert await telegram.count(notes.table) == len(unlinked[1])


@pytest.mark.parametrize(
    ("on_link", "on_unlink", "linked", "unlinked"),
    [
        (Rows.MOVE, Rows.COPY, MERGED, [MERGED, MERGED]),
        (Rows.STAY, Rows.STAY, TELEGRAM, [TELEGRAM, DISCORD]),
        (Rows.DROP, Rows.DROP, TELEGRAM, [{}, {}]),
    ],
    ids=["move-copy", "stay-stay", "drop-drop"],
)
async def test_a_groups_table(both, on_link, on_unlink, linked, unlinked):
    telegram, discord = both.sides
    for world in both.sides:
        await world.study(world.admin)
    column = group_column(on_link=on_link, on_unlink=on_unlink, on_purge=Rows.DROP)
    classes = select(tables.spaces.c.platform, tables.spaces.c.group_id)
    notes = Notes(both, column, classes.where(tables.spaces.c.kind != "private"))
    await notes.fill()

    await link_chats(telegram, discord)
    assert await notes.of_each_side() == [linked, linked]
    await unlink(telegram, telegram.admin)
    assert await notes.of_each_side() == unlinked
    async with notes.database.write() as db:
        group_id = dict((await db.execute(notes.owners)).all())["telegram"]
        await purging.begin(db, group_id)
        while await purging.delete_some(db, group_id):
            pass
    assert await telegram.count(notes.table) == len(unlinked[1])


async def test_a_members_rows_go_only_to_the_side_that_they_are_a_member_of(both):
    telegram, discord = both.sides
    for world in both.sides:
        await world.study(world.admin)
    notes = table_with_id(
        "notes",
        person_column(on_link=Rows.MOVE, on_unlink=Rows.COPY, on_delete=Rows.DROP),
        group_column(on_link=Rows.MOVE, on_unlink=Rows.COPY, on_purge=Rows.DROP),
        UniqueConstraint("person_id", "group_id"),
    )
    memberships = select(tables.members.c.person_id, tables.members.c.group_id)
    async with both.engine.database.write() as db:
        await db.run_sync(notes.create)
        await db.execute(insert(notes).from_select(["person_id", "group_id"], memberships))
        before = set(await db.execute(memberships))

    await link_chats(telegram, discord)
    await unlink(telegram, telegram.admin)
    async with both.engine.database.read() as db:
        assert set(await db.execute(select(notes.c.person_id, notes.c.group_id))) == before
