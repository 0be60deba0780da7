"""A strict fake of the Telegram Bot API, served on loopback.

    async with FakeTelegram() as fake:
        bot = telegram.Bot(fake.token, base_url=f"{fake.url}/bot")
        ann = fake.user("Ann")
        fake.say(ann, fake.group("Class", admins=[ann]), "/quiz")
        await fake.until(lambda: fake.sent)
        assert not fake.violations

It follows documentation and has never been compared with real Telegram.
"""

from .model import Chat, Message, Tap, User
from .server import FakeTelegram

__all__ = ["Chat", "FakeTelegram", "Message", "Tap", "User"]
