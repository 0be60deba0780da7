"""Chat commands. Menus, slash commands, completion and help all derive from these."""

from collections.abc import Callable
from dataclasses import dataclass
from datetime import datetime

from bot.api.commands import Declaration
from bot.core.catalog.library import Catalog
from bot.core.context import Context

# Completes an argument, given the chat's topics, what has been typed so far, and the time.
Suggest = Callable[[Catalog, str, datetime], list[str]]


@dataclass(frozen=True, slots=True)
class Argument:
    """An optional text argument of a command. The handler takes it by this name."""

    name: str
    help: str
    suggest: Suggest | None = None
    # Its value comes as the event's upload.
    is_file: bool = False


def among(*choices: str) -> Suggest:
    """Complete an argument from a fixed list."""

    def suggest(catalog: Catalog, typed: str, now: datetime) -> list[str]:
        start = typed.strip().casefold()
        return [choice for choice in choices if choice.startswith(start)]

    return suggest


@dataclass(frozen=True, eq=False)
class ChatCommand(Declaration):
    """A command that people type, such as /quiz."""

    name: str
    help: str
    arguments: tuple[Argument, ...] = ()
    # Sorts one typed line into several arguments.
    split: Callable[[Context, str], dict[str, str]] | None = None
    # On the first page of help.
    featured: bool = False

    @property
    def usage(self) -> str:
        return " ".join([f"/{self.name}", *(f"[{each.name}]" for each in self.arguments)])

    @property
    def may_name_chat(self) -> bool:
        return self.admin or self.secret

    def read(self, ctx: Context, text: str, named: dict[str, str]) -> dict[str, str]:
        """Return every argument, from one typed line or from values that came by name."""
        if text and self.arguments:
            named = self.split(ctx, text) if self.split else {self.arguments[0].name: text}
        return {each.name: named.get(each.name, "").strip() for each in self.arguments}
