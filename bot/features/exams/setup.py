"""/exam: choosing a mock exam's topics, length and marking, and starting it."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import timedelta

from bot.api.commands import Action, ReplyMode
from bot.api.errors import StaleButton
from bot.api.paging import ticked
from bot.api.views import (
    Button,
    ButtonStyle,
    Form,
    Row,
    View,
    bold,
    counted,
    grid,
    view,
    with_notice,
)
from bot.core.catalog.topic_choice import (
    after_tick,
    figure_of,
    names_of,
    suggest_topics,
    topic_ids_of,
    topic_then,
    topic_ticks,
)
from bot.core.context import Context
from bot.core.rounds import dealing
from bot.core.rounds.model import Mode
from bot.core.rounds.picking import PickRequest
from bot.engine.commands import Argument, ChatCommand
from bot.features.exams import exam_store, results, sitting
from bot.features.exams.exam_store import Exam
from bot.features.exams.results import own_exam

MAX_SIZE, MAX_MINUTES = 65, 180
USUAL_SIZE, MINUTES_EACH = 10, 2

SHOW = Action[int]("es", reply_mode=ReplyMode.IN_PLACE, writes=True, secret=True)
ASK_TOPICS = Action[int, int]("eat", reply_mode=ReplyMode.IN_PLACE, writes=True, secret=True)
SET_TOPIC = Action[int, int, int]("et", reply_mode=ReplyMode.IN_PLACE, writes=True, secret=True)
ASK_SIZE = Action[int]("ean", reply_mode=ReplyMode.IN_PLACE, writes=True, secret=True)
SET_SIZE = Action[int](
    "en",
    reply_mode=ReplyMode.IN_PLACE,
    writes=True,
    secret=True,
    form=Form("Type the number of questions", "15"),
)
ASK_MINUTES = Action[int]("eam", reply_mode=ReplyMode.IN_PLACE, writes=True, secret=True)
SET_MINUTES = Action[int](
    "em",
    reply_mode=ReplyMode.IN_PLACE,
    writes=True,
    secret=True,
    form=Form("Type the number of minutes", "25"),
)
SET_MARKING = Action[int, int]("ek", reply_mode=ReplyMode.IN_PLACE, writes=True, secret=True)
START = Action[int]("eb", reply_mode=ReplyMode.IN_PLACE, writes=True, secret=True)


EXAM_COMMAND = ChatCommand(
    "exam",
    "Sit a timed mock exam",
    (
        Argument("topic", "Such as svm, pca. Default: all", suggest_topics),
        Argument("count", f"Questions, 1 to {MAX_SIZE}"),
        Argument("minutes", f"1 to {MAX_MINUTES}"),
    ),
    split=topic_then("count", "minutes"),
    reply_mode=ReplyMode.PRIVATE,
    writes=True,
    secret=True,
)


async def exam_(ctx: Context, topic: str, count: str, minutes: str) -> View:
    last = await exam_store.last_started(ctx.db, ctx.person.id)
    if last and not last.is_handed_in:
        paper = await sitting.turn_to(ctx, last.id, last.position)
        wants_another = paper.is_question and (topic or count or minutes)
        return (
            with_notice("Hand this exam in first, under Overview.", paper)
            if wants_another
            else paper
        )
    size = figure_of(count, "questions", MAX_SIZE) if count else USUAL_SIZE
    draft = Exam(
        account_id=ctx.person.account_id,
        chat_id=ctx.chat.id,
        topic_ids=topic_ids_of(ctx, topic),
        size=size,
        minutes=figure_of(minutes, "minutes", MAX_MINUTES) if minutes else size * MINUTES_EACH,
        has_penalty=bool(last and last.has_penalty),
    )
    panel = await show(ctx, await exam_store.add_draft(ctx.db, draft))
    earlier = ((results.SHOW.button("My last result", last.id),),) if last else ()
    return replace(panel, rows=(*panel.rows, *earlier))


async def _draft(ctx: Context, exam_id: int) -> Exam:
    exam = await own_exam(ctx, exam_id)
    if exam.ends_at or exam.chat_id != ctx.chat.id:
        raise StaleButton
    return exam


async def show(ctx: Context, exam_id: int) -> View:
    exam = await _draft(ctx, exam_id)
    marking = (
        "GATE marking: a wrong single choice loses a third of a mark."
        if exam.has_penalty
        else "Plain marking: a wrong answer loses nothing."
    )
    other = "Use plain marking" if exam.has_penalty else "Use GATE marking"
    return view(
        bold("Mock exam"),
        f"{counted(exam.size, 'question')} on {names_of(ctx, exam.topic_ids)}",
        counted(exam.minutes, "minute"),
        marking,
        "You can skip, go back and change answers. You learn how you did at the end.",
        rows=[
            [START.button("Start", exam_id, style=ButtonStyle.MAIN)],
            [
                ASK_TOPICS.button("Topics", exam_id, 0),
                ASK_SIZE.button("Count", exam_id),
                ASK_MINUTES.button("Minutes", exam_id),
            ],
            [SET_MARKING.button(other, exam_id, not exam.has_penalty)],
        ],
    )


def _asking(question: str, exam_id: int, rows: Sequence[Sequence[Button]]) -> View:
    return view(bold(question), rows=[*rows, [SHOW.button("Done", exam_id)]])


async def ask_topics(ctx: Context, exam_id: int, page: int) -> View:
    chosen = (await _draft(ctx, exam_id)).topic_ids

    def tick(label: str, topic_id: int, is_on: bool) -> Button:
        return SET_TOPIC.button(label, exam_id, topic_id, is_on)

    rows, turns = topic_ticks(
        ctx, chosen, page, lambda label, to: ASK_TOPICS.button(label, exam_id, to), tick
    )
    every = tick(ticked("All topics", not chosen), 0, False)
    return _asking("On which topics?", exam_id, [*rows, [every, *turns]])


async def set_topic(ctx: Context, exam_id: int, topic_id: int, is_on: int) -> View:
    exam = await _draft(ctx, exam_id)
    topic_ids, page = after_tick(ctx, exam.topic_ids, topic_id, is_on)
    await exam_store.save(ctx.db, replace(exam, topic_ids=topic_ids))
    return await ask_topics(ctx, exam_id, page)


def _figures(action: Action[int], exam_id: int, *usual: int) -> list[Row]:
    buttons = [action.button(str(each), exam_id, value=str(each)) for each in usual]
    return grid([*buttons, action.form_button("Other…", exam_id)], 3)


async def ask_size(ctx: Context, exam_id: int) -> View:
    return _asking(
        "How many questions?", exam_id, _figures(SET_SIZE, exam_id, 5, 10, 20, 30, MAX_SIZE)
    )


async def set_size(ctx: Context, exam_id: int) -> View:
    exam, size = await _draft(ctx, exam_id), figure_of(ctx.value, "questions", MAX_SIZE)
    is_usual = exam.minutes == exam.size * MINUTES_EACH
    await exam_store.save(
        ctx.db, replace(exam, size=size, minutes=size * MINUTES_EACH if is_usual else exam.minutes)
    )
    return await show(ctx, exam_id)


async def ask_minutes(ctx: Context, exam_id: int) -> View:
    return _asking(
        "How many minutes?", exam_id, _figures(SET_MINUTES, exam_id, 10, 20, 30, 60, MAX_MINUTES)
    )


async def set_minutes(ctx: Context, exam_id: int) -> View:
    minutes = figure_of(ctx.value, "minutes", MAX_MINUTES)
    await exam_store.save(ctx.db, replace(await _draft(ctx, exam_id), minutes=minutes))
    return await show(ctx, exam_id)


async def set_marking(ctx: Context, exam_id: int, has_penalty: int) -> View:
    await exam_store.save(
        ctx.db, replace(await _draft(ctx, exam_id), has_penalty=bool(has_penalty))
    )
    return await show(ctx, exam_id)


async def start(ctx: Context, exam_id: int) -> View:
    last = await exam_store.last_started(ctx.db, ctx.person.id)
    if last and (last.id == exam_id or not last.is_handed_in):
        return await sitting.turn_to(ctx, last.id, last.position)
    exam = await _draft(ctx, exam_id)
    wanted = PickRequest(exam.topic_ids, exam.size, mode=Mode.EXAM, learner=dealing.learner_of(ctx))
    picks, ends_at = (
        await dealing.pick(ctx, ctx.chat, wanted),
        ctx.now + timedelta(minutes=exam.minutes),
    )
    for position, picked in enumerate(picks):
        await dealing.deal(
            ctx,
            picked,
            ctx.chat,
            ctx.here,
            Mode.EXAM,
            opens_at=ctx.now,
            closes_at=ends_at,
            topic_ids=[],
            series_id=exam_id,
            asker_id=ctx.person.id,
            position=position,
            out_of=len(picks),
        )
    await exam_store.save(ctx.db, replace(exam, size=len(picks), ends_at=ends_at))
    await results.TIME_UP.set(ctx.db, exam_id, ends_at)
    first = await sitting.turn_to(ctx, exam_id, 0)
    return (
        first
        if len(picks) == exam.size
        else with_notice(f"Those topics have only {len(picks)} to ask.", first)
    )
