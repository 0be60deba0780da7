"""Typed access to a YAML mapping, with messages that name the line and the fix."""

from collections.abc import Mapping, Sequence
from difflib import get_close_matches
from typing import TypeVar

from banks.messages import Message, _, join
from banks.model.drafts import ReadError, Reading, quoted
from banks.readers.exact.own_yaml.tree import Node

BOOLEANS = {"true": True, "false": False, "yes": True, "no": False, "on": True, "off": False}
_SYNONYMS = {"question": "prompt", "choices": "options", "answers": "answer"}
_MAX_COMPARED_CHARS = 50
_Value = TypeVar("_Value")


class Fields:
    """The values of a mapping by key. An unknown key is reported, and a repeated one refused."""

    def __init__(self, mapping: Node, known: Sequence[str], reading: Reading) -> None:
        self._reading = reading
        self._nodes: dict[str, Node] = {}
        for key, value in mapping.pairs():
            name = key.text.casefold()
            if _SYNONYMS.get(name) in known:
                name = _SYNONYMS[name]
            if name in self._nodes:
                reason = _(
                    '"{key}:" is given twice. Remove one, or start a new entry with "- ".', key=name
                )
                raise ReadError(reason, key.line)
            if name in known:
                self._nodes[name] = value
            else:
                reading.report(key.line, _unknown_key(key.text, known))

    def node(self, name: str) -> Node | None:
        return self._nodes.get(name)

    def text(self, name: str) -> str:
        """Return a key's text, or "" if the key is missing."""
        node = self.node(name)
        return text_of(node, name) if node else ""

    def prose(self, name: str) -> str:
        """Return a key's text as `prose_of` does, or "" if the key is missing."""
        node = self.node(name)
        return prose_of(node, name, self._reading) if node else ""

    def items(self, name: str) -> list[Node]:
        """Return the entries of a key that must hold a list."""
        node = self.node(name)
        if not node:
            return []
        if node.text or node.is_mapping:
            reason = _('"{key}:" must be a list. Start each entry with "- ".', key=name)
            raise ReadError(reason, node.line)
        return node.children

    def one_or_more(self, name: str) -> list[Node]:
        """Return the entries of a key that may hold a list or a single value."""
        node = self.node(name)
        return node.as_list() if node else []

    def texts(self, name: str) -> tuple[str, ...]:
        """Return the texts of a key that holds a list, or one text with commas."""
        node = self.node(name)
        if node and node.is_list:
            texts = [text_of(child, name) for child in node.children]
        else:
            texts = [part.strip() for part in self.text(name).split(",")]
        return tuple(filter(None, texts))

    def one_of(self, name: str, values: Mapping[str, _Value]) -> _Value | None:
        """Return what a key's text stands for among `values`, and report any other text."""
        text = self.text(name)
        if text and text.casefold() not in values:
            message = _(
                '"{key}:" {text} was ignored. Use one of {values}.',
                key=name,
                text=quoted(text),
                values=", ".join(values),
            )
            self._reading.report(self._nodes[name].line, message)
        return values.get(text.casefold())


def text_of(node: Node, name: str) -> str:
    """Return a node's text. If it is no text, raise a `ReadError` that calls it `name`."""
    if node.is_list or node.is_mapping or node.lost_start:
        reason = _(
            'YAML did not read "{key}" as text, because it holds ": " or starts with a sign '
            "such as [ {{ - ! &. Put it in 'single quotes'.",
            key=name,
        )
        raise ReadError(reason, node.line)
    return node.text


def prose_of(node: Node, name: str, reading: Reading) -> str:
    """Return a text that students see, with a warning if a "#" may have cut it short."""
    if node.lost_end:
        warning = _(
            'YAML took the "#" after {text} for a comment. Put the text in '
            "'single quotes', or two spaces before a real comment.",
            text=quoted(node.text),
        )
        reading.report(node.line, warning)
    return text_of(node, name)


def _unknown_key(written: str, known: Sequence[str]) -> Message:
    if close := get_close_matches(written.casefold()[:_MAX_COMPARED_CHARS], known, n=1):
        advice = _('Did you mean "{key}"?', key=close[0])
    else:
        advice = _("Use {keys}.", keys=", ".join(known))
    return join(" ", [_("Unknown key {key} was ignored.", key=quoted(written)), advice])
