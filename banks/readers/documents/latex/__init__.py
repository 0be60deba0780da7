"""Turns a LaTeX document into blocks."""

import re
import unicodedata
from dataclasses import dataclass, field, replace
from urllib.parse import quote

from banks.markup.writing import code_span
from banks.maths.symbols import symbol
from banks.messages import _
from banks.model.drafts import Reading, quoted
from banks.readers.blocks import MONOSPACE, PLAIN, UNREADABLE, Block, Paragraph, Row, Styles, Table
from banks.readers.documents import css, runs
from banks.readers.documents.latex import commands
from banks.readers.documents.latex.source import (
    Command,
    Cursor,
    Group,
    Markup,
    Node,
    parse,
    source_of,
)
from banks.readers.documents.numbering import Level, ListCounter, spaced
from banks.readers.documents.runs import BlockBuilder, Run

_ENUMERATE_LEVELS = (Level("%1."), Level("(%1)", "a"), Level("%1.", "i"), Level("%1.", "A"))
_LEVELS = {
    "itemize": Level("•"),
    "description": Level(""),
    "questions": Level("%1."),
    "parts": Level("(%1)", "a"),
    "subparts": Level("%1.", "i"),
    **dict.fromkeys(commands.CHOICE_LISTS, Level("%1.", "A")),
}
_FIRST_SIGNS = {"arabic": "1", "alph": "a", "Alph": "A", "roman": "i", "Roman": "I"}
# A list's label as the packages enumitem and enumerate take it: "label=\alph*)" or "a)".
_LABEL_SETTING = re.compile(
    r"(\(?)\\(arabic|[aA]lph|[rR]oman)\*([.):]?)|\A(\(?)([1aAiI])([.):]?)(?:,|\Z)"
)
_LIGATURE = re.compile("|".join(commands.LIGATURES))
_MAX_NAMED_COMMANDS = 5


def latex_blocks(text: str, reading: Reading) -> list[Block]:
    """Return a LaTeX document's blocks. A place is a line."""
    converter = Converter(reading)
    blocks = converter.blocks(parse(text))
    converter.report_unknown_commands()
    return blocks


@dataclass(frozen=True, slots=True)
class _Context:
    """What text inherits from the groups around it."""

    styles: Styles = PLAIN
    position: str = ""
    indent: int = 0
    heading: int = 0
    enumerate_depth: int = 0
    # How the items of the nearest list are labelled, and how far it has counted.
    level: Level = field(default=Level("•"))
    counter: ListCounter = field(default_factory=ListCounter)

    def styled(self, styles: Styles | set[str]) -> "_Context":
        return replace(self, styles=self.styles | styles)


