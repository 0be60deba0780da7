"""The questions in a stored bank, to export, search or change one at a time."""

import hashlib
from collections import Counter
from dataclasses import replace
from typing import NamedTuple

from sqlalchemy import func, or_, select, update

from banks.model.serialization import (
    SerializedBank,
    SerializedQuestion,
    content_of,
    question_of,
    serialize_question,
)
from bot.core.catalog import bank_store, correction_store, picture_store, topic_changes
from bot.core.catalog.corrections import has_same_key, uncorrected
from bot.db.database import Db
from bot.db.large_reads import rows_of
from bot.db.tables import CURRENT, banks, corrections, questions, revisions, topics
from bot.features.imports import freeing


class Listed(NamedTuple):
    id: int
    topic_name: str
    content: str


async def listed(
    db: Db, group_id: int, bank_id: int, question_id: int | None = None
) -> list[Listed]:
    """Return them in file order, or just one, with the keys that the group has corrected."""
    corrected = (corrections.c.revision_id == revisions.c.id) & (corrections.c.group_id == group_id)
    query = (
        select(
            questions.c.id, topics.c.name, func.coalesce(corrections.c.content, revisions.c.content)
        )
        .select_from(
            questions.join(topics).join(revisions, CURRENT).outerjoin(corrections, corrected)
        )
        .where(questions.c.bank_id == bank_id)
    )
    if question_id is not None:
        query = query.where(questions.c.id == question_id)
    return [Listed(*row) async for row in rows_of(db, query.order_by(questions.c.position))]


async def unanswered(db: Db, bank_id: int) -> str:
    return await db.scalar(select(banks.c.unanswered).where(banks.c.id == bank_id)) or ""


async def add(db: Db, bank_id: int, serialized: SerializedBank) -> None:
    """Add questions at the end."""
    end = select(func.max(questions.c.position) + 1).where(questions.c.bank_id == bank_id)
    serialized, topic_ids = await _placed_in_topics(db, bank_id, serialized)
    corrected = await correction_store.in_bank(db, bank_id)
    await _save(db, bank_id, serialized, topic_ids, await db.scalar(end) or 0)
    await correction_store.carry_over(db, corrected)


async def edit(
    db: Db, group_id: int, bank_id: int, question_id: int, serialized: SerializedBank
) -> None:
    """Put the parcel's one question in the place of another, which was shown as corrected."""
    row = (await db.execute(select(questions).where(questions.c.id == question_id))).one()
    serialized, topic_ids = await _placed_in_topics(db, bank_id, serialized, leaving=row.topic_id)
    corrected = await correction_store.of_questions(db, [question_id])
    own = next((each for each in corrected if each.correction.group_id == group_id), None)
    edited = question_of(serialized.questions[0].content)
    if own:
        shown = question_of(own.correction.content)
        revision = serialize_question(uncorrected(question_of(own.original), shown, edited))
        # Always a new revision: an earlier one with the same text has a correction of its own.
        digest = hashlib.sha256(f"{row.digest}{revision.digest}".encode()).hexdigest()[:32]
        serialized = replace(serialized, questions=(revision._replace(digest=digest),))
    await _save(db, bank_id, serialized, topic_ids, row.position)
    if own and has_same_key(shown, edited):
        revision_id, _ = await correction_store.present_revision(db, question_id)
        kept = replace(own.correction, revision_id=revision_id, content=content_of(edited))
        await correction_store.add_unless_asked(db, kept)
    await correction_store.carry_over(db, [each for each in corrected if each is not own])
    await bank_store.count_again(db, [row.topic_id])
    await freeing.start(db, bank_id)


async def _placed_in_topics(
    db: Db, bank_id: int, serialized: SerializedBank, leaving: int | None = None
) -> tuple[SerializedBank, dict[str, int]]:
    """Return the parcel under the bank's own topic keys, and those topics' ids, adding new ones.

    If its question is the only one of the topic that it is `leaving`, a new name renames that.
    """
    ours, stored_keys, topic_ids = topics.c.bank_id == bank_id, {}, {}
    for topic in serialized.topics:
        # A typed question names its topic as people do, and that need not be the topic's key.
        has_key = topics.c.key == topic.id
        is_named = or_(has_key, func.lower(topics.c.name) == func.lower(topic.name))
        query = select(topics.c.key, topics.c.id).where(ours, is_named)
        if found := (await db.execute(query.order_by(has_key.desc()).limit(1))).first():
            stored_keys[topic.id], topic_ids[found.key] = found
    if new := [topic for topic in serialized.topics if topic.id not in stored_keys]:
        start = await db.scalar(select(func.max(topics.c.position) + 1).where(ours)) or 0
        emptied = select(topics).where(topics.c.id == leaving, topics.c.size == 1)
        if old := (await db.execute(emptied)).first():
            await topic_changes.rename(db, bank_id, {old.key: new[0].id})
            new[0], start = replace(new[0], area=old.area), old.position
        topic_ids |= await bank_store.save_topics(db, bank_id, new, Counter(), start)

    def placed(each: SerializedQuestion) -> SerializedQuestion:
        key = stored_keys.get(each.topic, each.topic)
        return (
            each
            if key == each.topic
            else serialize_question(replace(question_of(each.content), topic=key))
        )

    return replace(serialized, questions=tuple(map(placed, serialized.questions))), topic_ids


async def _save(
    db: Db, bank_id: int, serialized: SerializedBank, topic_ids: dict[str, int], position: int
) -> None:
    await bank_store.save_questions(db, bank_id, serialized.questions, topic_ids, position)
    await picture_store.add(db, bank_id, serialized.pictures)
    await bank_store.count_again(db, topic_ids.values())


async def take_out(db: Db, bank_id: int, question_id: int) -> None:
    topic_id = await db.scalar(select(questions.c.topic_id).where(questions.c.id == question_id))
    await db.execute(update(questions).where(questions.c.id == question_id).values(topic_id=None))
    await bank_store.count_again(db, [topic_id])
    await freeing.start(db, bank_id)


async def has_any(db: Db, bank_id: int, keys: list[str]) -> bool:
    query = select(questions.c.id).where(
        questions.c.bank_id == bank_id, questions.c.key.in_(keys), questions.c.topic_id.is_not(None)
    )
    return await db.scalar(query.limit(1)) is not None
