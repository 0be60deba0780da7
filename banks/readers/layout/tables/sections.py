"""Cuts a table into sections that each have one header at most, and a row for each question."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import pairwise, zip_longest
from typing import NamedTuple

from banks.messages import _, join, ngettext
from banks.model.drafts import ReadError, Reading, quoted
from banks.model.limits import MAX_NAME_CHARS, MAX_OPTIONS, MAX_WORKBOOK_CELLS
from banks.readers.blocks import Cell, Row
from banks.readers.layout.tables import headers
from banks.readers.layout.tables.cells import LABEL, are_in_sequence, asks, mostly, verdicts_in
from banks.readers.layout.tables.columns import Column, having
from banks.readers.layout.tables.headers import filled_texts
from banks.readers.layout.tables.key_column import is_label
from banks.readers.layout.tables.layouts import ADD_A_HEADER
from banks.readers.layout.tables.titles import (
    KEYS,
    OPTIONS,
    PROMPTS,
    Role,
    Title,
    role_of,
    titles_of,
)

_EMPTY = Cell("")
_TOTAL = re.compile(
    r"(?:(?:grand )?total[es]?|summe|gesamt|итого|всего|jumlah|toplam|合[计計]|总计)"
    r":?(?: [\d.,]+)+",
    re.IGNORECASE,
)


class Section(NamedTuple):
    """Columns of equal length, and the line of each of their rows."""

    lines: list[int]
    columns: list[Column]
    topic: str


def sections(rows: Sequence[Row], reading: Reading) -> Iterator[Section]:
    """Yield the sections of a table's rows, and report each row that is in none of them."""
    start, has_header = _start(rows, reading)
    _read_titles(rows[:start], reading)
    starts = [start, *(headers.later_headers(rows, start) if has_header else ()), len(rows)]
    next_topic = reading.default_topic
    for first, end in pairwise(starts):
        header = [cell.text for cell in rows[first].cells] if has_header else []
        body = rows[first + has_header : end]
        topic = next_topic
        if body and end < len(rows) and (name := _heading_in(body[-1])):
            next_topic, body = name, body[:-1]
        header, body = _without_second_header(header, body)
        if len(body) > 1 and _TOTAL.fullmatch(" ".join(filled_texts(body[-1]))):
            reading.report(body[-1].place, _("The last row was taken for a total."))
            body = body[:-1]
        if body := _lined_up(header, body, reading):
            cells = zip_longest(*(row.cells for row in body), fillvalue=_EMPTY)
            lines = [row.place for row in body]
            for columns in _side_by_side(header, list(cells), len(body)):
                yield _one_row_each(Section(lines, columns, topic))


def _heading_in(row: Row) -> str:
    """Return the text of a row that is one short cell and no question, or else nothing."""
    text, *others = filled_texts(row)
    return "" if others or asks(text) or len(text) > MAX_NAME_CHARS // 2 else text.lstrip("# ")


def _start(rows: Sequence[Row], reading: Reading) -> tuple[int, bool]:
    """Return the first row that is no title, and whether it is a header."""
    if (start := headers.known_header(rows)) is not None:
        return start, True
    start = next((n for n, row in enumerate(rows) if len(filled_texts(row)) > 1), None)
    if start is None:
        reason = _("It has no row with both a question and an answer.")
        raise ReadError(join(" ", [reason, ADD_A_HEADER]))
    has_header = headers.is_unknown_header(rows[start], rows[start + 1 : start + 50])
    if has_header:
        _report_heading(rows[start], reading)
    return start, has_header


def _read_titles(rows: Sequence[Row], reading: Reading) -> None:
    """Take the first row above the questions for the title, and report any that could be more."""
    for row in rows:
        first, *others = filled_texts(row)
        if others or first.endswith("?"):
            _report_heading(row, reading)
        elif row is rows[0]:
            reading.title = reading.title or _heading_in(row)


def _report_heading(row: Row, reading: Reading) -> None:
    text = quoted(filled_texts(row)[0])
    reading.report(row.place, _("The row {text} was taken for a heading.", text=text))


def _without_second_header(
    header: list[str], body: Sequence[Row]
) -> tuple[list[str], Sequence[Row]]:
    """Take in a row that explains each title, as Quizizz's does, or has letters under "Options"."""
    below = [cell.text for cell in body[0].cells] if header and body else []
    if sum("(required" in text.casefold() for text in below) > 1:
        return header, body[1:]
    if below and not below[0] and are_in_sequence(below):
        pairs = zip_longest(header, below, fillvalue="")
        return [f"Option {label}" if label else title for title, label in pairs], body[1:]
    return header, body


def _lined_up(header: list[str], body: Sequence[Row], reading: Reading) -> list[Row]:
    """Leave out the rows with too many cells, where a key could point at the wrong one.

    With no header, a key that comes after fewer options than usual moves to the others' column.
    """
    widths = Counter(len(row.cells) for row in body)
    width = len(header) or max(widths, key=lambda n: (n > 1, widths[n], n), default=0)
    if width * len(body) > MAX_WORKBOOK_CELLS:
        raise ReadError(_("The table has too many cells. Split it."))
    ends_in_key = not header and mostly(map(_ends_in_letter, body))
    rows = []
    for row in body:
        cells = row.cells
        if len(cells) > width and any(cell.text for cell in cells[width:]):
            reading.leave_out(row.place, _too_wide(len(cells), width))
        elif len(cells) == 1 and cells[0].text.count('"') % 2:
            reason = _("a quote is never closed, or a cell is too long.")
            reading.leave_out(row.place, ReadError(reason))
        elif ends_in_key and len(filled_texts(row)) > 3 and _ends_in_letter(row):
            last = max(column for column, cell in enumerate(cells) if cell.text)
            gap = (_EMPTY,) * (width - last - 1)
            rows.append(Row(row.place, (*cells[:last], *gap, cells[last])))
        else:
            rows.append(row if len(cells) <= width else Row(row.place, cells[:width]))
    return rows


