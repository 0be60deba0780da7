"""Turns a Word paragraph into lines of text, and says how each is emphasised."""

import posixpath
import re
from collections import Counter
from collections.abc import Iterator
from functools import lru_cache
from itertools import compress, groupby, pairwise
from typing import NamedTuple
from xml.etree.ElementTree import Element

from banks.readers.documents.word.equations import UNREADABLE, formula, shifted
from banks.readers.documents.word.lists import Lists
from banks.readers.documents.word.package import Package
from banks.readers.documents.word.tags import R, W, is_on, name_of, number, value
from banks.readers.emphasis import mentioned, stressed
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
_SIGNS = {"Symbol": _SYMBOL, "Wingdings": dict(zip("üþýûo¨qàè", "✓☑☒✗☐☐☐→→", strict=True))}
_MOSTLY = 0.6
_LABEL_LIKE = re.compile(r"^\W*+(?:[A-J]|\d++)?\W*+$|[:：\t\n]|\d\.$")


class Styled(NamedTuple):
    text: str
    styles: Styles = PLAIN
    position: str = ""


class Paragraphs:
    """Reads paragraphs in their order. `pictures` collects those that they show.

    `struck` collects the text that is crossed out, which is read as deleted.
    """

    def __init__(self, package: Package, pictures: dict[str, bytes]) -> None:
        self._package, self._pictures = package, pictures
        self._lists = Lists(package.part("word/numbering.xml"))
        self._mentioned: set[str] = set()
        self.struck: list[str] = []

    def lines(self, paragraph: Element) -> list[Styled]:
        own = paragraph.find(W + "pPr")
        styles = [] if own is None else self._package.styles(value(own, "pStyle"))
        runs = [Styled("" if own is None else self._label(paragraph, styles))]
        struck = len(self.struck)
        for (marks, position), group in groupby(self._runs(paragraph, styles), lambda x: x[1:]):
            runs.append(Styled(shifted("".join(run.text for run in group), position), marks))
        if len(self.struck) > struck and not any(run.text.strip() for run in runs[1:]):
            return []
        text = _joined(runs)
        self._mentioned |= mentioned(text)
        if self._mentioned and len(runs) > 2:
            text = _joined(runs := _with_stress(text, runs, self._mentioned))
        lines = _styled_lines(text, runs, _shading(own))
        name = (value(styles[0], "name") or "").casefold() if styles else ""
        # A converted file may style its options and answers as headings.
        if name.startswith(("heading", "title")) and text.strip() and not classify(0, text).label:
            lines[0] = Styled(f"# {lines[0].text.strip()}")
        return lines

    def _label(self, paragraph: Element, styles: list[Element]) -> str:
        for owner in (paragraph, *styles):
            if (list_id := value(owner, "pPr", "numPr", "numId")) is not None:
                depth = number(value(owner, "pPr", "numPr", "ilvl"), 0)
                return self._lists.next_label(list_id, depth)
        return ""

    def _runs(self, parent: Element, styles: list[Element]) -> Iterator[Styled]:
        for child in parent:
            name = name_of(child)
            if name == "r":
                yield self._run(child, styles)
            elif name == "oMath":
                marks = (_emphasis(_settings([each]), None) for each in child.iter(W + "rPr"))
                yield Styled(formula(child), next(marks, PLAIN))
            elif name not in _LEFT_OUT:
                yield from self._runs(child, styles)

    def _run(self, run: Element, styles: list[Element]) -> Styled:
        own = run.find(W + "rPr")
        if own is None and not styles:
            return Styled("".join([self._content(child, "") for child in run]))
        inherited = (*self._package.styles(value(own, "rStyle")), *styles)
        settings = _settings([own, *(style.find(W + "rPr") for style in inherited)])
        fonts = None if own is None else own.find(W + "rFonts")
        font = "" if fonts is None else fonts.get(W + "ascii", "")
        text = "".join(self._content(child, font) for child in run)
        if text.strip() and (is_on(settings.get("strike")) or is_on(settings.get("dstrike"))):
            self.struck.append(text)
            return Styled("")
        return Styled(text, _emphasis(settings, own), settings.get("vertAlign", ""))

    def _content(self, element: Element, font: str) -> str:
        name = name_of(element)
        if name == "t":
            return _in_font(element.text or "", font) if font in _SIGNS else element.text or ""
        if name == "sym":
            code = element.get(W + "char", "")[-2:].upper()
            is_code = len(code) == 2 and set(code) <= set("0123456789ABCDEF")
            return _in_font(chr(int(code, 16)) if is_code else "\0", element.get(W + "font", ""))
        if name in ("drawing", "pict", "object", "AlternateContent"):
            return self._drawing(element)
        return _CHARACTERS.get(name, "")

    def _drawing(self, element: Element) -> str:
        inside = {name_of(each): each for each in reversed(list(element.iter()))}
        if "txbxContent" in inside:
            lines = (
                line for box in inside["txbxContent"].findall(W + "p") for line in self.lines(box)
            )
            return "".join(f"\n{line.text}" for line in lines)
        if inside.keys() & {"OLEObject", "chart", "relIds"}:
            return UNREADABLE
        shown = inside.get("blip", inside.get("imagedata"))
        if shown is None:
            return ""
        link = shown.get(R + "embed") or shown.get(R + "id") or shown.get(R + "link") or ""
        target = self._package.target(link)
        # A picture that is only linked to is never fetched, and is reported as missing.
        name = re.sub(r"[^\w.-]", "", posixpath.basename(target) or f"linked-{link}.png")
        if target and name not in self._pictures:
            self._pictures[name] = self._package.content(target)
        alt = inside["docPr"].get("descr", "") if "docPr" in inside else ""
        is_fit = len(alt) < 100 and not set(alt) & set("[]\n\\/_")
        return f"![{alt if is_fit else ''}]({name})"


