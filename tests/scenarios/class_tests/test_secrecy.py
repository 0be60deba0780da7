"""Nothing asks, explains or exports a question of a test that has not closed."""

import io
import json

from python_calamine import CalamineWorkbook

from tests.harness.banks import write_kinds_bank
from tests.harness.papers import add_bank, choose, close_now, follow, posted, set_test, sit
from tests.scenarios.exams.test_exam import begin

TAKEN = "drill or test"
WITHHELD = "withheld until marked"


async def schedule_test(world, **arguments):
    panel = await world.say(world.admin, "test", **arguments)
    await choose(world, panel, "Opens", "In an hour", "Schedule it")


async def test_nothing_else_asks_the_questions_of_a_coming_test(world):
    ann = world.member("Ann")
    missed = await world.say(ann, "quiz", topic="kmeans")
    await world.press(ann, missed, missed.wrong)
    await world.wait(minutes=6)
    await schedule_test(world, topics="kmeans")

    assert TAKEN in await world.say(ann, "quiz", topic="kmeans")
    assert TAKEN in await world.say(ann, "quiz", topic="kmeans", private=True)
    assert TAKEN in await world.say(ann, "match", topic="kmeans")
    assert TAKEN in await world.confide(ann, "exam", topic="kmeans")
    assert "Nothing to review" in await world.confide(ann, "review")
    assert "Because" not in await world.press(ann, missed, missed.right)
    assert "0 questions" in await world.say(world.admin, "test", topics="kmeans")
    await world.schedule("8:30", topics="kmeans")
    await world.until("2027-03-01 08:45")
    assert world.drills == []

    await world.until("2027-03-02 10:00")
    assert "kmeans0" in await world.confide(ann, "review")


async def test_what_was_dealt_before_it_was_set_shows_no_key_until_it_closes(world):
    ann, bob = world.member("Ann"), world.member("Bob")
    quiz = await world.say(ann, "quiz", topic="kmeans")
    exam = await begin(world, bob, topic="kmeans")
    await set_test(world, "Closes", "3 days", topics="kmeans")

    assert "match or test" in await world.press(ann, quiz, quiz.right)
    overview = await world.press(bob, exam, exam.right)
    assert "Not marked yet: 1" in await world.press(bob, overview, "Hand in")
    await world.wait(days=2)
    assert "Answer:" not in quiz
    await world.wait(days=2)
    assert "Answer:" in posted(world, "Question kmeans0?\n\nA)")


async def test_a_bank_that_is_kept_for_tests_is_left_alone_by_drills(world):
    await add_bank(world, size=3)
    await choose(world, await world.confide(world.admin, "banks"), "Friday", "Keep for tests")
    await world.schedule(topics="friday, pca", count=5)
    await world.until("2027-03-01 09:01")
    assert [seen.question[:3] for seen in world.drills] == ["pca"] * 3
    assert "3 questions of “Friday”" in await world.say(world.admin, "test")


async def test_no_score_is_shown_before_the_close(world):
    ann = world.member("Ann")
    post = await set_test(world, topics="svm", count=2)
    _, second = await sit(world, ann, post, "r", hand_in=False)
    sitting_id = second.buttons["Skip"].split(":")[2]
    overview = await world.press(ann, second, "Overview")
    done = await world.press(ann, overview, "Hand in")
    help_ = await world.say(ann, "help", private=True)
    for data in (f"1:er:{sitting_id}", f"1:ev:{sitting_id}:0", f"1:ech:{sitting_id}"):
        assert "out of date" in await world.forge(ann, help_, data)
    assert "handed in" in done and "No answers here yet" in await world.confide(ann, "progress")

    exported = await world.press(ann, await world.confide(ann, "privacy"), "Export")
    [sitting] = json.loads(world.download(exported))["sittings"]
    assert sitting["marks"] == sitting["outcomes"] == sitting["responses"] == WITHHELD


async def test_the_data_export_does_not_tell_an_options_place_in_its_file(telegram):
    world, ann = telegram, telegram.member("Ann")
    write_kinds_bank(world.banks)
    await world.restart()
    await world.press(ann, await world.say(ann, "quiz", topic="several"), "A")
    await world.press(ann, await begin(world, ann, topic="svm"), "A")
    exported = await world.press(ann, await world.confide(ann, "privacy"), "Export")
    data = json.loads(world.download(exported))
    assert data["sittings"][0]["responses"] == data["ticks"][0]["chosen"] == WITHHELD


