import pytest

from bot.db import tables


async def test_a_drill_from_schedule_to_reveal(world):
    ann, bob = world.member("Ann"), world.member("Bob")
    scheduled = await world.schedule(days="weekdays", topics="svm")
    assert "Mon 1 Mar, 09:00\nTue 2 Mar, 09:00\nWed 3 Mar, 09:00" in scheduled
    await world.until("2027-03-01 08:59:59")
    assert world.drills == []

    await world.until("2027-03-01 09:00")
    [drill] = world.drills
    assert drill.question.startswith("svm") and "Open until" in drill
    assert "+10 points" in await world.press(ann, drill, drill.right)
    await world.until("2027-03-01 18:00")
    assert "Because" in await world.press(bob, drill, drill.wrong)
    await world.until("2027-03-02 08:59")
    assert not drill.is_edited

    await world.until("2027-03-02 09:01")
    assert "Because" in drill.hidden and "How 2 members chose" in drill
    assert len(world.drills) == 2
    assert await world.board() == ["1. Ann · 10"]


async def test_a_restart_neither_repeats_the_post_nor_kills_its_buttons(world):
    await world.schedule()
    await world.until("2027-03-01 09:00")
    await world.restart()
    await world.restart(minutes=5)
    await world.wait(hours=1)
    assert len(world.drills) == 1
    assert "+10 points" in await world.answer_drill(world.admin)


async def test_a_job_that_runs_late_still_posts(world):
    await world.schedule()
    world.clock.skip(hours=1, minutes=1)
    await world.settle()
    assert len(world.drills) == 1


@pytest.mark.parametrize(("back", "posts"), [("2027-03-04 20:59", 1), ("2027-03-04 21:01", 0)])
async def test_after_downtime_only_a_recent_slot_posts(world, back, posts):
    await world.schedule()
    await world.restart(at=back)
    await world.wait(hours=1)
    assert len(world.drills) == posts
    assert ("offline" in await world.say(world.admin, "status")) == (not posts)
    await world.until("2027-03-05 09:00")
    assert len(world.drills) == posts + 1


async def test_a_clock_change_does_not_move_the_post(world):
    await world.restart(at="2027-03-27 08:00")
    await world.schedule()
    for count, day in enumerate((27, 28, 29)):
        await world.until(f"2027-03-{day} 08:59")
        assert len(world.drills) == count
        await world.until(f"2027-03-{day} 09:00")
        assert len(world.drills) == count + 1


@pytest.mark.parametrize("eve", ["2027-03-27 12:00", "2027-10-30 12:00"])
async def test_a_skipped_or_repeated_time_posts_once(world, eve):
    await world.restart(at=eve)
    await world.schedule("2:30")
    for _ in range(48):
        await world.wait(minutes=30)
    assert len(world.drills) == 1


async def test_a_friday_drill_stays_open_until_monday(world):
    await world.restart(at="2027-03-05 08:00")
    await world.schedule(days="mon-fri")
    await world.until("2027-03-08 08:58")
    [friday] = world.drills
    assert "+10 points" in await world.answer_drill(world.admin)
    await world.until("2027-03-08 09:01")
    assert friday.hidden
    # The points belong to the week of the posting.
    assert await world.board("week") == []
    assert await world.board("month") == ["1. Admin · 10"]


async def test_several_questions_post_in_order_without_repeats(world):
    await world.schedule(topics="svm, pca", count=7)
    await world.until("2027-03-01 09:01")
    assert [d.text.split(" · ")[0] for d in world.drills] == [f"Drill {n}/7" for n in range(1, 8)]
    assert len({drill.question for drill in world.drills}) == 7
    assert all(drill.question.startswith(("svm", "pca")) for drill in world.drills)


async def test_nothing_serves_a_question_that_is_open_in_a_drill(world):
    await world.schedule(topics="pca", count=2)
    await world.until("2027-03-01 09:01")
    held = {drill.question for drill in world.drills}
    for private in (False, True, False):
        asked = await world.say(world.admin, "quiz", topic="pca", private=private)
        assert asked.question not in held
    await world.schedule("9:30", topics="pca")
    await world.until("2027-03-01 09:31")
    assert "open in a drill" in await world.say(world.admin, "quiz", topic="pca")


async def test_its_owner_is_told_once_when_it_runs_low(world):
    await world.say(world.admin, "start", private=True)
    await world.schedule(topics="pca")
    await world.until("2027-03-05 10:00")
    assert len([seen for seen in world.inbox(world.admin) if "new questions left" in seen]) == 1
    assert len(world.drills) == 5
    assert "New questions left: 0" in await world.say(world.admin, "status")


async def test_its_owner_is_told_when_its_bank_has_gone(world):
    await world.say(world.admin, "start", private=True)
    await world.schedule(topics="france")
    (world.banks / "history.yaml").unlink()
    await world.restart()
    await world.until("2027-03-01 09:01")
    assert world.drills == []
    assert "missed a post" in world.inbox(world.admin)[-1]


async def test_drills_can_reveal_at_the_first_answer_and_cost_nobody_the_day(world):
    ann, bob = world.member("Ann"), world.member("Bob")
    await world.press(world.admin, await world.say(world.admin, "settings"), "Drills: reveal at")
    await world.schedule()
    for day in (1, 2):
        await world.until(f"2027-03-0{day} 09:00")
        await world.answer_drill(ann)
        assert world.drills[-1].hidden
        await world.wait(hours=12)
        await world.answer_drill(bob)
    await world.wait(hours=13)
    assert await world.board() == ["1. Ann · 20"]
    assert await world.streak(bob) == 2


async def test_post_now_posts_once_and_leaves_the_timetable(world):
    panel = await world.schedule()
    data = panel.buttons["Post now"]
    panel = await world.press(world.admin, panel, "Post now")
    assert "has posted since" in await world.forge(world.admin, panel, data)
    assert len(world.drills) == 1
    await world.until("2027-03-01 09:00")
    assert len(world.drills) == 2


async def test_moving_the_time_later_does_not_post_twice_that_day(world):
    panel = await world.schedule()
    await world.until("2027-03-01 10:00")
    panel = await world.press(world.admin, await world.press(world.admin, panel, "Time"), "18:00")
    assert "Next posts\nTue 2 Mar, 18:00" in panel
    await world.until("2027-03-02 17:59")
    assert len(world.drills) == 1


async def test_a_removed_drill_posts_no_more_but_its_round_still_closes(world):
    panel = await world.schedule()
    await world.until("2027-03-01 10:00")
    await world.press(world.admin, await world.press(world.admin, panel, "Remove"), "Yes")
    await world.wait(days=2)
    [drill] = world.drills
    assert drill.hidden and await world.count(tables.drills) == 0
