"""Each command's round trip on an idle bot, with 10,000 answers stored and with 1,000,000."""

import asyncio
import io
from collections import defaultdict
from datetime import UTC, datetime, timedelta
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from time import perf_counter

from rich.console import Console

from adapters.terminal.session import Session
from bot.api.events import Actor
from bot.app import build_registry
from tests.benchmarks.history import ROUNDS, add_history, write_large_bank
from tests.fakes.discord import FakeDiscord
from tests.fakes.telegram import FakeTelegram
from tests.harness.banks import write_usual_banks
from tests.harness.classes import DiscordClass, TelegramClass
from tests.harness.databases import KIND, url_of
from tests.harness.process import environment, serving_at
from tests.harness.terminal import ROOM, TerminalWorld

RUNS = 9
SIZES = {"10,000": 100, "1,000,000": 10_000, "+ bank": 10_000}
WITH_ARGUMENTS = [
    ("quiz", {"topic": "france"}),
    ("quiz", {"topic": "suport vector"}),
    ("leaderboard", {"period": "streak"}),
    ("schedule", {"time": "9am", "zone": "berlin", "topics": "svm"}),
]
COMMANDS = {command.name: command for command in build_registry().menu()}
CALLS = [
    *((c.name, {}) for c in COMMANDS.values() if c.name not in ("match", "start")),
    *WITH_ARGUMENTS,
]


class TelegramAdmin(TelegramClass):
    async def say(self, user, command, expect, **arguments):
        """What is secret is timed in the private chat, where it goes on."""
        room, is_private = self.room, COMMANDS[command].secret
        self.room = user.private if is_private else room
        try:
            return await super().say(user, command, expect, **arguments)
        finally:
            self.room = room


class TerminalClass:
    def __init__(self, world):
        self.admin = Actor("admin", "Admin", is_admin=True)
        self._session = Session(world.engine, Console(file=io.StringIO()), ROOM, self.admin)

    async def say(self, _, command, expect, **arguments):
        await self._session.enter(" ".join([f"/{command}", *arguments.values()]))

    async def answer(self, _, __, letter):
        await self._session.enter(letter)


async def time_all(group, skip, runs):
    """Return each call's median. `skip` moves the bot's clock past its limits on sending."""
    times = defaultdict(list)

    async def timed(name, acting):
        skip()
        await asyncio.sleep(0.02)
        start, result = perf_counter(), await acting
        times[name].append(1000 * (perf_counter() - start))
        return result

    await timed("first", group.say(group.admin, "streak", ""))
    for _ in range(runs):
        for command, arguments in CALLS:
            name = " ".join([f"/{command}", *arguments.values()])
            reply = await timed(name, group.say(group.admin, command, "", **arguments))
            if name == "/quiz france":
                await timed("An answer", group.answer(group.admin, reply, "A"))
    if runs:  # Once and last, as a match goes on posting among the other replies.
        await timed("/match", group.say(group.admin, "match", ""))
    return {name: median(each) for name, each in times.items() if name != "first"}


async def on_platforms(env, groups, runs):
    now = datetime.now(UTC)

    def skip():
        nonlocal now
        bot.jump(now := now + timedelta(seconds=5))

    async with serving_at(now, env) as bot:
        await bot.logs("Telegram is ready", "Discord is ready")
        times = [await time_all(group, skip, runs) for group in groups]
        bot.process.terminate()
        await bot.ends()
    return times


async def in_terminal(home, runs):
    world = TerminalWorld(home)
    world.clock.set(datetime.now(UTC))
    async with world.open():
        return await time_all(TerminalClass(world), lambda: world.clock.skip(seconds=5), runs)


async def measure(home, members, has_large_bank):
    async with FakeTelegram(validate=False) as telegram, FakeDiscord() as discord:
        telegram.flood_control = False
        groups = [TelegramAdmin(telegram), DiscordClass(discord)]
        write_usual_banks(home / "banks")
        if has_large_bank:
            write_large_bank(home)
        env = environment(
            home, telegram, discord, DATABASE_URL=url_of(home), DRILLBOT_BANKS=home / "banks"
        )
        await on_platforms(env, groups, 0)
        await in_terminal(home, 0)
        await add_history(url_of(home), members - 1)
        return [*await on_platforms(env, groups, RUNS), await in_terminal(home, RUNS)]


async def main():
    columns = []
    for title, members in SIZES.items():
        with TemporaryDirectory() as home:
            columns.append(await measure(Path(home), members, title == "+ bank"))
    print(f"\nRound trips in ms on {KIND}")
    print(f"With {', '.join(SIZES)} answers in the group, from {ROUNDS} drills")
    print(f"{'':28}" + "".join(f"{name:>24}" for name in ("Telegram", "Discord", "Terminal")))
    for name in columns[0][0]:
        cells = (f"{column[adapter][name]:8.1f}" for adapter in range(3) for column in columns)
        print(f"{name:28}{''.join(cells)}")
