"""One person at a terminal: lines in, panels out."""

from rich.console import Console
from rich.text import Text as Literal

from adapters.terminal import files
from adapters.terminal.drawing import draw, options_of, other_buttons, typed_into
from adapters.terminal.pictures import save_pictures
from bot.api.events import Actor, Command, Place, Press, Text, UserEvent
from bot.api.views import Button, ButtonStyle, Reply, Tone, View
from bot.engine.engine import Engine


class Session:
    def __init__(self, engine: Engine, console: Console, place: Place, actor: Actor) -> None:
        self._engine, self._console, self.place, self.actor = engine, console, place, actor
        # The latest view that offered anything, and the latest question with letters.
        self._current, self._options = View(()), list[Button]()
        self._is_listening = False
        # Unanswered drill questions. They are asked one at a time, so that an answer is clear.
        self._drills: list[View] = []

    async def show(self, view: View) -> None:
        self._console.print(draw(view))
        for file in await save_pictures(self._engine, view):
            self._console.print(Literal(f"Picture: {file.as_uri()}"), soft_wrap=True)
        for given in view.files:
            self._console.print(Literal(files.save(given)), soft_wrap=True)
        self.offer(view)

    def offer(self, view: View) -> None:
        """Let what is typed next mean this view. One that offers nothing changes nothing."""
        if view.rows or view.asks:
            self._current = view
            self._options = options_of(view) or ([] if view.is_question else self._options)

    async def deliver(self, view: View) -> None:
        """Show what the bot says unprompted."""
        if not view.is_question:
            # A match has moved on from its question.
            self._drills = [each for each in self._drills if each.post_id != view.post_id]
            await self.show(view)
            return
        self._drills.append(view)
        if not self._current.is_question:
            await self.show(self._drills[0])
        elif len(self._drills) == 1:
            self._console.print("A drill has come. It follows this question.", style="dim")

    async def enter(self, line: str) -> None:
        event = self._event_of(line.strip())
        if event and (reply := await self._engine.handle(event, self._show_progress)):
            await self._draw(reply)

    async def _show_progress(self, text: str) -> None:
        self._console.print(Literal(text, "dim"))

    async def _draw(self, reply: Reply) -> None:
        async def post(_: Place) -> str:
            await self.show(reply.view)
            return "shown"

        view, self._is_listening = reply.view, reply.listens is not None
        if reply.form:
            self._current = view
        if reply.is_post:
            await self._engine.outbox.send_now(view, post)
            return
        await self.show(view)
        if view.tone in (Tone.RIGHT, Tone.WRONG):
            self._drills = [each for each in self._drills if each.post_id != view.post_id]
            if self._drills:
                await self.show(self._drills[0])

    def _event_of(self, line: str) -> UserEvent | None:
        word, _, text = line.partition(" ")
        name, asks = word.removeprefix("/").casefold(), typed_into(self._current)
        if asks and line and not line.startswith("/"):
            return Press(place=self.place, actor=self.actor, data=asks, value=line)
        if button := self._button_of(line.casefold()):
            return Press(place=self.place, actor=self.actor, data=button.data)
        if self._is_listening and (upload := files.upload_at(line)):
            return Text(place=self.place, actor=self.actor, text="", upload=upload)
        if not line:
            return None
        command = next((each for each in self._engine.commands() if each.name == name), None)
        if word.startswith("/") or (command and not self._is_listening):
            takes_file = command and any(argument.is_file for argument in command.arguments)
            upload = files.upload_at(text) if takes_file else None
            return Command(place=self.place, actor=self.actor, name=name, text=text, upload=upload)
        return Text(place=self.place, actor=self.actor, text=line)

    def _button_of(self, typed: str) -> Button | None:
        buttons = other_buttons(self._current)
        if not typed:
            return next((button for button in buttons if button.style is ButtonStyle.MAIN), None)
        numbered = {str(number): button for number, button in enumerate(buttons, 1)}
        labelled = {button.label.casefold(): button for button in (*buttons, *self._options)}
        return numbered.get(typed) or labelled.get(typed) or labelled.get(typed.strip("/()."))

    @property
    def takes_words(self) -> bool:
        """Tell whether a bare word such as "exit" may be an answer."""
        return typed_into(self._current) is not None
