import pytest

from bot.db import tables
from tests.scenarios.standings.test_streaks import answer_on


async def pause(world, first="", last=""):
    return await world.say(world.admin, "pause", **{"from": first, "to": last})


async def test_a_break_ahead_skips_its_days_and_ends_by_itself(world):
    ann = world.member("Ann")
    await world.say(world.admin, "start", private=True)
    drill = await world.schedule()
    assert "Break added: Wed 3 Mar to Fri 5 Mar" in await pause(world, "3 March", "Mar 5")
    drill = await world.press(world.admin, await world.press(world.admin, drill, "Days"), "Done")
    assert "Mon 1 Mar, 09:00\nTue 2 Mar, 09:00\nSat 6 Mar, 09:00" in drill
    await answer_on(world, ann, 1, 2)
    await world.until("2027-03-03 12:00")
    assert "your streak is safe" in await world.say(ann, "streak")
    await world.restart(days=1)
    status = await world.say(world.admin, "status")
    assert "Next post: Sat 6 Mar, 09:00" in status and "Last failure: none" in status
    await answer_on(world, ann, 6)
    assert len(world.drills) == 3 and await world.streak(ann) == 3
    assert not any("missed" in seen for seen in world.inbox(world.admin))


async def test_a_drill_that_is_open_when_a_break_begins_costs_no_streak(world):
    ann = world.member("Ann")
    await world.schedule()
    await answer_on(world, ann, 1)
    await world.until("2027-03-03 08:00")
    await pause(world, "today")
    await answer_on(world, ann, 4)
    assert await world.streak(ann) == 2
    await world.until("2027-03-06 10:00")
    assert await world.streak(ann) == 0


async def test_without_drills_paused_days_are_not_due_even_the_one_it_is_ended_on(world):
    ann = world.member("Ann")
    await world.study(ann)
    await world.until("2027-03-02 22:00")
    panel = await world.press(world.admin, await pause(world), "Until I resume")
    assert "Paused until you resume" in panel
    await world.until("2027-03-05 23:00")
    assert "Resumed" in await world.press(world.admin, await pause(world), "Resume now")
    await world.until("2027-03-06 23:00")
    assert await world.streak(ann) == 1
    await world.until("2027-03-07 02:00")
    assert await world.streak(ann) == 0


async def test_ending_a_break_early_posts_again_and_makes_no_past_day_due(world):
    ann = world.member("Ann")
    await world.schedule()
    await answer_on(world, ann, 1)
    await world.until("2027-03-02 12:00")
    await pause(world, "2 weeks")
    await world.until("2027-03-03 08:00")
    assert "Next drill: Wed 3 Mar, 09:00" in await pause(world, "off")
    await answer_on(world, ann, 3)
    assert await world.streak(ann) == 2


async def test_a_break_does_not_mend_a_streak_that_was_already_lost(world):
    ann = world.member("Ann")
    await world.schedule()
    await answer_on(world, ann, 1)
    await world.until("2027-03-03 12:00")
    assert "Break added: Wed 3 Mar to Thu 4 Mar" in await pause(world, "1.3.", "4.3.")
    await answer_on(world, ann, 5)
    assert await world.streak(ann) == 1


async def test_an_ambiguous_date_is_asked_about(world):
    asked = await pause(world, "03/04")
    assert asked.labels == ["Sat 3 Apr", "Thu 4 Mar"] and await world.count(tables.breaks) == 0
    await world.restart()
    assert "Break added: Thu 4 Mar." in await world.press(world.admin, asked, "Thu 4 Mar")


async def test_several_breaks_are_listed_joined_and_cancelled(world):
    await pause(world, "22-26 March")
    await pause(world, "2027-03-25", "2027-04-02")
    panel = await world.fill(world.admin, await pause(world), "Other dates", "1 May")
    assert "• Mon 22 Mar to Fri 2 Apr\n• Sat 1 May" in panel
    panel = await world.press(world.admin, panel, "Cancel Mon 22 Mar")
    assert "Break cancelled" in panel and "Mar" not in panel and "1 May" in panel


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("31 February", "can't read"),
        ("20 Feb", "is over"),
        ("10 March 4 March", "ends before it starts"),
        ("until 2072-03-04", "two years"),
    ],
)
async def test_impossible_dates_are_refused(terminal, typed, cause):
    assert cause in await pause(terminal, typed)
    assert await terminal.count(tables.breaks) == 0


async def test_nothing_is_posted_on_a_paused_day_by_button_or_by_catching_up(world):
    panel = await world.schedule("23:00")
    await pause(world, "tomorrow")
    await world.restart(at="2027-03-02 01:00")
    assert "no drills today" in await world.press(world.admin, panel, "Post now")
    assert world.drills == []


async def test_only_an_admin_pauses_or_plans(world):
    for command in ("pause", "plan"):
        assert "Only an admin" in await world.say(world.member("Ann"), command)
