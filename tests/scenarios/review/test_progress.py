"""One person's progress, and practice on their weakest topics."""

from tests.harness.banks import topic, write_bank


async def miss(world, user, name):
    question = await world.say(user, "quiz", topic=name)
    await world.press(user, question, question.wrong)
    return question.question


async def test_progress_counts_by_topic_and_by_day_in_private(world):
    ann = world.member("Ann")
    await world.study(ann, "svm")
    await miss(world, ann, "svm")
    await world.wait(days=2)
    await miss(world, ann, "pca")
    await world.study(ann, "france")
    await miss(world, world.member("Bob"), "france")
    shown = await world.confide(ann, "progress")
    assert shown.is_private
    assert "2/4 right, 4/36 seen · 3 of 4 topics started" in shown
    assert "1. Principal components: 0/1 right, 1/3 seen" in shown
    assert "2. Support vector machines: 1/2 right, 2/20 seen" in shown
    assert "3. France: 1/1 right, 1/12 seen" in shown
    assert "Studied on 2 days" in shown
    assert shown.labels[:3] == [
        "Practise Principal components",
        "Practise Support vector machines",
        "Practise France",
    ]
    assert "K-means: 0/1 seen" in await world.press(ann, shown, "All topics")


async def test_a_newcomer_is_offered_a_start(world):
    ann = world.member("Ann")
    shown = await world.confide(ann, "progress")
    assert "No answers here yet" in shown and "Studied on 0 days" in shown
    asked = await world.press(ann, shown, "Start practising")
    assert asked.is_private and asked.question


async def test_practice_stays_private_and_on_topic_with_the_unseen_first(world):
    ann = world.member("Ann")
    order = [await miss(world, ann, "pca")]
    shown = await world.confide(ann, "progress")
    public = sum(not seen.is_private for seen in world.public())
    asked = await world.press(ann, shown, "Practise Principal")
    for _ in range(5):
        assert asked.is_private and "Practice · Principal components" in asked
        order.append(asked.question)
        verdict = await world.press(ann, asked, asked.right)
        await world.restart()
        asked = await world.press(ann, verdict, "Next")
    assert sorted(order[:3]) == ["pca0", "pca1", "pca2"] and order[3:] == order[:3]
    assert sum(not seen.is_private for seen in world.public()) == public
    assert not any("Ann" in entry for entry in await world.board())


async def test_a_topic_from_elsewhere_cannot_be_practised(world):
    ann = world.member("Ann")
    shown = await world.confide(ann, "progress")
    assert "out of date" in await world.forge(ann, shown, "1:pt:999")


async def test_many_topics_stay_short_and_can_be_paged(world):
    write_bank(world.banks, "units", *(topic(f"u{n}x", f"Unit {n}", 1) for n in range(30)))
    await world.restart()
    ann = world.member("Ann")
    for number in range(8):
        await world.study(ann, f"u{number}x")
    shown = await world.confide(ann, "progress")
    assert "8 of 34 topics started" in shown and shown.text.count("1/1 right") == 6
    first = await world.press(ann, shown, "All topics")
    assert first.text.count("1/1 right") == 8
    assert "Unit 8: 0/1 seen" in await world.press(ann, first, "More")


async def test_the_terminal_shows_the_calendar_as_text(terminal):
    ann = terminal.member("Ann")
    await terminal.study(ann)
    await terminal.wait(days=8)
    await terminal.study(ann)
    monday, tuesday, wednesday = (await terminal.say(ann, "progress")).text.splitlines()[-7:-4]
    assert monday == "Mon" + " ·" * 10 + " ■ ·"
    assert tuesday == "Tue" + " ·" * 11 + " ■"
    assert wednesday == "Wed" + " ·" * 11


async def test_the_picture_is_sent_with_its_facts_as_alt_text(discord_):
    ann = discord_.member("Ann")
    await discord_.study(ann)
    shown = await discord_.say(ann, "progress")
    [picture] = shown.message.message.attachments
    assert discord_.download(shown).startswith(b"\x89PNG")
    assert "Support vector machines: 1/1 right" in picture.description
