"""Setting a test, sitting it, and its results."""

import asyncio
from unittest.mock import AsyncMock

import pytest
import yaml
from sqlalchemy import select

from bot.api.events import Actor, Place, PlaceKind, Press
from bot.core.chats import chat_store
from bot.core.papers import class_test_store, sitting_store
from bot.core.papers.buttons import START_TEST
from bot.db import tables
from bot.features.class_tests.lifecycle import next_name
from tests.harness.banks import question, write_kinds_bank
from tests.harness.links import differences
from tests.harness.papers import add_bank, choose, close_now, follow, manage, posted, set_test, sit
from tests.harness.telegram import TelegramWorld


async def test_two_taps_set_it_and_the_close_gives_ranks_and_scorecards(world):
    ann, bob, cem = map(world.member, ("Ann", "Bob", "Cem"))
    post = await set_test(world, "Marks", "−¼", topics="svm", count=4)
    assert "Test 1" in post and "4 questions · 8 minutes" in post and post.labels == ["Start"]

    of_ann, waiting = await sit(world, ann, post, "rrrr")
    of_bob, _ = await sit(world, bob, post, "rrw-")
    await sit(world, cem, post, "ww", hand_in=False)
    await sit(world, world.admin, post, "rrrr")
    assert sorted(of_ann) == sorted(of_bob) and of_ann != of_bob
    assert waiting.is_private and "handed in Test 1" in waiting and not waiting.labels
    assert "handed in" in await follow(world, ann, post, "Start")
    assert await world.count(tables.answers) == 0 and await world.streak(bob) == 1

    await world.wait(days=1, seconds=5)
    results = posted(world, "Results")
    assert "3 sat it. Median: 1.75 of 4." in results
    assert "🥇 Ann · 4\n🥈 Bob · 1.75\n🥉 Cem · −0.5\n" in results and "Admin" not in results
    assert "Hardest question, 33% right" in results
    card = world.inbox(bob)[-1]
    assert "Test 1: 1.75 of 4" in card and "Rank 2 of 3 · percentile 66.67" in card
    assert "2 right, 1 wrong, 1 blank" in card
    assert "Unranked" in await follow(world, world.admin, results, "My scorecard")

    miss = await world.press(bob, card, "Go through the misses")
    assert miss.question == of_bob[2] and f"Because of {of_bob[2]}" in miss
    miss = await world.press(bob, miss, "Next")
    assert miss.question == of_bob[3] and "Left blank" in miss
    assert "Rank 2 of 3" in await world.press(bob, miss, "Result")
    assert "Review · 2 left" in await world.confide(bob, "review")
    assert await world.board() == [] and await differences(world) == []
    assert "did not sit it" in await follow(world, world.member("Dee"), post, "My scorecard")


async def test_someone_can_leave_and_come_back_until_their_time_is_up(world):
    ann = world.member("Ann")
    post = await set_test(world, topics="svm", count=3, minutes=10)
    _, left_at = await sit(world, ann, post, "r", hand_in=False)
    await world.wait(minutes=5)
    back = await follow(world, ann, post, "Start")
    assert back.question == left_at.question and "Question 2/3 · ⏱ 5 min left" in back
    await world.wait(minutes=5)
    late = await world.press(ann, back, back.right)
    assert "Your time is up" in late and "1 of 3 questions answered" in late


async def test_an_outage_costs_nobody_their_minutes(world):
    ann = world.member("Ann")
    post = await set_test(world, "Closes", "1 hour", topics="svm", count=2, minutes=20)
    await world.wait(minutes=45)
    _, seen = await sit(world, ann, post, "r", hand_in=False)
    assert "15 min left" in seen
    await world.restart(hours=3)
    seen = await follow(world, ann, post, "Start")
    assert "15 min left" in seen
    await world.press(ann, seen, seen.right)
    await world.wait(minutes=16)
    assert "Ann · 2" in posted(world, "Results")


