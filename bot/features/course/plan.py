"""/plan: the course calendar, from pasted lines."""

from datetime import date
from difflib import SequenceMatcher
from functools import partial
from itertools import islice

from banks.messages import _, join, ngettext, pgettext, shorten
from bot.api.commands import ReplyMode
from bot.api.errors import Refusal
from bot.api.views import ButtonStyle, Form, Reply, View, bold, code_block, line, view, with_notice
from bot.core.calendar import changes, course_store
from bot.core.calendar.dates import format_date
from bot.core.calendar.plans import MAX_MIDTERMS, Plan, names_among
from bot.core.context import Context
from bot.engine.commands import Argument, ChatCommand
from bot.features.course import plan_panel as panel
from bot.features.course.awaited_topics import planned_topics
from bot.features.course.plan_changes import apply_lines
from bot.features.course.plan_lines import (
    LessonLine,
    ParsedPlan,
    WeeksLine,
    read_lines,
    split_lines,
)
from bot.features.course.plan_panel import plan_view

PROBLEMS_SHOWN = 5
HINTS_SHOWN = 3
TYPO_LIKENESS = 0.7
MAX_CHARS = 10_000
QUOTED_CHARS = 40
MAX_LINES = 100
MAX_LESSONS = 80

EXAMPLE = _("start 8 Feb\nweek 1: svm, kernels\nweeks 2-3: pca\nmidterm 24 March\nfinal 20 May")
NEW_TERM_HINT = _("New term moves all the dates.")

PLAN_COMMAND = ChatCommand(
    "plan",
    _("The course calendar: topics by week, midterm and final"),
    (Argument(pgettext("argument", "lines"), _("Such as week 3: svm, kernels; exam 20 May")),),
    reply_mode=ReplyMode.PRIVATE,
    writes=True,
    admin=True,
    takes_long_text=True,
)


async def plan(ctx: Context, lines: str) -> View:
    """Handle /plan: add the lines given, or else show the plan."""
    if lines:
        return await _add_text(ctx, lines)
    return await plan_view(ctx)


async def ask_lines(ctx: Context) -> Reply:
    """Handle the Paste lines button: ask for lines, starting from any that were refused."""
    draft = (await course_store.of_group(ctx.db, ctx.group)).draft or ""
    if draft:
        request = view(_("Correct this and send it back:"), code_block(draft))
    else:
        request = view(_("Send me lines such as these:"), code_block(EXAMPLE))
    return Reply(
        request,
        listens=panel.ADD_LINES.data(chat=ctx.chat),
        form=Form(_("Lines of the plan"), EXAMPLE, is_long=True, initial=draft),
    )


async def add_lines(ctx: Context) -> Reply:
    """Handle pasted lines."""
    # A terminal sends a paste a line at a time. In a group, what they type next is chatter.
    listens = panel.ADD_LINES.data(chat=ctx.chat) if ctx.here.is_private else None
    return Reply(await _add_text(ctx, ctx.value), listens=listens)


async def save_plan(ctx: Context, new: Plan) -> None:
    """Replace the group's plan, or refuse one that is too long or has its dates out of order."""
    async with changes.editing_course(ctx) as course:
        if problem := _problem_with(new, course.plan, ctx.today):
            raise Refusal(
                join(" ", [problem, _("Nothing was changed.")]),
                offer=[panel.back_button(ctx, _("Back to the plan"))],
            )
        await course_store.save_plan(ctx.db, ctx.chat, new)


def _problem_with(new: Plan, old: Plan, today: date) -> str | None:
    """Say why a changed plan cannot be saved, if it cannot."""
    if len(new.weeks) + len(new.dated) > MAX_LESSONS:
        return ngettext(
            "A plan holds at most {count} week or date.",
            "A plan holds at most {count} weeks and dates.",
            MAX_LESSONS,
        )
    return (
        _exam_problem(new, old, today)
        or _midterm_problem(new, today)
        or _last_day_problem(new, old, today)
        or _early_lesson_problem(new, today)
    )


def _exam_problem(new: Plan, old: Plan, today: date) -> str | None:
    if new.exam_day is None:
        return None
    is_changed = new.exam_day != old.exam_day
    exam = format_date(new.exam_day, today)
    if is_changed and new.exam_day < today:
        return _("The exam, {date}, is in the past.", date=exam)
    if new.first_day and new.exam_day < new.first_day:
        start = format_date(new.first_day, today)
        problem = _("The exam, {date}, would be before the start, {start}.", date=exam, start=start)
        return problem if is_changed else join(" ", [problem, NEW_TERM_HINT])
    return None


def _midterm_problem(new: Plan, today: date) -> str | None:
    if len(new.midterms) > MAX_MIDTERMS:
        return ngettext(
            "A plan holds at most {count} midterm.",
            "A plan holds at most {count} midterms.",
            MAX_MIDTERMS,
        )
    for day in new.midterms:
        midterm = format_date(day, today)
        if new.first_day and day < new.first_day:
            start = format_date(new.first_day, today)
            return _(
                "The midterm, {date}, would be before the start, {start}.",
                date=midterm,
                start=start,
            )
        if new.exam_day and day >= new.exam_day:
            final = format_date(new.exam_day, today)
            return _(
                "The midterm, {date}, must come before the final, {final}.",
                date=midterm,
                final=final,
            )
    return None


