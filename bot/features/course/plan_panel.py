"""How the course plan looks to an admin, and the buttons that change it."""

from collections.abc import Sequence
from datetime import date

from banks.messages import shorten
from bot.api.commands import AdminAction, ReplyMode, command_button
from bot.api.views import Button, ButtonStyle, Form, Line, View, bold, counted, line, view
from bot.core.calendar import course_store
from bot.core.calendar.dates import format_date
from bot.core.calendar.plans import Plan
from bot.core.calendar.terms import DAY, WEEK, Term
from bot.core.chats.views import heading
from bot.core.context import Context
from bot.core.drills import drill_store
from bot.core.drills.lifecycle import next_drill_lines

DATE_FORM = Form("Type the date", "20 May or 2027-05-20")
EXAMPLE = "start 8 Feb\nweek 1: svm, kernels\nweeks 2-3: pca\nexam 20 May\nlast day 19 May"
# In the order of their numbers in buttons.
DATES = {"start": "Start", "exam_day": "Exam", "last_day": "Last day"}
# Shared by all lessons, so that the longest plan fits one message.
TOPIC_CHARS = 1600


SHOW = AdminAction[()]("cs", reply_mode=ReplyMode.IN_PLACE)
ASK_LINES = AdminAction[()]("cal", reply_mode=ReplyMode.FORM)
ADD_LINES = AdminAction[()]("cl", reply_mode=ReplyMode.IN_PLACE, writes=True, takes_long_text=True)
ASK_WEEK = AdminAction[int, int]("caw", reply_mode=ReplyMode.IN_PLACE)
SET_TOPIC = AdminAction[int, int, int]("cw", reply_mode=ReplyMode.IN_PLACE, writes=True)
ASK_DATE = AdminAction[int]("cad", reply_mode=ReplyMode.IN_PLACE)
SET_DATE = AdminAction[int]("cd", reply_mode=ReplyMode.IN_PLACE, writes=True, form=DATE_FORM)
ASK_TERM = AdminAction[()]("cat", reply_mode=ReplyMode.IN_PLACE, form=DATE_FORM)
BEGIN_TERM = AdminAction[int]("ct", reply_mode=ReplyMode.IN_PLACE, writes=True)
ASK_REMOVE = AdminAction[()]("car", reply_mode=ReplyMode.IN_PLACE)
REMOVE = AdminAction[()]("cr", reply_mode=ReplyMode.IN_PLACE, writes=True)


def back(ctx: Context, label: str = "Back") -> Button:
    return SHOW.button(label, chat=ctx.chat)


def topic_names(ctx: Context, topic_ids: Sequence[int]) -> str:
    known = ctx.group_banks.catalog(None).topics
    names = dict.fromkeys(known[each].topic.name for each in topic_ids if each in known)
    return ", ".join(names) or "topics that are gone"


def date_lines(plan: Plan, today: date) -> list[Line]:
    days = (plan.first_day, plan.exam_day, plan.last_day)
    return [
        line(f"{label}: {format_date(day, today) if day else 'not set'}")
        for label, day in zip(DATES.values(), days, strict=True)
    ]


def _lesson_lines(ctx: Context, plan: Plan, term: Term) -> list[Line]:
    lessons: list[tuple[date | None, int, list[int]]] = [
        *((plan.start and plan.start + WEEK * (n - 1), n, ids) for n, ids in plan.weeks.items()),
        *((day, 0, ids) for day, ids in plan.dated.items()),
    ]
    lines = []
    for day, week, topic_ids in sorted(lessons, key=lambda each: (each[0] or date.min, each[1])):
        parts = [f"Week {week}" if week else "", f"{day.day} {day:%b}" if day else ""]
        mark = "▶ " if day and day <= ctx.today < day + WEEK else ""
        pause = term.break_on(day) if day else None
        if day and pause and pause.touches(day + 4 * DAY, day + 4 * DAY):
            mark = "⏸ "
        names = shorten(topic_names(ctx, topic_ids), TOPIC_CHARS // len(lessons))
        lines.append(line(bold(mark + " · ".join(filter(None, parts))), f": {names}"))
    return lines


def _advice(ctx: Context, plan: Plan) -> str:
    if plan.needs_start:
        return "⚠️ Set the start, and drills will follow these weeks."
    if plan.last_day and plan.last_day < ctx.today:
        return "🎓 This term is over. New term runs the same plan with new dates."
    late = sum(day > plan.last_day for day, _ in plan.lessons) if plan.last_day else 0
    if late:
        return f"⚠️ The last day leaves out {counted(late, 'line')} of the plan."
    if not plan.lessons:
        return "Add topics by week, and drills will ask only what has been taught."
    return "Drills ask what has been taught, mostly this week's topics."


async def plan_view(ctx: Context) -> View:
    ctx = await ctx.fresh()
    course, chat = await course_store.of_group(ctx.db, ctx.group), ctx.chat
    plan, lessons = course.plan, _lesson_lines(ctx, course.plan, course.term)
    lines = [heading(ctx, "Course plan"), *date_lines(plan, ctx.today), line()]
    lines += [*lessons, line()] if lessons else []
    lines += [line(_advice(ctx, plan)), *await next_drill_lines(ctx)]
    rows = [
        [
            ASK_LINES.button("Paste lines", chat=chat),
            ASK_WEEK.button("Topics by week", 1, 0, chat=chat),
        ],
        [ASK_DATE.button(label, n, chat=chat) for n, label in enumerate(DATES.values())],
    ]
    if plan != Plan():
        again = [ASK_TERM.button("New term", chat=chat)] if plan.first_day or plan.last_day else []
        rows.append([*again, ASK_REMOVE.button("Remove plan", chat=chat)])
        if not await drill_store.of_group(ctx.db, ctx.group.id):
            lines.append(line("No drill is scheduled yet, so nothing will be posted."))
            rows.append([command_button("Schedule a drill", "schedule", ButtonStyle.MAIN, chat)])
    return view(*lines, rows=rows)
