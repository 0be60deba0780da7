from sqlalchemy import select, update

from bot.core.chats import chat_store
from bot.db import tables
from tests.scenarios.course.test_pause import pause
from tests.scenarios.standings.test_streaks import answer_on


def recaps(world):
    return [seen for seen in world.public() if "The week of" in seen]


async def test_a_week_is_recapped_once_when_its_drills_have_closed(world):
    ann, bob = world.member("Ann"), world.member("Bob")
    await world.schedule("10:00", topics="svm")
    await world.schedule("8:30", topics="france", days="tue")
    await answer_on(world, ann, 1, 2, 3)
    hardest = world.drills[-1]
    await world.press(bob, hardest, hardest.wrong)
    await answer_on(world, ann, 4, 5, 6, 7)
    await world.answer_drill(bob)
    await world.until("2027-03-09 08:29")
    await world.restart()
    assert recaps(world) == []
    await world.until("2027-03-22 12:00")
    [recap] = recaps(world)
    assert "The week of Mon 1 Mar\n🥇 Ann · 70\n🥈 Bob · 10" in recap
    assert f"1 of 2 got it right\nQuestion {hardest.question}?" in recap and "true" not in recap


async def test_it_names_milestones_but_nobody_who_is_hidden(world):
    ann, bob = world.member("Ann"), world.member("Bob")
    await world.schedule()
    for day in range(1, 8):
        await answer_on(world, ann, day)
        await world.answer_drill(bob)
    async with world.engine.database.write() as db:
        await db.execute(update(tables.members).filter_by(name="Bob").values(is_hidden=True))
    await answer_on(world, ann, 8, 9, 10, 11, 12, 13)
    await world.until("2027-03-15 09:01")
    first, second = recaps(world)
    assert "7-day streak: Ann" in first and "Bob" not in first and "streak" not in second


async def test_the_hardest_question_is_never_one_that_is_open_again(world):
    await world.schedule(topics="kmeans", days="mon")
    await world.until("2027-03-01 10:00")
    await world.answer_drill(world.admin)
    await world.press(world.member("Bob"), world.drills[0], world.drills[0].wrong)
    await world.until("2027-03-08 10:00")
    [recap] = recaps(world)
    assert "Hardest" not in recap


async def test_an_admin_turns_it_off(world):
    await world.schedule()
    await answer_on(world, world.admin, 1)
    panel = await world.press(world.admin, await world.say(world.admin, "settings"), "recap off")
    assert "Weekly recap: off" in panel
    await world.until("2027-03-09 12:00")
    assert recaps(world) == []


async def test_it_waits_out_a_short_break_and_is_dropped_in_a_long_one(world):
    await world.schedule()
    await pause(world, "8 March")
    await pause(world, "15 March", "1 week")
    await answer_on(world, world.admin, 1)
    await world.until("2027-03-09 08:00")
    assert recaps(world) == []
    await answer_on(world, world.admin, 9)
    await world.until("2027-03-23 12:00")
    assert len(recaps(world)) == 1


async def test_a_tie_too_large_to_list_is_counted(terminal):
    await terminal.schedule()
    await terminal.until("2027-03-01 10:00")
    for number in range(13):
        await terminal.answer_drill(terminal.member(f"Member {number}"))
    await terminal.until("2027-03-08 10:00")
    [recap] = recaps(terminal)
    assert recap.text.count("🥇") == 10 and "and 3 more with 10" in recap


async def test_a_linked_chat_gets_the_recap_and_the_final_standings(telegram):
    other = telegram.fake.group("Evening class", admins=[telegram.admin])
    await telegram.schedule()
    await telegram.type(telegram.admin, other, "/help")
    async with telegram.engine.database.write() as db:
        first, second = await db.execute(select(tables.chats).order_by(tables.chats.c.id))
        group_id = await db.scalar(select(tables.spaces.c.group_id).filter_by(id=first.space_id))
        await chat_store.change_space(
            db, second.space_id, group_id=group_id, drill_chat_id=second.id
        )
    await telegram.say(telegram.admin, "plan", lines="last day 8 March")
    await answer_on(telegram, telegram.admin, 1)
    await telegram.until("2027-03-09 10:00")
    news = [seen.text[0] for seen in telegram.public(other) if "🥇 Admin · 10" in seen]
    assert news == ["📅", "🎓"]
