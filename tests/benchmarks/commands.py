"""Each command's round trip on an idle bot: in a new group, and in a very large one."""

import asyncio
import sqlite3
from collections import defaultdict
from contextlib import closing
from datetime import UTC, datetime, timedelta
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from time import perf_counter

from tests.benchmarks.history import add_history, write_large_bank
from tests.fakes.discord import FakeDiscord
from tests.fakes.telegram import FakeTelegram
from tests.harness.banks import write_usual_banks
from tests.harness.classes import DiscordClass, TelegramClass
from tests.harness.process import environment, serving_at

RUNS = 15
COMMANDS = [
    ("quiz", {}),
    ("quiz", {"topic": "france"}),
    ("quiz", {"topic": "suport vector"}),
    ("topics", {}),
    ("leaderboard", {}),
    ("leaderboard", {"period": "streak"}),
    ("streak", {}),
    ("schedule", {"time": "9am", "zone": "berlin", "topics": "svm"}),
    ("settings", {}),
    ("status", {}),
    ("help", {}),
]


async def measure(env, groups):
    """Return each command's times, keyed by its name and group."""
    times, now = defaultdict(list), datetime.now(UTC)

    async def timed(name, group, acting):
        nonlocal now
        # Move the bot's clock past its send limits, and let it fall idle.
        bot.jump(now := now + timedelta(seconds=5))
        await asyncio.sleep(0.02)
        start, result = perf_counter(), await acting
        times[name, group].append(1000 * (perf_counter() - start))
        return result

    async with serving_at(now, env) as bot:
        await bot.logs("Telegram is ready", "Discord is ready")
        for group in groups:
            for _ in range(RUNS):
                for command, arguments in COMMANDS:
                    name = " ".join([f"/{command}", *arguments.values()])
                    reply = await timed(
                        name, group, group.say(group.admin, command, "", **arguments)
                    )
                    if name == "/quiz france":
                        await timed("an answer", group, group.answer(group.admin, reply, "A"))
        bot.process.terminate()
        await bot.ends()
    return times


def bare_commit_ms(home):
    with closing(sqlite3.connect(f"{home}/bare.db", isolation_level=None)) as db:
        db.executescript("PRAGMA journal_mode=WAL; PRAGMA synchronous=FULL; CREATE TABLE t (n)")
        times = []
        for _ in range(100):
            start = perf_counter()
            db.execute("INSERT INTO t VALUES (1)")
            times.append(1000 * (perf_counter() - start))
    return median(times)


async def main():
    async with FakeTelegram(validate=False) as telegram, FakeDiscord() as discord:
        telegram.flood_control = False
        groups = [TelegramClass(telegram), DiscordClass(discord)]
        with TemporaryDirectory() as home:
            env = environment(home, telegram, discord, DATABASE_URL=f"sqlite:///{home}/bench.db")
            write_usual_banks(banks := Path(home, "banks"))
            env["DRILLBOT_BANKS"] = str(banks)
            small = await measure(env, groups)
            add_history(f"{home}/bench.db")
            write_large_bank(Path(home))
            large = await measure(env, groups)
            print(f"\nRound trips in ms (one bare synced commit: {bare_commit_ms(home):.1f})")
    print(f"{'':26}{'Telegram':>10}{'large':>8}{'Discord':>10}{'large':>8}")
    for name in dict.fromkeys(name for name, _ in small):
        cells = (f"{median(small[name, g]):10.1f}{median(large[name, g]):8.1f}" for g in groups)
        print(f"{name:26}{''.join(cells)}")
