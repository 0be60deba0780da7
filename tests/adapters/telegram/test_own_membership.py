"""The bot's own membership in a chat, where Telegram does not simply say."""

from adapters.telegram import checkup
from bot.api.events import Place, PlaceKind
from bot.db import tables


async def test_a_group_upgraded_during_a_long_outage_is_followed_and_not_purged(telegram):
    telegram.room = telegram.fake.group("Basic", admins=[telegram.admin], basic=True)
    await telegram.study(telegram.admin)
    await telegram.wait(minutes=6)
    await telegram.stop()
    telegram.room = telegram.fake.migrate(telegram.room)
    telegram.clock.skip(days=2)
    await telegram.start()
    await telegram.restart(days=31)
    assert await telegram.count(tables.answers) == 1
    assert await telegram.board("all") == ["1. Admin · 2"]


async def test_a_channel_where_it_is_no_admin_is_told_what_is_needed(telegram):
    fake = telegram.fake
    channel = fake.channel("News", admins=[telegram.admin])
    channel.bot_admin = False
    place = Place("telegram", PlaceKind.BROADCAST, str(channel.id))
    _, [problem] = await checkup.check(fake.token, fake.url, [place])
    assert problem == "I need to be an admin of the channel who may post messages"
    assert await telegram.adapter.platform.is_in(place) is False
