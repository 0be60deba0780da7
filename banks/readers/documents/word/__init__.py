"""Reads a Word document, by turning it into the text or the table that it holds."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from xml.etree.ElementTree import Element

from banks.messages import _, join
from banks.model.drafts import ReadError, Reading, quoted
from banks.model.limits import MAX_FILE_BYTES, MAX_LINES
from banks.readers import read_text
from banks.readers.documents.word.equations import UNREADABLE
from banks.readers.documents.word.package import Package
from banks.readers.documents.word.paragraphs import ParagraphReader, StyledText
from banks.readers.documents.word.tags import W, name_of
from banks.readers.keys import LONE_LABEL
from banks.readers.prose.lines import LineRole, Styles, classify
from banks.readers.prose.reader import ReadingCounts, read_numbered

_Cell = list[StyledText]
_Table = list[list[_Cell]]
# Questions are counted after every so many lines, to refuse too long a document early.
_LINES_PER_COUNT = 1000
_UNREADABLE = _(
    "it holds an old-style equation, a chart or a symbol that cannot be read. "
    "Retype it with Insert > Equation, or paste it as a picture."
)


def read_word(data: bytes, reading: Reading) -> None:
    package = Package(data)
    paragraphs = ParagraphReader(package, reading.embedded)
    content = _Content()
    for block in _blocks(package.blocks(), paragraphs):
        content.add(block)
    if content.is_sheet():
        from banks.readers.sheets import read_rows

        read_rows(content.rows, reading, lambda: content.cell_styles)
        _leave_out_unreadable(reading)
    else:
        _read_lines(content.lines, reading)
        _leave_out_unreadable(reading)
        _quote_lines_in_problems(content.lines, reading)
    if paragraphs.struck:
        first = quoted(paragraphs.struck[0])
        reading.report(0, _("Crossed-out text was read as deleted, first {text}.", text=first))


class _Content:
    """A document as lines of text, and also the rows of its tables, collected within the limits."""

    def __init__(self) -> None:
        self.lines: list[StyledText] = []
        self.rows: list[list[str]] = []
        self.cell_styles: dict[tuple[int, int], Styles] = {}
        self._chars = 0
        self._counts = ReadingCounts()
        self._lines_counted = 0

    def add(self, block: StyledText | _Table) -> None:
        if isinstance(block, StyledText):
            self._add_lines([block])
        elif _is_layout_table(block):
            self._add_lines(list(_flattened(block)))
        else:
            self.cell_styles |= _cell_styles(block, len(self.rows) + 1)
            rows = [[_cell_text(cell) for cell in row] for row in block]
            self.rows += rows
            self._add_lines(list(_markdown_table(rows)))

    def is_sheet(self) -> bool:
        """Return whether the questions are in tables, with only instructions around them."""
        chars_in_tables = sum(len(cell) for row in self.rows for cell in row)
        is_mostly_tables = chars_in_tables * 2 > self._chars
        asking_rows = sum(any(cell.endswith("?") for cell in row) for row in self.rows)
        asking_lines = sum(line.text.endswith("?") for line in self.lines)
        asks_in_tables = asking_rows > max(1, asking_lines)
        return (is_mostly_tables or asks_in_tables) and not _has_options(self.lines)

    def _add_lines(self, lines: list[StyledText]) -> None:
        self.lines += lines
        self._chars += sum([len(line.text) for line in lines])
        if len(self.lines) - self._lines_counted > _LINES_PER_COUNT:
            self._counts.add("\n".join(line.text for line in self.lines[self._lines_counted :]))
            self._lines_counted = len(self.lines)
        if len(self.lines) > MAX_LINES or self._chars > MAX_FILE_BYTES:
            raise ReadError(_("The document is too long. Split it."))


def _cell_styles(table: _Table, first_row: int) -> dict[tuple[int, int], Styles]:
    """Return the emphasis of each cell's first line, by its row's number and its column."""
    return {
        (line, column): cell[0].styles
        for line, row in enumerate(table, first_row)
        for column, cell in enumerate(row)
        if cell and cell[0].styles
    }


def _read_lines(lines: list[StyledText], reading: Reading) -> None:
    text = "\n".join(line.text for line in lines)
    emphasis = {number: line.styles for number, line in enumerate(lines, 1) if line.styles}
    # Only the reader of numbered questions can take a key from emphasis. Braces suggest GIFT.
    may_emphasise_bullets = emphasis and "\n- " in text and "{" not in text
    if _has_options(lines) or may_emphasise_bullets:
        read_numbered(text, reading, emphasis)
    else:
        read_text(text, reading)


def _quote_lines_in_problems(lines: list[StyledText], reading: Reading) -> None:
    """Add to each problem the text to search for, as Word shows no line numbers."""
    for index, problem in enumerate(reading.problems):
        text = lines[problem.line - 1].text if 0 < problem.line <= len(lines) else ""
        if not text:
            continue
        without_label = classify(0, text).text or text
        is_quoted_already = without_label[:20] in problem.message
        if not is_quoted_already:
            message = join(" ", [problem.message, _("It is at {text}.", text=quoted(text))])
            reading.problems[index] = replace(problem, message=message)


def _has_options(lines: list[StyledText]) -> bool:
    return any(classify(0, line.text).is_first_option for line in lines)


def _leave_out_unreadable(reading: Reading) -> None:
    drafts = reading.drafts
    reading.drafts = []
    for draft in drafts:
        if any(UNREADABLE in text for text in draft.question.texts):
            reading.leave_out(draft.line, ReadError(_UNREADABLE))
        else:
            reading.drafts.append(draft)


def _blocks(
    elements: Iterable[Element], paragraphs: ParagraphReader
) -> Iterator[StyledText | _Table]:
    """Yield the lines and the tables among some elements, in their order."""
    for element in elements:
        name = name_of(element)
        if name == "p":
            yield from paragraphs.lines(element)
        elif name == "tbl":
            rows = (row for row in element.findall(W + "tr") if not _is_deleted(row))
            yield [[_cell_lines(cell, paragraphs) for cell in _cells(row)] for row in rows]
        elif name in ("sdt", "sdtContent", "customXml", "ins"):
            yield from _blocks(element, paragraphs)


def _is_deleted(row: Element) -> bool:
    return row.find(f"{W}trPr/{W}del") is not None


def _cells(row: Element) -> Iterator[Element]:
    """Yield a row's cells, including those inside a content control."""
    for child in row:
        if name_of(child) == "tc":
            yield child
        else:
            yield from child.findall(f"{W}sdtContent/{W}tc")


