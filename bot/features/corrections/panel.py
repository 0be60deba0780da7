"""The /flags panel: the questions that members have flagged, and how the class answered them."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from typing import assert_never

from banks.messages import _, join, layout, ngettext, pgettext, shorten
from banks.model.question import LETTERS, Kind, Question
from banks.model.serialization import question_of
from bot.api.commands import AdminAction, ReplyMode
from bot.api.errors import StaleButton
from bot.api.paging import page_of
from bot.api.views import Button, Form, Line, Row, View, grid, line, view, with_notice
from bot.core.catalog import correction_store, flag_store
from bot.core.catalog.correction_store import AskedRevision
from bot.core.catalog.corrections import can_be_rekeyed
from bot.core.catalog.flag_store import ResponseCount
from bot.core.catalog.question_views import prompt_start, with_key
from bot.core.chats.views import heading
from bot.core.context import Context
from bot.core.papers import key_access
from bot.core.rounds.responses import is_right_if_readable
from bot.core.shared_buttons import SHOW_FLAGGED
from bot.engine.commands import ChatCommand
from bot.features.corrections.flagging import REASON_NAMES

NOTES_SHOWN = 5
TYPED_ANSWERS_SHOWN = 4
TYPED_ANSWER_CHARS = 30

FLAGS_COMMAND = ChatCommand(
    "flags",
    _("Flagged questions: mend and regrade"),
    reply_mode=ReplyMode.PRIVATE,
    admin=True,
    secret=True,
)
LIST = AdminAction[int]("fl", reply_mode=ReplyMode.IN_PLACE, secret=True)
DISMISS = AdminAction[int]("fd", reply_mode=ReplyMode.IN_PLACE, writes=True, secret=True)
REKEY = AdminAction[int](
    "fk",
    reply_mode=ReplyMode.IN_PLACE,
    secret=True,
    form=Form(_("Type the right answer, or its letters"), "A, C"),
)
ACCEPT = AdminAction[int](
    "fa",
    reply_mode=ReplyMode.IN_PLACE,
    secret=True,
    form=Form(_("Type another answer to accept"), pgettext("example of an answer", "the Nile")),
)
# Accepts what a member has typed. It carries the ids of the revision and of that answer.
ACCEPT_GIVEN = AdminAction[int, int]("fg", reply_mode=ReplyMode.IN_PLACE, secret=True)
VOID = AdminAction[int]("fv", reply_mode=ReplyMode.IN_PLACE, secret=True)
RESTORE = AdminAction[int]("fr", reply_mode=ReplyMode.IN_PLACE, secret=True)
CONFIRM = AdminAction[int]("fc", reply_mode=ReplyMode.IN_PLACE, writes=True, secret=True)


async def flags(ctx: Context) -> View:
    return await list_flags(ctx, 0)


async def list_flags(ctx: Context, page: int) -> View:
    """Show a page of the flagged questions, followed by those that have been corrected."""
    flag_counts = await flag_store.of_group(ctx.db, ctx.group.id)
    is_void = await correction_store.in_force(ctx.db, ctx.group.id)
    revision_ids = list(dict.fromkeys([*flag_counts, *is_void]))
    shown_ids, page_buttons = page_of(revision_ids, page, partial(LIST.button, chat=ctx.chat))
    hidden_ids = await key_access.hidden_revision_ids(ctx)
    buttons = []
    for revision_id in shown_ids:
        asked = await correction_store.asked(ctx.db, ctx.group.id, revision_id)
        if asked is None:
            continue
        if revision_id in hidden_ids:
            prompt = key_access.HIDDEN_PROMPT
        else:
            prompt = prompt_start(asked.as_seen(asked.original), 50)
        if revision_id in flag_counts:
            label = layout("🚩{flags} {prompt}", flags=flag_counts[revision_id], prompt=prompt)
        elif is_void[revision_id]:
            label = _("Void: {prompt}", prompt=prompt)
        else:
            label = _("Mended: {prompt}", prompt=prompt)
        buttons.append(SHOW_FLAGGED.button(label, revision_id, chat=ctx.chat))
    if flag_counts:
        text = ngettext(
            "{count} question flagged. Pick one to mend, void or dismiss.",
            "{count} questions flagged. Pick one to mend, void or dismiss.",
            len(flag_counts),
        )
    else:
        text = _("Nothing is flagged. Members flag a question with the button under their verdict.")
    title = heading(ctx, pgettext("heading", "Flags"))
    return view(title, text, rows=[*grid(buttons, 1), page_buttons])


async def show(ctx: Context, revision_id: int) -> View:
    """Show a question with its key, how it was answered, and the ways to correct it."""
    asked = await require_asked(ctx, revision_id)
    await key_access.note_question_read(ctx, asked.question_id)
    correction = asked.correction
    question = question_of(correction.content)
    responses = await flag_store.responses(ctx.db, ctx.group.id, revision_id)
    shown = with_key(asked.topic_name, asked.as_seen(correction.content))
    lines = [*shown.lines, line(), line(_responses_text(question, responses))]
    lines += await _reason_lines(ctx, revision_id)
    is_rekeyed = correction.content != asked.original
    if correction.is_void:
        lines.append(line(_("It is void in this group.")))
    elif is_rekeyed:
        lines.append(line(_("This group has its own key for it.")))

    buttons = []
    if not correction.is_void:
        # Translators: a button that makes a question count for nobody.
        buttons.append(VOID.button(_("Void it"), revision_id, chat=ctx.chat))
    if correction.is_void or is_rekeyed:
        buttons.append(RESTORE.button(_("Restore the original"), revision_id, chat=ctx.chat))
    if revision_id in await flag_store.of_group(ctx.db, ctx.group.id):
        buttons.append(DISMISS.button(_("Dismiss the flag"), revision_id, chat=ctx.chat))
    back = LIST.button(_("All flags"), 0, chat=ctx.chat)
    rows = (*_rekeying_rows(ctx, revision_id, question, responses), tuple(buttons), (back,))
    return replace(shown, lines=tuple(lines), rows=rows)


async def _reason_lines(ctx: Context, revision_id: int) -> list[Line]:
    """Say why a question was flagged, and not by whom."""
    picked = [
        layout("🚩 {reason}: {times}", reason=REASON_NAMES[reason], times=times)
        for reason, times in await flag_store.reasons(ctx.db, ctx.group.id, revision_id)
    ]
    written = [
        _("🚩 “{note}”", note=note)
        for note in await flag_store.notes(ctx.db, ctx.group.id, revision_id, NOTES_SHOWN)
    ]
    return [line(text) for text in (*picked, *written)]


async def dismiss(ctx: Context, revision_id: int) -> View:
    """Handle the button that drops a question's flags and leaves it as it is."""
    await flag_store.dismiss(ctx.db, ctx.group.id, revision_id)
    return with_notice(_("Dismissed."), await list_flags(ctx, 0))


