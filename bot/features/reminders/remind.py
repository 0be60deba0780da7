"""/remind, and the buttons on its nudge."""

from datetime import time

from banks.messages import _
from bot.api.commands import Action, ReplyMode
from bot.api.errors import Refusal, StaleButton
from bot.api.views import Reply, View, bold, grid, view
from bot.core.calendar.times import parse_time
from bot.core.calendar.zone_choice import (
    TIME_FORM,
    USUAL_TIMES,
    ZONE_FORM,
    suggest_zone_names,
    zone_or_question,
)
from bot.core.calendar.zones import zone_label
from bot.core.context import Context
from bot.core.rounds import round_store
from bot.core.rounds.access import show_in_private
from bot.core.rounds.dealing import ask_quiz
from bot.core.rounds.model import is_within_reach
from bot.core.rounds.picking import PickRequest
from bot.engine.commands import Argument, ChatCommand, among
from bot.features.reminders import nudges, reminder_store
from bot.features.reminders.nudges import TURN_OFF
from bot.features.reminders.reminder_store import Reminder

# Secret, as Telegram lets a bot write only to those who have opened its private chat.
SET_TIME = Action[()]("ut", reply_mode=ReplyMode.IN_PLACE, writes=True, secret=True, form=TIME_FORM)
SET_ZONE = Action[int](
    "uz", reply_mode=ReplyMode.IN_PLACE, writes=True, secret=True, form=ZONE_FORM
)

OFF = ("off", "stop", "no", "none", "never", "cancel")
LONGEST_TIME_WORDS = 3


def _split(_: Context, text: str) -> dict[str, str]:
    words = text.split()
    for end in range(LONGEST_TIME_WORDS, 0, -1):
        if parse_time(typed := " ".join(words[:end])) is not None:
            return {"time": typed, "zone": " ".join(words[end:]).removeprefix("in ")}
    return {"time": text}


REMIND_COMMAND = ChatCommand(
    "remind",
    "A private nudge on days when you have not answered",
    (
        Argument("time", "Such as 18:00 or 6pm, or off", among(*USUAL_TIMES, "off")),
        Argument("zone", "Your city or time zone, such as Berlin", suggest_zone_names),
    ),
    split=_split,
    reply_mode=ReplyMode.PRIVATE,
    writes=True,
    secret=True,
)


async def remind(ctx: Context, time: str, zone: str) -> View | Reply:
    if time.casefold() in OFF:
        return await turn_off(ctx)
    latest = await _reminder(ctx)
    at = parse_time(time) if time else latest.at if latest else None
    if time and at is None:
        raise Refusal(
            _(
                "I can't read “{typed}” as a time. Try /remind 18:00, /remind 6pm or /remind off.",
                typed=time,
            )
        )
    if at is None or not (time or zone):
        return _panel(latest)
    own_chats_zone = ctx.here.group.zone if ctx.here.is_private else None
    return await _set(ctx, at, zone or (latest.zone if latest else own_chats_zone) or "")


async def set_time(ctx: Context) -> View | Reply:
    return await remind(ctx, **{"zone": "", **_split(ctx, ctx.value)})


async def set_zone(ctx: Context, minutes: int) -> View | Reply:
    if minutes >= 24 * 60:
        raise StaleButton
    return await _set(ctx, time(*divmod(minutes, 60)), ctx.value)


async def turn_off(ctx: Context) -> View:
    await nudges.turn_off(ctx.db, ctx.person)
    return view("🔕 Reminders are off. /remind turns them on again.")


async def _reminder(ctx: Context) -> Reminder | None:
    theirs = await reminder_store.of_person(ctx.db, ctx.person.id)
    return min(theirs, key=lambda each: each.at is None, default=None)


def _minutes(at: time) -> int:
    return at.hour * 60 + at.minute


async def _set(ctx: Context, at: time, typed_zone: str) -> View | Reply:
    zone = zone_or_question(ctx, typed_zone, SET_ZONE, _minutes(at), likely=ctx.group.zone)
    if isinstance(zone, Reply):
        return zone
    await nudges.turn_on(ctx.db, ctx.person, at, zone, ctx.now)
    return _panel(await _reminder(ctx))


def _panel(reminder: Reminder | None) -> View:
    usual = [SET_TIME.button(at, value=at) for at in USUAL_TIMES]
    times = grid([*usual, SET_TIME.form_button("Other…")], 3)
    promise = "nudge you by private message, only on study days when you have not answered yet."
    if reminder is None or reminder.at is None:
        return view(bold("Reminders are off"), f"Pick a time, and I will {promise}", rows=times)
    return view(
        bold(f"⏰ Reminder at {reminder.at:%H:%M} ({zone_label(reminder.zone)})"),
        f"I will {promise} If I can't reach you there, it turns itself off.",
        rows=[
            *times,
            [SET_ZONE.button("Time zone", _minutes(reminder.at)), TURN_OFF.button("Turn off")],
        ],
    )


async def answer_now(ctx: Context, group_id: int) -> View | Reply:
    """Ask the group's open drill, if they are known to read its chat, or else a new question."""
    person, chat_id = ctx.person, ctx.member_of(group_id).last_chat_id
    if not ctx.here.is_private or chat_id is None:
        raise StaleButton
    waiting = await round_store.open_posts(ctx.db, group_id, ctx.now, unanswered_by=person.id)
    for post in sorted(waiting, key=lambda post: post.round.drill_day in person.study_days):
        is_theirs = post.chat.id == chat_id or await reminder_store.has_answered_in(
            ctx.db, person.account_id, post.chat.id
        )
        if post.handle and is_theirs and is_within_reach(post, ctx.here.place):
            return await show_in_private(ctx, post.id)
    ctx = await ctx.about(chat_id)
    return await ask_quiz(ctx, ctx.chat, ctx.here, PickRequest([]))
