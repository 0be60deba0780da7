"""Long work says that it has begun, runs once, and leaves the readers to others."""

import asyncio
from contextlib import AsyncExitStack
from dataclasses import replace

import pytest

from bot.api.events import Actor, Command, Upload
from bot.db.dialect.backend import READERS
from bot.engine.slow_work import ALREADY_STARTED, LARGE_UPLOAD_BYTES, WORKING_NOTICE
from bot.features.reports import report_store
from tests.harness.bare import BareWorld, room

ANN = Actor("ann", "Ann", is_admin=True)
REPORT = Command(place=room(), actor=ANN, name="report")


@pytest.fixture
async def bare(folder):
    async with BareWorld(folder).open() as world:
        await world.command(room(), "ann", "/quiz")
        yield world


class Gate:
    """Stands in for something slow, which ends when the test says so."""

    def __init__(self):
        self.entries, self.opened = asyncio.Queue(), asyncio.Event()
        self.calls = 0

    async def __call__(self, result):
        self.calls += 1
        self.entries.put_nowait(None)
        await self.opened.wait()
        return result


@pytest.fixture
def slow_read(monkeypatch):
    gate = Gate()
    monkeypatch.setattr(report_store, "latest", lambda *_: gate([]))
    return gate


async def test_long_work_says_that_it_has_begun_and_is_not_started_twice(bare, slow_read):
    said = asyncio.Queue()
    first = asyncio.create_task(bare.engine.handle(REPORT, said.put))
    await slow_read.entries.get()
    bare.clock.skip(seconds=2)
    assert await said.get() == WORKING_NOTICE
    assert (await bare.engine.handle(REPORT)).view.text == ALREADY_STARTED
    queued_behind_it = replace(REPORT, at=bare.clock.now())
    bare.clock.skip(seconds=2)
    slow_read.opened.set()
    assert "Class report" in (await first).view.text
    assert (await bare.engine.handle(queued_behind_it)).view.text == ALREADY_STARTED
    assert slow_read.calls == 1
    assert "Class report" in (await bare.engine.handle(REPORT, said.put)).view.text
    assert slow_read.calls == 2 and said.empty()


async def test_one_groups_long_reads_leave_readers_for_forms_and_for_other_groups(bare, slow_read):
    admins = [Actor(str(n), "Admin", is_admin=True) for n in range(2 * READERS)]
    busy = [asyncio.create_task(bare.engine.handle(replace(REPORT, actor=a))) for a in admins]
    for _ in range(2):
        await slow_read.entries.get()
    assert "Topics" in await bare.command(room(name="other"), "bob", "/topics")
    assert "Link" in await bare.command(room(name="other"), "bob", "/link")
    async with AsyncExitStack() as held:
        for _ in range(READERS):
            await held.enter_async_context(bare.engine.database.read())
    assert slow_read.calls == 2
    slow_read.opened.set()
    await asyncio.gather(*busy)


def importing(gate, word, *, size=100, place=None):
    content = f"1. What is {word}?\nA) This\nB) That\nAnswer: A\n".encode()
    upload = Upload("quiz.txt", size, lambda: gate(content))
    return Command(place=place or room(), actor=ANN, name="import", upload=upload)


@pytest.mark.parametrize(("second", "repeats"), [("one", 1), ("two", 0)])
async def test_a_file_is_a_repeat_only_if_its_content_is_the_same(bare, second, repeats):
    gate = Gate()
    album = [asyncio.create_task(bare.engine.handle(importing(gate, w))) for w in ("one", second)]
    for _ in album:
        await gate.entries.get()
    gate.opened.set()
    texts = [reply.view.text for reply in await asyncio.gather(*album)]
    assert texts.count(ALREADY_STARTED) == repeats
    assert sum("What is" in text for text in texts) == 2 - repeats


async def test_a_groups_large_files_are_fetched_one_at_a_time_and_hold_up_no_small_one(bare):
    gate, at_once = Gate(), Gate()
    at_once.opened.set()
    acts = [importing(gate, f"item {n}", size=LARGE_UPLOAD_BYTES + 1) for n in range(3)]
    large = [asyncio.create_task(bare.engine.handle(event)) for event in acts]
    await gate.entries.get()
    small = await bare.engine.handle(importing(at_once, "this", place=room(name="other")))
    assert "What is this?" in small.view.text and gate.calls == 1
    gate.opened.set()
    assert all("What is item" in reply.view.text for reply in await asyncio.gather(*large))
