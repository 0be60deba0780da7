"""Picking the next review through the engine, with a short history and a long one."""

from datetime import timedelta
from pathlib import Path
from random import Random
from shutil import copytree, rmtree
from statistics import median
from tempfile import TemporaryDirectory
from time import perf_counter

from sqlalchemy import insert, select

import banks
from bot.core.rounds.round_buttons import CHOOSE, REVIEW_NEW, REVIEW_NEXT, REVIEW_SUMMARY
from bot.core.scoring import rebuild
from bot.db import tables
from tests.benchmarks.history import write_large_bank
from tests.harness.bare import BareWorld, room
from tests.harness.databases import ON_POSTGRESQL

RUNS = 21
FIRST_ID = 1000
STEPS = {"Due": REVIEW_NEXT, "New": REVIEW_NEW, "Summary": REVIEW_SUMMARY}


async def add_history(world, names, count, *, met=0.9):
    """Give each an answer to `count` rounds over 12 weeks, on that share of the questions."""
    rng, now = Random(1), world.clock.now()
    asked = await world.command(room(), names[0], "/quiz")
    while "A" not in asked.buttons or "Submit" in asked.buttons:
        asked = await world.command(room(), names[0], "/quiz")
    for name in names:
        await world.push(room(), name, CHOOSE.data(asked.view.post_id, 0))
    async with world.engine.database.write() as db:
        round_, answer = [
            dict((await db.execute(select(t))).mappings().first())
            for t in (tables.rounds, tables.answers)
        ]
        del answer["id"]
        revisions = (await db.execute(select(tables.revisions.c["id", "question_id"]))).all()
        revisions = rng.sample(revisions, int(met * len(revisions)))
        account_ids, rounds, answers = (
            (await db.scalars(select(tables.accounts.c.id))).all(),
            [],
            [],
        )
        for number in range(count):
            revision_id, question_id = rng.choice(revisions)
            at, ids = now - timedelta(84 * (1 - number / count)), {"question_id": question_id}
            copy = {"id": FIRST_ID + number, "revision_id": revision_id, "drawn": None}
            rounds.append(round_ | ids | copy | {"closes_at": at, "is_revealed": True})
            common = (
                answer | ids | {"round_id": copy["id"], "answered_at": at, "study_day": at.date()}
            )
            for account_id in account_ids:
                place = rng.choice([0, 1, 1, 1])
                answers.append(
                    common | {"account_id": account_id, "response": [place], "is_right": place == 1}
                )
        await db.execute(insert(tables.rounds), rounds)
        await db.execute(insert(tables.answers), answers)
        await world.engine.database.backend.set_last_ids(db, {"rounds": FIRST_ID + count})
        await rebuild.mark_stale(db, select(tables.people.c.id))
    await world.settle()
    # A term's worth of autovacuum, without which the planner takes the tables for empty.
    if ON_POSTGRESQL:
        async with world.engine.database.write() as db:
            await db.exec_driver_sql("ANALYZE")


async def measure(world, count):
    await add_history(world, ["ann"], count)
    cells = []
    for action in STEPS.values():
        times = []
        for _ in range(RUNS):
            start = perf_counter()
            seen = await world.push(room(), "ann", action.data())
            times.append(1000 * (perf_counter() - start))
        assert (action is REVIEW_SUMMARY) != bool(seen.view.post_id), seen
        cells.append(f"{median(times):9.1f}")
    return f"{await world.count(tables.memories):9,}{''.join(cells)}"


def _write_ml(home):
    copytree(Path(banks.__file__).with_name("ml"), home / "banks" / "ml")


async def main():
    print("\nMedian ms to deal the next review, its commit included")
    print(f"{'Bank':8}{'Answers':>9}{'Met':>9}{''.join(f'{name:>9}' for name in STEPS)}")
    for title, write in (("ml", _write_ml), ("20,000", write_large_bank)):
        for count in (500, 50_000):
            with TemporaryDirectory() as folder:
                world = BareWorld(Path(folder))
                rmtree(world.banks)
                write(Path(folder))
                async with world.open():
                    print(f"{title:8}{count:9,}{await measure(world, count)}")
