"""Banks, their topics and every revision that a question has had."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache

from sqlalchemy import ColumnElement, Table, insert, select, update

from banks import calculated, sources
from banks.packing import Packed, Parcel, question_of
from banks.question import Problem, Question, Topic
from bot.store import pictures
from bot.store.database import Db
from bot.store.dialect import upsert
from bot.store.tables import banks, questions, revisions, topics

# Joins a question to the revision that it has now.
CURRENT = (revisions.c.question_id == questions.c.id) & (revisions.c.digest == questions.c.digest)
# The operator's own banks may hold a course's secret keys. The shipped ones are public.
SHIPPED = [source.name for source in sources.shipped()]
IS_EXPORTABLE = banks.c.group_id.is_not(None) | banks.c.name.in_(SHIPPED)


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
    is_shared: bool

    @property
    def size(self) -> int:
        return sum(topic.size for topic in self.topics)


@lru_cache(maxsize=512)
def _instance(content: str, drawn: tuple[tuple[str, float], ...]) -> Question:
    return calculated.instance(question_of(content), dict(drawn))


def instance_of(content: str, drawn: Mapping[str, float] | None) -> Question:
    """Return a stored question as it was asked, with the numbers that were drawn for it."""
    return _instance(content, tuple(drawn.items())) if drawn else question_of(content)


async def where(db: Db, *conditions: ColumnElement[bool]) -> list[StoredBank]:
    query = select(topics, banks.c.name.label("bank")).join(banks)
    query = query.where(*conditions, topics.c.size > 0).order_by(topics.c.position)
    topics_of: dict[int, list[StoredTopic]] = {}
    for row in await db.execute(query):
        topic = Topic(row.bank, row.key, row.name, row.area, tuple(row.aliases))
        topics_of.setdefault(row.bank_id, []).append(StoredTopic(row.id, topic, row.size))
    columns = (column for column in banks.c if column is not banks.c.unanswered)
    return [
        StoredBank(
            row.id,
            row.name,
            row.title,
            row.fingerprint,
            tuple(Problem(*problem) for problem in row.problems),
            tuple(topics_of.get(row.id, ())),
            row.group_id is None,
        )
        for row in await db.execute(select(*columns).where(*conditions).order_by(banks.c.id))
    ]


async def shared(db: Db) -> dict[str, StoredBank]:
    """Return by name the banks that were read from the operator's files."""
    return {bank.name: bank for bank in await where(db, banks.c.group_id.is_(None))}


async def of_group(db: Db, group_id: int) -> list[StoredBank]:
    """A removed bank is among them, with no questions: its history outlives it."""
    return await where(db, banks.c.group_id == group_id, banks.c.staged_at.is_(None))


def described(parcel: Parcel, most_problems: int | None = None) -> dict[str, object]:
    problems = [[each.file, each.line, each.message] for each in parcel.problems[:most_problems]]
    return {"title": parcel.title, "problems": problems, "unanswered": parcel.unanswered}


async def save_shared(db: Db, parcel: Parcel, fingerprint: str) -> None:
    """Store a bank as it reads now. Questions keep their history by id; rounds keep their text."""
    values = {**described(parcel), "fingerprint": fingerprint}
    known = update(banks).where(banks.c.group_id.is_(None), banks.c.name == parcel.name)
    bank_id = await db.scalar(known.values(values).returning(banks.c.id))
    if bank_id is None:
        new = insert(banks).values(name=parcel.name, **values)
        bank_id = await db.scalar(new.returning(banks.c.id))
    await empty(db, bank_id)
    await pictures.add(db, bank_id, parcel.pictures)
    if parcel.questions:
        await save_questions(db, bank_id, parcel.questions, await save_topics(db, bank_id, parcel))


async def empty(db: Db, bank_id: int) -> None:
    await db.execute(update(topics).where(topics.c.bank_id == bank_id).values(size=0))
    await db.execute(update(questions).where(questions.c.bank_id == bank_id).values(topic_id=None))


async def change(db: Db, bank_id: int, **values: object) -> None:
    await db.execute(update(banks).where(banks.c.id == bank_id).values(**values))


async def rename(db: Db, bank: StoredBank, title: str) -> None:
    """Topics with no area of their own have the bank's title for one."""
    await change(db, bank.id, title=title)
    for column in (topics.c.area, topics.c.name):
        following = update(topics).where(topics.c.bank_id == bank.id, column == bank.title)
        await db.execute(following.values({column: title}))


async def _save_by_key(
    db: Db, table: Table, bank_id: int, rows: list[dict[str, object]]
) -> dict[str, int]:
    new = upsert(table)
    changes = {name: new.excluded[name] for name in rows[0] if name != "key"}
    statement = new.on_conflict_do_update(["bank_id", "key"], set_=changes)
    stored = await db.execute(
        statement.returning(table.c.key, table.c.id), [{"bank_id": bank_id, **row} for row in rows]
    )
    return {row.key: row.id for row in stored}


async def save_topics(db: Db, bank_id: int, parcel: Parcel, start: int = 0) -> dict[str, int]:
    sizes = Counter(question.topic for question in parcel.questions)
    rows: list[dict[str, object]] = [
        {
            "key": topic.id,
            "name": topic.name,
            "area": topic.area,
            "aliases": topic.aliases,
            "position": position,
            "size": sizes[topic.id],
        }
        for position, topic in enumerate(parcel.topics, start)
    ]
    return await _save_by_key(db, topics, bank_id, rows) if rows else {}


async def save_questions(
    db: Db, bank_id: int, packed: Sequence[Packed], topic_ids: Mapping[str, int], start: int = 0
) -> None:
    rows: list[dict[str, object]] = [
        {
            "key": each.key,
            "topic_id": topic_ids[each.topic],
            "digest": each.digest,
            "kind": each.kind,
            "difficulty": each.difficulty,
            "position": position,
        }
        for position, each in enumerate(packed, start)
    ]
    ids = await _save_by_key(db, questions, bank_id, rows)
    await db.execute(
        upsert(revisions).on_conflict_do_nothing(),
        [{"question_id": ids[q.key], "digest": q.digest, "content": q.content} for q in packed],
    )