def _cell_lines(cell: Element, paragraphs: ParagraphReader) -> _Cell:
    lines = []
    for block in _blocks(cell, paragraphs):
        if isinstance(block, StyledText):
            lines.append(block)
        else:
            lines.extend(_flattened(block))
    return [line for line in lines if line.text]


def _cell_text(cell: _Cell) -> str:
    return "\n".join(line.text.strip() for line in cell)


def _is_layout_table(table: _Table) -> bool:
    """Return whether a table only arranges options, or text in one column, on the page."""
    if all(len(row) < 2 for row in table):
        return True
    lines = [classify(0, line.text) for line in _flattened(table)]
    letters = [line.label.upper() for line in lines if line.role is LineRole.OPTION and line.text]
    if "A" not in letters or "B" not in letters:
        return False
    is_wide = len(table) > 1 and any(len(row) > 4 for row in table)
    has_header = is_wide and not any(classify(0, _cell_text(cell)).label for cell in table[0][1:])
    return not has_header


def _flattened(table: _Table) -> Iterator[StyledText]:
    """Yield the cells as lines. A number or letter in the first cell joins the second."""
    for row in table:
        cells = [cell for cell in row if cell]
        if len(cells) > 1 and (label := LONE_LABEL.fullmatch(_cell_text(cells[0]))):
            first, *rest = cells[1]
            cells[:2] = [[first._replace(text=f"{label[1]}. {first.text}"), *rest]]
        for cell in cells:
            yield from cell


def _markdown_table(rows: list[list[str]]) -> Iterator[StyledText]:
    width = max(map(len, rows), default=0)
    for place, row in enumerate(rows):
        cells = [cell.replace("\n", " ").replace("|", r"\|") for cell in row]
        is_header = place == 0
        if is_header:
            cells += [""] * (width - len(row))
        yield StyledText(f"| {' | '.join(cells)} |")
        if is_header:
            yield StyledText("|" + "---|" * width)
