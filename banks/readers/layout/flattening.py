"""Turns a document's blocks into lines, and drops what only furnishes its pages."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from itertools import pairwise, takewhile
from statistics import median

from banks.model.limits import MAX_OPTIONS
from banks.readers import vocabulary as words
from banks.readers.blocks import MONOSPACE, SUMMARY, Block, Cell, Paragraph, Span, Table
from banks.readers.layout.attempts import with_ticks_joined, without_form, without_marking
from banks.readers.layout.emphasis import mark_emphasis
from banks.readers.layout.labels import follows
from banks.readers.layout.lines import (
    FIELDS,
    LABEL,
    Line,
    Role,
    classify,
    is_numbered,
    is_option,
    is_prompt,
)
from banks.readers.layout.marks import is_marked_right, look_of
from banks.readers.layout.own_labels import find_own_labels
from banks.readers.layout.own_options import find_own_options, find_signed_text
from banks.readers.layout.splitting import split_lines
from banks.readers.layout.text2qti import with_fields

_INVISIBLE = re.compile("[\ufeff\u200b\u200e\u200f\u202a-\u202e\x1a]")
_FILLER = re.compile(rf"\W{{0,4}}?(?:{words.FILLER})|(?-i:{FIELDS.pattern})", re.IGNORECASE)
_LONE_LABEL = re.compile(rf"[*+]?\(?({LABEL}|(?:Q ?)?\d{{1,5}})[.)]?")
_LABEL_WORD = re.compile(rf"(?:{words.QUESTION}|{words.ANSWER}|{words.EXPLANATION}):?", re.I)
_OPTIONS_WORD = re.compile(words.OPTIONS, re.IGNORECASE)
_PAGE_NUMBER = re.compile(
    rf"(?:\b(?:{words.PAGE})\W{{1,2}}|第\s?)(\d{{1,4}})|^\W*+(\d{{1,4}})\W*+$", re.I
)
_ASKING_SUMMARY = re.compile(r"(?:Q|\d)\S*+\s\w.*|.{15,}\?")
# The end of a line in a table of contents.
_CONTENTS = re.compile(r"(?:\. ?){6}\s*+\d{1,4}$")
_MAX_LABELS = 3
_MIN_PAGES = 3
_MIN_LINES_ON_A_PAGE = 15
_MAX_FOOTER_CHARS = 120
_MIN_HEADER_CHARS = 15


def lines_of(blocks: Iterable[Block]) -> list[Line]:
    """Return the lines that hold text, in their order."""
    lines: list[Line] = []
    is_apart = False
    for place, text, spans, indent, heading in _paragraphs(blocks):
        if not text.isascii() and _INVISIBLE.search(text):
            # Spans count characters, so with any of them these become spaces.
            text = _INVISIBLE.sub(" " if spans else "", text)
        text = text.rstrip()
        is_contents = (".." in text or ". ." in text) and _CONTENTS.search(text[-30:])
        # Most lines are options, which need no search.
        is_filler = text[1:2] not in ")." and _FILLER.fullmatch(text)
        if is_contents or is_filler or not text.lstrip("# \t"):
            is_apart = True
            continue
        line = classify(place, text, spans, heading)
        line.indent = indent
        line.is_apart = is_apart
        is_apart = line.role is Role.RULE
        lines.append(line)
    lines = _with_summaries_read(lines)
    _find_code(lines)
    _find_listings(lines)
    lines = with_ticks_joined(without_marking(_without_headers(_without_footers(lines))))
    find_signed_text(lines)
    lines = with_fields(split_lines(_without_titles_of_options(lines)))
    find_own_options(lines)
    find_own_labels(lines)
    lines = without_form(lines)
    mark_emphasis(lines)
    for index, line in enumerate(lines):
        line.index = index
        if line.spans:
            line.look = look_of(line)
    return lines


def _without_titles_of_options(lines: list[Line]) -> list[Line]:
    """Drop "Options" from above options, and "Answers:" if they have a key of their own."""
    titles = set()
    for line, below in pairwise(lines):
        if (
            line.role is Role.TEXT
            and below.label in ("A", "a")
            and _OPTIONS_WORD.fullmatch(line.whole)
        ):
            titles.add(line)
    for place, line in enumerate(lines):
        if line.text or line.role is not Role.KEY or not (place and is_prompt(lines[place - 1])):
            continue
        near = lines[place + 1 : place + 2 + MAX_OPTIONS]
        options = list(takewhile(lambda each: not (is_prompt(each) or each.is_apart), near))
        has_stated_key = any(each.role is Role.KEY and each.text for each in options[2:])
        if has_stated_key or sum(map(is_marked_right, options)) == 1 < len(options):
            titles.add(line)
    return [line for line in lines if line not in titles] if titles else lines


def _paragraphs(blocks: Iterable[Block]) -> Iterator[Paragraph]:
    for block in blocks:
        if isinstance(block, Paragraph):
            yield block
        elif _arranges_text(block):
            yield from _cell_by_cell(block)
        else:
            yield from block.source or _as_markdown(block)


def _arranges_text(table: Table) -> bool:
    """Say whether a table only places questions or options on the page, and shows no data."""
    if table.name:
        return True
    if all(sum(bool(cell.text) for cell in row.cells) < 2 for row in table.rows):
        return not table.source
    lines = [classify(0, x.text.rstrip()) for x in _cell_by_cell(table) if x.text.strip("# \t")]
    options = list(filter(is_option, lines))
    are_listed = any(x.role is Role.BOX or follows(x.label, y.label) for x, y in pairwise(options))
    # In a table of pairs to match, as many lines are numbered.
    return (are_listed or len(options) > 2) and len(options) > sum(map(is_numbered, lines))


def _cell_by_cell(table: Table) -> Iterator[Paragraph]:
    """Yield the cells' paragraphs. A cell that holds only a label joins the next."""
    is_headed = table.source and not table.rows[0].cells[0].text
    for row in table.rows[1:] if is_headed else table.rows:
        cells = [cell for cell in row.cells if cell.text]
        if not cells:
            yield Paragraph(row.place, "")
        label = ""
        for cell in cells:
            if not label and cell is not cells[-1] and (label := _as_label(cell.text)):
                continue
            first, *rest = _cell_paragraphs(cell, row.place)
            shift = len(label)
            spans = tuple(Span(x.start + shift, x.end + shift, x.styles) for x in first.spans)
            yield first._replace(text=label + first.text, spans=spans)
            yield from rest
            label = ""


