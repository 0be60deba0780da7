"""The upgrade that puts codes in place of the English that banks and corrections had stored."""

from dataclasses import replace

from sqlalchemy import insert, select

from banks.model.question import Option, Problem, Question
from banks.model.serialization import content_of, question_of
from bot.core.catalog import bank_store
from bot.core.catalog.corrections import REKEYED_CODE
from bot.db import tables
from bot.db.database import Database
from bot.db.dialect import backend_of, maintaining
from bot.features.imports.import_store import PASTED_NAME
from tests.harness import first_schema
from tests.harness.databases import url_of

NOTE = "An admin has corrected this question's key."
ORIGINAL = Question("q", "t", "Which?", (Option("one", True), Option("two")), "Because.")
# Its prompt only quotes what a rekeyed question stores.
REKEYED = Question("q", "t", f'"explanation":"{NOTE}"', (Option("one"), Option("two", True)), NOTE)


async def upgraded(folder, rows):
    """Return a database that had these rows at schema 0002."""
    url = url_of(folder, is_blank=True)
    schema = await first_schema.build(url, "0002")
    async with maintaining(backend_of(url)) as db:
        for table, row in rows:
            await db.execute(insert(schema[table]).values(row))
    return await Database.open(url)


def bank(bank_id, name, group_id=1, problems=()):
    names = {"name": name, "title": name, "fingerprint": ""}
    return "banks", {"id": bank_id, "group_id": group_id, "problems": list(problems), **names}


def revision(revision_id, question):
    content = content_of(question)
    return "revisions", {
        "id": revision_id,
        "question_id": 1,
        "digest": str(revision_id),
        "content": content,
    }


def correction(revision_id, question, is_void=False):
    content = content_of(question)
    return {"group_id": 1, "revision_id": revision_id, "content": content, "is_void": is_void}


async def test_the_note_becomes_a_code_unless_the_bank_itself_says_it(tmp_path):
    rows = [
        revision(101, ORIGINAL),
        ("corrections", correction(101, REKEYED)),
        ("proposals", correction(101, REKEYED) | {"made_at": 0}),
        # An exported bank was imported again, and the question was then voided.
        revision(102, REKEYED),
        ("corrections", correction(102, REKEYED, is_void=True)),
    ]
    database = await upgraded(tmp_path, rows)
    async with database.read() as db:
        query = select(tables.corrections.c.content).order_by(tables.corrections.c.revision_id)
        contents = [*await db.scalars(query), await db.scalar(select(tables.proposals.c.content))]
    await database.close()
    coded = replace(REKEYED, explanation=REKEYED_CODE)
    assert list(map(question_of, contents)) == [coded, REKEYED, coded]


async def test_a_pasted_bank_gets_a_code_for_its_name_and_keeps_its_title(tmp_path):
    titles = ["Pasted questions", "Pasted questions 2", "Pasted questions on rivers"]
    database = await upgraded(tmp_path, [bank(n, title) for n, title in enumerate(titles, 101)])
    async with database.read() as db:
        query = select(tables.banks).filter_by(group_id=1).order_by(tables.banks.c.id)
        banks = (await db.execute(query)).all()
    await database.close()
    assert [each.title for each in banks] == titles
    assert [each.name for each in banks] == [PASTED_NAME, f"{PASTED_NAME} 2", titles[2]]


async def test_problems_that_were_stored_as_plain_text_still_load(tmp_path):
    stored = ["geo.txt", 3, "It has no {answer}."]
    database = await upgraded(tmp_path, [bank(101, "geo", group_id=None, problems=[stored])])
    async with database.read() as db:
        shared = await bank_store.shared(db)
    await database.close()
    assert shared["geo"].problems == (Problem(*stored),)
