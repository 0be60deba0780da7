"""The pictures that questions show, each stored once under the hash that names it."""

from collections.abc import Collection, Mapping

from sqlalchemy import select

from bot.store.database import Db
from bot.store.dialect import upsert
from bot.store.tables import pictures


async def add(db: Db, files: Mapping[str, bytes]) -> None:
    if rows := [{"name": name, "content": content} for name, content in files.items()]:
        await db.execute(upsert(pictures).on_conflict_do_nothing(), rows)


async def find(db: Db, names: Collection[str]) -> dict[str, bytes]:
    rows = await db.execute(select(pictures).where(pictures.c.name.in_(names)))
    return {row.name: row.content for row in rows}
