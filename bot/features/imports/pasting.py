"""Collecting a long paste, which arrives as several messages and gets one reply."""

from datetime import datetime, timedelta

from sqlalchemy import delete, insert, select

from banks.messages import _, ngettext
from banks.model.limits import MAX_FILE_BYTES
from bot.api.commands import ButtonData
from bot.api.views import Button, ButtonStyle, view
from bot.core.chats import chat_store
from bot.core.context import Context, Transaction
from bot.core.messaging import dialogue_store, outbox_store, pastes
from bot.core.timers import Timer
from bot.db import tables
from bot.db.database import Db
from bot.features.imports.import_views import RECEIVE

# The parts of one long paste arrive within moments of each other.
PAUSE = timedelta(seconds=3)
EXPIRES_AFTER = timedelta(minutes=10)

# Set for a chat whenever a part arrives there that may not be the last.
PASTE_PAUSED = Timer("paste")

_BETWEEN_PARTS = "\x1e"


async def add_part(ctx: Context, part: str) -> str | None:
    """Add a message to the sender's paste. Return all of it, or None while more may come."""
    parts = await _take_parts(ctx)
    if part:
        parts.append(part)
    has_room = sum(map(len, parts)) < MAX_FILE_BYTES
    # A form delivers the whole text at once.
    may_go_on = not ctx.platform.has_forms and pastes.may_continue(part) and has_room
    if not may_go_on:
        return pastes.join_parts(parts)
    await _keep_parts(ctx, parts)
    await PASTE_PAUSED.set(ctx.db, ctx.here.id, ctx.now + PAUSE)
    return None


async def ask_if_that_is_all(tx: Transaction, chat_id: int) -> None:
    """Handle a pause in a paste: offer a button that reads what has arrived."""
    parts = await _parts_in(tx.db, chat_id)
    if not parts:
        return
    chat = await chat_store.find_by_id(tx.db, chat_id)
    awaited = await dialogue_store.waiting(tx.db, chat_id, None, tx.now)
    if chat is None or not awaited:
        return
    if ButtonData.parse(awaited).code != RECEIVE.code:
        # The admin has gone on to something else.
        return
    text = ngettext(
        "Got {count} line so far. Send the rest, or if that is all:",
        "Got {count} lines so far. Send the rest, or if that is all:",
        len(pastes.join_parts(parts).splitlines()),
    )
    question = view(text, rows=[[Button(_("Read it"), awaited, ButtonStyle.MAIN)]])
    await outbox_store.add_message(tx.db, chat, question, tx.now, EXPIRES_AFTER)


async def forget_expired(db: Db, now: datetime) -> None:
    await db.execute(delete(tables.pastes).where(tables.pastes.c.pasted_at < now - EXPIRES_AFTER))


async def _take_parts(ctx: Context) -> list[str]:
    """Return the parts that the sender has pasted so far, and forget them."""
    removal = delete(tables.pastes).filter_by(person_id=ctx.person.id, chat_id=ctx.here.id)
    returning = removal.returning(tables.pastes.c.text, tables.pastes.c.pasted_at)
    row = (await ctx.db.execute(returning)).first()
    if row is None or ctx.now - row.pasted_at >= EXPIRES_AFTER:
        return []
    text: str = row.text
    return text.split(_BETWEEN_PARTS)


async def _keep_parts(ctx: Context, parts: list[str]) -> None:
    row = insert(tables.pastes).values(
        person_id=ctx.person.id,
        chat_id=ctx.here.id,
        text=_BETWEEN_PARTS.join(parts),
        pasted_at=ctx.now,
    )
    await ctx.db.execute(row)


async def _parts_in(db: Db, chat_id: int) -> list[str]:
    text = await db.scalar(select(tables.pastes.c.text).filter_by(chat_id=chat_id))
    return text.split(_BETWEEN_PARTS) if text else []
