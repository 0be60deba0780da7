"""No post offers to start a test that is over."""

from tests.harness.papers import choose, close_now, follow, manage, set_test, sit


def offering_start(world):
    return [seen for seen in world.public() if "Start" in seen.labels]


async def test_an_early_close_takes_start_off_every_post(online):
    world, ann = online, online.member("Ann")
    post = await set_test(world, topics="svm", count=1)
    await sit(world, ann, post, "r")
    await choose(world, await manage(world), "Extend", "15")
    assert len(offering_start(world)) == 2

    await close_now(world)
    await world.wait(minutes=1)
    assert offering_start(world) == []
    assert "Test 1 has closed" in post
    assert "1 of 1" in await follow(world, ann, post, "My scorecard")


async def test_so_does_a_close_on_time_after_a_restart(online):
    await set_test(online, topics="svm", count=1)
    await online.restart()
    await online.wait(days=1, minutes=5)
    assert offering_start(online) == []


async def test_so_does_cancelling(online):
    post = await set_test(online, topics="svm", count=1)
    await choose(online, await manage(online), "Cancel it", "Yes")
    await online.wait(minutes=1)
    assert "is cancelled" in post and post.labels == []


async def test_a_post_that_arrives_after_the_close_is_redrawn_too(online, monkeypatch):
    async def send_nothing():
        return 60

    with monkeypatch.context() as held:
        held.setattr(online.engine.outbox, "flush", send_nothing)
        await choose(online, await online.say(online.admin, "test", topics="svm"), "Post it")
        await close_now(online)
    await online.wait(minutes=1)
    assert any("Test 1 has closed" in seen for seen in online.public())
    assert offering_start(online) == []
