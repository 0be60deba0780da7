import pytest
from sqlalchemy import select, update

from bot.db import tables
from tests.scenarios.course.test_pause import pause


def nudges(world, user):
    return [seen for seen in world.inbox(user) if "Time for today" in seen]


async def remind(world, user, time="18:00", zone="berlin"):
    return await world.confide(user, "remind", time=time, zone=zone)


async def test_a_nudge_comes_on_an_unanswered_drill_day_and_leads_to_the_drill(world):
    ann = world.member("Ann")
    await world.schedule(days="mon,tue,thu")
    asked = await remind(world, ann, "6pm", "")
    assert asked.is_private and asked.labels[0].startswith("Berlin")
    assert "Reminder at 18:00 (Berlin)" in await world.press(ann, asked, "Berlin")
    await world.until("2027-03-01 17:59")
    await world.restart()
    assert nudges(world, ann) == []
    await world.until("2027-03-01 18:01")
    [nudge] = nudges(world, ann)
    question = await world.press(ann, nudge, "Answer now")
    assert question.question == world.drills[0].question
    assert "+10 points" in await world.press(ann, question, question.right)

    await world.until("2027-03-02 12:00")
    await world.study(ann)
    await world.until("2027-03-04 17:00")
    assert len(nudges(world, ann)) == 1
    await world.until("2027-03-07 20:00")
    assert len(nudges(world, ann)) == 2 and "2-day streak" in nudges(world, ann)[1]


async def test_one_tap_turns_it_off_and_the_zone_is_remembered(world):
    ann = world.member("Ann")
    await remind(world, ann)
    await world.until("2027-03-01 18:01")
    assert "are off" in await world.press(ann, nudges(world, ann)[0], "Turn off")
    before = len(nudges(world, ann))
    await world.until("2027-03-02 19:00")
    assert len(nudges(world, ann)) == before
    assert "Reminder at 20:00 (Berlin)" in await remind(world, ann, "20:00", "")
    assert "are off" in await remind(world, ann, "off", "")


async def test_without_drills_it_asks_a_question_and_comes_once_a_day(world):
    ann = world.member("Ann")
    await remind(world, ann)
    await world.until("2027-03-01 18:30")
    await remind(world, ann, "19:00")
    await world.until("2027-03-01 23:00")
    [nudge] = nudges(world, ann)
    question = await world.press(ann, nudge, "Answer now")
    await world.press(ann, question, question.right)
    assert await world.board() == ["1. Ann · 2"]


async def test_it_keeps_the_persons_own_day_and_clock(world):
    ann = world.member("Ann")
    await world.schedule()
    await remind(world, ann, "20:00", "new york")
    await world.until("2027-03-02 01:59")
    assert nudges(world, ann) == []
    await world.until("2027-03-02 02:01")
    assert len(nudges(world, ann)) == 1
    await world.until("2027-03-02 15:00")
    await world.answer_drill(ann)
    await world.until("2027-03-03 03:00")
    assert len(nudges(world, ann)) == 1


async def test_none_comes_in_a_break_or_after_the_term(world):
    ann = world.member("Ann")
    await remind(world, ann)
    await pause(world, "2 days")
    await world.say(world.admin, "plan", lines="last day 3 March")
    await world.until("2027-03-03 17:00")
    assert nudges(world, ann) == []
    await world.until("2027-03-06 19:00")
    assert len(nudges(world, ann)) == 1


@pytest.mark.parametrize(("back", "count"), [("2027-03-03 18:20", 1), ("2027-03-03 22:00", 0)])
async def test_after_downtime_only_a_fresh_one_comes(world, back, count):
    ann = world.member("Ann")
    await remind(world, ann)
    await world.restart(at=back)
    assert len(nudges(world, ann)) == count
    await world.until("2027-03-04 18:01")
    assert len(nudges(world, ann)) == count + 1


async def test_a_time_that_cannot_be_read_changes_nothing(world):
    ann = world.member("Ann")
    await remind(world, ann)
    assert "can't read “25:00”" in await remind(world, ann, "25:00", "")
    assert "Reminder at 18:00" in await remind(world, ann, "", "")


async def test_blocking_the_bot_turns_it_off(telegram):
    ann = telegram.member("Ann")
    await remind(telegram, ann)
    telegram.fake.block(ann)
    await telegram.settle()
    assert await telegram.count(tables.timers) == 0
    assert "are off" in await telegram.say(ann, "remind", private=True)


async def test_closed_direct_messages_turn_it_off(discord_):
    ann = discord_.member("Ann")
    await remind(discord_, ann)
    discord_.env.inject_error("POST", "/channels/*/messages", status=403, code=50007)
    await discord_.until("2027-03-02 19:00")
    assert nudges(discord_, ann) == [] and "are off" in await remind(discord_, ann, "", "")


async def test_two_accounts_of_one_person_get_one_nudge(terminal):
    ann, also_ann = terminal.member("Ann"), terminal.member("Ann")
    await remind(terminal, ann)
    await remind(terminal, also_ann, "19:00")
    async with terminal.engine.database.write() as db:
        person_id = await db.scalar(select(tables.accounts.c.person_id).filter_by(key=ann.id))
        await db.execute(update(tables.accounts).values(person_id=person_id))
    await terminal.until("2027-03-02 23:00")
    assert (len(nudges(terminal, ann)), len(nudges(terminal, also_ann))) == (2, 0)
