"""Parses a question's markup: literal prose with formulas, code, tables and pictures."""

import re
import textwrap
from collections.abc import Callable, Iterator
from itertools import pairwise
from typing import NamedTuple

from banks import maths
from banks.markup import shell
from banks.markup.pieces import Code, Formula, Picture, Piece, Prose, Table

MAX_COLUMNS = 32
_QUOTED_CHARS = 60

# A word joiner is never shown. It parts signs that would be markup side by side.
_JOINER = "\u2060"
_ANY_MARKUP = re.compile(r"[$`|\u2060]|\\[(\[]|!\[")
# No alternative reads past the next opener of its own kind, which keeps the scan linear.
_SAME_PARAGRAPH = r"\n(?![ \t\r]*+\n)"
_MARKUP = re.compile(
    rf"""
      ^[ \t]*+(?P<fence>`{{3,}}+)(?P<info>[^`\n]*+)\n
        (?P<lines>(?s:.*?))(?:^[ \t]*+(?P<fence_end>(?P=fence)`*+)[ \t\r]*+$|\Z)
    | (?<!`)(?P<ticks>`{{1,3}}+)(?!`)(?P<code>.+?)(?<!`)(?P=ticks)(?!`)
    | !\[(?P<alt>(?:[^\[\]\n]|\[[^\[\]\n]*+\])*+)\]
        \(\ *+(?P<name>(?:\ *+(?:[^()"\s]|\([^()\n]*+\)))++)\ *+(?:"[^"\n]*+")?\)
    | \$\$(?P<dollars>(?:[^\\$\n]|\\[\s\S]|\$(?!\$)|{_SAME_PARAGRAPH})++)\$\$
    | \$(?P<dollar>(?:[^\\$`\n]|\\[^(\[]|{_SAME_PARAGRAPH})++)\$
    | \\\[(?P<square>(?:[^\\\n]|\\[^\[\]]|{_SAME_PARAGRAPH})*+)\\\]
    | \\\((?P<round>(?:[^\\\n]|\\[^()]|{_SAME_PARAGRAPH})*+)\\\)
    | (?P<unclosed>\\[(\[]|\$\$(?=\\[a-zA-Z])|(?<!`)```)
    | \\[\\$`] | \$\$
    """,
    re.VERBOSE | re.MULTILINE,
)
_CLOSERS = {r"\(": r"\)", r"\[": r"\]", "$$": "$$", "```": "``` (each on a line of its own)"}
# What lies between two dollars that are only mentioned: "cost ($) and tax ($)".
_BETWEEN_SIGNS = re.compile(r"""[)"”].|[\]',.;:?!]+\s|.+[("“]\Z""", re.DOTALL)
_PLAINLY_TEX = re.compile(r" *+\\[a-zA-Z].*| ++(?:[a-zA-Z]|[^\\^_=]*+[\\^_=].*) ", re.DOTALL)
_ESCAPE = re.compile(r"(\\\\)|\\([$`])|\u2060")
_ANY_SIGN = re.compile(r"[$`|\\]|!\[")
_BEFORE_SIGN = re.compile(r"\\(?=[$`(\[]|\Z)|!(?=\[)|^(?=[-:| \t]*+$)(?=.*\|)", re.MULTILINE)
_RULE = re.compile(r"\s*+:?-++:?\s*+")


class _Span(NamedTuple):
    """A stretch of the source, and the pieces that it stands for."""

    start: int
    end: int
    pieces: tuple[Piece, ...]


def parse(text: str) -> tuple[Piece, ...]:
    """Split text into pieces. What is not well-formed markup is prose."""
    if not _ANY_MARKUP.search(text):
        return (Prose(text),) if text else ()
    spans = _spans(text)
    if "|" in text:
        spans += _tables(text, spans)
    return _with_prose(text, sorted(spans, key=lambda span: (span.start, -span.end)))


def literal(text: str) -> str:
    """Return markup that shows `text` as it is."""
    return without_needless_escapes(escaped(text)) if _ANY_MARKUP.search(text) else text


