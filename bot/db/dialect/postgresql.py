"""All that is particular to PostgreSQL."""

from collections.abc import AsyncIterator, Iterator, Mapping
from contextlib import asynccontextmanager, contextmanager
from datetime import datetime
from functools import partial

import asyncpg
from sqlalchemy import URL, func, select, text
from sqlalchemy.exc import DBAPIError
from sqlalchemy.ext.asyncio import AsyncConnection, AsyncEngine, create_async_engine

from bot.db.dialect.backend import READERS, DatabaseProblem
from bot.db.dialect.storable_text import send_only_storable_text

CONNECT_SECS = 10
STATEMENT_SECS = 60
# The server ends the transaction of a process that has frozen or lost its network, as every other
# process is waiting for its lock.
STALLED_SECS = 20
# A list of ids makes another statement for each length.
PREPARED_STATEMENTS = 500

_LAST_IDS = text("""
    SELECT table_name, pg_sequence_last_value(pg_get_serial_sequence(quote_ident(table_name), 'id'))
    FROM information_schema.columns WHERE table_schema = current_schema() AND column_name = 'id'
""")


class Postgresql:
    """The `Backend` for a database on a PostgreSQL server."""

    # One lock for all writes, since a person's rows span groups. Locks are per database.
    take_write_lock = f"SELECT pg_advisory_xact_lock({int.from_bytes(b'drillbot')})"

    def __init__(self, url: URL) -> None:
        # asyncpg reads libpq's options, such as sslmode, from the URL, but not these three.
        if url.query.get("channel_binding") == "require":
            raise DatabaseProblem(
                "drillbot cannot do channel_binding. Take it out of the database's URL, and use "
                "sslmode=verify-full with sslrootcert to be sure of the server"
            )
        if url.query.get("ssl") in ("true", "require") and "sslmode" not in url.query:
            url = url.update_query_dict({"sslmode": "require"}).difference_update_query(["ssl"])
        url = url.difference_update_query(["channel_binding", "connect_timeout"])
        url = url.set(drivername="postgresql")
        self._dsn = url.render_as_string(hide_password=False)
        self.name = url.set(query={}).render_as_string(hide_password=True)

    def prepare(self) -> None:
        """The operator creates the database."""

    def engine(
        self, *, writes: bool, maintains: bool = False, streams: bool = False
    ) -> AsyncEngine:
        settings = {
            "application_name": "drillbot",
            # A report reads dates as text.
            "DateStyle": "ISO",
            # Compiling a report's query takes longer than running it.
            "jit": "off",
            # Groups differ too much in size for one plan of a long read to suit them all.
            "plan_cache_mode": "auto" if writes else "force_custom_plan",
            "default_transaction_read_only": "off" if writes else "on",
            "idle_in_transaction_session_timeout": "0" if maintains else f"{STALLED_SECS}s",
        }
        connect = partial(self._connect, settings, None if maintains else STATEMENT_SECS)
        engine = create_async_engine(
            "postgresql+asyncpg://",
            connect_args={
                "async_creator_fn": connect,
                "prepared_statement_cache_size": PREPARED_STATEMENTS,
            },
            # A writer must see what was committed while it waited for the lock.
            isolation_level="READ COMMITTED" if writes else "AUTOCOMMIT",
            pool_size=1 if writes else READERS,
            max_overflow=0,
            pool_use_lifo=True,
            hide_parameters=True,
        )
        send_only_storable_text(engine)
        return engine

    async def _connect(self, settings: dict[str, str], statement_secs: int | None) -> object:
        connection = await asyncpg.connect(
            self._dsn,
            timeout=CONNECT_SECS,
            command_timeout=statement_secs,
            server_settings=settings,
        )
        # SQL_ASCII passes UTF-8 through. Any other would fail on the first name with an emoji.
        if (encoding := connection.get_settings().server_encoding) not in ("UTF8", "SQL_ASCII"):
            await connection.close()
            raise DatabaseProblem(f"{self.name} is in {encoding}. Create it with ENCODING 'UTF8'")
        return connection

    @contextmanager
    def problems_named(self) -> Iterator[None]:
        try:
            yield
        except (OSError, DBAPIError, asyncpg.PostgresError, asyncpg.InterfaceError) as error:
            # Later lines may quote a row.
            cause = str(getattr(error, "orig", error)).partition("\n")[0] or "it does not answer"
            raise DatabaseProblem(f"Cannot use the database {self.name}: {cause}") from None

    @asynccontextmanager
    async def snapshot(self) -> AsyncIterator[AsyncConnection]:
        engine = self.engine(writes=False, maintains=True, streams=True)
        try:
            async with engine.execution_options(isolation_level="REPEATABLE READ").begin() as db:
                yield db
        finally:
            await engine.dispose()

    async def now(self, db: AsyncConnection) -> datetime:
        now: datetime = await db.scalar(select(func.clock_timestamp()))
        return now

    async def find_damage(self, db: AsyncConnection) -> list[str]:
        """Return nothing: the server checks each page as it reads it, and fails the query."""
        return []

    async def last_ids(self, db: AsyncConnection) -> dict[str, int]:
        return {table: last_id for table, last_id in await db.execute(_LAST_IDS) if last_id}

    async def set_last_ids(self, db: AsyncConnection, last_ids: Mapping[str, int]) -> None:
        for table, last_id in last_ids.items():
            sequence = func.pg_get_serial_sequence(func.quote_ident(table), "id")
            await db.execute(select(func.setval(sequence, last_id)))
