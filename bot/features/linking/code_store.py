"""Codes that prove that one person has two accounts or chats. Only their hashes are stored."""

import hashlib
import re
from dataclasses import dataclass
from datetime import datetime, timedelta
from random import Random

from sqlalchemy import ColumnElement, delete, func, insert, or_, select, update

from bot.db.database import Db
from bot.db.tables import link_codes

LIFETIME = timedelta(minutes=15)
# No letter that reads like a digit. Twelve of these are 60 bits.
_ALPHABET = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
_LOOKALIKES = str.maketrans("OIL", "011")


@dataclass(frozen=True, slots=True)
class Invitation:
    """What a code stands for."""

    id: int
    # Who was given the code.
    account_id: int
    # The chat whose group it lets another chat join. None for a code that links accounts.
    chat_id: int | None
    # Who has entered it, and is being asked to confirm.
    taker_account_id: int | None


_INVITATION = [link_codes.c[name] for name in Invitation.__slots__]


def _digest(code: str) -> str:
    # It is shown after the command's name, and may be pasted with that.
    plain = re.sub(r"^\s*/link\b|[\W_]", "", code).upper().translate(_LOOKALIKES)
    return hashlib.sha256(plain.encode(errors="replace")).hexdigest()


async def issue(db: Db, account_id: int, chat_id: int | None, now: datetime, rng: Random) -> str:
    """Store and return a new code. The account's earlier codes stop working."""
    code = "-".join("".join(rng.choice(_ALPHABET) for _ in range(4)) for _ in range(3))
    await db.execute(
        delete(link_codes).where(
            or_(link_codes.c.account_id == account_id, link_codes.c.expires_at <= now)
        )
    )
    row = insert(link_codes).values(account_id=account_id, chat_id=chat_id)
    await db.execute(row.values(digest=_digest(code), expires_at=now + LIFETIME))
    return code


async def find(db: Db, code: str, now: datetime) -> Invitation | None:
    """Return the invitation of a code as it was typed, unless it has expired."""
    return await _unexpired(db, now, link_codes.c.digest == _digest(code))


async def reserved_by(
    db: Db, invitation_id: int, account_id: int, now: datetime
) -> Invitation | None:
    """Return an invitation, if it has not expired and this account has reserved it."""
    is_theirs = link_codes.c.taker_account_id == account_id
    return await _unexpired(db, now, link_codes.c.id == invitation_id, is_theirs)


async def _unexpired(db: Db, now: datetime, *only: ColumnElement[bool]) -> Invitation | None:
    query = select(*_INVITATION).where(link_codes.c.expires_at > now, *only)
    row = (await db.execute(query)).first()
    return Invitation(*row) if row else None


async def reserve(db: Db, invitation: Invitation, account_id: int) -> bool:
    """Make a code useless to others who saw it typed. Return False if one of them was first."""
    taker = link_codes.c.taker_account_id
    free = (
        update(link_codes)
        .filter_by(id=invitation.id)
        .where(func.coalesce(taker, account_id) == account_id)
    )
    return (await db.execute(free.values(taker_account_id=account_id))).rowcount > 0


async def release(db: Db, invitation: Invitation) -> None:
    """Undo `reserve`, leaving it as it was found."""
    found = update(link_codes).filter_by(id=invitation.id)
    await db.execute(found.values(taker_account_id=invitation.taker_account_id))


async def cancel(db: Db, invitation: Invitation) -> None:
    await db.execute(delete(link_codes).filter_by(id=invitation.id))


async def use_up(db: Db, invitation_id: int, account_id: int, now: datetime) -> Invitation | None:
    """Delete and return an invitation that this account has reserved."""
    if invitation := await reserved_by(db, invitation_id, account_id, now):
        await cancel(db, invitation)
    return invitation
