"""/exam: choosing a mock exam's topics, length and marking, and starting it."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import timedelta

from banks.messages import _, ngettext, pgettext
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
    grid,
    view,
    with_notice,
)
from bot.core.catalog.topic_choice import (
    after_tick,
    minutes_of,
    names_of,
    question_count_of,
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

DEFAULT_SIZE = 10
MAX_SIZE = 65
MAX_MINUTES = 180
MINUTES_PER_QUESTION = 2
OFFERED_SIZES = (5, 10, 20, 30, MAX_SIZE)
OFFERED_MINUTES = (10, 20, 30, 60, MAX_MINUTES)

SHOW = Action[int]("es", reply_mode=ReplyMode.IN_PLACE, writes=True, secret=True)
ASK_TOPICS = Action[int, int]("eat", reply_mode=ReplyMode.IN_PLACE, writes=True, secret=True)
SET_TOPIC = Action[int, int, int]("et", reply_mode=ReplyMode.IN_PLACE, writes=True, secret=True)
ASK_SIZE = Action[int]("ean", reply_mode=ReplyMode.IN_PLACE, writes=True, secret=True)
SET_SIZE = Action[int](
    "en",
    reply_mode=ReplyMode.IN_PLACE,
    writes=True,
    secret=True,
    form=Form(_("Type the number of questions"), "15"),
)
ASK_MINUTES = Action[int]("eam", reply_mode=ReplyMode.IN_PLACE, writes=True, secret=True)
SET_MINUTES = Action[int](
    "em",
    reply_mode=ReplyMode.IN_PLACE,
    writes=True,
    secret=True,
    form=Form(_("Type the number of minutes"), "25"),
)
SET_MARKING = Action[int, int]("ek", reply_mode=ReplyMode.IN_PLACE, writes=True, secret=True)
START = Action[int]("eb", reply_mode=ReplyMode.IN_PLACE, writes=True, secret=True)


EXAM_COMMAND = ChatCommand(
    "exam",
    _("Sit a timed mock exam"),
    (
        Argument(
            pgettext("argument", "topic"), _("Such as svm, pca. Default: all"), suggest_topics
        ),
        Argument(pgettext("argument", "count"), _("Questions, 1 to {most}", most=MAX_SIZE)),
        Argument(pgettext("argument", "minutes"), _("1 to {most}", most=MAX_MINUTES)),
    ),
    split=topic_then("count", "minutes"),
    reply_mode=ReplyMode.PRIVATE,
    writes=True,
    secret=True,
)


async def set_up(ctx: Context, topic: str, count: str, minutes: str) -> View:
    """Handle /exam: draft an exam and show its settings, or go back to the one under way."""
    last = await exam_store.last_started(ctx.db, ctx.person.id)
    if last and not last.is_handed_in:
        current = await sitting.show_question(ctx, last.id, last.position)
        wants_another = bool(topic or count or minutes)
        if wants_another and current.is_question:
            return with_notice(_("Hand this exam in first, under Overview."), current)
        return current
    size = question_count_of(count, MAX_SIZE) if count else DEFAULT_SIZE
    draft = Exam(
        account_id=ctx.person.account_id,
        chat_id=ctx.chat.id,
        topic_ids=topic_ids_of(ctx, topic),
        size=size,
        minutes=minutes_of(minutes, MAX_MINUTES) if minutes else size * MINUTES_PER_QUESTION,
        has_penalty=last.has_penalty if last else False,
    )
    settings = await show(ctx, await exam_store.add_draft(ctx.db, draft))
    if last is None:
        return settings
    last_result = results.SHOW.button(_("My last result"), last.id)
    return replace(settings, rows=(*settings.rows, (last_result,)))


async def show(ctx: Context, exam_id: int) -> View:
    """Show a drafted exam's settings, with the buttons that change them and start it."""
    exam = await _own_draft(ctx, exam_id)
    if exam.has_penalty:
        marking = _("GATE marking: a wrong single choice loses a third of a mark.")
        switch_marking = _("Use plain marking")
    else:
        marking = _("Plain marking: a wrong answer loses nothing.")
        switch_marking = _("Use GATE marking")
    return view(
        bold(_("Mock exam")),
        ngettext(
            "{count} question on {topics}",
            "{count} questions on {topics}",
            exam.size,
            topics=names_of(ctx, exam.topic_ids),
        ),
        ngettext("{count} minute", "{count} minutes", exam.minutes),
        marking,
        _("You can skip, go back and change answers. You learn how you did at the end."),
        rows=[
            [START.button(pgettext("button", "Start"), exam_id, style=ButtonStyle.MAIN)],
            [
                ASK_TOPICS.button(pgettext("button", "Topics"), exam_id, 0),
                ASK_SIZE.button(pgettext("button", "Count"), exam_id),
                ASK_MINUTES.button(pgettext("button", "Minutes"), exam_id),
            ],
            [SET_MARKING.button(switch_marking, exam_id, not exam.has_penalty)],
        ],
    )


