"""What `bot/db/dialect/one_trip.py` saves, beside aiosqlite's stock connection.

Run as a module, this is `drillbot` with the stock connection.
"""

import runpy
import sys
from statistics import median
from tempfile import TemporaryDirectory
from unittest.mock import patch

import aiosqlite

from tests.benchmarks.idle import answer_ms
from tests.harness.process import DRILLBOT

RUNS = 5


async def main():
    print("\nOne answer on an idle bot on Discord, in ms")
    commands = {"one trip": DRILLBOT, "stock aiosqlite": [sys.executable, "-m", __name__]}
    times = {name: [] for name in commands}
    for _ in range(RUNS):
        for name, command in commands.items():
            with TemporaryDirectory() as home:
                times[name].append(await answer_ms([*command, "serve"], home, "discord"))
    for name, runs in times.items():
        print(f"  {name}: {median(runs):.1f} ({min(runs):.1f} to {max(runs):.1f})")


def stock_connection(connect):
    return aiosqlite.Connection(connect, iter_chunk_size=64)


if __name__ == "__main__":
    with patch("bot.db.dialect.sqlite.OneTripConnection", stock_connection):
        runpy.run_module("adapters.cli", run_name="__main__")
