"""One SQLite file for all the worlds of one of pytest's processes, reset for each.

A new connection parses the schema and prepares each statement again, which takes longer than
running a scenario's queries.
"""

import sqlite3
from contextlib import closing

from bot.db.dialect import Sqlite

# Filling a table moves its sequence, so the sequences come last.
_TABLES = "SELECT name FROM sqlite_schema WHERE type = 'table' ORDER BY name = 'sqlite_sequence'"


class ReusedSqlite(Sqlite):
    """A copy of a template, whose connections stay open. It needs `run_sqlite_inline`."""

    def __init__(self, file, template):
        super().__init__(file)
        self._template, self._engines, self._copied_schema = template, {}, None
        self._resetter = sqlite3.connect(file, cached_statements=1000)
        self._resetter.execute("PRAGMA synchronous=OFF")
        self._resetter.execute("ATTACH ? AS template", [str(template)])

    def _schema_version(self):
        return self._resetter.execute("PRAGMA schema_version").fetchone()

    def reset(self):
        """Give the file the template's tables and rows, and no others."""
        if self._schema_version() == self._copied_schema:
            self._copy_rows()
            return
        # After this, every connection prepares its statements again.
        with closing(sqlite3.connect(self._template)) as template:
            template.backup(self._resetter)
        self._copied_schema = self._schema_version()

    def _copy_rows(self):
        with self._resetter as db:
            for (table,) in db.execute(_TABLES).fetchall():
                # With no condition, SQLite rewrites even an empty table's pages.
                db.execute(f'DELETE FROM main."{table}" WHERE true')
                db.execute(f'INSERT INTO main."{table}" SELECT * FROM template."{table}"')

    def engine(self, *, writes, maintains=False, streams=False):
        if maintains:
            return super().engine(writes=writes, maintains=True, streams=streams)
        if writes not in self._engines:
            self._engines[writes] = super().engine(writes=writes)
        return self._engines[writes].borrow()
