"""A prompt with history, and completion from the declared commands."""

from collections.abc import AsyncGenerator

from prompt_toolkit import PromptSession
from prompt_toolkit.completion import CompleteEvent, Completion, DummyCompleter
from prompt_toolkit.document import Document
from prompt_toolkit.patch_stdout import patch_stdout

from adapters.terminal.session import Session
from bot.engine.engine import Engine


class CommandCompleter(DummyCompleter):
    def __init__(self, engine: Engine, session: Session) -> None:
        self._engine, self._session = engine, session

    async def get_completions_async(
        self, document: Document, complete_event: CompleteEvent
    ) -> AsyncGenerator[Completion, None]:
        word, space, typed = document.text_before_cursor.partition(" ")
        for command in self._engine.commands():
            if not space and word and f"/{command.name}".startswith(word):
                yield Completion(f"/{command.name}", -len(word), display_meta=command.help)
            elif space and word == f"/{command.name}" and command.arguments and not command.split:
                who = self._session.place, self._session.actor
                argument = command.arguments[0].name
                for text in await self._engine.suggest(*who, command.name, argument, typed):
                    yield Completion(text, -len(typed))


async def typed_lines(engine: Engine, session: Session) -> AsyncGenerator[str, None]:
    prompt = PromptSession[str](
        "> ", completer=CommandCompleter(engine, session), reserve_space_for_menu=4
    )
    while True:
        try:
            # A drill that arrives meanwhile is printed above the line being typed.
            with patch_stdout(raw=True):
                line = await prompt.prompt_async()
        except (EOFError, KeyboardInterrupt):
            return
        yield line
