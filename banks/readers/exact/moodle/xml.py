"""Reads Moodle XML, a question at a time, so that a broken one costs only itself."""

import hashlib
import re
from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from html import escape
from urllib.parse import quote, unquote
from xml.etree.ElementTree import Element, ParseError, fromstring, tostring

from banks.loading import pictures
from banks.loading.validation import CONTROL
from banks.markup import literal, rename_pictures
from banks.markup.pieces import Picture
from banks.model.drafts import ReadError, Reading, quoted
from banks.model.limits import MAX_XML_DEPTH, MAX_XML_TAGS
from banks.model.question import Question
from banks.readers.documents.html import shown
from banks.readers.documents.html.tags import unescaped
from banks.readers.exact.moodle import kinds
from banks.readers.exact.moodle.cloze import read_cloze
from banks.readers.exact.moodle.kinds import MoodleAnswer
from banks.readers.exact.outcomes import Keyless, Outcomes

_UNPARSED = r"<!\[CDATA\[.*?(?:\]\]>|\Z)|<!--.*?(?:-->|\Z)"
_EDGE = re.compile(rf"{_UNPARSED}|(<question[\s>])|(</question\s*+>)|(<!ENTITY)", re.DOTALL)
_STRAY_AMPERSAND = re.compile(rf"{_UNPARSED}|&(?!(?:lt|gt|amp|quot|apos);)(#?\w++;)?", re.DOTALL)
_IS_CATEGORY = re.compile(r"""<question\s++type\s*+=\s*+["']category""")
_YES, _NO = ("true", "1"), ("false", "0")


def read_moodle_xml(text: str, reading: Reading) -> None:
    outcomes = Outcomes(reading)
    path: list[str] = []
    for line, source in _entries(text):
        if not _IS_CATEGORY.match(source):
            outcomes.add(line, path, partial(_question, source, reading))
            continue
        try:
            path = kinds.category_path(_parse(source).findtext("category/text", ""))
        except ReadError as refusal:
            path = []
            reading.report(line, f"Category left out: {refusal}")
    outcomes.finish("Moodle XML file")


def _entries(text: str) -> Iterator[tuple[int, str]]:
    start, line, counted = None, 1, 0
    for edge in _EDGE.finditer(text):
        opens, closes, entity = edge.groups()
        if entity:
            where = text.count("\n", 0, edge.start()) + 1
            raise ReadError("XML entities (<!ENTITY>) are not allowed. Write the text out.", where)
        if start is not None and (opens or closes):
            yield line, text[start : edge.end() if closes else edge.start()]
            start = None
        if opens:
            start = edge.start()
            line, counted = line + text.count("\n", counted, start), start
    if start is not None:
        yield line, text[start:]


def _parse(source: str) -> Element:
    """One element can declare no entity, so the standard parser is safe."""
    if source.count("<") > MAX_XML_TAGS:
        raise ReadError(f"it has more than {MAX_XML_TAGS:,} XML tags.")
    try:
        element = fromstring(source)
    except ParseError:
        try:
            element = fromstring(_STRAY_AMPERSAND.sub(_repaired, CONTROL.sub(" ", source)))
        except ParseError as error:
            raise ReadError(
                f"its XML is broken or cut short ({str(error).partition(':')[0]}), in its line "
                f"{error.position[0]}. Close each tag, and write a < in text as &lt;."
            ) from None
    level = [element]
    for _ in range(MAX_XML_DEPTH):
        if not (level := [child for parent in level for child in parent]):
            return element
    raise ReadError(f"its XML is nested more than {MAX_XML_DEPTH} levels deep.")


def _repaired(match: re.Match[str]) -> str:
    """Generators write HTML's entities and bare ampersands, which XML does not have."""
    return escape(unescaped(match[0])) if match[0].startswith("&") else match[0]


def _question(source: str, reading: Reading) -> Question:
    entry = _Entry(_parse(source), reading)
    question = entry.question()
    tags = filter(None, (_source(tag).strip() for tag in entry.element.findall("tags/tag")))
    return replace(question, id=entry.element.findtext("idnumber", "").strip(), tags=tuple(tags))


