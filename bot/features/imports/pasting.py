"""A long paste arrives as several messages, which get one reply between them."""

from datetime import timedelta

from banks.model.limits import MAX_FILE_BYTES
from bot.api.commands import ButtonData
from bot.api.views import Button, ButtonStyle, counted, view
from bot.core.chats import chat_store
from bot.core.context import Context, Transaction
from bot.core.messaging import dialogue_store, outbox_store, pastes
from bot.core.timers import Timer
from bot.features.imports import import_store
from bot.features.imports.import_views import TAKE

QUIET = timedelta(seconds=3)
HAS_GONE_QUIET = Timer("paste")


async def take(ctx: Context, part: str) -> str | None:
    """Return the whole paste, or None while more of it may come."""
    parts = await import_store.take_paste(ctx.db, ctx.person.id, ctx.here.id, ctx.now)
    parts += [part] if part else []
    has_room = sum(map(len, parts)) < MAX_FILE_BYTES
    if ctx.platform.has_forms or not (pastes.may_go_on(part) and has_room):
        return pastes.joined(parts)
    await import_store.keep_paste(ctx.db, ctx.person.id, ctx.here.id, parts, ctx.now)
    await HAS_GONE_QUIET.set(ctx.db, ctx.here.id, ctx.now + QUIET)
    return None


async def ask_if_that_is_all(tx: Transaction, chat_id: int) -> None:
    parts = await import_store.paste_in(tx.db, chat_id)
    if not (parts and (here := await chat_store.find_by_id(tx.db, chat_id))):
        return
    awaited = await dialogue_store.waiting(tx.db, chat_id, None, tx.now)
    if awaited and ButtonData.parse(awaited).code == TAKE.code:
        lines = counted(len(pastes.joined(parts).splitlines()), "line")
        news = f"Got {lines} so far. Send the rest, or if that is all:"
        asking = view(news, rows=[[Button("Read it", awaited, ButtonStyle.MAIN)]])
        await outbox_store.add_message(tx.db, here, asking, tx.now, import_store.PASTE_PATIENCE)
