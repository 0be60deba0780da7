"""What survives a new version of a bank: corrections, history, drills and plans."""

import base64

import pytest
from sqlalchemy import select

from bot.db import tables
from bot.features.imports import replacing
from tests.harness.banks import png, question, write_bank
from tests.scenarios.imports.test_import import add, open_bank, rivers

SHEET = """# geo
## Capitals
1. Question capital? Wich city governs Australia
A) Sydney
B) Canberra
C) Perth
Answer: A
"""
MENDED = SHEET.replace("Wich", "Which")


def letter_of(post, text):
    return next(x for x in "ABCD" if f"{x}) {text}" in post)


async def answer(world, text, topic="capital"):
    member = world.member(f"Member {world.clock.now():%H%M%S}")
    post = await world.say(member, "quiz", topic=topic)
    return member, await world.press(member, post, letter_of(post, text))


async def flag(world, text="Canberra", topic="capital"):
    await world.press(*await answer(world, text, topic), "Flag")


async def correct(world, label="Key is B"):
    shown = await world.press(world.admin, await world.confide(world.admin, "flags"), "Question")
    await world.press(world.admin, await world.press(world.admin, shown, label), "Confirm")


async def replace(world, text):
    preview = await world.upload(world.admin, "geo.txt", text)
    shown = preview.text
    assert "now has" in await world.press(world.admin, preview, "Replace")
    return shown


async def is_right(world, text, topic="capital"):
    return "✅" in (await answer(world, text, topic))[1]


@pytest.mark.parametrize(
    "newer",
    [
        MENDED,
        SHEET.replace("## Capitals", "## Capital cities"),
        SHEET.replace("Sydney", "Sidney"),
        MENDED.replace(
            "A) Sydney\nB) Canberra\nC) Perth", "A) Canberra\nB) Perth\nC) Sydney"
        ).replace("Answer: A", "Answer: C"),
    ],
    ids=["prompt", "topic", "old key", "order"],
)
async def test_a_corrected_key_survives_an_import_that_leaves_the_key_alone(world, newer):
    await add(world, SHEET)
    await flag(world)
    await correct(world)
    assert "Corrections made in /flags that stay: 1." in await replace(world, newer)
    assert await is_right(world, "Canberra")


async def test_a_file_with_another_key_wins_and_the_preview_says_so(world):
    await add(world, SHEET)
    await flag(world)
    await correct(world)
    preview = await replace(world, SHEET.replace("Answer: A", "Answer: C"))
    assert "own key replaces the correction made in /flags (1): “Question capital?" in preview
    assert await is_right(world, "Perth")


async def test_a_corrected_key_survives_a_mended_year(world):
    await add(world, SHEET.replace("Australia", "Australia since 1972"))
    await flag(world)
    await correct(world)
    preview = await replace(world, SHEET.replace("Australia", "Australia since 1927"))
    assert "Corrections made in /flags that stay: 1." in preview
    assert await is_right(world, "Canberra")


async def test_the_preview_names_a_correction_whose_question_goes(world):
    await add(world, SHEET)
    await flag(world)
    await correct(world)
    preview = await replace(world, rivers("nile"))
    assert "go with questions that this file lacks (1): “Question capital?" in preview
    assert "⚠️" not in await replace(world, rivers("nile", "rhine"))


async def test_a_void_question_stays_void_until_it_is_restored(terminal):
    await add(terminal, SHEET)
    await flag(terminal)
    await correct(terminal, "Void it")
    await replace(terminal, MENDED)
    assert "Australia" not in await terminal.say(terminal.admin, "quiz", topic="capital")
    await correct(terminal, "Restore the original")
    assert await is_right(terminal, "Sydney")


async def test_correcting_a_flagged_version_also_corrects_the_mended_one(terminal):
    await add(terminal, SHEET)
    await flag(terminal)
    await replace(terminal, MENDED)
    assert not await is_right(terminal, "Canberra")
    await correct(terminal)
    assert len(await terminal.board()) == 2
    assert await is_right(terminal, "Canberra")


@pytest.mark.parametrize(("key", "right"), [("B", "Canberra"), ("A", "Sydney")])
async def test_an_edit_in_chat_keeps_a_correction_unless_it_changes_the_key(terminal, key, right):
    await add(terminal, SHEET)
    await flag(terminal)
    await correct(terminal)
    shown = await terminal.fill(
        terminal.admin, await open_bank(terminal), "Edit a question", "city"
    )
    await terminal.fill(terminal.admin, shown, "Edit", SHEET.replace("Answer: A", f"Answer: {key}"))
    assert await is_right(terminal, right)
    await replace(terminal, MENDED)
    assert await is_right(terminal, right)


