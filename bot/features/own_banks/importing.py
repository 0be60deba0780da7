"""/import: a file or pasted text is read, shown, and then added to the group's banks."""

from collections import Counter
from collections.abc import AsyncIterator, Mapping
from contextlib import asynccontextmanager
from dataclasses import replace
from itertools import count

from banks import jobs
from banks.limits import MAX_FILE_BYTES
from banks.packing import Parcel
from bot.context import Context, Errand
from bot.declarations import Argument, ChatCommand, Shows, command_button
from bot.events import PlaceKind, Upload
from bot.features.own_banks import background, pasting, shelving
from bot.features.own_banks import import_views as views
from bot.features.own_banks import jobs as own_jobs
from bot.features.own_banks.import_views import Twin
from bot.features.own_banks.jobs import OptionOrder
from bot.features.parts.errands import in_worker, sendable
from bot.features.private_chat import switch_buttons
from bot.ports import DeliveryError
from bot.refusals import FileTooLarge, ImportGone, NotFetched
from bot.rules.rewording import with_former_ids
from bot.store import (
    banks,
    chats,
    drills_first,
    imports,
    people,
    pictures,
    replacing,
    shuffle_switches,
    topic_changes,
)
from bot.store.banks import StoredBank
from bot.store.imports import Overlap, Staged
from bot.views import File, Reply, Use, View, counted, shorten, view

PASTED_NAME = "Pasted questions"
# Each step is a transaction of its own, so that taps are stored in between.
ROWS_A_STEP = 250
QUESTIONS_A_REPORT = 10_000
SLOW_BYTES = 300_000


@ChatCommand(
    "import",
    "Add your own questions from a file",
    (Argument("file", "Word, Excel, CSV, text, Moodle or Anki", is_file=True),),
    shows=Shows.PRIVATE,
    admin=True,
    secret=True,
    slow=True,
    takes_long_text=True,
)
@views.TAKE
async def import_(errand: Errand) -> Reply:
    async with errand.write() as ctx:
        text = await pasting.take(ctx, "" if errand.upload else errand.value)
        if text is None:
            return views.listening(ctx, view())
        if not errand.upload and "\n" not in text:
            news = [f"“{shorten(text, 60)}” is neither a file nor a question with its answer."]
            return views.invitation(ctx, *(news if text else ()))
    if errand.upload:
        name, data = errand.upload.name or "Questions", await _fetch(errand, errand.upload)
    else:
        name, data = PASTED_NAME, text.encode()
    parcel, orders = await in_worker(errand, own_jobs.read, name, data)
    if not parcel.questions:
        return await _explain(errand, parcel)
    return await _stage(errand, parcel, orders)