def escaped(text: str) -> str:
    """Return markup that shows `text` as it is, whatever markup stands beside it."""
    if not _ANY_SIGN.search(text):
        return text
    parted = _BEFORE_SIGN.sub(rf"\g<0>{_JOINER}", text)
    return parted.replace("$", r"\$").replace("`", r"\`")


def without_needless_escapes(text: str) -> str:
    """Return markup without its escapes, if it means the same without them."""
    bare = _ESCAPE.sub(r"\1\2", text) if _ESCAPE.search(text) else text
    return bare if bare == text or parse(bare) == parse(text) else text


def replace_pictures(text: str, replacement: Callable[[Picture], Picture | str]) -> str:
    """Return the source with each picture renamed, or with other markup in its place."""
    if "![" not in text:
        return text
    parts = []
    done = 0
    for match in _scan(text):
        if not match["name"]:
            continue
        new = replacement(_picture(match))
        if isinstance(new, Picture):
            parts += [text[done : match.start("name")], new.name]
            done = match.end("name")
        else:
            parts += [text[done : match.start()], new]
            done = match.end()
    return "".join([*parts, text[done:]])


def rename_pictures(text: str, rename: Callable[[Picture], str]) -> str:
    """Return the source with each picture's name replaced, and nothing else touched."""
    return replace_pictures(text, lambda picture: Picture(rename(picture), picture.alt))


def problems(text: str) -> list[str]:
    """Return what will not show as its author meant, with how to mend it, for the command line."""
    found = []
    for match in _scan(text):
        opener = "```" if match["fence"] and not match["fence_end"] else match["unclosed"]
        if opener:
            found.append(f"{_quote(match)} is never closed: end it with {_CLOSERS[opener]}")
        elif isinstance(piece := _piece(match), Formula) and (problem := maths.check(piece.tex)):
            found.append(f"the formula {_quote(match)} {problem}")
    return list(dict.fromkeys(found))


def is_block(piece: Piece) -> bool:
    """Say whether a piece stands on lines of its own."""
    if isinstance(piece, Formula | Code):
        return piece.is_block
    return isinstance(piece, Table | Picture)


def _quote(match: re.Match[str]) -> str:
    """Quote the start of some markup. What is never closed runs to the end of the text."""
    end = len(match.string) if match["unclosed"] else match.end()
    shown = " ".join(match.string[match.start() : min(end, match.start() + _QUOTED_CHARS)].split())
    shown = "".join(filter(str.isprintable, shown))
    return f"“{shown}…”" if end - match.start() > _QUOTED_CHARS else f"“{shown}”"


def _scan(text: str) -> Iterator[re.Match[str]]:
    """Yield each match of markup, passing over prices and shell commands that only look like it."""
    position = 0
    while match := _MARKUP.search(text, position):
        if match["dollar"] and not _is_maths(match):
            position = match.start() + 1
        elif _is_shell_or_regex(match):
            opener_length = 1 if match["dollar"] else 2
            position = match.start() + opener_length
        else:
            yield match
            position = match.end()


def _is_shell_or_regex(match: re.Match[str]) -> bool:
    """Say whether what looks like a formula, or the start of one, belongs to a command."""
    is_formula = any(match[name] for name in ("dollar", "dollars", "round", "square"))
    if not is_formula and match["unclosed"] not in (r"\(", r"\["):
        return False
    return shell.is_code(match.string, *match.span())


def _is_maths(match: re.Match[str]) -> bool:
    """Tell `$x$` from prices (`$5 and $10`, `5$/10$`) and variables (`$HOME/$USER`)."""
    body = match["dollar"]
    before = match.string[match.start() - 1 : match.start()]
    after = match.string[match.end() : match.end() + 1]
    if _PLAINLY_TEX.fullmatch(body):
        return True
    if body[0] == " " or body[-1].isspace() or _BETWEEN_SIGNS.match(body):
        return False
    if body[0].isdigit() and "\n" in body and "\\" not in body:
        return False
    if before.isdigit() or after.isdigit():
        return body[0] in "^_"
    return not (after.isalpha() and body[-1] in "/:;,.-")


def _picture(match: re.Match[str]) -> Picture:
    return Picture(match["name"], match["alt"].strip())


