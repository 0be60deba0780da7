"""Turns a web page into blocks. Nothing that it links to is fetched."""

import re
from dataclasses import dataclass, field, replace
from xml.etree.ElementTree import Element

from banks.markup.writing import code_block, code_span
from banks.model.drafts import Reading
from banks.readers.blocks import PLAIN, UNREADABLE, Block, Cell, Paragraph, Row, Styles, Table
from banks.readers.documents import css
from banks.readers.documents.fonts import shown_in
from banks.readers.documents.html import mathml, picture_markup, tags
from banks.readers.documents.html.scripts import tick_scripted_keys
from banks.readers.documents.html.stylesheet import StyleSheet
from banks.readers.documents.html.tree import parse_page
from banks.readers.documents.numbering import Level, ListCounter
from banks.readers.documents.package import number
from banks.readers.documents.runs import STRUCK, BlockBuilder, Run, cell_of, indent_steps

# The style of an element that a class or a data attribute calls correct.
CORRECT = "class correct"

_BLOCKS = {
    *(*tags.PARAGRAPHS, *tags.BLOCKS, "ol", "ul", "li", "pre", "table", "tr", "td", "th"),
    *("fieldset", "legend", "option", "button"),
}
_LEFT_OUT = {*tags.INVISIBLE, *tags.UNPLAYABLE, "nav", "noscript", "textarea", "svg"} - {"button"}
_FURNITURE_ROLES = {"navigation", "banner", "contentinfo", "search"}
# Inside these, a header or a footer is part of the content.
_SECTIONS = {"article", "section", "blockquote", "li", "fieldset", "details"}
# Formula libraries draw a formula beside its source.
_DRAWN_FORMULA = re.compile(r"MathJax|katex-html|mwe-math-fallback")
_CALLS_CORRECT = re.compile(
    r"(?<![^\s_-])(?<!not[_-])(?<!no[_-])(?:is)?(?:correct[ao]?|right[_-]?(?=ans|opt|choice))"
    r"(?:answer|ans|option|opt|choice)?(?![^\s_-])",
    re.IGNORECASE,
)
_HEADING = re.compile(r"h([1-6])")
_WHITESPACE = re.compile(r"[ \t\r\n\f]+")
_FIRST_SIGNS = {
    "decimal": "1",
    **dict.fromkeys(("lower-alpha", "lower-latin"), "a"),
    **dict.fromkeys(("upper-alpha", "upper-latin"), "A"),
    "lower-roman": "i",
    "upper-roman": "I",
    "lower-greek": "α",
}
_NOT_INHERITED = ("margin-left", "display", "counter", "list-style-type")
_BOXES = ("☐ ", "☒ ")
_BULLET = "• "
_MIN_BUTTONS_AS_CONTENT = 3


def html_blocks(text: str, reading: Reading) -> list[Block]:
    """Return a page's blocks. A place counts paragraphs.

    Hidden elements are read, as they hold what a click would show.
    """
    page = parse_page(text)
    tick_scripted_keys(page)
    reader = _Reader(page, reading)
    reader.read_children(page, _Context())
    reader.end_paragraph()
    return reader.blocks


@dataclass(frozen=True, slots=True)
class _Context:
    """What an element inherits from those around it."""

    settings: dict[str, str] = field(default_factory=dict)
    look: Run = field(default=Run(""))
    marks: Styles = PLAIN
    indent: int = 0
    heading: int = 0
    is_in_section: bool = False
    # How the items of the nearest list are labelled, and how far it has counted.
    level: Level = field(default=Level(_BULLET))
    counter: ListCounter = field(default_factory=ListCounter)


