"""Turns plain text and Markdown into blocks. Marks that would change a formula or code stay."""

import re
from collections.abc import Iterator

from banks.readers.blocks import (
    BOLD,
    ITALIC,
    SUMMARY,
    Block,
    Cell,
    Paragraph,
    Row,
    Span,
    Table,
)

_FRONT_MATTER = re.compile(r"---\n(?:[a-z_]++:.*+\n(?:[ -] .*+\n)*+)++---\n")
_FENCE = re.compile(r"\s*+(?:```|~~~)[^`]*+")
_HEADING = re.compile(r"\s*+(#{1,6})\s++\S")
_TABLE_RULE = re.compile(r"\s*+\|?(?:\s*+:?-++:?\s*+\|)++(?:\s*+:?-++:?)?\s*+")
_CELL_BAR = re.compile(r"(?<!\\)\|")
_STYLED = re.compile(
    r"(?<![\w*])\*\*(?=\S)(?P<bold>(?:[^*]|\*(?!\*))++)(?<=\S)\*\*(?:(?<=[:.)]..)|(?!\w))"
    r"|^==(?P<highlight>[^=]++)==$"
    # Stars are also products and pointers, so only a label that opens a line can be italic.
    r"|^(?P<mark>__|[*_])(?P<italic>[^\W\d_]{3}[^*_:]{0,30}+(?::[^*_]*+|(?=[*_]++ ?:)))(?P=mark)"
)
_STYLE_OF_GROUP = {"bold": BOLD, "highlight": "highlight FFFF00", "italic": ITALIC}
_SUMMARY = re.compile(r'<summary[^<>]*+>(.{0,2000}?)(?:</summary>|$)|^\?\?\?\+? \w++ "(.*)"')
_FOLDED_TAG = re.compile(r"</?(?:details|summary|p|b|i|em|strong|br|div|h\d)\b[^<>]*+>")
_ONLY_TAGS = re.compile(
    r"\s*+(?:<br\s?/?>|</?div(?:\s[^<>]*+)?>|<!--.*-->|(?:</?t(?:able|r|d)>){2,}+)++\s*+"
)
_BREAK = re.compile(r"(?<=[.?!]) ?(?:<br ?/?> ?){1,3}+(?=\(?[A-Z])")
_HARD_BREAK = re.compile(r"(?:\\(?<=[^\s\\].)|<br ?/?>) *+$", re.MULTILINE)
_WIDE_INDENT = re.compile(r"^(?:&(?:nbsp|ensp|emsp); ?)++(?=\S{1,4} )", re.MULTILINE)
_TICK_CODE = re.compile(
    r"(?<!\S)(?::(?:white|heavy)_check_mark:|&#(?:9989|1000[34]);|&check;)(?![^\s<\\])"
)
_MIN_USES_OF_MARKUP = 3
_MOST_BLOCKS_FOR_EACH_USE = 20


def text_blocks(text: str) -> list[Block]:
    """Return a paragraph for each line, and one block for each table or piece of fenced code."""
    if front := _FRONT_MATTER.match(text):
        text = "\n" * front[0].count("\n") + text[front.end() :]
    lines = text.split("\n")
    markup = _steady_markup(text)
    # A fence that is never closed must not swallow the rest of the file.
    has_fences = "```" in text or "~~~" in text
    fences = [i for i, line in enumerate(lines) if _FENCE.fullmatch(line)] if has_fences else []
    fence_ends = dict(zip(fences[::2], fences[1::2], strict=False))
    blocks: list[Block] = []
    has_folds = "<details" in text or "???" in text
    is_folded = False
    next_start = 0
    for start, line in enumerate(lines):
        if start < next_start:
            continue
        for pattern, meaning in markup:
            line = pattern.sub(meaning, line)
        if start in fence_ends:
            next_start = fence_ends[start] + 1
            code = "\n".join(each.rstrip() for each in lines[start:next_start])
            blocks.append(Paragraph(start + 1, code))
        elif "|" in line and (table := _table_at(lines, start)):
            next_start = start + len(table.source)
            blocks.append(table)
        elif is_folded or (has_folds and line.lstrip().startswith(("<details", "???"))):
            is_folded = "</details>" not in line and not line.startswith("???")
            blocks += _unfolded(start + 1, line)
        elif "<" not in line:
            blocks.append(_paragraph(start + 1, line))
        else:
            shown = "" if _ONLY_TAGS.fullmatch(line) else line
            blocks += (_paragraph(start + 1, piece) for piece in _BREAK.split(shown))
    return blocks


