"""Shows an admin what a drill posts next, and skips a question of it."""

from contextlib import suppress

from banks import calculated
from banks.messages import _, shorten
from bot.api.errors import Refusal
from bot.api.views import Line, View, bold, grid, italic, line, view, with_notice
from bot.core.calendar.times import format_instant
from bot.core.catalog.question_views import plain
from bot.core.chats.views import heading
from bot.core.context import Context
from bot.core.drills import drill_store, queue_store
from bot.core.drills.model import Drill
from bot.core.rounds.picking import Pick
from bot.features.drills import panel
from bot.features.drills.choosing import picks_for
from bot.features.drills.editing import load_drill

PROMPT_CHARS = 200


async def _line_up(ctx: Context, drill: Drill) -> list[Pick]:
    picks = await picks_for(ctx, drill, drill.next_at or ctx.now)
    await queue_store.save(ctx.db, drill.id, [each.question_id for each in picks])
    return picks


def _listed(number: int, picked: Pick) -> list[Line]:
    prompt = shorten(plain(calculated.example(picked.question).prompt), PROMPT_CHARS)
    notes = " · asked before" * picked.is_repeat
    notes += " · with other numbers" * bool(picked.question.calculation)
    return [line(), line(bold(f"{number}. {picked.topic_name}"), italic(notes)), line(prompt)]


async def up_next(ctx: Context, drill_id: int) -> View:
    drill = await load_drill(ctx, drill_id)
    if not (next_at := drill.next_at):
        raise Refusal(_("This drill has no next post. /schedule shows why."))
    # Drills that post sooner choose first, which keeps a bank in file order.
    others = await drill_store.of_group(ctx.db, ctx.group.id)
    sooner = {(o.next_at, o.id): o for o in others if o.next_at and o.next_at < next_at}
    for key in sorted(sooner):
        with suppress(Refusal):
            await _line_up(ctx, sooner[key])
    lines, skips = (
        [heading(ctx, f"Up next: {format_instant(next_at, drill.timetable.zone)}")],
        [],
    )
    for number, picked in enumerate(await _line_up(ctx, drill), 1):
        lines += _listed(number, picked)
        skips.append(
            panel.SKIP.button(f"Skip {number}", drill_id, picked.question_id, chat=ctx.chat)
        )
    note = "A skipped question counts as drilled, so /quiz may ask it."
    back = panel.SHOW.button("Back", drill_id, chat=ctx.chat)
    return view(*lines, "", italic(note), rows=[*grid(skips, 4), [back]])


async def skip(ctx: Context, drill_id: int, question_id: int) -> View:
    await load_drill(ctx, drill_id)
    is_skipped = await queue_store.skip(ctx.db, ctx.group.id, drill_id, question_id)
    news = "Skipped." if is_skipped else "That one is no longer next."
    return with_notice(news, await up_next(ctx, drill_id))