class _Entry:
    def __init__(self, element: Element, reading: Reading) -> None:
        self.element, self._reading = element, reading
        self._text = element.find("questiontext")
        self._format = "html" if self._text is None else self._text.get("format", "")

    def question(self) -> Question:
        kind = self.element.get("type", "").casefold()
        explanation = self._markup(self.element.find("generalfeedback"))
        if kind in ("cloze", "multianswer"):
            return read_cloze(_source(self._text), explanation, partial(self._markup, self._text))
        # Hand-made files often put the question in its name.
        prompt = self._markup(self._text) or literal(_source(self.element.find("name")).strip())
        base = Question("", "", prompt, explanation=explanation)
        match kind:
            case "multichoice" | "multichoiceset" | "oumultiresponse":
                return self._choice(base, is_plain=kind == "multichoice")
            case "truefalse":
                return self._true_or_false(base)
            case "shortanswer":
                return kinds.short_answer(base, self._answers(is_typed=True))
            case "numerical":
                return kinds.numerical(self._with_unit(base), self._answers(is_typed=True))
            case "matching" | "match" | "ddmatch":
                parts = self.element.findall("subquestion")
                pairs = [(self._markup(p), shown(_source(p.find("answer")))) for p in parts]
                return kinds.matching(base, pairs)
            case "essay":
                raise ReadError(kinds.ESSAY)
            case "description":
                raise ReadError(f"{quoted(prompt)} {kinds.DESCRIPTION}")
        raise ReadError(
            f"{quoted(prompt)} is of the type {quoted(kind)}, which cannot be played here."
        )

    def _choice(self, base: Question, *, is_plain: bool) -> Question:
        single = self._flag("single") if is_plain else False
        if self._flag("shuffleanswers") is False:
            base = replace(base, shuffle=False)
        return kinds.choice(base, self._answers(), single=single)

    def _true_or_false(self, base: Question) -> Question:
        answers = self._answers(is_typed=True)
        by_text = {answer.text.casefold(): answer for answer in answers}
        if not by_text.keys() <= {"true", "false"}:
            return kinds.choice(replace(base, shuffle=False), answers, single=True)
        true, false = (by_text.get(text, MoodleAnswer(text, 0)) for text in ("true", "false"))
        question = kinds.true_or_false(base, true.is_full, true.feedback, false.feedback)
        if true.is_full == false.is_full:
            options = tuple(replace(option, right=False) for option in question.options)
            raise Keyless(
                replace(question, options=options), "needs one of true and false at 100%."
            )
        return question

    def _with_unit(self, base: Question) -> Question:
        for unit in self.element.iter("unit"):
            name = unit.findtext("unit_name", "").strip()
            if name and re.fullmatch(r"1(\.0*)?", unit.findtext("multiplier", "1").strip()):
                return replace(base, prompt=f"{base.prompt}\n\nUnit: {literal(name)}")
        return base

    def _answers(self, *, is_typed: bool = False) -> list[MoodleAnswer]:
        return [
            MoodleAnswer(
                literal(_source(each).strip()) if is_typed else self._markup(each),
                kinds.percent_in(each.get("fraction") or "0"),
                self._markup(each.find("feedback")),
                each.findtext("tolerance", "").strip(),
            )
            for each in self.element.findall("answer")
        ]

    def _flag(self, name: str) -> bool | None:
        value = self.element.findtext(name, "").strip().casefold()
        return value in _YES if value in _YES + _NO else None

    def _markup(self, holder: Element | None, source: str | None = None) -> str:
        source = _source(holder) if source is None else source
        if holder is None or not source:
            return ""
        text = kinds.converted(source, holder.get("format", self._format))
        return self._with_files(text, holder) if "![" in text else text

    def _with_files(self, text: str, holder: Element) -> str:
        """Each text has files of its own, so two pictures may share a name."""
        names = {}
        for file in holder.findall("file"):
            content = pictures.decoded(file.text or "")
            name = file.get("name", "")
            stored = f"{quote(name)}?{hashlib.sha256(content).hexdigest()[:24]}"
            self._reading.embedded[stored] = content
            names[(file.get("path", "/") + name).lstrip("/")] = stored

        def renamed(picture: Picture) -> str:
            name = kinds.file_name(picture)
            return names.get(unquote(name.partition("?")[0]), name)

        return rename_pictures(text, renamed)


def _source(holder: Element | None) -> str:
    """Return what is in its <text>, with any HTML that was not escaped."""
    if holder is None:
        return ""
    text = holder.find("text")
    if text is None:
        return holder.text or ""
    if not len(text):
        return text.text or ""
    children = (tostring(child, encoding="unicode") for child in text)
    return escape(text.text or "") + "".join(children)
