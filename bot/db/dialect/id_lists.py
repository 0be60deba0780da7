"""Compares a column with a list of ids that is sent as one parameter, however long it is.

A plain IN takes a parameter for each id, and PostgreSQL allows only 32,767 in a statement.
"""

from typing import Any

from sqlalchemy import ARRAY, JSON, BigInteger, ColumnElement, bindparam
from sqlalchemy.ext.compiler import compiles
from sqlalchemy.sql.compiler import SQLCompiler
from sqlalchemy.sql.functions import FunctionElement

_ID_LIST = JSON().with_variant(ARRAY(BigInteger), "postgresql")


class _InList(FunctionElement[bool]):
    # It has no Boolean type, which SQLite would compare with 1 and then use no index.
    inherit_cache = True


@compiles(_InList, "sqlite")
def _on_sqlite(element: _InList, compiler: SQLCompiler, **options: Any) -> str:
    column, ids = (compiler.process(each, **options) for each in element.clauses)
    return f"({column} IN (SELECT value FROM json_each({ids})))"


@compiles(_InList, "postgresql")
def _on_postgresql(element: _InList, compiler: SQLCompiler, **options: Any) -> str:
    column, ids = (compiler.process(each, **options) for each in element.clauses)
    return f"({column} = ANY({ids}))"


def in_id_list(column: ColumnElement[int], parameter: str) -> ColumnElement[bool]:
    """Test that the column is in the list of ids which the query gets under this name."""
    return _InList(column, bindparam(parameter, type_=_ID_LIST))
