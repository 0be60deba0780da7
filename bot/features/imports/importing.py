"""/import: a file or pasted text is read, shown, and then added to the group's banks."""

from collections import Counter
from collections.abc import AsyncIterator, Mapping
from contextlib import asynccontextmanager
from dataclasses import replace
from itertools import count

from banks.loading import jobs
from banks.messages import _, message_of, shorten
from banks.model.limits import MAX_FILE_BYTES
from banks.model.serialization import SerializedBank
from bot.api.commands import ReplyMode, command_button
from bot.api.errors import ImportGone, Refusal
from bot.api.events import PlaceKind, Upload
from bot.api.ports import DeliveryError
from bot.api.views import ButtonStyle, File, Reply, View, counted, view
from bot.core.catalog import bank_access, bank_store, picture_store, topic_changes
from bot.core.catalog.model import StoredBank
from bot.core.catalog.rewording import with_former_ids
from bot.core.chats import chat_store
from bot.core.chats.views import switch_buttons
from bot.core.context import Context, TaskContext
from bot.core.people import people_store
from bot.core.slow_jobs import in_worker, sendable
from bot.engine.commands import Argument, ChatCommand
from bot.features.imports import (
    background,
    import_store,
    import_views,
    pasting,
    replacing,
    switch_store,
    worker_jobs,
)
from bot.features.imports.import_store import Overlap, Staged
from bot.features.imports.import_views import Twin
from bot.features.imports.worker_jobs import OptionOrder

PASTED_NAME = "Pasted questions"
# Each step is a transaction of its own, so that taps are stored in between.
ROWS_A_STEP = 250
QUESTIONS_A_REPORT = 10_000
SLOW_BYTES = 300_000


IMPORT_COMMAND = ChatCommand(
    "import",
    "Add your own questions from a file",
    (Argument("file", "Word, Excel, CSV, text, Moodle or Anki", is_file=True),),
    reply_mode=ReplyMode.PRIVATE,
    admin=True,
    secret=True,
    takes_long_text=True,
)


async def import_(task: TaskContext) -> Reply:
    async with task.write() as ctx:
        text = await pasting.take(ctx, "" if task.upload else task.value)
        if text is None:
            return import_views.listening(ctx, view())
        if not task.upload and "\n" not in text:
            news = [f"“{shorten(text, 60)}” is neither a file nor a question with its answer."]
            return import_views.invitation(ctx, *(news if text else ()))
    if task.upload:
        name, data = task.upload.name or "Questions", await _fetch(task, task.upload)
    else:
        name, data = PASTED_NAME, text.encode()
    serialized, orders = await in_worker(task, worker_jobs.read, name, data)
    if not serialized.questions:
        return await _explain(task, serialized)
    return await _stage(task, serialized, orders)


async def _fetch(task: TaskContext, upload: Upload) -> bytes:
    if upload.size > MAX_FILE_BYTES:
        raise Refusal(
            _(
                "That file is larger than {most} MB, which is the most that I read. Split it.",
                most=MAX_FILE_BYTES // 10**6,
            )
        )
    if upload.size > SLOW_BYTES:
        await task.progress(f"Reading {shorten(upload.name, 60)}…")
    try:
        return await upload.fetch()
    except DeliveryError as error:
        raise Refusal(
            _(
                "I couldn't download that file: {reason}. Please send it again.",
                reason=message_of(error),
            )
        ) from None


async def _explain(task: TaskContext, serialized: SerializedBank) -> Reply:
    sheet = None
    if serialized.unanswered:
        drafts = serialized.title, (), (), serialized.unanswered, serialized.pictures
        name, content, _ = await in_worker(task, jobs.write, *drafts, "xlsx", File.MAX_BYTES)
        sheet = sendable(name, content)
    async with task.read() as ctx:
        return import_views.nothing_playable(ctx, serialized, sheet)


async def _stage(
    task: TaskContext, serialized: SerializedBank, orders: Mapping[bool | None, OptionOrder]
) -> Reply:
    staged_id = await _store(task, serialized)
    async with task.read() as ctx:
        alike = await _most_alike(ctx, await _staged(ctx, staged_id))
    if alike:
        await _recognise_reworded(task, staged_id, serialized, *alike)
    async with task.read() as ctx:
        twin = await _twin(ctx, await _staged(ctx, staged_id)) if alike else None
        switch = serialized.shuffle
        if twin and switch is None:
            switch = await switch_store.shuffle_of(ctx.db, ctx.group.id, twin.bank.id)
        return import_views.preview(ctx, staged_id, serialized, orders[switch], twin)