async def test_a_long_outage_over_the_close_gives_back_the_time_that_was_left(telegram):
    world, ann = telegram, telegram.member("Ann")
    post = await set_test(world, "Closes", "3 hours", topics="svm", count=2, minutes=20)
    await world.wait(hours=1)
    await sit(world, ann, post, "r", hand_in=False)
    connect = world.connect

    async def connect_after_the_scheduler_has_run():
        await world.engine.scheduler.tick()
        await connect()

    world.connect = connect_after_the_scheduler_has_run
    await world.restart("2027-03-03 09:00")
    assert "20 min left" in await follow(world, ann, post, "Start")
    panel = await manage(world)
    assert "Closes Wed 3 Mar, 10:00" in panel
    await world.wait(minutes=115)
    await world.restart(hours=1)
    assert "Closes Wed 3 Mar, 11:15" in await choose(world, panel, "Extend", "15 minutes")


def private_press(user, data, at=None):
    place = Place("telegram", PlaceKind.PRIVATE, str(user.id))
    return Press(place=place, actor=Actor(str(user.id), user.name), data=data, at=at)


async def test_the_close_waits_for_answers_that_were_given_in_time(telegram):
    world, ann, bob = telegram, telegram.member("Ann"), telegram.member("Bob")
    post = await set_test(world, "Closes", "10 minutes", topics="svm", count=1, minutes=10)
    screens = {user: await follow(world, user, post, "Start") for user in (ann, bob)}
    await world.wait(minutes=9)
    given_at = world.clock.now()
    world.clock.skip(seconds=55)
    for user, seen in screens.items():
        await world.engine.handle(private_press(user, seen.buttons[seen.right], given_at))
        await world.wait(seconds=0.9)
    await world.wait(seconds=1)
    assert "🥇 Ann · 1\n🥇 Bob · 1" in posted(world, "Results")


async def test_the_close_waits_for_those_behind_a_slow_batch(telegram, monkeypatch):
    world, ann, bob = telegram, telegram.member("Ann"), telegram.member("Bob")
    post = await set_test(world, "Closes", "10 minutes", topics="svm", count=1, minutes=10)
    screens = {user: await follow(world, user, post, "Start") for user in (ann, bob)}
    await world.wait(minutes=9)
    given_at, save = world.clock.now(), sitting_store.save

    async def save_slowly(*arguments):
        world.clock.skip(seconds=55)
        await save(*arguments)

    monkeypatch.setattr(sitting_store, "save", save_slowly)
    for user, seen in screens.items():
        await world.engine.handle(private_press(user, seen.buttons[seen.right], given_at))
        await world.engine.scheduler.tick()
    await world.wait(seconds=2)
    assert "🥇 Ann · 1\n🥇 Bob · 1" in posted(world, "Results")


async def test_a_crowd_that_starts_looks_its_chat_up_once(telegram, monkeypatch):
    world = telegram
    await set_test(world, topics="svm", count=1)
    async with world.engine.database.read() as db:
        test = await class_test_store.find(db, await db.scalar(select(tables.class_tests.c.id)))
    crowd = [world.member(f"S{n}") for n in range(30)]
    world.room.members.update(crowd)
    find = AsyncMock(wraps=chat_store.find_by_id)
    monkeypatch.setattr(chat_store, "find_by_id", find)
    presses = [private_press(user, START_TEST.data(test.chat.id, test.code)) for user in crowd]
    replies = await asyncio.gather(*map(world.engine.handle, presses))
    assert all("Question 1/1" in reply.view.text for reply in replies) and find.await_count == 1


async def test_a_crowd_waits_its_turn_on_telegram_and_holds_up_nobody_else(telegram):
    world, fake = telegram, telegram.fake
    post = await set_test(world, topics="svm", count=3)
    crowd = [world.member(f"S{n}") for n in range(80)]
    first = await follow(world, crowd[0], post, "Start")
    world.clock.skip(seconds=4)
    for user in crowd[1:]:
        world.room.members.add(user)
        fake.open_link(user, post.message, "Start")
    await world.hear()
    assert sum(bool(world.inbox(user)) for user in crowd[1:]) == 25

    taps = [fake.tap(crowd[0], first.message, label) for label in ("A", "Overview")]
    assert "/quiz" in await world.after(fake.say(world.admin, world.room, "/help"))
    assert all("will take a moment" in tap.alert for tap in taps)
    for sent in (50, 75, 79):
        await world.clock.sleepers()
        world.clock.skip(seconds=1)
        await fake.until(lambda sent=sent: sum(bool(world.inbox(u)) for u in crowd[1:]) == sent)
    await fake.until(lambda: first.is_edited)
    assert "1 of 3 questions answered" in first and first.message.edits == 1
    assert fake.floods == 0


