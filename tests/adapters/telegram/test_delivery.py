"""Nothing is lost or done twice, coming in or going out."""

import asyncio
from unittest.mock import patch

import pytest
from sqlalchemy import select

from adapters.cli.serving import supervise
from adapters.telegram import inbox
from adapters.telegram.adapter import TelegramAdapter
from adapters.telegram.replies import Replies
from bot.concurrency.tasks import Tasks
from bot.db import tables
from bot.engine.engine import Engine


async def test_a_redelivered_batch_does_nothing_twice(telegram):
    await telegram.say(telegram.admin, "quiz")
    telegram.fake.redeliver()
    await telegram.settle()
    assert await telegram.count(tables.rounds) == 1


@pytest.mark.logs_errors
async def test_an_acknowledged_update_that_was_never_handled_is_replayed(telegram):
    asked = await telegram.say(telegram.admin, "quiz")
    with patch.object(Engine, "handle", side_effect=RuntimeError("crash")):
        await telegram.after(telegram.fake.tap(telegram.admin, asked.message, asked.right))
    # The tap was made while the round was open, and that is what counts.
    await telegram.restart(days=2)
    assert await telegram.board("all") == ["1. Admin · 2"]


@pytest.mark.logs_errors
async def test_a_round_committed_but_never_posted_is_recovered_once(telegram):
    with patch.object(Replies, "_draw", side_effect=RuntimeError("crash")):
        assert await telegram.say(telegram.admin, "quiz") is None
    await telegram.restart()
    await telegram.wait(minutes=5)
    assert ["Question" in seen for seen in telegram.public()] == [False, True]
    assert await telegram.count(tables.rounds) == 1


@pytest.mark.logs_errors
async def test_an_unreadable_update_blocks_nothing_and_is_parked_after_three_tries(
    telegram, caplog
):
    telegram.fake.push({"callback_query": {"message": {"chat": {}}, "data": "x"}})
    assert "Question" in await telegram.say(telegram.admin, "quiz")
    for _ in range(2):
        await telegram.restart()
    assert "parked" not in caplog.text
    await telegram.restart()
    assert "failed 3 times and is parked" in caplog.text
    async with telegram.engine.database.read() as db:
        assert set(await db.scalars(select(tables.inbox.c.payload))) == {None}


async def test_a_slow_update_holds_up_only_its_sender(telegram):
    admin, ann, fake, release = (
        telegram.admin,
        telegram.member("Ann"),
        telegram.fake,
        asyncio.Event(),
    )
    asked = await telegram.say(ann, "quiz")

    async def slowly(*_):
        return await release.wait()

    with patch.object(telegram.adapter.platform, "is_admin", slowly):
        fake.say(admin, telegram.room, "/settings")
        own, other = (fake.tap(user, asked.message, "A") for user in (admin, ann))
        await fake.until(lambda: other.ephemerals)
        assert not own.answered
        release.set()
        await telegram.settle()
    assert own.answered


@pytest.mark.parametrize("drops", [1, 5])
async def test_a_send_of_unknown_outcome_is_retried_once_and_shares_its_round(telegram, drops):
    await telegram.schedule()
    telegram.fake.drop("sendMessage", drops)
    await telegram.until("2027-03-01 10:00")
    first, second = telegram.drills
    telegram.fake.tap(telegram.admin, first.message, first.right)
    again = telegram.fake.tap(telegram.admin, second.message, second.right)
    await telegram.settle()
    assert "Already answered" in again.alert


@pytest.mark.parametrize("fault", [{"status": 502}, {"status": 429, "retry_after": 5, "times": 4}])
async def test_a_refused_post_is_retried_until_it_goes(telegram, fault):
    await telegram.schedule()
    telegram.fake.fail("sendMessage", **fault)
    await telegram.until("2027-03-01 09:00:15")
    assert telegram.drills == []
    await telegram.until("2027-03-01 09:01")
    assert len(telegram.drills) == 1


async def test_a_drill_that_was_never_delivered_makes_no_day_due(telegram):
    await telegram.schedule()
    await telegram.until("2027-03-01 09:00")
    await telegram.answer_drill(telegram.admin)
    telegram.fake.fail("sendMessage", 400, "Bad Request: something new")
    await telegram.until("2027-03-03 12:00")
    assert await telegram.streak(telegram.admin) == 1
    assert "Last failure: Tue 2 Mar, 09:00: Something new" in await telegram.say(
        telegram.admin, "status"
    )


async def test_a_deleted_post_is_let_go(telegram):
    asked = await telegram.say(telegram.admin, "quiz")
    await telegram.press(telegram.admin, asked, asked.right)
    telegram.fake.delete(asked.message)
    await telegram.wait(minutes=6)
    assert await telegram.count(tables.outbox) == 0
    assert await telegram.board() == ["1. Admin · 2"]


async def test_a_rush_of_quizzes_is_paced_and_none_is_lost(telegram):
    for n in range(25):
        telegram.fake.say(telegram.member(f"M{n}"), telegram.room, "/quiz")
    await telegram.settle()
    await telegram.wait(minutes=3)
    assert sum("Question" in seen for seen in telegram.public()) == 25
    assert telegram.fake.floods == 0