async def test_a_correction_survives_a_change_in_the_operators_file(world):
    def write(name, prompt, *options):
        entry = question("capital", prompt=prompt, options=list(options))
        write_bank(world.banks, "atlas", {"topic": name, "questions": [entry]})

    write("capitals", "Question capital?", {"right": "Sydney"}, {"wrong": "Canberra"})
    await world.restart()
    await world.schedule(topics="capitals")
    await flag(world)
    await correct(world)
    write("capital-cities", "Question seat?", {"wrong": "Canberra, ACT"}, {"right": "Sydney"})
    await world.restart()
    assert await is_right(world, "Canberra")
    await world.until("2027-03-01 09:01")
    assert world.drills[0].question == "seat"


async def test_a_typo_mended_in_the_right_option_keeps_the_review(world):
    await add(world, MENDED.replace("Canberra", "Canbera").replace("Answer: A", "Answer: B"))
    ann, _ = await answer(world, "Perth")
    assert "1 changed." in await replace(world, MENDED.replace("Answer: A", "Answer: B"))
    await world.wait(days=1)
    review = await world.confide(ann, "review")
    assert "1 left" in review and "Canberra" in review
    assert await world.count(tables.memories) == 1


async def test_a_renamed_topic_keeps_its_drill_and_a_lost_one_is_warned_of(world):
    await add(world, rivers("nile", "rhine"))
    await world.schedule(topics="rivers")
    await world.confide(world.admin, "plan", lines="2027-03-01 rivers")
    preview = await replace(world, rivers("nile", "rhine").replace("Rivers", "Waters"))
    assert "Renamed topics keep their drills" in preview and "⚠️" not in preview
    await world.until("2027-03-01 09:01")
    assert "Waters" in world.drills[0]
    preview = await replace(world, rivers("etna").replace("Rivers", "Peaks"))
    assert "A drill asks topics that this file lacks: “Waters”" in preview
    assert "The plan has topics that this file lacks: “Waters”" in preview


async def test_a_replacement_that_is_cut_off_is_finished_after_a_restart(terminal, monkeypatch):
    await add(terminal, rivers("nile", "rhine", "po"))
    preview = await terminal.upload(terminal.admin, "geo.txt", rivers("elbe", "po", "seine"))
    monkeypatch.setattr(replacing, "QUESTIONS_PER_STEP", 1)
    one_step = replacing.step

    async def only_one_step(work, staged_id):
        await one_step(work, staged_id)
        return False

    with monkeypatch.context() as patch:
        patch.setattr(replacing, "step", only_one_step)
        await terminal.press(terminal.admin, preview, "Replace")
    await terminal.restart(minutes=1)
    assert "3 questions in 1 topic" in await open_bank(terminal)
    asked = {(await terminal.say(terminal.admin, "quiz")).question for _ in range(3)}
    assert asked == {"elbe", "po", "seine"}


async def test_what_was_never_asked_is_freed_and_history_stays(world):
    counted = tables.questions, tables.revisions, tables.topics, tables.pictures
    before = [await world.count(table) for table in counted]

    async def extra():
        return [await world.count(t) - n for t, n in zip(counted, before, strict=True)]

    await add(
        world, rivers("nile") + rivers("etna", "fuji").replace("# geo\n## Rivers", "## Peaks")
    )
    await world.study(world.member("Ann"), "rivers")
    await replace(world, rivers("nile", "rhine"))
    await replace(world, rivers("nile", "rhine") + "Explanation: Why.")
    assert await extra() == [2, 2, 1, 0]
    sure = await world.press(world.admin, await open_bank(world), "Remove")
    await world.press(world.admin, sure, "Yes, remove it")
    assert await extra() == [1, 1, 0, 0]
    assert await world.board() == ["1. Ann · 2"]


async def test_a_picture_is_freed_with_the_last_question_that_shows_it(terminal):
    def showing(name, width):
        uri = "data:image/png;base64," + base64.b64encode(png(width)).decode()
        return rivers(name).replace("?", f"? ![plot]({uri})")

    await add(terminal, showing("nile", 40))
    await terminal.study(terminal.member("Ann"), "rivers")
    await replace(terminal, showing("po", 41))
    await replace(terminal, showing("elbe", 42))
    async with terminal.engine.database.read() as db:
        kept = set(await db.scalars(select(tables.pictures.c.content)))
    assert kept == {png(40), png(42)}