async def test_every_kind_of_answer_is_taken(world):
    write_kinds_bank(world.banks)
    await world.restart()
    ann = world.member("Ann")
    post = await set_test(world, topics="figure, word, flash")
    assert "2 questions" in post
    seen = await follow(world, ann, post, "Start")
    for _ in range(2):
        typed = "-1/3" if seen.question == "figure" else "Supervised learning"
        seen = await world.type_answer(ann, seen, typed)
    await close_now(world)
    assert "Ann · 2" in posted(world, "Results")


async def test_a_range_of_a_banks_numbers_with_a_name_and_her_own_marks(world):
    await add_bank(world, first=101)
    panel = await world.say(world.admin, "test", topics="friday", count="102-104")
    assert "3 questions of “Friday”, No. 102 to 104" in panel
    panel = await world.fill(world.admin, panel, "Name", "Week 3 quiz")
    panel = await world.fill(world.admin, await choose(world, panel, "Marks"), "Other", "+2 -0.5")
    warning = await follow(world, world.admin, panel, "Look through it")
    paper = await world.press(world.admin, warning, "Show me")
    assert paper.is_private and "2. Question quiz103?\n→ true quiz103" in paper
    await choose(world, paper, "2", "Leave it out", "Back", "Post it")
    post = posted(world, "You sit it once")
    assert "Week 3 quiz" in post and "+2 if right, −½" in post
    questions, _ = await sit(world, world.member("Ann"), post, "rw")
    assert sorted(questions) == ["quiz102", "quiz104"]
    assert "Median: 1.5 of 4" in await close_now(world)


async def test_it_opens_and_closes_at_the_times_that_were_typed(world):
    panel = await world.say(world.admin, "test", topics="svm", count=2)
    panel = await choose(world, panel, "Opens", "A day and time", "Berlin")
    for label, typed in (("Opens", "friday 6pm"), ("Closes", "20:00")):
        panel = await world.fill(world.admin, await choose(world, panel, label), "A day", typed)
    await choose(world, panel, "Schedule it")
    await world.until("2027-03-05 17:59")
    assert not any("You sit it once" in seen for seen in world.public())
    await world.until("2027-03-05 18:01")
    await sit(world, world.member("Ann"), posted(world, "You sit it once"), "rr")
    await world.until("2027-03-05 20:01")
    assert "Ann · 2" in posted(world, "Results")


async def test_she_can_extend_it_and_give_one_person_more_time(world):
    ann, bob = world.member("Ann"), world.member("Bob")
    post = await set_test(world, "Closes", "10 minutes", topics="svm", count=2, minutes=10)
    await choose(world, await manage(world), "Extend", "15 minutes")
    assert "now closes" in posted(world, "Test 1 now")
    await sit(world, ann, post, "r", hand_in=False)
    await world.wait(minutes=20)
    await sit(world, bob, post, "r-")

    found = await world.fill(world.admin, await manage(world), "More time", "ann")
    assert "Ann has 30 minutes more" in await choose(world, found, "30")
    await world.wait(minutes=15)
    assert not any("Results" in seen for seen in world.public())
    assert "has closed" in await follow(world, world.member("Cem"), post, "Start")
    seen = await world.press(ann, world.inbox(ann)[-1], "Go to the test")
    await world.press(ann, await world.press(ann, seen, seen.right), "Hand in")
    assert "🥇 Ann · 2\n🥈 Bob · 1" in posted(world, "Results")


async def test_a_corrected_key_regrades_it(world):
    ann, bob = world.member("Ann"), world.member("Bob")
    await add_bank(world, size=1)
    post = await set_test(world, topics="Friday")
    await sit(world, ann, post, "r")
    seen = await follow(world, bob, post, "Start")
    await world.press(bob, seen, seen.text.partition(") false quiz1/0")[0][-1])
    closed = await close_now(world)
    assert "🥇 Ann · 1\n🥈 Bob · 0" in posted(world, "Results")

    await choose(world, closed, "Look through it", "1", "Correct it", "Key is B", "Confirm")
    await world.wait(minutes=6)
    results = posted(world, "Results after regrading")
    assert "🥇 Bob · 1\n🥈 Ann · 0" in results
    assert "Rank 2 of 2" in await follow(world, ann, results, "My scorecard")
    assert await differences(world) == []


