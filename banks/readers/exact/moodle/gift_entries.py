"""Splits GIFT text into entries, and finds the braces that hold their answers."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field

from banks.messages import _
from banks.model.drafts import ReadError
from banks.readers.documents.html import MATHS
from banks.readers.exact.moodle.cloze import GAP_START

# While an entry is taken apart, each escaped character is masked as a Unicode noncharacter, which
# text never holds.
_SPECIAL = "\\:#={}~"
_MASKS = "".join(chr(0xFDD0 + place) for place in range(len(_SPECIAL)))
_MASK = str.maketrans(_SPECIAL[1:], _MASKS[1:])
_UNMASK = str.maketrans(_MASKS, _SPECIAL)
_ESCAPE = re.compile(r"\\([\\:#={}~])")
_TEX_WITH_N = re.compile(r"\\(?=n(?:eq?|abla|u|ot|otin|eg|i)(?![A-Za-z]))")
_MARKUP = re.compile(rf"<[a-zA-Z]\w*+(?:\s++[\w-]++=\"[^\"<>]*+\")++|&#\w++;|{MATHS.pattern}")
_LABEL = re.compile(r"\[(id|tag):((?:\\\]|[^\]\[])++)\]")
_CATEGORY = re.compile(r"\$CATEGORY\s*+:(.*)", re.IGNORECASE)
_TITLE = re.compile(r"\s*+::(.*?)::", re.DOTALL)
_ANSWERS = re.compile(r"\s*+(?:[=~#]|(?i:t|true|f|false)\s*+(?:#|\Z))|[^~]*+~")


@dataclass(slots=True)
class GiftEntry:
    """The lines of one question, with the category and the labels that stand above it."""

    line: int
    category: str
    labels: list[tuple[str, str]]
    lines: list[str] = field(default_factory=list)
    last_line: int = 0
    indent: int = 0
    open_braces: int = 0
    # Which of its lines last opened a brace.
    opened_at: int | None = None

    def add(self, written: str) -> None:
        """Add a line. A prompt's lines keep their indent, as they may be code."""
        line = written.strip()
        indent = len(written) - len(written.lstrip())
        if not self.lines:
            self.indent = indent
        elif indent > self.indent and not line.startswith(("=", "~", "#")):
            line = written[self.indent :].rstrip()
        if not self.open_braces and "{" in line:
            self.opened_at = len(self.lines)
        self.lines.append(line)
        self.open_braces += line.count("{") - line.count("}")

    def labelled(self, name: str) -> tuple[str, ...]:
        """Return what the comments above it give as "[id:…]" or "[tag:…]"."""
        texts = (text for label, text in self.labels if label == name)
        return tuple(unmask(text).replace(r"\]", "]").strip() for text in texts)

    def title_and_text(self) -> tuple[str, str]:
        """Return its "::title::", or "" if it has none, and all that follows."""
        text = "\n".join(self.lines)
        if title := _TITLE.match(text):
            return title[1].strip(), text[title.end() :].strip()
        return "", text

    def ends_before(self, line: str, *, after_blank: bool) -> bool:
        """Return whether a line starts the next entry.

        Blank lines part entries, but people also leave them out, and put them inside one.
        """
        if line.startswith("::"):
            return not (len(self.lines) == 1 and self.lines[0] == "::")
        if self.open_braces > 0:
            return after_blank and not line.startswith(("=", "~", "#", "}"))
        if self.opened_at is None:
            is_title = len(self.lines) == 1 and _TITLE.fullmatch(self.lines[0])
            return after_blank and not is_title and not line.startswith("{")
        return after_blank or self._ends_in_answers()

    def _ends_in_answers(self) -> bool:
        if self.open_braces or not self.lines[-1].endswith("}"):
            return False
        text = "\n".join(self.lines[self.opened_at :])
        return bool(_ANSWERS.match(text[text.find("{") + 1 : -1])) and not GAP_START.search(text)


def split_entries(text: str) -> Iterator[GiftEntry]:
    """Yield each question's lines, with its escaped characters masked."""
    entry = None
    category = ""
    labels: list[tuple[str, str]] = []
    after_blank = False
    for number, written in enumerate(_ESCAPE.sub(_mask_escape, text).split("\n"), 1):
        line = written.strip()
        if not line:
            after_blank = True
        elif line.startswith("//"):
            labels += _LABEL.findall(line)
        elif category_line := _CATEGORY.match(line):
            if entry:
                yield entry
            entry = None
            category = unmask(category_line[1])
        else:
            if entry and entry.ends_before(line, after_blank=after_blank):
                yield entry
                entry = None
            if not entry:
                entry = GiftEntry(number, category, labels)
                labels = []
            entry.add(written)
            entry.last_line = number
            after_blank = False
    if entry:
        yield entry


def answer_blocks(text: str) -> list[tuple[int, int]]:
    """Return where each pair of braces that holds answers starts and ends.

    Braces of code or TeX often go unescaped, and are passed over.
    """
    candidates = [span for span in _outer_braces(text) if not _is_tex_argument(text, span[0])]
    marked = [
        (start, end) for start, end in candidates if _ANSWERS.match(text[start + 1 : end - 1])
    ]
    if marked or not candidates:
        return marked
    start, end = candidates[-1]
    inside = text[start + 1 : end - 1].strip()
    # A lone answer needs no "=", but a block of code is none.
    is_lone_answer = len(candidates) == 1 and not re.search("[;\n]", inside)
    return [(start, end)] if is_lone_answer or not inside else []


def mask_markup(block: str) -> str:
    """Mask the special characters that belong to a tag, an entity or a formula."""
    return _MARKUP.sub(_mask_match, block)


def unmask(text: str) -> str:
    """Return text with its masked characters as they were meant, and GIFT's line breaks."""
    if "\\n" in text:
        text = MATHS.sub(lambda tex: _TEX_WITH_N.sub(_MASKS[0], tex[0]), text)
        text = text.replace("\\n", "\n")
    return text if text.isascii() else text.translate(_UNMASK)


def _outer_braces(text: str) -> list[tuple[int, int]]:
    """Return where each outermost pair of braces starts and ends."""
    spans = []
    depth = 0
    start = 0
    for brace in re.finditer("[{}]", text):
        depth += 1 if brace[0] == "{" else -1
        if depth < 0:
            break
        if brace[0] == "{" and depth == 1:
            start = brace.start()
        elif not depth:
            spans.append((start, brace.end()))
    if depth:
        reason = _(
            "its braces do not pair up. Close them, or write {opening} and {closing} in text.",
            opening=r"\{",
            closing=r"\}",
        )
        raise ReadError(reason)
    return spans


def _is_tex_argument(text: str, start: int) -> bool:
    """Return whether the brace at `start` follows a TeX command, a script sign or an argument."""
    before = text[max(start - 20, 0) : start]
    return bool(re.search(r"(?:[\\\ufdd0](?!n)[a-zA-Z]+|\^|(?<!_)_|\})\Z", before))


def _mask_escape(escape: re.Match[str]) -> str:
    return _MASKS[_SPECIAL.index(escape[1])]


def _mask_match(markup: re.Match[str]) -> str:
    # In "=$$ ~$$$", the dollars are two options and no formula.
    spans_answers = re.search(r"\s~|\n", markup[0])
    return markup[0] if spans_answers else markup[0].translate(_MASK)
