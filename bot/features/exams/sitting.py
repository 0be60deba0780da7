"""Sitting a mock exam: one question at a time, with nothing marked until it is handed in."""

from dataclasses import replace
from math import ceil
from typing import assert_never

from banks.grading import Unreadable
from banks.messages import _, message_of, ngettext, pgettext, shorten
from banks.model.question import Kind
from bot.api.commands import Action, ReplyMode
from bot.api.errors import Refusal, StaleButton
from bot.api.paging import page_of, ticked
from bot.api.views import (
    Button,
    ButtonStyle,
    Form,
    Line,
    Row,
    View,
    bold,
    grid,
    line,
    view,
    with_notice,
)
from bot.core.context import Context
from bot.core.rounds import round_store
from bot.core.rounds.model import Mode, Post, Round
from bot.core.rounds.post_views import LETTERS_PER_ROW, question_lines
from bot.core.rounds.responses import Response, is_right, read_letters
from bot.core.rounds.tick_store import Ticks
from bot.features.exams import exam_store, results
from bot.features.exams.exam_store import Exam
from bot.features.exams.results import exam_cards, own_exam, question_label

SHOWN_ANSWER_CHARS = 100
QUESTIONS_PER_ROW = 4

SHOW_QUESTION = Action[int, int]("eg", reply_mode=ReplyMode.IN_PLACE, writes=True, secret=True)
CHOOSE = Action[int, int, int]("ec", reply_mode=ReplyMode.IN_PLACE, writes=True, secret=True)
WRITE = Action[int, int](
    "ew",
    reply_mode=ReplyMode.IN_PLACE,
    writes=True,
    secret=True,
    form=Form(_("Your answer"), _("0.25, or a word or a few")),
)
CLEAR = Action[int, int]("ex", reply_mode=ReplyMode.IN_PLACE, writes=True, secret=True)
OVERVIEW = Action[int, int]("eo", reply_mode=ReplyMode.IN_PLACE, writes=True, secret=True)
HAND_IN = Action[int]("eh", reply_mode=ReplyMode.IN_PLACE, writes=True, secret=True)


async def show_question(ctx: Context, exam_id: int, position: int) -> View:
    """Show one question with the answer given so far, or after the last one, the overview."""
    exam = await own_exam(ctx, exam_id)
    if _is_over(ctx, exam):
        return await _too_late(ctx, exam)
    if position >= exam.size:
        return await overview(ctx, exam_id, 0)
    post, ticks = await _load_question(ctx, exam, position)
    await exam_store.save(ctx.db, replace(exam, position=position))
    round_ = post.round
    response = ticks.of(round_.id, exam.account_id)
    title = _("Exam {number}/{total}", number=position + 1, total=exam.size)
    lines = [_with_time_left(ctx, exam, title), *question_lines(round_)]
    if response:
        lines += [line(), line(bold(_("Your answer:")), " ", _response_text(round_, response))]
    rows = [
        *_answer_rows(ctx, exam, round_),
        _navigation(exam_id, position, is_answered=bool(response)),
    ]
    return replace(
        view(*lines, rows=rows),
        cards=exam_cards(round_),
        post_id=post.id,
        asks=None if ctx.platform.has_forms else WRITE.data(exam_id, position),
    )


async def choose(ctx: Context, exam_id: int, position: int, shown: int) -> View:
    """Handle an option's button: choose it and go on, or on a select-all question, toggle it."""
    exam = await own_exam(ctx, exam_id)
    if _is_over(ctx, exam):
        return await _too_late(ctx, exam)
    post, ticks = await _load_question(ctx, exam, position)
    round_ = post.round
    if shown >= len(round_.option_order):
        raise StaleButton
    place = round_.option_order[shown]
    if round_.question.kind is Kind.CHOICE:
        ticks.put(round_.id, exam.account_id, [place])
        position += 1
    else:
        ticks.toggle(round_.id, exam.account_id, place)
    await ticks.save(ctx.db)
    return await show_question(ctx, exam_id, position)


async def write(ctx: Context, exam_id: int, position: int) -> View:
    """Handle a typed answer: keep it if it can be read, and go on to the next question."""
    exam = await own_exam(ctx, exam_id)
    if _is_over(ctx, exam):
        return await _too_late(ctx, exam)
    post, ticks = await _load_question(ctx, exam, position)
    try:
        response = _read_response(post.round, ctx.value)
    except Unreadable as cause:
        message = _("{cause} That did not count: try again.", cause=message_of(cause))
        raise Refusal(message) from None
    ticks.put(post.round.id, exam.account_id, response)
    await ticks.save(ctx.db)
    return await show_question(ctx, exam_id, position + 1)


async def clear(ctx: Context, exam_id: int, position: int) -> View:
    """Handle the Clear button: leave the question blank again."""
    exam = await own_exam(ctx, exam_id)
    if _is_over(ctx, exam):
        return await _too_late(ctx, exam)
    post, ticks = await _load_question(ctx, exam, position)
    ticks.clear(post.round.id, exam.account_id)
    await ticks.save(ctx.db)
    return await show_question(ctx, exam_id, position)


