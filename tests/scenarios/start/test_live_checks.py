"""The steps of `drillbot doctor --live` lead where they say, as far as the fakes can show."""

import re

import pytest

from adapters.cli.live_checks import BY_PLATFORM, SAMPLE
from tests.harness.screen import is_in_order, on_screen


def letter_of(post, option):
    return re.search(rf"^([A-C])\) {option}$", post.text, re.MULTILINE)[1]


async def add_sample(world, preview):
    assert "5 questions read" in preview
    added = await world.press(world.admin, preview, "Add for practice")
    await world.press(world.admin, added, "Only my questions")


async def ask_each_kind_and_pin_a_drill(world):
    admin = world.admin
    matrix = await world.say(admin, "quiz", topic="matrix")
    assert "(see the picture)" in matrix
    verdict = await world.press(admin, matrix, "B")
    assert verdict.is_private and "ad − bc" in verdict

    typed = await world.say(admin, "quiz", topic="typed")
    assert "✅" in await world.type_answer(admin, typed, "42")
    several = await world.say(admin, "quiz", topic="several")
    assert "✅" in await world.tick(admin, several, [letter_of(several, n) for n in (2, 4)])
    arabic = await world.say(admin, "quiz", topic="arabic")
    assert is_in_order(on_screen(arabic.text.split("\n")[1], None), "5 − 3", "SVM")

    panel = await world.press(admin, await world.schedule("9:00", "london"), "Pin it")
    await world.press(admin, panel, "Post now")
    await world.wait(seconds=5)
    assert len(world.drills) == 1


async def test_on_telegram(telegram):
    admin = telegram.admin
    telegram.room.bot_admin = True
    await telegram.confide(admin, "import")
    await telegram.type(admin, admin.private, SAMPLE)
    await telegram.wait(seconds=10)
    await add_sample(telegram, telegram.inbox(admin)[-1])
    await ask_each_kind_and_pin_a_drill(telegram)
    assert telegram.drills[0].message.is_pinned
    assert any(sent.photo and sent.visible_to for sent in telegram.fake.sent)

    bank = await telegram.press(admin, await telegram.confide(admin, "banks"), "Checks")
    shown = await telegram.fill(admin, bank, "Edit a question", "1")
    assert "\n    print(n)" in shown and "Edit" in shown.buttons


async def test_on_discord(discord_):
    admin = discord_.admin
    asked = await discord_.say(admin, "import")
    await add_sample(discord_, await discord_.fill(admin, asked, "Choose a file, or paste", SAMPLE))
    await ask_each_kind_and_pin_a_drill(discord_)

    [named] = (check for check in BY_PLATFORM["discord"] if "вопросы" in check.do)
    assert "вопросы" in await discord_.upload(admin, "вопросы.txt", named.paste)


@pytest.mark.parametrize("platform", BY_PLATFORM)
def test_each_button_that_a_step_names_is_one_of_the_bots(platform, source_messages):
    steps = " ".join(check.do for check in BY_PLATFORM[platform])
    # "Checks" is the sample's title.
    named = set(re.findall("“(.+?)”", steps)) - {"Checks"}
    assert named and named <= {text for _context, text in source_messages}
