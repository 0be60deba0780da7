"""What a question's text is made of."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Prose:
    text: str


@dataclass(frozen=True, slots=True)
class Formula:
    tex: str
    is_block: bool = False


@dataclass(frozen=True, slots=True)
class Code:
    text: str
    is_block: bool = False
    language: str = ""


@dataclass(frozen=True, slots=True)
class Table:
    """Rows of equal length, the header first."""

    rows: tuple[tuple[tuple[Prose | Formula | Code, ...], ...], ...]


@dataclass(frozen=True, slots=True)
class Picture:
    name: str
    alt: str


Piece = Prose | Formula | Code | Table | Picture
