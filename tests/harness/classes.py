"""A small class on each loopback fake, for a bot that runs as a process."""

from tests.harness.discord import as_read


class TelegramClass:
    def __init__(self, fake):
        self.fake = fake
        self.admin, self.ann, self.bob = (fake.user(name) for name in ("Admin", "Ann", "Bob"))
        self.room = fake.group("Class", admins=[self.admin])

    async def say(self, user, command, expect, **arguments):
        before = len(self.fake.sent)
        self.fake.say(user, self.room, " ".join([f"/{command}", *arguments.values()]))
        return await self.fake.until(
            lambda: next((m for m in self.fake.sent[before:] if m.text and expect in m.text), None)
        )

    async def answer(self, user, post, letter):
        tap = self.fake.tap(user, post, letter)
        await self.fake.until(lambda: tap.alert and (tap.ephemerals or not tap.alert.endswith("…")))
        return tap.ephemerals[0].text if tap.ephemerals else tap.alert

    async def press(self, user, panel, start):
        edits = panel.edits
        self.fake.tap(user, panel, next(x for x in panel.labels if x.startswith(start)))
        await self.fake.until(lambda: panel.edits > edits)

    def text(self, message):
        return message.text


class DiscordClass:
    def __init__(self, fake):
        self.fake = fake
        self.admin, self.ann, self.bob = (fake.user(name) for name in ("Admin", "Ann", "Bob"))
        self.room = fake.guild("Class", admins=[self.admin]).channel

    async def say(self, user, command, expect, **arguments):
        reply = await (await self.fake.slash(user, self.room, command, **arguments)).reply()
        assert expect in self.text(reply)
        return reply

    async def answer(self, user, post, letter):
        verdict = await (await self.fake.click(user, post, letter)).reply()
        assert verdict.ephemeral
        return self.text(verdict)

    async def press(self, user, panel, start):
        label = next(x for x in panel.labels if x.startswith(start))
        await (await self.fake.click(user, panel, label)).reply()

    def text(self, message):
        return as_read(message.text)
