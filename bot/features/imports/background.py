"""Replacing and freeing banks in short transactions, so that taps go on in between."""

from datetime import timedelta

from bot.core.catalog import bank_access, picture_store
from bot.core.context import Transaction
from bot.core.timers import Timer
from bot.features.imports import freeing, import_store, replacing

# A replacement that has made no step for this long was cut off, and the scheduler goes on with it.
RESUME_AFTER = timedelta(seconds=5)

REPLACE = Timer("replace_bank")
FREE_BANK = Timer(freeing.TIMER)
FREE_PICTURES = Timer(freeing.PICTURES_TIMER)


async def replace_some(
    tx: Transaction, staged_id: int, resume_after: timedelta = RESUME_AFTER
) -> bool:
    """Make one step of a replacement. Return whether there is more to do."""
    if not (progress := await replacing.step(tx.db, staged_id)):
        return False
    group_id, is_done = progress
    if is_done:
        await bank_access.invalidate(tx, group_id)
        await REPLACE.clear(tx.db, staged_id)
    else:
        await REPLACE.set(tx.db, staged_id, tx.now + resume_after)
    return not is_done


async def resume_replacing(tx: Transaction, staged_id: int) -> None:
    await replace_some(tx, staged_id, resume_after=timedelta())


async def free_bank(tx: Transaction, bank_id: int) -> None:
    if await freeing.step(tx.db, bank_id):
        await FREE_BANK.set(tx.db, bank_id, tx.now)


async def free_pictures(tx: Transaction, _: int) -> None:
    if await picture_store.forget_some_unused(tx.db):
        await FREE_PICTURES.set(tx.db, 0, tx.now)


async def forget_expired(tx: Transaction) -> None:
    await import_store.forget_expired(tx.db, tx.now)
    # Deleting a group leaves the pictures of its banks behind.
    await free_pictures(tx, 0)
