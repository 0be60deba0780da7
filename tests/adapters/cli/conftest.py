import asyncio
import shutil
from concurrent.futures import ThreadPoolExecutor

import pytest

from banks.loading import sources
from bot.core.catalog.library import Library
from bot.db.database import Database
from tests.harness.caches import CachedSource
from tests.harness.databases import sqlite_url_of


@pytest.fixture(scope="session")
def started_database(tmp_path_factory):
    """A database as the first start leaves it, with the shipped bank stored."""
    template = tmp_path_factory.mktemp("started")

    async def start():
        database = await Database.open(sqlite_url_of(template))
        await Library.load(database, [*map(CachedSource, sources.shipped())])
        await database.close()

    with ThreadPoolExecutor() as thread:
        thread.submit(asyncio.run, start()).result()
    return template / "drillbot.db"


@pytest.fixture
def folder(tmp_path, started_database):
    shutil.copy(started_database, tmp_path)
    return tmp_path


@pytest.fixture
def home(tmp_path, started_database):
    """A home folder in which the bot has been started before, which spares it reading `ml`."""
    data = tmp_path / ".local" / "share" / "drillbot"
    data.mkdir(parents=True, mode=0o700)
    shutil.copy(started_database, data)
    return tmp_path
