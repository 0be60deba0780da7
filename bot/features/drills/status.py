"""/status: is it all working?"""

from bot.api.commands import ReplyMode, command_button
from bot.api.views import Line, View, counted, line, view
from bot.core.calendar.times import format_instant
from bot.core.catalog import flag_store
from bot.core.chats import platform_store
from bot.core.chats.views import heading
from bot.core.context import Context
from bot.core.drills.model import Drill
from bot.core.rounds import picking
from bot.engine.commands import ChatCommand
from bot.features.drills.panel import drills_here, linked_drill_lines, summary
from bot.features.drills.posting import count_unseen
from bot.runtime.clock_check import SUSPECT_LEAP

STATUS_COMMAND = ChatCommand(
    "status", "Next post, last failure, questions left", reply_mode=ReplyMode.PRIVATE, admin=True
)


async def status(ctx: Context) -> View:
    unseen = await picking.count_unseen(ctx.db, ctx.group.id, ctx.catalog.scope([]))
    lines = [
        heading(ctx, "Status"),
        line(f"{unseen:,} of {counted(ctx.catalog.size(), 'question')} here not asked yet"),
    ]
    last_seen = await platform_store.last_heartbeat(ctx.db)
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
    if flagged := len(await flag_store.of_group(ctx.db, ctx.group.id)):
        lines += [line(), line(f"Members have flagged {counted(flagged, 'question')}.")]
        buttons.append(command_button("Flags", "flags", chat=ctx.chat))
    return view(*lines, rows=[buttons])


async def _health(ctx: Context, drill: Drill) -> list[Line]:
    zone = drill.timetable.zone
    lines = [line(f"Next post: {format_instant(drill.next_at, zone)}")] if drill.next_at else []
    lines.append(line(f"New questions left: {await count_unseen(ctx, drill):,}"))
    failure = (
        f"{format_instant(drill.failed_at, zone)}: {drill.failure}" if drill.failed_at else "none"
    )
    return [*lines, line(f"Last failure: {failure}")]