async def test_a_weekly_test_takes_the_next_questions_and_stops_when_there_are_none(world):
    ann = world.member("Ann")
    await add_bank(world, size=4)
    post = await set_test(world, "Every week", topics="Friday", count=2)
    assert "open in a drill or test" in await world.say(ann, "quiz", topic="friday")
    first, _ = await sit(world, ann, post, "rr")
    await world.wait(days=7)
    post = posted(world, "You sit it once")
    second, _ = await sit(world, ann, post, "rr")
    assert "Test 2" in post and sorted(first) + sorted(second) == [f"quiz{n}" for n in range(1, 5)]
    await world.wait(days=7)
    assert "no fresh questions left" in world.inbox(world.admin)[-1]


async def test_a_weekly_test_from_topics_never_repeats_a_question(telegram):
    world, ann = telegram, telegram.member("Ann")
    first, _ = await sit(world, ann, await set_test(world, "Every week", topics="pca 2"), "rr")
    await world.wait(days=7)
    second, _ = await sit(world, ann, posted(world, "1 question ·"), "r")
    assert sorted(first + second) == ["pca0", "pca1", "pca2"]


async def test_a_bare_command_goes_on_with_a_kept_bank_as_the_last_test_did(telegram):
    world = telegram
    await add_bank(world, "Friday quizzes", size=7)
    await choose(world, await world.confide(world.admin, "banks"), "Friday", "Keep for tests")
    await set_test(world, topics="quizzes 1-3 15")
    await close_now(world)
    assert "No. 4 to 6\nTime limit: 15 minutes" in await world.say(world.admin, "test")


async def test_cancelling_frees_its_questions(world):
    post = await set_test(world, topics="kmeans")
    ann = world.member("Ann")
    begun = await follow(world, ann, post, "Start")
    await choose(world, await manage(world), "Cancel it", "Yes, cancel it")
    assert "out of date" in await world.press(ann, begun, begun.right)
    assert "kmeans0" in await world.say(world.admin, "quiz", topic="kmeans")


async def test_only_an_admin_sets_one_and_bad_arguments_name_the_cause(world):
    assert "Only an admin" in await world.say(world.member("Ann"), "test")
    assert "from 1 to 200" in await world.say(world.admin, "test", topics="svm", count=201)
    assert "go with a bank" in await world.say(world.admin, "test", topics="svm", count="1-5")
    assert "no questions numbered" in await world.say(
        world.admin, "test", topics="history", count="40-50"
    )


async def edit_key(world, name):
    """Make another option the key of one of the bank's questions."""
    bank = await choose(world, await world.confide(world.admin, "banks"), "Friday")
    shown = await world.fill(world.admin, bank, "Edit a", name)
    edited = question(name, options=[{"right": "true anew"}, {"wrong": "false as before"}])
    text = yaml.dump({"topic": "friday", "questions": [edited]})
    return await world.fill(world.admin, shown, "Edit", text)


async def test_a_scheduled_test_asks_its_questions_as_they_are_when_it_opens(discord_):
    world, ann = discord_, discord_.member("Ann")
    await add_bank(world, size=2)
    panel = await world.say(world.admin, "test", topics="Friday")
    await choose(world, panel, "Opens", "In an hour", "Schedule it")
    await edit_key(world, "quiz1")
    bank = await choose(world, await world.confide(world.admin, "banks"), "Friday")
    await choose(world, await world.fill(world.admin, bank, "Edit a", "quiz2"), "Remove", "Yes")
    await world.wait(hours=1)
    assert "has opened with 1 question" in world.inbox(world.admin)[-1]
    seen = await follow(world, ann, posted(world, "1 question ·"), "Start")
    assert "true anew" in seen
    await world.press(ann, seen, seen.right)
    assert "the open test still asks" in await edit_key(world, "quiz1")
    assert "Median: 1 of 1" in await close_now(world)


