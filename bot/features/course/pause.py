"""/pause: breaks with no drills, no reminders and no lost streaks."""

from collections.abc import Sequence
from datetime import date, timedelta

from banks.messages import _
from bot.api.commands import AdminAction, ReplyMode
from bot.api.errors import Refusal
from bot.api.views import ButtonStyle, Form, View, bold, grid, line, view, with_notice
from bot.core.calendar import changes, course_store
from bot.core.calendar.dates import format_break, format_date, meanings_of_break
from bot.core.calendar.terms import DAY, Break, joined
from bot.core.chats.views import heading
from bot.core.context import Context
from bot.core.drills.lifecycle import next_drill_lines
from bot.engine.commands import Argument, ChatCommand, among

MAX_BREAKS = 12
FURTHEST = timedelta(days=2 * 366)
RESUMING = ("off", "end", "stop", "resume", "cancel")
USUAL = {
    "Today": "today",
    "For a week": "1 week",
    "Next week": "next week",
    "Until I resume": "now",
}


ADD = AdminAction[()](
    "cb",
    reply_mode=ReplyMode.IN_PLACE,
    writes=True,
    form=Form("Type the first and last day", "22 March to 4 April"),
)
END = AdminAction[int]("ce", reply_mode=ReplyMode.IN_PLACE, writes=True)


PAUSE_COMMAND = ChatCommand(
    "pause",
    "A break: no drills, no reminders, no lost streaks",
    (
        Argument("from", "Such as today, monday or 22 March", among("today", "tomorrow", "off")),
        Argument("to", "The last day, or such as 1 week", among("friday", "1 week", "2 weeks")),
    ),
    reply_mode=ReplyMode.PRIVATE,
    writes=True,
    admin=True,
)


async def pause(ctx: Context, **typed: str) -> View:
    first, last = typed["from"], typed["to"]
    if last:
        return await _add(ctx, f"{first or 'today'} to {last}")
    if first.casefold() in RESUMING:
        return await end(ctx, ctx.today.toordinal())
    return await (_add(ctx, first) if first else _state(ctx))


async def add(ctx: Context) -> View:
    return await _add(ctx, ctx.value)


def _ahead(pauses: Sequence[Break], today: date) -> list[Break]:
    return [each for each in pauses if each.touches(today, date.max)]


def _fault(meant: Break, today: date) -> str | None:
    last_day = meant.last_day or max(meant.first_day, today)
    if last_day < meant.first_day:
        return "ends before it starts"
    if last_day < today:
        return "is over: a break changes only what is still to come"
    return "is more than two years ahead" if last_day > today + FURTHEST else None


async def _add(ctx: Context, typed: str) -> View:
    today = ctx.today
    if not (meanings := meanings_of_break(typed, today)):
        raise Refusal(
            _(
                "I can't read “{typed}” as dates. Try /pause 22 March to 4 April, /pause 1 week "
                "or /pause until friday.",
                typed=typed,
            ),
            offer=[ADD.form_button("Type dates…", chat=ctx.chat)],
        )
    possible = (each for each in meanings if not _fault(each, today))
    choices = [*dict.fromkeys(Break(max(b.first_day, today), b.last_day) for b in possible)]
    if not choices:
        dates = format_break(meanings[0], today)
        raise Refusal(
            _(
                "I read that as {dates}, which {fault}.",
                dates=dates,
                fault=_fault(meanings[0], today) or "",
            )
        )
    if len(choices) > 1:
        return _which(ctx, typed, choices)
    async with changes.changing(ctx) as course:
        pauses = joined([*course.term.breaks, *choices])
        if len(_ahead(pauses, today)) > MAX_BREAKS:
            raise Refusal(
                _(
                    "A group can have {most} breaks ahead. Cancel one in /pause first.",
                    most=MAX_BREAKS,
                )
            )
        await course_store.save_breaks(ctx.db, ctx.group.id, pauses)
    return with_notice(f"✅ Break added: {format_break(choices[0], today)}.", await _state(ctx))


def _which(ctx: Context, typed: str, choices: list[Break]) -> View:
    buttons = [
        ADD.button(
            format_break(each, ctx.today),
            chat=ctx.chat,
            value=f"{each.first_day} {each.last_day}"
            if each.last_day
            else f"from {each.first_day}",
        )
        for each in choices
    ]
    return view(bold(f"Which do you mean by “{typed}”?"), rows=grid(buttons, 1))


async def end(ctx: Context, ordinal: int) -> View:
    """End the break that holds this day. Days that it has had stay paused."""
    today = ctx.today
    async with changes.changing(ctx) as course:
        held = course.term.break_on(date.fromordinal(min(max(ordinal, 1), date.max.toordinal())))
        ended = held if held in _ahead(course.term.breaks, today) else None
        kept = [each for each in course.term.breaks if each != ended]
        if ended and ended.first_day < today:
            kept.append(Break(ended.first_day, today - DAY))
        await course_store.save_breaks(ctx.db, ctx.group.id, kept)
    if ended is None:
        return with_notice("There is no such break to end.", await _state(ctx))
    news = "▶️ Resumed." if ended.first_day <= today else "Break cancelled."
    return with_notice(news, await _state(ctx))


async def _state(ctx: Context) -> View:
    today, chat = ctx.today, ctx.chat
    ahead = _ahead((await course_store.of_group(ctx.db, ctx.group)).term.breaks, today)
    lines, endings = [heading(ctx, "Breaks")], []
    for each in ahead:
        if each.first_day <= today:
            until = format_date(each.last_day, today) if each.last_day else None
            lines.append(line(f"⏸ Paused {f'through {until}' if until else 'until you resume'}"))
            label, style = "Resume now", ButtonStyle.MAIN
        else:
            lines.append(line(f"• {format_break(each, today)}"))
            label, style = f"Cancel {format_date(each.first_day, today)}", ButtonStyle.PLAIN
        endings.append(END.button(label, each.first_day.toordinal(), chat=chat, style=style))
    if not ahead:
        lines.append(line("None planned. When should I pause?"))
    lines += [*await next_drill_lines(ctx), line()]
    lines.append(line("A break has no drills and no reminders, and costs nobody a streak."))
    usual = [ADD.button(label, chat=chat, value=value) for label, value in USUAL.items()]
    other = ADD.form_button("Other dates…", chat=chat)
    return view(*lines, rows=[*grid(endings, 2), *grid([*usual, other], 2)])
