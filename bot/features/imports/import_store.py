"""Imports that wait for an admin's word: stored as hidden banks, then accepted or dropped."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from datetime import datetime, timedelta

from sqlalchemy import bindparam, delete, func, insert, select, update

from banks.model.question import Problem
from banks.model.serialization import SerializedBank, SerializedQuestion, question_of
from bot.core.catalog import bank_store, correction_store
from bot.core.catalog.corrections import has_same_key
from bot.core.chats.model import Chat
from bot.db.database import Db
from bot.db.tables import CURRENT, banks, pastes, questions, revisions
from bot.features.imports import freeing

PATIENCE = timedelta(days=1)
# As many files as Telegram sends in one album.
MOST_WAITING = 10
EXAMPLES = 3
# The parts of one long paste arrive within moments of each other.
PASTE_PATIENCE = timedelta(minutes=10)
_BETWEEN_PARTS = "\x1e"
_IS_WAITING = banks.c.staged_at.is_not(None) & banks.c.replaces_id.is_(None) & ~banks.c.is_removed


@dataclass(frozen=True, slots=True)
class Staged:
    """An import that waits for an admin's word."""

    id: int
    name: str
    title: str
    size: int


@dataclass(frozen=True, slots=True)
class Overlap:
    """How many of an import's questions a bank has already, and how many of those differ."""

    kept: int = 0
    changed: int = 0
    # The stored content of a few that would change, and of a few that would go.
    some_changed: Sequence[str] = ()
    some_removed: Sequence[str] = ()
    # How many of the group's corrections would hold, and the content of each question whose
    # correction would give way to the import.
    corrections_kept: int = 0
    overruled: Sequence[str] = ()


async def stage(db: Db, chat: Chat, serialized: SerializedBank, now: datetime) -> int:
    """Store an import, as yet without its topics, questions and pictures, and return its id."""
    waiting = select(banks.c.id).where(banks.c.group_id == chat.group.id, _IS_WAITING)
    older = waiting.order_by(banks.c.id.desc()).offset(MOST_WAITING - 1)
    await freeing.remove(db, banks.c.id.in_(list(await db.scalars(older))))
    row = insert(banks).values(
        group_id=chat.group.id,
        space_id=chat.space_id,
        name=serialized.name,
        fingerprint="",
        staged_at=now,
        **bank_store.described(serialized),
    )
    staged_id: int = await db.scalar(row.returning(banks.c.id))
    return staged_id


async def is_waiting(db: Db, group_id: int, staged_id: int) -> bool:
    query = select(banks.c.id).filter_by(id=staged_id, group_id=group_id).where(_IS_WAITING)
    return await db.scalar(query) is not None


async def find(db: Db, group_id: int, staged_id: int) -> Staged | None:
    size = select(func.count()).where(questions.c.bank_id == staged_id).scalar_subquery()
    query = select(banks.c.id, banks.c.name, banks.c.title, size).where(
        banks.c.id == staged_id, banks.c.group_id == group_id, _IS_WAITING
    )
    row = (await db.execute(query)).first()
    return Staged(*row) if row else None


async def problems(db: Db, staged_id: int) -> list[Problem]:
    stored = await db.scalar(select(banks.c.problems).where(banks.c.id == staged_id))
    return [Problem(*problem) for problem in stored or ()]


async def give_former_ids(
    db: Db, staged_id: int, reworded: Mapping[str, SerializedQuestion]
) -> None:
    """Store questions under other ids. `reworded` has them by the ids that they have now."""
    is_it = (questions.c.bank_id == staged_id) & (questions.c.key == bindparam("present_key"))
    question_id = select(questions.c.id).where(is_it).scalar_subquery()
    await db.execute(
        update(revisions).where(revisions.c.question_id == question_id),
        [
            {"present_key": key, "content": q.content, "digest": q.digest}
            for key, q in reworded.items()
        ],
    )
    await db.execute(
        update(questions).where(is_it),
        [{"present_key": key, "key": q.key, "digest": q.digest} for key, q in reworded.items()],
    )


