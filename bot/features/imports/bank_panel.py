"""/banks: listing, renaming, switching and removing banks."""

from functools import partial

from banks.messages import _, shorten
from bot.api.commands import AdminAction, ReplyMode, command_button
from bot.api.errors import LastBank, Refusal, StaleButton
from bot.api.paging import page_of, ticked
from bot.api.views import ButtonStyle, Form, View, bold, counted, grid, line, view, with_notice
from bot.core.catalog import bank_access, bank_store
from bot.core.catalog.bank_access import bank_of
from bot.core.catalog.model import StoredBank
from bot.core.chats.views import heading
from bot.core.context import Context, TaskContext
from bot.core.drills import queue_store
from bot.engine.commands import ChatCommand
from bot.features.imports import freeing, switch_store
from bot.features.imports.exporting import ASK_FORMAT, can_export
from bot.features.imports.import_views import EXAMPLE

MAX_TITLE_CHARS = 80

_DRILLS_FIRST = (
    "With it, drills follow the file's order, and no question is asked elsewhere until its drill "
    "has closed."
)
# The settings of the shuffle switch. A button carries its setting's place in this list.
_SHUFFLE_SETTINGS = (
    (None, "Shuffle if safe", "Options are shuffled where that cannot change their meaning."),
    (True, "Shuffle all", "Options are shuffled, except those that plainly depend on their place."),
    (False, "Keep order", "Options keep the order in which they were written."),
)


LIST = AdminAction[int]("bl", reply_mode=ReplyMode.IN_PLACE, secret=True)
SHOW = AdminAction[int]("bs", reply_mode=ReplyMode.IN_PLACE, secret=True)
SWITCH = AdminAction[int, int]("bo", reply_mode=ReplyMode.IN_PLACE, writes=True, secret=True)
DRILL_FIRST = AdminAction[int, int]("bd", reply_mode=ReplyMode.IN_PLACE, writes=True, secret=True)
SHUFFLE = AdminAction[int, int]("bsh", reply_mode=ReplyMode.IN_PLACE, writes=True, secret=True)
RENAME = AdminAction[int](
    "bn",
    reply_mode=ReplyMode.IN_PLACE,
    secret=True,
    form=Form("Type the new name", "European history"),
)
ASK_REMOVE = AdminAction[int]("bar", reply_mode=ReplyMode.IN_PLACE, secret=True)
REMOVE = AdminAction[int]("br", reply_mode=ReplyMode.IN_PLACE, secret=True)
FIND_QUESTION = AdminAction[int](
    "bf",
    reply_mode=ReplyMode.IN_PLACE,
    secret=True,
    form=Form("Type some words of the question", "river Cairo"),
)
ADD_QUESTION = AdminAction[int](
    "ba",
    reply_mode=ReplyMode.IN_PLACE,
    secret=True,
    takes_long_text=True,
    form=Form("Type the question", EXAMPLE, is_long=True),
)


def _is_on(ctx: Context, bank: StoredBank) -> bool:
    return any(each.id == bank.id for each in ctx.catalog.banks)


BANKS_COMMAND = ChatCommand(
    "banks",
    "List, edit, switch off or remove banks",
    reply_mode=ReplyMode.PRIVATE,
    admin=True,
    secret=True,
)


async def banks_(ctx: Context) -> View:
    return await list_banks(ctx, 0)


async def list_banks(ctx: Context, page: int) -> View:
    shown, turns = page_of(ctx.group_banks.banks, page, partial(LIST.button, chat=ctx.chat))
    buttons = [
        SHOW.button(
            ticked(f"{shorten(b.title, 48)} ({b.size:,})", _is_on(ctx, b)), b.id, chat=ctx.chat
        )
        for b in shown
    ]
    return view(
        heading(ctx, "Banks"),
        "The ticked ones are in use. Pick one to change it.",
        rows=[
            *grid(buttons, 1),
            turns,
            [command_button("Import another", "import", chat=ctx.chat)],
        ],
    )