async def test_many_drills_due_together_stay_inside_the_overall_limit(telegram):
    rooms = []
    for n in range(40):
        telegram.clock.skip(seconds=1)
        rooms.append(telegram.fake.group(f"G{n}", admins=[telegram.admin]))
        await telegram.type(telegram.admin, rooms[-1], "/schedule 9:00 berlin")
    await telegram.until("2027-03-01 09:00:02")
    assert all(room.messages[-1].text.startswith("Drill") for room in rooms)
    assert telegram.fake.floods == 0


async def test_polling_carries_on_after_a_failure(telegram, caplog):
    polls = telegram.polls()
    telegram.fake.fail("getUpdates", 409, "Conflict: terminated by other getUpdates request")
    await telegram.clock.sleepers()
    assert "another program is using this token" in caplog.text
    assert not telegram.adapter.platform.connected
    telegram.clock.skip(seconds=1)
    await telegram.fake.until(lambda: telegram.polls() > polls + 1)
    assert "Question" in await telegram.say(telegram.admin, "quiz")


async def test_a_platform_that_is_down_at_the_start_is_tried_until_it_is_up(telegram):
    await telegram.stop()
    telegram.fake.fail("getMe", 502)

    async def connect():
        telegram.adapter = TelegramAdapter(
            telegram.engine, telegram.painter, telegram.fake.token, telegram.fake.url
        )
        supervising = Tasks()
        supervising.start(supervise(telegram.adapter, telegram.clock))
        telegram.running.push_async_callback(supervising.finish, 0)
        await telegram.clock.sleepers()
        telegram.clock.skip(seconds=5)

    telegram.connect = connect
    await telegram.start()
    assert "Question" in await telegram.say(telegram.admin, "quiz")


async def test_a_rush_of_commands_is_paced_and_all_are_answered(telegram):
    def answered():
        return sum("-day streak" in seen for seen in telegram.public())

    for n in range(30):
        telegram.fake.say(telegram.member(f"M{n}"), telegram.room, "/streak")
    await telegram.settle()
    while (before := answered()) < 30:
        await telegram.clock.sleepers(30 - before)
        telegram.clock.skip(seconds=62)
        await telegram.fake.until(lambda before=before: answered() >= min(before + 5, 30))
    assert telegram.fake.floods == 0


async def test_one_persons_flood_of_taps_leaves_the_inbox_room_for_others(telegram, monkeypatch):
    monkeypatch.setattr(inbox, "MAX_CLAIMED", 2 * inbox.MAX_TAPS_A_LANE)
    await telegram.restart()
    eve, fake, release = telegram.member("Eve"), telegram.fake, asyncio.Event()
    asked = await telegram.say(eve, "quiz")

    async def slowly(*_):
        return await release.wait()

    with patch.object(telegram.adapter.platform, "is_admin", slowly):
        fake.say(eve, telegram.room, "/settings")
        flood = [fake.tap(eve, asked.message, "A") for _ in range(300)]
        other = fake.tap(telegram.admin, asked.message, "A")
        await fake.until(lambda: other.ephemerals)
        release.set()
        await telegram.settle()
    assert flood[0].answered and not flood[-1].answered


async def test_one_persons_flood_of_commands_leaves_the_group_its_messages(telegram):
    eve, fake = telegram.member("Eve"), telegram.fake
    await telegram.schedule()
    await telegram.until("2027-03-01 08:57")
    for _ in range(180):
        fake.say(eve, telegram.room, "/quiz")
        await telegram.settle()
        telegram.clock.skip(seconds=1)
    await telegram.until("2027-03-01 09:01")
    assert len(telegram.drills) == 1 and fake.floods == 0
    assert "✅" in await telegram.answer_drill(eve)


async def test_a_chat_whose_sends_hang_delays_no_other(telegram):
    stuck, send = telegram.room, telegram.adapter.platform.send
    await telegram.schedule()
    telegram.room, release = telegram.fake.group("Other", admins=[telegram.admin]), asyncio.Event()
    await telegram.schedule()

    async def hanging(place, *details, **how):
        if place.space == str(stuck.id):
            await release.wait()
        return await send(place, *details, **how)

    telegram.clock.skip(hours=1)
    with patch.object(telegram.adapter.platform, "send", hanging):
        sending = asyncio.create_task(telegram.engine.catch_up())
        await telegram.fake.until(lambda: telegram.drills)
        release.set()
        await sending
    assert stuck.messages[-1].text.startswith("Drill")


async def test_a_lost_right_pauses_the_drill_and_tells_its_owner_until_it_is_back(telegram):
    admin = telegram.admin
    await telegram.say(admin, "start", private=True)
    await telegram.schedule()
    telegram.fake.mute(telegram.room)
    await telegram.settle()
    await telegram.wait(hours=2)
    assert "is paused: I lack the right to send" in telegram.inbox(admin)[-1]
    telegram.fake.mute(telegram.room, False)
    assert "I lack the right to send" in await telegram.say(admin, "status")
    await telegram.wait(days=1)
    assert len(telegram.drills) == 1
