"""`make bench`: times the real process through the real libraries. Name parts to run only those."""

import asyncio
import compileall
import os
import platform
import sys

from adapters.cli.event_loop import new_server_loop
from tests.benchmarks import (
    bursts,
    bystander,
    cards,
    class_test,
    commands,
    databases,
    documents,
    formats,
    idle,
    languages,
    launch,
    learning,
    peer,
    regrading,
    reports,
    review,
    scale,
    scripts,
    sqlite_trips,
    subcommands,
    wrong_keys,
)

PARTS = {
    "bursts": bursts.main,
    "idle": idle.main,
    "bystander": bystander.main,
    "cards": cards.main,
    "scripts": scripts.main,
    "class_test": class_test.main,
    "commands": commands.main,
    "databases": databases.main,
    "sqlite_trips": sqlite_trips.main,
    "formats": formats.main,
    "documents": documents.main,
    "languages": languages.main,
    "launch": launch.main,
    "subcommands": subcommands.main,
    "learning": learning.main,
    "review": review.main,
    "regrading": regrading.main,
    "reports": reports.main,
    "wrong_keys": wrong_keys.main,
    "peer": peer.main,
    "drills": scale.drills,
    "memory": scale.memory,
}
# These time the engine in this process, so they run on the loop that `serve` has.
IN_PROCESS = ("bystander", "peer", "regrading", "reports", "review")

# As an install does, or every launch might be timed compiling the source.
for package in ("adapters", "banks", "bot"):
    compileall.compile_dir(package, quiet=1)
print(f"Python {platform.python_version()}, {platform.machine()}, {os.cpu_count()} cores")
for name in sys.argv[1:] or PARTS:
    with asyncio.Runner(loop_factory=new_server_loop if name in IN_PROCESS else None) as runner:
        runner.run(PARTS[name]())
