"""Drafting jobs and their drafts."""

from collections import Counter
from collections.abc import Collection, Sequence
from datetime import datetime, timedelta
from functools import cache
from typing import Any, TypedDict, Unpack

from pydantic import TypeAdapter
from sqlalchemy import (
    ColumnElement,
    Row,
    Select,
    bindparam,
    delete,
    exists,
    func,
    insert,
    select,
    update,
)

from banks.drafting.model import Candidate, Source, Work
from bot.api.storage import text_from_json
from bot.core.chats import chat_store
from bot.db.database import Db
from bot.db.dialect import upsert
from bot.db.tables import chats, draft_jobs, draft_readers, drafts, spaces
from bot.features.drafting.model import Job, State, StoredDraft

EXPIRES_AFTER = timedelta(days=7)
# For each chat. A file of notes makes two.
MAX_JOBS = 12

_IS_RUNNING = exists().where(drafts.c.job_id == draft_jobs.c.id, drafts.c.state == State.QUEUED)
_REMOVE_UNUSED = delete(draft_jobs).where(draft_jobs.c.used_at < bindparam("before"))


class JobChanges(TypedDict, total=False):
    used_at: datetime
    host: str
    batch_size: int
    account_id: int | None
    progress_chat_id: int | None
    progress_handle: str | None
    stop_reason: Any


@cache
def _codec(kind: type) -> TypeAdapter[Any]:
    return TypeAdapter(kind)


def _dump(value: Source | Candidate) -> str:
    kind: type = type(value)
    return _codec(kind).dump_json(value, exclude_defaults=True).decode()


async def add(
    db: Db, chat_id: int, work: Work, title: str, now: datetime, bank_id: int | None = None
) -> int:
    """Store a job with no drafts yet. If the chat has too many, those least begun give way."""
    has_work = exists().where(drafts.c.job_id == draft_jobs.c.id, drafts.c.state == State.KEPT)
    was_begun = draft_jobs.c.host.is_not(None) | has_work
    own = select(draft_jobs.c.id).filter_by(chat_id=chat_id)
    own = own.order_by(_IS_RUNNING.desc(), was_begun.desc(), draft_jobs.c.id.desc())
    await remove(db, *await db.scalars(own.offset(MAX_JOBS - 1)))
    row = insert(draft_jobs).values(
        chat_id=chat_id, work=work, title=title, bank_id=bank_id, used_at=now
    )
    job_id: int = await db.scalar(row.returning(draft_jobs.c.id))
    return job_id


async def add_sources(db: Db, job_id: int, sources: Sequence[Source]) -> None:
    """Give a job material that the model may be asked about."""
    rows = [{"source": _dump(each), "picture": each.picture or None} for each in sources]
    await db.execute(insert(drafts).values(job_id=job_id, state=State.UNUSED), rows)


async def add_candidates(db: Db, job_id: int, topic: str, candidates: Sequence[Candidate]) -> None:
    """Give a job drafts that needed no model."""
    row = insert(drafts).values(job_id=job_id, state=State.READY, source=_dump(Source(topic)))
    await db.execute(row, [{"candidate": _dump(each)} for each in candidates])


async def find(db: Db, job_id: int) -> Job | None:
    return next(iter(await _load(db, draft_jobs.c.id == job_id)), None)


async def of_group(db: Db, group_id: int) -> list[Job]:
    """Return a group's jobs, the newest first."""
    own_chats = select(chats.c.id).join_from(chats, spaces).where(spaces.c.group_id == group_id)
    return await _load(db, draft_jobs.c.chat_id.in_(own_chats))


async def for_bank(db: Db, bank_id: int, work: Work) -> Job | None:
    condition = (draft_jobs.c.bank_id == bank_id) & (draft_jobs.c.work == work)
    return next(iter(await _load(db, condition)), None)


async def unstarted_since(db: Db, chat_id: int, work: Work, since: datetime) -> Job | None:
    """Return a job that a chat has just been offered, and has not started."""
    is_recent = (draft_jobs.c.chat_id == chat_id) & (draft_jobs.c.used_at >= since)
    is_unstarted = (draft_jobs.c.work == work) & draft_jobs.c.host.is_(None)
    return next(iter(await _load(db, is_recent & is_unstarted)), None)


