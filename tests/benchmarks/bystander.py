"""The slowest click in one group while a very large group does each heavy thing.

`python -m tests.benchmarks.bystander --scale 0.1` runs it at a tenth of the size.
"""

import argparse
import asyncio
import gc
from contextlib import asynccontextmanager
from datetime import UTC, datetime, timedelta
from itertools import count
from pathlib import Path
from tempfile import TemporaryDirectory
from time import perf_counter

from sqlalchemy import insert, select, update

from adapters.shared.worker import QuickAndLongWorkers, Worker
from banks.loading import sources
from bot.api.events import Actor, Command, Upload
from bot.app import create_engine
from bot.core.calendar import day_store
from bot.core.catalog.library import Library
from bot.core.chats import chat_store
from bot.core.shared_buttons import WRITE_RESULTS
from bot.db import tables
from bot.db.database import Database
from bot.features.corrections import panel
from tests.benchmarks.history import ROUNDS, add_history, writing
from tests.harness.banks import topic, write_bank
from tests.harness.bare import BareWorld, room
from tests.harness.catalogues import add_catalogue

MEMBERS, TOPICS, IMPORTED = 10_000, 40_000, 20_000
TARGET_MS = 250
CLICK_EVERY_SECS = 0.02
LARGE, SMALL, BYSTANDERS = room(name="large"), room("right", "small"), room(name="bystanders")


