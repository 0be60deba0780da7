"""Sheets that do not keep to a row for each question and a column for each part."""

import json
import re
from collections.abc import Callable, Mapping

from banks.model.question import LETTERS
from banks.readers.keys import LONE_LABEL, OPTION_LABEL, unlabelled
from banks.readers.prose import emphasis
from banks.readers.sheets.cells import Row, mostly
from banks.readers.sheets.header import ColumnRole, Layout
from banks.readers.sheets.key_column import is_place
from banks.readers.sheets.options import labelled_parts

# Finds the emphasis on each cell, by its line and its place in the row.
CellStyles = Callable[[], Mapping[tuple[int, int], frozenset[str]]]

_FIRST_OPTION = re.compile(r"\s(?=\(?[Aa][.)] )")


def as_text(rows: list[Row]) -> str:
    """Return the text of a sheet that is typed down the page, as a document is, or else none."""
    filled = [Row(line, [*filter(None, cells)]) for line, cells in rows[:200]]
    if not mostly((len(row.cells) <= 2 for row in filled), 0.9):
        return ""
    labels = (OPTION_LABEL.match(_line(row.cells)) for row in filled)
    letters = "".join(label[1].upper() if label else " " for label in labels)
    is_column = all(len(row.cells) == 1 for row in filled)
    if letters.count(" AB") < 2 - is_column:
        return ""
    lines: list[str] = []
    for line, cells in rows:
        lines += [""] * (line - 1 - len(lines)) + _line([*filter(None, cells)]).split("\n")
    return "\n".join(lines)


def _line(cells: list[str]) -> str:
    first, *rest = cells
    if rest and (label := LONE_LABEL.fullmatch(first)):
        return " ".join((f"{label[1]}.", *rest))
    return " ".join((first.removesuffix(":") + ":", *rest)) if rest else first


def with_options_apart(layout: Layout, rows: list[Row]) -> list[Row]:
    """Give a column of their own to options that are typed in the question's cell."""
    keys = layout.having(ColumnRole.KEY, ColumnRole.ANSWER, ColumnRole.BACK)
    if (
        not keys
        or layout.is_ours
        or layout.having(ColumnRole.OPTION, ColumnRole.OPTION_LIST, ColumnRole.WRONG)
    ):
        return rows
    prompt = layout.having(ColumnRole.PROMPT, ColumnRole.FRONT)[0]
    changed, added = list(rows), [""] * len(rows)
    for index, row in enumerate(rows):
        text, *rest = _FIRST_OPTION.split(row.at(prompt), maxsplit=1)
        if rest and (parts := labelled_parts(rest[0])):
            key = row.at(keys[0])
            if is_place(key) or OPTION_LABEL.match(key) or key in unlabelled(parts):
                cells = [*row.cells[:prompt], text.strip(), *row.cells[prompt + 1 :]]
                changed[index] = Row(row.line, cells)
                added[index] = json.dumps(parts, ensure_ascii=False)
    return _with_column(layout, ColumnRole.OPTION_LIST, changed, added) if any(added) else rows


def with_marked_keys(layout: Layout, rows: list[Row], styles: CellStyles) -> list[Row]:
    """Where no column gives keys, a fill, a colour or bold may single out the right cell."""
    columns = layout.having(ColumnRole.OPTION)
    if not columns or layout.having(
        ColumnRole.KEY, ColumnRole.TICK, ColumnRole.ANSWER, ColumnRole.BACK
    ):
        return rows
    found = styles()
    marks = [
        emphasis.marks_of("", [found.get((row.line, c), frozenset()) for c in filled])
        for row in rows
        for filled in [[c for c in columns[: len(LETTERS)] if c < len(row.cells)]]
    ]
    habits = emphasis.habits([(each, set()) for each in marks])
    keys = [", ".join(f"{LETTERS[n]})" for n in emphasis.keys_by(each, habits)) for each in marks]
    # The same mark in every row is a column's own style.
    return _with_column(layout, ColumnRole.KEY, rows, keys) if len({*keys} - {""}) > 1 else rows


def _with_column(layout: Layout, role: ColumnRole, rows: list[Row], added: list[str]) -> list[Row]:
    width = max(len(layout.titles), *(len(row.cells) for row in rows))
    layout.columns[role] = [width]
    return [
        Row(line, [*cells, *[""] * (width - len(cells)), cell] if cell else cells)
        for (line, cells), cell in zip(rows, added, strict=True)
    ]
