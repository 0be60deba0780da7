"""Turns HTML into our markup. Styles are dropped, and text that looks like markup stays text."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, field
from itertools import groupby
from urllib.parse import quote

from banks.markup import escaped, without_needless_escapes
from banks.model.drafts import ReadError
from banks.model.limits import MAX_HTML_DEPTH
from banks.readers.documents.html import forms, tags
from banks.readers.emphasis import mentioned, stressed

# Breaks that merge with their neighbours, the space after a bullet, and one that never merges.
_LINE, _PARAGRAPH, _AFTER_BULLET, _KEPT_SPACE = "\x01", "\x02", "\x03", "\xa0"
_BREAKS = dict.fromkeys(tags.BLOCKS, _LINE) | dict.fromkeys(tags.PARAGRAPHS, _PARAGRAPH)
_HIDDEN = re.compile(r"display: *none|\shidden(?:\s|=|$)|MathJax_Preview|katex-html")
_CONTROL = re.compile(r"[\x00-\x08\x0b-\x1f\x7f\ufeff]")
_SPACES = re.compile(r"[ \t\n]{2,}|[\t\n]")
_SPACE = re.compile(r"\x03[\x01\x02 ]*+|  +")
_BLANK_LINES = re.compile(r"\n{3,}")
_GAP = re.compile(r"[\x01\x02\n][\x01\x02\n ]*+")
# Most texts are one paragraph with nothing but styles in it, and take a short cut.
_STYLE = re.compile(
    r"""</?(?:b|i|u|em|strong|span|font)(?:\ (?:style|lang|dir|color)="(?:(?!display)[^"<>])*+")*+>
    |\A<p(?:\ (?:style|lang|dir)="(?:(?!display)[^"<>])*+")*+>|(?:<br>)?</p>\Z""",
    re.VERBOSE,
)
_EMPHASIS = re.compile(r"<(u|b|strong|i|em|mark|span)\b([^<>]*+)>([^<>]++)(?=(?:</\w++>)++)")
_STYLES = {"u": "underline", "b": "bold", "strong": "bold", "i": "italic", "em": "italic"}
_NOT_PLAIN = re.compile(r"[<&$`\\|\x00-\x1f\x7f\xa0\ufeff\u2060]|!\[")
# MathJax, Moodle's TeX filter, and single dollars around what can only be TeX.
MATHS = re.compile(
    r"\\\((?:[^\\]|\\[^()])++\\\)|\\\[(?:[^\\]|\\[^\[\]])++\\\]|\$\$[^$]++\$\$"
    r"|\$(?=[^$\n]*?(?:\\[a-zA-Z]{2}|[_^]\{))[^$\s][^$\n]*+(?<!\s)\$"
)


class _Made(str):
    """Markup that is finished, among text that has yet to be escaped."""


@dataclass(slots=True)
class _Element:
    """An open element whose content is gathered, to be written as a whole."""

    name: str
    attributes: dict[str, str] = field(default_factory=dict)
    parts: list[str] = field(default_factory=list)
    rows: list[list[forms.Cell]] = field(default_factory=list)
    cells: list[forms.Cell] = field(default_factory=list)
    items: int = 0


def markup_of(html: str, *, keep_lines: bool = False) -> str:
    """Convert `html`. With `keep_lines`, a line break in its source is one in the result."""
    if "<" in html and _EMPHASIS.search(html):
        html = _with_stress(html)
    bare = _STYLE.sub("", html) if "<" in html else html
    if not _NOT_PLAIN.search(bare):
        return " ".join(bare.split())
    page = _Page(keep_lines)
    for text, tag in tags.tokens(_CONTROL.sub("", html)):
        page.add_text(text)
        if tag and tag["name"] and tag["end"]:
            page.end(tag["name"].lower())
        elif tag and tag["name"]:
            page.start(tag["name"].lower(), tag["attributes"] or "")
    return without_needless_escapes(page.finish())


