"""What a question's text is made of."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Prose:
    """Ordinary text, shown as it is."""

    text: str


@dataclass(frozen=True, slots=True)
class Formula:
    """Maths in LaTeX, within a line or as a block of its own."""

    tex: str
    is_block: bool = False


@dataclass(frozen=True, slots=True)
class Code:
    """Text in a fixed-width font, within a line or as a block of its own."""

    text: str
    is_block: bool = False
    language: str = ""


@dataclass(frozen=True, slots=True)
class Table:
    """Rows of equal length, the header first."""

    rows: tuple[tuple[tuple[Prose | Formula | Code, ...], ...], ...]


@dataclass(frozen=True, slots=True)
class Picture:
    """A picture, by its name in the bank, with the words that describe it."""

    name: str
    alt: str


Piece = Prose | Formula | Code | Table | Picture
