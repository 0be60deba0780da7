"""Each `drillbot` subcommand as a process, on small and large inputs."""

import json
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from time import perf_counter

from sqlalchemy import select

from bot.core.scoring import rebuild
from bot.db import tables
from tests.benchmarks.history import ROUNDS, add_drills, add_history, write_large_bank, writing
from tests.benchmarks.scale import NINE
from tests.fakes.discord import FakeDiscord
from tests.fakes.telegram import FakeTelegram
from tests.harness.databases import KIND, ON_POSTGRESQL, url_of
from tests.harness.process import DRILLBOT, environment, run, running

RUNS = 3
GRADED = 1000


async def timed(env, *arguments, typed=""):
    start = perf_counter()
    async with running([*DRILLBOT, *map(str, arguments)], env) as command:
        output, _ = await command.process.communicate(typed.encode())
    assert command.process.returncode == 0, output
    return perf_counter() - start


async def usual(env, *arguments, typed=""):
    return median([await timed(env, *arguments, typed=typed) for _ in range(RUNS)])


async def bank_tools(home, bank):
    env = environment(home)
    _, listing = await run(env, "bank", "check", bank, "--json")
    ids = [question["id"] for question in json.loads(listing)["questions"]]
    lines = "".join(
        json.dumps({"id": ids[n % len(ids)], "answer": "A"}) + "\n" for n in range(GRADED)
    )
    times = {
        "check": await usual(env, "bank", "check", bank),
        f"grade, {GRADED:,} answers": await usual(env, "bank", "grade", bank, typed=lines),
    }
    for ending in ("yaml", "xlsx", "csv", "gift", "txt"):
        out = home / f"{len(ids)}.{ending}"
        times[f"convert to {ending}"] = await timed(env, "bank", "convert", bank, out)
    if bank == "ml":
        times["preview"] = await timed(env, "bank", "preview", bank, home / "ml.pdf")
    return times


async def with_history(home, members):
    url = url_of(home)
    env = environment(home, DATABASE_URL=url)
    await run(env, "chat")
    await add_drills(url, "telegram", [("-1", "")], NINE)
    await add_history(url, members)
    async with writing(url) as db:
        for people in await rebuild.batches(db, select(tables.people.c.id)):
            await rebuild.rebuild(db, people)
    return env


async def data_tools(home, members):
    env, backup = await with_history(home, members), home / "backup.db"
    (other := home / "other").mkdir()
    return {
        "chat, one question": await usual(env, "chat", typed="/quiz svm\nA\n"),
        "db backup": await timed(env, "db", "backup", backup),
        "db check": await timed(env, "db", "check"),
        "db restore": await timed(env, "db", "restore", backup),
        "db copy": await timed(env, "db", "copy", url_of(other)),
    }


def show(title, times):
    print(f"\n{title}")
    for name, secs in times.items():
        print(f"  {name}: {secs:.2f} s")


async def main():
    with TemporaryDirectory() as folder:
        home = Path(folder)
        async with FakeTelegram(validate=False) as telegram, FakeDiscord() as discord:
            discord.guild("Class")
            show(
                "With both platforms",
                {"doctor": await usual(environment(home, telegram, discord), "doctor")},
            )
        show("drillbot bank, on ml", await bank_tools(home, "ml"))
        show("drillbot bank, on 20,000 questions", await bank_tools(home, write_large_bank(home)))
    for members in (100, 1000 if ON_POSTGRESQL else 10_000):  # Its history is slow to fill.
        with TemporaryDirectory() as folder:
            times = await data_tools(Path(folder), members)
        show(f"With {members * ROUNDS:,} answers on {KIND}", times)
