"""Reads the columns around a question: its number, topic, explanation, tags and so on."""

from collections import defaultdict
from collections.abc import Sequence
from itertools import pairwise

from banks.model.drafts import Heading
from banks.model.question import Kind, Option, Question
from banks.readers.layout.tables.cells import mostly, split_list
from banks.readers.layout.tables.columns import (
    DIFFICULTIES,
    Column,
    are_options_with_notes,
    in_label_order,
)
from banks.readers.layout.tables.layouts import Layout
from banks.readers.layout.tables.sections import Section
from banks.readers.layout.tables.titles import KEYS, Role


class Details:
    """The columns that no layout uses. `headings` has the topics that our own sheet describes."""

    def __init__(
        self,
        section: Section,
        layouts: Sequence[Layout],
        headings: dict[str, Heading] | None,
        *,
        are_cards: bool,
    ) -> None:
        self._section = section
        self._is_own = headings is not None
        self._headings = headings or {}
        self._columns: defaultdict[Role | None, list[Column]] = defaultdict(list)
        notes = _notes_among(section, layouts[0])
        for column in section.columns:
            if column not in notes and not any(column in layout.columns for layout in layouts):
                self._columns[_role(column, layouts[0].prompt, are_cards=are_cards)].append(column)
        self._notes = in_label_order(self._columns[Role.NOTE]) or notes
        self._columns[Role.TOPIC].sort(key=lambda column: column.title.words != "topic")
        self._topics = [self.cell(row, Role.TOPIC) for row in range(len(section.lines))]
        # A topic that is written once, as in a merged cell, runs down.
        if not self._is_own and not any(a and a == b for a, b in pairwise(self._topics)):
            for row in range(1, len(self._topics)):
                self._topics[row] = self._topics[row] or self._topics[row - 1]

    def cell(self, row: int, role: Role) -> str:
        columns = self._columns.get(role)
        return columns[0].texts[row] if columns else ""

    def number(self, row: int) -> int | None:
        number = self.cell(row, Role.NUMBER).rstrip(".)")
        return int(number) if number.isdecimal() and len(number) < 7 else None

    def heading(self, row: int) -> Heading:
        topic = self._topics[row] or self._section.topic
        return self._headings.setdefault(topic, Heading(topic))

    def is_padding(self, row: int) -> bool:
        """Say whether a row is a template's numbered empty one, or only names the next topic."""
        roles = (Role.TOPIC, Role.KIND, Role.DIFFICULTY)
        presets = [column for role in roles for column in self._columns[role]]
        others = (column.texts[row] for column in self._section.columns if column not in presets)
        return not "".join(others).strip("0123456789.")

    def options(self, row: int, texts: Sequence[str], right: frozenset[int]) -> tuple[Option, ...]:
        notes = [column.texts[row] for column in self._notes] + [""] * len(texts)
        return tuple([Option(text, n in right, notes[n]) for n, text in enumerate(texts) if text])

    def question(
        self, row: int, prompt: str, kind: Kind, options: tuple[Option, ...] = (), remark: str = ""
    ) -> Question:
        """Return a row's question. `remark` stands in for an explanation."""
        if context := self.cell(row, Role.CONTEXT):
            is_code = "code" in self._columns[Role.CONTEXT][0].title.words
            prompt = f"{prompt}\n```\n{context}\n```" if is_code else f"{context}\n\n{prompt}"
        remarks = [column.texts[row] for column in self._columns[Role.EXPLANATION]]
        tags = self.cell(row, Role.TAGS)
        separator = ";" if ";" in tags and not self._is_own else ","
        return Question(
            id="",
            topic="",
            prompt=prompt,
            options=options,
            explanation="\n".join(dict.fromkeys(filter(None, remarks))) or remark,
            kind=kind,
            tags=tuple(filter(None, split_list(tags, separator))) if tags else (),
            difficulty=DIFFICULTIES.get(self.cell(row, Role.DIFFICULTY).casefold()),
        )


def _role(column: Column, prompt: Column, *, are_cards: bool) -> Role | None:
    """Return what a column holds, by its title or else by its contents."""
    if column.role in (*KEYS, Role.FRONT):
        return None if column.holds_labels else Role.EXPLANATION
    if column.role or not column.sample:
        return column.role
    is_before = column.index < prompt.index
    if column.holds_numbering:
        return Role.NUMBER if is_before else None
    if are_cards and not is_before:
        return None if column.script == "DIGIT" else Role.EXPLANATION
    if prompt.role:
        return None  # The header's language is known, so this title means something else.
    if column.holds_difficulties:
        return Role.DIFFICULTY
    if column.holds_names:
        return Role.TOPIC if is_before or len(set(column.sample)) > 1 else None
    is_prose = not is_before and mostly((" " in text for text in column.sample), 0.5)
    return Role.EXPLANATION if is_prose else None


def _notes_among(section: Section, layout: Layout) -> list[Column]:
    """Return the untitled columns of notes, if one follows each option."""
    if not layout.options:
        return []
    first, last = layout.options[0].index, layout.options[-1].index
    run = [column for column in section.columns if first <= column.index <= last + 1]
    return run[1::2] if tuple(run[::2]) == layout.options and are_options_with_notes(run) else []
