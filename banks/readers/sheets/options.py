"""Gathers each row's options and key, however its sheet spreads them over cells and rows."""

import json
import re
from collections import Counter
from collections.abc import Sequence

from banks.model.question import LETTERS
from banks.readers.keys import OPTION_LABEL, unlabelled
from banks.readers.sheets.cells import (
    TICKS,
    Row,
    column_of,
    literal_list,
    mostly,
    shared_separator,
    split_list,
)
from banks.readers.sheets.header import ColumnRole, Layout
from banks.readers.sheets.key_column import KeyCell, is_place, named

_MAPPING_KEY = re.compile(r"""(['"])([A-Ja-j])\1: ?""")
_INLINE_LABEL = re.compile(r"(?<=[\s,;|])(?=\(?[B-Jb-j][.):] )")


def one_row_each(layout: Layout, rows: list[Row]) -> list[Row]:
    """Join the rows of a sheet that gives each option a row, with a tick beside the right ones."""
    option, tick = layout.first(ColumnRole.OPTION_LIST), layout.first(ColumnRole.KEY)
    if option is None or tick is None or shared_separator(column_of(rows, option)):
        return rows
    if not mostly(row.at(option) and row.at(tick).casefold() in TICKS for row in rows):
        return rows
    prompt = layout.having(ColumnRole.PROMPT, ColumnRole.FRONT)[0]
    groups: list[list[Row]] = []
    for row in rows:
        if groups and row.at(prompt) in ("", groups[-1][0].at(prompt)):
            groups[-1].append(row)
        else:
            groups.append([row])
    joined = []
    for group in groups:
        cells = [group[0].at(column) for column in range(len(layout.titles))]
        choices = [row for row in group if row.at(option)]
        ticks = [TICKS.get(row.at(tick).casefold()) for row in choices]
        cells[option] = json.dumps([row.at(option) for row in choices], ensure_ascii=False)
        cells[tick] = _ticked(ticks)
        joined.append(Row(group[0].line, cells))
    return joined


def entries(layout: Layout, rows: Sequence[Row], key: int | None) -> list[KeyCell]:
    """Return each row's options, with the key that column `key` or the row's ticks give."""
    columns = layout.columns
    if columns[ColumnRole.OPTION]:
        options = [[row.at(column) for column in columns[ColumnRole.OPTION]] for row in rows]
    else:
        options = _listed(rows, layout.first(ColumnRole.OPTION_LIST))
    if not layout.is_ours:
        options = [unlabelled(texts) for texts in options]
    if columns[ColumnRole.TICK]:
        keys = [
            _ticked([TICKS.get(r.at(c).casefold()) for c in columns[ColumnRole.TICK]]) for r in rows
        ]
    elif key is None and mostly(any(text[:1] == "*" for text in texts) for texts in options):
        keys = [_ticked([text[:1] == "*" for text in texts]) for texts in options]
        options = [[text.removeprefix("*").strip() for text in texts] for texts in options]
    else:
        keys = [row.at(key) for row in rows]
    return [KeyCell(*each) for each in zip(keys, options, strict=True)]


def wrong_answers(layout: Layout, rows: Sequence[Row], found: Sequence[KeyCell]) -> list[list[str]]:
    """Return each row's wrong answers, if the sheet lists the right one apart from them."""
    columns = layout.columns[ColumnRole.WRONG]
    if len(columns) == 1:
        return _listed(rows, columns[0])
    if columns:
        return [[row.at(column) for column in columns] for row in rows]
    asked = [entry for entry in found if entry.key and any(entry.options)]
    are_apart = (
        len(asked) > 1
        and layout.titles
        and not layout.is_ours
        and not any(map(named, asked))
        and mostly((_is_wording(entry.key) for entry in asked), 0.6)
        and not any(_resembles_option(entry) for entry in asked)
    )
    return [list(entry.options) for entry in found] if are_apart else []


def doubtful_splits(layout: Layout, rows: Sequence[Row], found: Sequence[KeyCell]) -> set[int]:
    """Return the rows where a comma inside an option may have moved the others along."""
    column = layout.first(ColumnRole.OPTION_LIST)
    if column is None or shared_separator(column_of(rows, column)) != ",":
        return set()
    [(usual, _)] = Counter(len(entry.options) for entry in found if entry.options).most_common(1)
    return {
        index
        for index, (row, entry) in enumerate(zip(rows, found, strict=True))
        if len(entry.options) > usual
        and literal_list(row.at(column)) is None
        and not OPTION_LABEL.match(row.at(column))
    }


def _is_wording(key: str) -> bool:
    return (len(key) > 2 or key.isdigit()) and not is_place(key)


def _resembles_option(entry: KeyCell) -> bool:
    key = entry.key.casefold()
    is_label = OPTION_LABEL.match(key) or re.fullmatch(
        r"(?:option|choice|answer)[ _]?\w|\W*[a-j]\W+", key
    )
    return bool(is_label) or any(key.rstrip(".") == o.casefold().rstrip(".") for o in entry.options)


def _ticked(ticks: Sequence[bool | None]) -> str:
    if None in ticks:
        return ""
    return ", ".join(f"{letter})" for letter, tick in zip(LETTERS, ticks, strict=False) if tick)


def _listed(rows: Sequence[Row], column: int | None) -> list[list[str]]:
    separator = shared_separator(column_of(rows, column)) if column is not None else None
    # One too many is enough to refuse the row.
    return [_split(row.at(column), separator or "\n")[: len(LETTERS) + 1] for row in rows]


def labelled_parts(text: str) -> list[str]:
    """Split "A) one B) two", if its letters are in order."""
    parts = [part.strip(" \n,;|") for part in _INLINE_LABEL.split(text)]
    return parts if len(parts) > 1 and unlabelled(parts) is not parts else []


def _split(cell: str, separator: str) -> list[str]:
    if cell[:1] + cell[-1:] == "{}":
        labels = "".join(label.upper() for _, label in _MAPPING_KEY.findall(cell))
        values = literal_list(f"[{_MAPPING_KEY.sub('', cell[1:-1])}]")
        if values and labels == LETTERS[: len(values)]:
            return values
    if OPTION_LABEL.match(cell) and (parts := labelled_parts(cell)):
        return parts
    return split_list(cell, ", " if separator == "," and ", " in cell else separator)
