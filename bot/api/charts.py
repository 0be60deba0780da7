"""A picture of some figures, as plain data. The view that carries one says the same in text."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Figure:
    value: str
    caption: str


@dataclass(frozen=True, slots=True)
class Bar:
    # From 0 to 1.
    share: float
    figure: Figure


@dataclass(frozen=True, slots=True)
class Ranking:
    """Rows of a name and a bar per column. They are numbered, as the fonts lack some scripts."""

    title: str
    columns: tuple[str, ...]
    rows: tuple[tuple[str, tuple[Bar, ...]], ...]
    note: str = ""


@dataclass(frozen=True, slots=True)
class Calendar:
    """Each week has a label, which may be empty, and its days from Monday. The last is today."""

    title: str
    weeks: tuple[tuple[str, tuple[bool, ...]], ...]


@dataclass(frozen=True, slots=True)
class Timeline:
    title: str
    counts: tuple[int, ...]
    start: str
    end: str


@dataclass(frozen=True, slots=True)
class Chart:
    heading: str
    figures: tuple[Figure, ...]
    panels: tuple[Ranking | Calendar | Timeline, ...]
    alt: str
