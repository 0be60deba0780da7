"""The batched answer path, beneath the adapters."""

import asyncio
from collections import Counter
from random import Random
from unittest.mock import patch

import pytest
from sqlalchemy import select

from bot.api.events import Actor, Press
from bot.core.people.roster import Roster
from bot.core.scoring import standing_store
from bot.db import tables
from tests.harness.terminal import ROOM


def press(name, data):
    return Press(place=ROOM, actor=Actor(name, name), data=data)


@pytest.mark.parametrize("seed", range(4))
async def test_any_mix_of_taps_in_any_batches_scores_as_one_at_a_time_would(terminal, seed):
    rng = Random(seed)
    await terminal.schedule(topics="france", count=2)
    await terminal.until("2027-03-01 09:00")
    quizzes = [await terminal.say(terminal.admin, "quiz", topic="course") for _ in range(30)]
    taps = []
    for _ in range(400):
        asked = rng.choice(terminal.drills + quizzes)
        taps.append((rng.choice("abcd"), asked, asked.right if rng.random() < 0.9 else asked.wrong))

    expected, from_quizzes, answered, seen = Counter(), Counter(), set(), set()
    for name, asked, letter in taps:
        if (name, id(asked)) not in answered and letter == asked.right:
            if asked not in quizzes:
                expected[name] += 10
            elif (name, asked.question) not in seen and from_quizzes[name] < 30:
                expected[name] += 2
                from_quizzes[name] += 2
        answered.add((name, id(asked)))
        seen.add((name, asked.question))

    while taps:
        size = rng.randint(1, 120)
        batch, taps = taps[:size], taps[size:]
        await asyncio.gather(*(terminal.engine.handle(press(n, a.buttons[x])) for n, a, x in batch))
    async with terminal.engine.database.read() as db:
        assert {
            entry.name: entry.score for entry in await standing_store.top(db, 1, "all")
        } == expected
    assert await terminal.count(tables.answers) == len(answered)


@pytest.mark.logs_errors
async def test_a_bad_answer_fails_alone_and_gets_no_verdict(terminal, monkeypatch):
    def seen_in(self, person, member, chat, name):
        assert name != "eve", "as if her row could not be stored"

    asked = await terminal.say(terminal.admin, "quiz")
    monkeypatch.setattr(Roster, "seen_in", seen_in)
    presses = [press(name, asked.buttons[asked.right]) for name in ("ann", "eve", "bob")]
    replies = await asyncio.gather(*map(terminal.engine.handle, presses))
    assert [reply.view.text[:5] for reply in replies] == ["✅ Rig", "Sorry", "✅ Rig"]
    assert await terminal.board() == ["1. ann · 2", "1. bob · 2"]


@pytest.mark.logs_errors
async def test_an_answer_is_stored_whole_or_not_at_all(terminal):
    asked = await terminal.say(terminal.admin, "quiz")
    with patch.object(standing_store, "add", side_effect=OSError("disk full")):
        assert "not saved" in await terminal.press(terminal.admin, asked, asked.right)
    assert await terminal.streak(terminal.admin) == 0
    assert "+2 points" in await terminal.press(terminal.admin, asked, asked.right)


async def test_the_log_holds_the_option_itself_and_not_its_letter(terminal):
    for _ in range(5):
        await terminal.study(terminal.admin)
    async with terminal.engine.database.read() as db:
        assert list(await db.scalars(select(tables.answers.c.response))) == [[0]] * 5
