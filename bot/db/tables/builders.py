"""Short ways to declare tables and their usual columns."""

from typing import Any

from sqlalchemy import JSON, Boolean, Column, ForeignKey, MetaData, Table, false, true
from sqlalchemy.schema import SchemaItem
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


def table(name: str, *parts: SchemaItem, has_owner: bool = True) -> Table:
    """Declare a table. Pass `has_owner=False` if its rows belong to no person and no group."""
    return Table(name, metadata, *parts, info={"has_owner": has_owner})


def table_with_id(name: str, *parts: SchemaItem, has_owner: bool = True) -> Table:
    """Declare a table with an `id`. None is used twice, so an old button reaches no new row."""
    key = Column("id", Id, primary_key=True)
    info = {"has_owner": has_owner}
    return Table(name, metadata, key, *parts, info=info, sqlite_autoincrement=True)


def required(name: str, type_: ColumnType, **options: Any) -> Column[Any]:
    """Declare a column that cannot be null."""
    return Column(name, type_, nullable=False, **options)


def parent(name: str, table_name: str, *, nullable: bool = False, **options: Any) -> Column[Any]:
    """Declare the id of a row that this one belongs to, and is deleted with."""
    key = ForeignKey(f"{table_name}.id", ondelete="CASCADE")
    return Column(name, Id, key, nullable=nullable, **options)


def reference(name: str, table_name: str, **options: Any) -> Column[Any]:
    """Declare the id of a row that this one outlives. It becomes null when that is deleted."""
    return Column(name, Id, ForeignKey(f"{table_name}.id", ondelete="SET NULL"), **options)


def boolean(name: str, *, default: bool = False) -> Column[bool]:
    """Declare a column that is true or false, with a default."""
    return required(name, Boolean, server_default=true() if default else false())


def counter(name: str) -> Column[int]:
    """Declare a whole number that starts at 0."""
    return required(name, Id, server_default="0")
