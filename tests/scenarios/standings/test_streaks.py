async def answer_on(world, user, *days):
    for day in days:
        await world.until(f"2027-03-{day:02} 12:00")
        await world.answer_drill(user)


async def test_a_weekend_with_no_drill_does_not_break_a_streak(world):
    ann = world.member("Ann")
    await world.schedule(days="weekdays")
    await answer_on(world, ann, 4, 5, 8)
    await world.until("2027-03-09 12:00")
    assert await world.streak(ann) == 3


async def test_a_missed_drill_breaks_it_only_once_the_drill_has_closed(world):
    ann = world.member("Ann")
    await world.schedule()
    await answer_on(world, ann, 1, 2)
    await world.until("2027-03-04 08:50")
    pending = await world.say(ann, "streak")
    assert "2-day streak" in pending and "Answer Wednesday's drill" in pending
    await world.until("2027-03-04 09:01")
    assert await world.board("streak") == []
    broken = await world.say(ann, "streak")
    assert "0-day streak" in broken and "Best: 2 days" in broken


async def test_an_open_drill_counts_for_its_own_day_after_midnight(world):
    ann = world.member("Ann")
    await world.schedule()
    await answer_on(world, ann, 1)
    await world.until("2027-03-03 01:00")
    await world.answer_drill(ann)
    assert "Today is not done" in await world.say(ann, "streak")
    await answer_on(world, ann, 3)
    assert await world.streak(ann) == 3


async def test_any_answer_in_any_chat_keeps_it(world):
    ann = world.member("Ann")
    await world.schedule()
    await answer_on(world, ann, 1)
    await world.until("2027-03-02 12:00")
    asked = await world.say(ann, "quiz", private=True)
    await world.press(ann, asked, asked.wrong)
    await world.until("2027-03-03 12:00")
    assert await world.streak(ann) == 2


async def test_seven_days_earn_a_freeze_that_spends_itself(world):
    ann = world.member("Ann")
    await world.schedule()
    await answer_on(world, ann, *range(1, 8))
    assert "Freezes: 1 of 2" in await world.say(ann, "streak")
    await answer_on(world, ann, 9)
    after = await world.say(ann, "streak")
    assert "8-day streak" in after and "Freezes: 0 of 2" in after
    await answer_on(world, ann, 11)
    assert await world.streak(ann) == 1


async def test_without_drills_every_day_is_due(world):
    ann = world.member("Ann")
    for _ in range(2):
        await world.study(ann)
        await world.wait(days=1)
    assert await world.streak(ann) == 2
    await world.wait(days=1)
    assert await world.streak(ann) == 0


async def test_an_outage_of_over_an_hour_costs_nobody_a_streak(world):
    ann = world.member("Ann")
    await world.schedule()
    await answer_on(world, ann, 1)
    await world.until("2027-03-02 20:00")
    await world.restart(minutes=65)
    await world.until("2027-03-03 20:00")
    assert await world.streak(ann) == 1
    await world.restart(minutes=50)
    await world.until("2027-03-04 10:00")
    assert await world.streak(ann) == 0


async def test_days_of_downtime_are_not_due_without_drills_either(world):
    ann = world.member("Ann")
    await world.study(ann)
    await world.restart(days=4)
    await world.study(ann)
    assert await world.streak(ann) == 2


async def test_removing_the_last_drill_does_not_make_today_due(world):
    ann = world.member("Ann")
    panel = await world.schedule(days="mon")
    await answer_on(world, ann, 1)
    await world.until("2027-03-03 22:00")
    await world.press(world.admin, await world.press(world.admin, panel, "Remove"), "Yes")
    await world.until("2027-03-04 23:00")
    assert await world.streak(ann) == 1
    await world.until("2027-03-05 00:01")
    assert await world.streak(ann) == 0


async def test_a_new_zone_that_ends_the_day_early_does_not_miss_it(world):
    ann = world.member("Ann")
    await world.study(ann)
    await world.until("2027-03-02 20:00")
    panel = await world.press(world.admin, await world.say(world.admin, "settings"), "Time zone")
    await world.press(world.admin, panel, "Sydney")
    await world.study(ann)
    assert await world.streak(ann) == 2
    await world.wait(days=2)
    assert await world.streak(ann) == 0


async def test_streak_advises_only_what_can_help(world):
    ann = world.member("Ann")
    await world.press(world.admin, await world.say(world.admin, "settings"), "Drills: reveal at")
    await world.schedule("21:00", days="mon")
    await world.say(ann, "streak")
    await world.until("2027-03-01 21:00")
    await world.answer_drill(world.admin)
    await world.until("2027-03-02 00:30")
    advice = await world.say(ann, "streak")
    assert "Monday" not in advice and "No drill is planned for today" in advice


async def test_a_machine_that_is_off_each_night_still_has_due_days(telegram):
    ann = telegram.member("Ann")
    await telegram.schedule()
    for day in range(1, 12):
        if day in (1, 11):
            await answer_on(telegram, ann, day)
        await telegram.until(f"2027-03-{day + 1:02} 02:00")
        await telegram.restart(hours=2)
    assert await telegram.streak(ann) == 1
