"""The timers and hourly jobs that belong to no one feature."""

from bot.core.context import Transaction
from bot.core.people import people_store
from bot.core.rounds import closing
from bot.core.scoring import rebuild
from bot.core.timers import Timer
from bot.engine.registry import Registry

REBUILD = Timer(rebuild.TIMER)
REFOLD = Timer(people_store.REFOLD_TIMER)


async def step(tx: Transaction, _: int) -> None:
    if person_ids := await rebuild.next_stale(tx.db):
        await rebuild.rebuild(tx.db, person_ids)
        await REBUILD.set(tx.db, 0, tx.now)


async def refold_streaks(tx: Transaction, group_id: int) -> None:
    await people_store.go_on_refolding(tx.db, group_id)


def register_core_jobs(registry: Registry) -> None:
    registry.hourly(closing.drop_expired_hashes)
    registry.timer(closing.REVEAL_LATER, closing.reveal_later)

    registry.timer(REBUILD, step)
    registry.timer(REFOLD, refold_streaks)
