"""Reads one table of cells, from whatever file it came."""

import re
from collections.abc import Sequence

from banks.messages import _, join, ngettext
from banks.model.drafts import ReadError, Reading, check_count, quoted
from banks.model.limits import MAX_NAME_CHARS, MAX_OPTIONS, MAX_QUESTIONS
from banks.model.question import LETTERS
from banks.model.vocabulary import OPTION_DIGITS
from banks.readers.sheets.cells import (
    Row,
    asks,
    column_of,
    filled_row,
    mostly,
    unguarded,
    without_html,
)
from banks.readers.sheets.header import ColumnRole, Layout, find_header
from banks.readers.sheets.key_column import is_place
from banks.readers.sheets.options import one_row_each
from banks.readers.sheets.questions import Questions
from banks.readers.sheets.reshaping import CellStyles, as_text, with_marked_keys, with_options_apart
from banks.readers.sheets.structure import ADD_A_HEADER, complete, usual_width

# A sheet may give each option a row.
MAX_ROWS = MAX_QUESTIONS * MAX_OPTIONS // 2
MAX_COLUMNS = 256
_LANGUAGE = re.compile(
    r"(?:engl|span|pol|turk|swed|dan)ish|(?:chin|japan|portugu|vietnam)ese|(?:ital|russ)ian"
    r"|(?:engl|span|französ)isch|(?:angl|franç)ais|inglés|(?:англий|рус|немец)с?кий"
    r"|french|german|dutch|greek|latin|arabic|korean|hindi"
    r"|deutsch|español|italiano|allemand|espagnol|alemán|português|polski|türkçe|.{1,2}[语語文]",
    re.IGNORECASE,
)
_RULE = re.compile(r":?-{3,}:?")
_TOTAL = re.compile(
    r"(?:(?:grand )?total[es]?|summe|gesamt|итого|всего|jumlah|toplam|合[计計]|总计)"
    r":?(?: [\d.,]+)+",
    re.IGNORECASE,
)


def read_rows(rows: list[list[str]], reading: Reading, styles: CellStyles = dict) -> None:
    """Read a table whose first row is line 1, or raise `Refusal` if it holds no questions."""
    numbered = (filled_row(line, cells) for line, cells in enumerate(rows, 1))
    read_table([row for row in numbered if row], reading, reading.default_topic, styles)


def read_table(rows: list[Row], reading: Reading, topic: str, styles: CellStyles = dict) -> None:
    if len(rows) > MAX_ROWS:
        check_count(len(rows))
    if wide := next((row for row in rows if len(row.cells) > MAX_COLUMNS), None):
        raise ReadError(
            ngettext(
                "A row has more than {count} column. Remove some.",
                "A row has more than {count} columns. Remove some.",
                MAX_COLUMNS,
            ),
            wide.line,
        )
    rows = [row for row in rows if not all(_RULE.fullmatch(c) for c in row.cells if c)]
    if text := as_text(rows):
        from banks.readers.prose.reader import read_numbered

        reading.default_topic = topic
        read_numbered(text, reading)
        return
    layout, above, body = _sections(rows)
    _note_title(above, reading)
    if len(body) > 1 and not layout.is_ours and _is_total(body[-1]):
        reading.report(body.pop().line, _("The last row was taken for a total."))
    if not body:
        raise ReadError(_("It has no rows of questions. Put one in each row, under the header."))
    if layout.is_ours:
        body = [Row(row.line, [*map(unguarded, row.cells)]) for row in body]
    if not layout.titles:
        body = _aligned(body)
    complete(layout, body)
    body = with_options_apart(layout, one_row_each(layout, body))
    body = with_marked_keys(layout, body, styles)
    prompt = layout.having(ColumnRole.PROMPT, ColumnRole.FRONT)[0]
    if not (count := len(column_of(body, prompt))):
        raise ReadError(_("Its column of questions is empty. Put one in each row."))
    check_count(len(reading.drafts) + len(reading.unanswered) + count)
    Questions(layout, _cleaned(body, layout, prompt, reading), topic).read(reading)