def _joined(runs: list[Styled]) -> str:
    return "".join([run.text for run in runs]).replace("\xa0", " ").replace("\r", " ")


def _with_stress(text: str, runs: list[Styled], styles: set[str]) -> list[Styled]:
    """Mark the words in a style that the document has spoken of, but no label or whole option."""
    if classify(0, text).role not in (LineRole.TEXT, LineRole.QUESTION, LineRole.OPTION):
        return runs
    pieces = [classify(0, piece).text for piece in re.split(r"[\t\n]|  +", text)]

    def marked(run: Styled) -> Styled:
        core = run.text.strip()
        is_styled = any(style.split()[0] in styles for style in run.styles)
        if not is_styled or core in pieces or _LABEL_LIKE.search(core) or mentioned(core):
            return run
        return run._replace(text=stressed(run.text)) if classify(0, core).text == core else run

    return [marked(run) for run in runs]


def _in_font(text: str, font: str) -> str:
    signs = _SIGNS.get(font, {})
    codes = (chr(ord(char) - 0xF000) if "\uf000" <= char <= "\uf0ff" else char for char in text)
    return "".join(signs.get(code, UNREADABLE if code <= "ÿ" else code) for code in codes)


def _settings(owners: list[Element | None]) -> dict[str, str]:
    """Merge run properties, the first of which wins."""
    found = (each for owner in reversed(owners) if owner is not None for each in owner)
    return {name_of(each): each.get(W + "val", "") for each in found}


def _emphasis(settings: dict[str, str], own: Element | None) -> Styles:
    names = {"b": "bold", "i": "italic", "u": "underline"}
    styles = {style for name, style in names.items() if is_on(settings.get(name))}
    if settings.get("highlight", "") not in _NO_COLOUR:
        styles.add(f"highlight {settings['highlight']}")
    if is_colourful(settings.get("color", "")):
        styles.add(f"colour {settings['color']}")
    return _shading(own) | styles


def _shading(properties: Element | None) -> Styles:
    shading = None if properties is None else properties.find(W + "shd")
    fill = "" if shading is None else shading.get(W + "fill", "")
    is_grey = fill[:2] == fill[2:4] == fill[4:]
    return PLAIN if fill in _NO_COLOUR or is_grey else frozenset({f"highlight {fill}"})


def _styled_lines(text: str, runs: list[Styled], shading: Styles) -> list[Styled]:
    by_char: list[Styles] = []
    if is_styled := any(run.styles for run in runs):
        for run in runs:
            by_char += [run.styles] * len(run.text)
    lines, offset = [], 0
    for raw in text.split("\n"):
        is_plain = ":" not in raw and "\t" not in raw and "  " not in raw.strip()
        cuts = [] if is_plain else seams(raw, between_options=True)
        for start, end in pairwise([0, *cuts, len(raw)]):
            piece = raw[start:end].rstrip()
            styles = _summary(piece, by_char[offset + start : offset + end]) if is_styled else PLAIN
            lines.append(Styled(piece, styles | shading if shading else styles))
        offset += len(raw) + 1
    return lines


def _summary(text: str, by_char: list[Styles]) -> Styles:
    """Name the styles that cover most or part of a line's text, or just its label."""
    start = len(text) - len(classify(0, text).text)
    visible = Counter(compress(by_char[start:], map(str.strip, text[start:])))
    counts = Counter[str]()
    for styles, chars in visible.items():
        counts.update(dict.fromkeys(styles, chars))
    found = {s if count >= _MOSTLY * visible.total() else PARTLY + s for s, count in counts.items()}
    label = next((by_char[i] for i in range(start) if text[i].isalnum()), PLAIN)
    return _shared(frozenset(found | {f"{style} label" for style in label}))


@lru_cache(maxsize=256)
def _shared(styles: Styles) -> Styles:
    """A set for each line would take more memory than its text."""
    return styles
