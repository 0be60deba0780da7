"""/review: your misses and what is due, and then something new."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import datetime, timedelta

from bot.api.commands import ReplyMode, command_button
from bot.api.errors import NoQuestions, StaleButton
from bot.api.views import Button, ButtonStyle, View, bold, counted, line, view, with_notice
from bot.core.calendar.terms import DAY, day_bounds
from bot.core.calendar.times import format_day
from bot.core.chats.views import switch_buttons
from bot.core.context import Context
from bot.core.rounds import dealing, picking
from bot.core.rounds.model import QUIZ_OPEN_UNANSWERED, Mode
from bot.core.rounds.picking import Pick, PickRequest
from bot.core.rounds.post_views import post_view
from bot.core.rounds.round_buttons import REVIEW_NEW, REVIEW_NEXT
from bot.engine.commands import ChatCommand
from bot.features.review import review_store

DAYS_WORTH = 25
WEAKEST_TOPICS = 3
REVISION = timedelta(days=7)


def _wanted(ctx: Context, count: int = 1) -> PickRequest:
    if not ctx.catalog.topics:
        raise NoQuestions
    return PickRequest(
        [*ctx.catalog.topics], count, mode=Mode.REVIEW, learner=dealing.learner_of(ctx)
    )


def _tonight(ctx: Context) -> datetime:
    return day_bounds(ctx.today, ctx.group.clock)[1]


def _done_today(ctx: Context) -> tuple[int, int]:
    """Return how many they have reviewed today, and how many of those they recalled."""
    reviewed, recalled = ctx.member_of(ctx.group.id).reviews_on(ctx.today)
    own_group = ctx.here.group
    if own_group.id == ctx.group.id:
        return reviewed, recalled
    own_today = ctx.now.astimezone(own_group.clock).date()
    own_reviewed, own_recalled = ctx.member_of(own_group.id).reviews_on(own_today)
    return reviewed + own_reviewed, recalled + own_recalled


async def _due(ctx: Context) -> list[int]:
    """Return what is left of the day's worth, or of another once that is done."""
    exam_day, since = ctx.group.exam_day, None
    if exam_day and exam_day - REVISION <= ctx.today <= exam_day:
        since = day_bounds(exam_day - REVISION, ctx.group.clock)[0]
    wanted = _wanted(ctx, DAYS_WORTH - _done_today(ctx)[0] % DAYS_WORTH)
    return await review_store.due(ctx.db, ctx.group.id, wanted, ctx.now, _tonight(ctx), since)


REVIEW_COMMAND = ChatCommand(
    "review",
    "Go over your misses and what is due",
    reply_mode=ReplyMode.PRIVATE,
    writes=True,
    secret=True,
    featured=True,
)


async def review_(ctx: Context) -> View:
    reviewed, _ = _done_today(ctx)
    return await (summary if reviewed and not reviewed % DAYS_WORTH else ask_due)(ctx)


async def ask_due(ctx: Context) -> View:
    if not (due := await _due(ctx)):
        return await summary(ctx)
    [picked] = await picking.load(ctx.db, ctx.group.id, {due[0]: True})
    return await _ask(ctx, picked, out_of=len(due))


async def ask_new(ctx: Context) -> View:
    """Ask what they have not met, on their weakest topics that have any left."""
    wanted = _wanted(ctx)
    for scope in filter(None, [await _weakest_with_more(ctx), wanted.topic_ids]):
        narrowed = replace(wanted, topic_ids=scope)
        if picks := await picking.pick(ctx.db, ctx.group.id, narrowed, ctx.now, ctx.rng):
            return await _ask(ctx, picks[0])
    return with_notice("There is nothing new left for you here.", await summary(ctx))


async def practise(ctx: Context, topic_id: int) -> View:
    """Ask what they have not met on one topic, and then what they met longest ago."""
    if topic_id not in ctx.catalog.topics:
        raise StaleButton
    # Practice is not noted as asked, so only their answers can tell what is longest unseen.
    learner = replace(dealing.learner_of(ctx), own_group_id=None)
    [picked] = await dealing.pick(ctx, ctx.chat, PickRequest([topic_id], learner=learner))
    return await _ask(ctx, picked, topic_ids=[topic_id])


async def _weakest_with_more(ctx: Context) -> list[int]:
    return await review_store.weakest_with_more(
        ctx.db, ctx.person.id, ctx.catalog.topics, WEAKEST_TOPICS
    )


async def _ask(
    ctx: Context, picked: Pick, *, out_of: int = 1, topic_ids: Sequence[int] = ()
) -> View:
    post = await dealing.deal(
        ctx,
        picked,
        ctx.chat,
        ctx.here,
        Mode.REVIEW,
        opens_at=ctx.now,
        closes_at=ctx.now + QUIZ_OPEN_UNANSWERED,
        topic_ids=[*topic_ids],
        out_of=out_of,
        asker_id=ctx.person.id,
    )
    return post_view(post, ctx.platform.has_forms)


async def summary(ctx: Context) -> View:
    (reviewed, recalled), left = _done_today(ctx), len(await _due(ctx))
    is_days_worth = reviewed and not reviewed % DAYS_WORTH
    lines = [
        line(
            bold(
                "Review"
                if left and not is_days_worth
                else "✅ Review done"
                if reviewed
                else "Nothing to review"
            )
        )
    ]
    if reviewed:
        lines.append(line(f"Today: {recalled} of {reviewed} right."))
    buttons: list[Button] = []
    if left and is_days_worth:
        lines.append(
            line(f"That is a day's worth. The rest can wait until {format_day(ctx.today + DAY)}.")
        )
        buttons.append(REVIEW_NEXT.button("Keep going"))
    elif left:
        lines.append(line(f"{counted(left, 'question')} left. /review goes on from here."))
        buttons.append(REVIEW_NEXT.button("Continue", style=ButtonStyle.MAIN))
    else:
        lines.append(line(await _what_comes_next(ctx)))
        buttons.append(await _new_questions_button(ctx))
    return view(
        *lines, rows=[buttons, [command_button("My progress", "progress"), *switch_buttons(ctx)]]
    )


async def _what_comes_next(ctx: Context) -> str:
    due_at = await review_store.next_due(ctx.db, ctx.group.id, _wanted(ctx), ctx.now, _tonight(ctx))
    if due_at is None:
        return (
            "What you answer comes back here: a miss at once, the rest before you forget it. "
            "A drill's question waits until the drill has closed."
        )
    day = due_at.astimezone(ctx.group.clock).date()
    return f"Next due: {'tomorrow, ' if day == ctx.today + DAY else ''}{format_day(day)}."


async def _new_questions_button(ctx: Context) -> Button:
    label = "New on my weakest topics" if await _weakest_with_more(ctx) else "New questions"
    return REVIEW_NEW.button(label, style=ButtonStyle.MAIN)
