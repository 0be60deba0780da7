"""The second half of an import: the preview's buttons add it, replace a bank with it, or cancel."""

from collections.abc import Iterable
from dataclasses import replace
from itertools import count

from banks.messages import _, ngettext, shorten
from bot.api.commands import command_button
from bot.api.events import PlaceKind
from bot.api.views import ButtonStyle, View, view
from bot.core.catalog import bank_access, switch_store, topic_changes
from bot.core.catalog.model import MAX_TITLE_CHARS
from bot.core.chats import chat_store
from bot.core.chats.views import switch_buttons
from bot.core.context import Context, TaskContext, Transaction
from bot.core.people import people_store
from bot.core.slow_jobs import file_to_send, in_worker
from bot.features.imports import (
    comparing,
    import_store,
    import_views,
    pasting,
    replacing,
    worker_jobs,
)
from bot.features.imports.import_views import AddOption
from bot.features.imports.staging import ROWS_PER_STEP, require_staged, write_while_staged


async def add(task: TaskContext, staged_id: int) -> View:
    """Handle the Add buttons: make the import a new bank, and switch it on in the chat."""
    options = task.value.split(",")
    is_for_drills = AddOption.FOR_DRILLS in options
    async with task.read() as ctx:
        staged = await require_staged(ctx, staged_id)
        is_first_bank = not bank_access.own_banks(ctx)
        if AddOption.AS_ANOTHER not in options:
            # Another import of the same questions may have been added since the preview.
            comparison = await comparing.compare(ctx, staged)
            if comparison:
                return import_views.added_meanwhile(ctx, staged, comparison)
    name = _unique(staged.name, (bank.name for bank in ctx.group_banks.banks))
    title = _unique(staged.title, (bank.title for bank in ctx.group_banks.banks))
    async with write_while_staged(task, staged_id) as ctx:
        await bank_access.require_room(ctx, staged.size, staged_id)
        await import_store.accept(ctx.db, staged_id, name, title)
        await switch_store.set_drills_first(ctx.db, ctx.group.id, staged_id, is_on=is_for_drills)
        offered = [bank.id for bank in ctx.group_banks.banks]
        await chat_store.switch_bank(ctx.db, ctx.chat, offered, staged_id, True)
        await bank_access.invalidate(ctx, ctx.group.id)
    notice = import_views.added_notice(title, staged.size, is_for_drills=is_for_drills)
    async with bank_access.read_afresh(task) as ctx:
        shared_titles = [bank.title for bank in ctx.catalog.banks if bank.is_shared]
    if is_first_bank and shared_titles:
        return import_views.ask_about_shared(ctx, notice, shared_titles)
    async with task.write() as ctx:
        return await _finish(await ctx.fresh(), notice)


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
    titles = shorten(", ".join(bank.title for bank in ctx.catalog.banks), 200)
    return await _finish(ctx, _("✅ Questions now come from {banks}.", banks=titles))


async def replace_bank(task: TaskContext, staged_id: int, bank_id: int) -> View:
    """Handle the Replace button: copy the import into the bank, a step at a time."""
    async with task.read() as ctx:
        staged = await require_staged(ctx, staged_id)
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
        return await _finish(await ctx.fresh(), notice)


async def _finish(ctx: Context, notice: str) -> View:
    """Offer the next steps, and point the admin's private chat at where the questions went."""
    buttons = [command_button(_("Schedule a daily drill"), "schedule", ButtonStyle.MAIN, ctx.chat)]
    if ctx.chat.place.kind is not PlaceKind.BROADCAST:
        kept_for_drills = await switch_store.drills_first_banks(ctx.db, ctx.group.id)
        if any(bank.id not in kept_for_drills for bank in ctx.catalog.banks):
            buttons.append(command_button(_("Ask a question"), "quiz"))
        if ctx.here.is_private:
            chat_id = None if ctx.chat.is_private else ctx.chat.id
            await people_store.change(ctx.db, ctx.person.id, active_chat_id=chat_id)
    lines = [notice]
    back_to_group = switch_buttons(ctx) if ctx.chat.is_private else []
    if back_to_group:
        lines.append(_("This chat now asks your own questions, and not your group's."))
    banks_button = command_button(_("Banks"), "banks", chat=ctx.chat)
    return view(*lines, rows=[buttons, [banks_button, *back_to_group]])


async def cancel(ctx: Context, staged_id: int) -> View:
    """Handle the Cancel button."""
    await require_staged(ctx, staged_id)
    await import_store.discard(ctx.db, staged_id)
    return view(_("Cancelled. Nothing was added."))


async def all_problems(task: TaskContext, staged_id: int) -> View:
    """Handle the All problems button: send them as a text file."""
    async with task.read() as ctx:
        await require_staged(ctx, staged_id)
        problems = await import_store.problems(ctx.db, staged_id)
    content = await in_worker(task, worker_jobs.problems_file, problems, task.translator)
    text = ngettext("The file lists all {count}.", "The file lists all {count}.", len(problems))
    return replace(view(text), files=(file_to_send("problems.txt", content),))


async def forget_expired(tx: Transaction) -> None:
    """Drop the imports that nobody has decided, and the pastes that nobody has finished."""
    await import_store.discard_expired(tx.db, tx.now)
    await pasting.forget_expired(tx.db, tx.now)