async def test_a_weekly_test_waits_for_a_new_term_and_counts_in_it(telegram):
    world = telegram
    await world.schedule(topics="pca", days="sunday")
    await world.say(world.admin, "plan", lines="start 1 March")
    await set_test(world, "Every week", topics="svm", count=2)
    await close_now(world)
    await choose(world, await world.say(world.admin, "plan"), "New term", "15 Mar", "Yes")
    panel = await world.say(world.admin, "test")
    refused = await choose(world, panel, "Every week", "Opens", "Tomorrow", "Schedule it")
    assert "skips breaks and days outside the term" in refused

    await world.until("2027-03-15 07:00")
    assert not any("You sit it once" in seen for seen in world.public())
    await world.until("2027-03-15 09:00")
    assert "Test 1" in posted(world, "Closes Tue 16 Mar")
    assert "Test 2" in await world.say(world.admin, "test")


@pytest.mark.parametrize("labels", [("Every week",), ()])
async def test_a_question_that_was_left_out_is_not_in_the_next_test(telegram, labels):
    world = telegram
    await add_bank(world)
    await choose(world, await world.confide(world.admin, "banks"), "Friday", "Keep for tests")
    panel = await choose(world, await world.say(world.admin, "test", topics="Friday 3"), *labels)
    warning = await follow(world, world.admin, panel, "Look through it")
    await choose(world, warning, "Show me", "2", "Leave it out", "Back", "Post it")
    await world.wait(days=7)
    post = posted(world, "📝 Test 2") if labels else await set_test(world)
    questions, _ = await sit(world, world.member("Ann"), post, "rr")
    assert sorted(questions) == ["quiz4", "quiz5"]


async def test_a_paper_has_up_to_200_questions_in_a_test_and_in_an_exam(discord_):
    world, ann = discord_, discord_.member("Ann")
    await add_bank(world, size=201)
    assert "from 1 to 200" in await world.say(world.admin, "test", topics="Friday", count=201)
    post = await set_test(world, "Marks", "+4/−1", topics="Friday", count=200)
    await sit(world, ann, post, "rrw", hand_in=False)
    assert "Median: 7 of 800" in await close_now(world)

    seen = await world.confide(ann, "exam", topic="friday", count=200)
    for label in ("Marks", "+4/−1", "Start"):
        seen = await world.press(ann, seen, label)
    assert "Exam 1/200" in seen
    seen = await world.press(ann, seen, seen.right)
    seen = await world.press(ann, await world.press(ann, seen, "Overview"), "Hand in")
    assert "Exam result: 4 of 800" in seen


@pytest.mark.parametrize("typed", ["tomorrow 20:00", "Tomorrow 20:00"])
async def test_tomorrow_is_counted_from_today_and_not_from_the_opening(discord_, typed):
    world = discord_
    panel = await world.say(world.admin, "test", topics="svm", count=2)
    panel = await choose(world, panel, "Opens", "A day and time", "Berlin")
    panel = await world.fill(
        world.admin, await choose(world, panel, "Opens"), "A day", "friday 6pm"
    )
    refused = await world.fill(world.admin, await choose(world, panel, "Closes"), "A day", typed)
    assert "It must be after" in refused


async def test_a_scorecard_comes_as_a_picture(online):
    world, ann = online, online.member("Ann")
    await sit(world, ann, await set_test(world, topics="svm", count=1), "r")
    await close_now(world)
    *earlier, card = world.inbox(ann)
    assert "Rank 1 of 1" in card
    if isinstance(world, TelegramWorld):
        assert earlier[-1].message.photo
    else:
        assert world.download(card).startswith(b"\x89PNG")


async def test_an_answer_after_the_close_is_told_so_and_does_not_count(world):
    ann = world.member("Ann")
    _, left_at = await sit(
        world, ann, await set_test(world, topics="svm", count=2), "r", hand_in=False
    )
    await close_now(world)
    late = await world.press(ann, left_at, left_at.right)
    assert late.text == "Test 1 has closed."
    assert "Test 1: 1 of 2" in await world.press(ann, late, "My scorecard")


@pytest.mark.parametrize(
    ("name", "following"),
    [
        ("Quiz 9", "Quiz 10"),
        ("Q3", "Q4"),
        ("Mock 104", "Mock 105"),
        ("Class 10 mock", "Class 10 mock 2"),
        ("NEET 2027", "NEET 2027 2"),
        ("NEET 2027 2", "NEET 2027 3"),
        ("CS101", "CS101 2"),
        ("", ""),
    ],
)
def test_a_weekly_tests_name_counts_up_but_keeps_a_year_or_a_courses_code(name, following):
    assert next_name(name) == following
