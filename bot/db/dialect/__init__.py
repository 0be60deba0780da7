"""All that differs between SQLite and PostgreSQL. The queries are the same on both."""

from sqlalchemy import make_url
from sqlalchemy.exc import ArgumentError

from bot.db.dialect.backend import Backend, DatabaseProblem, maintaining
from bot.db.dialect.id_lists import in_id_list
from bot.db.dialect.sqlite import Sqlite
from bot.db.dialect.storable_text import storable
from bot.db.dialect.upserts import upsert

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

_URL_HELP = (
    "A database's URL must look like sqlite:///path/to/drillbot.db or "
    "postgresql://user:password@host/name, with any @ in the password written as %40"
)


def backend_of(url: str) -> Backend:
    """Return the database that a URL names, without connecting to it."""
    try:
        parsed = make_url(url)
    except (ArgumentError, ValueError):
        raise DatabaseProblem(_URL_HELP) from None
    kind = parsed.get_backend_name().lower()
    if kind == "sqlite":
        return Sqlite.at(parsed)
    if kind not in ("postgres", "postgresql") or "@" in f"{parsed.host}{parsed.database}":
        raise DatabaseProblem(_URL_HELP)
    # Imported late, as most bots never need its driver.
    from bot.db.dialect.postgresql import Postgresql

    return Postgresql(parsed)
