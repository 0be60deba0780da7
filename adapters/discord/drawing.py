"""Views as Components V2. Each is stopped before it is sent, so the library remembers none."""

import re

import discord
from discord import ui

from adapters.pages import paginate
from bot.views import Button, Form, Span, Tone, Use, View, shorten

MESSAGE_CHARS = 3900
MESSAGE_BYTES = 8900
LABEL_CHARS = 80
VALUE_CHARS = 100

# The library's own escaper misses links, mentions, tags, indented headings and numbered lists.
_MARKUP = re.compile(r"[\\*_~|`<>\[\]@#]|:(?=\S)|(?m:^[ \t]*(?:[-+]|\d+[.)](?= |$)))")
_COLOURS = {
    Tone.NEUTRAL: 0x5865F2,
    Tone.RIGHT: 0x2DA44E,
    Tone.WRONG: 0xD1453B,
    Tone.CLOSED: 0x80848E,
}
_STYLES = {
    Use.MAIN: discord.ButtonStyle.primary,
    Use.OPTION: discord.ButtonStyle.primary,
    Use.DANGER: discord.ButtonStyle.danger,
}


def escape(text: str) -> str:
    return _MARKUP.sub(lambda found: f"{found[0][:-1]}\\{found[0][-1]}", text)


def _markdown(span: Span) -> str:
    if span.instant:
        return discord.utils.format_dt(span.instant, "F")
    if span.role:
        return f"<@&{span.role}>"
    text = escape(span.text)
    marks = "||" * span.spoiler + "**" * span.bold + "*" * span.italic
    # A mark works only when it touches a character that is not a space.
    core = text.strip()
    return text.replace(core, f"{marks}{core}{marks[::-1]}", 1) if marks and core else text


def _draw(span: Span) -> tuple[str, float]:
    markup = _markdown(span)
    return markup, max(len(markup) / MESSAGE_CHARS, len(markup.encode()) / MESSAGE_BYTES)


def _control(button: Button) -> ui.Item[ui.LayoutView]:
    if button.use is Use.ROLE_PICKER:
        return ui.RoleSelect(custom_id=button.data, placeholder=button.label)
    style = _STYLES.get(button.use, discord.ButtonStyle.secondary)
    return ui.Button(label=shorten(button.label, LABEL_CHARS), custom_id=button.data, style=style)


def layouts_of(view: View) -> list[ui.LayoutView]:
    """Return one layout per message. The last has the buttons."""
    ping = ((Span("", role=view.ping_role),),) if view.ping_role else ()
    pages = paginate((*ping, *view.lines), _draw)
    # Ephemeral replies are certain here, so there is no need of a way round them.
    rows = [[_control(b) for b in row if b.use is not Use.PRIVATE_LINK] for row in view.rows]
    layouts = []
    for number, page in enumerate(pages, 1):
        controls = [ui.ActionRow(*row) for row in rows if row and number == len(pages)]
        layout = ui.LayoutView(timeout=None)
        layout.add_item(
            ui.Container(ui.TextDisplay(page), *controls, accent_colour=_COLOURS[view.tone])
        )
        layout.stop()
        layouts.append(layout)
    return layouts


def modal_of(form: Form, data: str) -> ui.Modal:
    field: ui.TextInput[ui.Modal] = ui.TextInput(
        custom_id="value", placeholder=form.example, max_length=VALUE_CHARS
    )
    modal = ui.Modal(title="drillbot", custom_id=data, timeout=None)
    modal.add_item(ui.Label(text=form.title, component=field))
    modal.stop()
    return modal