def _piece(match: re.Match[str]) -> Piece | None:
    """Return the piece that a match stands for, or None if it is only an escape or unclosed."""
    if match["fence"]:
        lines = match["lines"].replace("\r\n", "\n")
        if not match[0].startswith("`"):
            lines = textwrap.dedent(lines)
        language = "".join(match["info"].split()[:1])
        return Code(lines.rstrip("\n"), is_block=True, language=language)
    if code := match["code"]:
        is_padded = code[0] == code[-1] == " " and not code.isspace()
        return Code(code[1:-1] if is_padded else code)
    if match["name"]:
        return _picture(match)
    block = match["dollars"] or match["square"]
    tex = block or match["dollar"] or match["round"] or ""
    # A leading tab or form feed stays: it is the trace of a swallowed \theta or \frac.
    tex = tex.replace("\r\n", "\n").lstrip(" \n").rstrip()
    return Formula(tex, bool(block)) if tex else None


def _spans(text: str) -> list[_Span]:
    return [_Span(*match.span(), (piece,)) for match in _scan(text) if (piece := _piece(match))]


def _with_prose(text: str, spans: list[_Span]) -> tuple[Piece, ...]:
    """Return the pieces of the spans, with the prose that lies between them."""
    pieces: list[Piece] = []
    done = 0
    for start, end, found in [*spans, _Span(len(text), len(text), ())]:
        if start < done:  # It is part of the table just taken.
            continue
        prose = text[done:start]
        if pieces and is_block(pieces[-1]):
            prose = prose.lstrip()
        if found and is_block(found[0]):
            prose = prose.rstrip()
        if prose:
            pieces.append(Prose(_ESCAPE.sub(r"\1\2", prose)))
        pieces += found
        done = end
    return tuple(pieces)


def _tables(text: str, spans: list[_Span]) -> Iterator[_Span]:
    """Yield the Markdown tables of a text. A bar that is escaped or in a span parts no cells."""
    masked = list(text.replace(r"\|", "__"))
    for start, end, _ in spans:
        masked[start:end] = "_" * (end - start)
    lines = list(re.finditer(r"^.*$", "".join(masked), re.MULTILINE))
    rows = [_cells(text, line) for line in lines] + [[]]
    top = 0
    while top < len(lines):
        header = rows[top]
        rule = rows[top + 1]
        below = top + 1
        is_ruled = len(rule) == len(header) and all(map(_RULE.fullmatch, rule))
        if header and is_ruled:
            below = rows.index([], top)
            table = _table([header, *rows[top + 2 : below]])
            yield _Span(lines[top].start(), lines[below - 1].end(), table)
        top = below


def _cells(text: str, masked_line: re.Match[str]) -> list[str]:
    """Return the source of a line's cells: none if it cannot be a table's row."""
    start, end = masked_line.span()
    bars = [start + at for at, char in enumerate(masked_line[0]) if char == "|"]
    cells = [text[left + 1 : right].strip() for left, right in pairwise([start - 1, *bars, end])]
    # The bars at the ends of a row are optional.
    first = 0 if cells[0] else 1
    last = len(cells) if cells[-1] else len(cells) - 1
    cells = cells[first:last]
    return cells if bars and len(cells) <= MAX_COLUMNS else []


def _table(sources: list[list[str]]) -> tuple[Piece, ...]:
    """Return a table, then the pictures named in it, which a cell cannot hold."""
    pictures = []

    def inline(piece: Piece) -> Prose | Formula | Code:
        if isinstance(piece, Formula):
            return Formula(piece.tex)
        if isinstance(piece, Prose | Code):
            return type(piece)(piece.text.replace(r"\|", "|"))
        assert isinstance(piece, Picture)
        pictures.append(piece)
        return Prose(f"[{piece.alt or 'Picture'}]")

    width = max(map(len, sources))
    rows = []
    for row in sources:
        padded = row + [""] * (width - len(row))
        rows.append(tuple(tuple(map(inline, _with_prose(cell, _spans(cell)))) for cell in padded))
    return (Table(tuple(rows)), *pictures)
