"""Reads Anki's text exports of notes or cards, with their "#separator:tab" header lines."""

import csv
import io
import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from html import escape
from itertools import islice

from banks.messages import _
from banks.model.drafts import ReadError, Reading, quoted
from banks.model.limits import MAX_FILE_BYTES, MAX_LINES, MAX_QUESTIONS
from banks.model.question import Question
from banks.readers.documents.html.tags import has_html
from banks.readers.exact.anki.cloze import GAP_START, Cloze
from banks.readers.exact.anki.notes import ANSWER_RULE, card_question, field_markup, report_sounds
from banks.readers.exact.collector import Collector

_SEPARATORS = {"tab": "\t", "pipe": "|", "semicolon": ";", "comma": ",", "colon": ":", "space": " "}
_HEADER = re.compile(r"(?:\s*+#[^\n]*+\n?)*+")
_SETTING = re.compile(r"#([a-z ]++):(.*)", re.IGNORECASE)
_FIRST_SETTING = re.compile(r"^#(?:separator|html|[a-z]+ column|notetype|columns):", re.I | re.M)
_MOVED_SETTING = re.compile(r"[\t,;]#(?:separator|html|[a-z]+ column):")
_SAMPLE_CHARS = 5000
# The columns that are not fields of the note.
_METADATA = ("guid", "notetype", "deck", "tags")
_SIDE_TITLES = (("front", "back"), ("question", "answer"))

# A note's cells, or None if its quotes do not pair up.
_Row = list[str] | None


def read_anki_text(text: str, reading: Reading) -> None:
    header_start, header_end = _find_header(text)
    if above_header := re.sub(r"(?m)^#.*", "", text[:header_start]).strip():
        message = _(
            "{text} stands above Anki's header, and was ignored.", text=quoted(above_header)
        )
        reading.report(1, message)
    body = text[header_end:]
    layout = _Layout(text[:header_end], body)
    first_line = text.count("\n", 0, header_end) + 1
    # With a row of titles and one note too many, the limit is known to be passed.
    rows = list(islice(_rows(body, first_line, layout.separator), MAX_QUESTIONS + 2))
    layout.find_unused_columns([row for _line, row in rows if row])
    collector = Collector(reading)
    for line, row in rows:
        if line == first_line and row and layout.is_title_row(row):
            continue
        collector.add(line, layout.deck_path(row), partial(layout.question, row))
    if not collector.count:
        raise ReadError(_("This Anki export holds no questions."))
    report_sounds([text], reading)


def _find_header(text: str) -> tuple[int, int]:
    """Return where the header starts and ends. It is empty in old exports."""
    sample = text[:_SAMPLE_CHARS]
    if moved := _MOVED_SETTING.search(sample):
        reason = _("Anki's header was moved, so its columns are unknown. Export it again.")
        raise ReadError(reason, text.count("\n", 0, moved.start()) + 1)
    first = _FIRST_SETTING.search(sample)
    header = _HEADER.match(text, first.start() if first else 0)
    assert header
    return header.span()


def _rows(text: str, first_line: int, separator: str) -> Iterator[tuple[int, _Row]]:
    """Yield each note with the number of its line."""
    csv.field_size_limit(MAX_FILE_BYTES)
    lines = io.StringIO(text).readlines()
    index = 0
    # After an open quote, the lines that it swallowed are read again.
    lines_reread = 0
    while index < len(lines):
        line = lines[index]
        if line.startswith("#") and separator not in line:
            index += 1
            continue
        remaining = (lines[later] for later in range(index, len(lines)))
        reader = csv.reader(remaining, delimiter=separator, strict=True)
        row: _Row
        try:
            row = next(reader)
            lines_taken = reader.line_num
        except csv.Error:
            lines_reread += reader.line_num - 1
            if lines_reread > MAX_LINES:
                reason = _("Too many quotes are never closed.")
                raise ReadError(reason, first_line + index) from None
            # A quote that ends inside its own line is part of the text.
            quotes_pair_up = line.count('"') % 2 == 0
            row = line.rstrip("\n").split(separator) if quotes_pair_up else None
            lines_taken = 1
        if row is None or any(map(str.strip, row)):
            yield first_line + index, row
        index += lines_taken


