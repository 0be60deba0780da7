"""The weekly recap: the top three, streak milestones and the hardest question."""

from datetime import date, time

from banks.messages import shorten
from bot.api.views import MEDALS, Line, Span, bold, line, name_span, podium_line, view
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

MORNING = time(9)
MOST_NAMES = 5
PROMPT_CHARS = 200


async def expect(tx: Transaction, group: Group, drill_day: date) -> None:
    """A week with a drill gets a recap, on the Monday after or once its drills have closed."""
    db = tx.db
    week = Week(group.id, group.term, monday_of(drill_day))
    if not group.is_personal and (recap_id := await recap_store.add(db, week)):
        await RECAP.set(db, recap_id, instant(week.monday + WEEK, MORNING, group.clock))


async def drill_chats(db: Db, group_id: int, otherwise: Chat | None = None) -> list[Chat]:
    """Return each chat that gets the group's drills, once."""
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
        tied = await recap_store.count_on(db, group_id, board, score)
        if more := tied - sum(each.score == score for each in leaders):
            lines.append(line(f"and {more:,} more with {score:,}"))
    return lines


async def post_recap(tx: Transaction, recap_id: int) -> None:
    db, now = tx.db, tx.now
    if not (week := await recap_store.find(db, recap_id)):
        return
    group = await chat_store.get_group(db, week.group_id)
    term = (await course_store.of_group(db, group)).term
    today = term.day_of(now)
    if not group.has_recap or group.term != week.term or today > week.sunday + WEEK:
        return
    still_open = [post.round for post in await round_store.open_posts(db, group.id, now)]
    if closings := [r.closes_at for r in still_open if r.drill_day and r.drill_day <= week.sunday]:
        await RECAP.set(db, recap_id, max(closings))
    elif today <= week.sunday:
        await RECAP.set(db, recap_id, instant(week.monday + WEEK, MORNING, group.clock))
    elif term.is_off(today):
        await RECAP.set(db, recap_id, instant(today + DAY, MORNING, group.clock))
    else:
        await _post(tx, week)


async def _post(tx: Transaction, week: Week) -> None:
    board = Period.WEEK.key(week.monday, week.term)
    leaders = await podium(tx.db, week.group_id, board, len(MEDALS))
    heading = line(bold(f"📅 The week of {format_day(week.monday)}"))
    shared = [*leaders, *await _milestones(tx.db, week)]
    for chat in await drill_chats(tx.db, week.group_id):
        outcomes = await recap_store.outcomes(tx.db, week, chat.id, tx.now)
        if lines := [*shared, *await _hardest(tx.db, outcomes)]:
            await outbox_store.add_message(tx.db, chat, view(heading, *lines), tx.now, DAY)


async def _milestones(db: Db, week: Week) -> list[Line]:
    reached: dict[int, list[str]] = {}
    for name, before, after in await recap_store.streaks(db, week, MILESTONES[0]):
        if milestone := milestone_between(before, after):
            reached.setdefault(milestone, []).append(name)
    lines = []
    for milestone, names in sorted(reached.items(), reverse=True):
        listed: list[str | Span] = []
        for name in sorted(names, key=str.casefold)[:MOST_NAMES]:
            listed += [", ", name_span(name)]
        more = f" and {len(names) - MOST_NAMES:,} more" if len(names) > MOST_NAMES else ""
        lines.append(line(f"🔥 {milestone}-day streak: ", *listed[1:], more))
    return [line(), *lines] if lines else []


async def _hardest(db: Db, outcomes: list[DrillResult]) -> list[Line]:
    missed = [each for each in outcomes if each.right < each.answers and not each.is_open_again]
    if not missed:
        return []
    worst = min(missed, key=lambda each: strength(each.right, each.answers))
    round_ = (await round_store.posts_of(db, worst.round_id))[0].round
    return [
        line(),
        line(bold("Hardest question"), f" · {worst.right:,} of {worst.answers:,} got it right"),
        line(shorten(plain(round_.question.prompt), PROMPT_CHARS)),
    ]
