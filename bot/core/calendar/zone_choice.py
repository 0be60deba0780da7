"""Asks which time zone, and gives a group its zone."""

from dataclasses import replace
from datetime import datetime
from zoneinfo import ZoneInfo

from banks.messages import shorten
from bot.api.commands import MAX_SUGGESTIONS, Action, Numbers
from bot.api.views import Form, Reply, bold, grid, view
from bot.core.calendar import changes
from bot.core.calendar.zones import COMMON, MAX_CHOICES, find_zone, suggest_zones, zone_label
from bot.core.catalog.library import Catalog
from bot.core.chats import chat_store
from bot.core.context import Context
from bot.core.drills import drill_store
from bot.core.drills.model import rescheduled

TIME_FORM = Form("Type the time of day", "9:00, 9am or 21.30")
USUAL_TIMES = ("08:00", "09:00", "12:00", "18:00", "20:00")


ZONE_FORM = Form("Type a city, country or time zone", "Berlin")


def zone_or_question(
    ctx: Context, typed: str, action: Action[*Numbers], *args: *Numbers, likely: str | None = None
) -> str | Reply:
    """Return the zone that `typed` surely means, or else a question whose answer runs `action`."""
    match = find_zone(typed, ctx.now)
    if match.zone:
        return match.zone
    if not typed:
        offered = dict.fromkeys([likely, *COMMON] if likely else COMMON)
        question, choices = "Which time zone?", tuple(offered)[: len(COMMON)]
    elif match.choices:
        question, choices = f"Which zone do you mean by “{typed}”?", match.choices
    else:
        question = f"I don't know the time zone “{shorten(typed, 40)}”."
        choices = suggest_zones(typed, MAX_CHOICES) or COMMON
    buttons = [
        action.button(
            f"{zone_label(zone)} · {ctx.now.astimezone(ZoneInfo(zone)):%H:%M}",
            *args,
            value=zone,
        )
        for zone in choices
    ]
    asking = view(
        bold(question),
        "Pick a city whose clock matches yours, or choose Another to type one.",
        rows=[*grid(buttons, 2), [action.form_button("Another…", *args)]],
    )
    return Reply(asking, listens=action.data(*args))


async def set_group_zone(ctx: Context, zone: str) -> None:
    """The drills that kept the group's old zone follow it to the new one."""
    await chat_store.change_group(ctx.db, ctx.group.id, zone=zone)
    for drill in await drill_store.of_group(ctx.db, ctx.group.id):
        if drill.zone == ctx.group.zone != zone:
            await drill_store.save(ctx.db, rescheduled(replace(drill, zone=zone), ctx.now))
    await changes.refresh(ctx.db, ctx.group.id, ctx.now)


def suggest_zone_names(_: Catalog, typed: str, __: datetime) -> list[str]:
    return list(suggest_zones(typed, MAX_SUGGESTIONS) or COMMON)
