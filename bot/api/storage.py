"""Messages and views as JSON, so that those that are stored can still be translated later."""

import json
from dataclasses import fields
from datetime import datetime
from typing import Any

from banks.messages import Argument, Message, Template
from bot.api.charts import Bar, Calendar, Chart, Figure, Ranking, Timeline
from bot.api.views import Button, ButtonStyle, Span, Tone, View

_CHART_PARTS = {part.__name__: part for part in (Chart, Figure, Bar, Ranking, Calendar, Timeline)}


def text_to_json(text: Argument) -> Any:
    """Return a message as a JSON object. Plain text and numbers stay as they are."""
    if isinstance(text, Span):
        return _span_to_json(text)
    if not isinstance(text, Message):
        return text
    return {
        "template": [getattr(text.template, field.name) for field in fields(Template)],
        "arguments": {name: text_to_json(value) for name, value in text.arguments.items()},
        "limit": text.limit,
    }


def text_from_json(stored: Any) -> Any:
    """Return the message, text or number that `text_to_json` was given."""
    if not isinstance(stored, dict):
        return stored
    if "template" not in stored:
        return _span_from_json(stored)
    arguments = {name: text_from_json(value) for name, value in stored["arguments"].items()}
    return Message(Template(*stored["template"]), arguments, stored["limit"])


def dump_view(view: View) -> str:
    """Return a view of text, buttons and charts as JSON. Cards and files cannot be stored."""
    assert not (view.spoiler_cards or view.files)
    stored = {
        "lines": [[_span_to_json(span) for span in line] for line in view.lines],
        "rows": [[_button_to_json(button) for button in row] for row in view.rows],
        "charts": _chart_to_json(view.cards),
        "tone": view.tone.value,
        "silent": view.silent,
        "post_id": view.post_id,
        "asks": view.asks,
        "test_id": view.test_id,
        "ping_role": view.ping_role,
        "channel_picker": text_to_json(view.channel_picker) if view.channel_picker else None,
    }
    return json.dumps(stored)


def load_view(text: str) -> View:
    """Return a stored view. One that an older version stored lacks the fields at their defaults."""
    stored = json.loads(text)
    return View(
        lines=tuple(tuple(map(_span_from_json, line)) for line in stored["lines"]),
        rows=tuple(tuple(map(_button_from_json, row)) for row in stored.get("rows", ())),
        cards=_chart_from_json(stored.get("charts", [])),
        tone=Tone(stored.get("tone", Tone.NEUTRAL.value)),
        silent=stored.get("silent", False),
        post_id=stored.get("post_id"),
        asks=stored.get("asks"),
        test_id=stored.get("test_id"),
        ping_role=stored.get("ping_role"),
        channel_picker=text_from_json(stored.get("channel_picker")),
    )


def _chart_to_json(part: Any) -> Any:
    if isinstance(part, tuple):
        return [_chart_to_json(each) for each in part]
    if isinstance(part, str | int | float):
        return text_to_json(part)
    name = type(part).__name__
    assert name in _CHART_PARTS
    return {"part": name, "values": [_chart_to_json(getattr(part, f.name)) for f in fields(part)]}


def _chart_from_json(stored: Any) -> Any:
    if isinstance(stored, list):
        return tuple(map(_chart_from_json, stored))
    if isinstance(stored, dict) and "part" in stored:
        return _CHART_PARTS[stored["part"]](*_chart_from_json(stored["values"]))
    return text_from_json(stored)


def _span_to_json(span: Span) -> dict[str, Any]:
    values = {field.name: getattr(span, field.name) for field in fields(Span)}
    stored = {name: value for name, value in values.items() if value not in (None, False)}
    stored["text"] = text_to_json(span.text)
    if span.instant:
        stored["instant"] = span.instant.isoformat()
    return stored


def _span_from_json(stored: dict[str, Any]) -> Span:
    values = stored | {"text": text_from_json(stored["text"])}
    if "instant" in stored:
        values["instant"] = datetime.fromisoformat(stored["instant"])
    return Span(**values)


def _button_to_json(button: Button) -> dict[str, Any]:
    return {"label": text_to_json(button.label), "data": button.data, "use": button.style.value}


def _button_from_json(stored: dict[str, Any]) -> Button:
    style = ButtonStyle(stored.get("use", ButtonStyle.PLAIN.value))
    return Button(text_from_json(stored["label"]), stored["data"], style)
