"""Leaderboards, read from summaries that each answer keeps up to date."""

from collections import Counter
from collections.abc import Collection
from dataclasses import dataclass
from typing import Any

from sqlalchemy import ColumnElement, FromClause, Select, bindparam, delete, func, select

from bot.db.database import Db
from bot.db.dialect import upsert
from bot.db.tables import members, standings

TOP = 10


@dataclass(frozen=True, slots=True)
class Standing:
    rank: int
    person_id: int
    name: str
    score: int


@dataclass(frozen=True, slots=True)
class _Queries:
    top: Select[int, str, int]
    own: Select[int, int, str, int]


def _queries(score: str, table: FromClause, named: FromClause, *scope: str) -> _Queries:
    def within(source: FromClause) -> list[ColumnElement[bool]]:
        return [source.c[name] == bindparam(name) for name in scope]

    columns: list[Any] = [table.c.person_id, members.c.name, table.c[score]]
    scored = select(*columns).select_from(named).where(*within(table), table.c[score] > 0)
    others, hidden = table.alias("others"), members.alias("hidden")
    beating = select(func.count()).where(*within(others), others.c[score] > table.c[score])
    # Counted apart, so that the first count reads nothing but an index.
    unseen = select(hidden.c.person_id).where(
        hidden.c.group_id == bindparam("group_id"), hidden.c.is_hidden
    )
    hidden_ahead = beating.where(others.c.person_id.in_(unseen)).scalar_subquery()
    rank = beating.scalar_subquery() - hidden_ahead + 1
    return _Queries(
        scored.where(~members.c.is_hidden)
        .order_by(table.c[score].desc(), table.c.person_id.desc())
        .limit(TOP),
        scored.with_only_columns(rank, *columns).where(table.c.person_id == bindparam("person_id")),
    )


_same_member = (members.c.group_id == standings.c.group_id) & (
    members.c.person_id == standings.c.person_id
)
_POINTS = _queries("points", standings, standings.join(members, _same_member), "group_id", "period")
_STREAKS = _queries("streak", members, members, "group_id")
_new = upsert(standings)
_ADD = _new.on_conflict_do_update(
    ["group_id", "period", "person_id"], set_={"points": standings.c.points + _new.excluded.points}
)


async def top(db: Db, group_id: int, period: str | None) -> list[Standing]:
    """Return the leaders of a period's board, or with none, by streak. Ties share a rank."""
    query = (_POINTS if period else _STREAKS).top
    rows = (await db.execute(query, {"group_id": group_id, "period": period})).all()
    scores = [score for _, _, score in rows]
    entries = [Standing(scores.index(score) + 1, who, name, score) for who, name, score in rows]
    return sorted(entries, key=lambda entry: (entry.rank, entry.name.casefold()))


async def entry_of(db: Db, group_id: int, period: str | None, person_id: int) -> Standing | None:
    scope = {"group_id": group_id, "period": period, "person_id": person_id}
    row = (await db.execute((_POINTS if period else _STREAKS).own, scope)).first()
    return Standing(*row) if row else None


async def add(db: Db, points: Counter[tuple[int, str, int]]) -> None:
    """Add points, keyed by group, period and person."""
    rows = [
        {"group_id": group_id, "period": period, "person_id": person_id, "points": gained}
        for (group_id, period, person_id), gained in points.items()
    ]
    if rows:
        await db.execute(_ADD, rows)


async def of_people(db: Db, person_ids: Collection[int]) -> Counter[tuple[int, str, int]]:
    rows = await db.execute(select(standings).where(standings.c.person_id.in_(person_ids)))
    return Counter({(row.group_id, row.period, row.person_id): row.points for row in rows})


async def clear(db: Db, person_ids: Collection[int]) -> None:
    await db.execute(delete(standings).where(standings.c.person_id.in_(person_ids)))
