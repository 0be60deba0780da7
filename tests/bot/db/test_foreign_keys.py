"""Deleting a row must not have to read whole tables."""

from sqlalchemy import UniqueConstraint

from bot.db import tables


def test_every_foreign_key_has_an_index_for_its_cascade():
    lacking = []
    for table in tables.metadata.tables.values():
        unique = [each for each in table.constraints if isinstance(each, UniqueConstraint)]
        first = {each.columns[0].name for each in (table.primary_key, *table.indexes, *unique)}
        lacking += [str(key.parent) for key in table.foreign_keys if key.parent.name not in first]
    assert lacking == []
