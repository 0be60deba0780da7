"""Turns a Word paragraph into lines of text, and says how each is emphasised."""

import posixpath
import re
from collections import Counter
from collections.abc import Iterable, Iterator
from functools import lru_cache
from itertools import compress, groupby, pairwise
from typing import NamedTuple
from xml.etree.ElementTree import Element

from banks.readers.documents.word.equations import UNREADABLE, formula, raised_or_lowered
from banks.readers.documents.word.lists import Lists
from banks.readers.documents.word.package import Package
from banks.readers.documents.word.tags import R, W, is_on, name_of, number, value
from banks.readers.emphasis import mentioned_styles, with_emphasis_marks
from banks.readers.prose.emphasis import PARTLY, is_colourful
from banks.readers.prose.lines import PLAIN, LineRole, Styles, classify, seams

_CHARACTERS = {"tab": "\t", "br": "\n", "cr": "\n", "noBreakHyphen": "-"}
_LEFT_OUT = {"pPr", "del", "moveFrom", "sdtPr", "Fallback"}
_NO_COLOUR = {"", "auto", "none", "white", "FFFFFF"}
# The Symbol and Wingdings fonts keep their signs at the codes of other characters.
_SYMBOL = dict(
    zip(
        "abcdefghijklmnopqrstuvwxyzDFGLPQSWXY£³¹±´¸®¬«Þ¥°»ºÎÇÈÖåò¶×·-",
        "αβχδεφγηιϕκλμνοπθρστυϖωξψζΔΦΓΛΠΘΣΩΞΨ≤≥≠±×÷→←↔⇒∞°≈≡∈∩∪√∑∫∂⋅•−",
        strict=True,
    )
) | {char: char for char in " 0123456789()[]+=<>/.,:;%!?|"}
_SYMBOL_FONTS = {"Symbol": _SYMBOL, "Wingdings": dict(zip("üþýûo¨qàè", "✓☑☒✗☐☐☐→→", strict=True))}
_STYLES_BY_PROPERTY = {"b": "bold", "i": "italic", "u": "underline"}
_MOST_OF_A_LINE = 0.6
_MAX_ALT_CHARS = 99
_LABEL_LIKE = re.compile(r"^\W*+(?:[A-J]|\d++)?\W*+$|[:：\t\n]|\d\.$")


class StyledText(NamedTuple):
    """A run or a line of text, with its emphasis."""

    text: str
    styles: Styles = PLAIN
    # Word's vertical alignment, such as "superscript".
    position: str = ""


