"""Reads a Word document, by turning it into the text or the table that it holds."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from xml.etree.ElementTree import Element

from banks.model.drafts import ReadError, Reading, quoted
from banks.model.limits import MAX_FILE_BYTES, MAX_LINES
from banks.readers import read_text
from banks.readers.documents.word.equations import UNREADABLE
from banks.readers.documents.word.package import Package
from banks.readers.documents.word.paragraphs import Paragraphs, Styled
from banks.readers.documents.word.tags import W, name_of
from banks.readers.keys import LONE_LABEL
from banks.readers.prose.lines import LineRole, Styles, classify
from banks.readers.prose.reader import ReadingCounts, read_numbered

_Cell = list[Styled]
_Table = list[list[_Cell]]
_TALLY_LINES = 1000
_UNREADABLE = (
    "it holds an old-style equation, a chart or a symbol that cannot be read. "
    "Retype it with Insert > Equation, or paste it as a picture."
)


def read_word(data: bytes, reading: Reading) -> None:
    package = Package(data)
    paragraphs = Paragraphs(package, reading.embedded)
    lines: list[Styled] = []
    rows: list[list[str]] = []
    styles: dict[tuple[int, int], Styles] = {}
    chars, tallied, tally = 0, 0, ReadingCounts()
    for block in _blocks(package.blocks(), paragraphs):
        if isinstance(block, Styled):
            new = [block]
        elif _is_layout(block):
            new = list(_flattened(block))
        else:
            styles |= _cell_styles(block, len(rows) + 1)
            rows += (table := [[_text(cell) for cell in row] for row in block])
            new = list(_in_markdown(table))
        lines += new
        chars += sum([len(line.text) for line in new])
        if len(lines) - tallied > _TALLY_LINES:
            tally.add("\n".join(line.text for line in lines[tallied:]))
            tallied = len(lines)
        if len(lines) > MAX_LINES or chars > MAX_FILE_BYTES:
            raise ReadError("The document is too long. Split it.")
    if _is_sheet(rows, lines, chars):
        from banks.readers.sheets import read_rows

        read_rows(rows, reading, lambda: styles)
        _leave_out_unreadable(reading)
    else:
        _read_lines(lines, reading)
    if struck := paragraphs.struck:
        reading.report(0, f"Crossed-out text was read as deleted, first {quoted(struck[0])}.")


def _is_sheet(rows: list[list[str]], lines: list[Styled], chars: int) -> bool:
    """Are the questions in its tables, with no more than instructions around them?"""
    is_most = sum(len(cell) for row in rows for cell in row) * 2 > chars
    asking = sum(any(cell.endswith("?") for cell in row) for row in rows)
    is_asked_there = asking > max(1, sum(line.text.endswith("?") for line in lines))
    return (is_most or is_asked_there) and not _has_options(lines)


def _cell_styles(table: _Table, first_row: int) -> dict[tuple[int, int], Styles]:
    return {
        (line, column): cell[0].styles
        for line, row in enumerate(table, first_row)
        for column, cell in enumerate(row)
        if cell and cell[0].styles
    }


def _read_lines(lines: list[Styled], reading: Reading) -> None:
    text = "\n".join(line.text for line in lines)
    emphasis = {number: line.styles for number, line in enumerate(lines, 1) if line.styles}
    if _has_options(lines) or (emphasis and "\n- " in text and "{" not in text):
        read_numbered(text, reading, emphasis)
    else:
        read_text(text, reading)
    _leave_out_unreadable(reading)
    # Word shows no line numbers, so a problem also quotes what to search for.
    for place, problem in enumerate(reading.problems):
        start = lines[problem.line - 1].text if 0 < problem.line <= len(lines) else ""
        if start and (classify(0, start).text or start)[:20] not in problem.message:
            message = f"{problem.message} It is at {quoted(start)}."
            reading.problems[place] = replace(problem, message=message)


def _has_options(lines: list[Styled]) -> bool:
    return any(classify(0, line.text).is_first_option for line in lines)


def _leave_out_unreadable(reading: Reading) -> None:
    drafts, reading.drafts = reading.drafts, []
    for draft in drafts:
        if any(UNREADABLE in text for text in draft.question.texts):
            reading.leave_out(draft.line, ReadError(_UNREADABLE))
        else:
            reading.drafts.append(draft)


def _blocks(elements: Iterable[Element], paragraphs: Paragraphs) -> Iterator[Styled | _Table]:
    for element in elements:
        if (name := name_of(element)) == "p":
            yield from paragraphs.lines(element)
        elif name == "tbl":
            rows = (row for row in element.findall(W + "tr") if row.find(f"{W}trPr/{W}del") is None)
            yield [[_cell(cell, paragraphs) for cell in _cells(row)] for row in rows]
        elif name in ("sdt", "sdtContent", "customXml", "ins"):
            yield from _blocks(element, paragraphs)


def _cells(row: Element) -> Iterator[Element]:
    for child in row:
        yield from [child] if name_of(child) == "tc" else child.findall(f"{W}sdtContent/{W}tc")


def _cell(cell: Element, paragraphs: Paragraphs) -> _Cell:
    blocks = _blocks(cell, paragraphs)
    lines = (x for b in blocks for x in ([b] if isinstance(b, Styled) else _flattened(b)))
    return [line for line in lines if line.text]


def _text(cell: _Cell) -> str:
    return "\n".join(line.text.strip() for line in cell)


def _is_layout(table: _Table) -> bool:
    """Does the table only arrange options, or text in one column, on the page?"""
    if all(len(row) < 2 for row in table):
        return True
    labels = [classify(0, line.text) for line in _flattened(table)]
    letters = [line.label.upper() for line in labels if line.role is LineRole.OPTION and line.text]
    is_wide = any(len(row) > 4 for row in table) and len(table) > 1
    has_header = is_wide and not any(classify(0, _text(cell)).label for cell in table[0][1:])
    is_key = sum(line.role is LineRole.QUESTION for line in labels) > 1 and len(letters) < 2
    return "A" in letters and "B" in letters and not has_header and not is_key


def _flattened(table: _Table) -> Iterator[Styled]:
    """Yield the cells as lines. A number or letter in the first cell joins the second."""
    for row in table:
        cells = [cell for cell in row if cell]
        if len(cells) > 1 and (label := LONE_LABEL.fullmatch(_text(cells[0]))):
            first, *rest = cells[1]
            cells[:2] = [[first._replace(text=f"{label[1]}. {first.text}"), *rest]]
        for cell in cells:
            yield from cell


def _in_markdown(rows: list[list[str]]) -> Iterator[Styled]:
    width = max(map(len, rows), default=0)
    for place, row in enumerate(rows):
        cells = [cell.replace("\n", " ").replace("|", r"\|") for cell in row]
        yield Styled(f"| {' | '.join(cells + [''] * (0 if place else width - len(row)))} |")
        if not place:
            yield Styled("|" + "---|" * width)