class _Layout:
    """What an export's header and first rows say about its separator and its columns."""

    def __init__(self, header: str, body: str) -> None:
        self._settings: dict[str, str] = {
            key.strip().lower(): value for key, value in _SETTING.findall(header)
        }
        self.separator = self._find_separator(body[:_SAMPLE_CHARS])
        titles = self._settings.get("columns", "").lower().split(self.separator)
        columns_by_title = {title.strip(): column for column, title in enumerate(titles)}
        self._metadata_columns = self._find_metadata_columns(columns_by_title)
        self._side_columns = _find_side_columns(columns_by_title)
        self._unused_columns: set[int] = set()
        html = self._setting("html").lower()
        self._is_html = html == "true" if html else has_html(body)

    def find_unused_columns(self, rows: list[list[str]]) -> None:
        """Note the columns that under a tenth of the notes fill, which are no front or back."""
        filled = Counter(column for row in rows for column, cell in enumerate(row) if cell)
        width = max(map(len, rows), default=0)
        self._unused_columns = {
            column for column in range(width) if filled[column] * 10 < len(rows)
        }

    def is_title_row(self, row: list[str]) -> bool:
        if any(self._metadata(name, row).lower() == name for name in self._metadata_columns):
            return True
        return tuple(map(str.lower, row[:2])) in _SIDE_TITLES

    def deck_path(self, row: _Row) -> list[str]:
        deck = self._metadata("deck", row)
        return [] if deck == "Default" else deck.split("::")

    def question(self, row: _Row) -> Question:
        if row is None:
            raise ReadError(
                _('a quote is never closed. Close it, or write "" for one in the text.')
            )
        fields = [row[column] for column in self._field_columns(row)]
        if not self._is_html:
            fields = [escape(field).replace("\n", "<br>") for field in fields]
        tags = (*self._setting("tags").split(), *self._cell("tags", row).split())
        return replace(_note_question(fields), id=self._metadata("guid", row), tags=tags)

    def _field_columns(self, row: list[str]) -> list[int]:
        """Return the columns that hold a note's fields, the front and the back first."""
        metadata = self._metadata_columns.values()
        columns = [column for column in range(len(row)) if column not in metadata]
        # The third field of this type only says whether to add the reverse card.
        if "optional reversed" in self._metadata("notetype", row):
            del columns[2:]
        used = [column for column in columns if row[column] or column not in self._unused_columns]
        sides = [column for column in self._side_columns if column in used]
        return sides + [column for column in used if column not in sides]

    def _metadata(self, name: str, row: _Row) -> str:
        """Return a note's own id, type or deck, or else the one that the header gives all notes."""
        return self._cell(name, row) or self._setting(name)

    def _cell(self, name: str, row: _Row) -> str:
        column = self._metadata_columns.get(name)
        if not row or column is None or column >= len(row):
            return ""
        return row[column].strip()

    def _setting(self, name: str) -> str:
        # A spreadsheet pads the header's lines with separators.
        return self._settings.get(name, "").strip(" \t,;")

    def _find_metadata_columns(self, columns_by_title: dict[str, int]) -> dict[str, int]:
        columns = {}
        for name in _METADATA:
            number = self._setting(f"{name} column")
            if re.fullmatch(r"[1-9]\d?", number):
                columns[name] = int(number) - 1
            elif name in columns_by_title:
                columns[name] = columns_by_title[name]
        return columns

    def _find_separator(self, sample: str) -> str:
        """Return the header's separator, unless a spreadsheet has saved the file with another."""
        written = self._settings.get("separator", "")
        character = written.strip()[:1] or written[:1]
        stated = _SEPARATORS.get(self._setting("separator").lower(), character)
        # Cloze notes may have one field, and so no separator at all.
        has_gaps = GAP_START.search(sample)
        if stated in _SEPARATORS.values() and (stated in sample or has_gaps):
            return stated
        if "\t" in sample or has_gaps:
            return "\t"
        lines = [line for line in sample.split("\n") if line.strip()][:10]

        def fewest_in_a_line(separator: str) -> int:
            return min((line.count(separator) for line in lines), default=0)

        return max("\t|;,", key=fewest_in_a_line)


def _find_side_columns(columns_by_title: dict[str, int]) -> list[int]:
    """Return the columns of the front and the back, if the header names both."""
    for front, back in _SIDE_TITLES:
        if front in columns_by_title and back in columns_by_title:
            return [columns_by_title[front], columns_by_title[back]]
    return []


def _note_question(fields: list[str]) -> Question:
    """Return a cloze card if a field has gaps, or else a card of the first two fields."""
    if with_gaps := next((text for text in fields if GAP_START.search(text)), ""):
        cloze = Cloze([with_gaps])
        extra = "<br>".join(text for text in fields if text is not with_gaps)
        return cloze.question(cloze.blank_out(with_gaps), extra)
    front, back, *others = *fields, "", ""
    prompt = field_markup(front)
    # An export of cards repeats the front on the back.
    answer = field_markup(ANSWER_RULE.split(back, maxsplit=1)[-1])
    explanation = "\n".join(filter(None, map(field_markup, others)))
    return card_question(prompt, answer, explanation)
