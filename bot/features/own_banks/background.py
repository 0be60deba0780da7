"""Replacing and freeing banks in short transactions, so that taps go on in between."""

from datetime import timedelta

from bot.context import Work
from bot.features.own_banks import shelving
from bot.store import freeing, imports, pictures, replacing
from bot.timers import Timer, hourly

# A replacement that has made no step for this long was cut off, and the scheduler goes on with it.
RESUME_AFTER = timedelta(seconds=5)

REPLACE = Timer("replace_bank")
FREE_BANK = Timer(freeing.TIMER)
FREE_PICTURES = Timer(freeing.PICTURES_TIMER)


async def replace_some(work: Work, staged_id: int, resume_after: timedelta = RESUME_AFTER) -> bool:
    """Make one step of a replacement. Return whether there is more to do."""
    if not (progress := await replacing.step(work.db, staged_id)):
        return False
    group_id, is_done = progress
    if is_done:
        await shelving.restock(work, group_id)
        await REPLACE.clear(work.db, staged_id)
    else:
        await REPLACE.set(work.db, staged_id, work.now + resume_after)
    return not is_done


@REPLACE
async def resume_replacing(work: Work, staged_id: int) -> None:
    await replace_some(work, staged_id, resume_after=timedelta())


@FREE_BANK
async def free_bank(work: Work, bank_id: int) -> None:
    if await freeing.step(work.db, bank_id):
        await FREE_BANK.set(work.db, bank_id, work.now)


@FREE_PICTURES
async def free_pictures(work: Work, _: int) -> None:
    if await pictures.forget_some_unused(work.db):
        await FREE_PICTURES.set(work.db, 0, work.now)


@hourly
async def forget_expired(work: Work) -> None:
    await imports.forget_expired(work.db, work.now)
    # Deleting a group leaves the pictures of its banks behind.
    await free_pictures(work, 0)
