"""The second half of an import: the preview's buttons add it, or put it into a bank, or cancel."""

from collections.abc import Iterable
from dataclasses import replace
from itertools import count

from banks.messages import _, join, ngettext, shorten
from bot.api.commands import command_button
from bot.api.errors import Refusal, StaleButton
from bot.api.events import PlaceKind
from bot.api.views import ButtonStyle, View, view
from bot.core.catalog import bank_access, bank_store, switch_store, topic_changes, unanswered_store
from bot.core.catalog.model import MAX_TITLE_CHARS, StoredBank
from bot.core.chats import chat_store
from bot.core.chats.views import switch_buttons
from bot.core.context import Context, TaskContext, Transaction
from bot.core.messaging import paste_store
from bot.core.papers import key_access
from bot.core.people import people_store
from bot.core.shared_buttons import give_answers_button
from bot.core.slow_jobs import in_worker
from bot.features.imports import (
    appending,
    comparing,
    import_store,
    import_views,
    poll_store,
    preview_views,
    question_store,
    replacing,
    worker_jobs,
)
from bot.features.imports.import_buttons import AddOption
from bot.features.imports.import_details import AppendPlan
from bot.features.imports.import_store import PASTED_NAME, StagedImport
from bot.features.imports.plan_note import plan_note
from bot.features.imports.staging import ROWS_PER_STEP, require_staged, write_while_staged


async def add(task: TaskContext, staged_id: int) -> View:
    """Handle the Add buttons: make the import a new bank, and switch it on in the chat."""
    options = task.value.split(",")
    is_for_drills = AddOption.FOR_DRILLS in options
    is_for_tests = AddOption.FOR_TESTS in options
    async with task.read() as ctx:
        staged = await _require_playable(ctx, staged_id)
        kept_for_tests = await switch_store.banks_kept_for_tests(ctx.db, ctx.group.id)
        is_first_bank = all(bank.id in kept_for_tests for bank in bank_access.own_banks(ctx))
        if AddOption.AS_ANOTHER not in options:
            # Another import of the same questions may have been added since the preview.
            comparison = await comparing.compare(ctx, staged)
            if comparison:
                return preview_views.added_meanwhile(ctx, staged, comparison)
    name = _unique(staged.name, (bank.name for bank in ctx.group_banks.banks))
    title = _unique(staged.title, (bank.title for bank in ctx.group_banks.banks))
    async with write_while_staged(task, staged_id) as ctx:
        try:
            await bank_access.require_room(ctx, staged.size, staged_id)
        except Refusal as full:
            raise Refusal(full.message, offer=[preview_views.back_button(ctx, staged_id)]) from None
        await import_store.accept(ctx.db, staged_id, name, title)
        await key_access.note_bank_read(ctx, staged_id)
        await switch_store.set_drills_first(ctx.db, ctx.group.id, staged_id, is_on=is_for_drills)
        await switch_store.keep_for_tests(ctx.db, ctx.group.id, staged_id, is_on=is_for_tests)
        offered = [bank.id for bank in ctx.group_banks.banks]
        await chat_store.switch_bank(ctx.db, ctx.chat, offered, staged_id, True)
        await bank_access.invalidate(ctx, ctx.group.id)
    notice = import_views.added_notice(title, staged.size, options)
    async with bank_access.read_afresh(task) as ctx:
        shared_titles = [bank.title for bank in ctx.catalog.banks if bank.is_shared]
    if is_first_bank and shared_titles and not is_for_tests:
        return import_views.ask_about_shared(ctx, notice, shared_titles)
    async with task.write() as ctx:
        return await _finish(await ctx.fresh(), notice, staged_id)


async def _require_playable(ctx: Context, staged_id: int) -> StagedImport:
    staged = await require_staged(ctx, staged_id)
    if not staged.size:
        raise StaleButton
    return staged


def _unique(wanted: str, taken: Iterable[str]) -> str:
    """Return a name that is not taken: the wanted one, or that with a number after it."""
    folded = {each.casefold() for each in taken}
    names = (f"{wanted} {number}" if number > 1 else wanted for number in count(1))
    return next(name for name in names if name.casefold() not in folded)


async def keep_shared(ctx: Context, should_keep: int) -> View:
    """Handle the answer to whether the operator's banks stay on beside the group's first own."""
    if not should_keep and bank_access.own_banks(ctx):
        shared = [bank for bank in ctx.group_banks.banks if bank.is_shared]
        for bank in shared:
            ctx = await bank_access.switch(ctx, bank.id, is_on=False)
    titles = shorten(join(", ", [bank.title for bank in ctx.catalog.banks]), 200)
    newest_id = max((bank.id for bank in bank_access.own_banks(ctx)), default=0)
    return await _finish(ctx, _("✅ Questions now come from {banks}.", banks=titles), newest_id)


async def replace_bank(task: TaskContext, staged_id: int, bank_id: int) -> View:
    """Handle the Replace button: copy the import into the bank, a step at a time."""
    async with task.read() as ctx:
        staged = await _require_playable(ctx, staged_id)
        bank = bank_access.bank_of(ctx, bank_id, own=True)
        await bank_access.require_room(ctx, staged.size, bank_id)
        diff = await topic_changes.between(ctx.db, bank_id, staged_id)
    renames = list(diff.renamed.items())
    # One batch is held back for the first step, so that a small bank changes in one transaction.
    for start in range(ROWS_PER_STEP, len(renames), ROWS_PER_STEP):
        batch = dict(renames[start : start + ROWS_PER_STEP])
        async with write_while_staged(task, staged_id) as ctx:
            await topic_changes.rename(ctx.db, bank_id, batch)
    async with write_while_staged(task, staged_id) as ctx:
        await topic_changes.rename(ctx.db, bank_id, dict(renames[:ROWS_PER_STEP]))
        await replacing.begin(ctx.db, staged_id, bank_id)
        await _pass_on_readers(ctx, staged_id, bank_id)
        has_more = await replacing.step(ctx, staged_id)
    while has_more:
        async with task.write() as ctx:
            has_more = await replacing.step(ctx, staged_id)
    # This loads the new topics before the write lock is taken again.
    async with bank_access.read_afresh(task):
        notice = ngettext(
            "✅ “{title}” now has {count} question.",
            "✅ “{title}” now has {count} questions.",
            staged.size,
            title=shorten(bank.title, MAX_TITLE_CHARS),
        )
    async with task.write() as ctx:
        return await _finish(await ctx.fresh(), notice, bank_id)


