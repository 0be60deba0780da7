"""/schedule: adding a drill."""

from dataclasses import replace
from datetime import datetime, time
from functools import partial

from banks.messages import _
from bot.api.commands import ReplyMode
from bot.api.errors import Refusal, StaleButton
from bot.api.views import Reply, View
from bot.core.calendar import course_store, due_days
from bot.core.calendar.terms import EVERY_DAY
from bot.core.calendar.times import parse_time, parse_weekdays
from bot.core.calendar.zone_choice import set_group_zone, suggest_zone_names, zone_or_question
from bot.core.calendar.zones import suggest_zones
from bot.core.catalog.library import Catalog
from bot.core.catalog.topic_choice import near_topics, suggest_topics, topic_ids_of
from bot.core.context import Context
from bot.core.drills import drill_store
from bot.core.drills.model import Drill, rescheduled
from bot.engine.commands import Argument, ChatCommand, among
from bot.features.drills import schedule_line
from bot.features.drills.panel import SET_ZONE, drill_view, list_drills

MAX_DRILLS = 12
MAX_SIZE = 10
USUAL_DAYS = ("daily", "weekdays", "weekends", "mon,wed,fri", "mon-thu")


def _suggest_topic_list(catalog: Catalog, typed: str, now: datetime) -> list[str]:
    done, comma, last = typed.rpartition(",")
    return [f"{done}{comma} {name}".strip() for name in suggest_topics(catalog, last.strip(), now)]


SCHEDULE_COMMAND = ChatCommand(
    "schedule",
    "Add a drill here, or list and change drills",
    (
        Argument("time", "Such as 9:00, 9am or 21.30"),
        Argument("zone", "A city or time zone, such as Berlin", suggest_zone_names),
        Argument("days", "daily, weekdays or such as mon,wed,fri", among(*USUAL_DAYS)),
        Argument("topics", "Such as svm, pca. Default: all", _suggest_topic_list),
        Argument("count", f"Questions each time, 1 to {MAX_SIZE}"),
    ),
    split=schedule_line.split,
    reply_mode=ReplyMode.PRIVATE,
    writes=True,
    admin=True,
    must_post=True,
)


async def schedule(
    ctx: Context, time: str, zone: str = "", days: str = "", topics: str = "", count: str = ""
) -> View | Reply:
    if not any((time, zone, days, topics, count)):
        return await list_drills(ctx)
    weekdays = parse_weekdays(days) if days else EVERY_DAY
    if not weekdays:
        raise Refusal(
            _(
                "I couldn't read “{typed}” as days. Try daily, weekdays, mon-thu or mon,wed,fri.",
                typed=days,
            )
        )
    draft = Drill(
        chat=ctx.chat,
        course=await course_store.of_group(ctx.db, ctx.group),
        owner_account_id=ctx.sender.account_id if ctx.sender else None,
        at=time_of(time),
        zone=None,
        weekdays=sorted(weekdays),
        topic_ids=topic_ids_of(ctx, topics, partial(_unknown, ctx)),
        size=size_of(count or "1"),
    )
    draft = replace(draft, id=await drill_store.add_draft(ctx.db, draft))
    return await _complete(ctx, draft, zone or ctx.group.zone or "")


async def add(ctx: Context) -> View | Reply:
    return await schedule(ctx, ctx.value)


async def set_zone(ctx: Context, drill_id: int) -> View | Reply:
    draft = await drill_store.find(ctx.db, drill_id)
    if draft is None or draft.chat.id != ctx.chat.id:
        raise StaleButton
    if draft.zone:
        return drill_view(ctx, draft)
    # An anonymous admin's name becomes known only when they tap.
    owner = draft.owner_account_id or (ctx.sender.account_id if ctx.sender else None)
    return await _complete(ctx, replace(draft, owner_account_id=owner), ctx.value)


def time_of(typed: str) -> time:
    if (at := parse_time(typed)) is None:
        raise (
            Refusal(
                _(
                    "I couldn't read “{typed}” as a time of day. Write it like 9:00, 9am or 21.30.",
                    typed=typed,
                )
            )
            if typed
            else Refusal(
                _(
                    "A drill needs a time, such as 9:00 or 9am. To change or remove one, send just /schedule."
                )
            )
        )
    return at


def size_of(typed: str) -> int:
    if not typed.isdecimal() or not 1 <= int(typed) <= MAX_SIZE:
        raise Refusal(
            _("A drill has from 1 to {most} questions, not “{typed}”.", typed=typed, most=MAX_SIZE)
        )
    return int(typed)


def _unknown(ctx: Context, part: str) -> Exception:
    zones = suggest_zones(part, 1)
    hint = f" Did you mean {zones[0]}?" if zones else near_topics(ctx, part)
    if parse_time(part) is not None:
        hint = " A drill has one time and one count."
    return Refusal(
        _(
            "I couldn't read “{typed}” as a time zone, days or a topic of this chat.{hint} "
            "Nothing was scheduled. Example: /schedule 9:00 berlin weekdays",
            typed=part,
            hint=hint,
        )
    )


async def _complete(ctx: Context, draft: Drill, typed_zone: str) -> View | Reply:
    zone = zone_or_question(ctx, typed_zone, SET_ZONE.about(ctx.chat), draft.id)
    if isinstance(zone, Reply):
        return zone
    drill, others = replace(draft, zone=zone), await drill_store.of_group(ctx.db, ctx.group.id)
    if twin := next((other for other in others if _plan(other) == _plan(drill)), None):
        await drill_store.remove(ctx.db, draft.id)
        return drill_view(ctx, twin, "That drill is already scheduled. Change it here:")
    if len(others) >= MAX_DRILLS:
        raise Refusal(
            _("A group can have {most} drills. Remove one in /schedule first.", most=MAX_DRILLS)
        )
    news = ["✅ Scheduled."]
    if not others:
        await set_group_zone(ctx, zone)
        if ctx.group.zone not in (None, zone):
            news.append(f"The group's time zone is now {zone} too.")
    if drill.owner_account_id is None:
        news.append("You are anonymous, so if it ever fails only /status can say so.")
    drill = replace(drill, course=await course_store.of_group(ctx.db, (await ctx.fresh()).group))
    await drill_store.save(ctx.db, drill := rescheduled(drill, ctx.now))
    await due_days.keep_a_day_pending(ctx.db, ctx.group, ctx.now)
    return drill_view(ctx, drill, " ".join(news))


def _plan(drill: Drill) -> tuple[object, ...]:
    return drill.chat.id, drill.at, drill.zone, drill.weekdays, drill.topic_ids
