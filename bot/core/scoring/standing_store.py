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
    """One person's place on a leaderboard."""

    rank: int
    person_id: int
    name: str
    score: int


@dataclass(frozen=True, slots=True)
class _Queries:
    top: Select[int, str, int]
    own: Select[int, int, str, int]


def _queries(
    score_column: str, table: FromClause, with_names: FromClause, *board_columns: str
) -> _Queries:
    """Build the queries for the boards in `table`, which `board_columns` tell apart."""

    def is_on_board(source: FromClause) -> list[ColumnElement[bool]]:
        return [source.c[name] == bindparam(name) for name in board_columns]

    score = table.c[score_column]
    columns: list[Any] = [table.c.person_id, members.c.name, score]
    scorers = select(*columns).select_from(with_names).where(*is_on_board(table), score > 0)
    leaders = scorers.where(~members.c.is_hidden).order_by(score.desc(), table.c.person_id.desc())

    others = table.alias("others")
    ahead = select(func.count()).where(*is_on_board(others), others.c[score_column] > score)
    # Hidden members are counted apart, so that the first count reads nothing but an index.
    hidden = members.alias("hidden")
    hidden_ids = select(hidden.c.person_id).where(
        hidden.c.group_id == bindparam("group_id"), hidden.c.is_hidden
    )
    hidden_ahead = ahead.where(others.c.person_id.in_(hidden_ids))
    rank = ahead.scalar_subquery() - hidden_ahead.scalar_subquery() + 1
    ranked = scorers.with_only_columns(rank, *columns)
    return _Queries(
        top=leaders.limit(TOP), own=ranked.where(table.c.person_id == bindparam("person_id"))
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
    """Return the leaders of the board with this key, or with none, by streak. Ties share a rank."""
    queries = _POINTS if period else _STREAKS
    rows = (await db.execute(queries.top, {"group_id": group_id, "period": period})).all()
    scores = [score for _person_id, _name, score in rows]
    leaders = [
        Standing(scores.index(score) + 1, person_id, name, score) for person_id, name, score in rows
    ]
    return sorted(leaders, key=lambda standing: (standing.rank, standing.name.casefold()))


async def standing_of(db: Db, group_id: int, period: str | None, person_id: int) -> Standing | None:
    """Return one person's standing on such a board, unless they have not scored."""
    queries = _POINTS if period else _STREAKS
    parameters = {"group_id": group_id, "period": period, "person_id": person_id}
    row = (await db.execute(queries.own, parameters)).first()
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
    """Return these people's points, keyed by group, period and person."""
    rows = await db.execute(select(standings).where(standings.c.person_id.in_(person_ids)))
    return Counter({(row.group_id, row.period, row.person_id): row.points for row in rows})


async def clear(db: Db, person_ids: Collection[int]) -> None:
    await db.execute(delete(standings).where(standings.c.person_id.in_(person_ids)))
