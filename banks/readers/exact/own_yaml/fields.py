"""Typed access to a YAML mapping, with messages that name the line and the fix."""

from collections.abc import Mapping, Sequence
from difflib import get_close_matches
from typing import TypeVar

from banks.model.drafts import ReadError, Reading, quoted
from banks.readers.exact.own_yaml.tree import Node

_SYNONYMS = {"question": "prompt", "choices": "options", "answers": "answer"}
_T = TypeVar("_T")


class Fields:
    """Reports unknown keys and refuses repeated ones."""

    def __init__(self, mapping: Node, known: Sequence[str], reading: Reading) -> None:
        self._reading = reading
        self._nodes: dict[str, Node] = {}
        for key, value in pairs(mapping):
            name = key.text.casefold()
            name = _SYNONYMS[name] if _SYNONYMS.get(name) in known else name
            if name in self._nodes:
                message = f'"{name}:" is given twice. Remove one, or start a new entry with "- ".'
                raise ReadError(message, key.line)
            if name in known:
                self._nodes[name] = value
            else:
                close = get_close_matches(name[:50], known, n=1)
                fix = f'Did you mean "{close[0]}"?' if close else f"Use {', '.join(known)}."
                reading.report(key.line, f"Unknown key {quoted(key.text)} was ignored. {fix}")

    def node(self, name: str) -> Node | None:
        return self._nodes.get(name)

    def text(self, name: str) -> str:
        node = self.node(name)
        return text_of(node, name) if node else ""

    def prose(self, name: str) -> str:
        node = self.node(name)
        return prose_of(node, name, self._reading) if node else ""

    def items(self, name: str) -> list[Node]:
        node = self.node(name)
        if node and (node.text or node.is_mapping):
            raise ReadError(f'"{name}:" must be a list. Start each entry with "- ".', node.line)
        return node.children if node else []

    def texts(self, name: str) -> tuple[str, ...]:
        """Read a list, or one text with commas."""
        node = self.node(name)
        if node and node.is_list:
            found = [text_of(child, name) for child in node.children]
        else:
            found = [part.strip() for part in self.text(name).split(",")]
        return tuple(filter(None, found))

    def one_of(self, name: str, values: Mapping[str, _T]) -> _T | None:
        text = self.text(name)
        if text and text.casefold() not in values:
            message = f'"{name}:" {quoted(text)} was ignored. Use one of {", ".join(values)}.'
            self._reading.report(self._nodes[name].line, message)
        return values.get(text.casefold())


def pairs(mapping: Node) -> list[tuple[Node, Node]]:
    return list(zip(mapping.children[::2], mapping.children[1::2], strict=True))


def text_of(node: Node, name: str) -> str:
    if node.is_list or node.is_mapping or node.lost_start:
        raise ReadError(
            f'YAML did not read "{name}" as text, because it holds ": " or starts with a sign '
            "such as [ { - ! &. Put it in 'single quotes'.",
            node.line,
        )
    return node.text


def prose_of(node: Node, name: str, reading: Reading) -> str:
    """Read a text that students see, warning if a "#" may have cut it short."""
    if node.lost_end:
        reading.report(
            node.line,
            f'YAML took the "#" after {quoted(node.text)} for a comment. Put the text in '
            "'single quotes', or two spaces before a real comment.",
        )
    return text_of(node, name)


def has_key(node: Node, name: str) -> bool:
    return node.is_mapping and any(key.text.casefold() == name for key, _ in pairs(node))
