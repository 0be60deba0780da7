"""Giving keys in the chat to the questions of an import, or of a bank, that lack one."""

from collections.abc import AsyncIterator, Callable, Sequence
from contextlib import asynccontextmanager, suppress
from dataclasses import dataclass, replace

from banks.loading.assembly import hash_of_wording
from banks.loading.keying import with_key_of, with_right_options, with_typed_answer
from banks.messages import _, ngettext, shorten
from banks.model.drafts import ReadError
from banks.model.question import LETTERS, Question
from banks.model.serialization import question_of
from banks.order.files import FEWEST_LETTERED
from bot.api.errors import StaleButton
from bot.api.views import Reply, view, with_notice
from bot.core.catalog import bank_access, bank_store, cleanup, unanswered_store
from bot.core.catalog.model import MAX_TITLE_CHARS, topic_named
from bot.core.catalog.unanswered_store import Unanswered
from bot.core.context import Context, TaskContext
from bot.core.papers import key_access
from bot.core.shared_buttons import SHOW_BANK, give_answers_button
from bot.features.imports import import_store, keying_views, previewing, question_store
from bot.features.imports.import_buttons import ONE_TAP, PAST_THE_END, Stage
from bot.features.imports.import_store import StagedImport
from bot.features.imports.keying_views import Asking
from bot.features.imports.question_store import Addition, KnownQuestion
from bot.features.imports.staging import BankBusy, note_read, require_staged

KEYS_PER_STEP = 100


@dataclass(frozen=True, slots=True)
class Target:
    """The import, or the bank of the group's own, whose questions are given keys."""

    id: int
    title: str
    staged: StagedImport | None = None


async def require_target(ctx: Context, bank_id: int) -> Target:
    """Return what a button names. An import keeps its id when it is added as a bank."""
    for bank in bank_access.own_banks(ctx):
        if bank.id == bank_id:
            return Target(bank.id, bank.title)
    staged = await require_staged(ctx, bank_id)
    return Target(staged.id, staged.title, staged)


async def ask_next(task: TaskContext, bank_id: int, start: int) -> Reply:
    """Handle a button that starts asking for keys, skips a question, or stops."""
    return await next_screen(task, bank_id, start)


async def next_screen(
    task: TaskContext, bank_id: int, start: int, notice: str = "", last_keyed_id: int = 0
) -> Reply:
    """Ask for the first key that is lacking from a position on, or else say how things stand."""
    async with bank_access.read_afresh(task) as ctx:
        target = await require_target(ctx, bank_id)
        if waiting := await unanswered_store.some(ctx.db, bank_id, 1, min(start, PAST_THE_END)):
            asking = await _about_unanswered(ctx, target, waiting[0])
            reply = keying_views.key_question(ctx, asking, ONE_TAP, last_keyed_id)
        elif target.staged:
            reply = await previewing.summary(ctx, target.staged)
        else:
            reply = await _finished(ctx, target, last_keyed_id)
    if target.staged and not waiting:
        # The preview shows its first question's key.
        await note_read(task, bank_id)
    return replace(reply, view=with_notice(notice, reply.view)) if notice else reply


async def _finished(ctx: Context, target: Target, last_keyed_id: int) -> Reply:
    title = shorten(target.title, MAX_TITLE_CHARS)
    row = [keying_views.change_last_button(ctx, target.id, last_keyed_id)] if last_keyed_id else []
    if left := await unanswered_store.count(ctx.db, target.id):
        text: str = ngettext(
            "{count} question of “{title}” still has no answer, and is not asked.",
            "{count} questions of “{title}” still have no answer, and are not asked.",
            left,
            title=title,
        )
        row.append(give_answers_button(ctx, target.id, left))
    else:
        text = _("Every question of “{title}” now has its answer.", title=title)
    back = SHOW_BANK.button(_("Back to the bank"), target.id, chat=ctx.chat)
    return Reply(view(text, rows=[row, [back]]))


async def _about_unanswered(ctx: Context, target: Target, row: Unanswered) -> Asking:
    question = row.question
    count = await unanswered_store.count(ctx.db, target.id)
    topic_name = question.topic or target.title
    return Asking(
        target.id,
        target.staged,
        Stage.UNANSWERED,
        row.id,
        row.position,
        topic_name,
        question,
        count,
    )