def _last_day_problem(new: Plan, old: Plan, today: date) -> str | None:
    if new.last_day is None:
        return None
    is_changed = new.last_day != old.last_day
    last_day = format_date(new.last_day, today)
    if is_changed and new.last_day < today:
        return _("The last day, {date}, is in the past.", date=last_day)
    if new.first_day and new.last_day < new.first_day:
        start = format_date(new.first_day, today)
        problem = _(
            "The last day, {date}, would be before the start, {start}.", date=last_day, start=start
        )
        return problem if is_changed else join(" ", [problem, NEW_TERM_HINT])
    return None


def _early_lesson_problem(new: Plan, today: date) -> str | None:
    if new.start and new.dated and min(new.dated) < new.start:
        return _(
            "The topics of {date} would be before the start, {start}.",
            date=format_date(min(new.dated), today),
            start=format_date(new.start, today),
        )
    return None


async def _add_text(ctx: Context, text: str) -> View:
    """Apply pasted lines to the plan. If any has a problem, keep them all as a draft instead."""
    numbered_lines = split_lines(text[:MAX_CHARS], ctx.lexicon)
    if len(text) > MAX_CHARS or not 0 < len(numbered_lines) <= MAX_LINES:
        raise Refusal(
            _(
                "Send 1 to {lines} lines, of {characters} characters in all. Nothing was changed.",
                lines=MAX_LINES,
                characters=MAX_CHARS,
            )
        )
    old = (await course_store.of_group(ctx.db, ctx.group)).plan
    lines = [content for _number, content in numbered_lines]
    parsed = read_lines(lines, old, ctx.today, partial(planned_topics, ctx.catalog), ctx.lexicon)
    new = apply_lines(old, parsed)

    problems = _line_problems(parsed, numbered_lines)
    if not problems and (problem := _problem_with(new, old, ctx.today)):
        problems = [problem]
    if problems:
        draft = text if len(text) <= Form.LONG_CHARS else None
        await course_store.save_draft(ctx.db, ctx.chat, draft)
        return _problems_view(ctx, problems)

    await course_store.save_draft(ctx.db, ctx.chat, None)
    await save_plan(ctx, new)
    if parsed.title:
        title = shorten(parsed.title, QUOTED_CHARS)
        notice = _("✅ Saved. I took “{title}” for a title.", title=title)
    else:
        notice = _("✅ Saved.")
    notices = [notice, *_assumed_days(parsed, new, ctx.today), *_likely_typos(ctx, parsed)]
    return with_notice(join("\n", notices), await plan_view(ctx))


def _assumed_days(parsed: ParsedPlan, plan: Plan, today: date) -> list[str]:
    """Say which day was taken for each exam that had only a week."""
    notices: list[str] = []
    for entry in parsed.entries.values():
        if isinstance(entry, WeeksLine) and entry.is_day_assumed and entry.exam:
            day = entry.exam.day
            if day and day in (plan.exam_day, *plan.midterms):
                notices.append(
                    _(
                        "The exam of week {week} has no date, so I took {date}.",
                        week=entry.weeks[-1],
                        date=format_date(day, today),
                    )
                )
    return notices


def _likely_typos(ctx: Context, parsed: ParsedPlan) -> list[str]:
    """Suggest topics for the first few names that are no topic's, but are like one."""
    lessons = (each for each in parsed.entries.values() if isinstance(each, WeeksLine | LessonLine))
    names = dict.fromkeys(name for lesson in lessons for name in names_among(lesson.topics))
    notices = (
        _(
            "I have no topic “{typed}” yet. Did you mean {name}?",
            typed=shorten(name, QUOTED_CHARS),
            name=topic.name,
        )
        for name in names
        for topic in ctx.catalog.index.suggest(name, 1)
        # Most such names are simply new, and even the nearest topic is far from them.
        if SequenceMatcher(None, name.casefold(), topic.name.casefold()).ratio() >= TYPO_LIKENESS
    )
    return list(islice(notices, HINTS_SHOWN))


def _line_problems(parsed: ParsedPlan, numbered_lines: list[tuple[int, str]]) -> list[str]:
    problems: list[str] = []
    for index, problem in sorted(parsed.problems.items()):
        number, content = numbered_lines[index]
        problems.append(
            _(
                "Line {number}, “{text}”: {problem}",
                number=str(number),
                text=shorten(content, QUOTED_CHARS),
                problem=problem,
            )
        )
    return problems


def _problems_view(ctx: Context, problems: list[str]) -> View:
    lines = [line(bold(_("None of that is saved yet.")))]
    for problem in problems[:PROBLEMS_SHOWN]:
        lines += [line(), line(problem)]
    if left_out := len(problems[PROBLEMS_SHOWN:]):
        lines += [line(), line(ngettext("And {count} more.", "And {count} more.", left_out))]
    retry = panel.ASK_LINES.button(_("Correct it"), chat=ctx.chat, style=ButtonStyle.MAIN)
    return view(*lines, rows=[[retry, panel.back_button(ctx)]])