class ParagraphReader:
    """Reads paragraphs in their order. `pictures` collects those that they show.

    `struck` collects the text that is crossed out, which is read as deleted.
    """

    def __init__(self, package: Package, pictures: dict[str, bytes]) -> None:
        self._package = package
        self._pictures = pictures
        self._lists = Lists(package.part("word/numbering.xml"))
        # The styles that the document has spoken of so far, as in "the underlined word".
        self._mentioned: set[str] = set()
        self.struck: list[str] = []

    def lines(self, paragraph: Element) -> list[StyledText]:
        """Return a paragraph's lines, with its list label. A heading starts with "# "."""
        properties = paragraph.find(W + "pPr")
        styles = [] if properties is None else self._package.styles(value(properties, "pStyle"))
        label = "" if properties is None else self._label(paragraph, styles)
        struck_before = len(self.struck)
        body = _merged(self._runs(paragraph, styles))
        has_struck_text = len(self.struck) > struck_before
        if has_struck_text and not any(run.text.strip() for run in body):
            return []
        runs = [StyledText(label), *body]
        text = _joined(runs)
        self._mentioned |= mentioned_styles(text)
        if self._mentioned and len(body) > 1:
            runs = _mark_emphasis(text, runs, self._mentioned)
            text = _joined(runs)
        lines = _styled_lines(text, runs, _shading(properties))
        # A converted file may style its options and answers as headings.
        if _is_heading(styles) and text.strip() and not classify(0, text).label:
            lines[0] = StyledText(f"# {lines[0].text.strip()}")
        return lines

    def _label(self, paragraph: Element, styles: list[Element]) -> str:
        """Return the list label that a paragraph has, by its own properties or its style."""
        for owner in (paragraph, *styles):
            if (list_id := value(owner, "pPr", "numPr", "numId")) is not None:
                depth = number(value(owner, "pPr", "numPr", "ilvl"), 0)
                return self._lists.next_label(list_id, depth)
        return ""

    def _runs(self, parent: Element, styles: list[Element]) -> Iterator[StyledText]:
        for child in parent:
            name = name_of(child)
            if name == "r":
                yield self._run(child, styles)
            elif name == "oMath":
                first_properties = next(child.iter(W + "rPr"), None)
                emphasis = _emphasis(_merged_properties([first_properties]), None)
                yield StyledText(formula(child), emphasis)
            elif name not in _LEFT_OUT:
                yield from self._runs(child, styles)

    def _run(self, run: Element, styles: list[Element]) -> StyledText:
        own = run.find(W + "rPr")
        if own is None and not styles:
            return StyledText("".join([self._content(child, "") for child in run]))
        inherited = (*self._package.styles(value(own, "rStyle")), *styles)
        settings = _merged_properties([own, *(style.find(W + "rPr") for style in inherited)])
        fonts = None if own is None else own.find(W + "rFonts")
        font = "" if fonts is None else fonts.get(W + "ascii", "")
        text = "".join(self._content(child, font) for child in run)
        if text.strip() and (is_on(settings.get("strike")) or is_on(settings.get("dstrike"))):
            self.struck.append(text)
            return StyledText("")
        return StyledText(text, _emphasis(settings, own), settings.get("vertAlign", ""))

    def _content(self, element: Element, font: str) -> str:
        name = name_of(element)
        if name == "t":
            text = element.text or ""
            return _from_symbol_font(text, font) if font in _SYMBOL_FONTS else text
        if name == "sym":
            code = element.get(W + "char", "")[-2:]
            if not re.fullmatch("[0-9A-Fa-f]{2}", code):
                return UNREADABLE
            return _from_symbol_font(chr(int(code, 16)), element.get(W + "font", ""))
        if name in ("drawing", "pict", "object", "AlternateContent"):
            return self._drawing(element)
        return _CHARACTERS.get(name, "")

    def _drawing(self, element: Element) -> str:
        """Return a text box's text, a picture's markup, or the mark for what cannot be read."""
        # The first descendant of each name.
        inside = {name_of(child): child for child in reversed(list(element.iter()))}
        if "txbxContent" in inside:
            paragraphs = inside["txbxContent"].findall(W + "p")
            lines = (line for paragraph in paragraphs for line in self.lines(paragraph))
            return "".join(f"\n{line.text}" for line in lines)
        if inside.keys() & {"OLEObject", "chart", "relIds"}:
            return UNREADABLE
        picture = inside.get("blip", inside.get("imagedata"))
        if picture is None:
            return ""
        alt = inside["docPr"].get("descr", "") if "docPr" in inside else ""
        # Word often fills it with a file's path or a long automatic description.
        if len(alt) > _MAX_ALT_CHARS or set(alt) & set("[]\n\\/_"):
            alt = ""
        return f"![{alt}]({self._embed(picture)})"

    def _embed(self, picture: Element) -> str:
        """Collect a picture's content, and return its name."""
        link = picture.get(R + "embed") or picture.get(R + "id") or picture.get(R + "link") or ""
        target = self._package.target(link)
        # A picture that is only linked to is never fetched, and is reported as missing.
        name = re.sub(r"[^\w.-]", "", posixpath.basename(target) or f"linked-{link}.png")
        if target and name not in self._pictures:
            self._pictures[name] = self._package.content(target)
        return name


def _is_heading(styles: list[Element]) -> bool:
    if not styles:
        return False
    name = value(styles[0], "name") or ""
    return name.casefold().startswith(("heading", "title"))


def _merged(runs: Iterable[StyledText]) -> list[StyledText]:
    """Join neighbouring runs that look alike, and write raised or lowered ones as such."""
    merged = []
    for (styles, position), group in groupby(runs, lambda run: (run.styles, run.position)):
        text = "".join(run.text for run in group)
        merged.append(StyledText(raised_or_lowered(text, position), styles))
    return merged


def _joined(runs: list[StyledText]) -> str:
    return "".join([run.text for run in runs]).replace("\xa0", " ").replace("\r", " ")