def with_markdown_read(blocks: list[Block]) -> list[Block]:
    """Read the stars and hashes of a document that Markdown was pasted into, as from a chatbot."""
    marked = {
        place: _paragraph(block.place, block.text)._replace(indent=block.indent)
        for place, block in enumerate(blocks)
        if isinstance(block, Paragraph) and ("**" in block.text or block.text[:2] == "##")
    }
    marked = {place: read for place, read in marked.items() if read.spans or read.heading}
    if len(marked) < max(_MIN_USES_OF_MARKUP, len(blocks) / _MOST_BLOCKS_FOR_EACH_USE):
        return blocks
    return [marked.get(place, block) for place, block in enumerate(blocks)]


def _steady_markup(text: str) -> list[tuple[re.Pattern[str], str]]:
    """Return the markup that a text uses throughout, each with the text that it stands for.

    Where it is rare, it may be what a question is about.
    """
    meanings = []
    if "\\\n" in text or "\\ " in text or "<br" in text:
        meanings.append((_HARD_BREAK, "", 5))
    if "sp;" in text:
        meanings.append((_WIDE_INDENT, "", 5))
    if "&#" in text or "&check;" in text or "_check_mark" in text:
        meanings.append((_TICK_CODE, "✅", 20))
    line_count = sum(map(bool, text.splitlines())) if meanings else 0
    return [
        (pattern, meaning)
        for pattern, meaning, lines_for_each in meanings
        if len(pattern.findall(text)) >= max(_MIN_USES_OF_MARKUP, line_count / lines_for_each)
    ]


def _paragraph(place: int, line: str) -> Paragraph:
    heading = _HEADING.match(line) if "#" in line else None
    level = len(heading[1]) if heading else 0
    if "*" not in line and line[:2] != "==" and line[:1] != "_":
        return Paragraph(place, line, (), 0, level)
    text = ""
    spans = []
    end = 0
    for styled in _STYLED.finditer(line):
        group = styled.lastgroup or ""
        text += line[end : styled.start()]
        styles = frozenset({_STYLE_OF_GROUP[group]})
        spans.append(Span(len(text), len(text) + len(styled[group]), styles))
        text += styled[group]
        end = styled.end()
    return Paragraph(place, text + line[end:], tuple(spans), heading=level)


def _unfolded(place: int, line: str) -> Iterator[Paragraph]:
    """Read a line of a passage that is folded away under a summary."""
    if summary := _SUMMARY.search(line):
        title = _paragraph(place, _FOLDED_TAG.sub("", summary[summary.lastindex or 0])).text
        yield Paragraph(place, title, (Span(0, len(title), frozenset({SUMMARY})),))
        line = line[summary.end() :]
    yield _paragraph(place, "" if _ONLY_TAGS.fullmatch(line) else _FOLDED_TAG.sub("", line).strip())


def _table_at(lines: list[str], start: int) -> Table | None:
    """Return the Markdown table whose header is at a line, if there is one."""
    end = start + 2
    if end > len(lines) or not _TABLE_RULE.fullmatch(lines[start + 1]):
        return None
    while end < len(lines) and "|" in lines[end]:
        end += 1
    source = tuple(_paragraph(place + 1, lines[place]) for place in range(start, end))
    rows = (_row(line.place, lines[line.place - 1]) for line in (source[0], *source[2:]))
    return Table(start + 1, tuple(rows), source=source)


def _row(place: int, line: str) -> Row:
    cells = []
    for written in _CELL_BAR.split(line.strip().removeprefix("|").removesuffix("|")):
        paragraph = _paragraph(place, written.strip().replace(r"\|", "|"))
        whole = [span for span in paragraph.spans if span[:2] == (0, len(paragraph.text))]
        cells.append(Cell(paragraph.text, whole[0].styles) if whole else Cell(paragraph.text))
    return Row(place, tuple(cells))
