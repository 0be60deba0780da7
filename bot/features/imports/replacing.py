"""Copies an accepted import into the bank that it replaces, in steps that outlive a restart."""

from collections.abc import Sequence
from typing import Any

from sqlalchemy import Select, Table, exists, literal, select, update

from bot.core.catalog import bank_store, correction_store
from bot.db.database import Db
from bot.db.dialect import upsert
from bot.db.tables import CURRENT, bank_pictures, banks, questions, revisions, topics
from bot.features.imports import freeing, switch_store

QUESTIONS_A_STEP = 250


async def begin(db: Db, staged_id: int, bank_id: int) -> None:
    """Make the import the bank's next version, in place of any that is still being copied."""
    earlier = select(banks.c.id).where(banks.c.replaces_id == bank_id)
    if earlier_id := await db.scalar(earlier):
        await _copy_pictures(db, earlier_id, bank_id)
        await freeing.remove(db, banks.c.id == earlier_id)
    await bank_store.change(db, staged_id, replaces_id=bank_id)


async def step(db: Db, staged_id: int) -> tuple[int, bool] | None:
    """Copy or drop some questions. Return the bank's group, and whether that was the last step.

    Return None if the import is not being copied.
    """
    target = banks.alias("target")
    query = select(target.c.id, target.c.group_id, banks.c.copied)
    query = query.join_from(banks, target, target.c.id == banks.c.replaces_id)
    if not (row := (await db.execute(query.where(banks.c.id == staged_id))).first()):
        return None
    bank_id, group_id, copied = row
    places = questions.c.position.between(copied, copied + QUESTIONS_A_STEP - 1)
    next_ids = select(questions.c.id).where(questions.c.bank_id == staged_id, places)
    if staged_ids := list(await db.scalars(next_ids)):
        await _copy(db, staged_ids, bank_id)
        await bank_store.change(db, staged_id, copied=copied + len(staged_ids))
    if len(staged_ids) == QUESTIONS_A_STEP or await _drop_some(db, staged_id, bank_id):
        return group_id, False
    await _copy_pictures(db, staged_id, bank_id)
    details = select(banks.c.unanswered, banks.c.shuffle).where(banks.c.id == staged_id)
    unanswered, shuffle = (await db.execute(details)).one()
    await bank_store.change(db, bank_id, unanswered=unanswered)
    if shuffle is not None:
        await bank_store.change(db, bank_id, shuffle=shuffle)
        await switch_store.set_shuffle(db, group_id, bank_id, None)
    await freeing.remove(db, banks.c.id == staged_id)
    await freeing.start(db, bank_id)
    return group_id, True


async def _copy(db: Db, staged_ids: Sequence[int], bank_id: int) -> None:
    """Copy questions with their topics. Those that the bank had keep their rows, and so history.

    Each is looked up by itself: PostgreSQL has no statistics of a new import, and given a join or
    a list of keys would read the whole bank.
    """
    is_copied = questions.c.id.in_(staged_ids)
    own_topics, own_questions = topics.alias("own_topics"), questions.alias("own_questions")
    is_same = (own_questions.c.bank_id == bank_id) & (own_questions.c.key == questions.c.key)
    own_question_id = select(own_questions.c.id).where(is_same).scalar_subquery()
    present_topic_id = select(own_questions.c.topic_id).where(is_same).scalar_subquery()
    in_bank = select(own_question_id, present_topic_id, questions.c.topic_id).where(is_copied)
    own_ids, former_topic_ids, staged_topic_ids = zip(*await db.execute(in_bank), strict=True)
    corrected = await correction_store.of_questions(db, own_ids)
    details = ["name", "area", "aliases", "position", "size"]
    new_topics = select(literal(bank_id), topics.c.key, *(topics.c[name] for name in details))
    await _merge(db, topics, details, new_topics.where(topics.c.id.in_(set(staged_topic_ids))))
    details = ["digest", "kind", "difficulty", "position"]
    own_topic_id = select(own_topics.c.id).where(
        own_topics.c.bank_id == bank_id, own_topics.c.key == topics.c.key
    )
    new_questions = select(
        literal(bank_id),
        questions.c.key,
        own_topic_id.scalar_subquery(),
        *(questions.c[name] for name in details),
    ).join_from(questions, topics)
    await _merge(db, questions, ["topic_id", *details], new_questions.where(is_copied))
    new_revisions = (
        select(own_question_id, revisions.c.digest, revisions.c.content)
        .select_from(questions.join(revisions, CURRENT))
        .where(is_copied)
    )
    copying = upsert(revisions).from_select(["question_id", "digest", "content"], new_revisions)
    await db.execute(copying.on_conflict_do_nothing())
    topic_ids = await db.scalars(select(present_topic_id).select_from(questions).where(is_copied))
    await bank_store.count_again(db, {*former_topic_ids, *topic_ids})
    await correction_store.carry_over(db, corrected)


async def _merge(db: Db, table: Table, details: list[str], rows: Select[*tuple[Any, ...]]) -> None:
    new = upsert(table).from_select(["bank_id", "key", *details], rows)
    changes = {name: new.excluded[name] for name in details}
    await db.execute(new.on_conflict_do_update(["bank_id", "key"], set_=changes))


async def _copy_pictures(db: Db, staged_id: int, bank_id: int) -> None:
    shown = select(literal(bank_id), bank_pictures.c.name)
    shown = shown.where(bank_pictures.c.bank_id == staged_id)
    copying = upsert(bank_pictures).from_select(["bank_id", "name"], shown)
    await db.execute(copying.on_conflict_do_nothing())


async def _drop_some(db: Db, staged_id: int, bank_id: int) -> bool:
    """Take out questions that the import lacks. Return whether there may be more."""
    new = questions.alias("new")
    query = select(questions.c.id, questions.c.topic_id).where(
        questions.c.bank_id == bank_id,
        questions.c.topic_id.is_not(None),
        ~exists().where(new.c.bank_id == staged_id, new.c.key == questions.c.key),
    )
    dropped = (await db.execute(query.limit(QUESTIONS_A_STEP))).all()
    taking_out = update(questions).where(questions.c.id.in_([row.id for row in dropped]))
    await db.execute(taking_out.values(topic_id=None))
    await bank_store.count_again(db, {row.topic_id for row in dropped})
    return len(dropped) == QUESTIONS_A_STEP