class _Reader:
    """Walks a page's tree, and collects its blocks."""

    def __init__(self, page: Element, reading: Reading) -> None:
        self.blocks: list[Block] = []
        self._styles = StyleSheet(page)
        self._builder = BlockBuilder(reading)
        self._place = 0
        # The paragraph being collected. Its label waits for the first text.
        self._runs: list[Run] = []
        self._label = Run("")
        self._context = _Context()
        self._has_text = False
        self._is_after_space = True
        shown = (element for element in page.iter() if element.tag not in tags.INVISIBLE)
        self._page_chars = sum(len(f"{e.text or ''}{e.tail or ''}".strip()) for e in shown)

    def read_children(self, parent: Element, context: _Context) -> None:
        self._add_text(parent.text, context)
        buttons = sum(child.tag == "button" for child in parent)
        # A button or two work the page, and a row of them offers choices.
        reads_buttons = buttons >= _MIN_BUTTONS_AS_CONTENT or parent.tag == "li"
        for child in parent:
            if child.tag != "button" or reads_buttons:
                self._read(child, context)
            self._add_text(child.tail, context)

    def end_paragraph(self) -> None:
        if self._has_text:
            self._place += 1
            indent, heading = self._context.indent, self._context.heading
            lines = self._builder.paragraphs(self._place, self._runs, self._label, indent, heading)
            self.blocks += lines[:-1] if len(lines) > 1 and not lines[-1].text else lines
            self._label = Run("")
        elif any("\n" in run.text or "\xa0" in run.text for run in self._runs):
            self._add_blank_line()
        self._runs = []
        self._has_text = False
        self._is_after_space = True

    def _read(self, element: Element, outer: _Context) -> None:
        if (markup := _whole_markup(element)) is not None:
            self._add(markup, self._inside(element, outer, self._styles.settings(element)))
            return
        if _is_left_out(element, outer):
            return
        own = self._styles.settings(element)
        context = self._inside(element, outer, own)
        if element.tag == "input":
            self._add_input(element, context)
        elif element.tag == "code" or (element.tag == "pre" and self._is_code(element)):
            self._add_code(element, context)
        elif element.tag == "table" and _holds_data(element):
            self._add_table(element, context)
        elif _is_block(element, own):
            self._read_block(element, own, context)
        else:
            self.read_children(element, context)

    def _read_block(self, element: Element, own: dict[str, str], context: _Context) -> None:
        self.end_paragraph()
        name = element.tag
        if name in ("ol", "ul", "select"):
            level = _level(element, own, Level("%1.") if name == "ol" else Level(_BULLET))
            context = replace(context, level=level, counter=ListCounter())
        elif name in ("li", "option"):
            count = number(element.get("value"), 1) if element.get("value") else None
            label = context.counter.next_label({0: _level(element, own, context.level)}, 0, count)
            if self._label.text:
                self._add_bare_label()
            self._label = Run(label, context.look.styles - {STRUCK})
        # The margins of a paragraph with several lines set it apart from its neighbours.
        is_set_apart = name == "hr" or (name == "p" and element.find(".//br") is not None)
        if is_set_apart:
            self._add_blank_line()
        self.read_children(element, context)
        self.end_paragraph()
        if name in ("li", "option"):
            self._label = Run("")
        if is_set_apart:
            self._add_blank_line()

    def _inside(self, element: Element, outer: _Context, own: dict[str, str]) -> _Context:
        """Return the context of an element's content."""
        name = element.tag
        marks = outer.marks | {CORRECT} if _is_called_correct(element) else outer.marks
        settings = outer.settings
        look = outer.look
        if own or marks is not outer.marks:
            settings = settings | {k: v for k, v in own.items() if k not in _NOT_INHERITED}
            look = css.run("", settings)
            look = look._replace(styles=look.styles | marks)
        steps = indent_steps(css.points(own.get("margin-left", ""))) if name in _BLOCKS else 0
        indent = outer.indent + steps + (name in ("ol", "ul", "dd", "blockquote"))
        heading = int(found[1]) if (found := _HEADING.fullmatch(name)) else outer.heading
        is_in_section = outer.is_in_section or name in _SECTIONS
        return _Context(
            settings, look, marks, indent, heading, is_in_section, outer.level, outer.counter
        )

    def _add_text(self, text: str | None, context: _Context) -> None:
        if not text:
            return
        if not context.settings.get("white-space", "").startswith("pre"):
            text = _WHITESPACE.sub(" ", text)
            text = text.lstrip(" ") if self._is_after_space else text
        self._add(shown_in(text, context.settings.get("font-family", "")), context)

    def _add(self, text: str, context: _Context) -> None:
        if not text:
            return
        if not self._has_text and text.strip():
            if any("\n" in run.text for run in self._runs):
                self.end_paragraph()
            self._has_text = True
            self._context = context
        self._runs.append(Run(text, context.look.styles, context.look.position))
        self._is_after_space = text[-1] in " \n"

    def _add_input(self, element: Element, context: _Context) -> None:
        kind = element.get("type", "text").lower()
        if kind in ("text", "number"):
            self._add("_____", context)
        elif kind in ("checkbox", "radio"):
            box = _BOXES["checked" in element.attrib]
            if self._has_text:
                self._add(box if self._is_after_space else f" {box}", context)
            else:
                label = self._label.text
                before = "" if label == _BULLET or label.endswith(_BOXES) else label
                self._label = Run(before + box, context.look.styles - {STRUCK})

    def _is_code(self, pre: Element) -> bool:
        """Return whether a <pre> holds code, and is not how the page shows its whole text."""
        chars = sum(len(text.strip()) for text in pre.itertext())
        return pre.find(".//code") is not None or chars * 4 < self._page_chars * 3

    def _add_code(self, element: Element, context: _Context) -> None:
        code = _code_in(element)
        if element.tag == "code":
            spaces = _WHITESPACE.sub(" ", code)
            if "\n" not in code.strip() or element.find(".//br") is None:
                self._add(spaces.replace(spaces.strip(), code_span(spaces.strip()), 1), context)
                return
        self.end_paragraph()
        if fenced := code_block(code):
            if self._label.text:
                self._add_bare_label()
            self._place += 1
            self._builder.count(fenced.count("\n"), len(fenced))
            self.blocks.append(Paragraph(self._place, fenced, indent=context.indent))

    def _add_bare_label(self) -> None:
        """Give the waiting label a line of its own, as its item starts with no text."""
        self._place += 1
        self.blocks += self._builder.paragraphs(self._place, [], self._label)
        self._label = Run("")

    def _add_table(self, table: Element, context: _Context) -> None:
        self.end_paragraph()
        if self._label.text:
            self._add_bare_label()
        for caption in table.iterfind("caption"):
            self._read(caption, context)
        place = self._place + 1
        rows = []
        for row in table.iter("tr"):
            in_row = self._inside(row, context, self._styles.settings(row))
            row_place = self._place + 1
            cells = [self._cell(cell, in_row) for cell in row if cell.tag in ("td", "th")]
            rows.append(Row(row_place, tuple(cells)))
        self.blocks.append(Table(place, tuple(rows)))

    def _cell(self, element: Element, outer: _Context) -> Cell:
        context = self._inside(element, outer, self._styles.settings(element))
        around, self.blocks = self.blocks, []
        self.read_children(element, context)
        self.end_paragraph()
        if self._label.text:
            self._add_bare_label()
        inside, self.blocks = self.blocks, around
        self._builder.count(1, 0)
        return cell_of(inside, css.background(context.settings))

    def _add_blank_line(self) -> None:
        last = self.blocks[-1] if self.blocks else None
        if last and not (isinstance(last, Paragraph) and not last.text):
            self.blocks.append(Paragraph(self._place, ""))