def _as_label(text: str) -> str:
    """Return a cell's text as the prefix of a line, or "" if it is no label or mark."""
    if text in ("x", "X", *words.TICKS):
        return "✓ "
    if _LONE_LABEL.fullmatch(text):
        return f"{text} " if text[-1] in ".)" else f"{text}. "
    return f"{text.rstrip(':')}: " if _LABEL_WORD.fullmatch(text) else ""


def _cell_paragraphs(cell: Cell, place: int) -> list[Paragraph]:
    paragraphs = [each for each in cell.paragraphs if each.text.strip()]
    paragraphs = paragraphs or [Paragraph(place, text) for text in cell.text.split("\n")]
    if not cell.styles:
        return paragraphs
    return [x._replace(spans=(*x.spans, Span(0, len(x.text), cell.styles))) for x in paragraphs]


def _as_markdown(table: Table) -> Iterator[Paragraph]:
    width = max(len(row.cells) for row in table.rows)
    for row in table.rows:
        cells = [cell.text.replace("\n", " ").replace("|", r"\|") for cell in row.cells]
        is_header = row is table.rows[0]
        if is_header:
            cells += [""] * (width - len(cells))
        yield Paragraph(row.place, f"| {' | '.join(cells)} |")
        if is_header:
            yield Paragraph(row.place, "|" + "---|" * width)


def _with_summaries_read(lines: list[Line]) -> list[Line]:
    """Read the title of each folded passage: a question above its answer, or else a mere label."""
    titles = {line for line in lines if line.spans and SUMMARY in line.spans[0].styles}
    if not titles:
        return lines
    wordings = {re.sub(r"\d", "", line.plain) for line in titles}
    # A label is the same each time.
    are_questions = len(wordings) > max(_MAX_LABELS, 0.8 * len(titles))
    read = []
    for line in lines:
        read.append(line)
        if line not in titles:
            continue
        if are_questions or _ASKING_SUMMARY.fullmatch(line.plain):
            if not is_numbered(line):
                line.become(Role.QUESTION, line.plain)
            read.append(Line(line.place, "", "", Role.SOLUTION))
        else:
            line.become(Role.EXPLANATION if "hint" in line.whole.casefold() else Role.SOLUTION, "")
    return read


