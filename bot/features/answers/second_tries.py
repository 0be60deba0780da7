"""Who has been asked once more after a near miss. The near miss is kept among the ticks."""

from collections.abc import Collection

from sqlalchemy import bindparam, select

from bot.db.database import Db
from bot.db.tables import accounts, ticks

_GIVEN = (
    select(ticks.c.round_id, accounts.c.person_id)
    .join_from(ticks, accounts, ticks.c.account_id == accounts.c.id)
    .where(
        ticks.c.round_id.in_(bindparam("rounds", expanding=True)),
        accounts.c.person_id.in_(bindparam("people", expanding=True)),
    )
)


async def given(
    db: Db, round_ids: Collection[int], person_ids: Collection[int]
) -> set[tuple[int, int]]:
    """Return each round and person that has had a second try, on any of the person's accounts."""
    if not round_ids:
        return set()
    rows = await db.execute(_GIVEN, {"rounds": [*round_ids], "people": [*person_ids]})
    return {(row.round_id, row.person_id) for row in rows}
