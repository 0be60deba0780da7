from tests.harness.banks import write_bank


async def with_a_word(world):
    question = {"prompt": "Which syndrome?", "kind": "text", "answer": "nephrotic"}
    write_bank(world.banks, "kidney", {"topic": "kidney", "questions": [question]})
    await world.restart()


async def test_a_slip_costs_nothing_and_does_not_show_the_key(world):
    await with_a_word(world)
    asked = await world.say(world.admin, "quiz", topic="kidney")
    again = await world.type_answer(world.admin, asked, "nephrotci")
    assert "did not count" in again and "nephrotic" not in again
    assert "+2 points" in await world.type_answer(world.admin, asked, "nephrotic")


async def test_each_person_gets_one_more_try_and_no_more(world):
    await with_a_word(world)
    ann, bob = world.member("Ann"), world.member("Bob")
    asked = await world.say(ann, "quiz", topic="kidney")
    assert "did not count" in await world.type_answer(ann, asked, "nephritic")
    assert "did not count" in await world.type_answer(bob, asked, "nephritic")
    await world.restart()
    assert "❌" in await world.type_answer(ann, asked, "nephratic")
    assert "+2 points" in await world.type_answer(bob, asked, "nephrotic")


async def test_an_exam_takes_a_near_miss_in_silence_and_lists_it_with_the_result(world):
    await with_a_word(world)
    ann = world.member("Ann")
    seen = await world.press(ann, await world.confide(ann, "exam", topic="kidney"), "Start")
    seen = await world.type_answer(ann, seen, "nephritic")
    assert "1 of 1 question answered" in seen and "spelling" not in seen
    result = await world.press(ann, seen, "Hand in")
    assert "0 right, 1 wrong" in result and "Near miss" in result and "Q1" in result