async def _recognise_reworded(
    task: TaskContext,
    staged_id: int,
    serialized: SerializedBank,
    bank: StoredBank,
    overlap: Overlap,
) -> None:
    """Carry ids over from the bank, so that a mended typo costs a question none of its history."""
    if overlap.kept in (len(serialized.questions), bank.size):
        return
    async with task.read() as ctx:
        stored = await bank_store.by_key(ctx.db, bank.id)
    reworded = await in_worker(task, with_former_ids, *bank_store.unmatched(serialized, stored))
    pairs = list(reworded.items())
    for start in range(0, len(pairs), ROWS_A_STEP):
        async with _while_waiting(task, staged_id) as ctx:
            await import_store.give_former_ids(
                ctx.db, staged_id, dict(pairs[start : start + ROWS_A_STEP])
            )


@asynccontextmanager
async def _while_waiting(task: TaskContext, staged_id: int) -> AsyncIterator[Context]:
    """Open a transaction, unless the import has been decided or dropped since the last one."""
    async with task.write() as ctx:
        if not await import_store.is_waiting(ctx.db, ctx.group.id, staged_id):
            raise ImportGone
        yield ctx


async def _store(task: TaskContext, serialized: SerializedBank) -> int:
    async with task.write() as ctx:
        staged_id = await import_store.stage(ctx.db, ctx.chat, serialized, ctx.now)
    for files in picture_store.in_batches(serialized.pictures):
        async with _while_waiting(task, staged_id) as ctx:
            await picture_store.add(ctx.db, staged_id, files)
    sizes, topic_ids = Counter(each.topic for each in serialized.questions), dict[str, int]()
    for start in range(0, len(serialized.topics), ROWS_A_STEP):
        async with _while_waiting(task, staged_id) as ctx:
            topics = serialized.topics[start : start + ROWS_A_STEP]
            topic_ids |= await bank_store.save_topics(ctx.db, staged_id, topics, sizes, start)
    size = len(serialized.questions)
    for start in range(0, size, ROWS_A_STEP):
        if size > QUESTIONS_A_REPORT / 2 and not start % QUESTIONS_A_REPORT:
            await task.progress(f"Read {counted(size, 'question')}. Stored {start:,} so far…")
        async with _while_waiting(task, staged_id) as ctx:
            some = serialized.questions[start : start + ROWS_A_STEP]
            await bank_store.save_questions(ctx.db, staged_id, some, topic_ids, start)
    return staged_id


async def _most_alike(ctx: Context, staged: Staged) -> tuple[StoredBank, Overlap] | None:
    """Find the bank that this is another version of: by its file's name, or by its questions."""
    alike = []
    for bank in bank_access.own_banks(ctx):
        overlap = await import_store.overlap(ctx.db, staged.id, bank.id)
        is_named_so = bank.name.casefold() == staged.name.casefold() != PASTED_NAME.casefold()
        if is_named_so or 2 * overlap.kept >= min(bank.size, staged.size):
            alike.append((bank, overlap))
    return max(alike, key=lambda each: each[1].kept, default=None)


async def _twin(ctx: Context, staged: Staged) -> Twin | None:
    if not (alike := await _most_alike(ctx, staged)):
        return None
    bank, overlap = alike
    overlap = await import_store.with_examples(ctx.db, overlap, staged.id, bank.id)
    overlap = await import_store.with_corrections(ctx.db, overlap, ctx.group.id, staged.id, bank.id)
    changes = await topic_changes.between(ctx.db, bank.id, staged.id)
    dropped = [each for each in bank.topics if each.topic.id in changes.dropped]
    in_drills = await topic_changes.in_drills(ctx.db, ctx.group.id)
    in_plan = await topic_changes.in_plan(ctx.db, ctx.group.id)
    return Twin(
        bank,
        overlap,
        renamed=[each.topic.name for each in bank.topics if each.topic.id in changes.renamed],
        lost_by_drills=[each.topic.name for each in dropped if each.id in in_drills],
        lost_by_plan=[each.topic.name for each in dropped if each.id in in_plan],
    )


async def _staged(ctx: Context, staged_id: int) -> Staged:
    if staged := await import_store.find(ctx.db, ctx.group.id, staged_id):
        return staged
    raise ImportGone


def _unused(wanted: str, taken: list[str]) -> str:
    folded = {each.casefold() for each in taken}
    names = (f"{wanted} {n}" if n > 1 else wanted for n in count(1))
    return next(name for name in names if name.casefold() not in folded)


