"""Writes code and tables in our markup."""

import re
import textwrap
from typing import NamedTuple

from banks.markup import MAX_COLUMNS


class Cell(NamedTuple):
    """A table's cell, and how many columns and rows it spans."""

    markup: str
    columns: int = 1
    rows: int = 1


def code_span(code: str) -> str:
    if not code:
        return ""
    backticks = "`" * (_longest_backtick_run(code) + 1)
    return f"{backticks} {code} {backticks}" if "`" in code else f"`{code}`"


def code_block(code: str, language: str = "") -> str:
    fence = "`" * max(_longest_backtick_run(code) + 1, 3)
    lines = textwrap.dedent(code).strip("\n").rstrip()
    return f"{fence}{language}\n{lines}\n{fence}" if lines else ""


def table(rows: list[list[Cell]]) -> str:
    """Return a table in our markup, or plain lines if it only lays things out or is too wide."""
    texts = [[cell.markup for cell in row] for row in rows if any(cell.markup for cell in row)]
    has_blocks = any("```" in text or "\n|---" in text for row in texts for text in row)
    if has_blocks:
        return "\n\n".join(text for row in texts for text in row if text)
    is_tabular = len(texts) >= 2 and 2 <= max(map(len, texts)) <= MAX_COLUMNS
    grid = _grid(rows) if is_tabular else []
    if not grid:
        return "\n".join(" | ".join(filter(None, row)) for row in texts)
    width = max(map(len, grid))
    header, *body = (f"| {' | '.join(row)} |" for row in grid)
    header += " |" * (width - len(grid[0]))
    return "\n".join((header, "|" + "---|" * width, *body))


def _grid(rows: list[list[Cell]]) -> list[list[str]]:
    """Put each cell in its column, past those that span. Empty if the table grows too wide."""
    grid: list[list[str]] = []
    # For each column, the first row that no cell from above reaches into.
    taken_until: dict[int, int] = {}
    for place, row in enumerate(rows):
        line: list[str] = []
        for cell in row:
            while taken_until.get(len(line), 0) > place:
                line.append("")
            end = len(line) + cell.columns
            if end > MAX_COLUMNS:
                return []
            taken_until |= dict.fromkeys(range(len(line), end), place + cell.rows)
            line += [_on_one_line(cell.markup), *[""] * (cell.columns - 1)]
        if line:
            grid.append(line)
    return grid


def _on_one_line(markup: str) -> str:
    """Return a cell's markup without line breaks, and with its bars escaped."""
    parts = re.split(r"(\\\((?:[^\\]|\\[^()])++\\\))", " ".join(markup.split()))
    # Every other part is a formula, in which an escaped bar would be a double one.
    parts[::2] = [text.replace("|", r"\|") for text in parts[::2]]
    return "".join(parts)


def _longest_backtick_run(code: str) -> int:
    return max(map(len, re.findall("`+", code)), default=0)
