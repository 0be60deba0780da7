import re

from tests.harness.telegram import TelegramWorld
from tests.scenarios.course.test_plan import paste
from tests.scenarios.imports.test_import import add, open_bank


async def up_next(world, panel):
    if not isinstance(world, TelegramWorld):
        return await world.press(world.admin, panel, "Up next")
    return await world.after(world.fake.open_link(world.admin, panel.message, "Up next"))


def listed(seen):
    return re.findall(r"Question (\w+)\?", seen.text)


async def add_drills_first(world, **topics):
    lines = ["# geo"]
    for name, questions in topics.items():
        lines.append(f"## {name}")
        lines += [f"1. Question {q}?\nA) true {q}\nB) false {q}\nAnswer: A\n" for q in questions]
    await add(world, "\n".join(lines))
    await world.press(world.admin, await open_bank(world), "Drills first")


async def test_what_is_shown_in_private_is_what_is_posted(world):
    panel = await world.schedule(count=3)
    shown = await up_next(world, panel)
    assert shown.is_private and "Mon 1 Mar, 09:00" in shown and "true" not in shown
    first, second, third = listed(shown)
    shown = await world.press(world.admin, shown, "Skip 2")
    coming = listed(shown)
    assert coming[:2] == [first, third] and coming[2] != second
    await world.restart()
    await world.until("2027-03-01 09:01")
    assert [drill.question for drill in world.drills] == coming
    assert "no longer next" in await world.press(world.admin, shown, "Skip 1")


async def test_a_skipped_question_leaves_the_files_order_and_is_free_for_quizzes(world):
    await add_drills_first(world, Rivers=["nile", "rhine", "volga"])
    shown = await up_next(world, await world.schedule())
    assert listed(shown) == ["nile"]
    assert listed(await world.press(world.admin, shown, "Skip")) == ["rhine"]
    assert (await world.say(world.admin, "quiz")).question == "nile"
    await world.until("2027-03-02 09:01")
    assert [drill.question for drill in world.drills] == ["rhine", "volga"]


async def test_two_drills_share_the_files_order(world):
    await add_drills_first(world, Rivers=["nile", "rhine", "volga"])
    await world.schedule()
    assert listed(await up_next(world, await world.schedule("18:00"))) == ["rhine"]
    await world.until("2027-03-02 09:01")
    assert [drill.question for drill in world.drills] == ["nile", "rhine", "volga"]


async def test_with_a_plan_the_files_order_holds_within_the_taught_topics(world):
    await add_drills_first(world, Peaks=["etna", "fuji"], Rivers=["nile", "rhine", "volga"])
    await paste(world, "2027-03-01 rivers\n2027-03-03 peaks")
    await world.schedule()
    await world.until("2027-03-05 09:01")
    assert [drill.question for drill in world.drills] == ["nile", "rhine", "etna", "fuji", "volga"]


async def test_what_was_shown_is_kept_from_quizzes(world):
    coming = listed(await up_next(world, await world.schedule(topics="pca", count=2)))
    for _ in range(3):
        assert (await world.say(world.admin, "quiz", topic="pca")).question not in coming