async def require_asked(ctx: Context, revision_id: int) -> AskedRevision:
    """Return the revision that a button names, if this group's admins may see its key."""
    asked = await correction_store.asked(ctx.db, ctx.group.id, revision_id)
    if asked and await flag_store.may_show_key(ctx.db, ctx.group.id, revision_id):
        await key_access.require_question_visible(ctx, asked.question_id)
        return asked
    raise StaleButton


def _responses_text(question: Question, responses: Sequence[ResponseCount]) -> str:
    """Say how many answers a question has had, and which were given how often."""
    total = sum(each.times for each in responses)
    match question.kind:
        case Kind.CHOICE | Kind.MULTI:
            tallies = _option_tallies(question, responses)
        case Kind.NUMBER | Kind.TEXT:
            tallies = _typed_tallies(responses)
        case Kind.CARD:
            tallies = []
        case _:
            assert_never(question.kind)
    if not tallies:
        return ngettext("{count} answer", "{count} answers", total)
    return ngettext(
        "{count} answer: {tallies}",
        "{count} answers: {tallies}",
        total,
        tallies=join(", ", tallies),
    )


def _option_tallies(question: Question, responses: Sequence[ResponseCount]) -> list[str]:
    times_chosen: Counter[object] = Counter()
    for each in responses:
        times_chosen.update(dict.fromkeys(each.response, each.times))
    return [f"{LETTERS[place]} {times_chosen[place]}" for place in range(len(question.options))]


def _typed_tallies(responses: Sequence[ResponseCount]) -> list[str]:
    typed = [(each.response, each.times) for each in responses if isinstance(each.response, str)]
    return [
        _("“{answer}” {times}", answer=shorten(answer, TYPED_ANSWER_CHARS), times=str(times))
        for answer, times in typed[:TYPED_ANSWERS_SHOWN]
    ]


def _rekeying_rows(
    ctx: Context, revision_id: int, question: Question, responses: Sequence[ResponseCount]
) -> list[Row]:
    """Return the buttons that give a question another key, or accept another answer."""
    if not can_be_rekeyed(question):
        return []
    change_key = REKEY.form_button(_("Change the key"), revision_id, chat=ctx.chat)
    match question.kind:
        case Kind.CHOICE:
            return grid(_other_key_buttons(ctx, revision_id, question), 3)
        case Kind.MULTI:
            return [(change_key,)]
        case Kind.NUMBER | Kind.TEXT:
            accept_given = _accept_buttons(ctx, revision_id, question, responses)
            accept_another = ACCEPT.form_button(_("Accept another…"), revision_id, chat=ctx.chat)
            return [*grid(accept_given, 2), (accept_another, change_key)]
        case Kind.CARD:
            return []
        case _:
            assert_never(question.kind)


def _other_key_buttons(ctx: Context, revision_id: int, question: Question) -> list[Button]:
    return [
        # Translators: a button that makes this option the right answer.
        REKEY.button(_("Key is {letter}", letter=letter), revision_id, chat=ctx.chat, value=letter)
        for letter, option in zip(LETTERS, question.options, strict=False)
        if not option.right
    ]


def _accept_buttons(
    ctx: Context, revision_id: int, question: Question, responses: Sequence[ResponseCount]
) -> list[Button]:
    """Return a button for each of the commonest typed answers that count as wrong."""
    buttons = []
    for response, _times, answer_id in responses:
        if not isinstance(response, str) or is_right_if_readable(question, response):
            continue
        label = _("Accept “{answer}”", answer=shorten(response, TYPED_ANSWER_CHARS))
        buttons.append(ACCEPT_GIVEN.button(label, revision_id, answer_id, chat=ctx.chat))
        if len(buttons) == TYPED_ANSWERS_SHOWN:
            break
    return buttons