async def overlap(db: Db, staged_id: int, bank_id: int) -> Overlap:
    old = questions.alias("old")
    query = (
        select(func.count(), func.count().filter(old.c.digest != questions.c.digest))
        .join_from(questions, old, (old.c.bank_id == bank_id) & (old.c.key == questions.c.key))
        .where(questions.c.bank_id == staged_id, old.c.topic_id.is_not(None))
    )
    kept, changed = (await db.execute(query)).one()
    return Overlap(kept, changed)


async def with_examples(db: Db, found: Overlap, staged_id: int, bank_id: int) -> Overlap:
    new = questions.alias("new")
    query = (
        select(revisions.c.content)
        .select_from(questions.join(revisions, CURRENT))
        .outerjoin(new, (new.c.bank_id == staged_id) & (new.c.key == questions.c.key))
        .where(questions.c.bank_id == bank_id, questions.c.topic_id.is_not(None))
        .order_by(questions.c.position)
        .limit(EXAMPLES)
    )
    changed = list(await db.scalars(query.where(new.c.digest != questions.c.digest)))
    removed = list(await db.scalars(query.where(new.c.id.is_(None))))
    return replace(found, some_changed=changed, some_removed=removed)


async def with_corrections(
    db: Db, found: Overlap, group_id: int, staged_id: int, bank_id: int
) -> Overlap:
    corrected = {
        each.key: each
        for each in await correction_store.in_bank(db, bank_id)
        if each.correction.group_id == group_id
    }
    query = select(questions.c.key, revisions.c.id, revisions.c.content)
    query = query.join_from(questions, revisions, CURRENT).order_by(questions.c.position)
    query = query.where(questions.c.bank_id == staged_id, questions.c.key.in_(corrected))
    kept, overruled = 0, []
    for key, revision_id, content in await db.execute(query):
        original, correction = corrected[key].original, corrected[key].correction
        agrees = has_same_key(question_of(correction.content), question_of(content))
        if correction_store.applied_to(correction, original, revision_id, content):
            kept += 1
        elif correction.is_void or not agrees:
            overruled.append(content)
    return replace(found, corrections_kept=kept, overruled=overruled)


async def accept(db: Db, staged_id: int, name: str, title: str) -> None:
    await bank_store.change(db, staged_id, staged_at=None, problems=[], name=name, title=title)


async def discard(db: Db, staged_id: int) -> None:
    await freeing.remove(db, banks.c.id == staged_id, _IS_WAITING)


async def forget_expired(db: Db, now: datetime) -> None:
    await freeing.remove(db, banks.c.staged_at < now - PATIENCE, _IS_WAITING)
    await db.execute(delete(pastes).where(pastes.c.pasted_at < now - PASTE_PATIENCE))


async def take_paste(db: Db, person_id: int, chat_id: int, now: datetime) -> list[str]:
    """Return the parts of a long paste so far, and forget them."""
    theirs = delete(pastes).where(pastes.c.person_id == person_id, pastes.c.chat_id == chat_id)
    row = (await db.execute(theirs.returning(pastes.c.text, pastes.c.pasted_at))).first()
    return row.text.split(_BETWEEN_PARTS) if row and now - row.pasted_at < PASTE_PATIENCE else []


async def paste_in(db: Db, chat_id: int) -> list[str]:
    text = await db.scalar(select(pastes.c.text).where(pastes.c.chat_id == chat_id))
    return text.split(_BETWEEN_PARTS) if text else []


async def keep_paste(db: Db, person_id: int, chat_id: int, parts: list[str], now: datetime) -> None:
    text = _BETWEEN_PARTS.join(parts)
    row = insert(pastes).values(person_id=person_id, chat_id=chat_id, text=text, pasted_at=now)
    await db.execute(row)
