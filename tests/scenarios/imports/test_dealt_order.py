import yaml


async def places_of_the_key(world, **settings):
    options = ["false uno", {"right": "true dos"}, "false tres", "उपरोक्त सभी"]
    question = {"prompt": "¿Cuál es la opción más rápida según él?", "options": options}
    bank = {"topic": "rapidez", "questions": [question], **settings}
    (world.banks / "rapidez.yaml").write_text(yaml.safe_dump(bank), encoding="utf-8")
    await world.restart()
    asked = [await world.say(world.admin, "quiz", topic="rapidez") for _ in range(6)]
    assert all("D) उपरोक्त सभी" in each for each in asked)
    return {each.right for each in asked}


async def test_options_in_another_language_are_dealt_as_written(world):
    assert await places_of_the_key(world) == {"B"}


async def test_a_file_that_says_shuffle_moves_all_but_a_visible_reference(world):
    assert len(await places_of_the_key(world, shuffle=True)) > 1
