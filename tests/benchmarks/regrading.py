"""A correction's preview and regrade in a class with a long history, and how long taps wait."""

import asyncio
import gc
from itertools import count
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from time import perf_counter

from sqlalchemy import select

from bot.db import tables
from bot.features.corrections import panel
from tests.benchmarks.review import FIRST_ID, add_history
from tests.harness.banks import topic, write_bank
from tests.harness.bare import BareWorld, room

MEMBERS, ANSWERS = 60, 1000


async def beside_taps(world, title, acting, tappers):
    """Time it while members of another group answer, one every 20 ms."""
    elsewhere, waits = room(name="elsewhere"), []
    data = (await world.command(elsewhere, "host", "/quiz")).buttons["A"]
    start, task = perf_counter(), asyncio.ensure_future(acting)
    while not task.done():
        tapped_at = perf_counter() + 0.02
        await asyncio.wait([task], timeout=0.02)
        tapped_at = min(tapped_at, perf_counter())
        await world.push(elsewhere, f"tapper {next(tappers)}", data)
        waits.append(1000 * (perf_counter() - tapped_at))
    print(f"{title:10}{perf_counter() - start:9.2f}{median(waits):13.0f}{max(waits):9.0f}")
    return task.result()


async def main():
    print(f"\nCorrecting a key: {MEMBERS} members with {ANSWERS:,} answers each")
    print(f"{'':10}{'Seconds':>9}{'A tap, in ms':>13}{'Longest':>9}")
    with TemporaryDirectory() as folder:
        world, tappers = BareWorld(Path(folder)), count()
        write_bank(world.banks, "units", topic("unit", "Unit", 1000))
        async with world.open():
            await add_history(world, [f"No. {n}" for n in range(MEMBERS)], ANSWERS)
            chat = (
                await world.post((await world.command(room(), "ann", "/quiz")).view.post_id)
            ).chat
            async with world.engine.database.read() as db:
                revision_id = await db.scalar(
                    select(tables.rounds.c.revision_id).filter_by(id=FIRST_ID)
                )
            gc.freeze()  # As `serve` does.
            await beside_taps(world, "Idle", asyncio.sleep(1), tappers)
            voiding = world.push(room(), "ann", panel.VOID.data(revision_id, chat=chat))
            proposal = await beside_taps(world, "Preview", voiding, tappers)
            await beside_taps(world, "Regrade", world.press("ann", proposal, "Confirm"), tappers)
