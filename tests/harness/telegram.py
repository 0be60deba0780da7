"""The world through python-telegram-bot and our fake Bot API server."""

import asyncio
import json
from contextlib import asynccontextmanager, nullcontext, suppress
from functools import partial
from itertools import takewhile
from unittest.mock import patch

from telegram import InputFile

from adapters.telegram.adapter import TelegramAdapter
from adapters.telegram.api import AiohttpRequest
from tests.fakes.telegram import FakeTelegram, body, documents
from tests.harness.world import Popup, Seen, World


class TelegramMessage(Seen):
    def __init__(self, message):
        self.message = message

    text = property(lambda self: self.message.text)
    hidden = property(lambda self: "".join(self.message.spoilers))
    is_edited = property(lambda self: self.message.edits > 0)

    @property
    def is_private(self):
        return self.message.visible_to is not None or self.message.chat.type == "private"

    @property
    def buttons(self):
        return {b["text"]: b.get("callback_data") for row in self.message.buttons for b in row}


def _field_of(value):
    if not isinstance(value, InputFile):
        return value if isinstance(value, str) else json.dumps(value)
    upload = body.Upload(value.input_file_content)
    upload.name = value.filename
    return upload


async def _send_directly(fake, url, parameters):
    """Stand in for the adapter's transport, and hand the fake the fields that it would post."""

    async def read():
        fields = {name: _field_of(value) for name, value in parameters.items()}
        return body.decode(fields)

    prefix, _, name = url.removeprefix(fake.url).rpartition("/")
    # Other tasks get a turn on the way there and back.
    await asyncio.sleep(0)
    status, reply = await fake.respond(prefix, name, read)
    content = json.dumps(reply).encode()
    await asyncio.sleep(0)
    return status, content


class TelegramWorld(World):
    # Without it, calls are quicker, and the fake can refuse them but not drop or hold them.
    uses_http = True

    @asynccontextmanager
    async def open(self, **options):
        async with FakeTelegram(now=self.clock.now, **options) as self.fake, self._transport():
            self.admin = self.fake.user("Admin")
            self.room = self.fake.group("Class", admins=[self.admin])
            async with self.running:
                await self.start()
                yield self
            assert self.fake.violations == []

    @asynccontextmanager
    async def _transport(self):
        direct = patch.object(AiohttpRequest, "send", partial(_send_directly, self.fake))
        with nullcontext() if self.uses_http else direct:
            yield

    async def connect(self):
        self.adapter = TelegramAdapter(self.engine, self.painter, self.fake.token, self.fake.url)
        polls = self.polls()
        self.running.push_async_callback(_cancel, asyncio.create_task(self.adapter.run()))
        await self.fake.until(lambda: self.adapter.platform.connected or self.polls() > polls)

    def polls(self):
        return sum(method == "getUpdates" for method, _ in self.fake.calls)

    async def hear(self):
        await self.fake.until(lambda: not self.fake.pending and self.adapter.platform.connected)
        await self.adapter.inbox.finish()

    def member(self, name):
        return self.fake.user(name)

    def set_app_language(self, user, tag):
        user.language_code = tag.lower()

    def public(self, chat=None):
        return [TelegramMessage(m) for m in (chat or self.room).messages if m.from_bot]

    def inbox(self, user):
        return self.public(user.private)

    async def after(self, _=None):
        """Return the bot's last new message, once it has dealt with what was just done."""
        before = len(self.fake.sent)
        await self.hear()
        # The pictures of a private reply follow its text.
        new = [m for m in self.fake.sent[before:] if not (m.photo and m.visible_to)]
        return TelegramMessage(new[-1]) if new else None

    async def type(self, user, chat, text, **how):
        self.clock.skip(seconds=4)
        reply = await self.after(self.fake.say(user, chat, text, **how))
        await self.settle()
        return reply

    async def send_command(self, user, command, arguments, private):
        # A new group's greeting could otherwise come last, and be taken for the reply.
        if self.fake.pending:
            await self.hear()
        text = " ".join([f"/{command}", *map(str, arguments.values())])
        return await self.after(self.fake.say(user, user.private if private else self.room, text))

    async def send_secret(self, user, command, arguments):
        pointer = await self.send_command(user, command, arguments, False)
        if "Continue in private" not in pointer.buttons:
            return pointer
        return await self.after(self.fake.open_link(user, pointer.message, "Continue in private"))

    async def send_file(self, user, name, content):
        await self.send_secret(user, "import", {})
        return await self.after(documents.upload(self.fake, user, user.private, name, content))

    def downloads(self, seen):
        if seen.message.visible_to:
            return []
        messages = seen.message.chat.messages
        before = reversed(messages[: messages.index(seen.message)])
        return [m.document for m in takewhile(lambda m: m.document, before)][::-1]

    async def _tapped(self, seen, tap):
        self.last_tap = tap
        reply = await self.after()
        assert tap.answered
        return reply or (Popup(tap.alert) if tap.alert else seen)

    async def send_press(self, user, seen, label):
        return await self._tapped(seen, self.fake.tap(user, seen.message, label))

    async def send_forged(self, user, seen, data):
        return await self._tapped(seen, self.fake.tap(user, seen.message, data=data))

    async def send_form(self, user, seen, label, text):
        prompt = (await self.send_press(user, seen, label)).message
        assert prompt.markup["force_reply"]
        return await self.after(self.fake.say(user, prompt.chat, text, reply_to=prompt))

    async def send_typed(self, user, post, text):
        if not post.is_private:
            await self.after(self.fake.open_link(user, post.message, "Answer in private"))
        return await self.after(self.fake.say(user, user.private, text))

    async def send_ticks(self, user, post, letters):
        for letter in letters:
            await self.send_press(user, post, post.label(letter))
        return await self.send_press(user, post, "Submit")


async def _cancel(task):
    task.cancel()
    with suppress(asyncio.CancelledError):
        await task
