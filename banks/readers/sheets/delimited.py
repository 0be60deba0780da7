"""CSV, TSV and lists of terms with any separator, as Quizlet exports them."""

import csv
import re
from collections import Counter
from collections.abc import Iterator
from itertools import islice

from banks.messages import _, join, ngettext
from banks.model.drafts import ReadError, Reading
from banks.readers.sheets.cells import Row, asks, filled_row, mostly
from banks.readers.sheets.header import find_header
from banks.readers.sheets.key_column import is_place
from banks.readers.sheets.pairs import pair_rows
from banks.readers.sheets.structure import usual_width
from banks.readers.sheets.table import MAX_ROWS, read_table

_DELIMITERS = "\t;,|"
_SAMPLE_CHARS = 60_000
_SAMPLE_ROWS = 200
# After a broken quote the lines that it swallowed are read again.
_MAX_REREAD_LINES = 200_000
_EXCEL_HINT = re.compile(r'"?sep=(.)"?\n')
_PROSE_LABEL = re.compile(
    r"[\s*•(-]*+(?:([ab])[.)]|(?:correct )?(answer|ans|a|q|question) ?\d* ?:)", re.IGNORECASE
)


def is_delimited(text: str) -> bool:
    return _delimiter(text) is not None or bool(pair_rows(text[:_SAMPLE_CHARS]))


def read_delimited(text: str, reading: Reading) -> None:
    if delimiter := _delimiter(text):
        parsed = list(islice(_rows(text, delimiter, reading), MAX_ROWS + 1))
        rows = _unshifted(parsed, delimiter, reading)
    else:
        rows = pair_rows(text, sample=text[:_SAMPLE_CHARS])
    read_table(rows, reading, reading.default_topic)


def _delimiter(text: str) -> str | None:
    if hint := _EXCEL_HINT.match(text):
        return hint[1] if hint[1] in _DELIMITERS else None
    sample = text[:_SAMPLE_CHARS]
    best, best_score = None, (False, 0.0, 0)
    for delimiter in filter(sample.__contains__, _DELIMITERS):
        padded = islice(_rows(sample, delimiter, Reading("", "")), _SAMPLE_ROWS)
        score = _score(list(padded), delimiter)
        if score and score > best_score:
            best, best_score = delimiter, score
    return best


def _score(padded: list[Row], delimiter: str) -> tuple[bool, float, int] | None:
    """Rank a delimiter by the header and the steady width that it gives, or rule it out."""
    rows = _filled(padded)
    if (header := find_header(rows)) and not _is_labelled_prose(rows):
        below = padded[header[0] + 1 :]
        if not below or mostly((len(row.cells) > 1 for row in below), 0.5):
            return True, 1.0, sum(map(len, header[1].columns.values()))
    # Up to three lines of title may come first.
    start = next((n for n, row in enumerate(padded[:4]) if len(row.cells) > 1), 0)
    padded, rows = padded[start:], rows[start:]
    width = usual_width(padded)
    if width < 2 or _is_labelled_prose(rows):
        return None
    steady = [row for row in padded if len(row.cells) == width]
    keyed = [row for row in rows if len(row.cells) > 3 and any(map(is_place, row.cells[1:]))]
    is_keyed = len(keyed) >= 0.7 * len(rows)
    if not is_keyed and (len(steady) < 2 or len(steady) < 0.75 * len(padded)):
        return None
    if delimiter != "\t" and not is_keyed:
        # Prose has a space after its commas, and a table seldom does.
        is_spaced = mostly((any(c[:1] == " " for c in row.cells[1:]) for row in steady), 0.5)
        if is_spaced and not mostly(row.cells[0].rstrip().endswith("?") for row in steady):
            return None
    if sum(map(bool, rows[-1].cells)) < 2 and not mostly(sum(map(bool, r.cells)) > 1 for r in rows):
        return None  # Indented lines
    if width == 2 and mostly(
        re.fullmatch(r"\W*\d*\W*", row.cells[0]) and asks(row.cells[1]) for row in steady
    ):
        return None  # A numbered or bulleted list
    return False, round(len(steady) / len(padded), 1) + (delimiter == "\t"), width


