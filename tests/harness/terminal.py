"""The world through the terminal adapter: a session per person, sharing one chat."""

import io
from contextlib import asynccontextmanager, chdir
from unittest.mock import AsyncMock

from rich.console import Console

from adapters.terminal.platform import PLATFORM, TerminalPlatform
from adapters.terminal.session import Session
from bot.api.events import Actor, Place, PlaceKind
from bot.api.views import Audience, Button, view
from bot.core.rounds.round_buttons import IN_PRIVATE
from tests.harness.world import Seen, World

ROOM = Place(PLATFORM, PlaceKind.GROUP, "class", space_title="Class")


class Panel(Seen):
    def __init__(self, drawn, place, *, is_private=False):
        self.view, self.place, self.is_edited = drawn, place, False
        self.is_private = is_private or place.kind is PlaceKind.PRIVATE

    text = property(lambda self: self.view.text)
    buttons = property(lambda self: {b.label: b.data for row in self.view.rows for b in row})

    @property
    def hidden(self):
        return "".join(span.text for spans in self.view.lines for span in spans if span.spoiler)


def _own_chat(user_id):
    return Place(PLATFORM, PlaceKind.PRIVATE, user_id)


class SharedTerminal(TerminalPlatform):
    """Keeps the panels that a real terminal would scroll away."""

    is_service = True

    def __init__(self, panels):
        super().__init__(AsyncMock())
        self.panels = panels

    async def send(self, place, drawn, *, key, maybe_sent):
        self.panels.append(Panel(drawn, place))
        return await super().send(place, drawn, key=key, maybe_sent=maybe_sent)

    async def edit(self, place, handle, drawn):
        panel = next(p for p in self.panels if not p.is_private and p.view.post_id == drawn.post_id)
        panel.view, panel.is_edited = drawn, True

    async def is_admin(self, place, user):
        return user == "admin"

    async def notify(self, user, drawn, *, key):
        self.panels.append(Panel(drawn, _own_chat(user)))


class WatchedSession(Session):
    panel = None

    async def _draw(self, reply):
        await super()._draw(reply)
        self.panel = Panel(reply.view, self.place, is_private=reply.audience is not Audience.CHAT)


class TerminalWorld(World):
    @asynccontextmanager
    async def open(self):
        self.panels, self.admin, self._members = [], Actor("admin", "Admin", is_admin=True), 0
        # A terminal saves the files that it is given to the working folder.
        with chdir(self.banks.parent):
            async with self.running:
                await self.start()
                yield self

    async def connect(self):
        self.engine.attach(SharedTerminal(self.panels))

    async def hear(self):
        pass

    def member(self, name):
        self._members += 1
        return Actor(f"member{self._members}", name, is_admin=False)

    def public(self):
        return [panel for panel in self.panels if not panel.is_private]

    def inbox(self, user):
        return [panel for panel in self.panels if panel.place.space == user.id]

    async def _enter(self, user, place, *lines, looking_at=None):
        session = WatchedSession(self.engine, Console(file=io.StringIO()), place, user)
        if looking_at:
            session.offer(looking_at)
        for line in lines:
            await session.enter(line)
        self.panels.append(session.panel)
        return session.panel

    async def send_command(self, user, command, arguments, private):
        line = " ".join([f"/{command}", *map(str, arguments.values())])
        return await self._enter(user, _own_chat(user.id) if private else ROOM, line)

    async def send_file(self, user, name, content):
        (file := self.banks.parent / name).write_bytes(content)
        return await self._enter(user, ROOM, f"/import {file}")

    def downloads(self, seen):
        return [file.content for file in seen.view.files]

    async def send_press(self, user, seen, label):
        return await self._enter(user, seen.place, label, looking_at=seen.view)

    async def send_forged(self, user, seen, data):
        return await self._enter(user, seen.place, "1", looking_at=view(rows=[[Button("x", data)]]))

    async def send_form(self, user, seen, label, text):
        return await self._enter(user, seen.place, label, text, looking_at=seen.view)

    async def send_typed(self, user, post, text):
        if post.is_private:
            return await self._enter(user, post.place, text, looking_at=post.view)
        link = view(rows=[[Button("x", IN_PRIVATE.data(post.view.post_id))]])
        return await self._enter(user, _own_chat(user.id), "1", text, looking_at=link)

    async def send_ticks(self, user, post, letters):
        return await self.send_typed(user, post, " ".join(letters))