def _with_stress(html: str) -> str:
    """Mark what the text calls underlined or bold, and the underlined letters of a word."""
    words = re.sub("<[^<>]*+>", "", html).strip()
    asked = mentioned(words)

    def marked(found: re.Match[str]) -> str:
        name, attributes, text = found.groups()
        style = "highlight" if name == "mark" else _STYLES.get(name, "")
        before, after = (
            html[found.start() - 1 : found.start()],
            html[found.end() + 4 : found.end() + 5],
        )
        is_in_word = name == "u" and (before.isalpha() or after.isalpha())
        is_needed = is_in_word or any(each == style or each in attributes for each in asked)
        if not is_needed or text.strip() == words or mentioned(text):
            return found[0]
        return f"<{name}{attributes}>{stressed(text)}"

    return _EMPHASIS.sub(marked, html)


def shown(text: str) -> str:
    """Convert text that may hold HTML. If it holds none, it is our markup as it stands."""
    return markup_of(text, keep_lines=True) if tags.has_html(text) else text.strip()


class _Page:
    def __init__(self, keep_lines: bool) -> None:
        self._keep_lines = keep_lines
        self._open = [_Element("")]
        self._skipped, self._skipped_depth = "", 0

    def add_text(self, text: str) -> None:
        if not text or self._skipped:
            return
        text = _CONTROL.sub("", tags.unescaped(text))
        if not self._is_in("pre"):
            text = _SPACES.sub(" ", text.replace("\n", _LINE) if self._keep_lines else text)
        self._add(text)

    def start(self, name: str, source: str) -> None:
        if self._skipped:
            self._skipped_depth += name == self._skipped and name not in ("script", "style")
        elif (
            name in tags.UNSEEN or name in tags.UNPLAYED or name == "svg" or _HIDDEN.search(source)
        ):
            self._skip(name, source)
        elif name == "br":
            self._add("\n")
        elif name == "img":
            self._add(_picture(tags.attributes(source)))
        elif name == "li":
            self._add(_LINE + self._bullet())
        elif name in _BREAKS:
            self._add(_BREAKS[name])
        elif name in tags.GATHERING and not (self._is_in("pre") or source.endswith("/")):
            self._gather(name, source)

    def end(self, name: str) -> None:
        if self._skipped:
            self._skipped_depth -= name == self._skipped
            self._skipped = self._skipped if self._skipped_depth else ""
        elif name in _BREAKS:
            self._add(_BREAKS[name])
        elif name in tags.GATHERING and self._is_in(name):
            while self._close() != name:
                pass

    def finish(self) -> str:
        while len(self._open) > 1:
            self._close()
        return _written(self._open[0].parts)

    def _add(self, *parts: str) -> None:
        self._open[-1].parts += parts

    def _is_in(self, name: str) -> bool:
        return len(self._open) > 1 and any(element.name == name for element in self._open)

    def _skip(self, name: str, source: str) -> None:
        if name in tags.UNPLAYED or (name == "svg" and "aria-hidden" not in source):
            self._add(_picture({"src": tags.UNPLAYED.get(name, "drawing")}))
        if name not in tags.VOID and not source.endswith("/"):
            self._skipped, self._skipped_depth = name, 1

    def _bullet(self) -> str:
        items = self._open[-1]
        indent = _KEPT_SPACE * 2 * (sum(each.name in ("ol", "ul") for each in self._open) - 1)
        if items.name != "ol":
            return f"{indent}•{_AFTER_BULLET}"
        number = _number(items.attributes, "start") + items.items
        items.items += 1
        style = items.attributes.get("type", "")
        label = chr(ord(style) + number - 1) if style in ("a", "A") and number <= 26 else number
        return f"{indent}{label}.{_AFTER_BULLET}"

    def _gather(self, name: str, source: str) -> None:
        # The end tags of cells and rows are optional.
        ended = {"tr": ("td", "th", "tr"), "td": ("td", "th"), "th": ("td", "th")}.get(name, ())
        while self._open[-1].name in ended:
            self._close()
        if len(self._open) > MAX_HTML_DEPTH:
            raise ReadError(f"its HTML is nested more than {MAX_HTML_DEPTH} levels deep.")
        self._open.append(_Element(name, tags.attributes(source)))

    def _close(self) -> str:
        element = self._open.pop()
        name, parts, parent = element.name, element.parts, self._open[-1]
        if name in ("td", "th") and parent.name == "tr":
            spans = (_number(element.attributes, span) for span in ("colspan", "rowspan"))
            parent.cells.append(forms.Cell(_written(parts), *spans))
        elif name == "tr" and parent.name == "table":
            parent.rows.append(element.cells)
            self._add(*parts)
        else:
            self._add(*_whole(element))
        return name


