"""A question as a text file lays it out."""

from dataclasses import dataclass, field
from itertools import pairwise

from banks.readers.prose.lines import Line, LineRole


@dataclass(slots=True)
class Part:
    """A labelled line, such as an option, and the lines that continue it."""

    first: Line
    more: list[Line] = field(default_factory=list)

    def text(self) -> str:
        return f"{self.first.text}\n{joined(self.more)}".strip() if self.more else self.first.text


@dataclass(slots=True)
class ProseEntry:
    """`trailing` is the unlabelled text that follows it after a blank line."""

    heading: str
    prompt: Part
    parts: list[Part] = field(default_factory=list)
    trailing: list[Line] = field(default_factory=list)

    @property
    def number(self) -> int:
        return int(self.prompt.first.label or 0)

    def having(self, role: LineRole) -> list[Part]:
        return [part for part in self.parts if part.first.role is role]

    def has_key(self) -> bool:
        return any(
            part.first.role is LineRole.ANSWER or part.first.is_ticked for part in self.parts
        )


def openings(lines: list[Line]) -> list[Line]:
    """Return the first line of each paragraph."""
    pairs = pairwise([Line(0, LineRole.BLANK), *lines])
    return [line for above, line in pairs if line.whole and above.role is LineRole.BLANK]


def joined(lines: list[Line]) -> str:
    return "\n".join(
        line.whole if line.role is LineRole.CODE else line.whole.strip() for line in lines
    )
