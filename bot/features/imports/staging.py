"""Storing an import in short transactions, so that taps are stored in between."""

from collections import Counter
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from banks.messages import _, ngettext
from banks.model.serialization import SerializedBank
from bot.api.errors import Refusal
from bot.core.catalog import bank_store, picture_store
from bot.core.catalog.rewording import with_former_ids
from bot.core.context import Context, TaskContext
from bot.core.slow_jobs import in_worker
from bot.features.imports import import_store
from bot.features.imports.import_store import StagedImport
from bot.features.imports.worker_jobs import ParsedFile

ROWS_PER_STEP = 250
# Storing more questions than this takes long enough to say how far it has come.
SLOW_QUESTIONS = 5000
QUESTIONS_PER_REPORT = 10_000


class ImportGone(Refusal):
    default = _(
        "That import has been dealt with, or is over a day old. Send the file to /import again."
    )


async def require_staged(ctx: Context, staged_id: int) -> StagedImport:
    """Return an import, or refuse if it has been decided or dropped."""
    staged = await import_store.find(ctx.db, ctx.group.id, staged_id)
    if staged is None:
        raise ImportGone
    return staged


@asynccontextmanager
async def write_while_staged(task: TaskContext, staged_id: int) -> AsyncIterator[Context]:
    """Open a transaction, unless the import has been decided or dropped since the last one."""
    async with task.write() as ctx:
        if not await import_store.is_waiting(ctx.db, ctx.group.id, staged_id):
            raise ImportGone
        yield ctx


async def stage(task: TaskContext, parsed: ParsedFile) -> int:
    """Store all that was read as a hidden bank, and return its id."""
    bank = parsed.bank
    async with task.write() as ctx:
        staged_id = await import_store.stage(ctx.db, ctx.chat, bank, parsed.problems, ctx.now)
    for pictures in picture_store.in_batches(bank.pictures):
        async with write_while_staged(task, staged_id) as ctx:
            await picture_store.add(ctx.db, staged_id, pictures)
    topic_ids = await _store_topics(task, staged_id, bank)
    await _store_questions(task, staged_id, bank, topic_ids)
    return staged_id


async def _store_topics(task: TaskContext, staged_id: int, bank: SerializedBank) -> dict[str, int]:
    sizes = Counter(each.topic for each in bank.questions)
    topic_ids: dict[str, int] = {}
    for start in range(0, len(bank.topics), ROWS_PER_STEP):
        batch = bank.topics[start : start + ROWS_PER_STEP]
        async with write_while_staged(task, staged_id) as ctx:
            topic_ids |= await bank_store.save_topics(ctx.db, staged_id, batch, sizes, start)
    return topic_ids


async def _store_questions(
    task: TaskContext, staged_id: int, bank: SerializedBank, topic_ids: dict[str, int]
) -> None:
    size = len(bank.questions)
    for start in range(0, size, ROWS_PER_STEP):
        if size > SLOW_QUESTIONS and start % QUESTIONS_PER_REPORT == 0:
            progress = ngettext(
                "Read {count} question. Stored {stored} so far…",
                "Read {count} questions. Stored {stored} so far…",
                size,
                stored=start,
            )
            await task.progress(progress)
        batch = bank.questions[start : start + ROWS_PER_STEP]
        async with write_while_staged(task, staged_id) as ctx:
            await bank_store.save_questions(ctx.db, staged_id, batch, topic_ids, start)


async def take_over_ids(
    task: TaskContext, staged_id: int, bank: SerializedBank, earlier_bank_id: int
) -> None:
    """Give reworded questions their ids from a stored bank, so that they keep their history."""
    async with task.read() as ctx:
        stored = await bank_store.questions_by_key(ctx.db, earlier_bank_id)
    new, gone = bank_store.unmatched(bank, stored)
    reworded = list((await in_worker(task, with_former_ids, new, gone)).items())
    for start in range(0, len(reworded), ROWS_PER_STEP):
        batch = dict(reworded[start : start + ROWS_PER_STEP])
        async with write_while_staged(task, staged_id) as ctx:
            await import_store.give_former_ids(ctx.db, staged_id, batch)