def _sections(rows: list[Row]) -> tuple[Layout, list[Row], list[Row]]:
    """Return the header's layout, the rows above the questions, and the questions' rows."""
    if found := find_header(rows):
        index, layout = found
        body = [row for row in rows[index + 1 :] if row.cells != rows[index].cells]
        # Quizizz's template explains each column in the row under its title.
        if body and sum("(required" in cell.casefold() for cell in body[0].cells) > 1:
            del body[0]
        if body and (both := _under(rows[index], body[0])):
            layout, body = both, body[1:]
        return layout, rows[:index], body
    start = next((n for n, row in enumerate(rows) if sum(map(bool, row.cells)) > 1), None)
    if start is None:
        raise ReadError(
            join(" ", [_("It has no row with both a question and an answer."), ADD_A_HEADER])
        )
    start += _is_unknown_header(rows[start:])
    return Layout(), rows[:start], rows[start:]


def _under(header: Row, row: Row) -> Layout | None:
    """Read a header of two rows, in which "Options" spans "A", "B" and "C"."""
    labels = "".join(row.cells).upper()
    if (
        len(labels) < 2
        or row.at(0)
        or not (LETTERS.startswith(labels) or labels in OPTION_DIGITS[:5])
    ):
        return None
    first = next(column for column, cell in enumerate(row.cells) if cell)
    if any(header.cells[first + 1 : len(row.cells)]):
        return None
    width = max(len(header.cells), len(row.cells))
    titles = [f"Option {row.at(c)}" if row.at(c) else header.at(c) for c in range(width)]
    found = find_header([Row(header.line, titles)])
    return found[1] if found else None


def _is_unknown_header(rows: Sequence[Row]) -> bool:
    """Does the first row hold only short words, where the others hold keys or ask questions?"""
    first, *others = rows[:50]
    if len(others) < 2 or not all(map(_could_be_title, first.cells)):
        return False
    if len(first.cells) == 2 and _name_sides(first.cells, others):
        return True
    return any(
        mostly(
            (is_place(row.at(c)) or asks(row.at(c)) or row.at(c).isdigit() for row in others), 0.9
        )
        for c, cell in enumerate(first.cells)
        if cell
    )


def _name_sides(titles: list[str], cards: Sequence[Row]) -> bool:
    """Are they two languages, or the only words with capitals, above a list of words?"""
    if all(_LANGUAGE.fullmatch(title) for title in titles):
        return not any(_LANGUAGE.fullmatch(row.at(0)) for row in cards[:2])
    has_capitals = all(title[:1].isupper() for title in titles)
    are_small = mostly((not cell[:1].isupper() for row in cards for cell in row.cells), 0.9)
    return has_capitals and are_small and len(cards) > 2


def _could_be_title(cell: str) -> bool:
    return len(cell.split()) <= 3 and not (asks(cell) or is_place(cell) or cell[:1].isdigit())


def _note_title(above: Sequence[Row], reading: Reading) -> None:
    for row in above:
        cells = [cell for cell in row.cells if cell]
        if len(cells) > 1 or cells[0].endswith("?"):
            reading.report(
                row.line, _("The row {text} was taken for a heading.", text=quoted(cells[0]))
            )
        elif row is above[0] and len(cells[0]) <= MAX_NAME_CHARS // 2:
            reading.title = reading.title or cells[0]


def _is_total(row: Row) -> bool:
    return bool(_TOTAL.fullmatch(" ".join(filter(None, row.cells))))


def _aligned(rows: list[Row]) -> list[Row]:
    """Line up keys that come last in rows with fewer options than the rest."""
    width = usual_width(rows)
    if width < 4 or not mostly(is_place(row.cells[-1]) and row.cells[-1].isalpha() for row in rows):
        return rows
    return [
        Row(line, [*cells[:-1], *[""] * (width - len(cells)), cells[-1]])
        if 3 < len(cells) < width and len(cells[-1]) == 1 and cells[-1].isalpha()
        else Row(line, cells)
        for line, cells in rows
    ]


def _cleaned(rows: list[Row], layout: Layout, prompt: int, reading: Reading) -> list[Row]:
    if layout.is_ours:
        return rows
    cleaned = []
    for row in rows:
        try:
            cleaned.append(without_html(row, row.at(prompt)))
        except ReadError as refusal:
            reading.leave_out(row.line, refusal)
    return cleaned
