"""Changing, posting and removing a drill, by its panel's buttons."""

from collections.abc import Sequence
from dataclasses import replace

from banks.messages import _
from bot.api.errors import Refusal, StaleButton
from bot.api.paging import ticked
from bot.api.views import Button, ButtonStyle, View, grid, view
from bot.core.calendar import due_days
from bot.core.calendar.terms import EVERY_DAY
from bot.core.calendar.times import DAY_NAMES, WEEKDAYS
from bot.core.catalog.topic_choice import after_tick, topic_ticks
from bot.core.chats import membership
from bot.core.context import Context
from bot.core.drills import drill_store, lifecycle
from bot.core.drills.model import Drill, rescheduled
from bot.features.drills import panel, posting
from bot.features.drills.panel import drill_view, list_drills, summary
from bot.features.drills.schedule import MAX_SIZE, size_of, time_of


async def load_drill(ctx: Context, drill_id: int) -> Drill:
    drill = await drill_store.find(ctx.db, drill_id)
    if drill is None or drill.chat.id != ctx.chat.id or drill.zone is None:
        raise StaleButton
    return drill


async def _retime(ctx: Context, drill: Drill) -> Drill:
    drill = rescheduled(drill, ctx.now)
    await drill_store.save(ctx.db, drill)
    return drill


def _asking(
    ctx: Context, drill: Drill, question: str, rows: Sequence[Sequence[Button]], done: str = "Back"
) -> View:
    back = panel.SHOW.button(done, drill.id, chat=ctx.chat)
    return view(*summary(ctx, drill), "", question, rows=[*rows, [back]])


async def show(ctx: Context, drill_id: int) -> View:
    return drill_view(ctx, await load_drill(ctx, drill_id))


async def ask_time(ctx: Context, drill_id: int) -> View:
    rows = panel.time_rows(ctx, panel.SET_TIME, drill_id)
    return _asking(ctx, await load_drill(ctx, drill_id), "At what time?", rows)


async def set_time(ctx: Context, drill_id: int) -> View:
    drill = replace(await load_drill(ctx, drill_id), at=time_of(ctx.value))
    return drill_view(ctx, await _retime(ctx, drill))


async def ask_days(ctx: Context, drill_id: int) -> View:
    drill = await load_drill(ctx, drill_id)

    def leading_to(days: frozenset[int], label: str, is_done: bool = False) -> Button:
        mask = sum(1 << day for day in days)
        return panel.SET_DAYS.button(label, drill_id, mask, is_done, chat=ctx.chat)

    chosen = frozenset(drill.weekdays)
    days = [
        leading_to(chosen ^ {n}, ticked(name[:3], n in chosen)) for n, name in enumerate(DAY_NAMES)
    ]
    presets = [leading_to(EVERY_DAY, "Daily", True), leading_to(WEEKDAYS, "Weekdays", True)]
    return _asking(ctx, drill, "On which days?", [*grid(days, 4), presets], "Done")


async def set_days(ctx: Context, drill_id: int, mask: int, is_done: int) -> View:
    if not (weekdays := [day for day in sorted(EVERY_DAY) if mask >> day & 1]):
        raise Refusal(_("A drill needs at least one day."))
    drill = await _retime(ctx, replace(await load_drill(ctx, drill_id), weekdays=weekdays))
    return drill_view(ctx, drill) if is_done else await ask_days(ctx, drill_id)


async def ask_topics(ctx: Context, drill_id: int, page: int) -> View:
    drill, chat = await load_drill(ctx, drill_id), ctx.chat

    def tick(label: str, topic_id: int, is_on: bool) -> Button:
        return panel.SET_TOPIC.button(label, drill_id, topic_id, is_on, chat=chat)

    def turn(label: str, to: int) -> Button:
        return panel.ASK_TOPICS.button(label, drill_id, to, chat=chat)

    rows, turns = topic_ticks(ctx, drill.topic_ids, page, turn, tick)
    every = tick(ticked("All topics", not drill.topic_ids), 0, False)
    return _asking(ctx, drill, "On which topics?", [*rows, [every, *turns]], "Done")


async def set_topic(ctx: Context, drill_id: int, topic_id: int, is_on: int) -> View:
    drill = await load_drill(ctx, drill_id)
    known = [each for each in drill.topic_ids if each in ctx.catalog.topics]
    topic_ids, page = after_tick(ctx, known, topic_id, is_on)
    await _retime(ctx, replace(drill, topic_ids=topic_ids, warned_low=False))
    return await ask_topics(ctx, drill_id, page)


async def ask_size(ctx: Context, drill_id: int) -> View:
    sizes = map(str, range(1, MAX_SIZE + 1))
    buttons = [panel.SET_SIZE.button(size, drill_id, chat=ctx.chat, value=size) for size in sizes]
    return _asking(ctx, await load_drill(ctx, drill_id), "How many questions?", grid(buttons, 5))


async def set_size(ctx: Context, drill_id: int) -> View:
    drill = replace(await load_drill(ctx, drill_id), size=size_of(ctx.value))
    await drill_store.save(ctx.db, drill)
    return drill_view(ctx, drill)


async def post_now(ctx: Context, drill_id: int, postings: int) -> View:
    drill = await load_drill(ctx, drill_id)
    if postings != drill.postings:
        raise Refusal(
            _("This drill has posted since that button was drawn. Open /schedule to post another.")
        )
    await posting.post_extra(ctx, drill)
    return drill_view(ctx, await load_drill(ctx, drill_id), "Posting an extra one now.")


async def resume_drill(ctx: Context, drill_id: int) -> View:
    drill = await load_drill(ctx, drill_id)
    if ctx.chat.is_removed:
        await membership.rejoin(ctx.db, ctx.chat, ctx.now)
    await lifecycle.resume(ctx.db, drill, ctx.now)
    return drill_view(ctx, await load_drill(ctx, drill_id), "Resumed.")


async def ask_remove(ctx: Context, drill_id: int) -> View:
    confirm = panel.REMOVE.button(
        "Yes, remove it", drill_id, chat=ctx.chat, style=ButtonStyle.DANGER
    )
    question = "Remove this drill? Scores, streaks and open questions stay."
    return _asking(ctx, await load_drill(ctx, drill_id), question, [[confirm]])


async def remove(ctx: Context, drill_id: int) -> View:
    await drill_store.remove(ctx.db, (await load_drill(ctx, drill_id)).id)
    await due_days.keep_a_day_pending(ctx.db, ctx.group, ctx.now)
    return await list_drills(ctx)