class TimedDatabase(Database):
    longest_write = 0.0

    @asynccontextmanager
    async def write(self):
        async with super().write() as db:
            start = perf_counter()
            yield db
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
        self.engine = create_engine(
            database, library, self.clock, self.rng, QuickAndLongWorkers(*workers)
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


async def reports(bench, _):
    data = WRITE_RESULTS.data(0, chat=await bench.chat(LARGE))

    async def press_four_times():
        return await asyncio.gather(*(bench.push(LARGE, "ann", data) for _ in range(4)))

    shown = await bench.beside_clicks("Results sheet, pressed four times", press_four_times())
    assert sum(len(seen.view.files) for seen in shown) == 1
    assert "first attempts" in await bench.beside_clicks(
        "/report", bench.command(LARGE, "ann", "/report")
    )


async def correction(bench, _):
    chat = await bench.chat(LARGE)
    async with bench.engine.database.read() as db:
        revision_id = await db.scalar(
            select(tables.rounds.c.revision_id).filter_by(group_id=chat.group.id, mode="drill")
        )
    voiding = bench.push(LARGE, "ann", panel.VOID.data(revision_id, chat=chat))
    proposal = await bench.beside_clicks("A correction's preview", voiding)
    confirming = bench.send_press("ann", proposal, "Confirm")
    assert "Done" in await bench.beside_clicks("Its regrade", confirming)


async def settling(bench, _):
    now, group_id = bench.clock.now(), (await bench.chat(LARGE)).group.id
    async with bench.engine.database.write() as db:
        studied = {now.date() - timedelta(ago + 1) for ago in range(ROUNDS)}
        await chat_store.change_group(db, group_id, due_days=studied)
        await day_store.add_pending(db, day_store.PendingDay(group_id, now.date(), True, now, now))
    await bench.beside_clicks("Settling a day that all missed", bench.engine.catch_up())


async def link(bench, joining, target, title):
    panel = await bench.command(target, "ann", "/link")
    code = await bench.send_press("ann", panel, panel.label("Bring a chat"))
    line = next(line for line in code.text.splitlines() if line.startswith("/link"))
    preview = await bench.beside_clicks(f"{title}: preview", bench.command(joining, "ann", line))
    assert "Linked" in await bench.beside_clicks(
        title, bench.send_press("ann", preview, "Link them")
    )


async def unlink(bench, target, title):
    panel = await bench.command(target, "ann", "/link")
    sure = await bench.send_press("ann", panel, panel.label("Unlink"))
    unlinking = bench.send_press("ann", sure, "Yes, unlink")
    assert "of its own again" in await bench.beside_clicks(title, unlinking)


async def links(bench, _):
    await link(bench, LARGE, SMALL, "It joins a small group")
    await unlink(bench, SMALL, "It leaves again")
    await link(bench, SMALL, LARGE, "A small group joins it")
    await share_the_drills(bench)
    await unlink(bench, LARGE, "Unlinking after a shared term")


async def share_the_drills(bench):
    """Make it as if each drill had gone to both chats, and half of the class were in each."""
    both, answers = [await bench.chat(LARGE), await bench.chat(SMALL)], tables.answers.c
    async with writing(bench.url) as db:
        drills = select(tables.rounds.c.id).filter_by(group_id=both[0].group.id, mode="drill")
        for round_id in list(await db.scalars(drills)):
            for side, chat in enumerate(both):
                post = {"id": 2 * round_id + side, "round_id": round_id, "chat_id": chat.id}
                await db.execute(insert(tables.posts), post)
            its = update(tables.answers).where(answers.round_id == round_id)
            await db.execute(its.values(post_id=2 * round_id + answers.account_id % 2))
        moved = select(tables.accounts.c.person_id).where(tables.accounts.c.id % 2 == 1)
        theirs = update(tables.members).filter_by(group_id=both[0].group.id)
        theirs = theirs.where(tables.members.c.person_id.in_(moved))
        await db.execute(theirs.values(last_chat_id=both[1].id))


async def catalogue(bench, scale):
    await add_catalogue(bench, LARGE, size := round(TOPICS * scale))
    for title, line, expected in (
        (f"/quiz svm over {size:,} topics", "/quiz svm", "Question svm"),
        ("/quiz with no topic", "/quiz", "Question"),
        ("/quiz with an unknown topic", "/quiz modles of iten", "modles"),
        ("/quiz with a word of every topic", "/quiz item", ""),
        ("/review", "/review", "Question"),
    ):
        assert expected in await bench.beside_clicks(title, bench.command(LARGE, "ann", line))


async def imports(bench, scale):
    async def send(place, name, size):
        content = "\n".join(
            f"{n + 1}. What is item {n} of {name}?\nA) one {n}\nB) two {n}\nC) three {n}\n"
            f"D) four {n}\nAnswer: B\nExplanation: It is the second, for reason {n}."
            for n in range(size)
        ).encode()
        upload = Upload(f"{name}.txt", len(content), lambda: asyncio.sleep(0, content))
        return Command(
            place=place, actor=Actor("ann", "ann", is_admin=True), name="import", upload=upload
        )

    large = [await send(LARGE, f"list {n}", round(IMPORTED * scale)) for n in range(10)]
    small = await send(BYSTANDERS, "the note", 5)

    async def import_all():
        importing = asyncio.gather(*map(bench.engine.handle, large))
        await asyncio.sleep(0.5)
        start = perf_counter()
        assert "5 questions" in (await bench.engine.handle(small)).view.text
        secs = perf_counter() - start
        assert all("What is item" in reply.view.text for reply in await importing)
        return secs

    secs = await bench.beside_clicks("Ten large imports", import_all())
    print(f"{'  A five-question one beside them':38}{secs:8.1f}")


async def purge(bench, _):
    chat = await bench.chat(LARGE)

    async def is_in(place):
        return False

    bench.engine.services.platforms[LARGE.platform].is_in = is_in
    async with bench.engine.database.write() as db:
        await chat_store.change_space(
            db, chat.space_id, removed_at=bench.clock.now() - timedelta(31)
        )
    bench.clock.skip(hours=1, minutes=1)
    await bench.beside_clicks("The purge", bench.engine.catch_up())
    assert await bench.chat(LARGE) is None


HEAVY = {
    each.__name__: each
    for each in (reports, settling, correction, catalogue, imports, links, purge)
}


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
            gc.freeze()  # As `serve` does.
            await bench.beside_clicks("Nothing", asyncio.sleep(1))
            for name in names or HEAVY:
                await HEAVY[name](bench, scale)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--scale", type=float, default=1.0, help="the share of the full size")
    parser.add_argument("--only", nargs="+", choices=HEAVY, default=())
    options = parser.parse_args()
    asyncio.run(main(options.scale, options.only))
