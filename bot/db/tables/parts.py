"""The shapes that tables are built from."""

from typing import Any

from sqlalchemy import (
    JSON,
    Boolean,
    Column,
    ForeignKey,
    MetaData,
    Table,
    false,
    true,
)
from sqlalchemy.types import TypeEngine

from bot.db.columns import Id

metadata = MetaData(
    naming_convention={
        "ix": "ix_%(table_name)s_%(column_0_N_name)s",
        "uq": "uq_%(table_name)s_%(column_0_N_name)s",
        "fk": "fk_%(table_name)s_%(column_0_name)s",
        "pk": "pk_%(table_name)s",
    }
)
Json = JSON(none_as_null=True)
ColumnType = TypeEngine[Any] | type[TypeEngine[Any]]


def numbered(name: str, *parts: Any) -> Table:
    # Ids are never reused, so an old button cannot reach a new row.
    key = Column("id", Id, primary_key=True)
    return Table(name, metadata, key, *parts, sqlite_autoincrement=True)


def required(name: str, type_: ColumnType, **options: Any) -> Column[Any]:
    return Column(name, type_, nullable=False, **options)


def owner(name: str, table: str, *, nullable: bool = False, **options: Any) -> Column[Any]:
    parent = ForeignKey(f"{table}.id", ondelete="CASCADE")
    return Column(name, Id, parent, nullable=nullable, **options)


def link(name: str, table: str) -> Column[Any]:
    return Column(name, Id, ForeignKey(f"{table}.id", ondelete="SET NULL"))


def flag(name: str, *, usually: bool = False) -> Column[bool]:
    return required(name, Boolean, server_default=true() if usually else false())


def counter(name: str) -> Column[int]:
    return required(name, Id, server_default="0")
