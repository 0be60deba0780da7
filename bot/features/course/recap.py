"""The weekly recap: the top three, streak milestones and the hardest question."""

from datetime import date, time

from bot.context import Work
from bot.features.parts.question_text import plain
from bot.rules.calendar import DAY, WEEK, instant, monday_of
from bot.rules.points import Period
from bot.rules.scores import strength
from bot.rules.spellings import write_day
from bot.rules.streaks import MILESTONES, milestone_between
from bot.store import chats, courses, drills, outbox, recaps, rounds, standings
from bot.store.chats import Chat, Group
from bot.store.database import Db
from bot.store.recaps import Outcome, Week
from bot.timers import Timer
from bot.views import MEDALS, Line, Span, bold, line, named, podium_line, shorten, view

RECAP = Timer("recap")

MORNING = time(9)
MOST_NAMES = 5
PROMPT_CHARS = 200


async def expect(db: Db, group: Group, drill_day: date) -> None:
    """A week with a drill gets a recap, on the Monday after or once its drills have closed."""
    week = Week(group.id, group.term, monday_of(drill_day))
    if not group.is_personal and (recap_id := await recaps.add(db, week)):
        await RECAP.set(db, recap_id, instant(week.monday + WEEK, MORNING, group.clock))


async def drill_chats(db: Db, group_id: int, otherwise: Chat | None = None) -> list[Chat]:
    """Return each chat that gets the group's drills, once."""
    own = [drill.chat for drill in await drills.of_group(db, group_id)]
    if not own and otherwise and otherwise.group.id == group_id:
        own = [otherwise]
    linked = [other for chat in own for other in await chats.linked_to(db, chat)]
    return list({chat.id: chat for chat in own + linked if not chat.is_removed}.values())


async def podium(db: Db, group_id: int, board: str, ranks: int) -> list[Line]:
    """List a board's first ranks, and say how many more tie with the last that fits."""
    leaders = [each for each in await standings.top(db, group_id, board) if each.rank <= ranks]
    lines = [podium_line(each.rank, each.name, each.score) for each in leaders]
    if len(leaders) == standings.TOP:
        score = leaders[-1].score
        tied = await recaps.count_on(db, group_id, board, score)
        if more := tied - sum(each.score == score for each in leaders):
            lines.append(line(f"and {more:,} more with {score:,}"))
    return lines


@RECAP
async def post_recap(work: Work, recap_id: int) -> None:
    db, now = work.db, work.now
    if not (week := await recaps.find(db, recap_id)):
        return
    group = await chats.get_group(db, week.group_id)
    term = (await courses.of_group(db, group)).term
    today = term.day_of(now)
    if not group.has_recap or group.term != week.term or today > week.sunday + WEEK:
        return
    still_open = [post.round for post in await rounds.open_posts(db, group.id, now)]
    if closings := [r.closes_at for r in still_open if r.drill_day and r.drill_day <= week.sunday]:
        await RECAP.set(db, recap_id, max(closings))
    elif today <= week.sunday:
        await RECAP.set(db, recap_id, instant(week.monday + WEEK, MORNING, group.clock))
    elif term.is_off(today):
        await RECAP.set(db, recap_id, instant(today + DAY, MORNING, group.clock))
    else:
        await _post(work, week)


async def _post(work: Work, week: Week) -> None:
    board = Period.WEEK.key(week.monday, week.term)
    leaders = await podium(work.db, week.group_id, board, len(MEDALS))
    heading = line(bold(f"📅 The week of {write_day(week.monday)}"))
    shared = [*leaders, *await _milestones(work.db, week)]
    for chat in await drill_chats(work.db, week.group_id):
        outcomes = await recaps.outcomes(work.db, week, chat.id, work.now)
        if lines := [*shared, *await _hardest(work.db, outcomes)]:
            await outbox.add_message(work.db, chat, view(heading, *lines), work.now, DAY)


async def _milestones(db: Db, week: Week) -> list[Line]:
    reached: dict[int, list[str]] = {}
    for name, before, after in await recaps.streaks(db, week, MILESTONES[0]):
        if milestone := milestone_between(before, after):
            reached.setdefault(milestone, []).append(name)
    lines = []
    for milestone, names in sorted(reached.items(), reverse=True):
        listed: list[str | Span] = []
        for name in sorted(names, key=str.casefold)[:MOST_NAMES]:
            listed += [", ", named(name)]
        more = f" and {len(names) - MOST_NAMES:,} more" if len(names) > MOST_NAMES else ""
        lines.append(line(f"🔥 {milestone}-day streak: ", *listed[1:], more))
    return [line(), *lines] if lines else []


async def _hardest(db: Db, outcomes: list[Outcome]) -> list[Line]:
    missed = [each for each in outcomes if each.right < each.answers and not each.is_open_again]
    if not missed:
        return []
    worst = min(missed, key=lambda each: strength(each.right, each.answers))
    round_ = (await rounds.posts_of(db, worst.round_id))[0].round
    return [
        line(),
        line(bold("Hardest question"), f" · {worst.right:,} of {worst.answers:,} got it right"),
        line(shorten(plain(round_.question.prompt), PROMPT_CHARS)),
    ]
