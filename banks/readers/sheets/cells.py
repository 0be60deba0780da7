"""A sheet's rows, and what one cell can hold: a list, a truth value, HTML or guarded text."""

import ast
import json
import re
import warnings
from collections.abc import Iterable, Sequence
from contextlib import suppress
from typing import NamedTuple

from banks.model.limits import MAX_QUESTION_CHARS
from banks.model.vocabulary import TRUTH_WORDS
from banks.readers.documents.html import markup_of
from banks.readers.documents.html.tags import has_html, unescaped

# What a spreadsheet program would take for a formula or a date, or would round or unpad.
NEEDS_GUARD = re.compile(r"'*+(?:[=+\-@\t\r]|\d++[/:-]\d|0\d|\d{12}|\d++e\d++$)")
SEPARATORS = ("\n", "|", ";", ",")

TICKS = (
    TRUTH_WORDS
    | dict.fromkeys(("1", "x", "*", "t", "y", "correct", "right", "✓", "✔", "✅"), True)
    | dict.fromkeys(("", "0", "f", "n", "incorrect", "wrong"), False)
)

_ABOUT_HTML = re.compile(r"\b(?:x?html5?|xml|jsx|css|dom|markup|tags?|entity)\b", re.IGNORECASE)
_TAG = re.compile(r"<[^<>]*>")


class Row(NamedTuple):
    line: int
    cells: list[str]

    def at(self, column: int | None) -> str:
        return self.cells[column] if column is not None and column < len(self.cells) else ""


def filled_row(line: int, cells: Iterable[str]) -> Row | None:
    """Return a row without its padding, unless it is empty."""
    texts = [cell.strip() for cell in cells]
    while texts and not texts[-1]:
        texts.pop()
    return Row(line, texts) if texts else None


def column_of(rows: Sequence[Row], column: int) -> list[str]:
    return [cell for row in rows if (cell := row.at(column))]


def mostly(findings: Iterable[object], share: float = 0.8) -> bool:
    found = [bool(each) for each in findings]
    return bool(found) and sum(found) >= share * len(found)


def asks(text: str) -> bool:
    return any(mark in text for mark in "?？؟")


def unguarded(cell: str) -> str:
    return cell[1:] if cell.startswith("'") and NEEDS_GUARD.match(cell) else cell


def literal_list(cell: str) -> list[str] | None:
    """Read a list as JSON or Python writes it."""
    if cell[:1] + cell[-1:] != "[]" or len(cell) > MAX_QUESTION_CHARS:
        return None
    with suppress(ValueError, RecursionError):
        items = json.loads(cell, parse_float=str, parse_int=str)
        if all(isinstance(item, str) for item in items):
            return _encodable(items)
    with suppress(ValueError, SyntaxError, TypeError, RecursionError, MemoryError):
        with warnings.catch_warnings(action="ignore"):
            # NumPy prints no commas, and Python would join the neighbours into one text.
            items = ast.literal_eval(re.sub(r"""(?<=[^\s,\[]['"])\s+(?=['"])""", ", ", cell))
        if isinstance(items, list):
            return _encodable([str(item) for item in items])
    return None


def _encodable(items: list[str]) -> list[str]:
    return [item.encode(errors="replace").decode().strip() for item in items]


def split_list(cell: str, separator: str) -> list[str]:
    if (items := literal_list(cell)) is not None:
        return items
    return [item.strip() for item in cell.split(separator)] if cell else []


def shared_separator(cells: Sequence[str]) -> str | None:
    """Return what a column's lists are split by, or None if it holds no lists."""
    marks = ("\n", "||", "|", ";;", ";", " / ", ",")
    return next((m for m in marks if mostly((len(split_list(c, m)) > 1 for c in cells), 0.6)), None)


def without_html(row: Row, prompt: str) -> Row:
    """Turn a row's HTML into markup, unless HTML is what its question is about."""
    whole = "".join(row.cells)
    if not (">" in whole or "&" in whole) or not any(map(has_html, row.cells)):
        return row
    if _ABOUT_HTML.search(_TAG.sub(" ", prompt)) and not prompt.startswith("<p"):
        return row
    return Row(row.line, [_as_markup(cell) for cell in row.cells])


def _as_markup(cell: str) -> str:
    if (items := literal_list(cell)) is not None:
        return json.dumps([_text_as_markup(item) for item in items], ensure_ascii=False)
    return _text_as_markup(cell)


def _text_as_markup(text: str) -> str:
    if "`" in text or not has_html(text):
        return text
    return (markup_of(text, keep_lines=True) if "<" in text else unescaped(text).strip()) or text
