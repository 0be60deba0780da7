"""/flags: the questions that members have flagged, and how the class answered them."""

from collections import Counter
from dataclasses import replace
from functools import partial

from banks.messages import shorten
from banks.model.question import LETTERS, Kind, Question
from banks.model.serialization import question_of
from bot.api.commands import AdminAction, ReplyMode
from bot.api.errors import StaleButton
from bot.api.paging import page_of
from bot.api.views import Button, Form, Row, View, counted, grid, line, view, with_notice
from bot.core.catalog import correction_store, flag_store
from bot.core.catalog.correction_store import Asked
from bot.core.catalog.corrections import can_be_rekeyed
from bot.core.catalog.question_views import prompt_start, with_key
from bot.core.chats.views import heading
from bot.core.context import Context
from bot.core.rounds.responses import Response, passes
from bot.core.shared_buttons import SHOW_FLAGGED
from bot.engine.commands import ChatCommand

TYPED_SHOWN = 4


LIST = AdminAction[int]("fl", reply_mode=ReplyMode.IN_PLACE, secret=True)
DISMISS = AdminAction[int]("fd", reply_mode=ReplyMode.IN_PLACE, writes=True, secret=True)
REKEY = AdminAction[int](
    "fk",
    reply_mode=ReplyMode.IN_PLACE,
    secret=True,
    form=Form("Type the right answer, or its letters", "A, C"),
)
ACCEPT = AdminAction[int](
    "fa",
    reply_mode=ReplyMode.IN_PLACE,
    secret=True,
    form=Form("Type another answer to accept", "the Nile"),
)
ACCEPT_GIVEN = AdminAction[int, int]("fg", reply_mode=ReplyMode.IN_PLACE, secret=True)
VOID = AdminAction[int]("fv", reply_mode=ReplyMode.IN_PLACE, secret=True)
RESTORE = AdminAction[int]("fr", reply_mode=ReplyMode.IN_PLACE, secret=True)
CONFIRM = AdminAction[int]("fc", reply_mode=ReplyMode.IN_PLACE, writes=True, secret=True)

Given = list[tuple[Response, int, int]]


async def asked_of(ctx: Context, revision_id: int) -> Asked:
    asked = await correction_store.asked(ctx.db, ctx.group.id, revision_id)
    if asked and await flag_store.may_show_key(ctx.db, ctx.group.id, revision_id):
        return asked
    raise StaleButton


FLAGS_COMMAND = ChatCommand(
    "flags",
    "Flagged questions: mend and regrade",
    reply_mode=ReplyMode.PRIVATE,
    admin=True,
    secret=True,
)


async def flags_(ctx: Context) -> View:
    return await list_flags(ctx, 0)


async def list_flags(ctx: Context, page: int) -> View:
    flagged = await flag_store.of_group(ctx.db, ctx.group.id)
    marks = {revision_id: f"🚩{count}" for revision_id, count in flagged.items()}
    for revision_id, is_void in (await correction_store.in_force(ctx.db, ctx.group.id)).items():
        marks.setdefault(revision_id, "Void:" if is_void else "Mended:")
    shown, turns = page_of(list(marks.items()), page, partial(LIST.button, chat=ctx.chat))
    buttons = []
    for revision_id, mark in shown:
        if asked := await correction_store.asked(ctx.db, ctx.group.id, revision_id):
            label = f"{mark} {prompt_start(asked.as_seen(asked.original), 50)}"
            buttons.append(SHOW_FLAGGED.button(label, revision_id, chat=ctx.chat))
    news = (
        f"{counted(len(flagged), 'question')} flagged. Pick one to mend, void or dismiss."
        if flagged
        else "Nothing is flagged. Members flag a question with the button under their verdict."
    )
    return view(heading(ctx, "Flags"), news, rows=[*grid(buttons, 1), turns])


async def show(ctx: Context, revision_id: int) -> View:
    asked, given = (
        await asked_of(ctx, revision_id),
        await flag_store.responses(ctx.db, ctx.group.id, revision_id),
    )
    question, is_void = question_of(asked.correction.content), asked.correction.is_void
    drawn = with_key(asked.topic_name, asked.as_seen(asked.correction.content))
    lines = [*drawn.lines, line(), line(_how_it_was_answered(question, given))]
    last = [] if is_void else [VOID.button("Void it", revision_id, chat=ctx.chat)]
    if is_void or asked.correction.content != asked.original:
        lines.append(
            line("It is void in this group." if is_void else "This group has its own key for it.")
        )
        last.append(RESTORE.button("Restore the original", revision_id, chat=ctx.chat))
    if revision_id in await flag_store.of_group(ctx.db, ctx.group.id):
        last.append(DISMISS.button("Dismiss the flag", revision_id, chat=ctx.chat))
    mending = _mending(ctx, revision_id, question, given) if can_be_rekeyed(question) else []
    rows = (*mending, tuple(last), (LIST.button("All flags", 0, chat=ctx.chat),))
    return replace(drawn, lines=tuple(lines), rows=rows)


def _how_it_was_answered(question: Question, given: Given) -> str:
    total = counted(sum(count for _, count, _ in given), "answer")
    if question.kind.is_typed:
        typed = [
            f"“{shorten(each, 30)}” {count}" for each, count, _ in given if isinstance(each, str)
        ]
        return f"{total}: {', '.join(typed[:TYPED_SHOWN])}" if typed else total
    chosen: Counter[object] = Counter()
    for response, count, _ in given:
        chosen.update(dict.fromkeys(response, count))
    letters = ", ".join(f"{LETTERS[n]} {chosen[n]}" for n in range(len(question.options)))
    return f"{total}: {letters}" if letters else total


def _mending(ctx: Context, revision_id: int, question: Question, given: Given) -> list[Row]:
    chat, buttons = ctx.chat, list[Button]()
    if question.kind is Kind.CHOICE:
        others = [
            x for x, option in zip(LETTERS, question.options, strict=False) if not option.right
        ]
        return grid(
            [REKEY.button(f"Key is {x}", revision_id, chat=chat, value=x) for x in others], 3
        )
    rekey = REKEY.form_button("Change the key", revision_id, chat=chat)
    if question.kind is Kind.MULTI:
        return [(rekey,)]
    for response, _, answer_id in given:
        if (
            len(buttons) < TYPED_SHOWN
            and isinstance(response, str)
            and not passes(question, response)
        ):
            buttons.append(
                ACCEPT_GIVEN.button(
                    f"Accept “{shorten(response, 30)}”", revision_id, answer_id, chat=chat
                )
            )
    return [
        *grid(buttons, 2),
        (ACCEPT.form_button("Accept another…", revision_id, chat=chat), rekey),
    ]


async def dismiss(ctx: Context, revision_id: int) -> View:
    await flag_store.dismiss(ctx.db, ctx.group.id, revision_id)
    return with_notice("Dismissed.", await list_flags(ctx, 0))
