"""/plan: the course calendar, from pasted lines."""

from functools import partial

from banks.messages import _, shorten
from bot.api.commands import ReplyMode
from bot.api.errors import Refusal
from bot.api.views import ButtonStyle, Form, Reply, View, bold, code_block, line, view, with_notice
from bot.core.calendar import changes, course_store
from bot.core.calendar.dates import format_date
from bot.core.calendar.plans import Plan
from bot.core.catalog.topic_choice import listed_topics, near_topics
from bot.core.context import Context
from bot.engine.commands import Argument, ChatCommand
from bot.features.course import plan_panel as panel
from bot.features.course.plan_lines import (
    MAX_LESSONS,
    MAX_LINES,
    BadLine,
    applied,
    read_lines,
    split_lines,
)
from bot.features.course.plan_panel import plan_view

PROBLEMS_SHOWN = 5
MAX_CHARS = 10_000


PLAN_COMMAND = ChatCommand(
    "plan",
    "The course calendar: topics by week, exam, last day",
    (Argument("lines", "Such as week 3: svm, kernels; exam 20 May"),),
    reply_mode=ReplyMode.PRIVATE,
    writes=True,
    admin=True,
    takes_long_text=True,
)


async def plan(ctx: Context, lines: str) -> View | Reply:
    return await (_take(ctx, lines) if lines else plan_view(ctx))


async def ask_lines(ctx: Context) -> Reply:
    draft = (await course_store.of_group(ctx.db, ctx.group)).draft or ""
    asking = "Correct this and send it back:" if draft else "Send me lines such as these:"
    return Reply(
        view(asking, code_block(draft or panel.EXAMPLE)),
        listens=panel.ADD_LINES.data(chat=ctx.chat),
        form=Form("Lines of the plan", panel.EXAMPLE, is_long=True, initial=draft),
    )


async def add_lines(ctx: Context) -> Reply:
    # A terminal sends a paste a line at a time. In a group, what they type next is chatter.
    listens = panel.ADD_LINES.data(chat=ctx.chat) if ctx.here.is_private else None
    return Reply(await _take(ctx, ctx.value), listens=listens)


def _fault(ctx: Context, old: Plan, new: Plan) -> str | None:
    if len(new.weeks) + len(new.dated) > MAX_LESSONS:
        return f"A plan holds at most {MAX_LESSONS} weeks and dates."
    write = partial(format_date, today=ctx.today)
    for name in ("exam_day", "last_day"):
        day, label = getattr(new, name), panel.DATES[name].lower()
        if day and day != getattr(old, name) and day < ctx.today:
            return f"The {label}, {write(day)}, is in the past."
        if day and new.first_day and day < new.first_day:
            fault = f"The {label}, {write(day)}, would be before the start, {write(new.first_day)}."
            return f"{fault} New term moves all the dates." if day == getattr(old, name) else fault
    if new.start and new.dated and min(new.dated) < new.start:
        return (
            f"The topics of {write(min(new.dated))} would be before the start, {write(new.start)}."
        )
    return None


async def save(ctx: Context, new: Plan) -> None:
    async with changes.changing(ctx) as course:
        if fault := _fault(ctx, course.plan, new):
            raise Refusal(
                _("{fault} Nothing was changed.", fault=fault),
                offer=[panel.back(ctx, "Back to the plan")],
            )
        await course_store.save_plan(ctx.db, ctx.chat, new)


def _find_topics(ctx: Context, typed: str) -> list[int]:
    def unknown(part: str) -> BadLine:
        hint = near_topics(ctx, part) or " See /topics."
        return BadLine(f"This chat has no topic “{shorten(part, 40)}”.{hint}")

    return listed_topics(ctx, typed, unknown)


async def _take(ctx: Context, text: str) -> View:
    numbered = split_lines(text[:MAX_CHARS])
    if len(text) > MAX_CHARS or not 0 < len(numbered) <= MAX_LINES:
        raise Refusal(
            _(
                "{fault} Nothing was changed.",
                fault=f"Send 1 to {MAX_LINES} lines, of {MAX_CHARS:,} characters in all.",
            )
        )
    old = (await course_store.of_group(ctx.db, ctx.group)).plan
    lines = [each for _, each in numbered]
    reading = read_lines(lines, old, ctx.today, partial(_find_topics, ctx))
    problems = [
        f"Line {numbered[at][0]}, “{shorten(lines[at], 40)}”: {problem}"
        for at, problem in sorted(reading.problems.items())
    ]
    new = applied(old, reading)
    if not problems and (fault := _fault(ctx, old, new)):
        problems = [fault]
    await course_store.keep_draft(
        ctx.db, ctx.chat, text if problems and len(text) <= Form.LONG_CHARS else None
    )
    if problems:
        return _not_saved(ctx, problems)
    await save(ctx, new)
    title = f" I took “{shorten(reading.title, 40)}” for a title." if reading.title else ""
    return with_notice(f"✅ Saved.{title}", await plan_view(ctx))


def _not_saved(ctx: Context, problems: list[str]) -> View:
    more = len(problems) - PROBLEMS_SHOWN
    retry = panel.ASK_LINES.button("Correct it", chat=ctx.chat, style=ButtonStyle.MAIN)
    return view(
        bold("None of that is saved yet."),
        *(each for problem in problems[:PROBLEMS_SHOWN] for each in (line(), line(problem))),
        *(["", f"And {more} more."] if more > 0 else []),
        rows=[[retry, panel.back(ctx)]],
    )