def _whole_markup(element: Element) -> str | None:
    """Return the markup of a line break, a picture or a formula, and None for anything else."""
    name = element.tag
    if name == "br":
        return "\n"
    if name == "img" and not _DRAWN_FORMULA.search(element.get("class", "")):
        return str(picture_markup(element.attrib))
    if name == "math":
        return mathml.formula(element)
    if name == "script" and element.get("type", "").startswith("math/tex"):
        return rf"\({' '.join((element.text or '').split())}\)"
    # A drawing with words in it is a figure. Most others are icons.
    if name == "svg" and element.find(".//text") is not None:
        return UNREADABLE
    return None


def _is_left_out(element: Element, context: _Context) -> bool:
    name = element.tag
    if name in _LEFT_OUT or element.get("role") in _FURNITURE_ROLES:
        return True
    if name == "footer":
        return not context.is_in_section
    if name == "header" and not context.is_in_section:
        has_heading = any(_HEADING.fullmatch(part.tag) for part in element.iter())
        return element.find(".//a") is not None and not has_heading
    return bool(_DRAWN_FORMULA.search(element.get("class", "")))


def _is_block(element: Element, own: dict[str, str]) -> bool:
    if element.tag == "label" and element.find("input") is not None:
        return True
    is_made_block = own.get("display") in ("block", "flex", "list-item")
    return is_made_block or element.tag in _BLOCKS or element.tag == "select"


def _is_called_correct(element: Element) -> bool:
    is_flagged = element.get("data-correct", "").lower() in ("true", "1", "yes")
    return is_flagged or bool(_CALLS_CORRECT.search(element.get("class", "")))


def _level(element: Element, own: dict[str, str], inherited: Level) -> Level:
    """Return how a list or one of its items is labelled."""
    kind = own.get("counter") or own.get("list-style-type")
    start = number(element.get("start"), inherited.start)
    if kind == "none":
        return Level("")
    first_sign = _FIRST_SIGNS.get(kind or "") or element.get("type", "")
    if first_sign in ("1", "a", "A", "i", "I", "α"):
        return Level("%1.", first_sign, start)
    return inherited._replace(start=start)


def _holds_data(table: Element) -> bool:
    """Return whether a table is one, and does not only lay out the page."""
    if table.get("role") == "presentation" or table.find(".//table") is not None:
        return False
    rows = list(table.iter("tr"))
    is_regular = all(cell.tag in ("td", "th") for row in rows for cell in row)
    return is_regular and any(len(row) > 1 for row in rows)


def _code_in(element: Element) -> str:
    parts = [element.text or ""]
    for child in element:
        ends_line = child.tag in ("br", "div", "p", "li")
        parts += [_code_in(child), "\n" * ends_line, child.tail or ""]
    return "".join(parts).replace("\xa0", " ")
