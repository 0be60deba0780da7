"""Every table declares what linking, unlinking and deleting do to it."""

from bot.core.chats import merging, purging
from bot.db import owned_rows
from bot.db.tables import groups, metadata, people
from bot.db.tables.ownership import Rows, declarations
from bot.features.linking import account_store, unlinking

TABLES = metadata.tables.values()


def has_owner(table):
    parents = [key.column.table for key in table.foreign_keys if key.ondelete == "CASCADE"]
    return table in (people, groups) or any(map(has_owner, parents))


def test_every_column_for_a_person_or_a_group_is_declared():
    undeclared = [
        str(column)
        for table in TABLES
        for column in table.c
        if "ownership" not in column.info
        if column.name in ("person_id", "group_id")
        or column.references(people.c.id)
        or column.references(groups.c.id)
    ]
    assert undeclared == [], "declare these with person_column or group_column"


def test_every_table_goes_with_a_person_or_a_group_unless_it_says_otherwise():
    wrong = [table.name for table in TABLES if has_owner(table) != table.info.get("has_owner")]
    assert wrong == [], "give these an owner or a parent, or declare them with has_owner=False"


def test_every_table_has_a_primary_key_for_a_purge_to_step_by():
    assert [table.name for table in TABLES if not table.primary_key] == []


def test_rows_that_are_copied_have_a_key_that_keeps_a_second_link_from_doubling_them():
    lacking = [
        str(column)
        for column, ownership in declarations(people) + declarations(groups)
        if ownership.on_unlink is Rows.COPY and not owned_rows.unique_keys_with(column)
    ]
    assert lacking == []


def test_a_table_with_custom_handling_is_known_to_the_code_that_must_handle_it():
    handlers = [
        (people, "on_link", [account_store]),
        (people, "on_unlink", [account_store]),
        (groups, "on_link", [merging]),
        (groups, "on_unlink", [unlinking, merging]),
        (groups, "on_delete", [purging]),
    ]
    unhandled = [
        f"{column} {event}"
        for owners, event, modules in handlers
        for column, ownership in declarations(owners)
        if getattr(ownership, event) is Rows.CUSTOM
        and not any(hasattr(module, column.table.name) for module in modules)
    ]
    assert unhandled == []