async def overview(ctx: Context, exam_id: int, page: int) -> View:
    """Show which questions are answered, with a button for each and one to hand the exam in."""
    exam = await own_exam(ctx, exam_id)
    if _is_over(ctx, exam):
        return await _too_late(ctx, exam)
    round_ids = [post.round.id for post in await round_store.of_series(ctx.db, Mode.EXAM, exam_id)]
    ticks = await Ticks.load(ctx.db, round_ids, [exam.account_id])
    buttons = []
    blank_numbers = []
    for position, round_id in enumerate(round_ids):
        is_answered = bool(ticks.of(round_id, exam.account_id))
        label = ticked(question_label(position), is_answered)
        buttons.append(SHOW_QUESTION.button(label, exam_id, position))
        if not is_answered:
            blank_numbers.append(str(position + 1))
    shown, page_buttons = page_of(
        buttons, page, lambda label, to_page: OVERVIEW.button(label, exam_id, to_page)
    )
    title = ngettext(
        "{answered} of {count} question answered",
        "{answered} of {count} questions answered",
        exam.size,
        answered=len(round_ids) - len(blank_numbers),
    )
    if blank_numbers:
        advice = _("Still blank: {numbers}", numbers=", ".join(blank_numbers))
        style = ButtonStyle.PLAIN
    else:
        advice = _("Look any over again, or hand it in.")
        style = ButtonStyle.MAIN
    hand_in_button = HAND_IN.button(_("Hand in"), exam_id, style=style)
    return view(
        _with_time_left(ctx, exam, title),
        advice,
        rows=[*grid(shown, QUESTIONS_PER_ROW), page_buttons, [hand_in_button]],
    )


async def hand_in(ctx: Context, exam_id: int) -> View:
    """Handle the Hand in button: mark the exam and show its result."""
    await results.hand_in(ctx, await own_exam(ctx, exam_id))
    return await results.show(ctx, exam_id)


def _is_over(ctx: Context, exam: Exam) -> bool:
    """Return whether an exam is handed in or out of time. Refuse one that has not started."""
    if exam.ends_at is None:
        raise StaleButton
    return exam.is_handed_in or exam.ends_at <= ctx.now


async def _too_late(ctx: Context, exam: Exam) -> View:
    await results.hand_in(ctx, exam)
    return with_notice(_("That exam is over."), await results.show(ctx, exam.id))


async def _load_question(ctx: Context, exam: Exam, position: int) -> tuple[Post, Ticks]:
    """Return the post at a position, and the answer that has been given to it so far."""
    posts = await round_store.of_series(ctx.db, Mode.EXAM, exam.id, position)
    if not posts:
        raise StaleButton
    return posts[0], await Ticks.load(ctx.db, [posts[0].round.id], [exam.account_id])


def _read_response(round_: Round, typed: str) -> Response:
    """Return typed text as a response to the round, or raise `Unreadable`."""
    kind = round_.question.kind
    if not kind.is_typed:
        return read_letters(typed, round_.option_order, several=kind is Kind.MULTI)
    # Marking raises if the text cannot be read. The mark itself waits for the hand-in.
    is_right(round_.question, typed)
    return typed


def _with_time_left(ctx: Context, exam: Exam, title: str) -> Line:
    assert exam.ends_at
    minutes = ceil((exam.ends_at - ctx.now).total_seconds() / 60)
    return line(bold(title), " · ", ngettext("⏱ {count} min left", "⏱ {count} min left", minutes))


def _response_text(round_: Round, response: Response) -> str:
    if isinstance(response, str):
        return shorten(response, SHOWN_ANSWER_CHARS)
    return round_.letters_of(response)


def _answer_rows(ctx: Context, exam: Exam, round_: Round) -> list[Row]:
    kind = round_.question.kind
    match kind:
        case Kind.CHOICE:
            return _letter_rows(exam, round_, ButtonStyle.OPTION)
        case Kind.MULTI:
            return _letter_rows(exam, round_, ButtonStyle.INSTEAD_OF_TYPING)
        case Kind.NUMBER | Kind.TEXT:
            style = ButtonStyle.MAIN if ctx.platform.has_forms else ButtonStyle.INSTEAD_OF_TYPING
            label = pgettext("button", "Answer")
            return [(WRITE.form_button(label, exam.id, round_.position, style=style),)]
        case Kind.CARD:
            # A flashcard cannot be marked, so none is picked for an exam.
            return []
        case _:
            assert_never(kind)


def _letter_rows(exam: Exam, round_: Round, style: ButtonStyle) -> list[Row]:
    buttons = [
        CHOOSE.button(shown.letter, exam.id, round_.position, number, style=style)
        for number, shown in enumerate(round_.lettered())
    ]
    return grid(buttons, LETTERS_PER_ROW)


def _navigation(exam_id: int, position: int, *, is_answered: bool) -> list[Button]:
    buttons = []
    if position > 0:
        buttons.append(SHOW_QUESTION.button(pgettext("button", "Back"), exam_id, position - 1))
    if is_answered:
        buttons.append(SHOW_QUESTION.button(pgettext("button", "Next"), exam_id, position + 1))
        buttons.append(CLEAR.button(pgettext("button", "Clear"), exam_id, position))
    else:
        buttons.append(SHOW_QUESTION.button(pgettext("button", "Skip"), exam_id, position + 1))
    buttons.append(OVERVIEW.button(_("Overview"), exam_id, 0))
    return buttons