async def append(task: TaskContext, staged_id: int, bank_id: int) -> View:
    """Handle the choice of a bank to add to: copy what it lacks of the import, a step at a time."""
    async with task.read() as ctx:
        staged = await _require_playable(ctx, staged_id)
        bank = bank_access.bank_of(ctx, bank_id, own=True)
        keyed = await question_store.of_bank(ctx.db, staged_id)
        unanswered = await unanswered_store.of_bank(ctx.db, staged_id)
        present = await bank_store.list_questions(ctx.db, ctx.group.id, bank_id)
        waiting = await unanswered_store.of_bank(ctx.db, bank_id)
    repeats = await in_worker(
        task,
        worker_jobs.find_repeats,
        {each.position: each.content for each in keyed}
        | {each.position: each.content for each in unanswered},
        [each.content for each in present],
        {each.id: each.content for each in waiting},
    )
    added = sum(each.position not in repeats.positions for each in keyed)
    async with write_while_staged(task, staged_id) as ctx:
        await bank_access.require_room(ctx, bank.size + added, bank_id)
        plan = AppendPlan(
            offset=await bank_store.end_position(ctx.db, bank_id),
            repeats=repeats.positions,
            completes=repeats.completes,
            topic_names=_topic_names_in(bank, staged),
            areas={staged.title: bank.title},
        )
        await appending.begin(ctx.db, staged, bank_id, plan)
        await _pass_on_readers(ctx, staged_id, bank_id)
        has_more = await appending.step(ctx, staged_id)
    while has_more:
        async with task.write() as ctx:
            has_more = await appending.step(ctx, staged_id)
    # This loads the new topics before the write lock is taken again.
    async with bank_access.read_afresh(task):
        notice = import_views.appended_notice(bank.title, added, repeats)
    async with task.write() as ctx:
        return await _finish(await ctx.fresh(), notice, bank_id)


async def _pass_on_readers(ctx: Context, staged_id: int, bank_id: int) -> None:
    """Make the sender, and whoever knows an import's keys, readers of the bank it goes into."""
    await key_access.note_bank_read(ctx, bank_id)
    await key_access.add_readers(ctx.db, bank_id, key_access.readers_of(staged_id))


def _topic_names_in(bank: StoredBank, staged: StagedImport) -> dict[str, str]:
    """Pastes and polls that name no topic join the bank's only one, or one named after the bank."""
    if staged.name != PASTED_NAME:
        return {}
    name = bank.topics[0].topic.name if len(bank.topics) == 1 else bank.title
    return {staged.details.file_name: name}


async def _finish(ctx: Context, notice: str, bank_id: int) -> View:
    """Offer the next steps, and point the admin's private chat at where the questions went."""
    buttons = [command_button(_("Schedule a daily drill"), "schedule", ButtonStyle.MAIN, ctx.chat)]
    kept_for_tests = await switch_store.banks_kept_for_tests(ctx.db, ctx.group.id)
    if bank_id in kept_for_tests:
        buttons = [command_button(_("Set a test"), "test", ButtonStyle.MAIN, ctx.chat)]
    if ctx.chat.place.kind is not PlaceKind.BROADCAST:
        kept = kept_for_tests | await switch_store.drills_first_banks(ctx.db, ctx.group.id)
        if any(bank.id not in kept for bank in ctx.catalog.banks):
            buttons.append(command_button(_("Ask a question"), "quiz"))
        if ctx.here.is_private:
            chat_id = None if ctx.chat.is_private else ctx.chat.id
            await people_store.change(ctx.db, ctx.person.id, active_chat_id=chat_id)
    lines = [notice]
    back_to_group = switch_buttons(ctx) if ctx.chat.is_private else []
    if back_to_group:
        lines.append(_("This chat now asks your own questions, and not your group's."))
    if bank_id and all(bank.id != bank_id for bank in ctx.catalog.banks):
        lines.append(_("That bank is switched off here. /banks switches it on."))
    unanswered = await unanswered_store.count(ctx.db, bank_id)
    give = give_answers_button(ctx, bank_id, unanswered)
    keying_row = [replace(give, style=ButtonStyle.PLAIN)] if unanswered else []
    banks_button = command_button(_("Banks"), "banks", chat=ctx.chat)
    note = await plan_note(ctx, bank_id)
    rows = [*note.rows, buttons, keying_row, [banks_button, *back_to_group]]
    return view(*lines, *note.lines, rows=rows)


async def cancel(ctx: Context, staged_id: int) -> View:
    """Handle the Cancel button."""
    await require_staged(ctx, staged_id)
    await import_store.discard(ctx.db, staged_id)
    return view(_("Cancelled. Nothing was added."))


async def forget_expired(tx: Transaction) -> None:
    """Drop the imports that nobody has decided, and the pastes and polls that were never read."""
    await import_store.discard_expired(tx.db, tx.now)
    await paste_store.forget_expired(tx.db, tx.now)
    await poll_store.forget_expired(tx.db, tx.now)
