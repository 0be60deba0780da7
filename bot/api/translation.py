"""Puts replies and views into a reader's language, as they leave the engine."""

import re
from collections.abc import Iterator
from dataclasses import fields, is_dataclass, replace
from functools import cache
from gettext import NullTranslations
from typing import Any, TypeVar

from banks.markup.direction import has_right_to_left, isolated
from banks.messages import Argument, Convention, Message, cut, fill
from bot.api import conventions
from bot.api.views import Line, Reply, Span, View
from bot.concurrency.sharing import cached_per_object

Content = TypeVar("Content")

_QUOTATION = re.compile(r'"[^"\n]+"|«[^«»\n]+»')
_ONE_ARGUMENT = re.compile(r"\{\w+\}")


class Translator:
    """Translates messages with one gettext catalog. With none, they stay English."""

    def __init__(self, catalog: NullTranslations | None = None, language: str = "en") -> None:
        self._catalog = catalog
        # Its code, such as `pt_BR`, which says how numbers and dates are written.
        self.language = language

    def text(self, text: str) -> str:
        """Return a message as plain text. Any other string is someone's own, and is left alone."""
        if not isinstance(text, Message):
            return text
        if self._catalog is None:
            return str(text)
        return cut("".join(self._plain(part) for part in self._parts(text)), text.limit)

    def line(self, line: Line) -> Line:
        """Return a line in words, with each span that was inside a message laid out in it."""
        return tuple(part for span in line for part in self._spans(span))

    def view(self, view: View) -> View:
        """Return a view as an adapter may draw it."""
        if self._catalog is not None:
            return self.translate(view)
        # Messages read as English already, and only the spans inside them need laying out.
        for line in view.lines:
            for span in line:
                if isinstance(span.text, Message) and span.text.has_styles:
                    return replace(view, lines=tuple(map(self.line, view.lines)))
        return view

    def reply(self, reply: Reply) -> Reply:
        """Return a reply as an adapter may send it, with its digest and its form."""
        if self._catalog is not None:
            return _translated(reply, self)
        view = self.view(reply.view)
        return reply if view is reply.view else replace(reply, view=view)

    def translate(self, content: Content) -> Content:
        """Return any dataclass or tuple with the messages in it put into words."""
        translated: Content = self._translate(content)
        return translated

    def _translate(self, content: Any) -> Any:
        if isinstance(content, str):
            return self.text(content)
        if isinstance(content, tuple):
            is_line = bool(content) and isinstance(content[0], Span)
            return self.line(content) if is_line else tuple(map(self._translate, content))
        changes: dict[str, Any] = {}
        for name in _field_names(content.__class__):
            value = getattr(content, name)
            if value is not None and (new := self._translate(value)) is not value:
                changes[name] = new
        if isinstance(content, View):
            changes["language"] = self.language
        return replace(content, **changes) if changes else content

    def _parts(self, message: Message) -> list[Argument]:
        """Return a message's own words in this language, with its arguments among them."""
        if self._catalog is None:
            return fill(self._wording(message), message.arguments)
        if convention := message.template.convention:
            value = str(message.arguments["value"])
            return [conventions.write(Convention(convention), value, self.language)]
        wording = self._wording(message)
        if "}." in wording:
            wording = self._without_double_stops(wording, message)
        if not message.template.is_translatable and ", " in wording:
            wording = wording.replace(", ", f"{conventions.comma(self.language)} ")
        arguments = message.arguments
        if has_right_to_left(wording):
            wording = _QUOTATION.sub(_quotation_in_order, wording)
            arguments = {name: _kept_in_order(value) for name, value in arguments.items()}
        return fill(wording, arguments, self._whole_number)

    def _without_double_stops(self, wording: str, message: Message) -> str:
        """Drop the full stop after an argument that ends in one, as the date "14 мар." does."""
        for name, value in message.arguments.items():
            place = f"{{{name}}}"
            if f"{place}." in wording and self._plain(value).endswith("."):
                wording = wording.replace(f"{place}.", place)
        return wording

    def _whole_number(self, number: int) -> str:
        return conventions.write_whole_number(number, self.language)

    def _wording(self, message: Message) -> str:
        """Return a message's template in this language, with its places still to fill."""
        template = message.template
        if self._catalog is None or not template.is_translatable:
            return template.english(message.arguments)
        if template.plural:
            count = message.arguments["count"]
            assert isinstance(count, int)
            return self._catalog.ngettext(template.text, template.plural, count)
        if template.context:
            return self._catalog.pgettext(template.context, template.text)
        return self._catalog.gettext(template.text)

    def _plain(self, part: object) -> str:
        if isinstance(part, Span):
            return self.text(part.text)
        return self.text(part) if isinstance(part, str) else str(part)

    def _spans(self, span: Span) -> Iterator[Span]:
        """Yield a span in words. An argument that is a span keeps its own style within it."""
        message = span.text
        if not isinstance(message, Message):
            yield span
        elif message.limit or not message.has_styles:
            # Cutting needs one run of text, so a name inside makes all of it count as a name.
            yield replace(span, text=self.text(message), is_name=span.is_name or message.has_styles)
        else:
            for part in self._parts(message):
                yield from self._spans(_within(span, part))


def _quotation_in_order(found: re.Match[str]) -> str:
    """Return a quotation for a right-to-left sentence, which would show `answer:` as `:answer`."""
    opening, quoted, closing = found[0][0], found[0][1:-1], found[0][-1]
    if has_right_to_left(quoted) or _ONE_ARGUMENT.fullmatch(quoted):
        return found[0]
    return f"{opening}{isolated(quoted)}{closing}"


def _kept_in_order(argument: Argument) -> Argument:
    """Return an argument for a right-to-left sentence, which would show `5 − 3` as `3 − 5`."""
    if not isinstance(argument, str) or isinstance(argument, Message):
        return argument
    is_safe = not argument or argument.isalnum() or "\n" in argument or has_right_to_left(argument)
    return argument if is_safe else isolated(argument)


@cached_per_object
def _translated(reply: Reply, translator: Translator) -> Reply:
    return translator.translate(reply)


def _within(outer: Span, part: object) -> Span:
    """Return a part of a message as a span, with the style of the span around it added."""
    if not isinstance(part, Span):
        return replace(outer, text=part if isinstance(part, str) else str(part))
    return replace(
        part,
        bold=part.bold or outer.bold,
        italic=part.italic or outer.italic,
        spoiler=part.spoiler or outer.spoiler,
    )


@cache
def _field_names(kind: type) -> tuple[str, ...]:
    return tuple(field.name for field in fields(kind)) if is_dataclass(kind) else ()


ENGLISH = Translator()