async def ask_topics(ctx: Context, exam_id: int, page: int) -> View:
    """Handle the Topics button: show a page of topics to tick."""
    exam = await _own_draft(ctx, exam_id)

    def page_button(label: str, to_page: int) -> Button:
        return ASK_TOPICS.button(label, exam_id, to_page)

    def topic_button(label: str, topic_id: int, is_on: bool) -> Button:
        return SET_TOPIC.button(label, exam_id, topic_id, is_on)

    rows, page_buttons = topic_ticks(ctx, exam.topic_ids, page, page_button, topic_button)
    all_topics = topic_button(ticked(_("All topics"), not exam.topic_ids), topic_id=0, is_on=False)
    return _prompt(_("On which topics?"), exam_id, [*rows, [all_topics, *page_buttons]])


async def set_topic(ctx: Context, exam_id: int, topic_id: int, is_on: int) -> View:
    """Handle a topic's button: tick or untick it."""
    exam = await _own_draft(ctx, exam_id)
    topic_ids, page = after_tick(ctx, exam.topic_ids, topic_id, is_on)
    await exam_store.save(ctx.db, replace(exam, topic_ids=topic_ids))
    return await ask_topics(ctx, exam_id, page)


async def ask_size(ctx: Context, exam_id: int) -> View:
    """Handle the Count button: offer numbers of questions."""
    rows = _number_rows(SET_SIZE, exam_id, OFFERED_SIZES)
    return _prompt(_("How many questions?"), exam_id, rows)


async def set_size(ctx: Context, exam_id: int) -> View:
    """Set the number of questions. The time follows it, unless that was chosen too."""
    exam = await _own_draft(ctx, exam_id)
    size = question_count_of(ctx.value, MAX_SIZE)
    has_default_time = exam.minutes == exam.size * MINUTES_PER_QUESTION
    minutes = size * MINUTES_PER_QUESTION if has_default_time else exam.minutes
    await exam_store.save(ctx.db, replace(exam, size=size, minutes=minutes))
    return await show(ctx, exam_id)


async def ask_minutes(ctx: Context, exam_id: int) -> View:
    """Handle the Minutes button: offer lengths of time."""
    rows = _number_rows(SET_MINUTES, exam_id, OFFERED_MINUTES)
    return _prompt(_("How many minutes?"), exam_id, rows)


async def set_minutes(ctx: Context, exam_id: int) -> View:
    """Set the time allowed."""
    minutes = minutes_of(ctx.value, MAX_MINUTES)
    exam = await _own_draft(ctx, exam_id)
    await exam_store.save(ctx.db, replace(exam, minutes=minutes))
    return await show(ctx, exam_id)


async def set_marking(ctx: Context, exam_id: int, has_penalty: int) -> View:
    """Switch between plain and GATE marking."""
    exam = await _own_draft(ctx, exam_id)
    await exam_store.save(ctx.db, replace(exam, has_penalty=bool(has_penalty)))
    return await show(ctx, exam_id)


async def start(ctx: Context, exam_id: int) -> View:
    """Handle the Start button: deal all the questions, set the timer, and show the first."""
    last = await exam_store.last_started(ctx.db, ctx.person.id)
    if last and (last.id == exam_id or not last.is_handed_in):
        # This one has been started already, or another is under way.
        return await sitting.show_question(ctx, last.id, last.position)
    exam = await _own_draft(ctx, exam_id)
    learner = dealing.learner_of(ctx)
    request = PickRequest(exam.topic_ids, exam.size, mode=Mode.EXAM, learner=learner)
    picks = await dealing.pick(ctx, ctx.chat, request)
    ends_at = ctx.now + timedelta(minutes=exam.minutes)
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
    first_question = await sitting.show_question(ctx, exam_id, 0)
    if len(picks) == exam.size:
        return first_question
    notice = ngettext(
        "Those topics have only {count} to ask.",
        "Those topics have only {count} to ask.",
        len(picks),
    )
    return with_notice(notice, first_question)


async def _own_draft(ctx: Context, exam_id: int) -> Exam:
    """Return the sender's exam, or refuse if it has started or was drafted for another chat."""
    exam = await own_exam(ctx, exam_id)
    if exam.ends_at or exam.chat_id != ctx.chat.id:
        raise StaleButton
    return exam


def _prompt(question: str, exam_id: int, rows: Sequence[Sequence[Button]]) -> View:
    return view(bold(question), rows=[*rows, [SHOW.button(pgettext("button", "Done"), exam_id)]])


def _number_rows(action: Action[int], exam_id: int, numbers: Sequence[int]) -> list[Row]:
    buttons = [action.button(str(number), exam_id, value=str(number)) for number in numbers]
    return grid([*buttons, action.form_button(_("Other…"), exam_id)], 3)
