"""/flags: the questions that members have flagged, and how the class answered them."""

from collections import Counter
from dataclasses import replace
from functools import partial

from banks.packing import question_of
from banks.question import LETTERS, Kind, Question
from bot.context import Context
from bot.declarations import Action, ChatCommand, Shows
from bot.features.drilling.drill_panel import heading
from bot.features.parts.paging import page_of
from bot.features.parts.question_text import gist, with_key
from bot.refusals import StaleButton
from bot.rules.corrections import can_be_rekeyed
from bot.rules.responses import Response, passes
from bot.store import corrections, flags
from bot.store.corrections import Asked
from bot.views import Button, Form, Row, View, counted, grid, led_by, line, shorten, view

TYPED_SHOWN = 4

_step = partial(Action, shows=Shows.IN_PLACE, admin=True, secret=True)
LIST = _step("fl")
SHOW = _step("fs")
DISMISS = _step("fd", writes=True)
REKEY = _step("fk", slow=True, form=Form("Type the right answer, or its letters", "A, C"))
ACCEPT = _step("fa", slow=True, form=Form("Type another answer to accept", "the Nile"))
ACCEPT_GIVEN = _step("fg", slow=True)
VOID = _step("fv", slow=True)
RESTORE = _step("fr", slow=True)
CONFIRM = _step("fc", writes=True)

Given = list[tuple[Response, int, int]]


async def asked_of(ctx: Context, revision_id: int) -> Asked:
    asked = await corrections.asked(ctx.db, ctx.group.id, revision_id)
    if asked and await flags.may_show_key(ctx.db, ctx.group.id, revision_id):
        return asked
    raise StaleButton


@ChatCommand(
    "flags", "Flagged questions: mend and regrade", shows=Shows.PRIVATE, admin=True, secret=True
)
async def flags_(ctx: Context) -> View:
    return await list_flags(ctx, 0)


@LIST
async def list_flags(ctx: Context, page: int) -> View:
    flagged = await flags.of_group(ctx.db, ctx.group.id)
    marks = {revision_id: f"🚩{count}" for revision_id, count in flagged.items()}
    for revision_id, is_void in (await corrections.in_force(ctx.db, ctx.group.id)).items():
        marks.setdefault(revision_id, "Void:" if is_void else "Mended:")
    shown, turns = page_of(list(marks.items()), page, partial(LIST.button, chat=ctx.chat))
    buttons = []
    for revision_id, mark in shown:
        if asked := await corrections.asked(ctx.db, ctx.group.id, revision_id):
            label = f"{mark} {gist(asked.as_seen(asked.original), 50)}"
            buttons.append(SHOW.button(label, revision_id, chat=ctx.chat))
    news = (
        f"{counted(len(flagged), 'question')} flagged. Pick one to mend, void or dismiss."
        if flagged
        else "Nothing is flagged. Members flag a question with the button under their verdict."
    )
    return view(heading(ctx, "Flags"), news, rows=[*grid(buttons, 1), turns])


@SHOW
async def show(ctx: Context, revision_id: int) -> View:
    asked, given = (
        await asked_of(ctx, revision_id),
        await flags.responses(ctx.db, ctx.group.id, revision_id),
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
    if revision_id in await flags.of_group(ctx.db, ctx.group.id):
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


@DISMISS
async def dismiss(ctx: Context, revision_id: int) -> View:
    await flags.dismiss(ctx.db, ctx.group.id, revision_id)
    return led_by("Dismissed.", await list_flags(ctx, 0))
