"""Views as terminal panels, with their buttons numbered."""

import re

from rich.console import Group, RenderableType
from rich.panel import Panel
from rich.style import Style
from rich.text import Text

from bot.views import Button, Tone, Use, View

_CONTROL_CODES = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f]")
_BORDERS = {Tone.NEUTRAL: "blue", Tone.RIGHT: "green", Tone.WRONG: "red", Tone.CLOSED: "dim"}


def options_of(view: View) -> list[Button]:
    return [button for row in view.rows for button in row if button.use is Use.OPTION]


def numbered_buttons(view: View) -> list[Button]:
    unnumbered = (Use.OPTION, Use.PRIVATE_LINK)
    return [button for row in view.rows for button in row if button.use not in unnumbered]


def _literal(text: str) -> str:
    return _CONTROL_CODES.sub("", text)


def _choices(view: View) -> Text:
    choices = []
    if options := options_of(view):
        choices.append(
            Text.assemble((f"{options[0].label}–{options[-1].label}", "bold cyan"), " answer")
        )
    for number, button in enumerate(numbered_buttons(view), 1):
        key = f"[{number}, Enter]" if button.use is Use.MAIN else f"[{number}]"
        choices.append(Text.assemble((key, "bold cyan"), " ", _literal(button.label)))
    fits_a_line = sum(len(choice) + 3 for choice in choices) <= 80
    return Text("   " if fits_a_line else "\n").join(choices)


def draw(view: View) -> RenderableType:
    body = Text("\n").join(
        Text.assemble(*((_literal(s.text), Style(bold=s.bold, italic=s.italic)) for s in spans))
        for spans in view.lines
    )
    panel = Panel(body, border_style=_BORDERS[view.tone], expand=False)
    return Group(panel, choices) if (choices := _choices(view)) else panel
