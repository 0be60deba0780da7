"""A question's markup as chat text, and whether that text does it justice."""

import unicodedata
from dataclasses import dataclass
from functools import lru_cache
from itertools import groupby

from banks import maths
from banks.markup import parse
from banks.markup.pieces import Code, Formula, Picture, Piece, Prose, Table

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
    runs: tuple[Run, ...]
    needs_picture: bool

    @property
    def text(self) -> str:
        """All runs as one plain string, with each block on lines of its own."""
        return "\n".join(
            ("\n" if is_block else "").join(run.text for run in runs)
            for is_block, runs in groupby(self.runs, lambda run: run.is_block)
        )


@lru_cache(maxsize=4096)
def as_text(text: str) -> Rendition:
    return _rendition(parse(text))


def _rendition(pieces: tuple[Piece, ...]) -> Rendition:
    runs = [_run(piece) for piece in pieces]
    for at, piece in enumerate(pieces):
        if isinstance(piece, Formula) and _slash_touches_neighbour(runs, at):
            runs[at] = Run(f"({runs[at].text})", is_stand_in=runs[at].is_stand_in)
    merged: list[Run] = []
    for is_plain, group in groupby(runs, lambda run: run == Run(run.text)):
        alike = list(group)
        merged += [Run("".join(run.text for run in alike))] if is_plain else alike
    return Rendition(tuple(merged), any(run.is_stand_in for run in runs))


def _slash_touches_neighbour(runs: list[Run], at: int) -> bool:
    r"""Whether brackets must keep `2$\frac{1}{x}$` from reading as 21/x."""
    if runs[at].is_block or runs[at].is_code or "/" not in runs[at].text:
        return False
    edges = [run.text[-1:] for run in runs[max(at - 1, 0) : at] if not run.is_block]
    edges += [run.text[:1] for run in runs[at + 1 : at + 2] if not run.is_block]
    return any(edge.isalnum() or edge == "/" for edge in edges)


def _run(piece: Piece) -> Run:
    match piece:
        case Prose(text):
            return Run(text)
        case Code(text, is_block, language):
            return Run(text, True, is_block, language)
        case Formula(tex, is_block):
            written = maths.write(tex)
            line_break = "\n" if is_block else " " if written.is_source else "; "
            text = written.text.replace("\n", line_break)
            return Run(text, written.is_source, is_block, is_stand_in=written.needs_picture)
        case Table():
            return Run(_aligned(piece), is_code=True, is_block=True, is_stand_in=True)
        case Picture(_, alt):
            return Run(f"[Picture: {alt}]" if alt else "[Picture]", is_block=True, is_stand_in=True)


def _aligned(table: Table) -> str:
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
