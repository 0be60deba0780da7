"""Whether a group has a bank's options shuffled. None stands for wherever that is safe."""

from sqlalchemy import delete, func, insert, select

from bot.store.database import Db
from bot.store.tables import banks, shuffle_switches


async def of_bank(db: Db, group_id: int, bank_id: int) -> bool | None:
    """Return the group's own switch, or else what the bank's file says."""
    own = select(shuffle_switches.c.shuffle).filter_by(group_id=group_id, bank_id=bank_id)
    query = select(func.coalesce(own.scalar_subquery(), banks.c.shuffle)).where(
        banks.c.id == bank_id
    )
    shuffle: bool | None = await db.scalar(query)
    return shuffle


async def switch(db: Db, group_id: int, bank_id: int, shuffle: bool | None) -> None:
    row = {"group_id": group_id, "bank_id": bank_id}
    await db.execute(delete(shuffle_switches).filter_by(**row))
    if shuffle is not None:
        await db.execute(insert(shuffle_switches), {**row, "shuffle": shuffle})
