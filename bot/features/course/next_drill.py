"""The line that names a group's next drill, on the panels that can move it."""

from banks.messages import _
from bot.api.views import Line, line
from bot.core.calendar.times import format_instant
from bot.core.context import Context
from bot.core.drills import drill_store


async def next_drill_lines(ctx: Context) -> list[Line]:
    """Return one line with the time of the group's next drill, or none if no drill is coming."""
    drills = await drill_store.of_group(ctx.db, ctx.group.id)
    zones_by_instant = {drill.next_at: drill.timetable.zone for drill in drills if drill.next_at}
    if not zones_by_instant:
        return []
    at = min(zones_by_instant)
    return [line(_("Next drill: {when}", when=format_instant(at, zones_by_instant[at])))]