def _is_labelled_prose(rows: list[Row]) -> bool:
    """Do lines start with "A)" and "B)", or with "Answer:", as those of numbered text do?"""
    matches = (_PROSE_LABEL.match(" ".join(row.cells[:2])) for row in rows)
    labels = Counter((match[1] or "label").lower() for match in matches if match)
    return 12 * max(min(labels["a"], labels["b"]), labels["label"]) > len(rows)


def _filled(rows: list[Row]) -> list[Row]:
    return [row for line, cells in rows if (row := filled_row(line, cells))]


def _rows(text: str, delimiter: str, reading: Reading) -> Iterator[Row]:
    """Yield the rows that hold anything, untrimmed. A broken quote costs one line at most."""
    lines = text.split("\n")
    start, reread = 1 if _EXCEL_HINT.match(text) else 0, 0
    while start < len(lines):
        first = start
        rest = (lines[n] + "\n" for n in range(first, len(lines)))
        reader = csv.reader(rest, delimiter=delimiter, strict=True)
        try:
            for cells in reader:
                if any(cell.startswith(' "') for cell in cells):
                    cells = _loosely("\n".join(lines[start : first + reader.line_num]), delimiter)
                if delimiter == "|" and lines[start].startswith("|") and r"\|" in lines[start]:
                    # A row of a Markdown table, which escapes a bar where CSV would quote it.
                    cells = [c.replace(r"\|", "|") for c in re.split(r"(?<!\\)\|", lines[start])]
                if any(map(str.strip, cells)):
                    yield Row(start + 1, cells)
                start = first + reader.line_num
            return
        except csv.Error:
            reread += first + reader.line_num - start
            if reread > _MAX_REREAD_LINES:
                raise ReadError(
                    _("Too many quotes are never closed. Close them."), start + 1
                ) from None
            line, start = lines[start], start + 1
            if delimiter == "\t":  # Quizlet quotes nothing.
                yield Row(start, line.split(delimiter))
            elif line.count('"') % 2 == 0 and len(line) < csv.field_size_limit():
                yield Row(start, _loosely(line, delimiter))
            else:
                reading.leave_out(
                    start, ReadError(_("a quote is never closed, or a cell is too long."))
                )


def _loosely(row: str, delimiter: str) -> list[str]:
    lines = (line + "\n" for line in row.split("\n"))
    return next(csv.reader(lines, delimiter=delimiter, skipinitialspace=True))


def _unshifted(padded: list[Row], delimiter: str, reading: Reading) -> list[Row]:
    """Leave out rows with too many cells, where a key could point at the wrong one."""
    rows = _filled(padded)
    header = find_header(rows)
    width = len(padded[header[0]].cells) if header else usual_width(padded)
    kept = []
    for index, (row, whole) in enumerate(zip(rows, padded, strict=True)):
        if len(row.cells) <= width or (header and index < header[0]):
            kept.append(row)
        elif width == 2 and not header and (delimiter == "\t" or whole.cells[1][:1] != " "):
            kept.append(Row(row.line, [row.cells[0], delimiter.join(whole.cells[1:]).strip()]))
        else:
            reading.leave_out(row.line, _too_wide(len(row.cells), width, delimiter))
    return kept


def _too_wide(cells: int, width: int, delimiter: str) -> ReadError:
    cause = ngettext(
        "it has {count} cell, not {width}.",
        "it has {count} cells, not {width}.",
        cells,
        width=width,
    )
    if delimiter == "\t":
        advice = _("Put quotes around text with a tab.")
    else:
        advice = _('Put quotes around text with a "{delimiter}".', delimiter=delimiter)
    return ReadError(join(" ", [cause, advice]))
