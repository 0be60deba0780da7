"""Queries for reminders. A row belongs to an account, but a person has only one switched on."""

from dataclasses import dataclass
from datetime import datetime, time
from typing import TypedDict, Unpack

from sqlalchemy import exists, select, update

from bot.db.database import Db
from bot.db.dialect import upsert
from bot.db.tables import accounts, answers, posts, reminders


@dataclass(frozen=True, slots=True)
class Reminder:
    """An account's daily reminder, at a local time in its own zone."""

    account_id: int
    # None while it is off.
    at: time | None
    zone: str
    sent_at: datetime | None


class ReminderChanges(TypedDict, total=False):
    at: time | None
    sent_at: datetime | None


async def of_person(db: Db, person_id: int) -> list[Reminder]:
    """Return the reminders of all of a person's accounts, on or off."""
    query = select(reminders).join(accounts).where(accounts.c.person_id == person_id)
    return [Reminder(*row) for row in await db.execute(query.order_by(reminders.c.account_id))]


async def person_of(db: Db, account_id: int) -> int | None:
    """Return the id of an account's person."""
    person_id: int | None = await db.scalar(
        select(accounts.c.person_id).where(accounts.c.id == account_id)
    )
    return person_id


async def save(db: Db, account_id: int, at: time, zone: str) -> None:
    row = upsert(reminders).values(account_id=account_id, at=at, zone=zone)
    await db.execute(row.on_conflict_do_update(["account_id"], set_={"at": at, "zone": zone}))


async def change(db: Db, account_id: int, **values: Unpack[ReminderChanges]) -> None:
    await db.execute(update(reminders).where(reminders.c.account_id == account_id).values(**values))


async def has_answered_since(db: Db, person_id: int, since: datetime) -> bool:
    has_answered = exists().where(
        accounts.c.person_id == person_id,
        answers.c.account_id == accounts.c.id,
        answers.c.answered_at >= since,
    )
    return bool(await db.scalar(select(has_answered)))


async def has_answered_in(db: Db, account_id: int, chat_id: int) -> bool:
    has_answered = exists().where(
        answers.c.account_id == account_id,
        posts.c.id == answers.c.post_id,
        posts.c.chat_id == chat_id,
    )
    return bool(await db.scalar(select(has_answered)))
