"""/leaderboard and /streak."""

from dataclasses import replace

from banks.messages import _
from bot.api.commands import Action, ReplyMode, command_button
from bot.api.errors import Refusal
from bot.api.views import (
    Button,
    ButtonStyle,
    Line,
    Span,
    View,
    bold,
    counted,
    italic,
    line,
    name_span,
    view,
)
from bot.core.calendar import course_store
from bot.core.chats.views import switch_buttons
from bot.core.context import Context
from bot.core.drills import drill_store
from bot.core.people.roster import Roster
from bot.core.rounds import round_store
from bot.core.rounds.access import reachable_post
from bot.core.scoring import standing_store
from bot.core.scoring.points import Period
from bot.core.scoring.standing_store import Standing
from bot.core.scoring.streaks import DAYS_PER_FREEZE, MAX_FREEZES
from bot.engine.commands import Argument, ChatCommand, among

SHOW_BOARD = Action[()]("lb", reply_mode=ReplyMode.IN_PLACE)

STREAK = "streak"
BOARDS = {
    Period.WEEK: "This week",
    Period.MONTH: "This month",
    Period.ALL: "All time",
    STREAK: "Streaks",
}


def _board_buttons(but: str = "") -> list[Button]:
    return [
        SHOW_BOARD.button(label, value=board) for board, label in BOARDS.items() if board != but
    ]


LEADERBOARD_COMMAND = ChatCommand(
    "leaderboard",
    "See who is ahead",
    (Argument("period", "week, month, all or streak", among(*BOARDS)),),
    reply_mode=ReplyMode.PUBLIC,
    featured=True,
)


async def leaderboard(ctx: Context, period: str) -> View:
    typed = period.casefold().removeprefix("this ") or Period.WEEK
    # A board's name may be cut short or run on: "w", "weekly", "all-time", "streaks".
    board = next(
        (each for each in BOARDS if typed.startswith(each) or each.startswith(typed)), None
    )
    if board is None:
        raise Refusal(
            _("There is no “{typed}” leaderboard. Pick one:", typed=period), offer=_board_buttons()
        )
    key = None if board == STREAK else Period(board).key(ctx.today, ctx.group.term)
    leaders = await standing_store.top(ctx.db, ctx.group.id, key)
    # The whole chat sees this, so someone hidden finds their own rank in /streak.
    sender_id = ctx.sender.id if ctx.sender and not ctx.sender.is_hidden else None
    lines = [_entry_line(entry, board, entry.person_id == sender_id) for entry in leaders]
    if not leaders:
        lines.append(line("Nobody is on it yet. A right answer to a /quiz starts it off."))
    elif sender_id and all(entry.person_id != sender_id for entry in leaders):
        own = await standing_store.standing_of(ctx.db, ctx.group.id, key, sender_id)
        name = name_span(ctx.person.memberships[ctx.group.id].name)
        lines += [
            line("…"),
            _entry_line(own, board, True) if own else line(name, ": not ranked yet"),
        ]
    return view(_titled(ctx, f"🏆 {BOARDS[board]}"), *lines, rows=[_board_buttons(but=board)])


async def show_board(ctx: Context) -> View:
    return await leaderboard(ctx, ctx.value)


def _titled(ctx: Context, *title: str | Span) -> Line:
    parts = [bold(part) if isinstance(part, str) else part for part in title]
    elsewhere = ctx.chat.id != ctx.here.id
    return line(*parts, *(line(" · ", name_span(ctx.group.name)) if elsewhere else ()))


def _entry_line(entry: Standing, board: str, is_own: bool) -> Line:
    score = counted(entry.score, "day") if board == STREAK else f"{entry.score:,}"
    return line(f"{entry.rank}. ", name_span(entry.name, strong=is_own), f" · {score}")


STREAK_COMMAND = ChatCommand(
    "streak", "Your streak, points and rank", reply_mode=ReplyMode.PRIVATE, featured=True
)


async def streak(ctx: Context) -> View:
    member = ctx.person.memberships[ctx.group.id]
    is_done = ctx.today in ctx.person.study_days
    freezes = f"Freezes: {member.freezes} of {MAX_FREEZES}"
    if member.freezes < MAX_FREEZES:
        to_go = DAYS_PER_FREEZE - member.streak % DAYS_PER_FREEZE
        freezes += f", the next in {counted(to_go, 'day')}"
    lines = [
        _titled(ctx, "🔥 ", name_span(member.name, strong=True), f": {member.streak}-day streak"),
        line(f"Best: {counted(member.best_streak, 'day')}"),
        line(freezes),
        *[await _points_line(ctx, period) for period in (Period.WEEK, Period.ALL)],
        line("Today is done ✓" if is_done else await _what_today_needs(ctx)),
    ]
    open_days = {
        post.round.drill_day for post in await round_store.open_posts(ctx.db, ctx.group.id, ctx.now)
    }
    for day in sorted(filter(None, open_days)):
        if member.since <= day < ctx.today and day not in ctx.person.study_days:
            lines.append(line(f"Answer {day:%A}'s drill before it closes: it counts for that day."))
    if not ctx.group.zone:
        lines.append(line(italic("Days end at midnight UTC until /settings has a time zone.")))
    ask = [] if is_done else [command_button("Ask a question", "quiz", ButtonStyle.MAIN)]
    return view(*lines, rows=[ask + switch_buttons(ctx)])


async def _what_today_needs(ctx: Context) -> str:
    if (await course_store.of_group(ctx.db, ctx.group)).term.is_off(ctx.today):
        return "Today is a day off, so your streak is safe. A /quiz still adds a day."
    scheduled = await drill_store.of_group(ctx.db, ctx.group.id)
    if not scheduled:
        return "Today is not done yet: any answer counts."
    if any(ctx.today.weekday() in drill.weekdays and not drill.paused_for for drill in scheduled):
        return "Today is not done yet: today's drill or any /quiz counts."
    return "No drill is planned for today, but a /quiz still adds a day."


async def _points_line(ctx: Context, period: Period) -> Line:
    own = await standing_store.standing_of(
        ctx.db, ctx.group.id, period.key(ctx.today, ctx.group.term), ctx.person.id
    )
    standing = f"{counted(own.score, 'point')}, rank {own.rank}" if own else "0 points"
    return line(f"{BOARDS[period]}: {standing}")


async def my_stats(ctx: Context, post_id: int) -> View:
    post = await reachable_post(ctx, post_id)
    ctx = await ctx.about(post.chat.id)
    # Having seen the post, they could as well have joined by answering it.
    roster, name = Roster(), ctx.member_of(ctx.here.group.id).name
    member = roster.admit(ctx.person, ctx.group.id, name, ctx.today)
    roster.seen_in(ctx.person, member, post.chat, name)
    await roster.save(ctx.db)
    stats = await streak(ctx)
    more = (
        command_button("Leaderboard", "leaderboard"),
        command_button("Review", "review"),
        command_button("Remind me", "remind"),
    )
    return replace(stats, rows=(more, *stats.rows))
