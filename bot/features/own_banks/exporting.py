"""/export: a bank as a file, and the way to the results."""

from dataclasses import replace
from functools import partial

from banks import jobs
from bot.context import Context, Errand
from bot.declarations import Action, ChatCommand, Shows
from bot.features.drilling.drill_panel import heading
from bot.features.marking.results import earlier_terms_buttons, results_button
from bot.features.own_banks.shelving import bank_of
from bot.features.parts.errands import in_worker, sendable
from bot.features.parts.paging import page_of
from bot.refusals import Refusal, StaleButton
from bot.store import bank_contents, pictures, shuffle_switches
from bot.store.banks import StoredBank
from bot.views import File, View, bold, counted, grid, line, shorten, view

_step = partial(Action, shows=Shows.IN_PLACE, admin=True, secret=True)
LIST = _step("xl")
ASK_FORMAT = _step("xa")
WRITE = _step("xw", shows=Shows.PRIVATE, slow=True)

SLOW_QUESTIONS = 3000


class NotExportable(Refusal):
    words = "That bank belongs to whoever runs this bot, so it cannot be exported."


def can_export(ctx: Context, bank: StoredBank) -> bool:
    """Anyone can be the admin of a new group, but only the operator is at the terminal."""
    return bank.is_exportable or not ctx.platform.is_service


@ChatCommand(
    "export", "Download questions or results", shows=Shows.PRIVATE, admin=True, secret=True
)
async def export(ctx: Context) -> View:
    return await list_banks(ctx, 0)


@LIST
async def list_banks(ctx: Context, page: int) -> View:
    offered = [bank for bank in ctx.shelf.banks if can_export(ctx, bank)]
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
        raise NotExportable
    return bank


@ASK_FORMAT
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


@WRITE
async def write(errand: Errand, bank_id: int) -> View:
    from banks.writers import FORMATS

    if errand.value not in FORMATS:
        raise StaleButton
    async with errand.read() as ctx:
        bank = _exportable(ctx, bank_id)
        listed = await bank_contents.listed(ctx.db, ctx.group.id, bank_id)
        unanswered = await bank_contents.unanswered(ctx.db, bank_id)
        shown = await pictures.of_bank(ctx.db, bank_id)
        shuffle = await shuffle_switches.of_bank(ctx.db, ctx.group.id, bank_id)
    if bank.size > SLOW_QUESTIONS:
        await errand.progress(f"Writing {counted(bank.size, 'question')}…")
    parts = (
        bank.title,
        [t.topic for t in bank.topics],
        [q.content for q in listed],
        unanswered,
        shown,
    )
    name, content, losses = await in_worker(
        errand, jobs.write, *parts, errand.value, File.MAX_BYTES, shuffle
    )
    lines = [line(bold(shorten(bank.title, 80)), f" · {counted(bank.size, 'question')}")]
    if unanswered:
        drafts = counted(unanswered.count("\n") + 1, "draft")
        lines.append(line(f"And {drafts} with the answer left blank, to fill in."))
    drawn = view(*lines, *(f"• {loss}" for loss in losses))
    return replace(drawn, files=(sendable(name, content),))