def _mark_emphasis(text: str, runs: list[StyledText], styles: set[str]) -> list[StyledText]:
    """Mark the words in a style that the document has spoken of, but no label or whole option."""
    if classify(0, text).role not in (LineRole.TEXT, LineRole.QUESTION, LineRole.OPTION):
        return runs
    pieces = [classify(0, piece).text for piece in re.split(r"[\t\n]|  +", text)]

    def marked(run: StyledText) -> StyledText:
        core = run.text.strip()
        is_styled = any(style.split()[0] in styles for style in run.styles)
        if not is_styled or core in pieces or _LABEL_LIKE.search(core) or mentioned_styles(core):
            return run
        return (
            run._replace(text=with_emphasis_marks(run.text))
            if classify(0, core).text == core
            else run
        )

    return [marked(run) for run in runs]


def _from_symbol_font(text: str, font: str) -> str:
    """Return the symbols that text shows in a font such as Symbol or Wingdings."""
    symbols = _SYMBOL_FONTS.get(font, {})

    def symbol_for(char: str) -> str:
        # Word may move such a font's codes into Unicode's private use area.
        if "\uf000" <= char <= "\uf0ff":
            char = chr(ord(char) - 0xF000)
        return symbols.get(char, UNREADABLE if char <= "ÿ" else char)

    return "".join(map(symbol_for, text))


def _merged_properties(layers: list[Element | None]) -> dict[str, str]:
    """Merge sets of run properties, the first of which wins."""
    settings = (setting for layer in reversed(layers) if layer is not None for setting in layer)
    return {name_of(setting): setting.get(W + "val", "") for setting in settings}


def _emphasis(settings: dict[str, str], own: Element | None) -> Styles:
    """Return a run's styles, from all its settings and the shading in its own properties."""
    styles = {style for name, style in _STYLES_BY_PROPERTY.items() if is_on(settings.get(name))}
    if settings.get("highlight", "") not in _NO_COLOUR:
        styles.add(f"highlight {settings['highlight']}")
    if is_colourful(settings.get("color", "")):
        styles.add(f"colour {settings['color']}")
    return _shading(own) | styles


def _shading(properties: Element | None) -> Styles:
    """Return a coloured background as a highlight. A grey one is only decoration."""
    shading = None if properties is None else properties.find(W + "shd")
    fill = "" if shading is None else shading.get(W + "fill", "")
    is_grey = fill[:2] == fill[2:4] == fill[4:]
    return PLAIN if fill in _NO_COLOUR or is_grey else frozenset({f"highlight {fill}"})


def _styled_lines(text: str, runs: list[StyledText], shading: Styles) -> list[StyledText]:
    """Split a paragraph at its line breaks, and between options that share a line."""
    char_styles: list[Styles] = []
    is_styled = any(run.styles for run in runs)
    if is_styled:
        for run in runs:
            char_styles += [run.styles] * len(run.text)
    lines = []
    offset = 0
    for line in text.split("\n"):
        may_hold_several = ":" in line or "\t" in line or "  " in line.strip()
        cuts = seams(line, between_options=True) if may_hold_several else []
        for start, end in pairwise([0, *cuts, len(line)]):
            piece = line[start:end].rstrip()
            styles = PLAIN
            if is_styled:
                styles = _line_styles(piece, char_styles[offset + start : offset + end])
            lines.append(StyledText(piece, styles | shading if shading else styles))
        offset += len(line) + 1
    return lines


def _line_styles(text: str, char_styles: list[Styles]) -> Styles:
    """Name the styles that cover most or part of a line's text, or just its label."""
    start = len(text) - len(classify(0, text).text)
    visible = Counter(compress(char_styles[start:], map(str.strip, text[start:])))
    counts = Counter[str]()
    for styles, chars in visible.items():
        counts.update(dict.fromkeys(styles, chars))
    threshold = _MOST_OF_A_LINE * visible.total()
    names = {style if count >= threshold else PARTLY + style for style, count in counts.items()}
    label_styles = (char_styles[index] for index in range(start) if text[index].isalnum())
    names.update(f"{style} label" for style in next(label_styles, PLAIN))
    return _interned(frozenset(names))


@lru_cache(maxsize=256)
def _interned(styles: Styles) -> Styles:
    """Return one shared copy of equal sets: a set for each line would outweigh its text."""
    return styles