async def _find(ctx: Context, bank_id: int, stage: int, row_id: int) -> Asking | None:
    """Return the question that a button names, unless it has had its key since."""
    target = await require_target(ctx, bank_id)
    if stage == Stage.UNANSWERED:
        row = await unanswered_store.find(ctx.db, bank_id, row_id)
        return await _about_unanswered(ctx, target, row) if row else None
    stored = await question_store.find(ctx.db, bank_id, row_id)
    is_known = stage == Stage.JUST_KEYED or (stage == Stage.PREVIEWED and target.staged)
    if not (stored and is_known):
        raise StaleButton
    await key_access.require_question_visible(ctx, stored.id)
    where = stored.id, stored.position, stored.topic_name
    return Asking(bank_id, target.staged, Stage(stage), *where, stored.question, 0)


async def ask_about(task: TaskContext, bank_id: int, stage: int, row_id: int, ticks: int) -> Reply:
    """Handle a button that asks for one question's key, or ticks one of its options."""
    if ticks > ONE_TAP:
        raise StaleButton
    async with task.write() as ctx:
        if asking := await _find(ctx, bank_id, stage, row_id):
            if asking.stage is not Stage.UNANSWERED:
                # The ticks of a select-all question show its key.
                await key_access.note_bank_read(ctx, bank_id)
            return keying_views.key_question(ctx, asking, ticks)
    return await next_screen(task, bank_id, 0)


async def give_key(task: TaskContext, bank_id: int, stage: int, row_id: int, ticks: int) -> Reply:
    """Handle the tap on the right option, or on Save."""
    places = [place for place in range(len(LETTERS)) if ticks >> place & 1]
    if not places:
        raise StaleButton
    return await _answer(
        task, bank_id, stage, row_id, lambda each: with_right_options(each, places)
    )


async def type_answer(task: TaskContext, bank_id: int, stage: int, row_id: int) -> Reply:
    """Handle the answer that was typed for a question that has no options."""
    if not task.value:
        raise StaleButton
    return await _answer(
        task, bank_id, stage, row_id, lambda each: with_typed_answer(each, task.value)
    )


async def _answer(
    task: TaskContext, bank_id: int, stage: int, row_id: int, answer: Callable[[Question], Question]
) -> Reply:
    """Give one question its key, and show what comes next."""
    async with task.read() as ctx:
        asking = await _find(ctx, bank_id, stage, row_id)
    if asking is None:
        return await next_screen(task, bank_id, 0)
    try:
        question = answer(asking.question)
    except ReadError as error:
        notice = _("⚠️ That question cannot take its answer: {reason}", reason=error.message)
        return await next_screen(task, bank_id, asking.position, notice)
    if asking.stage is Stage.UNANSWERED:
        ids = await save(task, bank_id, [(asking.row_id, asking.position, question)])
    else:
        ids = [await _change(task, asking, question)]
    notice = _("✅ Saved: {keys}", keys=keying_views.key_text(question))
    if asking.stage is not Stage.PREVIEWED:
        return await next_screen(task, bank_id, asking.position + 1, notice, next(iter(ids), 0))
    async with task.write() as ctx:
        place = await question_store.place_of(ctx.db, bank_id, asking.position)
        return Reply(with_notice(notice, await previewing.show_question(ctx, bank_id, place)))


async def _change(task: TaskContext, asking: Asking, question: Question) -> int:
    async with _changing(task, asking.bank_id, [question]) as (ctx, target):
        stored = await question_store.find(ctx.db, target.id, asking.row_id)
        if stored is None:
            raise StaleButton
        await question_store.change(ctx.db, target.id, stored, question)
        if not target.staged:
            await cleanup.start(ctx.db, target.id)
    return stored.id


