"""Codes that prove one hand holds two accounts or two chats. Only their hashes are stored."""

import hashlib
import re
from dataclasses import dataclass
from datetime import datetime, timedelta
from random import Random

from sqlalchemy import delete, func, insert, or_, select, update

from bot.db.database import Db
from bot.db.tables import link_codes

LIFE = timedelta(minutes=15)
# No letter that reads like a digit. Twelve of these are 60 bits.
_ALPHABET = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
_LOOKALIKES = str.maketrans("OIL", "011")


@dataclass(frozen=True, slots=True)
class Invitation:
    id: int
    account_id: int
    chat_id: int | None
    taker_account_id: int | None


_INVITATION = [link_codes.c[name] for name in Invitation.__slots__]


def _digest(code: str) -> str:
    # It is shown after the command's name, and may be pasted with that.
    plain = re.sub(r"^\s*/link\b|[\W_]", "", code).upper().translate(_LOOKALIKES)
    return hashlib.sha256(plain.encode(errors="replace")).hexdigest()


async def issue(db: Db, account_id: int, chat_id: int | None, now: datetime, rng: Random) -> str:
    """Their earlier codes lapse."""
    code = "-".join("".join(rng.choice(_ALPHABET) for _ in range(4)) for _ in range(3))
    await db.execute(
        delete(link_codes).where(
            or_(link_codes.c.account_id == account_id, link_codes.c.expires_at <= now)
        )
    )
    row = insert(link_codes).values(account_id=account_id, chat_id=chat_id)
    await db.execute(row.values(digest=_digest(code), expires_at=now + LIFE))
    return code


async def find(db: Db, code: str, now: datetime) -> Invitation | None:
    return await _live(db, now, digest=_digest(code))


async def taken_by(db: Db, invitation_id: int, account_id: int, now: datetime) -> Invitation | None:
    return await _live(db, now, id=invitation_id, taker_account_id=account_id)


async def _live(db: Db, now: datetime, **having: object) -> Invitation | None:
    query = select(*_INVITATION).filter_by(**having).where(link_codes.c.expires_at > now)
    row = (await db.execute(query)).first()
    return Invitation(*row) if row else None


async def take(db: Db, invitation: Invitation, account_id: int) -> bool:
    """From now on it is of no use to any other account, even if others saw it typed."""
    taker = link_codes.c.taker_account_id
    free = (
        update(link_codes)
        .filter_by(id=invitation.id)
        .where(func.coalesce(taker, account_id) == account_id)
    )
    return (await db.execute(free.values(taker_account_id=account_id))).rowcount > 0


async def put_back(db: Db, invitation: Invitation) -> None:
    """Undo `take`, leaving it as it was found."""
    found = update(link_codes).filter_by(id=invitation.id)
    await db.execute(found.values(taker_account_id=invitation.taker_account_id))


async def cancel(db: Db, invitation: Invitation) -> None:
    await db.execute(delete(link_codes).filter_by(id=invitation.id))


async def use_up(db: Db, invitation_id: int, account_id: int, now: datetime) -> Invitation | None:
    if invitation := await taken_by(db, invitation_id, account_id, now):
        await cancel(db, invitation)
    return invitation
