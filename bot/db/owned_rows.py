"""Moves, copies and deletes the rows of a person or a group, as their tables declare.

`owners` is the table `people` or `groups`. See `tables/ownership.py` for the declarations.
"""

from typing import Any

from sqlalchemy import (
    Column,
    ColumnElement,
    Table,
    UniqueConstraint,
    delete,
    exists,
    literal,
    select,
    update,
)

from bot.db.database import Db
from bot.db.dialect import upsert
from bot.db.tables import groups, members, people
from bot.db.tables.ownership import Rows, declarations


async def link(db: Db, owners: Table, source_id: int, target_id: int) -> None:
    """Do what each table declares for when the source becomes part of the target."""
    for column, ownership in declarations(owners):
        if ownership.on_link is Rows.MOVE:
            await move(db, column, source_id, target_id)
        elif ownership.on_link is Rows.DROP:
            await _drop(db, column, source_id)


async def unlink(db: Db, owners: Table, shared_id: int, leaving_id: int) -> None:
    """Do what each table declares for when one side leaves the person or group that both were."""
    for column, ownership in declarations(owners):
        if ownership.on_unlink is Rows.COPY:
            await _share(db, column, shared_id, leaving_id)
        elif ownership.on_unlink is Rows.DROP:
            await _drop(db, column, shared_id)


def unique_keys_with(column: Column[Any]) -> list[list[str]]:
    """Return the other columns of each unique key that includes this one."""
    table = column.table
    constraints = [each for each in table.constraints if isinstance(each, UniqueConstraint)]
    indexes = [index for index in table.indexes if index.unique]
    keys = [table.primary_key.columns.keys()]
    keys += [constraint.columns.keys() for constraint in constraints]
    keys += [index.columns.keys() for index in indexes]
    return [[name for name in key if name != column.name] for key in keys if column.name in key]


async def move(db: Db, column: Column[Any], source_id: int, target_id: int) -> None:
    """Give one owner's rows to another. Those that the other has already are deleted instead."""
    table = column.table
    existing = table.alias("existing")
    for key in unique_keys_with(column):
        has_same_key = [existing.c[name] == table.c[name] for name in key]
        is_duplicate = exists().where(existing.c[column.name] == target_id, *has_same_key)
        await db.execute(delete(table).where(column == source_id, is_duplicate))
    await db.execute(update(table).where(column == source_id).values({column: target_id}))


async def copy(
    db: Db, column: Column[Any], source_id: int, target_id: int, *only: ColumnElement[bool]
) -> None:
    """Copy one owner's rows to another, but for those that the other has already."""
    table = column.table
    copied = [each for each in table.c if each is not table.autoincrement_column]
    values = [literal(target_id, column.type) if each is column else each for each in copied]
    rows = select(*values).where(column == source_id, *only)
    await db.execute(upsert(table).from_select(copied, rows).on_conflict_do_nothing())


async def _share(db: Db, column: Column[Any], shared_id: int, leaving_id: int) -> None:
    """Give both sides the rows, except that a member's rows go only where they are a member."""
    named_people = [each for each, _ in declarations(people) if each.table is column.table]
    if not (column.references(groups.c.id) and named_people):
        await copy(db, column, shared_id, leaving_id)
        return

    def is_member_of(group_id: int) -> ColumnElement[bool]:
        return named_people[0].in_(
            select(members.c.person_id).where(members.c.group_id == group_id)
        )

    await copy(db, column, shared_id, leaving_id, is_member_of(leaving_id))
    has_left = is_member_of(leaving_id) & ~is_member_of(shared_id)
    await db.execute(delete(column.table).where(column == shared_id, has_left))


async def _drop(db: Db, column: Column[Any], owner_id: int) -> None:
    await db.execute(delete(column.table).where(column == owner_id))