async def add(task: TaskContext, staged_id: int) -> View:
    wishes = task.value.split(",")
    async with task.read() as ctx:
        staged, is_first = await _staged(ctx, staged_id), not bank_access.own_banks(ctx)
        if import_views.AS_ANOTHER not in wishes and (twin := await _twin(ctx, staged)):
            return import_views.added_meanwhile(ctx, staged, twin)
    name = _unused(staged.name, [bank.name for bank in ctx.group_banks.banks])
    title = _unused(staged.title, [bank.title for bank in ctx.group_banks.banks])
    async with _while_waiting(task, staged_id) as ctx:
        await bank_access.require_room(ctx, staged.size, staged_id)
        await import_store.accept(ctx.db, staged_id, name, title)
        await switch_store.set_drills_first(
            ctx.db, ctx.group.id, staged_id, is_on=import_views.FOR_DRILLS in wishes
        )
        offered = [bank.id for bank in ctx.group_banks.banks]
        await chat_store.switch_bank(ctx.db, ctx.chat, offered, staged_id, True)
        await bank_access.invalidate(ctx, ctx.group.id)
    async with bank_access.read_afresh(task) as ctx:
        others = [bank.title for bank in ctx.catalog.banks if bank.is_shared]
    if import_views.FOR_DRILLS in wishes:
        news = f"✅ Added “{shorten(title, 80)}” for drills: {counted(staged.size, 'question')}."
    else:
        news = f"✅ Added “{shorten(title, 80)}”: {counted(staged.size, 'question')}."
    if not (is_first and others):
        async with task.write() as ctx:
            return await _next_steps(await ctx.fresh(), news)
    return view(
        news,
        "",
        f"Should I go on asking {shorten(', '.join(others), 120)} too?",
        rows=[
            [
                import_views.KEEP_SHARED.button(
                    "Only my questions", False, chat=ctx.chat, style=ButtonStyle.MAIN
                ),
                import_views.KEEP_SHARED.button("Keep both", True, chat=ctx.chat),
            ]
        ],
    )


async def keep_shared(ctx: Context, keeps: int) -> View:
    if not keeps and bank_access.own_banks(ctx):
        for bank in [bank for bank in ctx.group_banks.banks if bank.is_shared]:
            ctx = await bank_access.switch(ctx, bank.id, is_on=False)
    titles = shorten(", ".join(bank.title for bank in ctx.catalog.banks), 200)
    return await _next_steps(ctx, f"✅ Questions now come from {titles}.")


async def replace_bank(task: TaskContext, staged_id: int, bank_id: int) -> View:
    async with task.read() as ctx:
        staged, bank = await _staged(ctx, staged_id), bank_access.bank_of(ctx, bank_id, own=True)
        await bank_access.require_room(ctx, staged.size, bank_id)
        renames = list((await topic_changes.between(ctx.db, bank_id, staged_id)).renamed.items())
    # The last of them share a transaction with the first step, which is all of a small bank.
    for start in range(ROWS_A_STEP, len(renames), ROWS_A_STEP):
        async with _while_waiting(task, staged_id) as ctx:
            await topic_changes.rename(ctx.db, bank_id, dict(renames[start : start + ROWS_A_STEP]))
    async with _while_waiting(task, staged_id) as ctx:
        await topic_changes.rename(ctx.db, bank_id, dict(renames[:ROWS_A_STEP]))
        await replacing.begin(ctx.db, staged_id, bank_id)
        has_more = await background.replace_some(ctx, staged_id)
    while has_more:
        async with task.write() as ctx:
            has_more = await background.replace_some(ctx, staged_id)
    # This loads the new topics before the write lock is taken again.
    async with bank_access.read_afresh(task):
        news = f"✅ “{shorten(bank.title, 80)}” now has {counted(staged.size, 'question')}."
    async with task.write() as ctx:
        return await _next_steps(await ctx.fresh(), news)


async def _next_steps(ctx: Context, news: str) -> View:
    buttons = [command_button("Schedule a daily drill", "schedule", ButtonStyle.MAIN, ctx.chat)]
    if ctx.chat.place.kind is not PlaceKind.BROADCAST:
        kept_for_drills = await switch_store.drills_first_banks(ctx.db, ctx.group.id)
        if any(bank.id not in kept_for_drills for bank in ctx.catalog.banks):
            buttons.append(command_button("Ask a question", "quiz"))
        if ctx.here.is_private:
            chat_id = None if ctx.chat.is_private else ctx.chat.id
            await people_store.change(ctx.db, ctx.person.id, active_chat_id=chat_id)
    back = switch_buttons(ctx) if ctx.chat.is_private else []
    return view(
        news,
        *(["This chat now asks your own questions, and not your group's."] if back else []),
        rows=[buttons, [command_button("Banks", "banks", chat=ctx.chat), *back]],
    )


async def cancel(ctx: Context, staged_id: int) -> View:
    await import_store.discard(ctx.db, (await _staged(ctx, staged_id)).id)
    return view("Cancelled. Nothing was added.")


async def all_problems(ctx: Context, staged_id: int) -> View:
    problems = await import_store.problems(ctx.db, (await _staged(ctx, staged_id)).id)
    file = sendable("problems.txt", "\n".join(map(import_views.problem_text, problems)).encode())
    return replace(view(f"The file lists all {len(problems):,}."), files=(file,))
