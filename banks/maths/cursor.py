"""A position in a formula's source, and the tokens that follow it."""

import re

from banks.maths.source import FormulaError

_TOKEN = re.compile(r"\s*(\\[a-zA-Z]+|\\\S|\S|)")
_BRACE = re.compile(r"\\.|[{}]", re.DOTALL)
UNCLOSED_BRACE = r"has a { that is never closed: add a }, or write \{ to show a brace"


class Cursor:
    """Takes the tokens of a formula one by one. A token is a command or one character."""

    def __init__(self, tex: str) -> None:
        self._tex = tex
        self._position = 0

    def peek(self) -> str:
        """Return the next command or character, or nothing at the end."""
        match = _TOKEN.match(self._tex, self._position)
        return match[1] if match else ""

    def take(self) -> str:
        return self.take_matching(_TOKEN).lstrip()

    def take_if(self, token: str) -> bool:
        """Take the next token if it is this one, and say whether it was."""
        return self.peek() == token and bool(self.take())

    def take_matching(self, pattern: re.Pattern[str]) -> str:
        """Take and return what a pattern matches here, which may be nothing."""
        match = pattern.match(self._tex, self._position)
        if not match:
            return ""
        self._position = match.end()
        return match[0]

    def take_verbatim(self, command: str) -> str:
        """Return the source of a command's braced argument."""
        if not self.take_if("{"):
            raise FormulaError(f"has {command} without braces: write {command}{{…}}")
        start, depth = self._position, 1
        for match in _BRACE.finditer(self._tex, start):
            depth += (match[0] == "{") - (match[0] == "}")
            if not depth:
                self._position = match.end()
                return self._tex[start : match.start()]
        raise FormulaError(UNCLOSED_BRACE)