async def save(
    task: TaskContext, bank_id: int, keyed: Sequence[tuple[int, int, Question]]
) -> list[int]:
    """Store questions that now have a key, each with its unanswered row's id and its position.

    Return the ids of the new rows. A question that the bank has already gets none.
    """
    added = []
    for start in range(0, len(keyed), KEYS_PER_STEP):
        batch = keyed[start : start + KEYS_PER_STEP]
        async with _changing(task, bank_id, [each[2] for each in batch]) as (ctx, target):
            waiting = await unanswered_store.remove(ctx.db, bank_id, [each[0] for each in batch])
            if not target.staged:
                size = (await bank_store.sizes_in(ctx.db, ctx.group.id)).get(bank_id, 0)
                await bank_access.require_room(ctx, size + len(waiting), bank_id)
            additions = [
                Addition(
                    question, topic_named(question.topic or target.title, target.title), position
                )
                for row_id, position, question in batch
                if row_id in waiting
            ]
            added += await question_store.add(ctx.db, bank_id, additions)
    return added


@asynccontextmanager
async def _changing(
    task: TaskContext, bank_id: int, questions: Sequence[Question]
) -> AsyncIterator[tuple[Context, Target]]:
    """Open a transaction in which some questions get their keys, and record what follows."""
    async with task.write() as ctx:
        target = await require_target(ctx, bank_id)
        if await import_store.is_being_changed(ctx.db, bank_id):
            raise BankBusy
        yield ctx, target
        await key_access.note_bank_read(ctx, bank_id)
        if target.staged is None:
            await bank_access.invalidate(ctx, ctx.group.id)
            return
        # An import that is being worked on does not expire.
        await bank_store.change(ctx.db, bank_id, staged_at=ctx.now)
        await _note_keys(ctx, target.staged, questions)


async def _note_keys(ctx: Context, staged: StagedImport, questions: Sequence[Question]) -> None:
    """Follow up an import's doubt, which is whether the first option is always right."""
    if staged.details.doubt is None:
        return
    if any(each.right_places != [0] for each in questions):
        await import_store.set_details(ctx.db, staged.id, replace(staged.details, doubt=None))
    elif len(questions) == staged.unanswered and staged.size + staged.unanswered >= FEWEST_LETTERED:
        # Dealt as written, the key would always be A.
        await bank_store.change(ctx.db, staged.id, shuffle=True)


async def count_known_keys(task: TaskContext, hashes: Sequence[str]) -> int:
    """Return how many of the questions with these wordings have a key in the group's banks."""
    known = 0
    for start in range(0, len(hashes), KEYS_PER_STEP):
        async with task.read() as ctx:
            known += len(await _known(ctx, hashes[start : start + KEYS_PER_STEP]))
    return known


async def _known(ctx: Context, hashes: Sequence[str]) -> dict[str, KnownQuestion]:
    hidden = await key_access.hidden_bank_ids(ctx)
    bank_ids = [bank.id for bank in bank_access.own_banks(ctx) if bank.id not in hidden]
    return await question_store.with_hashes(ctx.db, ctx.group.id, bank_ids, hashes)


async def reuse_keys(task: TaskContext, staged_id: int) -> Reply:
    """Give an import's questions the keys that the same questions have in the group's banks."""
    saved = 0
    start = 0
    while True:
        async with task.read() as ctx:
            await require_staged(ctx, staged_id)
            batch = await unanswered_store.some(ctx.db, staged_id, KEYS_PER_STEP, start)
            hashes = [hash_of_wording(row.question) for row in batch]
            known = await _known(ctx, hashes)
        if not batch:
            break
        async with task.write() as ctx:
            for bank_id in {each.bank_id for each in known.values()}:
                await key_access.note_bank_read(ctx, bank_id)
        keyed = []
        for row, wording in zip(batch, hashes, strict=True):
            if wording in known:
                # One whose options have been edited in the bank stays to be asked.
                with suppress(ReadError):
                    question = with_key_of(row.question, question_of(known[wording].content))
                    keyed.append((row.id, row.position, question))
        await save(task, staged_id, keyed)
        saved += len(keyed)
        start = batch[-1].position + 1
    async with task.write() as ctx:
        staged = await require_staged(ctx, staged_id)
        await import_store.set_details(ctx.db, staged_id, replace(staged.details, known_keys=0))
    notice = ngettext("✅ Saved {count} answer.", "✅ Saved {count} answers.", saved)
    return await next_screen(task, staged_id, 0, notice)
