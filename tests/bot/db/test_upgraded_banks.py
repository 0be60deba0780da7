"""What an upgrade does to the banks that groups had imported."""

from sqlalchemy import insert, select

from banks.model.question import Option, Question
from banks.model.serialization import content_of
from bot.core.catalog import cleanup, unanswered_store
from bot.db import tables
from bot.db.database import Database
from bot.db.dialect import backend_of, maintaining
from tests.bot.db.test_bank_codes import bank, upgraded
from tests.harness import first_schema
from tests.harness.databases import url_of

KEYS_FIRST, KEYS_LAST, REMOVED = 101, 102, 103


async def add_bank(db, schema, bank_id):
    async def add(table, **row):
        await db.execute(insert(schema[table]).values(row))

    await add("banks", id=bank_id, group_id=1, name="b", title="B", fingerprint="", problems=[])
    names = {"key": "t", "name": "T", "area": "B", "aliases": []}
    size, topic_id = (0, None) if bank_id == REMOVED else (5, bank_id)
    await add("topics", id=bank_id, bank_id=bank_id, position=0, size=size, **names)
    options = Option("one", bank_id == KEYS_FIRST), Option("two", bank_id != KEYS_FIRST)
    for n in range(5):
        row = {"id": bank_id * 10 + n, "digest": "d"}
        place = {"bank_id": bank_id, "topic_id": topic_id, "position": n}
        await add("questions", key=str(n), kind="choice", **row, **place)
        content = content_of(Question(str(n), "t", "Which?", options))
        await add("revisions", question_id=row["id"], content=content, **row)


async def test_keys_listed_first_stay_shuffled_and_a_removed_bank_is_freed(tmp_path):
    url = url_of(tmp_path, is_blank=True)
    schema = await first_schema.build(url, "0002")
    async with maintaining(backend_of(url)) as db:
        for bank_id in (KEYS_FIRST, KEYS_LAST, REMOVED):
            await add_bank(db, schema, bank_id)
    database = await Database.open(url)
    async with database.write() as db:
        waiting = select(tables.timers.c.row_id).where(
            tables.timers.c.job == cleanup.CLEAN_BANK.name
        )
        for bank_id in list(await db.scalars(waiting)):
            assert not await cleanup.step(db, bank_id)
        own = select(tables.banks.c.id, tables.banks.c.shuffle).filter_by(group_id=1)
        left = set(await db.execute(own))
    await database.close()
    assert left == {(KEYS_FIRST, True), (KEYS_LAST, None)}


async def test_questions_that_lacked_a_key_are_kept_in_order(tmp_path):
    questions = [
        Question("", "Rivers", f"Which\nof {n}?", (Option("a"), Option("b"))) for n in "12"
    ]
    table, row = bank(101, "geo")
    row["unanswered"] = "\n".join(map(content_of, questions))
    database = await upgraded(tmp_path, [(table, row)])
    async with database.read() as db:
        kept = await unanswered_store.of_bank(db, 101)
    await database.close()
    assert [each.question for each in kept] == questions
