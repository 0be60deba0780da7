"""All that differs between SQLite and PostgreSQL. The queries are the same on both."""

from sqlalchemy import Table, make_url
from sqlalchemy.dialects.sqlite import Insert
from sqlalchemy.exc import ArgumentError

from bot.db.dialect.backend import Backend, DatabaseProblem, maintaining, storable
from bot.db.dialect.id_lists import in_id_list
from bot.db.dialect.sqlite import Sqlite

__all__ = [
    "Backend",
    "DatabaseProblem",
    "Sqlite",
    "backend_of",
    "in_id_list",
    "maintaining",
    "storable",
    "upsert",
]

_SHAPES = (
    "A database's URL must look like sqlite:///path/to/drillbot.db or "
    "postgresql://user:password@host/name, with any @ in the password written as %40"
)


def upsert(table: Table) -> Insert:
    """ON CONFLICT is spelt alike on both, and `postgresql.py` lets this compile there too."""
    return Insert(table)


def backend_of(url: str) -> Backend:
    try:
        parsed = make_url(url)
    except (ArgumentError, ValueError):
        raise DatabaseProblem(_SHAPES) from None
    kind = parsed.get_backend_name().lower()
    if kind == "sqlite":
        return Sqlite.at(parsed)
    if kind not in ("postgres", "postgresql") or "@" in f"{parsed.host}{parsed.database}":
        raise DatabaseProblem(_SHAPES)
    from bot.db.dialect.postgresql import Postgresql

    return Postgresql(parsed)
