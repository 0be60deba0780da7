"""A group is purged only if the bot is out of it, whatever news was missed."""

import pytest

from bot.db import tables
from tests.harness.leaps import wait_until_clock_is_trusted


async def removed(world):
    await world.study(world.admin)
    world.fake.kick(world.room)
    await world.settle()


async def test_a_group_that_took_it_back_unheard_is_kept_and_drilled(telegram):
    await telegram.schedule()
    await removed(telegram)
    await telegram.stop()
    telegram.fake.add_bot(telegram.room)
    telegram.clock.skip(days=31)
    await telegram.start()
    await wait_until_clock_is_trusted(telegram)
    await telegram.wait(days=1)
    assert await telegram.count(tables.answers) == 1 and telegram.drills


async def test_a_group_that_took_it_back_muted_is_kept(telegram):
    await removed(telegram)
    telegram.room.muted = True
    telegram.fake.add_bot(telegram.room)
    await telegram.settle()
    await telegram.wait(days=31)
    await telegram.settle()
    assert await telegram.count(tables.answers) == 1


async def test_a_group_that_took_it_back_and_became_a_supergroup_unheard_is_kept(telegram):
    telegram.room = telegram.fake.group("Basic", admins=[telegram.admin], basic=True)
    await removed(telegram)
    await telegram.stop()
    telegram.fake.add_bot(telegram.room)
    telegram.room = telegram.fake.migrate(telegram.room)
    telegram.clock.skip(days=31)
    await telegram.start()
    await wait_until_clock_is_trusted(telegram)
    assert await telegram.board("all") == ["1. Admin · 2"]


@pytest.mark.parametrize("fault", [(502,), (400, "Bad Request: not enough rights")])
async def test_nothing_is_purged_until_telegram_has_confirmed_it(telegram, fault):
    await removed(telegram)
    telegram.fake.fail("getChatMember", *fault)
    await telegram.restart(days=31)
    await wait_until_clock_is_trusted(telegram)
    assert await telegram.count(tables.answers) == 1
    await telegram.restart(hours=1)
    assert await telegram.count(tables.answers) == 0


async def test_a_removal_that_was_never_heard_of_starts_the_thirty_days(telegram):
    await telegram.study(telegram.admin)
    await telegram.stop()
    telegram.fake.kick(telegram.room)
    telegram.clock.skip(days=2)
    await telegram.start()
    await telegram.restart(days=29)
    await wait_until_clock_is_trusted(telegram)
    assert await telegram.count(tables.answers) == 1
    await telegram.restart(days=2)
    assert await telegram.count(tables.answers) == 0


@pytest.mark.parametrize("unblocks", [True, False])
async def test_a_private_chat_goes_only_if_the_bot_is_still_blocked(telegram, unblocks):
    ann = telegram.member("Ann")
    await telegram.study(ann, private=True)
    telegram.fake.block(ann)
    await telegram.stop()
    if unblocks:
        telegram.fake.add_bot(ann.private)
    telegram.clock.skip(days=31)
    await telegram.start()
    await wait_until_clock_is_trusted(telegram)
    assert await telegram.count(tables.answers) == unblocks


async def test_a_member_of_another_api_version_is_still_read(telegram, monkeypatch):
    monkeypatch.setattr("tests.fakes.telegram.model.ADMIN_RIGHTS", [])
    deputy = telegram.member("Deputy")
    telegram.room = telegram.fake.group("New", admins=[telegram.admin, deputy], bot_admin=True)
    await telegram.settle()
    assert telegram.public() and "Status" in await telegram.say(deputy, "status")
