"""Brings a database to the present schema, in one transaction."""

from pathlib import Path

from sqlalchemy import Connection, inspect, text

from bot.store.dialect import DatabaseProblem, create_engine, has_broken_references

FOLDER = Path(__file__).parent


def known_versions() -> list[str]:
    """Read from the files' names, so that a usual start need not import Alembic."""
    return sorted(file.name.partition("_")[0] for file in FOLDER.glob("versions/[0-9]*.py"))


def _stored_version(connection: Connection) -> str | None:
    tables = inspect(connection).get_table_names()
    if "alembic_version" in tables:
        version: str | None = connection.scalar(text("SELECT version_num FROM alembic_version"))
        return version
    if tables:
        raise DatabaseProblem("DATABASE_URL names a database that belongs to another program")
    return None


def _migrate(connection: Connection) -> None:
    from alembic import command
    from alembic.config import Config

    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", str(FOLDER).replace("%", "%%"))
    command.upgrade(config, "head")
    if has_broken_references(connection):
        raise DatabaseProblem("The upgrade would break references; the database is unchanged")


async def upgrade(file: Path) -> None:
    reader = create_engine(file, writes=False)
    # Rebuilding a table with foreign keys on would cascade into its children.
    writer = create_engine(file, writes=True, foreign_keys=False)
    try:
        async with reader.connect() as db:
            version = await db.run_sync(_stored_version)
        if version is not None and version not in known_versions():
            raise DatabaseProblem(f"{file} was written by a newer drillbot: upgrade drillbot")
        if version != known_versions()[-1]:
            async with writer.begin() as db:
                await db.run_sync(_migrate)
    finally:
        await reader.dispose()
        await writer.dispose()
