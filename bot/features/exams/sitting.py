"""Sitting a mock exam: one question at a time, with nothing marked until it is handed in."""

from dataclasses import replace
from math import ceil

from banks.grading import Unreadable
from banks.messages import _, message_of, shorten
from banks.model.question import Kind
from bot.api.commands import Action, ReplyMode
from bot.api.errors import Refusal, StaleButton
from bot.api.paging import page_of, ticked
from bot.api.views import ButtonStyle, Form, Row, View, bold, counted, grid, line, view, with_notice
from bot.core.catalog.question_views import question_cards
from bot.core.context import Context
from bot.core.rounds import round_store
from bot.core.rounds.model import Mode, Post, Round
from bot.core.rounds.post_views import question_lines
from bot.core.rounds.responses import Response, is_right, read_letters
from bot.core.rounds.tick_store import Ticks
from bot.features.exams import exam_store, results
from bot.features.exams.exam_store import Exam
from bot.features.exams.results import own_exam

TURN = Action[int, int]("eg", reply_mode=ReplyMode.IN_PLACE, writes=True, secret=True)
CHOOSE = Action[int, int, int]("ec", reply_mode=ReplyMode.IN_PLACE, writes=True, secret=True)
WRITE = Action[int, int](
    "ew",
    reply_mode=ReplyMode.IN_PLACE,
    writes=True,
    secret=True,
    form=Form("Your answer", "0.25, or a word or a few"),
)
CLEAR = Action[int, int]("ex", reply_mode=ReplyMode.IN_PLACE, writes=True, secret=True)
OVERVIEW = Action[int, int]("eo", reply_mode=ReplyMode.IN_PLACE, writes=True, secret=True)
HAND_IN = Action[int]("eh", reply_mode=ReplyMode.IN_PLACE, writes=True, secret=True)


def _is_over(ctx: Context, exam: Exam) -> bool:
    if exam.ends_at is None:
        raise StaleButton
    return exam.is_handed_in or exam.ends_at <= ctx.now


async def _too_late(ctx: Context, exam: Exam) -> View:
    await results.hand_in(ctx, exam)
    return with_notice("That exam is over.", await results.show(ctx, exam.id))


async def _sheet(ctx: Context, exam: Exam, position: int) -> tuple[Post, Ticks]:
    if not (posts := await round_store.of_series(ctx.db, Mode.EXAM, exam.id, position)):
        raise StaleButton
    return posts[0], await Ticks.load(ctx.db, [posts[0].round.id], [exam.account_id])


def _time_left(ctx: Context, exam: Exam) -> str:
    assert exam.ends_at
    return f"⏱ {ceil((exam.ends_at - ctx.now).total_seconds() / 60)} min left"


async def turn_to(ctx: Context, exam_id: int, position: int) -> View:
    if _is_over(ctx, exam := await own_exam(ctx, exam_id)):
        return await _too_late(ctx, exam)
    if position >= exam.size:
        return await overview(ctx, exam_id, 0)
    post, ticks = await _sheet(ctx, exam, position)
    await exam_store.save(ctx.db, replace(exam, position=position))
    round_, written = post.round, ticks.of(post.round.id, exam.account_id)
    ways = [TURN.button("Back", exam_id, position - 1)] if position else []
    ways.append(TURN.button("Next" if written else "Skip", exam_id, position + 1))
    ways += [CLEAR.button("Clear", exam_id, position)] if written else []
    drawn = view(
        line(bold(f"Exam {position + 1}/{exam.size}"), f" · {_time_left(ctx, exam)}"),
        *question_lines(round_),
        *([line(), line(bold("Your answer: "), _shown(round_, written))] if written else []),
        rows=[*_answer_rows(ctx, exam, round_), [*ways, OVERVIEW.button("Overview", exam_id, 0)]],
    )
    question, lettered = round_.question, [(x, option) for x, _, option in round_.lettered()]
    asks = None if ctx.platform.has_forms else WRITE.data(exam_id, position)
    return replace(
        drawn, cards=question_cards("Exam", question, lettered), post_id=post.id, asks=asks
    )


