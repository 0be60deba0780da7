"""/progress, /report and the results, with their pictures but no platform, as the log grows."""

import asyncio
import gc
from datetime import timedelta
from pathlib import Path
from random import Random
from statistics import median
from tempfile import TemporaryDirectory
from time import perf_counter

from sqlalchemy import insert, select

from adapters.pictures.labels import labels_for
from adapters.pictures.painter import painting_of
from bot.api.translation import ENGLISH
from bot.db import tables
from tests.harness.banks import topic, write_bank
from tests.harness.databases import ON_POSTGRESQL
from tests.harness.terminal import TerminalWorld

RUNS = 7
FIRST_ID = 1000
# Members, the rounds that each has answered, and whether those are drills, which have a gradebook.
SIZES = (
    (50, 200, False),
    (200, 5000, False),
    (10_000, 100, False),
    (200, 5000, True),
    (2000, 500, True),
    (10_000, 100, True),
)


async def add_term(world, members, count, as_drills):
    """Copy the one round that has been played, over 12 weeks and a bank of 1,000 questions."""
    rng, ids = Random(1), range(FIRST_ID, FIRST_ID + members)
    async with world.engine.database.write() as db:
        round_, answer, member = [
            dict((await db.execute(select(table))).mappings().first())
            for table in (tables.rounds, tables.answers, tables.members)
        ]
        del answer["id"]
        member |= {"since": answer["study_day"] - timedelta(84), "has_managed": False}
        asked = (await db.execute(select(tables.revisions))).all()
        for table, rows in (
            (tables.people, [{"id": n, "study_days": frozenset()} for n in ids]),
            (
                tables.accounts,
                [{"id": n, "person_id": n, "platform": "", "key": str(n)} for n in ids],
            ),
            (tables.members, [member | {"person_id": n, "name": f"No. {n}"} for n in ids]),
        ):
            await db.execute(insert(table), rows)
        for number in range(count):
            revision, round_id = rng.choice(asked), FIRST_ID + number
            question = {"question_id": revision.question_id}
            copy = {"id": round_id, "revision_id": revision.id, "is_revealed": True}
            day = answer["study_day"] - timedelta(84 * (count - number) // count)
            if as_drills:
                copy |= {"mode": "drill", "drill_day": day, "closes_at": round_["opens_at"]}
            await db.execute(insert(tables.rounds), round_ | question | copy)
            common = answer | question | {"round_id": round_id, "study_day": day}
            places = zip(ids, rng.choices(range(4), (6, 2, 1, 1), k=members), strict=True)
            given = [{"account_id": n, "response": [p], "is_right": not p} for n, p in places]
            await db.execute(insert(tables.answers), [common | each for each in given])
        # A term's worth of autovacuum, without which the planner takes the tables for empty.
        if ON_POSTGRESQL:
            await db.exec_driver_sql("ANALYZE")


async def timed(act, runs):
    """Return the median time and the longest that the event loop was held, in ms."""
    times, stalls = [], []

    async def watch():
        while True:
            before = perf_counter()
            await asyncio.sleep(0.001)
            stalls.append(perf_counter() - before)

    watching = asyncio.create_task(watch())
    for _ in range(runs):
        start = perf_counter()
        await act()
        times.append(perf_counter() - start)
    watching.cancel()
    return f"{1000 * median(times):8.0f} ({1000 * max(stalls):3.0f})"


async def measure(world, members, count, as_drills):
    await world.study(world.admin)
    await add_term(world, members, count, as_drills)

    async def drawn(command):
        [chart] = (await world.say(world.admin, command)).view.cards
        await world.worker.run(painting_of, chart, {}, labels_for(chart, ENGLISH), secs=15)

    async def results():
        menu = await world.say(world.admin, "export")
        assert world.download(await world.press(world.admin, menu, "Results"))

    await drawn("report")
    gc.freeze()  # As `serve` does.
    progress = await timed(lambda: drawn("progress"), RUNS)
    report = await timed(lambda: drawn("report"), RUNS)
    sheet = await timed(results, 1)
    note = "  with a gradebook" if as_drills else ""
    print(f"{members * count:10,}{members:9,}{progress}{report}{sheet}{note}")


async def main():
    print("\nMedian ms (and the longest stall of the event loop)")
    print(f"{'Answers':>10}{'Members':>9}{'/progress':>14}{'/report':>14}{'Results':>14}")
    for size in SIZES:
        with TemporaryDirectory() as folder:
            world = TerminalWorld(Path(folder))
            write_bank(world.banks, "units", *(topic(f"u{n}x", f"Unit {n}", 25) for n in range(40)))
            async with world.open():
                await measure(world, *size)
