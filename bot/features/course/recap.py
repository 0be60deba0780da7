"""The weekly recap: the top three, streak milestones and the hardest question."""

from datetime import date, datetime, time

from banks.messages import _, join, layout, ngettext, shorten
from bot.api.views import MEDALS, Line, bold, line, name_span, podium_line, view
from bot.core.calendar import course_store
from bot.core.calendar.terms import DAY, WEEK, instant, monday_of
from bot.core.calendar.times import format_day
from bot.core.catalog.question_views import plain
from bot.core.chats import chat_store
from bot.core.chats.model import Chat, Group
from bot.core.context import Transaction
from bot.core.drills import drill_store
from bot.core.messaging import outbox_store
from bot.core.rounds import round_store
from bot.core.scoring import standing_store
from bot.core.scoring.points import Period
from bot.core.scoring.question_stats import strength
from bot.core.scoring.streaks import MILESTONES, milestone_between
from bot.core.timers import Timer
from bot.db.database import Db
from bot.features.course import recap_store
from bot.features.course.recap_store import DrillResult, Week

RECAP = Timer("recap")

POSTING_TIME = time(9)
MAX_NAMES = 5
PROMPT_CHARS = 200


def _morning_of(day: date, group: Group) -> datetime:
    return instant(day, POSTING_TIME, group.clock)


async def schedule_recap(tx: Transaction, group: Group, drill_day: date) -> None:
    """Schedule the recap of a drill's week for the Monday after, unless that is done already."""
    if group.is_personal:
        return
    week = Week(group.id, group.term, monday_of(drill_day))
    if recap_id := await recap_store.add(tx.db, week):
        await RECAP.set(tx.db, recap_id, _morning_of(week.monday + WEEK, group))


async def drill_chats(db: Db, group_id: int, otherwise: Chat | None = None) -> list[Chat]:
    """Return each chat that gets the group's drills, once. With no drills, use `otherwise`."""
    own = [drill.chat for drill in await drill_store.of_group(db, group_id)]
    if not own and otherwise and otherwise.group.id == group_id:
        own = [otherwise]
    linked = [other for chat in own for other in await chat_store.linked_to(db, chat)]
    return list({chat.id: chat for chat in own + linked if not chat.is_removed}.values())


async def podium(db: Db, group_id: int, board: str, ranks: int) -> list[Line]:
    """List a board's first ranks, and say how many more tie with the last that fits."""
    leaders = [each for each in await standing_store.top(db, group_id, board) if each.rank <= ranks]
    lines = [podium_line(each.rank, each.name, each.score) for each in leaders]
    if len(leaders) == standing_store.TOP:
        score = leaders[-1].score
        all_tied = await recap_store.count_with_points(db, group_id, board, score)
        shown_tied = sum(each.score == score for each in leaders)
        if more := all_tied - shown_tied:
            text = ngettext(
                "and {count} more with {points}",
                "and {count} more with {points}",
                more,
                points=score,
            )
            lines.append(line(text))
    return lines


async def post_recap(tx: Transaction, recap_id: int) -> None:
    """Handle a recap's timer: post it, or put it off while drills are open or the day is off."""
    week = await recap_store.find(tx.db, recap_id)
    if week is None:
        return
    group = await chat_store.get_group(tx.db, week.group_id)
    term = (await course_store.of_group(tx.db, group)).term
    today = term.day_of(tx.now)
    is_outdated = group.term != week.term or today > week.sunday + WEEK
    if is_outdated or not group.has_recap:
        return
    closings = [
        post.round.closes_at
        for post in await round_store.open_posts(tx.db, group.id, tx.now)
        if post.round.drill_day and post.round.drill_day <= week.sunday
    ]
    if closings:
        await RECAP.set(tx.db, recap_id, max(closings))
    elif today <= week.sunday:
        await RECAP.set(tx.db, recap_id, _morning_of(week.monday + WEEK, group))
    elif term.is_off(today):
        await RECAP.set(tx.db, recap_id, _morning_of(today + DAY, group))
    else:
        await _post(tx, week)


async def _post(tx: Transaction, week: Week) -> None:
    board = Period.WEEK.key(week.monday, week.term)
    leaders = await podium(tx.db, week.group_id, board, len(MEDALS))
    milestones = await _milestone_lines(tx.db, week)
    heading = line(bold(_("📅 The week of {date}", date=format_day(week.monday))))
    for chat in await drill_chats(tx.db, week.group_id):
        results = await recap_store.drill_results(tx.db, week, chat.id, tx.now)
        lines = [*leaders, *milestones, *await _hardest_question_lines(tx.db, results)]
        if lines:
            await outbox_store.add_message(tx.db, chat, view(heading, *lines), tx.now, DAY)


async def _milestone_lines(db: Db, week: Week) -> list[Line]:
    """Return a line for each streak milestone that someone reached in the week, longest first."""
    names_by_days: dict[int, list[str]] = {}
    for name, before, after in await recap_store.streaks(db, week, MILESTONES[0]):
        if days := milestone_between(before, after):
            names_by_days.setdefault(days, []).append(name)
    longest_first = sorted(names_by_days.items(), reverse=True)
    lines = [line(_milestone_text(days, names)) for days, names in longest_first]
    return [line(), *lines] if lines else []


def _milestone_text(days: int, names: list[str]) -> str:
    shown = sorted(names, key=str.casefold)[:MAX_NAMES]
    listed = join(", ", map(name_span, shown))
    if more := len(names) - len(shown):
        listed = ngettext(
            "{names} and {count} more", "{names} and {count} more", more, names=listed
        )
    return ngettext(
        "🔥 {count}-day streak: {names}", "🔥 {count}-day streak: {names}", days, names=listed
    )


async def _hardest_question_lines(db: Db, results: list[DrillResult]) -> list[Line]:
    """Return lines on the most missed question, leaving out any that is open again."""
    missed = [each for each in results if each.right < each.answers and not each.is_open_again]
    if not missed:
        return []
    worst = min(missed, key=lambda each: strength(each.right, each.answers))
    round_ = (await round_store.posts_of(db, worst.round_id))[0].round
    tally = ngettext(
        "{count} of {total} got it right",
        "{count} of {total} got it right",
        worst.right,
        total=worst.answers,
    )
    return [
        line(),
        line(bold(_("Hardest question")), layout(" · {tally}", tally=tally)),
        line(shorten(plain(round_.question.prompt), PROMPT_CHARS)),
    ]
