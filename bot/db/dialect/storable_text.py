"""Replaces the characters that a database refuses, in all text that is sent to one."""

import re
from typing import Any

from sqlalchemy import event
from sqlalchemy.ext.asyncio import AsyncEngine

# PostgreSQL takes no NUL, and neither database takes half of a surrogate pair.
_UNSTORABLE = re.compile("[\0\ud800-\udfff]")


def storable(text: str) -> str:
    """Return the text with a replacement character for each that cannot be stored."""
    return _UNSTORABLE.sub("\N{REPLACEMENT CHARACTER}", text)


def _storable_parameters(parameters: Any) -> Any:
    """Take one statement's tuple of parameters, or a list of such tuples."""
    if isinstance(parameters, list):
        return [_storable_parameters(row) for row in parameters]
    return tuple([storable(value) if isinstance(value, str) else value for value in parameters])


def send_only_storable_text(engine: AsyncEngine) -> None:
    """Clean every parameter. A column type would miss the text that is passed to a function."""

    @event.listens_for(engine.sync_engine, "before_cursor_execute", retval=True, named=True)
    def clean(statement: str, parameters: Any, **_others: object) -> tuple[str, Any]:
        return statement, _storable_parameters(parameters)