async def test_deleting_ones_data_gives_no_second_sitting(world):
    ann = world.member("Ann")
    post = await set_test(world, topics="svm", count=2)
    await sit(world, ann, post, "w", hand_in=False)
    sure = await world.press(ann, await world.confide(ann, "privacy"), "Delete")
    await world.press(ann, sure, "Yes")
    assert "cannot start it afresh" in await follow(world, ann, post, "Start")


async def admin_who_has_flagged(world):
    """Add a bank of one question, and return a second admin, who has missed and flagged it."""
    other = world.member("Other")
    world.room.admins.append(other)
    await add_bank(world, size=1)
    quiz = await world.say(other, "quiz", topic="friday")
    await world.press(other, await world.press(other, quiz, quiz.wrong), "Flag")
    await world.wait(minutes=6)
    return other


async def test_another_admin_reaches_no_key_without_giving_up_their_rank(telegram):
    world, other = telegram, await admin_who_has_flagged(telegram)
    post = await set_test(world, topics="Friday")

    async def through(command, *labels):
        seen = await world.confide(other, command)
        for label in labels:
            seen = await world.press(other, seen, label)
        return seen

    assert "in a test that has not closed" in await through("export", "Friday", "YAML")
    assert "in a test that has not closed" in await through("flags", "🔒")
    assert "quiz1" not in repr(await through("flags"))
    bank = await through("banks", "Friday")
    assert "in a test that has not closed" in await world.fill(other, bank, "Edit a", "quiz1")
    again = await world.upload(other, "Friday.txt", "1. New?\nA) yes\nB) no\nAnswer: A")
    assert "in a test that has not closed" in again
    book = CalamineWorkbook.from_filelike(
        io.BytesIO(world.download(await through("export", "Results")))
    )
    assert len(book.get_sheet_by_name("Questions", load_merged_cells=False).to_python()) == 1

    panel = await follow(world, other, await world.say(other, "test"), "Manage")
    await world.press(other, await world.press(other, panel, "Look through"), "Show me")
    assert "Answer: A" in await through("flags", "quiz1")
    await sit(world, other, post, "r")
    assert "Nobody sat it for a rank" in await close_now(world)


async def test_no_list_shows_a_kept_question_to_an_admin_who_is_still_ranked(telegram):
    world, other = telegram, await admin_who_has_flagged(telegram)
    await choose(world, await world.confide(world.admin, "banks"), "Friday", "Keep for tests")

    assert "quiz1" in repr(await world.confide(world.admin, "flags"))
    preview = await world.upload(other, "Friday.txt", "1. New?\nA) yes\nB) no\nAnswer: A")
    assert "1 removed" in preview and "quiz1" not in preview
    flags = await world.confide(other, "flags")
    assert "quiz1" not in repr(flags)

    assert "Answer: A" in await world.press(other, flags, "🔒")
    assert "quiz1" in repr(await world.confide(other, "flags"))
    await sit(world, other, await set_test(world, topics="Friday"), "r")
    await close_now(world)
    assert "Unranked" in world.inbox(other)[-1]


async def test_whoever_exported_the_bank_beforehand_is_unranked(telegram):
    world, other = telegram, telegram.member("Other")
    world.room.admins.append(other)
    await add_bank(world, size=1)
    formats = await world.press(other, await world.confide(other, "export"), "Friday")
    await world.press(other, formats, "YAML")
    await sit(world, other, await set_test(world, topics="Friday"), "r")
    await close_now(world)
    assert "Unranked" in world.inbox(other)[-1]


async def test_the_keys_of_the_operators_banks_are_not_shown_to_an_admin(world):
    panel = await world.say(world.admin, "test", topics="kmeans")
    paper = await choose(world, await follow(world, world.admin, panel, "Look"), "Show me")
    assert "kmeans0" in paper and "→" not in paper
    assert "Answer:" not in await choose(world, paper, "1")
