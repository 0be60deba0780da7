"""How a table declares what linking, unlinking and deleting do to its rows.

Declare a person's id with `person_column`, and a group's with `group_column`. The declaration is
all that it takes: `bot/db/owned_rows.py` carries it out. Rows that belong to anything else, such as
an account, a chat or a round, name it with `parent` and simply follow it.
"""

from dataclasses import dataclass
from enum import Enum, auto
from typing import Any, Literal

from sqlalchemy import Column, Table

from bot.db.tables.builders import metadata, parent, reference


class Rows(Enum):
    """What happens to the rows of a person or a group."""

    # They go to the one that is joined. Where that has a row with the same key, its own is kept.
    MOVE = auto()
    # Both sides get them, but not their child rows. The table needs a unique key that includes
    # this column, or linking again would double them. A group's rows that name a person go only
    # to the sides that the person is a member of.
    COPY = auto()
    # They are left alone. On linking, they wait in the emptied group until it is unlinked. On
    # unlinking, they remain with the shared group, or with the account that asked to unlink.
    STAY = auto()
    # They are deleted.
    DROP = auto()
    # They are kept, and this column becomes null.
    ANONYMIZE = auto()
    # The code for linking, unlinking or purging handles this table by name.
    CUSTOM = auto()


@dataclass(frozen=True, slots=True)
class Ownership:
    """What happens to a row when the person or group in one of its columns changes."""

    on_link: Rows
    on_unlink: Rows
    on_delete: Rows


def person_column(
    name: str = "person_id",
    *,
    on_link: Literal[Rows.MOVE, Rows.DROP, Rows.CUSTOM],
    on_unlink: Literal[Rows.COPY, Rows.STAY, Rows.DROP, Rows.CUSTOM],
    on_delete: Literal[Rows.DROP, Rows.ANONYMIZE],
    **options: Any,
) -> Column[Any]:
    """Declare a person's id, and what linking accounts, unlinking them and /privacy do to rows."""
    info = {"ownership": Ownership(on_link, on_unlink, on_delete)}
    declare = reference if on_delete is Rows.ANONYMIZE else parent
    return declare(name, "people", info=info, **options)


def group_column(
    name: str = "group_id",
    *,
    on_link: Literal[Rows.MOVE, Rows.STAY, Rows.DROP, Rows.CUSTOM],
    on_unlink: Literal[Rows.COPY, Rows.STAY, Rows.DROP, Rows.CUSTOM],
    on_purge: Literal[Rows.DROP, Rows.CUSTOM],
    **options: Any,
) -> Column[Any]:
    """Declare a group's id, and what linking chats, unlinking them and a purge do to rows."""
    info = {"ownership": Ownership(on_link, on_unlink, on_purge)}
    return parent(name, "groups", info=info, **options)


def declarations(owners: Table) -> list[tuple[Column[Any], Ownership]]:
    """Return each column that holds an id of `owners`, which is `people` or `groups`."""
    return [
        (column, column.info["ownership"])
        for table in metadata.tables.values()
        for column in table.c
        if "ownership" in column.info and column.references(owners.c.id)
    ]
