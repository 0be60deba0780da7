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

from banks.model.drafts import ReadError, Reading, quoted
from banks.model.limits import MAX_FILE_BYTES, MAX_LINES, MAX_QUESTIONS
from banks.model.question import Question
from banks.readers.documents.html.tags import has_html
from banks.readers.exact.anki.notes import ANSWER_RULE, CLOZE, Cloze, card, report_sounds, side
from banks.readers.exact.outcomes import Outcomes

_SEPARATORS = {"tab": "\t", "pipe": "|", "semicolon": ";", "comma": ",", "colon": ":", "space": " "}
_HEADER = re.compile(r"(?:\s*+#[^\n]*+\n?)*+")
_SETTING = re.compile(r"#([a-z ]++):(.*)", re.IGNORECASE)
_SAMPLE_CHARS = 5000
_FIRST_SETTING = re.compile(r"^#(?:separator|html|[a-z]+ column|notetype|columns):", re.I | re.M)
_MOVED_SETTING = re.compile(r"[\t,;]#(?:separator|html|[a-z]+ column):")
_ABOUT = ("guid", "notetype", "deck", "tags")
_SIDES = (("front", "back"), ("question", "answer"))


def read_anki_text(text: str, reading: Reading) -> None:
    if stray := _MOVED_SETTING.search(text[:_SAMPLE_CHARS]):
        line = text.count("\n", 0, stray.start()) + 1
        raise ReadError(
            "Anki's header was moved, so its columns are unknown. Export it again.", line
        )
    first = _FIRST_SETTING.search(text[:_SAMPLE_CHARS])
    header = _HEADER.match(text, first.start() if first else 0)
    assert header
    if title := re.sub(r"(?m)^#.*", "", text[: header.start()]).strip():
        reading.report(1, f"{quoted(title)} stands above Anki's header, and was ignored.")
    layout = _Layout(text[: header.end()], text[header.end() :])
    outcomes = Outcomes(reading)
    first_line = text.count("\n", 0, header.end()) + 1
    rows = list(
        islice(_rows(text[header.end() :], first_line, layout.separator), MAX_QUESTIONS + 2)
    )
    layout.skip_unused([row for _, row in rows if row])
    for line, row in rows:
        if line == first_line and row and layout.is_titles(row):
            continue
        outcomes.add(line, layout.about("deck", row).split("::"), partial(layout.question, row))
    outcomes.finish("Anki export")
    report_sounds([text], reading)


def _rows(text: str, first_line: int, separator: str) -> Iterator[tuple[int, list[str] | None]]:
    """Yield each note with its line, or None for one whose quotes do not pair up."""
    csv.field_size_limit(MAX_FILE_BYTES)
    lines = io.StringIO(text).readlines()
    at = reread = 0
    while at < len(lines):
        if lines[at].startswith("#") and separator not in lines[at]:
            at += 1
            continue
        rest = (lines[n] for n in range(at, len(lines)))
        reader = csv.reader(rest, delimiter=separator, strict=True)
        row: list[str] | None
        try:
            row, taken = next(reader), reader.line_num
        except csv.Error:
            if (reread := reread + reader.line_num - 1) > MAX_LINES:
                raise ReadError("Too many quotes are never closed.", first_line + at) from None
            # A quote that ends inside its own line is part of the text.
            is_text = lines[at].count('"') % 2 == 0
            row, taken = lines[at].rstrip("\n").split(separator) if is_text else None, 1
        if row is None or any(map(str.strip, row)):
            yield first_line + at, row
        at += taken


class _Layout:
    def __init__(self, header: str, body: str) -> None:
        self._settings: dict[str, str] = {
            key.strip().lower(): value for key, value in _SETTING.findall(header)
        }
        self.separator = self._separator(body[:_SAMPLE_CHARS])
        named = {name: self._setting(f"{name} column") for name in _ABOUT}
        self._columns = {k: int(v) - 1 for k, v in named.items() if re.fullmatch(r"[1-9]\d?", v)}
        titles = self._settings.get("columns", "").lower().split(self.separator)
        titled = {title.strip(): column for column, title in enumerate(titles)}
        self._columns = {name: titled[name] for name in _ABOUT if name in titled} | self._columns
        pairs = (pair for pair in _SIDES if titled.keys() >= set(pair))
        self._sides = [titled[name] for name in next(pairs, ())]
        self._unused: set[int] = set()
        html = self._setting("html").lower()
        self._is_html = html == "true" if html else has_html(body)

    def is_titles(self, row: list[str]) -> bool:
        is_named = any(self.about(name, row).lower() == name for name in self._columns)
        return is_named or tuple(map(str.lower, row[:2])) in _SIDES

    def skip_unused(self, rows: list[list[str]]) -> None:
        """A field that nearly no note fills is neither a front nor a back."""
        filled = Counter(n for row in rows for n, field in enumerate(row) if field)
        self._unused = {
            n for n in range(max(map(len, rows), default=0)) if filled[n] * 10 < len(rows)
        }

    def about(self, name: str, row: list[str] | None) -> str:
        column = self._columns.get(name)
        value = row[column].strip() if row and column is not None and column < len(row) else ""
        value = f"{self._setting(name)} {value}" if name == "tags" else value or self._setting(name)
        return "" if name == "deck" and value == "Default" else value

    def question(self, row: list[str] | None) -> Question:
        if row is None:
            raise ReadError('a quote is never closed. Close it, or write "" for one in the text.')
        columns = [n for n in range(len(row)) if n not in self._columns.values()]
        if "optional reversed" in self.about("notetype", row):
            del columns[2:]
        columns = [n for n in columns if row[n] or n not in self._unused]
        columns.sort(key=lambda n: self._sides.index(n) if n in self._sides else len(self._sides))
        fields = [
            row[n] if self._is_html else escape(row[n]).replace("\n", "<br>") for n in columns
        ]
        tags = tuple(self.about("tags", row).split())
        return replace(_question(fields), id=self.about("guid", row), tags=tags)

    def _setting(self, name: str) -> str:
        """A spreadsheet pads the header's lines with separators."""
        return self._settings.get(name, "").strip(" \t,;")

    def _separator(self, start: str) -> str:
        """A spreadsheet may have saved the file with another one than its header names."""
        written = self._settings.get("separator", "")
        sign = _SEPARATORS.get(
            self._setting("separator").lower(), written.strip()[:1] or written[:1]
        )
        # Cloze notes may have one field, and so no separator at all.
        if sign in _SEPARATORS.values() and (sign in start or CLOZE.search(start)):
            return sign
        lines = list(filter(str.strip, start.split("\n")))[:10]
        steady = {sign: min((line.count(sign) for line in lines), default=0) for sign in "\t|;,"}
        return "\t" if "\t" in start or CLOZE.search(start) else max(steady, key=steady.__getitem__)


def _question(fields: list[str]) -> Question:
    if gapped := next((text for text in fields if CLOZE.search(text)), ""):
        cloze = Cloze([gapped])
        extra = "<br>".join(text for text in fields if text is not gapped)
        return cloze.question(cloze.front(gapped), extra)
    front, back, *others = *fields, "", ""
    # An export of cards repeats the front on the back.
    prompt, answer = side(front), side(ANSWER_RULE.split(back, maxsplit=1)[-1])
    return card(prompt, answer, "\n".join(filter(None, map(side, others))))
