"""/status: is it all working?"""

from bot.clock_check import SUSPECT_LEAP
from bot.context import Context
from bot.declarations import ChatCommand, Shows, command_button
from bot.features.drilling.drill_panel import drills_here, heading, linked_drill_lines, summary
from bot.features.drilling.drill_posting import count_unseen
from bot.rules.spellings import write_instant
from bot.store import flags, picking, platforms
from bot.store.drills import Drill
from bot.views import Line, View, counted, line, view


@ChatCommand("status", "Next post, last failure, questions left", shows=Shows.PRIVATE, admin=True)
async def status(ctx: Context) -> View:
    unseen = await picking.count_unseen(ctx.db, ctx.group.id, ctx.catalog.scope([]))
    lines = [
        heading(ctx, "Status"),
        line(f"{unseen:,} of {counted(ctx.catalog.size(), 'question')} here not asked yet"),
    ]
    last_seen = await platforms.last_heartbeat(ctx.db)
    if last_seen and ctx.now - last_seen >= SUSPECT_LEAP:
        warning = (
            f"⚠️ The server's clock has leapt from {last_seen.date()} to {ctx.now.date()}. "
            "Drills wait a few minutes, in case that is a mistake."
        )
        lines.append(line(warning))
    drills = await drills_here(ctx)
    for drill in drills:
        lines += [line(), *summary(ctx, drill), *await _health(ctx, drill)]
    lines += (linked := await linked_drill_lines(ctx))
    if not (drills or linked):
        lines.append(line("No drill is scheduled."))
    buttons = [
        command_button("Drills", "schedule", chat=ctx.chat),
        command_button("Settings", "settings", chat=ctx.chat),
    ]
    if flagged := len(await flags.of_group(ctx.db, ctx.group.id)):
        lines += [line(), line(f"Members have flagged {counted(flagged, 'question')}.")]
        buttons.append(command_button("Flags", "flags", chat=ctx.chat))
    return view(*lines, rows=[buttons])


async def _health(ctx: Context, drill: Drill) -> list[Line]:
    zone = drill.timetable.zone
    lines = [line(f"Next post: {write_instant(drill.next_at, zone)}")] if drill.next_at else []
    lines.append(line(f"New questions left: {await count_unseen(ctx, drill):,}"))
    failure = (
        f"{write_instant(drill.failed_at, zone)}: {drill.failure}" if drill.failed_at else "none"
    )
    return [*lines, line(f"Last failure: {failure}")]
