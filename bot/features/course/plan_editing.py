"""Changing the course plan by its panel's buttons, and beginning a new term."""

from dataclasses import replace
from datetime import date

from banks.messages import _
from bot.api.commands import AdminAction, Numbers
from bot.api.errors import Refusal, StaleButton
from bot.api.views import Button, ButtonStyle, View, bold, view, with_notice
from bot.core.calendar import changes, course_store
from bot.core.calendar.dates import LATELY, format_date, meanings_of_date
from bot.core.calendar.plans import MAX_WEEKS, Plan
from bot.core.calendar.terms import DAY, WEEK, monday_of
from bot.core.catalog.topic_choice import after_tick, topic_ticks
from bot.core.context import Context
from bot.core.drills import queue_store
from bot.features.course import final_standings
from bot.features.course import plan_panel as panel
from bot.features.course.plan import save
from bot.features.course.plan_lines import earliest_for, is_nothing
from bot.features.course.plan_panel import DATES, back, date_lines, plan_view, topic_names

QUESTIONS = {
    "start": "When does week 1 begin? Nothing is posted before it.",
    "exam_day": "When is the exam? The week before it revises the class's weakest topics.",
    "last_day": "When is the last drill? Final standings follow it.",
}


async def _plan(ctx: Context) -> Plan:
    return (await course_store.of_group(ctx.db, (await ctx.fresh()).group)).plan


async def ask_week(ctx: Context, week: int, page: int) -> View:
    if not 1 <= week <= MAX_WEEKS:
        raise StaleButton
    plan, chat = await _plan(ctx), ctx.chat
    chosen = plan.weeks.get(week, [])
    rows, turns = topic_ticks(
        ctx,
        chosen,
        page,
        lambda label, to: panel.ASK_WEEK.button(label, week, to, chat=chat),
        lambda label, topic_id, is_on: panel.SET_TOPIC.button(
            label, week, topic_id, is_on, chat=chat
        ),
    )
    neighbours = [
        panel.ASK_WEEK.button(label.format(other), other, page, chat=chat)
        for label, other in (("‹ Week {}", week - 1), ("Week {} ›", week + 1))
        if 1 <= other <= MAX_WEEKS
    ]
    begins = f" · {format_date(plan.start + WEEK * (week - 1), ctx.today)}" if plan.start else ""
    return view(
        bold(f"Week {week}{begins}"),
        topic_names(ctx, chosen) if chosen else "Which topics does it teach?",
        rows=[*rows, turns, [*neighbours, back(ctx, "Done")]],
    )


async def set_topic(ctx: Context, week: int, topic_id: int, is_on: int) -> View:
    if not 1 <= week <= MAX_WEEKS:
        raise StaleButton
    plan = await _plan(ctx)
    topic_ids, page = after_tick(ctx, plan.weeks.get(week, ()), topic_id, is_on)
    weeks = {n: ids for n, ids in {**plan.weeks, week: topic_ids}.items() if ids}
    await save(ctx, replace(plan, weeks=weeks, start=plan.first_day))
    return await ask_week(ctx, week, page)


def _field(number: int) -> str:
    if number >= len(DATES):
        raise StaleButton
    return list(DATES)[number]


def _date_buttons(
    ctx: Context, action: AdminAction[*Numbers], days: list[date], *args: *Numbers
) -> list[Button]:
    return [
        action.button(format_date(day, ctx.today), *args, chat=ctx.chat, value=str(day))
        for day in days
    ]


def _asking(
    ctx: Context, question: str, action: AdminAction[*Numbers], days: list[date], *args: *Numbers
) -> View:
    typing = action.form_button("Type a date…", *args, chat=ctx.chat)
    return view(question, rows=[_date_buttons(ctx, action, days, *args), [typing, back(ctx)]])


