"""Reads questions from tables, whatever file they came from.

`sections` cuts a table at its headers, `search` finds the best layout of each section's columns,
and `questions` makes the drafts.
"""

import re
from collections.abc import Callable, Sequence
from itertools import pairwise

from banks.messages import _, ngettext
from banks.model.drafts import ReadError, Reading, check_count, quoted
from banks.model.limits import MAX_TABLE_COLUMNS, MAX_TABLE_ROWS
from banks.readers.blocks import Block, Row, Table
from banks.readers.layout.tables.cells import LABEL, are_in_sequence, mostly
from banks.readers.layout.tables.headers import filled_texts
from banks.readers.layout.tables.layouts import Rows
from banks.readers.layout.tables.questions import read_section
from banks.readers.layout.tables.search import GOOD_SHARE, best_layouts
from banks.readers.layout.tables.sections import sections
from banks.readers.layout.tables.titles import is_header

_ROWS_TO_JUDGE_BY = 200
# "Sheet1", "Tabelle2" and the like name no topic.
_UNNAMED = re.compile(r"(?:sheet|tabelle|feuil(?:le)?|hoja|foglio|planilha|blad|лист) ?\d*", re.I)


def read_table(table: Table, reading: Reading) -> None:
    """Add a table's questions and problems to `reading`. Raise `ReadError` if it gives neither."""
    rows = _filled(table.rows)
    if len(rows) > MAX_TABLE_ROWS:
        check_count(len(rows))
    if wide := [row for row in rows if any(cell.text for cell in row.cells[MAX_TABLE_COLUMNS:])]:
        reason = ngettext(
            "A row has more than {count} column. Remove some.",
            "A row has more than {count} columns. Remove some.",
            MAX_TABLE_COLUMNS,
        )
        raise ReadError(reason, wide[0].place)
    before = len(reading.drafts), len(reading.problems)
    found = list(sections(rows, reading))
    for section in found:
        try:
            read_section(section, reading)
        except ReadError as error:
            if len(found) == 1:
                raise
            reading.report(section.lines[0], _("Left out. {reason}", reason=error.message))
    if before == (len(reading.drafts), len(reading.problems)):
        raise ReadError(_("It has no rows of questions. Put one in each row, under the header."))


def read_sheets(
    sheets: Sequence[Table], reading: Reading, read: Callable[[list[Block], Reading], None]
) -> None:
    """Call `read` on each sheet. Of several, each is a topic, and is named in its problems."""
    if len(sheets) == 1:
        read([sheets[0]], reading)
        return
    for sheet in sheets:
        topic = reading.default_topic if _UNNAMED.fullmatch(sheet.name) else sheet.name
        part = Reading(reading.file, topic, decisions=reading.decisions)
        try:
            read([sheet], part)
        except ReadError as error:
            part.report(error.line, _("Left out. {reason}", reason=error.message))
        reading.drafts += part.drafts
        reading.unanswered += part.unanswered
        reading.doubt = reading.doubt or part.doubt
        for problem in part.problems:
            message = _("Sheet {name}: {problem}", name=quoted(sheet.name), problem=problem.message)
            reading.report(problem.line, message)
        check_count(len(reading.drafts) + len(reading.unanswered))


def holds_questions(table: Table) -> bool:
    """Say whether a table is a list of questions, for `read_table`.

    A sheet is one unless it is typed down the page. A table in a document has to show it, as it
    may be a question's data, a list of keys, or a way to arrange options.
    """
    rows = _filled(table.rows[:_ROWS_TO_JUDGE_BY])
    if not rows or _is_running_text([filled_texts(row) for row in rows]):
        return False
    if table.name:
        return True
    try:
        section = next(sections(rows, Reading("", "")), None)
        layout = best_layouts(section.columns)[0] if section else None
    except ReadError:
        return False
    if not layout or layout.prompt.holds_numbering or layout.prompt.holds_labels:
        return False
    if _only_numbers_its_questions(rows):
        return False
    is_titled = sum(column.role is not None for column in layout.columns) > 1
    is_keyed = layout.prompt.length > 10 and Rows(layout).keyed_share >= GOOD_SHARE
    is_asked = layout.prompt.asks and bool(layout.keys or layout.options)
    return (is_titled and bool(layout.prompt.role)) or is_keyed or (is_asked and len(rows) > 1)


def _filled(rows: Sequence[Row]) -> list[Row]:
    return [row for row in rows if any(cell.text for cell in row.cells)]


def _only_numbers_its_questions(rows: Sequence[Row]) -> bool:
    """Say whether each row is a number, and one cell with a whole question and its options."""
    texts = map(filled_texts, rows)
    return mostly(
        (len(row) == 2 and row[0][0].isdigit() and _has_lettered_lines(row[1]) for row in texts),
        0.6,
    )


def _has_lettered_lines(text: str) -> bool:
    return sum(bool(LABEL.match(line)) for line in text.split("\n")[1:]) > 1


def _is_running_text(rows: list[list[str]]) -> bool:
    """Say whether rows of filled cells are lines of text, perhaps with their labels apart."""
    if any(len(row) > 1 and is_header(row) for row in rows[:10]):
        return False
    if mostly((len(row) == 1 for row in rows), 0.6):
        return True
    if mostly((len(row) <= 2 for row in rows), 0.9) and 2 * len({r[0] for r in rows}) <= len(rows):
        return True
    # Options start their rows, where a table of questions has them after the prompt.
    labels: list[str] = []
    for row in rows:
        is_bare = len(row[0]) == 1 and len(row) in (2, 3)
        found = [label[1] for label in map(LABEL.match, row) if label and LABEL.match(row[0])]
        labels += [row[0]] if is_bare else found[:1] if row[0][0].isdigit() else found or [" "]
    lists = sum(a.isalpha() and are_in_sequence(a + b) for a, b in pairwise(labels))
    is_alphabet = all(len(row[0]) == 1 and row[0].isalpha() for row in rows) and lists < 2
    return 12 * lists > len(rows) and not is_alphabet