class Converter:
    """Turns parts of one document into blocks, and notes the commands that it does not know."""

    def __init__(self, reading: Reading) -> None:
        self._reading = reading
        self._builder = BlockBuilder(reading)
        # The line where each is first used.
        self._unknown: dict[str, int] = {}
        self._blocks: list[Block] = []
        self._line = 1
        # The paragraph being collected. Its label waits for the first text.
        self._runs: list[Run] = []
        self._label = ""
        self._start = self._line, _Context()

    def blocks(self, nodes: list[Node]) -> list[Block]:
        return self._blocks_of(nodes, _Context())

    def report_unknown_commands(self) -> None:
        if self._unknown:
            names = " ".join(f"\\{name}" for name in list(self._unknown)[:_MAX_NAMED_COMMANDS])
            message = _(
                "These LaTeX commands are not known, so only the text in them was read: {names}.",
                names=quoted(names),
            )
            self._reading.report(min(self._unknown.values()), message)

    def _blocks_of(self, nodes: list[Node], context: _Context) -> list[Block]:
        """Return the blocks of some nodes, apart from those being collected."""
        around = self._blocks, self._runs, self._label, self._start
        self._blocks, self._runs, self._label = [], [], ""
        self._read(nodes, context)
        self._end_paragraph()
        inside = self._blocks
        self._blocks, self._runs, self._label, self._start = around
        return inside

    def _text_of(self, nodes: list[Node], context: _Context) -> str:
        return " ".join(line.text for line in runs.flattened(self._blocks_of(nodes, context)))

    def _read(self, nodes: list[Node], context: _Context) -> None:
        cursor = Cursor(nodes)
        for node in cursor:
            if isinstance(node, Command):
                self._line = node.line
                context = self._command(node.name, cursor, context)
            elif isinstance(node, Group):
                self._group(node, context)
            elif isinstance(node, Markup):
                self._markup(node.text, context)
            elif node.count("\n") > 1:
                self._end_paragraph()
            elif node.isspace():
                self._add(" ", context)
            elif MONOSPACE in context.styles:
                self._add(node.replace("~", " "), context)
            else:
                self._add(_LIGATURE.sub(lambda found: commands.LIGATURES[found[0]], node), context)

    def _command(self, name: str, cursor: Cursor, context: _Context) -> _Context:
        """Carry out a command, and return the context of what follows it."""
        if name.isalpha() or name == "\\":
            cursor.take("*")
            cursor.skip_space()
        if name in commands.SWITCHES:
            return context.styled({commands.SWITCHES[name]})
        if name == "color":
            return context.styled(runs.colour(_rgb(cursor)))
        if name in commands.ITEMS or name in commands.RIGHT_CHOICES:
            self._item(name, cursor, context)
        elif name in commands.LINE_BREAKS:
            if name == "\\":
                cursor.optional()
            self._end_paragraph()
        elif name in commands.HEADINGS:
            cursor.optional()
            self._end_paragraph()
            self._read(cursor.argument(), replace(context, heading=commands.HEADINGS[name]))
            self._end_paragraph()
        elif inner := _argument_context(name, cursor, context):
            self._read_styled(cursor.argument(), inner)
        else:
            self._add(self._shown_by(name, cursor, context), context)
        return context

    def _read_styled(self, nodes: list[Node], context: _Context) -> None:
        if MONOSPACE in context.styles and not any(isinstance(node, Markup) for node in nodes):
            self._add(code_span(self._text_of(nodes, context).replace(r"\$", "$")), context)
        else:
            self._read(nodes, context)

    def _shown_by(self, name: str, cursor: Cursor, context: _Context) -> str:
        """Return the text of a command, and take the arguments that it does not show."""
        if name in commands.ACCENTS:
            letter = source_of(cursor.argument()).removeprefix("\\")
            return unicodedata.normalize("NFC", letter + commands.ACCENTS[name]) if letter else name
        if name in ("SI", "qty"):
            cursor.optional()
            return " ".join([self._text_of(cursor.argument(), context) for _part in range(2)])
        if name == "ding" and (sign := commands.DINGBATS.get(source_of(cursor.argument()))):
            return sign
        if name == "includegraphics":
            cursor.optional()
            file = quote(source_of(cursor.argument()), errors="replace")
            return runs.picture(file if re.search(r"\.\w{3,4}$", file) else f"{file}.png", "")
        if name in commands.SILENT_ARGUMENTS or name == "fillin":
            while name.isalpha() and cursor.optional() is not None:
                pass
            hidden = [cursor.argument() for _ in range(commands.SILENT_ARGUMENTS.get(name, 0))]
            is_gap = name == "hspace" and hidden and "underline" in context.styles
            return commands.BLANK if is_gap else commands.CHARACTERS.get(name, "")
        if name in commands.CHARACTERS:
            return commands.CHARACTERS[name]
        if atom := symbol(f"\\{name.removeprefix('text')}"):
            return atom.text
        self._unknown.setdefault(name, self._line)
        return ""

    def _item(self, name: str, cursor: Cursor, context: _Context) -> None:
        self._end_item()
        if name == "titledquestion":
            cursor.argument()
        # In the exam class, what is in brackets is a question's points.
        given = None if "choice" in name.lower() else cursor.optional()
        if given is not None and name == "item" and not _counts_itself(given):
            self._label = spaced(_verdict_in(given) or self._text_of(given, context))
        else:
            self._label = context.counter.next_label({0: context.level}, 0)
        if name in commands.RIGHT_CHOICES:
            self._label += "✓ "

    def _group(self, group: Group, context: _Context) -> None:
        name = group.name
        if not name:
            self._read(group.nodes, context)
            return
        self._end_paragraph()
        cursor = Cursor(group.nodes)
        setting = source_of(cursor.optional() or [])
        for _argument in range(commands.SILENT_ENVIRONMENT_ARGUMENTS.get(name, 0)):
            cursor.argument()
        if name in commands.DRAWINGS:
            self._add(UNREADABLE, context)
        elif name in commands.TABLES:
            self._end_item()
            self._blocks.append(self._table(cursor.rest(), context))
        elif name == "enumerate" or name in _LEVELS or _starts_with_item(group):
            self._end_item()
            self._read(cursor.rest(), _in_list(name, setting, context))
        else:
            self._read(cursor.rest(), context)
        self._end_paragraph()

    def _table(self, nodes: list[Node], context: _Context) -> Table:
        sources: list[list[list[Node]]] = [[[]]]
        cursor = Cursor(nodes)
        for node in cursor:
            if isinstance(node, Command) and node.name in ("\\", "tabularnewline"):
                cursor.optional()
                sources.append([[]])
            elif node == "&":
                sources[-1].append([])
            else:
                sources[-1][-1].append(node)
        place = self._line
        rows = []
        for source in sources:
            self._builder.count(len(source), 0)
            cells = tuple([runs.cell_of(self._blocks_of(cell, context)) for cell in source])
            if any(cell.text for cell in cells):
                rows.append(Row(self._line, cells))
        return Table(place, tuple(rows))

    def _markup(self, text: str, context: _Context) -> None:
        if "\n" in text:
            self._end_item()
            self._builder.count(text.count("\n"), len(text))
            self._blocks.append(Paragraph(self._line, text, indent=context.indent))
        else:
            self._add(text, context)

    def _add(self, text: str, context: _Context) -> None:
        is_after_space = not self._runs or self._runs[-1].text[-1].isspace()
        if not text or (text == " " and is_after_space) or (text == "\t" and not self._runs):
            return
        if not self._runs:
            self._start = self._line, context
        self._runs.append(Run(text, context.styles, context.position))

    def _end_item(self) -> None:
        """End the paragraph, even if it is only a label."""
        if self._label and not self._runs:
            self._blocks.append(Paragraph(self._line, self._label.strip()))
        self._end_paragraph()
        self._label = ""

    def _end_paragraph(self) -> None:
        if self._runs:
            place, context = self._start
            self._blocks += self._builder.paragraphs(
                place, self._runs, Run(self._label), context.indent, context.heading
            )
            self._runs = []
            self._label = ""