def _date_or_question(
    ctx: Context, earliest: date, action: AdminAction[*Numbers], *args: *Numbers
) -> date | View:
    days = meanings_of_date(ctx.value, ctx.today, earliest)
    if not days:
        raise Refusal(
            _(
                "I can't read “{typed}” as a date. Write it like 20 May or 2027-05-20.",
                typed=ctx.value,
            ),
            offer=[action.form_button("Try again", *args, chat=ctx.chat)],
        )
    if len(days) > 1:
        return _asking(ctx, f"Which do you mean by “{ctx.value}”?", action, days, *args)
    return days[0]


def _mondays(ctx: Context) -> list[date]:
    return [monday_of(ctx.today) + WEEK * ahead for ahead in range(3)]


async def ask_date(ctx: Context, number: int) -> View:
    name, plan = _field(number), await _plan(ctx)
    ends = [plan.exam_day and plan.exam_day - DAY, *(d + WEEK - DAY for d, _ in plan.lessons[-1:])]
    likely = {
        "start": _mondays(ctx),
        "last_day": sorted({day for day in ends if day and day >= ctx.today}),
    }
    asking = _asking(ctx, QUESTIONS[name], panel.SET_DATE, likely.get(name, []), number)
    if getattr(plan, name) is None:
        return asking
    clear = panel.SET_DATE.button("Clear it", number, chat=ctx.chat, value="none")
    return replace(asking, rows=(*asking.rows[:-1], (clear, *asking.rows[-1])))


async def set_date(ctx: Context, number: int) -> View:
    name, plan, day = _field(number), await _plan(ctx), None
    if not (ctx.value and is_nothing(ctx.value)):
        earliest = earliest_for(name, plan.first_day, ctx.today)
        day = _date_or_question(ctx, earliest, panel.SET_DATE, number)
    if isinstance(day, View):
        return day
    await save(ctx, plan.with_date(name, day))
    return await plan_view(ctx)


async def _next_term(ctx: Context, start: date) -> Plan:
    moved = (await _plan(ctx)).moved_to(start)
    if (moved.last_day or date.max) < ctx.today:
        raise Refusal(
            _(
                "A term that starts on {start} would be over already. Pick a later date.",
                start=format_date(start, ctx.today),
            ),
            offer=[back(ctx)],
        )
    return moved


async def ask_term(ctx: Context) -> View:
    if not ctx.value:
        return _asking(ctx, "When does the new term begin?", panel.ASK_TERM, _mondays(ctx))
    start = _date_or_question(ctx, ctx.today - LATELY, panel.ASK_TERM)
    if isinstance(start, View):
        return start
    confirm = panel.BEGIN_TERM.button(
        "Yes, begin it", ctx.group.term, chat=ctx.chat, value=str(start), style=ButtonStyle.DANGER
    )
    return view(
        bold("Begin a new term?"),
        *date_lines(await _next_term(ctx, start), ctx.today),
        "",
        "The present term ends now. Boards start from zero and every question is new again. "
        "Topics, drills and streaks stay, and /export keeps the old results.",
        rows=[[confirm, back(ctx)]],
    )


async def begin_term(ctx: Context, ending: int) -> View:
    ctx = await ctx.fresh()
    starts = meanings_of_date(ctx.value, ctx.today, ctx.today)
    if ending != ctx.group.term or len(starts) != 1:
        raise StaleButton
    moved = await _next_term(ctx, starts[0])
    async with changes.changing(ctx) as course:
        last_day = course.plan.last_day
        if last_day and last_day <= ctx.today and last_day != course.finished_on:
            await final_standings.announce(ctx, ctx.group, course)
        await course_store.save_plan(ctx.db, ctx.chat, moved)
        await course_store.begin_term(ctx.db, ctx.group)
        await queue_store.forget(ctx.db, ctx.group.id)
    return with_notice("✅ The new term is set up, with a fresh board.", await plan_view(ctx))


async def ask_remove(ctx: Context) -> View:
    confirm = panel.REMOVE.button("Yes, remove it", chat=ctx.chat, style=ButtonStyle.DANGER)
    question = "Remove the plan? Drills go on with all of their topics. Scores and breaks stay."
    return view(question, rows=[[confirm, back(ctx)]])


async def remove(ctx: Context) -> View:
    await save(ctx, Plan())
    return with_notice("The plan is removed.", await plan_view(ctx))
