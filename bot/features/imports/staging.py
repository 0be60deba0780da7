"""Storing an import in short transactions, so that taps are stored in between."""

from collections import Counter
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from banks.messages import _, ngettext
from banks.model.serialization import SerializedBank
from bot.api.errors import Refusal
from bot.core.catalog import bank_store, picture_store, unanswered_store
from bot.core.catalog.picture_store import BYTES_PER_STEP
from bot.core.catalog.rewording import with_former_ids
from bot.core.context import Context, TaskContext
from bot.core.papers import key_access
from bot.core.slow_jobs import in_worker
from bot.features.imports import comparing, import_store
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


class BankBusy(Refusal):
    default = _("Another import is going into that bank. Try again in a moment.")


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


async def note_read(task: TaskContext, staged_id: int) -> None:
    """Record that the sender is shown some of an import's keys."""
    async with write_while_staged(task, staged_id) as ctx:
        await key_access.note_bank_read(ctx, staged_id)


async def stage(task: TaskContext, parsed: ParsedFile, content: bytes = b"") -> int:
    """Store all that was read as a hidden bank, and return its id.

    The file's `content` is kept only if a doubt may have it read again.
    """
    bank = parsed.bank
    async with task.write() as ctx:
        staged_id = await import_store.stage(ctx.db, ctx.chat, parsed, ctx.now)
        await key_access.note_bank_read(ctx, staged_id)
    for start in range(0, len(content) if bank.doubt else 0, BYTES_PER_STEP):
        async with write_while_staged(task, staged_id) as ctx:
            piece = content[start : start + BYTES_PER_STEP]
            await import_store.add_file_part(ctx.db, staged_id, start, piece)
    for pictures in picture_store.in_batches(bank.pictures):
        async with write_while_staged(task, staged_id) as ctx:
            await picture_store.add(ctx.db, staged_id, pictures)
    topic_ids = await _store_topics(task, staged_id, bank)
    await _store_questions(task, staged_id, bank, topic_ids)
    for start in range(0, len(bank.unanswered), ROWS_PER_STEP):
        async with write_while_staged(task, staged_id) as ctx:
            batch = bank.unanswered[start : start + ROWS_PER_STEP]
            await unanswered_store.add(ctx.db, staged_id, batch)
    await _match_reworded(task, staged_id, bank)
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
    positions = bank.positions()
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
            await bank_store.save_questions(ctx.db, staged_id, batch, topic_ids, positions)


async def _match_reworded(task: TaskContext, staged_id: int, bank: SerializedBank) -> None:
    """Give reworded questions their ids from an earlier version, and so their history."""
    async with task.read() as ctx:
        staged = await require_staged(ctx, staged_id)
        earlier = await comparing.earlier_version(ctx, staged)
        # A reworded question looks like one that is new and one that has gone.
        if not earlier or earlier.common == min(staged.size, earlier.bank.size):
            return
        stored = await bank_store.questions_by_key(ctx.db, earlier.bank.id)
    new, gone = bank_store.unmatched(bank, stored)
    reworded = list((await in_worker(task, with_former_ids, new, gone)).items())
    for start in range(0, len(reworded), ROWS_PER_STEP):
        batch = dict(reworded[start : start + ROWS_PER_STEP])
        async with write_while_staged(task, staged_id) as ctx:
            await import_store.give_former_ids(ctx.db, staged_id, batch)
