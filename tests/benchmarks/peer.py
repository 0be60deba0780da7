"""The engine beside Red-DiscordBot's trivia cog. Neither side's time includes a chat library."""

import asyncio
import json
import subprocess
import sys
from datetime import UTC, datetime
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from time import perf_counter

from bot.api.events import Actor, Command, Press
from tests.benchmarks.history import add_history
from tests.harness.terminal import ROOM, TerminalWorld

RED = "Red-DiscordBot==3.5.24"
ENVIRONMENT = Path(sys.prefix, "red")


def red_secs():
    python = ENVIRONMENT / "bin" / "python"
    if not (ENVIRONMENT / "bin" / "redbot").exists():
        subprocess.run([sys.executable, "-m", "venv", ENVIRONMENT], check=True)
        subprocess.run(
            [python, "-m", "pip", "install", "--quiet", RED], check=True, capture_output=True
        )
    with TemporaryDirectory() as home:
        command = [python, "-P", Path(__file__).with_name("red_trivia.py"), home]
        return json.loads(subprocess.check_output(command, env={"HOME": home}))


async def timed(work):
    start = perf_counter()
    await work
    return perf_counter() - start


async def main():
    if sys.version_info[:2] != (3, 11):
        print("\nRed-DiscordBot needs Python 3.11, so it was not compared")
        return
    red = red_secs()
    with TemporaryDirectory() as home:
        async with TerminalWorld(Path(home)).open() as world:
            engine, stores = world.engine, []
            players = [Actor(f"p{n}", f"No. {n}") for n in range(1000)]
            for _ in range(6):
                post = await world.say(world.admin, "quiz", topic="svm")
                presses = [
                    Press(place=ROOM, actor=each, data=post.buttons[post.right]) for each in players
                ]
                stores.append(await timed(asyncio.gather(*map(engine.handle, presses))))
            world.clock.set(datetime.now(UTC))
            (world.banks / "more.txt").write_text(
                "".join(f"{n}. Q{n}?\nA) a\nB) b\nAnswer: A\n" for n in range(1, 101))
            )
            await world.restart()
            await add_history(world.url, 9000)
            await world.study(world.admin, "france")
            rows = [("Storing 1,000 members' scores", red["store"], median(stores[1:]))]
            for period in ("week", "month", "all", "streak"):
                asking, times = (
                    Command(place=ROOM, actor=world.admin, name="leaderboard", text=period),
                    [],
                )
                for _ in range(15):
                    world.clock.skip(seconds=2)
                    times.append(await timed(world.engine.handle(asking)))
                rows.append((f"Top ten of 10,000, {period}", red["top"], median(times)))
    print(f"\n{'In ms':32}{RED:>24}{'drillbot':>10}")
    for title, theirs, ours in rows:
        print(f"{title:32}{1000 * theirs:24.1f}{1000 * ours:10.1f}{theirs / ours:8.0f}x")
