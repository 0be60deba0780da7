"""Splits GIFT text into entries, and finds the braces that hold their answers."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field

from banks.model.drafts import ReadError
from banks.readers.documents.html import MATHS
from banks.readers.exact.moodle.cloze import GAP_START

# While an entry is taken apart, each escaped sign is a noncharacter, which text never holds.
_SIGNS = "\\:#={}~"
_HIDDEN = "".join(chr(0xFDD0 + place) for place in range(len(_SIGNS)))
_HIDE, _SHOW = str.maketrans(_SIGNS[1:], _HIDDEN[1:]), str.maketrans(_HIDDEN, _SIGNS)
_ESCAPE = re.compile(r"\\([\\:#={}~])")
_TEX_WITH_N = re.compile(r"\\(?=n(?:eq?|abla|u|ot|otin|eg|i)(?![A-Za-z]))")
_OWN_SIGNS = re.compile(rf"<[a-zA-Z]\w*+(?:\s++[\w-]++=\"[^\"<>]*+\")++|&#\w++;|{MATHS.pattern}")
_LABEL = re.compile(r"\[(id|tag):((?:\\\]|[^\]\[])++)\]")
_CATEGORY = re.compile(r"\$CATEGORY\s*+:(.*)", re.IGNORECASE)
_TITLE = re.compile(r"\s*+::(.*?)::", re.DOTALL)
_ANSWERS = re.compile(r"\s*+(?:[=~#]|(?i:t|true|f|false)\s*+(?:#|\Z))|[^~]*+~")


@dataclass(slots=True)
class GiftEntry:
    line: int
    category: str
    labels: list[tuple[str, str]]
    lines: list[str] = field(default_factory=list)
    indent: int = 0
    open_braces: int = 0
    # Which of its lines last opened a brace.
    opened_at: int | None = None

    def add(self, written: str) -> None:
        """Keep the indent of a prompt's lines, which may be code."""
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
        return tuple(restored(text).replace(r"\]", "]").strip() for text in texts)

    def ends_before(self, line: str, *, after_blank: bool) -> bool:
        """Blank lines part entries, but people also leave them out, and put them inside one."""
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


def entries(text: str) -> Iterator[GiftEntry]:
    entry, category, after_blank = None, "", False
    labels: list[tuple[str, str]] = []
    for number, written in enumerate(_ESCAPE.sub(_hidden, text).split("\n"), 1):
        line = written.strip()
        if not line:
            after_blank = True
        elif line.startswith("//"):
            labels += _LABEL.findall(line)
        elif named := _CATEGORY.match(line):
            yield from [entry] if entry else []
            entry, category = None, restored(named[1])
        else:
            if not entry or entry.ends_before(line, after_blank=after_blank):
                yield from [entry] if entry else []
                entry, labels = GiftEntry(number, category, labels), []
            entry.add(written)
            after_blank = False
    yield from [entry] if entry else []


def without_title(entry: GiftEntry) -> tuple[str, str]:
    text = "\n".join(entry.lines)
    title = _TITLE.match(text)
    return (title[1].strip(), text[title.end() :].strip()) if title else ("", text)


def answer_blocks(text: str) -> list[tuple[int, int]]:
    """Return where each starts and ends. Braces of code or TeX often go unescaped."""
    groups, depth, start = [], 0, 0
    for brace in re.finditer("[{}]", text):
        depth += 1 if brace[0] == "{" else -1
        if depth < 0:
            break
        if brace[0] == "{" and depth == 1:
            start = brace.start()
        elif not depth:
            groups.append((start, brace.end()))
    if depth:
        raise ReadError(r"its braces do not pair up. Close them, or write \{ and \} in text.")
    free = [(start, end) for start, end in groups if not _is_argument(text, start)]
    marked = [(start, end) for start, end in free if _ANSWERS.match(text[start + 1 : end - 1])]
    if marked or not free:
        return marked
    # A lone answer needs no "=", but a block of code is none.
    start, end = free[-1]
    inside = text[start + 1 : end - 1].strip()
    return [free[-1]] if not inside or (len(free) == 1 and not re.search("[;\n]", inside)) else []


def protected(block: str) -> str:
    """Hide the signs that belong to a tag, an entity or a formula."""
    return _OWN_SIGNS.sub(_protected, block)


def restored(text: str) -> str:
    if "\\n" in text:
        text = MATHS.sub(lambda tex: _TEX_WITH_N.sub(_HIDDEN[0], tex[0]), text).replace("\\n", "\n")
    return text if text.isascii() else text.translate(_SHOW)


def _hidden(escape: re.Match[str]) -> str:
    return _HIDDEN[_SIGNS.index(escape[1])]


def _protected(match: re.Match[str]) -> str:
    """In "=$$ ~$$$", the dollars are two options and no formula."""
    return match[0] if re.search(r"\s~|\n", match[0]) else match[0].translate(_HIDE)


def _is_argument(text: str, start: int) -> bool:
    before = text[max(start - 20, 0) : start]
    return bool(re.search(r"(?:[\\\ufdd0](?!n)[a-zA-Z]+|\^|(?<!_)_|\})\Z", before))