async def show(ctx: Context, bank_id: int) -> View:
    bank, chat = bank_of(ctx, bank_id), ctx.chat
    is_on, is_first = (
        _is_on(ctx, bank),
        bank_id in await switch_store.drills_first_banks(ctx.db, ctx.group.id),
    )
    shuffle = await switch_store.shuffle_of(ctx.db, ctx.group.id, bank_id)
    whose = "Offered to every group" if bank.is_shared else "Only this group sees it"
    lines = [
        line(bold(shorten(bank.title, MAX_TITLE_CHARS))),
        line(f"{counted(bank.size, 'question')} in {counted(len(bank.topics), 'topic')}"),
        line(f"{whose}. It is switched {'on' if is_on else 'off'}."),
        line(),
        line(bold("Drills first"), f" is {'on' if is_first else 'off'}. {_DRILLS_FIRST}"),
        *(line(meaning) for setting, _, meaning in _SHUFFLE_SETTINGS if setting is shuffle),
    ]
    rows = [
        [
            SWITCH.button("Switch off" if is_on else "Switch on", bank_id, not is_on, chat=chat),
            DRILL_FIRST.button(ticked("Drills first", is_first), bank_id, not is_first, chat=chat),
        ],
        [
            SHUFFLE.button(ticked(label, setting is shuffle), bank_id, place, chat=chat)
            for place, (setting, label, _) in enumerate(_SHUFFLE_SETTINGS)
            # A file that asks for an order leaves no default to go back to.
            if setting is not None or bank.shuffle is None
        ],
    ]
    if not bank.is_shared:
        rows += [
            [
                ADD_QUESTION.form_button("Add a question", bank_id, chat=chat),
                FIND_QUESTION.form_button("Edit a question", bank_id, chat=chat),
            ],
            [
                RENAME.form_button("Rename", bank_id, chat=chat),
                ASK_REMOVE.button("Remove", bank_id, chat=chat),
            ],
        ]
    export = [ASK_FORMAT.button("Export", bank_id, chat=chat)] if can_export(ctx, bank) else []
    return view(*lines, rows=[*rows, [*export, LIST.button("All banks", 0, chat=chat)]])


async def switch(ctx: Context, bank_id: int, is_on: int) -> View:
    ctx = await bank_access.switch(ctx, bank_of(ctx, bank_id).id, is_on=bool(is_on))
    if not ctx.catalog.banks:
        raise LastBank
    return await show(ctx, bank_id)


async def drill_first(ctx: Context, bank_id: int, is_on: int) -> View:
    await switch_store.set_drills_first(
        ctx.db, ctx.group.id, bank_of(ctx, bank_id).id, is_on=bool(is_on)
    )
    await queue_store.forget(ctx.db, ctx.group.id)
    return await show(ctx, bank_id)


async def set_shuffle(ctx: Context, bank_id: int, place: int) -> View:
    if place >= len(_SHUFFLE_SETTINGS):
        raise StaleButton
    setting = _SHUFFLE_SETTINGS[place][0]
    await switch_store.set_shuffle(ctx.db, ctx.group.id, bank_of(ctx, bank_id).id, setting)
    return await show(ctx, bank_id)


async def rename(task: TaskContext, bank_id: int) -> View:
    async with task.write() as ctx:
        bank, title = bank_of(ctx, bank_id, own=True), " ".join(task.value.split())
        if not 1 <= len(title) <= MAX_TITLE_CHARS:
            raise Refusal(_("A name has from 1 to {most} characters.", most=MAX_TITLE_CHARS))
        await bank_store.rename(ctx.db, bank, title)
        await bank_access.invalidate(ctx, ctx.group.id)
    async with bank_access.read_afresh(task) as ctx:
        return await show(ctx, bank_id)


async def ask_remove(ctx: Context, bank_id: int) -> View:
    bank = bank_of(ctx, bank_id, own=True)
    return view(
        bold(f"Remove “{shorten(bank.title, MAX_TITLE_CHARS)}”?"),
        f"Its {counted(bank.size, 'question')} will no longer be asked. Scores and streaks stay.",
        rows=[
            [
                REMOVE.button("Yes, remove it", bank_id, chat=ctx.chat, style=ButtonStyle.DANGER),
                ASK_FORMAT.button("Export it first", bank_id, chat=ctx.chat),
                SHOW.button("Back", bank_id, chat=ctx.chat),
            ]
        ],
    )


async def remove(task: TaskContext, bank_id: int) -> View:
    async with task.write() as ctx:
        await freeing.remove_bank(ctx.db, bank_of(ctx, bank_id, own=True).id)
        await bank_access.invalidate(ctx, ctx.group.id)
    async with bank_access.read_afresh(task) as ctx:
        news = "Removed." if ctx.catalog.banks else "Removed. No bank is on now, so switch one on."
        return with_notice(news, await list_banks(ctx, 0))
