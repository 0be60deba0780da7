"""/export: a bank as a file, and the way to the results."""

from dataclasses import replace
from functools import partial

from banks.loading import jobs
from banks.messages import _, shorten
from bot.api.commands import AdminAction, ReplyMode
from bot.api.errors import Refusal, StaleButton
from bot.api.paging import page_of
from bot.api.views import File, View, bold, counted, grid, line, view
from bot.core.catalog import picture_store
from bot.core.catalog.bank_access import bank_of
from bot.core.catalog.model import StoredBank
from bot.core.chats.views import heading
from bot.core.context import Context, TaskContext
from bot.core.shared_buttons import earlier_terms_buttons, results_button
from bot.core.slow_jobs import in_worker, sendable
from bot.engine.commands import ChatCommand
from bot.features.imports import question_store, switch_store

LIST = AdminAction[int]("xl", reply_mode=ReplyMode.IN_PLACE, secret=True)
ASK_FORMAT = AdminAction[int]("xa", reply_mode=ReplyMode.IN_PLACE, secret=True)
WRITE = AdminAction[int]("xw", reply_mode=ReplyMode.PRIVATE, secret=True)

SLOW_QUESTIONS = 3000


def can_export(ctx: Context, bank: StoredBank) -> bool:
    """Anyone can be the admin of a new group, but only the operator is at the terminal."""
    return bank.is_exportable or not ctx.platform.is_service


EXPORT_COMMAND = ChatCommand(
    "export", "Download questions or results", reply_mode=ReplyMode.PRIVATE, admin=True, secret=True
)


async def export(ctx: Context) -> View:
    return await list_banks(ctx, 0)


async def list_banks(ctx: Context, page: int) -> View:
    offered = [bank for bank in ctx.group_banks.banks if can_export(ctx, bank)]
    banks, turns = page_of(offered, page, partial(LIST.button, chat=ctx.chat))
    buttons = [
        ASK_FORMAT.button(f"{shorten(bank.title, 48)} ({bank.size:,})", bank.id, chat=ctx.chat)
        for bank in banks
    ]
    return view(
        heading(ctx, "Export"),
        "Take this term's results, or pick a bank for its questions and keys.",
        rows=[[results_button(ctx), *earlier_terms_buttons(ctx)], *grid(buttons, 1), turns],
    )


def _exportable(ctx: Context, bank_id: int) -> StoredBank:
    bank = bank_of(ctx, bank_id)
    if not can_export(ctx, bank):
        raise Refusal(_("That bank belongs to whoever runs this bot, so it cannot be exported."))
    return bank


async def ask_format(ctx: Context, bank_id: int) -> View:
    from banks.writers import FORMATS

    buttons = [
        WRITE.button(name, bank_id, chat=ctx.chat, value=ext) for ext, name in FORMATS.items()
    ]
    return view(
        bold(shorten(_exportable(ctx, bank_id).title, 80)),
        "Excel is the easiest to edit and import again. YAML holds everything.",
        rows=[*grid(buttons, 3), [LIST.button("Back", 0, chat=ctx.chat)]],
    )


async def write(task: TaskContext, bank_id: int) -> View:
    from banks.writers import FORMATS

    if task.value not in FORMATS:
        raise StaleButton
    async with task.read() as ctx:
        bank = _exportable(ctx, bank_id)
        listed = await question_store.listed(ctx.db, ctx.group.id, bank_id)
        unanswered = await question_store.unanswered(ctx.db, bank_id)
        shown = await picture_store.of_bank(ctx.db, bank_id)
        shuffle = await switch_store.shuffle_of(ctx.db, ctx.group.id, bank_id)
    if bank.size > SLOW_QUESTIONS:
        await task.progress(f"Writing {counted(bank.size, 'question')}…")
    parts = (
        bank.title,
        [t.topic for t in bank.topics],
        [q.content for q in listed],
        unanswered,
        shown,
    )
    name, content, losses = await in_worker(
        task, jobs.write, *parts, task.value, File.MAX_BYTES, shuffle
    )
    lines = [line(bold(shorten(bank.title, 80)), f" · {counted(bank.size, 'question')}")]
    if unanswered:
        drafts = counted(unanswered.count("\n") + 1, "draft")
        lines.append(line(f"And {drafts} with the answer left blank, to fill in."))
    drawn = view(*lines, *(f"• {loss}" for loss in losses))
    return replace(drawn, files=(sendable(name, content),))
