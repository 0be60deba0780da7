"""The slowest click in one group while a very large group does each heavy thing.

`python -m tests.benchmarks.bystander --scale 0.1` runs it at a tenth of the size.
"""

import argparse
import asyncio
import gc
from contextlib import asynccontextmanager
from datetime import UTC, datetime
from itertools import count
from pathlib import Path
from tempfile import TemporaryDirectory
from time import perf_counter
from unittest.mock import Mock

from sqlalchemy import update

from adapters.cli.event_loop import new_server_loop
from adapters.cli.serving import COLLECTION_THRESHOLDS
from adapters.shared.worker import QuickAndLongWorkers, Worker
from banks.loading import sources
from bot.api.language_model import ModelAccess
from bot.app import create_engine
from bot.core.catalog.library import Library
from bot.core.chats import chat_store
from bot.db import tables
from bot.db.database import Database
from tests.benchmarks.heavy_jobs import BYSTANDERS, HEAVY, LARGE
from tests.benchmarks.history import ROUNDS, add_history, writing
from tests.harness.banks import topic, write_bank
from tests.harness.bare import BareWorld

MEMBERS = 10_000
TARGET_MS = 250
CLICK_EVERY_SECS = 0.02


class TimedDatabase(Database):
    longest_write = 0.0

    @asynccontextmanager
    async def write(self):
        start = None
        try:
            async with super().write() as db:
                start = perf_counter()
                yield db
        finally:  # A refusal has held the lock too.
            if start:
                self.longest_write = max(self.longest_write, perf_counter() - start)


class Bench(BareWorld):
    """The engine with the two workers that `serve` gives it."""

    clickers = count()

    async def start(self):
        database = await TimedDatabase.open(self.url)
        self.running.push_async_callback(database.close)
        library = await Library.load(database, sources.in_folder(self.banks))
        workers = Worker(), Worker()
        for worker in workers:
            self.running.push_async_callback(worker.close)
        # Having a model makes an import store what it could be asked. It is never asked.
        model_access = ModelAccess(Mock(host="a model"), 1000, 1000)
        self.engine = create_engine(
            database,
            library,
            self.clock,
            self.rng,
            QuickAndLongWorkers(*workers),
            model_access=model_access,
        )
        await self.connect()
        await self.settle()

    async def chat(self, place):
        async with self.engine.database.read() as db:
            return await chat_store.find(db, place)

    async def beside_clicks(self, title, acting):
        """Time it, and the background work that it starts, while another group clicks."""
        data = (await self.command(BYSTANDERS, "host", "/quiz")).buttons["A"]
        self.engine.database.longest_write = 0.0
        clicks, stalls, running = [], [0.0], True

        async def click(due_at):
            await self.push(BYSTANDERS, f"clicker {next(self.clickers)}", data)
            await self.command(BYSTANDERS, "host", "/topics")
            return perf_counter() - due_at

        async def keep_clicking():
            while running:
                due_at = perf_counter() + CLICK_EVERY_SECS
                await asyncio.sleep(CLICK_EVERY_SECS)
                stalls.append(perf_counter() - due_at)
                clicks.append(await click(due_at))

        start, clicking = perf_counter(), asyncio.create_task(keep_clicking())
        await asyncio.sleep(0)
        result = await acting
        await self.engine.catch_up()
        secs, running = perf_counter() - start, False
        await clicking
        slowest, lock = 1000 * max(clicks), 1000 * self.engine.database.longest_write
        verdict = "" if slowest <= TARGET_MS else "  missed"
        figures = f"{secs:8.1f}{slowest:8.0f}{lock:8.0f}{1000 * max(stalls):8.0f}"
        print(f"{title:38}{figures}{verdict}", flush=True)
        return result


async def main(scale=1.0, names=()):
    members = round(MEMBERS * scale)
    print(f"\nA group of {members:,} members and {members * ROUNDS:,} answers works. In another,")
    print(f"a click and then a command should take {TARGET_MS} ms at most. Then, in ms, the")
    print("longest that the write lock was held, and that the event loop was late.")
    print(f"{'':38}{'Seconds':>8}{'Slowest':>8}{'Lock':>8}{'Loop':>8}")
    with TemporaryDirectory() as folder:
        bench = Bench(Path(folder))
        bench.clock.set(datetime.now(UTC))
        write_bank(bench.banks, "units", topic("unit", "Unit", ROUNDS))
        async with bench.open():
            await bench.command(LARGE, "ann", "/topics")
            await add_history(bench.url, members)
            chat = await bench.chat(LARGE)
            async with writing(bench.url) as db:
                await db.execute(update(tables.members).values(last_chat_id=chat.id))
            # As `serve` does.
            gc.freeze()
            gc.set_threshold(*COLLECTION_THRESHOLDS)
            await bench.beside_clicks("Nothing", asyncio.sleep(1))
            for name in names or HEAVY:
                await HEAVY[name](bench, scale)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--scale", type=float, default=1.0, help="the share of the full size")
    parser.add_argument("--only", nargs="+", choices=HEAVY, default=())
    options = parser.parse_args()
    with asyncio.Runner(loop_factory=new_server_loop) as runner:
        runner.run(main(options.scale, options.only))
