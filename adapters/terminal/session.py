"""One person at a terminal: lines in, panels out."""

from collections import deque

from rich.console import Console

from adapters.terminal.drawing import draw, numbered_buttons, options_of
from bot.engine import Engine
from bot.events import Act, Actor, Command, Place, Press, Text
from bot.views import Audience, Button, Reply, Use, View


class Session:
    def __init__(self, engine: Engine, console: Console, place: Place, actor: Actor) -> None:
        self._engine, self._console, self.place, self.actor = engine, console, place, actor
        self._buttons: list[Button] = []
        self._options: list[Button] = []
        self._is_listening = False
        # Unanswered drill questions. They are asked one at a time, so that a letter is clear.
        self._drills: deque[View] = deque()
        self._is_asking = False

    def show(self, view: View) -> None:
        self._console.print(draw(view))
        self.offer(view)

    def offer(self, view: View) -> None:
        """Let numbers and letters mean this view's buttons. A view without any changes nothing."""
        if view.rows:
            self._buttons, self._is_asking = numbered_buttons(view), bool(options_of(view))
            self._options = options_of(view) or self._options

    def deliver(self, view: View) -> None:
        """Show what the bot says unprompted."""
        if not options_of(view):
            self.show(view)
            return
        self._drills.append(view)
        if not self._is_asking:
            self.show(self._drills[0])
        elif len(self._drills) == 1:
            self._console.print("A drill has come. It follows this question.", style="dim")

    async def enter(self, line: str) -> None:
        event = self._event_of(line.strip())
        if event and (reply := await self._engine.handle(event)):
            await self._draw(reply)

    async def _draw(self, reply: Reply) -> None:
        async def post(_: Place) -> str:
            self.show(reply.view)
            return "shown"

        self._is_listening = reply.listens is not None
        if reply.form:
            self._buttons = []
        if reply.post_id:
            await self._engine.outbox.send_now(reply.post_id, post)
            return
        self.show(reply.view)
        if reply.audience is Audience.SECRET:
            self._drills = deque(each for each in self._drills if options_of(each) != self._options)
            if self._drills:
                self.show(self._drills[0])

    def _event_of(self, line: str) -> Act | None:
        if button := self._button_of(line):
            return Press(place=self.place, actor=self.actor, data=button.data)
        if not line:
            return None
        word, _, text = line.partition(" ")
        name = word.removeprefix("/").casefold()
        is_known = any(command.name == name for command in self._engine.commands())
        if word.startswith("/") or (is_known and not self._is_listening):
            return Command(place=self.place, actor=self.actor, name=name, text=text)
        return Text(place=self.place, actor=self.actor, text=line)

    def _button_of(self, line: str) -> Button | None:
        if not line:
            return next((button for button in self._buttons if button.use is Use.MAIN), None)
        numbered = {str(number): button for number, button in enumerate(self._buttons, 1)}
        labelled = {button.label.casefold(): button for button in (*self._buttons, *self._options)}
        typed = line.casefold()
        return numbered.get(typed) or labelled.get(typed) or labelled.get(typed.strip("()."))
