"""A group's switches for each bank: drills first, tests first, and shuffling."""

from sqlalchemy import bindparam, delete, func, insert, select

from bot.db.database import Db
from bot.db.tables import banks, drills_first, kept_for_tests, shuffle_switches

_DRILLS_FIRST = select(drills_first.c.bank_id).filter_by(group_id=bindparam("group"))
_KEPT_FOR_TESTS = select(kept_for_tests.c.bank_id).filter_by(group_id=bindparam("group"))
_OWN_SHUFFLE = select(shuffle_switches.c.shuffle).filter_by(
    group_id=bindparam("group"), bank_id=bindparam("bank")
)
_SHUFFLE = select(func.coalesce(_OWN_SHUFFLE.scalar_subquery(), banks.c.shuffle)).where(
    banks.c.id == bindparam("bank")
)


async def drills_first_banks(db: Db, group_id: int) -> set[int]:
    """Return the ids of the banks whose questions stay secret until a drill has asked them."""
    return set(await db.scalars(_DRILLS_FIRST, {"group": group_id}))


async def set_drills_first(db: Db, group_id: int, bank_id: int, *, is_on: bool) -> None:
    row = {"group_id": group_id, "bank_id": bank_id}
    await db.execute(delete(drills_first).filter_by(**row))
    if is_on:
        await db.execute(delete(kept_for_tests).filter_by(**row))
        await db.execute(insert(drills_first), row)


async def banks_kept_for_tests(db: Db, group_id: int) -> set[int]:
    """Return the ids of the banks whose questions stay secret until a test has asked them."""
    return set(await db.scalars(_KEPT_FOR_TESTS, {"group": group_id}))


async def keep_for_tests(db: Db, group_id: int, bank_id: int, *, is_on: bool) -> None:
    """Keep a bank for tests, in place of drills, or stop keeping it."""
    row = {"group_id": group_id, "bank_id": bank_id}
    await db.execute(delete(kept_for_tests).filter_by(**row))
    if is_on:
        await db.execute(delete(drills_first).filter_by(**row))
        await db.execute(insert(kept_for_tests), row)


async def shuffle_of(db: Db, group_id: int, bank_id: int) -> bool | None:
    """Return a bank's shuffle setting: the group's own, or else what the bank's file says."""
    shuffle: bool | None = await db.scalar(_SHUFFLE, {"group": group_id, "bank": bank_id})
    return shuffle


async def set_shuffle(db: Db, group_id: int, bank_id: int, shuffle: bool | None) -> None:
    """Store the group's shuffle setting for a bank. None leaves the choice to the bank."""
    row = {"group_id": group_id, "bank_id": bank_id}
    await db.execute(delete(shuffle_switches).filter_by(**row))
    if shuffle is not None:
        await db.execute(insert(shuffle_switches), {**row, "shuffle": shuffle})
