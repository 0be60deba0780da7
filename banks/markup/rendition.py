"""Turns a question's markup into chat text, and says whether it needs a picture too."""

import unicodedata
from dataclasses import dataclass
from functools import lru_cache
from itertools import groupby

from banks import maths
from banks.markup import parse
from banks.markup.pieces import Code, Formula, Picture, Piece, Prose, Table
from banks.messages import Message, _, join

# One long cell overhangs its column instead of stretching every row.
_WIDEST_COLUMN = 40


@dataclass(frozen=True, slots=True)
class Run:
    """A stretch of literal text. A stand-in replaces something that a picture shows better."""

    text: str
    is_code: bool = False
    is_block: bool = False
    language: str = ""
    is_stand_in: bool = False


@dataclass(frozen=True, slots=True)
class Rendition:
    """Markup as runs of chat text. `needs_picture` says that some of them are stand-ins."""

    runs: tuple[Run, ...]
    needs_picture: bool

    @property
    def text(self) -> str:
        """All runs as one plain string, with each block on lines of its own."""
        lines = [
            _joined("\n" if is_block else "", [run.text for run in runs])
            for is_block, runs in groupby(self.runs, lambda run: run.is_block)
        ]
        return _joined("\n", lines)


@lru_cache(maxsize=4096)
def as_text(text: str) -> Rendition:
    """Return markup as chat text, with formulas in Unicode and tables in aligned columns."""
    return _rendition(parse(text))


def _joined(separator: str, texts: list[str]) -> str:
    """Join texts. The result is a message only if one of them is, as a picture's stand-in is."""
    if any(isinstance(text, Message) for text in texts):
        return join(separator, texts)
    return separator.join(texts)


def _rendition(pieces: tuple[Piece, ...]) -> Rendition:
    runs = [_run(piece) for piece in pieces]
    for place, piece in enumerate(pieces):
        if isinstance(piece, Formula) and _slash_touches_neighbour(runs, place):
            runs[place] = Run(f"({runs[place].text})", is_stand_in=runs[place].is_stand_in)
    merged: list[Run] = []
    for is_plain, group in groupby(runs, lambda run: run == Run(run.text)):
        if is_plain:
            merged.append(Run("".join(run.text for run in group)))
        else:
            merged += group
    return Rendition(tuple(merged), any(run.is_stand_in for run in runs))


def _slash_touches_neighbour(runs: list[Run], place: int) -> bool:
    r"""Whether brackets must keep `2$\frac{1}{x}$` from reading as 21/x."""
    if runs[place].is_block or runs[place].is_code or "/" not in runs[place].text:
        return False
    edges = [run.text[-1:] for run in runs[max(place - 1, 0) : place] if not run.is_block]
    edges += [run.text[:1] for run in runs[place + 1 : place + 2] if not run.is_block]
    return any(edge.isalnum() or edge == "/" for edge in edges)


def _run(piece: Piece) -> Run:
    match piece:
        case Prose(text):
            return Run(text)
        case Code(text, is_block, language):
            return Run(text, is_code=True, is_block=is_block, language=language)
        case Formula(tex, is_block):
            return _formula_run(tex, is_block=is_block)
        case Table():
            return Run(_aligned(piece), is_code=True, is_block=True, is_stand_in=True)
        case Picture(alt=alt):
            text = _("[Picture: {description}]", description=alt) if alt else _("[Picture]")
            return Run(text, is_block=True, is_stand_in=True)


def _formula_run(tex: str, *, is_block: bool) -> Run:
    formula = maths.write(tex)
    text = formula.text
    if not is_block:
        text = text.replace("\n", " " if formula.is_source else "; ")
    return Run(
        text, is_code=formula.is_source, is_block=is_block, is_stand_in=formula.needs_picture
    )


def _aligned(table: Table) -> str:
    """Return a table as lines of text whose columns line up in a fixed-width font."""
    rows = [[_rendition(cell).text for cell in row] for row in table.rows]
    widths = [min(max(map(_width, column)), _WIDEST_COLUMN) for column in zip(*rows, strict=True)]
    lines = [
        " | ".join(
            cell + " " * (width - _width(cell)) for cell, width in zip(row, widths, strict=True)
        ).rstrip()
        for row in rows
    ]
    lines.insert(1, "-+-".join("-" * width for width in widths))
    return "\n".join(lines)


def _width(text: str) -> int:
    """Count monospace columns: none for an accent, two for a CJK character."""
    return sum(
        2 if unicodedata.east_asian_width(char) in "WF" else 1
        for char in text
        if not unicodedata.combining(char)
    )
