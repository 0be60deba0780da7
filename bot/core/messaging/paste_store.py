"""The parts of a paste that have arrived in a chat, and are yet to be read."""

from collections.abc import Sequence
from datetime import datetime, timedelta

from sqlalchemy import bindparam, delete, insert, select

from bot.db.database import Db
from bot.db.tables import pastes

EXPIRES_AFTER = timedelta(minutes=10)

_BETWEEN_PARTS = "\x1e"
_TAKE = (
    delete(pastes)
    .filter_by(person_id=bindparam("person"), chat_id=bindparam("chat"))
    .returning(pastes.c.text, pastes.c.pasted_at)
)
_FORGET = delete(pastes).where(pastes.c.pasted_at < bindparam("before"))


async def take(db: Db, person_id: int, chat_id: int, now: datetime) -> list[str]:
    """Return the parts that someone has pasted so far, and forget them."""
    row = (await db.execute(_TAKE, {"person": person_id, "chat": chat_id})).first()
    if row is None or now - row.pasted_at >= EXPIRES_AFTER:
        return []
    text: str = row.text
    return text.split(_BETWEEN_PARTS)


async def keep(db: Db, person_id: int, chat_id: int, parts: Sequence[str], now: datetime) -> None:
    """Store someone's parts, in place of any that they had."""
    owner = {"person_id": person_id, "chat_id": chat_id}
    await db.execute(delete(pastes).filter_by(**owner))
    await db.execute(insert(pastes).values(**owner, text=_BETWEEN_PARTS.join(parts), pasted_at=now))


async def in_chat(db: Db, chat_id: int) -> list[str]:
    """Return the parts that wait in a private chat."""
    text = await db.scalar(select(pastes.c.text).filter_by(chat_id=chat_id))
    return text.split(_BETWEEN_PARTS) if text else []


async def forget_expired(db: Db, now: datetime) -> None:
    await db.execute(_FORGET, {"before": now - EXPIRES_AFTER})