def _whole(element: _Element) -> Iterable[str]:
    name, parts = element.name, element.parts
    if name in ("table", "tr"):
        return *parts, _PARAGRAPH, _Made(forms.table(element.rows or [element.cells])), _PARAGRAPH
    if name in ("ol", "ul", "td", "th"):
        return _LINE, *parts, _LINE
    if any(isinstance(part, _Made) for part in parts):
        return parts
    if name in tags.MATHML:
        return [forms.tex(name, [part for part in parts if part.strip(f" {_LINE}")])]
    text = "".join(parts)
    if name == "pre" or name in tags.CODE:
        code = re.sub("[\x01\x02]+\n?", "\n", text.replace(_KEPT_SPACE, " "))
        code = code.replace(_AFTER_BULLET, " ")
        if name == "pre" or "\n" in code.strip():
            return _LINE, _Made(forms.code_block(code)), _LINE
        before, after = " " * code.startswith(" "), " " * code.endswith(" ")
        return before, _Made(forms.code_span(code.strip())), after
    if name == "anki-mathjax":
        return [rf"\[{text}\]" if element.attributes.get("block") == "true" else rf"\({text}\)"]
    if name == "rt":
        return [f"({text})"]
    return [forms.struck(text) if name in tags.STRUCK else forms.script(text, raised=name == "sup")]


def _written(parts: list[str]) -> str:
    """Escape the text, and settle the spaces and breaks around what is finished."""
    written = []
    for is_made, group in groupby(filter(None, parts), lambda part: isinstance(part, _Made)):
        # Two pieces of code side by side would merge their backticks.
        text = (" " if is_made else "").join(group)
        written.append(text if is_made else _with_maths(_spaced(text)))
    return "".join(written).strip()


def _spaced(text: str) -> str:
    text = _GAP.sub(_break, _SPACE.sub(" ", text))
    *lines, last = text.replace(_KEPT_SPACE, " ").split("\n")
    return _BLANK_LINES.sub("\n\n", "\n".join([*map(str.rstrip, lines), last]))


def _break(gap: re.Match[str]) -> str:
    return "\n\n" if _PARAGRAPH in gap[0] or gap[0].count("\n") > 1 else "\n"


def _with_maths(text: str) -> str:
    parts, done = [], 0
    for formula in MATHS.finditer(text):
        parts += [escaped(text[done : formula.start()]), " ".join(formula[0].split())]
        done = formula.end()
    return "".join([*parts, escaped(text[done:])])


def _number(attributes: dict[str, str], name: str) -> int:
    value = attributes.get(name, "")
    return int(value) if re.fullmatch("[1-9][0-9]{0,5}", value) else 1


def _picture(attributes: dict[str, str]) -> str:
    alt = " ".join(re.sub(r"[\[\]]", " ", attributes.get("alt", "")).split())
    if "texrender" in attributes.get("class", "") and attributes.get("alt"):
        return rf"\({attributes['alt']}\)"
    name = quote(attributes.get("src", "").strip(), safe="%/:@?&=+,;", errors="replace")
    return _Made(f"![{alt}]({name})") if name else ""
