"""A paper from a large catalog is picked from a sample, by the same rules as from all of it."""

from collections import Counter
from random import Random

import pytest
from sqlalchemy import insert, select

from bot.core.rounds import picking, sampling
from bot.core.rounds.model import Mode
from bot.core.rounds.picking import PickRequest
from bot.db import tables

SIZES = {"Alpha": 300, "Beta": 100, "Gamma": 2}


@pytest.fixture
async def large(telegram, monkeypatch):
    monkeypatch.setattr(sampling, "MOST_UNSAMPLED", 100)
    lines = []
    for topic, size in SIZES.items():
        lines.append(f"## {topic}")
        lines += (f"{n + 1}. {topic} {n}?\nA) yes\nB) no\nAnswer: A" for n in range(size))
    (telegram.banks / "large.txt").write_text("\n".join(lines))
    await telegram.restart()
    await telegram.say(telegram.admin, "help")
    return telegram


async def pick(world, mode, count, seed=0):
    async with world.engine.database.read() as db:
        wanted = select(tables.topics.c.id).where(tables.topics.c.name.in_(SIZES))
        request = PickRequest(list(await db.scalars(wanted)), count, mode=mode)
        group_id = await db.scalar(select(tables.groups.c.id))
        return await picking.pick(db, group_id, request, world.clock.now(), Random(seed))


async def mark_asked(world, picks):
    async with world.engine.database.write() as db:
        group_id = await db.scalar(select(tables.groups.c.id))
        rows = [{"question_id": each.question_id} for each in picks]
        await db.execute(insert(tables.asked).values(group_id=group_id, last_round_id=1), rows)


@pytest.mark.parametrize("mode", [Mode.EXAM, Mode.TEST])
async def test_topics_take_turns_without_all_being_ranked(large, monkeypatch, mode):
    monkeypatch.delattr(picking, "_query_for")
    met = set()
    for seed in range(20):
        picks = await pick(large, mode, 12, seed)
        assert Counter(each.topic_name for each in picks) == {"Alpha": 5, "Beta": 5, "Gamma": 2}
        met.update(each.question_id for each in picks)
    assert len(met) > 120


async def test_the_last_new_questions_are_found_though_a_sample_misses_them(large):
    everything = await pick(large, Mode.TEST, sum(SIZES.values()))
    await mark_asked(large, everything[:-3])
    picks = await pick(large, Mode.TEST, 3)
    assert {each.question_id for each in picks} == {each.question_id for each in everything[-3:]}


async def test_a_topic_that_has_all_been_seen_keeps_its_turns_in_an_exam(large):
    everything = await pick(large, Mode.EXAM, sum(SIZES.values()))
    await mark_asked(large, [each for each in everything if each.topic_name == "Beta"])
    picks = await pick(large, Mode.EXAM, 12)
    assert Counter(each.topic_name for each in picks)["Beta"] == 5
