"""A group's own bank with very many topics, written straight into the database."""

from sqlalchemy import insert, literal, select, update

from bot.core.chats import chat_store
from bot.db import tables

NOUNS = ("theory", "practice", "history", "methods", "models", "systems", "basics")


async def add_catalogue(world, place, size):
    """Add a bank of `size` topics, each with one question whose content is a stored one's."""
    async with world.engine.database.write() as db:
        group_id = (await chat_store.find(db, place)).group.id
        bank = {"group_id": group_id, "name": "wide", "title": "Wide", "fingerprint": ""}
        adding = insert(tables.banks).values(problems=[], **bank)
        bank_id = await db.scalar(adding.returning(tables.banks.c.id))
        common = {"bank_id": bank_id, "aliases": [], "size": 1}
        rows = [
            {"key": f"{NOUNS[n % 7]}-of-item-{n}", "name": f"{NOUNS[n % 7].title()} of item {n}"}
            | {"area": f"Area {n // 100}", "position": n, **common}
            for n in range(size)
        ]
        await db.execute(insert(tables.topics), rows)
        sample = select(tables.questions.c.kind, tables.revisions.c.content)
        sample = sample.join_from(tables.questions, tables.revisions).limit(1)
        kind, content = (await db.execute(sample)).one()
        topics, questions = tables.topics.c, tables.questions.c
        each_topic = select(
            topics.bank_id, topics["key"], topics.id, literal("1"), literal(kind), topics.position
        ).where(topics.bank_id == bank_id)
        names = "bank_id", "key", "topic_id", "digest", "kind", "position"
        await db.execute(insert(tables.questions).from_select(names, each_topic))
        each_question = select(questions.id, questions.digest, literal(content))
        await db.execute(
            insert(tables.revisions).from_select(
                ("question_id", "digest", "content"),
                each_question.where(questions.bank_id == bank_id),
            )
        )
        group = update(tables.groups).where(tables.groups.c.id == group_id)
        await db.execute(group.values(banks_version=bank_id, bank_ids=None))
        if db.dialect.name == "postgresql":
            await db.exec_driver_sql("ANALYZE")  # As autovacuum would soon.
