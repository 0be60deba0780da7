"""Views as terminal panels, with their buttons numbered."""

import re

from rich.console import Group, RenderableType
from rich.panel import Panel
from rich.style import Style
from rich.text import Text

from bot.api.views import Button, ButtonStyle, Tone, View

_CONTROL_CODES = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f]")
_BORDERS = {Tone.NEUTRAL: "blue", Tone.RIGHT: "green", Tone.WRONG: "red", Tone.CLOSED: "dim"}


def options_of(view: View) -> list[Button]:
    return [button for row in view.rows for button in row if button.style is ButtonStyle.OPTION]


def typed_into(view: View) -> str | None:
    """Return the action that takes whatever is typed. Beside letters, a number is a button."""
    return None if options_of(view) else view.asks


def other_buttons(view: View) -> list[Button]:
    hidden = (ButtonStyle.OPTION, ButtonStyle.PRIVATE_LINK, ButtonStyle.INSTEAD_OF_TYPING)
    return [button for row in view.rows for button in row if button.style not in hidden]


def _literal(text: str) -> str:
    return _CONTROL_CODES.sub("", text)


def _choices(view: View) -> Text:
    choices = []
    if options := options_of(view):
        choices.append(
            Text.assemble((f"{options[0].label}–{options[-1].label}", "bold cyan"), " answer")
        )
    if typed_into(view):
        choices.append(Text("Type your answer", "bold cyan"))
    for number, button in enumerate(other_buttons(view), 1):
        key, label = (
            f"[{number}, Enter]" if button.style is ButtonStyle.MAIN else f"[{number}]",
            _literal(button.label),
        )
        # Where the answer is typed, a number could be one.
        parts = (
            [(f"/{label.casefold()}", "bold cyan")]
            if typed_into(view)
            else [(key, "bold cyan"), (f" {label}", "")]
        )
        choices.append(Text.assemble(*parts))
    fits_a_line = sum(len(choice) + 3 for choice in choices) <= 80
    return Text("   " if fits_a_line else "\n").join(choices)


def draw(view: View) -> RenderableType:
    body = Text("\n").join(
        Text.assemble(
            *(
                (
                    _literal(s.text),
                    Style(bold=s.bold, italic=s.italic, color="cyan" if s.code else None),
                )
                for s in spans
            )
        )
        for spans in view.lines
    )
    panel = Panel(body, border_style=_BORDERS[view.tone], expand=False)
    return Group(panel, choices) if (choices := _choices(view)) else panel