def _shown(round_: Round, written: Response) -> str:
    if isinstance(written, str):
        return shorten(written, 100)
    return ", ".join(letter for letter, index, _ in round_.lettered() if index in written)


def _answer_rows(ctx: Context, exam: Exam, round_: Round) -> list[Row]:
    kind, where = round_.question.kind, (exam.id, round_.position)
    if kind.is_typed:
        style = ButtonStyle.MAIN if ctx.platform.has_forms else ButtonStyle.INSTEAD_OF_TYPING
        return [(WRITE.form_button("Answer", *where, style=style),)]
    style = ButtonStyle.OPTION if kind is Kind.CHOICE else ButtonStyle.INSTEAD_OF_TYPING
    letters = [letter for letter, _, _ in round_.lettered()]
    return grid(
        [CHOOSE.button(x, *where, shown, style=style) for shown, x in enumerate(letters)], 5
    )


async def choose(ctx: Context, exam_id: int, position: int, shown: int) -> View:
    if _is_over(ctx, exam := await own_exam(ctx, exam_id)):
        return await _too_late(ctx, exam)
    post, ticks = await _sheet(ctx, exam, position)
    round_, is_single = post.round, post.round.question.kind is Kind.CHOICE
    if shown >= len(round_.option_order):
        raise StaleButton
    if is_single:
        ticks.clear(round_.id, exam.account_id)
    ticks.toggle(round_.id, exam.account_id, round_.option_order[shown])
    await ticks.save(ctx.db)
    return await turn_to(ctx, exam_id, position + is_single)


async def write(ctx: Context, exam_id: int, position: int) -> View:
    if _is_over(ctx, exam := await own_exam(ctx, exam_id)):
        return await _too_late(ctx, exam)
    post, ticks = await _sheet(ctx, exam, position)
    round_, kind = post.round, post.round.question.kind
    try:
        response: Response = ctx.value
        if not kind.is_typed:
            response = read_letters(ctx.value, round_.option_order, several=kind is Kind.MULTI)
        is_right(round_.question, response)  # Only to learn that it can be read.
    except Unreadable as cause:
        raise Refusal(
            _("{cause} That did not count: try again.", cause=message_of(cause))
        ) from None
    ticks.put(round_.id, exam.account_id, response)
    await ticks.save(ctx.db)
    return await turn_to(ctx, exam_id, position + 1)


async def clear(ctx: Context, exam_id: int, position: int) -> View:
    if not _is_over(ctx, exam := await own_exam(ctx, exam_id)):
        post, ticks = await _sheet(ctx, exam, position)
        ticks.clear(post.round.id, exam.account_id)
        await ticks.save(ctx.db)
    return await turn_to(ctx, exam_id, position)


async def overview(ctx: Context, exam_id: int, page: int) -> View:
    if _is_over(ctx, exam := await own_exam(ctx, exam_id)):
        return await _too_late(ctx, exam)
    round_ids = [post.round.id for post in await round_store.of_series(ctx.db, Mode.EXAM, exam_id)]
    ticks = await Ticks.load(ctx.db, round_ids, [exam.account_id])
    done = [bool(ticks.of(round_id, exam.account_id)) for round_id in round_ids]
    buttons = [
        TURN.button(ticked(f"Q{n + 1}", is_done), exam_id, n) for n, is_done in enumerate(done)
    ]
    shown, turns = page_of(buttons, page, lambda label, to: OVERVIEW.button(label, exam_id, to))
    blank = ", ".join(str(n + 1) for n, is_done in enumerate(done) if not is_done)
    return view(
        line(
            bold(f"{sum(done)} of {counted(exam.size, 'question')} answered"),
            f" · {_time_left(ctx, exam)}",
        ),
        f"Still blank: {blank}" if blank else "Look any over again, or hand it in.",
        rows=[
            *grid(shown, 4),
            turns,
            [
                HAND_IN.button(
                    "Hand in", exam_id, style=ButtonStyle.PLAIN if blank else ButtonStyle.MAIN
                )
            ],
        ],
    )


async def hand_in(ctx: Context, exam_id: int) -> View:
    await results.hand_in(ctx, await own_exam(ctx, exam_id))
    return await results.show(ctx, exam_id)
