"""Writes what HTML marks with tags: code, tables, scripts and MathML."""

import re
import textwrap
from typing import NamedTuple

from banks.markup import MOST_COLUMNS

_RAISED = dict(zip("0123456789+-−–=()ni", "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁻⁻⁼⁽⁾ⁿⁱ", strict=True))
_LOWERED = dict(zip("0123456789+-−–=()", "₀₁₂₃₄₅₆₇₈₉₊₋₋₋₌₍₎", strict=True))
# Ordinal endings, marks and references, which mean the same on the line.
_NO_EXPONENT = re.compile(r"st|nd|rd|th|er|re|[èe]me|TM|[®™©°*†'′]|\[\w+\]")
_TEX = {
    ("mfrac", 2): r"\frac{{{}}}{{{}}}",
    ("mroot", 2): r"\sqrt[{1}]{{{0}}}",
    **dict.fromkeys([("msub", 2), ("munder", 2)], "{}_{{{}}}"),
    ("msup", 2): "{}^{{{}}}",
    ("mover", 2): r"\overset{{{1}}}{{{0}}}",
    **dict.fromkeys([("msubsup", 3), ("munderover", 3)], "{}_{{{}}}^{{{}}}"),
}
_AROUND = {"math": r"\({}\)", "msqrt": r"\sqrt{{{}}}", "mtext": r"\text{{{}}}", "mrow": "{{{}}}"}


class Cell(NamedTuple):
    markup: str
    columns: int = 1
    rows: int = 1


def script(text: str, *, raised: bool) -> str:
    core, forms = text.strip(), _RAISED if raised else _LOWERED
    if not core or _NO_EXPONENT.fullmatch(core):
        return text
    if all(char in forms for char in core):
        return text.replace(core, "".join(forms[char] for char in core))
    return text.replace(core, ("^" if raised else "_") + (core if len(core) == 1 else f"({core})"))


def struck(text: str) -> str:
    return re.sub(r"\w(?!\u0336)", "\\g<0>\u0336", text)


def code_span(code: str) -> str:
    if not code:
        return ""
    ticks = "`" * (_most_ticks(code) + 1)
    return f"{ticks} {code} {ticks}" if "`" in code else f"`{code}`"


def code_block(code: str) -> str:
    fence = "`" * max(_most_ticks(code) + 1, 3)
    lines = textwrap.dedent(code).strip("\n").rstrip()
    return f"{fence}\n{lines}\n{fence}" if lines else ""


def tex(name: str, children: list[str]) -> str:
    """Write a MathML element whose children are TeX already."""
    if form := _TEX.get((name, len(children))):
        return form.format(*children)
    if name == "mo":
        return re.sub("[{}%&#]", r"\\\g<0>", "".join(children))
    if name == "mfenced":
        return f"({','.join(children)})"
    return _AROUND.get(name, "{}").format("".join(children)) if children else ""


def table(rows: list[list[Cell]]) -> str:
    """A table that only lays things out, or that ours cannot hold, becomes lines."""
    texts = [[cell.markup for cell in row] for row in rows if any(cell.markup for cell in row)]
    has_blocks = any("```" in text or "\n|---" in text for row in texts for text in row)
    width = max(map(len, texts), default=0)
    if has_blocks:
        return "\n\n".join(text for row in texts for text in row if text)
    if len(texts) < 2 or not 2 <= width <= MOST_COLUMNS or not (grid := _grid(rows)):
        return "\n".join(" | ".join(filter(None, row)) for row in texts)
    width = max(map(len, grid))
    header, *body = (f"| {' | '.join(row)} |" for row in grid)
    return "\n".join((header + " |" * (width - len(grid[0])), "|" + "---|" * width, *body))


def _grid(rows: list[list[Cell]]) -> list[list[str]]:
    """Put each cell in its column, past those that span. Empty if the table grows too wide."""
    grid: list[list[str]] = []
    taken_until: dict[int, int] = {}
    for place, row in enumerate(rows):
        line: list[str] = []
        for cell in row:
            while taken_until.get(len(line), 0) > place:
                line.append("")
            end = len(line) + cell.columns
            if end > MOST_COLUMNS:
                return []
            taken_until |= dict.fromkeys(range(len(line), end), place + cell.rows)
            line += [_on_one_line(cell.markup), *[""] * (cell.columns - 1)]
        grid += [line] if line else []
    return grid


def _on_one_line(markup: str) -> str:
    """A bar inside a formula needs no escape, and would become a double one."""
    parts = re.split(r"(\\\((?:[^\\]|\\[^()])++\\\))", " ".join(markup.split()))
    return "".join(part if at % 2 else part.replace("|", r"\|") for at, part in enumerate(parts))


def _most_ticks(code: str) -> int:
    return max(map(len, re.findall("`+", code)), default=0)
