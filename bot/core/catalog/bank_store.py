"""Banks, their topics and every revision that a question has had."""

from collections import Counter
from collections.abc import Collection, Mapping, Sequence
from dataclasses import replace
from functools import lru_cache

from sqlalchemy import ColumnElement, Table, exists, func, insert, select, update

from banks import calculated
from banks.model.question import Problem, Question, Topic
from banks.model.serialization import SerializedBank, SerializedQuestion, question_of
from bot.core.catalog import correction_store, picture_store, topic_changes
from bot.core.catalog.model import SHIPPED, StoredBank, StoredTopic
from bot.core.catalog.rewording import renamed_topics, with_former_ids
from bot.db.database import Db
from bot.db.dialect import upsert
from bot.db.large_reads import rows_of
from bot.db.tables import CURRENT as CURRENT
from bot.db.tables import banks, groups, questions, revisions, topics

IS_EXPORTABLE = banks.c.group_id.is_not(None) | banks.c.name.in_(SHIPPED)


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
    async for row in rows_of(db, query):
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
            row.shuffle,
        )
        for row in await db.execute(select(*columns).where(*conditions).order_by(banks.c.id))
    ]


async def shared(db: Db) -> dict[str, StoredBank]:
    """Return by name the banks that were read from the operator's files."""
    return {bank.name: bank for bank in await where(db, banks.c.group_id.is_(None))}


async def of_group(db: Db, group_id: int) -> list[StoredBank]:
    return await where(db, _is_own_bank_of(group_id))


def _is_own_bank_of(group_id: int) -> ColumnElement[bool]:
    return (banks.c.group_id == group_id) & banks.c.staged_at.is_(None) & ~banks.c.is_removed


async def sizes_in(db: Db, group_id: int) -> dict[int, int]:
    """Return how many questions each of a group's own banks has, unless it has none."""
    query = select(banks.c.id, func.sum(topics.c.size)).join_from(banks, topics)
    query = query.where(_is_own_bank_of(group_id), topics.c.size > 0).group_by(banks.c.id)
    return {row[0]: row[1] for row in await db.execute(query)}


async def by_key(db: Db, bank_id: int) -> dict[str, tuple[str, str]]:
    """Return the topic's key and the content of each question that a bank has now."""
    query = select(questions.c.key, topics.c.key, revisions.c.content)
    query = query.select_from(questions.join(topics).join(revisions, CURRENT))
    rows = rows_of(db, query.where(questions.c.bank_id == bank_id))
    return {key: (topic, content) async for key, topic, content in rows}


def described(serialized: SerializedBank, most_problems: int | None = None) -> dict[str, object]:
    problems = [
        [each.file, each.line, each.message] for each in serialized.problems[:most_problems]
    ]
    return {
        "title": serialized.title,
        "problems": problems,
        "unanswered": serialized.unanswered,
        "shuffle": serialized.shuffle,
    }


async def save_shared(db: Db, serialized: SerializedBank, fingerprint: str) -> None:
    """Store a bank as it reads now. Questions keep their history by id; rounds keep their text."""
    values = {**described(serialized), "fingerprint": fingerprint}
    known = update(banks).where(banks.c.group_id.is_(None), banks.c.name == serialized.name)
    bank_id = await db.scalar(known.values(values).returning(banks.c.id))
    if bank_id is None:
        new = insert(banks).values(name=serialized.name, **values)
        bank_id = await db.scalar(new.returning(banks.c.id))
    serialized = await _matched_with_stored(db, bank_id, serialized)
    corrected = await correction_store.in_bank(db, bank_id)
    await empty(db, bank_id)
    await picture_store.add(db, bank_id, serialized.pictures)
    if serialized.questions:
        sizes = Counter(question.topic for question in serialized.questions)
        topic_ids = await save_topics(db, bank_id, serialized.topics, sizes)
        await save_questions(db, bank_id, serialized.questions, topic_ids)
    await correction_store.carry_over(db, corrected)


async def _matched_with_stored(db: Db, bank_id: int, serialized: SerializedBank) -> SerializedBank:
    """Give reworded questions their former ids, and the rows of renamed topics their new keys."""
    if not (stored := await by_key(db, bank_id)):
        return serialized
    reworded = with_former_ids(*unmatched(serialized, stored))
    matched = tuple(reworded.get(each.key, each) for each in serialized.questions)
    before, after = await topic_changes.sizes(db, bank_id), Counter(q.topic for q in matched)
    moves = Counter((stored[each.key][0], each.topic) for each in matched if each.key in stored)
    renamed = renamed_topics(
        [(old, new, count) for (old, new), count in moves.items()],
        gone={key: size for key, size in before.items() if key not in after},
        added={key: size for key, size in after.items() if key not in before},
    )
    await topic_changes.rename(db, bank_id, renamed)
    return replace(serialized, questions=matched)


def unmatched(
    serialized: SerializedBank, stored: Mapping[str, tuple[str, str]]
) -> tuple[list[SerializedQuestion], list[str]]:
    """Return the questions whose ids are new, and the contents of those whose ids have gone."""
    keys = {each.key for each in serialized.questions}
    return (
        [each for each in serialized.questions if each.key not in stored],
        [content for key, (_, content) in stored.items() if key not in keys],
    )


async def count_again(db: Db, topic_ids: Collection[int | None]) -> None:
    """Bring these topics' sizes up to date."""
    size = select(func.count()).where(questions.c.topic_id == topics.c.id).scalar_subquery()
    await db.execute(update(topics).where(topics.c.id.in_(topic_ids)).values(size=size))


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


async def save_topics(
    db: Db, bank_id: int, new: Sequence[Topic], sizes: Counter[str], start: int = 0
) -> dict[str, int]:
    rows: list[dict[str, object]] = [
        {
            "key": topic.id,
            "name": topic.name,
            "area": topic.area,
            "aliases": topic.aliases,
            "position": position,
            "size": sizes[topic.id],
        }
        for position, topic in enumerate(new, start)
    ]
    return await _save_by_key(db, topics, bank_id, rows) if rows else {}


async def save_questions(
    db: Db,
    bank_id: int,
    packed: Sequence[SerializedQuestion],
    topic_ids: Mapping[str, int],
    start: int = 0,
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


async def version(db: Db, group_id: int) -> int:
    """Return the number that changes with its banks, or 0 if it never had any or is gone."""
    return await db.scalar(select(groups.c.banks_version).where(groups.c.id == group_id)) or 0


async def bank_ids(db: Db, group_id: int) -> list[int]:
    """Return those of its accepted banks that have questions."""
    has_questions = exists().where(topics.c.bank_id == banks.c.id, topics.c.size > 0)
    is_offered = banks.c.staged_at.is_(None) & ~banks.c.is_removed & has_questions
    query = select(banks.c.id).where(banks.c.group_id == group_id, is_offered)
    return list(await db.scalars(query.order_by(banks.c.id)))
