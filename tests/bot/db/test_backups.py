import asyncio
import sqlite3
from contextlib import closing
from datetime import timedelta
from itertools import count

import pytest
from hypothesis import given
from hypothesis import strategies as st
from sqlalchemy import insert

from bot.concurrency.tasks import Tasks
from bot.db import tables
from bot.db.backups import Backups, Occasion, dailies_to_keep
from bot.db.database import Database
from tests.harness.clock import MONDAY_MORNING, ManualClock
from tests.harness.databases import sqlite_url_of


@pytest.fixture
async def database(folder):
    database = await Database.open(sqlite_url_of(folder))
    yield database
    await database.close()


@given(st.lists(st.integers(1, 40), max_size=60))
def test_thinning_keeps_the_last_seven_and_few_more_however_long_the_stops(gaps):
    made, kept, now = [], set(), MONDAY_MORNING
    for gap in gaps:
        made.append(now := now + timedelta(days=gap))
        kept = dailies_to_keep({*kept, now})
        assert kept >= set(made[-7:]) and len(kept) <= 11


async def test_each_day_has_a_private_copy_and_old_ones_are_thinned(database):
    backups, clock, running = Backups(database.backend), ManualClock(), Tasks()
    own = await backups.make(Occasion.MANUAL, clock.now())
    running.start(backups.make_daily(clock))
    for _ in range(2 * 40):
        await clock.sleepers()
        clock.skip(hours=12)
    await clock.sleepers()
    await running.finish(0)
    ages = sorted((clock.now().date() - at.date()).days for at in backups.made_on(Occasion.DAILY))
    assert ages == [0, 1, 2, 3, 4, 5, 6, 12, 19, 26] and own.exists()
    assert {
        path.stat().st_mode & 0o077 for path in (backups.folder, *backups.folder.iterdir())
    } == {0}


async def test_a_copy_made_during_writes_holds_whole_transactions(database):
    async def write_pairs():
        for n in count():
            async with database.write() as db:
                for half in "ab":
                    await db.execute(insert(tables.platforms).values(name=f"{half}{n}"))
            written.set()

    written, writing, sizes = asyncio.Event(), Tasks(), []
    writing.start(write_pairs())
    for _ in range(5):
        written.clear()
        await written.wait()
        file = await Backups(database.backend).make(Occasion.MANUAL, MONDAY_MORNING)
        with closing(sqlite3.connect(file)) as copy:
            sizes += copy.execute("SELECT count(*) FROM platforms").fetchone()
    await writing.finish(0)
    assert sizes == sorted(set(sizes)) and all(size and size % 2 == 0 for size in sizes)


@pytest.mark.logs_errors
async def test_a_daily_backup_that_fails_is_logged_and_tried_again(database, caplog):
    backups, clock, running = Backups(database.backend), ManualClock(), Tasks()
    backups.folder.write_text("a file is in the way")
    running.start(backups.make_daily(clock))
    await clock.sleepers()
    assert "The daily backup failed" in caplog.text
    backups.folder.unlink()
    clock.skip(hours=1)
    await clock.sleepers()
    await running.finish(0)
    assert len(backups.made_on(Occasion.DAILY)) == 1