async def _load(db: Db, condition: ColumnElement[bool]) -> list[Job]:
    rows = await db.execute(select(draft_jobs).where(condition).order_by(draft_jobs.c.id.desc()))
    return [await _job_of(db, row) for row in rows.all()]


async def _job_of(db: Db, row: Row[*tuple[Any, ...]]) -> Job:
    by_state = (
        select(drafts.c.state, func.count()).filter_by(job_id=row.id).group_by(drafts.c.state)
    )
    return Job(
        id=row.id,
        chat=await chat_store.get(db, row.chat_id),
        work=Work(row.work),
        title=row.title,
        bank_id=row.bank_id,
        used_at=row.used_at,
        host=row.host,
        batch_size=row.batch_size,
        account_id=row.account_id,
        progress_chat_id=row.progress_chat_id,
        progress_handle=row.progress_handle,
        stop_reason=text_from_json(row.stop_reason),
        counts=Counter({State(state): count for state, count in await db.execute(by_state)}),
    )


async def change(db: Db, job_id: int, **values: Unpack[JobChanges]) -> None:
    await db.execute(update(draft_jobs).filter_by(id=job_id).values(**values))


async def remove(db: Db, *job_ids: int) -> None:
    await db.execute(delete(draft_jobs).where(draft_jobs.c.id.in_(job_ids)))


async def remove_expired(db: Db, now: datetime) -> None:
    await db.execute(_REMOVE_UNUSED, {"before": now - EXPIRES_AFTER})


async def add_reader(db: Db, job_id: int, person_id: int) -> None:
    row = upsert(draft_readers).values(job_id=job_id, person_id=person_id)
    await db.execute(row.on_conflict_do_nothing())


async def is_reader(db: Db, job_id: int, person_id: int) -> bool:
    query = readers_of(job_id).where(draft_readers.c.person_id == person_id)
    return await db.scalar(query) is not None


def readers_of(job_id: int) -> Select[int]:
    """Select the people who have been shown any of a job's drafts."""
    return select(draft_readers.c.person_id).where(draft_readers.c.job_id == job_id)


async def drafts_in(
    db: Db, job_id: int, states: Collection[State], limit: int | None = None
) -> list[StoredDraft]:
    """Return a job's drafts in the order of its material."""
    query = select(drafts).where(drafts.c.job_id == job_id, drafts.c.state.in_(states))
    return [draft_of(row) for row in await db.execute(query.order_by(drafts.c.id).limit(limit))]


async def find_draft(db: Db, draft_id: int) -> StoredDraft | None:
    row = (await db.execute(select(drafts).filter_by(id=draft_id))).first()
    return draft_of(row) if row else None


def draft_of(row: Row[*tuple[Any, ...]]) -> StoredDraft:
    source = _codec(Source).validate_json(row.source)
    candidate = _codec(Candidate).validate_json(row.candidate or "{}")
    return StoredDraft(row.id, row.job_id, State(row.state), source, candidate, row.claims)


async def ids_in(db: Db, job_id: int, state: State) -> list[int]:
    query = select(drafts.c.id).filter_by(job_id=job_id, state=state).order_by(drafts.c.id)
    return list(await db.scalars(query))


async def failures(db: Db, job_id: int, state: State) -> Counter[str]:
    """Return why a job's drafts are in this state, with how many there are for each reason."""
    query = select(drafts.c.failure).filter_by(job_id=job_id, state=state).order_by(drafts.c.id)
    return Counter(map(text_from_json, await db.scalars(query)))


async def set_state(db: Db, draft_ids: Collection[int], state: State) -> None:
    await db.execute(update(drafts).where(drafts.c.id.in_(draft_ids)).values(state=state))


async def set_candidate(db: Db, draft_id: int, candidate: Candidate) -> None:
    """Store a draft for an admin to review."""
    state = State.DOUBTED if candidate.doubt else State.READY
    row = update(drafts).filter_by(id=draft_id)
    await db.execute(row.values(state=state, candidate=_dump(candidate), failure=None))
