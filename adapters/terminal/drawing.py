"""Views as terminal panels, with their buttons numbered."""

import re

from rich.console import Group, RenderableType
from rich.panel import Panel
from rich.style import Style
from rich.text import Text

from banks.messages import _, pgettext
from bot.api.translation import Translator
from bot.api.views import Button, ButtonStyle, Line, Span, Tone, View, bold, line

LINE_CHARS = 80

_CONTROL_CODES = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f]")
_BORDERS = {Tone.NEUTRAL: "blue", Tone.RIGHT: "green", Tone.WRONG: "red", Tone.CLOSED: "dim"}
# The style of what can be typed.
_KEY = "bold cyan"
_BETWEEN_CHOICES = "   "


def option_buttons(view: View) -> list[Button]:
    """Return the buttons that are a question's letters."""
    return [button for row in view.rows for button in row if button.style is ButtonStyle.OPTION]


def numbered_buttons(view: View) -> list[Button]:
    """Return the buttons that are pressed by typing their number."""
    hidden = (ButtonStyle.OPTION, ButtonStyle.PRIVATE_LINK, ButtonStyle.INSTEAD_OF_TYPING)
    return [button for row in view.rows for button in row if button.style not in hidden]


def typed_answer_action(view: View) -> str | None:
    """Return the action that takes whatever is typed. A question with letters has none."""
    return None if option_buttons(view) else view.asks


def draw(view: View, translator: Translator) -> RenderableType:
    """Return a view's panel, and under it what can be typed next."""
    body = Text("\n").join(map(_text_of, view.lines))
    panel = Panel(body, border_style=_BORDERS[view.tone], expand=False)
    choices = _choices(view, translator)
    if not choices:
        return panel
    width = sum(len(choice) + len(_BETWEEN_CHOICES) for choice in choices)
    separator = _BETWEEN_CHOICES if width <= LINE_CHARS else "\n"
    return Group(panel, Text(separator).join(choices))


def _text_of(spans: Line) -> Text:
    return Text.assemble(*((_printable(span.text), _style_of(span)) for span in spans))


def _style_of(span: Span) -> Style:
    return Style(bold=span.bold, italic=span.italic, color="cyan" if span.code else None)


def _printable(text: str) -> str:
    return _CONTROL_CODES.sub("", text)


def _choices(view: View, translator: Translator) -> list[Text]:
    choices = []
    if options := option_buttons(view):
        letters = bold(f"{options[0].label}–{options[-1].label}")
        hint = translator.line(line(pgettext("keys to type", "{letters} answer", letters=letters)))
        choices.append(Text.assemble(*((span.text, _KEY if span.bold else "") for span in hint)))
    is_typed = typed_answer_action(view) is not None
    if is_typed:
        choices.append(Text(translator.text(_("Type your answer")), _KEY))
    for number, button in enumerate(numbered_buttons(view), 1):
        label = _printable(button.label)
        if is_typed:
            # A number could be the answer, so the button goes by its label.
            choices.append(Text(f"/{label.casefold()}", _KEY))
        elif button.style is ButtonStyle.MAIN:
            keys = translator.text(pgettext("keys to type", "[{number}, Enter]", number=number))
            choices.append(Text.assemble((keys, _KEY), f" {label}"))
        else:
            choices.append(Text.assemble((f"[{number}]", _KEY), f" {label}"))
    return choices
