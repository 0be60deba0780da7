import gc
import logging
import os
import shutil
import socket
import sys

import pytest
from hypothesis import settings

from adapters.pictures.painter import Painter
from banks.loading import sources
from tests.harness import caches, databases
from tests.harness.banks import write_kinds_bank, write_usual_banks
from tests.harness.frames import call_with_room
from tests.harness.hosting import hosted
from tests.harness.inline import InlineWorker, run_sqlite_inline
from tests.harness.reused import ReusedSqlite
from tests.harness.source_messages import extract_once
from tests.harness.world import World

OBJECTS_WORTH_COLLECTING = 20_000

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")
caches.share_compiled_statements()
caches.share_handler_signatures()
gc.set_threshold(10 * OBJECTS_WORTH_COLLECTING, 20, 20)


# Without cached bytecode, each of the many processes that tests start compiles the source again.
sys.dont_write_bytecode = False
os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
# The tests' matrices are tiny, so the threads of NumPy and scikit-learn would only spin.
os.environ["OMP_NUM_THREADS"] = os.environ["OPENBLAS_NUM_THREADS"] = "1"


def pytest_xdist_auto_num_workers():
    # Tests of the real process spend much of their time waiting for it.
    return os.cpu_count() + 1


def pytest_collection_modifyitems(items):
    # Started last, a long test would leave the other cores idle.
    items.sort(key=lambda item: not item.get_closest_marker("long"))


def pytest_collection_finish():
    # The libraries' millions of objects would be searched in every full collection.
    gc.freeze()


def pytest_runtest_protocol(item, nextitem):
    runner = item.config.pluginmanager.get_plugin("runner")
    return call_with_room(runner.pytest_runtest_protocol, item, nextitem)


def pytest_runtest_logfinish():
    # Between tests, nearly all is garbage. The rest is cached, and need not be searched again.
    young, collections, _ = gc.get_count()
    if collections or young > OBJECTS_WORTH_COLLECTING:
        gc.collect()
        gc.freeze()


@pytest.fixture(autouse=True)
def only_loopback(monkeypatch):
    """Fail a test that looks up or connects to anything but this machine."""
    connect, look_up = socket.socket.connect, socket.getaddrinfo

    def check(host):
        assert host in ("127.0.0.1", "::1", "localhost"), f"a test reached for {host}"

    def guarded_connect(self, address):
        if isinstance(address, tuple):
            check(address[0])
        return connect(self, address)

    def guarded_look_up(host, *args, **options):
        check(host)
        return look_up(host, *args, **options)

    monkeypatch.setattr(socket.socket, "connect", guarded_connect)
    monkeypatch.setattr(socket, "getaddrinfo", guarded_look_up)


@pytest.fixture(autouse=True)
def no_unexpected_errors(request, caplog):
    """The engine answers a crash with an apology, so a test would otherwise miss it."""
    yield
    if not request.node.get_closest_marker("logs_errors"):
        records = caplog.get_records("setup") + caplog.get_records("call")
        ours = [r for r in records if r.name.startswith(("bot.", "adapters.", "discord.client"))]
        assert [r.getMessage() for r in ours if r.levelno >= logging.ERROR] == []


@pytest.fixture(scope="session")
def empty_database(tmp_path_factory):
    template = tmp_path_factory.mktemp("template")
    databases.migrate(databases.sqlite_url_of(template))
    return template / "drillbot.db"


@pytest.fixture(scope="session")
def stocked_database(tmp_path_factory):
    """The database that each world is lent."""
    template = tmp_path_factory.mktemp("stocked")
    write_usual_banks(template / "banks")
    databases.migrate(databases.sqlite_url_of(template), sources.in_folder(template / "banks"))
    return ReusedSqlite(tmp_path_factory.mktemp("reused") / "drillbot.db", template / "drillbot.db")


@pytest.fixture(scope="session")
def source_messages(tmp_path_factory):
    """Each message's context, and its English text or its two English forms."""
    own = tmp_path_factory.getbasetemp()
    # Each of xdist's processes has its folder inside that of the run.
    return extract_once(own.parent if "PYTEST_XDIST_WORKER" in os.environ else own)


@pytest.fixture(autouse=True)
def dropped_databases():
    yield
    databases.drop_all()


@pytest.fixture
def folder(tmp_path, empty_database):
    shutil.copy(empty_database, tmp_path)
    return tmp_path


@pytest.fixture
def world_folder(tmp_path, stocked_database, inline):
    """A folder whose database has the usual banks already, so that a world starts sooner."""
    databases.lend(stocked_database, tmp_path)
    return tmp_path


@pytest.fixture
def kinds_bank(tmp_path):
    """Have the world start with the bank of every kind of question."""
    (tmp_path / "banks").mkdir()
    write_kinds_bank(tmp_path / "banks")


@pytest.fixture
def no_pictures(monkeypatch):
    """Have every drawing fail, so that a chart's facts come as text."""

    async def paint(_painter, _card, _translator):
        return None

    monkeypatch.setattr(Painter, "paint", paint)


@pytest.fixture
async def telegram(world_folder):
    from tests.harness.telegram import TelegramWorld

    async with TelegramWorld(world_folder).open() as world:
        yield world


@pytest.fixture
async def discord_(world_folder):
    from tests.harness.discord import DiscordWorld

    async with hosted(DiscordWorld(world_folder)) as world:
        yield world


@pytest.fixture
async def terminal(world_folder):
    from tests.harness.terminal import TerminalWorld

    async with TerminalWorld(world_folder).open() as world:
        yield world


@pytest.fixture(params=["telegram", "discord_", "terminal"])
def world(request):
    return request.getfixturevalue(request.param)


@pytest.fixture
def inline(monkeypatch):
    monkeypatch.setattr(World, "new_worker", InlineWorker)
    run_sqlite_inline(monkeypatch)