def _counts_itself(label: list[Node]) -> bool:
    """Say whether an item's own label steps the list's counter, and so is the list's next."""
    return "stepcounter" in source_of(label)


def _verdict_in(label: list[Node]) -> str:
    """Return the tick or cross that an item's label names, or ""."""
    names = (node.name for node in label if isinstance(node, Command))
    return commands.VERDICT_LABELS.get(" ".join(names), "")


def _starts_with_item(group: Group) -> bool:
    """Say whether an environment is a list, whatever its name."""
    first = next((node for node in group.nodes if not isinstance(node, str) or node.strip()), None)
    return isinstance(first, Command) and first.name == "item"


def _argument_context(name: str, cursor: Cursor, context: _Context) -> _Context | None:
    """Return the context of a command's argument, if the command styles it."""
    if name in commands.STYLES:
        return context.styled({commands.STYLES[name]})
    if name in commands.POSITIONS:
        return replace(context, position=commands.POSITIONS[name])
    if name == "textcolor":
        return context.styled(runs.colour(_rgb(cursor)))
    if name == "colorbox":
        return context.styled(runs.highlight(_rgb(cursor)))
    return None


def _rgb(cursor: Cursor) -> str:
    """Take a colour's name, such as "red" or "green!50", or its digits."""
    cursor.optional()
    name = source_of(cursor.argument()).partition("!")[0]
    return css.rgb_of(name.lower()) or name


def _in_list(name: str, setting: str, outer: _Context) -> _Context:
    depth = outer.enumerate_depth
    is_counted = "enum" in name
    counted = _ENUMERATE_LEVELS[depth % len(_ENUMERATE_LEVELS)]
    level = counted if is_counted else _LEVELS.get(name, _LEVELS["itemize"])
    if found := _LABEL_SETTING.search(setting):
        before, sign, after = found.groups()[:3] if found[2] else found.groups()[3:]
        level = Level(f"{before}%1{after}", _FIRST_SIGNS.get(sign, sign))
    return replace(
        outer,
        indent=outer.indent + 1,
        enumerate_depth=depth + is_counted,
        level=level,
        counter=ListCounter(),
    )
