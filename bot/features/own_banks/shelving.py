"""What every change to a group's own banks goes through."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from bot.context import Context, Errand, Work
from bot.refusals import ShelfFull, StaleButton
from bot.store import banks, chats
from bot.store.banks import StoredBank

MAX_BANKS = 50
MAX_QUESTIONS = 100_000


def own_banks(ctx: Context) -> list[StoredBank]:
    return [bank for bank in ctx.shelf.banks if not bank.is_shared]


def bank_of(ctx: Context, bank_id: int, *, own: bool = False) -> StoredBank:
    for bank in own_banks(ctx) if own else ctx.shelf.banks:
        if bank.id == bank_id:
            return bank
    raise StaleButton


async def restock(work: Work, group_id: int) -> None:
    """Have every process load the group's banks again."""
    # Random, so that a version cached from a transaction that then failed is never used again.
    await chats.change_group(work.db, group_id, shelf_version=work.rng.randrange(1, 2**62))


async def require_room(ctx: Context, size: int, bank_id: int) -> None:
    """Refuse to give a bank, new or old, this many questions if the group would have too many."""
    before = await banks.sizes_in(ctx.db, ctx.group.id)
    after = before | {bank_id: size}
    grows = size > before.get(bank_id, 0)
    if grows and (len(after) > MAX_BANKS or sum(after.values()) > MAX_QUESTIONS):
        raise ShelfFull(banks=MAX_BANKS, questions=f"{MAX_QUESTIONS:,}")


@asynccontextmanager
async def read_afresh(errand: Errand) -> AsyncIterator[Context]:
    """Load the banks after a change, outside the write lock: many topics take long to load."""
    async with errand.read() as ctx:
        yield await ctx.fresh()


async def switch(ctx: Context, bank_id: int, *, is_on: bool) -> Context:
    await chats.switch_bank(ctx.db, ctx.chat, [bank.id for bank in ctx.shelf.banks], bank_id, is_on)
    return await ctx.fresh()