def _ends_in_letter(row: Row) -> bool:
    last = filled_texts(row)[-1]
    return last.isalpha() and is_label(last)


def _too_wide(cells: int, width: int) -> ReadError:
    cause = ngettext(
        "it has {count} cell, not {width}.",
        "it has {count} cells, not {width}.",
        cells,
        width=width,
    )
    return ReadError(join(" ", [cause, _("Put quotes around text that holds the separator.")]))


def _side_by_side(
    header: list[str], cells: list[tuple[Cell, ...]], height: int
) -> Iterator[list[Column]]:
    """Yield the columns of each table, as several may stand beside each other."""
    cells += [(_EMPTY,) * height] * (len(header) - len(cells))
    titles = [Title(role=role_of(text)) for text in header] or [Title()] * len(cells)
    columns = [Column(n, titles[n], own) for n, own in enumerate(cells)]
    starts = [0]
    for index in range(2, len(columns) - 1):
        if _starts_table(columns[starts[-1] : index], columns[index:], header):
            starts.append(index - (columns[index - 1].holds_numbering and index - starts[-1] > 2))
    for start, end in pairwise([*starts, len(columns)]):
        for column, title in zip(columns[start:end], titles_of(header[start:end]), strict=False):
            column.title, column.role = title, title.role
        yield columns[start:end]


def _starts_table(left: list[Column], right: list[Column], header: list[str]) -> bool:
    """Say whether the first of the columns on the right holds the prompts of another table."""
    prompt = right[0]
    filled = [column for column in left if column.sample]
    if len(filled) < 2 or not prompt.sample:
        return False
    if having(left, *PROMPTS):
        has_answers = having(left, *KEYS, *OPTIONS) and having(right, *KEYS, *OPTIONS)
        is_repeated = header[prompt.index] in header[left[0].index : prompt.index]
        return prompt.role in PROMPTS and (is_repeated or bool(has_answers and prompt.asks))
    if prompt.role or prompt.repeats or prompt.holds_numbering or not right[1].sample:
        return False
    has_questions = any(column.asks for column in filled[:-1]) and not filled[-1].asks
    is_judged = right[1].holds_ticks or bool(verdicts_in(right[1].sample))
    has_verdicts = is_judged and not any(c.holds_ticks for c in filled)
    are_statements = has_verdicts and filled[-1].holds_labels and right[1].script != "DIGIT"
    is_twin = not left[-1].sample and len(filled) == len(right) == 2
    return (has_questions and prompt.asks) or are_statements or is_twin


def _one_row_each(section: Section) -> Section:
    """Join the rows of a table that gives each option a row, under or beside its question."""
    lines, columns, topic = section
    prompts = having(columns, Role.PROMPT) or [c for c in having(columns, None) if c.asks]
    if not prompts or having(columns, Role.OPTION, Role.WRONG):
        return section
    prompt = prompts[0]
    groups = _rows_of_questions(prompt)
    several = [rows for rows in groups if len(rows) > 1]
    if 2 * len(several) <= len(groups):
        return section
    varying = [
        column
        for column in having(columns, *OPTIONS, *KEYS, None, Role.PROMPT)
        if mostly((len({column.texts[row] for row in rows}) > 1 for rows in several), 0.5)
    ]
    ticks = [column for column in varying if column.holds_ticks][:1]
    below = [c for c in varying if mostly(c.texts[row] for rows in several for row in rows[1:])]
    labels = [
        c for c in below if mostly(are_in_sequence(c.texts[n] for n in rows) for rows in several)
    ]
    texts = [c for c in below if c not in (*ticks, *labels) and (c.role or not c.holds_numbering)]
    if len(texts) != 1:
        return section  # They are whole questions that share a prompt.
    joined = []
    for column in columns:
        if column is prompt or column not in (*below, *ticks):
            filled = ([column.cells[row] for row in rows if column.texts[row]] for rows in groups)
            joined.append(Column(column.index, column.title, [(c or [_EMPTY])[0] for c in filled]))
    choices = [[row for row in rows[prompt in texts :] if texts[0].texts[row]] for rows in groups]
    for place in range(min(MAX_OPTIONS + 1, max(map(len, choices)))):
        for column, role in zip(texts + ticks, (Role.OPTION, Role.KEY_PART), strict=False):
            cells = [column.cells[rows[place]] if place < len(rows) else _EMPTY for rows in choices]
            joined.append(
                Column(len(columns) + len(joined), Title("", role, str(place + 1)), cells)
            )
    return Section([lines[rows[0]] for rows in groups], joined, topic)


def _rows_of_questions(prompt: Column) -> list[list[int]]:
    """Group each prompt's row with those below that repeat it, leave it out or have an option."""
    groups: list[list[int]] = []
    for row, text in enumerate(prompt.texts):
        label = LABEL.match(text)
        is_option = label is not None and not label[1].isdigit()
        if groups and (is_option or text in ("", prompt.texts[groups[-1][0]])):
            groups[-1].append(row)
        else:
            groups.append([row])
    return groups
