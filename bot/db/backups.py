"""Copies of a SQLite database, made while it is in use, in a folder beside it."""

import asyncio
import logging
import os
import re
import sqlite3
import time
from collections.abc import Collection, Iterator
from contextlib import closing, contextmanager
from datetime import UTC, datetime, timedelta
from enum import StrEnum
from pathlib import Path
from tempfile import mkstemp

from bot.api.ports import Clock
from bot.db.dialect import DatabaseProblem, Sqlite

log = logging.getLogger(__name__)

KEPT_DAYS = 7
KEPT_WEEKS = 4
KEPT_UPGRADES = 3
CHECK_EVERY = timedelta(hours=1)
ABANDONED_AFTER = timedelta(days=1)
# How many of its steps SQLite takes between checks of whether a copy is cancelled.
STEPS_BETWEEN_CHECKS = 100_000

_STAMP = "%Y-%m-%d-%H%M%S"
_NAME = re.compile(r"(\d{4}-\d\d-\d\d-\d{6})-([a-z]+)\.db")


class Occasion(StrEnum):
    """Why a backup was made. It is part of the file's name."""

    DAILY = "daily"
    UPGRADE = "upgrade"
    # These two are the operator's, and are never deleted.
    MANUAL = "manual"
    REPLACED = "replaced"


def dailies_to_keep(times: Collection[datetime]) -> set[datetime]:
    """Return the backups to keep: one for each of the latest days, and weeks, that have any."""
    last_of_day = {at.date(): at for at in sorted(times)}
    first_of_week = {at.isocalendar()[:2]: at for at in sorted(times, reverse=True)}
    weekly = sorted(first_of_week.values())[-KEPT_WEEKS:]
    return {*sorted(last_of_day.values())[-KEPT_DAYS:], *weekly}


def _sync(file: Path) -> None:
    with file.open("r+b") as opened:
        os.fsync(opened)


@contextmanager
def written_whole(target: Path) -> Iterator[Path]:
    """Yield an empty private file, which gets the name `target` once it is complete and on disk."""
    target.parent.mkdir(parents=True, exist_ok=True, mode=0o700)
    handle, name = mkstemp(".partial", dir=target.parent)
    os.close(handle)
    partial = Path(name)
    try:
        yield partial
        _sync(partial)
        partial.replace(target)
    finally:
        partial.unlink(missing_ok=True)


async def copy_file(source: Path, target: Path) -> None:
    """Copy one committed state, without its deleted rows, into an empty file, and check it."""
    is_cancelled = False

    def copy() -> None:
        with closing(sqlite3.connect(f"{source.absolute().as_uri()}?mode=rw", uri=True)) as old:
            old.set_progress_handler(lambda: is_cancelled, STEPS_BETWEEN_CHECKS)
            old.execute("VACUUM INTO ?", [str(target)])
        with closing(sqlite3.connect(target)) as new:
            new.set_progress_handler(lambda: is_cancelled, STEPS_BETWEEN_CHECKS)
            [verdict] = new.execute("PRAGMA integrity_check(1)").fetchone()
        if verdict != "ok":
            raise sqlite3.DatabaseError(verdict)
        # Here, so that the event loop does not wait for the disk.
        _sync(target)

    copying = asyncio.get_running_loop().run_in_executor(None, copy)
    try:
        await asyncio.wait([copying])
    finally:
        is_cancelled = True
        await asyncio.gather(copying, return_exceptions=True)
    copying.result()


class Backups:
    """The folder of a database's backups."""

    def __init__(self, database: Sqlite) -> None:
        self._database = database
        self.folder = database.beside(".backups")

    def made_on(self, occasion: Occasion) -> dict[datetime, Path]:
        """Return the backups that were made for this reason, by their times."""
        names = ((_NAME.fullmatch(file.name), file) for file in self.folder.glob("*.db"))
        return {
            datetime.strptime(name[1], _STAMP).replace(tzinfo=UTC): file
            for name, file in names
            if name and name[2] == occasion
        }

    def new_name(self, occasion: Occasion, now: datetime) -> Path:
        """Return an unused path for a backup."""
        while (file := self.folder / f"{now.astimezone(UTC):{_STAMP}}-{occasion}.db").exists():
            now += timedelta(seconds=1)
        return file

    async def make(self, occasion: Occasion, now: datetime) -> Path:
        """Make a backup, delete those that are no longer needed, and return its path."""
        target = self.new_name(occasion, now)
        with self._database.problems_named():
            with written_whole(target) as partial:
                await copy_file(self._database.file, partial)
            self._delete_old(spare=target)
        return target

    async def make_daily(self, clock: Clock) -> None:
        """Make a backup each day, until cancelled."""
        while True:
            now = clock.now()
            try:
                if now.date() not in {at.date() for at in self.made_on(Occasion.DAILY)}:
                    await self.make(Occasion.DAILY, now)
            except DatabaseProblem as problem:
                log.error("The daily backup failed, and is tried again in an hour. %s", problem)
            await clock.wait(CHECK_EVERY.total_seconds())

    def _delete_old(self, spare: Path) -> None:
        dailies = self.made_on(Occasion.DAILY)
        upgrades = self.made_on(Occasion.UPGRADE)
        old = [dailies[at] for at in dailies.keys() - dailies_to_keep(dailies)]
        old += [upgrades[at] for at in sorted(upgrades)[:-KEPT_UPGRADES]]
        long_ago = time.time() - ABANDONED_AFTER.total_seconds()
        old += [file for file in self.folder.glob("*.partial*") if file.stat().st_mtime < long_ago]
        for file in old:
            if file != spare:
                file.unlink(missing_ok=True)