async def _fetch(errand: Errand, upload: Upload) -> bytes:
    if upload.size > MAX_FILE_BYTES:
        raise FileTooLarge(most=MAX_FILE_BYTES // 10**6)
    if upload.size > SLOW_BYTES:
        await errand.progress(f"Reading {shorten(upload.name, 60)}…")
    try:
        return await upload.fetch()
    except DeliveryError as error:
        raise NotFetched(reason=error) from None


async def _explain(errand: Errand, parcel: Parcel) -> Reply:
    sheet = None
    if parcel.unanswered:
        drafts = parcel.title, (), (), parcel.unanswered, parcel.pictures
        name, content, _ = await in_worker(errand, jobs.write, *drafts, "xlsx", File.MAX_BYTES)
        sheet = sendable(name, content)
    async with errand.read() as ctx:
        return views.nothing_playable(ctx, parcel, sheet)


async def _stage(
    errand: Errand, parcel: Parcel, orders: Mapping[bool | None, OptionOrder]
) -> Reply:
    staged_id = await _store(errand, parcel)
    async with errand.read() as ctx:
        alike = await _most_alike(ctx, await _staged(ctx, staged_id))
    if alike:
        await _recognise_reworded(errand, staged_id, parcel, *alike)
    async with errand.read() as ctx:
        twin = await _twin(ctx, await _staged(ctx, staged_id)) if alike else None
        switch = parcel.shuffle
        if twin and switch is None:
            switch = await shuffle_switches.of_bank(ctx.db, ctx.group.id, twin.bank.id)
        return views.preview(ctx, staged_id, parcel, orders[switch], twin)


async def _recognise_reworded(
    errand: Errand, staged_id: int, parcel: Parcel, bank: StoredBank, overlap: Overlap
) -> None:
    """Carry ids over from the bank, so that a mended typo costs a question none of its history."""
    if overlap.kept in (len(parcel.questions), bank.size):
        return
    async with errand.read() as ctx:
        stored = await banks.by_key(ctx.db, bank.id)
    reworded = await in_worker(errand, with_former_ids, *banks.unmatched(parcel, stored))
    pairs = list(reworded.items())
    for start in range(0, len(pairs), ROWS_A_STEP):
        async with _while_waiting(errand, staged_id) as ctx:
            await imports.give_former_ids(
                ctx.db, staged_id, dict(pairs[start : start + ROWS_A_STEP])
            )


@asynccontextmanager
async def _while_waiting(errand: Errand, staged_id: int) -> AsyncIterator[Context]:
    """Open a transaction, unless the import has been decided or dropped since the last one."""
    async with errand.write() as ctx:
        if not await imports.is_waiting(ctx.db, ctx.group.id, staged_id):
            raise ImportGone
        yield ctx


async def _store(errand: Errand, parcel: Parcel) -> int:
    async with errand.write() as ctx:
        staged_id = await imports.stage(ctx.db, ctx.chat, parcel, ctx.now)
    for files in pictures.in_batches(parcel.pictures):
        async with _while_waiting(errand, staged_id) as ctx:
            await pictures.add(ctx.db, staged_id, files)
    sizes, topic_ids = Counter(each.topic for each in parcel.questions), dict[str, int]()
    for start in range(0, len(parcel.topics), ROWS_A_STEP):
        async with _while_waiting(errand, staged_id) as ctx:
            topics = parcel.topics[start : start + ROWS_A_STEP]
            topic_ids |= await banks.save_topics(ctx.db, staged_id, topics, sizes, start)
    size = len(parcel.questions)
    for start in range(0, size, ROWS_A_STEP):
        if size > QUESTIONS_A_REPORT / 2 and not start % QUESTIONS_A_REPORT:
            await errand.progress(f"Read {counted(size, 'question')}. Stored {start:,} so far…")
        async with _while_waiting(errand, staged_id) as ctx:
            some = parcel.questions[start : start + ROWS_A_STEP]
            await banks.save_questions(ctx.db, staged_id, some, topic_ids, start)
    return staged_id


async def _most_alike(ctx: Context, staged: Staged) -> tuple[StoredBank, Overlap] | None:
    """Find the bank that this is another version of: by its file's name, or by its questions."""
    alike = []
    for bank in shelving.own_banks(ctx):
        overlap = await imports.overlap(ctx.db, staged.id, bank.id)
        is_named_so = bank.name.casefold() == staged.name.casefold() != PASTED_NAME.casefold()
        if is_named_so or 2 * overlap.kept >= min(bank.size, staged.size):
            alike.append((bank, overlap))
    return max(alike, key=lambda each: each[1].kept, default=None)


async def _twin(ctx: Context, staged: Staged) -> Twin | None:
    if not (alike := await _most_alike(ctx, staged)):
        return None
    bank, overlap = alike
    overlap = await imports.with_examples(ctx.db, overlap, staged.id, bank.id)
    overlap = await imports.with_corrections(ctx.db, overlap, ctx.group.id, staged.id, bank.id)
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
    if staged := await imports.find(ctx.db, ctx.group.id, staged_id):
        return staged
    raise ImportGone


def _unused(wanted: str, taken: list[str]) -> str:
    folded = {each.casefold() for each in taken}
    names = (f"{wanted} {n}" if n > 1 else wanted for n in count(1))
    return next(name for name in names if name.casefold() not in folded)


@views.ADD
async def add(errand: Errand, staged_id: int) -> View:
    wishes = errand.value.split(",")
    async with errand.read() as ctx:
        staged, is_first = await _staged(ctx, staged_id), not shelving.own_banks(ctx)
        if views.AS_ANOTHER not in wishes and (twin := await _twin(ctx, staged)):
            return views.added_meanwhile(ctx, staged, twin)
    name = _unused(staged.name, [bank.name for bank in ctx.shelf.banks])
    title = _unused(staged.title, [bank.title for bank in ctx.shelf.banks])
    async with _while_waiting(errand, staged_id) as ctx:
        await shelving.require_room(ctx, staged.size, staged_id)
        await imports.accept(ctx.db, staged_id, name, title)
        await drills_first.switch(ctx.db, ctx.group.id, staged_id, is_on=views.FOR_DRILLS in wishes)
        offered = [bank.id for bank in ctx.shelf.banks]
        await chats.switch_bank(ctx.db, ctx.chat, offered, staged_id, True)
        await shelving.restock(ctx, ctx.group.id)
    async with shelving.read_afresh(errand) as ctx:
        others = [bank.title for bank in ctx.catalog.banks if bank.is_shared]
    if views.FOR_DRILLS in wishes:
        news = f"✅ Added “{shorten(title, 80)}” for drills: {counted(staged.size, 'question')}."
    else:
        news = f"✅ Added “{shorten(title, 80)}”: {counted(staged.size, 'question')}."
    if not (is_first and others):
        async with errand.write() as ctx:
            return await _next_steps(await ctx.fresh(), news)
    return view(
        news,
        "",
        f"Should I go on asking {shorten(', '.join(others), 120)} too?",
        rows=[
            [
                views.KEEP_SHARED.button("Only my questions", False, chat=ctx.chat, use=Use.MAIN),
                views.KEEP_SHARED.button("Keep both", True, chat=ctx.chat),
            ]
        ],
    )


@views.KEEP_SHARED
async def keep_shared(ctx: Context, keeps: int) -> View:
    if not keeps and shelving.own_banks(ctx):
        for bank in [bank for bank in ctx.shelf.banks if bank.is_shared]:
            ctx = await shelving.switch(ctx, bank.id, is_on=False)
    titles = shorten(", ".join(bank.title for bank in ctx.catalog.banks), 200)
    return await _next_steps(ctx, f"✅ Questions now come from {titles}.")


@views.REPLACE
async def replace_bank(errand: Errand, staged_id: int, bank_id: int) -> View:
    async with errand.read() as ctx:
        staged, bank = await _staged(ctx, staged_id), shelving.bank_of(ctx, bank_id, own=True)
        await shelving.require_room(ctx, staged.size, bank_id)
        renames = list((await topic_changes.between(ctx.db, bank_id, staged_id)).renamed.items())
    # The last of them share a transaction with the first step, which is all of a small bank.
    for start in range(ROWS_A_STEP, len(renames), ROWS_A_STEP):
        async with _while_waiting(errand, staged_id) as ctx:
            await topic_changes.rename(ctx.db, bank_id, dict(renames[start : start + ROWS_A_STEP]))
    async with _while_waiting(errand, staged_id) as ctx:
        await topic_changes.rename(ctx.db, bank_id, dict(renames[:ROWS_A_STEP]))
        await replacing.begin(ctx.db, staged_id, bank_id)
        has_more = await background.replace_some(ctx, staged_id)
    while has_more:
        async with errand.write() as ctx:
            has_more = await background.replace_some(ctx, staged_id)
    # This loads the new topics before the write lock is taken again.
    async with shelving.read_afresh(errand):
        news = f"✅ “{shorten(bank.title, 80)}” now has {counted(staged.size, 'question')}."
    async with errand.write() as ctx:
        return await _next_steps(await ctx.fresh(), news)


async def _next_steps(ctx: Context, news: str) -> View:
    buttons = [command_button("Schedule a daily drill", "schedule", Use.MAIN, ctx.chat)]
    if ctx.chat.place.kind is not PlaceKind.BROADCAST:
        kept_for_drills = await drills_first.of_group(ctx.db, ctx.group.id)
        if any(bank.id not in kept_for_drills for bank in ctx.catalog.banks):
            buttons.append(command_button("Ask a question", "quiz"))
        if ctx.here.is_private:
            chat_id = None if ctx.chat.is_private else ctx.chat.id
            await people.change(ctx.db, ctx.person.id, active_chat_id=chat_id)
    back = switch_buttons(ctx) if ctx.chat.is_private else []
    return view(
        news,
        *(["This chat now asks your own questions, and not your group's."] if back else []),
        rows=[buttons, [command_button("Banks", "banks", chat=ctx.chat), *back]],
    )


@views.CANCEL
async def cancel(ctx: Context, staged_id: int) -> View:
    await imports.discard(ctx.db, (await _staged(ctx, staged_id)).id)
    return view("Cancelled. Nothing was added.")


@views.ALL_PROBLEMS
async def all_problems(ctx: Context, staged_id: int) -> View:
    problems = await imports.problems(ctx.db, (await _staged(ctx, staged_id)).id)
    file = sendable("problems.txt", "\n".join(map(views.problem_text, problems)).encode())
    return replace(view(f"The file lists all {len(problems):,}."), files=(file,))
