"""A table's columns, and what their contents show about them."""

import re
from collections.abc import Iterable, Sequence
from functools import cached_property
from itertools import pairwise
from statistics import median, mode
from string import ascii_uppercase

from banks.model.question import Difficulty
from banks.readers.blocks import Cell
from banks.readers.layout.tables.cells import TICKS, asks, mostly, script_of, shared_separator
from banks.readers.layout.tables.key_column import is_label
from banks.readers.layout.tables.titles import Role, Title

SAMPLE_ROWS = 60
DIFFICULTIES = {each.value: each for each in Difficulty} | {
    "moderate": Difficulty.MEDIUM,
    "difficult": Difficulty.HARD,
}
_CODE = re.compile(r"[^\W\d]{0,8}[ _#-]?\d+[.)]?|[\da-f-]{16,}")


class Column:
    """A column's title, and a cell for each row. It is judged by a sample of the filled ones."""

    def __init__(self, index: int, title: Title, cells: Sequence[Cell]) -> None:
        self.index = index
        self.title = title
        self.role = title.role
        self.cells = cells
        self.texts = [cell.text for cell in cells]
        filled = list(filter(None, self.texts))
        self.filled_share = len(filled) / len(cells)
        self.sample = filled[:: len(filled) // SAMPLE_ROWS + 1]

    @property
    def letter(self) -> str:
        """Its name in a spreadsheet: "A" to "Z", then "AA"."""
        rounds, place = divmod(self.index, 26)
        return (ascii_uppercase[rounds - 1] if rounds else "") + ascii_uppercase[place]

    @cached_property
    def length(self) -> float:
        return median(map(len, self.sample or [""]))

    @cached_property
    def script(self) -> str:
        return mode(map(script_of, self.sample or [""]))

    @cached_property
    def asks(self) -> bool:
        return mostly(map(asks, self.sample), 0.4)

    @cached_property
    def repeats(self) -> bool:
        return len(self.sample) > 2 and 2 * len(set(self.sample)) <= len(self.sample)

    @cached_property
    def separator(self) -> str | None:
        return shared_separator(self.sample)

    @cached_property
    def holds_labels(self) -> bool:
        return mostly(map(is_label, self.sample), 0.7)

    @cached_property
    def holds_ticks(self) -> bool:
        return mostly((text.casefold() in TICKS for text in self.sample), 0.95)

    @cached_property
    def holds_difficulties(self) -> bool:
        return len(self.sample) > 1 and mostly(t.casefold() in DIFFICULTIES for t in self.sample)

    @cached_property
    def holds_numbering(self) -> bool:
        """Whether it counts the rows, or gives each a code."""
        if all(text.isdecimal() and len(text) < 10 for text in self.sample):
            return len(self.sample) == 1 or mostly(
                int(a) < int(b) for a, b in pairwise(self.sample)
            )
        return mostly(map(_CODE.fullmatch, self.sample))

    @cached_property
    def holds_names(self) -> bool:
        """Whether it repeats a few names, as a column of topics does."""
        names = (len(t) > 2 and t[0].isalpha() and t.casefold() not in TICKS for t in self.sample)
        return self.repeats and mostly(names)

    def is_prose_beside(self, other: "Column") -> bool:
        return self.length > max(25, 2.5 * other.length)


def having(columns: Iterable[Column], *roles: Role | None) -> list[Column]:
    """Return the columns with these roles, in the order of the roles."""
    return sorted((c for c in columns if c.role in roles), key=lambda c: roles.index(c.role))


def are_options_with_notes(run: Sequence[Column]) -> bool:
    """Say whether untitled columns take turns: a short option, and then a sentence about it."""
    if len(run) < 6 or len(run) % 2 or any(column.role or column.asks for column in run):
        return False
    pairs = zip(run[::2], run[1::2], strict=True)
    return all(note.is_prose_beside(option) and not option.holds_labels for option, note in pairs)


def in_label_order(run: list[Column]) -> list[Column]:
    """Sort a run of titled columns, unless its letters skip some, as "A, B, S, D" does."""
    labels = [column.title.label for column in run]
    ranks = [int(label) if label.isdecimal() else ord(label[:1] or " ") for label in labels]
    if not run or max(ranks) - min(ranks) >= len(run):
        return run
    return sorted(run, key=lambda column: ranks[run.index(column)])
