"""Flags, corrections and regrading."""

from tests.harness.banks import write_kinds_bank


async def drilled(world):
    """Ann answers as the key says and Bob does not, and he flags it."""
    ann, bob = world.member("Ann"), world.member("Bob")
    await world.schedule(topics="kmeans", days="mon")
    await world.until("2027-03-01 09:01")
    post = world.drills[0]
    await world.press(ann, post, post.right)
    bobs = next(x for x in "ABCD" if f"{x}) false kmeans0/0" in post)
    await world.press(bob, await world.press(bob, post, bobs), "Flag")
    return ann, bob


async def opened(world):
    return await world.press(world.admin, await world.confide(world.admin, "flags"), "Question")


async def test_a_new_key_shows_who_gains_and_loses_and_then_regrades(world):
    ann, bob = await drilled(world)
    shown = await opened(world)
    assert shown.is_private and "Answer: A" in shown and "2 answers: A 1, B 1, C 0, D 0" in shown
    proposal = await world.press(world.admin, shown, "Key is B")
    assert "Gain (1): Bob +10" in proposal and "Lose (1): Ann -10" in proposal
    assert await world.board() == ["1. Ann · 10"]
    await world.restart()
    assert "Nothing is flagged" in await world.press(world.admin, proposal, "Confirm")
    assert await world.board() == ["1. Bob · 10"]
    assert await world.streak(ann) == await world.streak(bob) == 1
    post = world.drills[0]
    assert "❌" in await world.press(world.member("Cy"), post, post.right)
    await world.press(
        world.admin,
        await world.press(
            world.admin,
            await world.press(world.admin, await world.say(world.admin, "schedule"), "1."),
            "Remove",
        ),
        "Yes",
    )
    await world.until("2027-03-08 09:30")
    assert "false kmeans0/0" in world.drills[0].hidden and "Because" not in world.drills[0]
    assert "1 left" in await world.confide(ann, "review")
    stranger = world.member("Stranger")
    assert "✅" in await world.study(stranger, "kmeans", private=True)


async def test_a_void_question_earns_nothing_is_not_asked_and_can_be_restored(world):
    await drilled(world)
    proposal = await world.press(world.admin, await opened(world), "Void it")
    assert "Lose (1): Ann -10" in proposal
    await world.press(world.admin, proposal, "Confirm")
    assert await world.board() == []
    assert "void" in await world.answer_drill(world.member("Cy"))
    await world.until("2027-03-08 09:30")
    assert len(world.drills) == 1
    proposal = await world.press(world.admin, await opened(world), "Restore the original")
    assert (await world.press(world.admin, proposal, "Confirm")).labels == []
    assert await world.board("all") == ["1. Ann · 10", "1. Cy · 10"]


async def test_dismissing_changes_nothing(world):
    await drilled(world)
    assert "flagged 1 question" in await world.say(world.admin, "status")
    assert "Nothing is flagged" in await world.press(world.admin, await opened(world), "Dismiss")
    assert await world.board() == ["1. Ann · 10"]


async def test_another_typed_answer_is_accepted_from_then_on(world):
    write_kinds_bank(world.banks)
    await world.restart()
    for topic, typed, label in (
        ("word", "classification", "Accept “classification”"),
        ("figure", "1/3", "Accept “1/3”"),
    ):
        ann, bob = world.member("Ann"), world.member("Bob")
        post = await world.say(ann, "quiz", topic=topic)
        await world.press(ann, await world.type_answer(ann, post, typed), "Flag")
        proposal = await world.press(world.admin, await opened(world), label)
        assert "Gain (1): Ann +2" in proposal
        await world.press(world.admin, proposal, "Confirm")
        assert "✅" in await world.type_answer(bob, post, typed.upper())


async def test_a_number_gets_a_new_key_with_its_old_tolerance(world):
    write_kinds_bank(world.banks)
    await world.restart()
    ann = world.member("Ann")
    post = await world.say(ann, "quiz", topic="figure")
    await world.press(ann, await world.type_answer(ann, post, "0.335"), "Flag")
    assert "Nothing was saved" in await world.fill(
        world.admin, await opened(world), "Change the key", "x"
    )
    assert "Ann +2" in await world.fill(world.admin, await opened(world), "Change the key", "0.33")


async def test_admins_get_at_most_one_notice_a_day(world):
    await world.say(world.admin, "start", private=True)
    ann, _ = await drilled(world)
    for _ in range(3):
        await world.press(ann, await world.study(ann), "Flag")

    def notices():
        return [seen.text for seen in world.inbox(world.admin) if "🚩" in seen]

    assert notices() == ["🚩 1 question flagged in Class. See /flags there."]
    await world.wait(days=3)
    assert len(notices()) == 2 and "4 questions" in notices()[1]


async def test_a_question_that_the_group_was_never_asked_cannot_be_looked_up(world):
    await drilled(world)
    shown = await opened(world)
    _, _, chat_id, _ = shown.buttons["Void it"].split(":")
    assert "out of date" in await world.forge(world.admin, shown, f"1:fs:{chat_id}:1")


async def test_a_calculated_question_is_shown_with_the_numbers_that_were_asked(terminal):
    write_kinds_bank(terminal.banks)
    await terminal.restart()
    asked = await terminal.say(terminal.admin, "quiz", topic="product")
    await terminal.press(terminal.admin, await terminal.press(terminal.admin, asked, "A"), "Flag")
    assert asked.text.splitlines()[1] in await opened(terminal)
