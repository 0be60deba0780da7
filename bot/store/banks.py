"""Banks, their topics and every revision that a question has had."""

import hashlib
from collections import Counter
from dataclasses import dataclass
from functools import cache, lru_cache

from pydantic import TypeAdapter
from sqlalchemy import Table, insert, select, update

from banks import calculated
from banks.question import Bank, Problem, Question, Topic
from bot.store import pictures
from bot.store.database import Db
from bot.store.dialect import upsert
from bot.store.tables import banks, questions, revisions, topics


@dataclass(frozen=True, slots=True)
class StoredTopic:
    id: int
    topic: Topic
    size: int


@dataclass(frozen=True, slots=True)
class StoredBank:
    id: int
    name: str
    title: str
    fingerprint: str
    problems: tuple[Problem, ...]
    topics: tuple[StoredTopic, ...]

    @property
    def size(self) -> int:
        return sum(topic.size for topic in self.topics)


@cache
def _codec() -> TypeAdapter[Question]:
    return TypeAdapter(Question)


@lru_cache(maxsize=512)
def question_of(content: str) -> Question:
    return _codec().validate_json(content)


@lru_cache(maxsize=512)
def instance_of(content: str, drawn: tuple[tuple[str, float], ...]) -> Question:
    return calculated.instance(question_of(content), dict(drawn))


async def shared(db: Db) -> dict[str, StoredBank]:
    """Return by name the banks that were read from the operator's files."""
    query = select(topics, banks.c.name.label("bank")).join(banks)
    query = query.where(banks.c.group_id.is_(None), topics.c.size > 0).order_by(topics.c.position)
    topics_of: dict[str, list[StoredTopic]] = {}
    for row in await db.execute(query):
        topic = Topic(row.bank, row.key, row.name, row.area, tuple(row.aliases))
        topics_of.setdefault(row.bank, []).append(StoredTopic(row.id, topic, row.size))
    return {
        row.name: StoredBank(
            row.id,
            row.name,
            row.title,
            row.fingerprint,
            tuple(Problem(*problem) for problem in row.problems),
            tuple(topics_of.get(row.name, ())),
        )
        for row in await db.execute(select(banks).where(banks.c.group_id.is_(None)))
    }


async def save_shared(db: Db, bank: Bank, fingerprint: str) -> None:
    """Store a bank as it reads now. Questions keep their history by id; rounds keep their text."""
    values = {
        "title": bank.title,
        "fingerprint": fingerprint,
        "problems": [[problem.file, problem.line, problem.message] for problem in bank.problems],
    }
    known = update(banks).where(banks.c.group_id.is_(None), banks.c.name == bank.name)
    bank_id = await db.scalar(known.values(values).returning(banks.c.id))
    if bank_id is None:
        bank_id = await db.scalar(
            insert(banks).values(name=bank.name, **values).returning(banks.c.id)
        )
    await db.execute(update(topics).where(topics.c.bank_id == bank_id).values(size=0))
    await db.execute(update(questions).where(questions.c.bank_id == bank_id).values(topic_id=None))
    await pictures.add(db, bank.pictures)
    if bank.questions:
        await _save_questions(db, bank_id, bank, await _save_topics(db, bank_id, bank))


async def _save_by_key(
    db: Db, table: Table, bank_id: int, rows: list[dict[str, object]]
) -> dict[str, int]:
    new = upsert(table)
    changes = {name: new.excluded[name] for name in rows[0] if name != "key"}
    statement = new.on_conflict_do_update(["bank_id", "key"], set_=changes)
    await db.execute(statement, [{"bank_id": bank_id, **row} for row in rows])
    stored = await db.execute(select(table.c.key, table.c.id).where(table.c.bank_id == bank_id))
    return {row.key: row.id for row in stored}


async def _save_topics(db: Db, bank_id: int, bank: Bank) -> dict[str, int]:
    sizes = Counter(question.topic for question in bank.questions)
    rows: list[dict[str, object]] = [
        {
            "key": topic.id,
            "name": topic.name,
            "area": topic.area,
            "aliases": topic.aliases,
            "position": position,
            "size": sizes[topic.id],
        }
        for position, topic in enumerate(bank.topics)
    ]
    return await _save_by_key(db, topics, bank_id, rows)


async def _save_questions(db: Db, bank_id: int, bank: Bank, topic_ids: dict[str, int]) -> None:
    contents = {q.id: _codec().dump_json(q, exclude_defaults=True) for q in bank.questions}
    digests = {key: hashlib.sha256(content).hexdigest()[:32] for key, content in contents.items()}
    rows: list[dict[str, object]] = [
        {
            "key": q.id,
            "topic_id": topic_ids[q.topic],
            "digest": digests[q.id],
            "kind": q.kind,
            "difficulty": q.difficulty,
            "position": position,
        }
        for position, q in enumerate(bank.questions)
    ]
    ids = await _save_by_key(db, questions, bank_id, rows)
    await db.execute(
        upsert(revisions).on_conflict_do_nothing(),
        [
            {"question_id": ids[key], "digest": digests[key], "content": content.decode()}
            for key, content in contents.items()
        ],
    )
