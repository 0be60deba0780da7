"""What version 0.2.0 stored for a Telegram class in mid-drill, and the buttons that it had sent.

The class has an open drill, a corrected key, a paused drill, a plan, an exam under way, a reminder,
an unsent notice and an import that waits for its admin. Never change the JSON file.
"""

import json
from datetime import date, datetime, time
from pathlib import Path

from sqlalchemy import MetaData, insert

from bot.db import migrations
from bot.db.dialect import maintaining
from tests.harness.databases import fill_or_copy

STORED = json.loads(Path(__file__).with_suffix(".json").read_text("utf-8"))
NOW = datetime.fromisoformat(STORED["now"])

_DECODERS = {bytes: bytes.fromhex, date: date.fromisoformat, time: time.fromisoformat}


def _decoded(column, value):
    decode = _DECODERS.get(column.type.python_type) if isinstance(value, str) else None
    return decode(value) if decode else value


async def build(url):
    """Fill a blank database, and return its tables as they then are."""
    return await fill_or_copy(url, _fill)


async def _fill(backend):
    schema = MetaData()
    async with maintaining(backend) as db:
        await db.run_sync(migrations.migrate, "0002")
        await db.run_sync(schema.reflect)
        for name, rows in STORED["tables"].items():
            table = schema.tables[name]
            for row in rows:
                values = {key: _decoded(table.c[key], value) for key, value in row.items()}
                given = {key: value for key, value in values.items() if value is not None}
                await db.execute(insert(table).values(given))
        last_ids = {
            name: max(row["id"] for row in rows)
            for name, rows in STORED["tables"].items()
            if "id" in rows[0] and name != "posts"
        }
        await backend.set_last_ids(db, last_ids)
    return [schema.tables[name] for name in STORED["tables"]]
