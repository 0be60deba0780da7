"""Rebuilds people's summaries in the background, a few at a time, so that taps go on."""

from bot.context import Work
from bot.store import people, rebuild
from bot.timers import Timer

REBUILD = Timer(rebuild.TIMER)
REFOLD = Timer(people.REFOLD_TIMER)


@REBUILD
async def step(work: Work, _: int) -> None:
    if person_ids := await rebuild.next_stale(work.db):
        await rebuild.rebuild(work.db, person_ids)
        await REBUILD.set(work.db, 0, work.now)


@REFOLD
async def refold_streaks(work: Work, group_id: int) -> None:
    await people.go_on_refolding(work.db, group_id)