def _find_code(lines: list[Line]) -> None:
    """Mark the lines in a monospace font as code, unless that is the document's own font."""
    code = [line for line in lines if line.spans and _is_monospace(line)]
    if not code:
        return
    keys = sum(line.role is Role.KEY for line in code)
    if len(code) * 10 > len(lines) * 9 or keys * 2 > sum(line.role is Role.KEY for line in lines):
        return
    # The font may also be that of the prompts, whose numbers are then in no other.
    numbered = sum(map(is_numbered, lines))
    in_code = set(filter(is_numbered, code))
    # The numbered lines of a listing follow each other directly.
    listed = sum(above in in_code and line in in_code for above, line in pairwise(lines))
    are_prompts = len(in_code) > 0.8 * numbered > 2 and listed * 2 < len(in_code)
    prompt = None
    for line in code:
        if are_prompts and is_numbered(line):
            prompt = line
            continue
        # A style that they have besides tells the rest of a prompt from its code.
        if prompt and look_of(prompt) and look_of(line) == look_of(prompt):
            continue
        if line.role is not Role.CODE and not is_option(line):
            _become_code(line)


def _find_listings(lines: list[Line]) -> None:
    """Mark as code the numbered lines of a program, in any font, by their braces."""
    if not any(line.whole[-1:] == "{" for line in lines):
        return
    runs: list[list[Line]] = []
    for above, line in pairwise(lines):
        if line.role is Role.NUMBER and not line.word and not line.asks:
            if runs and runs[-1][-1] is above and int(line.label) == int(above.label) + 1:
                runs[-1].append(line)
            else:
                runs.append([line])
    for run in runs:
        ends = [line.whole[-1] for line in run]
        if "{" in ends and "}" in ends[ends.index("{") :]:
            statements = [place for place, end in enumerate(ends) if end in "{;}"]
            for line in run[statements[0] : statements[-1] + 1]:
                _become_code(line)


def _become_code(line: Line) -> None:
    line.become(Role.CODE, line.plain)
    line.is_monospace = True
    line.is_loose = False
    line.word = ""


def _is_monospace(line: Line) -> bool:
    covered = (line.whole[x.start : x.end] for x in line.spans if MONOSPACE in x.styles)
    return len("".join("".join(covered).split())) >= len("".join(line.whole.split()))


def _without_footers(lines: list[Line]) -> list[Line]:
    """Drop the lines that differ only in a page's number, as in text copied out of a PDF."""
    pages: dict[str, list[tuple[int, Line]]] = defaultdict(list)
    for line in lines:
        if line.role not in (Role.SIGN, Role.TEXT) and not line.is_loose:
            continue
        if len(line.whole) < _MAX_FOOTER_CHARS and (found := _PAGE_NUMBER.search(line.whole)):
            start, end = found.span(found.lastindex or 0)
            wording = line.whole[:start] + line.whole[end:]
            pages[wording.strip()].append((int(line.whole[start:end]), line))
    footers = {
        line
        for wording, numbered in pages.items()
        if _count_pages(numbered, wording)
        for _number, line in numbered
    }
    return [line for line in lines if line not in footers] if footers else lines


def _without_headers(lines: list[Line]) -> list[Line]:
    """Drop a line that comes back once a page, if it even parts two options."""
    headers = {
        line.whole
        for above, line, below in zip(lines, lines[1:], lines[2:], strict=False)
        if line.role is Role.TEXT and above.role is below.role is Role.LETTER
    }
    places = defaultdict(list)
    for line in lines if headers else ():
        if line.whole in headers and len(line.whole) >= _MIN_HEADER_CHARS:
            places[line.whole].append(line.place)
    headers = {text for text, found in places.items() if _are_pages_apart(found)}
    return [line for line in lines if line.whole not in headers] if headers else lines


def _are_pages_apart(places: list[int]) -> bool:
    distances = [below - above for above, below in pairwise(places)]
    if len(distances) <= _MIN_PAGES:
        return False
    usual = median(distances)
    steady = sum(usual / 2 < distance < usual * 2 for distance in distances)
    return usual >= _MIN_LINES_ON_A_PAGE and steady > 0.9 * len(distances)


def _count_pages(numbered: list[tuple[int, Line]], wording: str) -> bool:
    """Say whether some lines count up as pages do. A bare number may also be a question's."""
    steps = list(pairwise(numbered))
    if len(numbered) < _MIN_PAGES or any(b - a not in (1, 2) for (a, _), (b, _) in steps):
        return False
    # The last page may be short.
    distances = (below.place - above.place for (_, above), (_, below) in steps[:-1])
    is_worded = any(map(str.isalpha, wording))
    return is_worded or all(distance >= _MIN_LINES_ON_A_PAGE for distance in distances)
