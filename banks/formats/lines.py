"""Says what each line of a text file looks like, taken by itself."""

import re
from dataclasses import dataclass
from enum import Enum, auto


class Role(Enum):
    BLANK = auto()
    TEXT = auto()
    CODE = auto()
    RULE = auto()
    HEADING = auto()
    QUESTION = auto()
    OPTION = auto()
    ANSWER = auto()
    EXPLANATION = auto()


@dataclass(frozen=True, slots=True)
class Line:
    """`text` is what follows the `label` (a number or letter); `whole` includes it."""

    number: int
    role: Role
    whole: str = ""
    text: str = ""
    label: str = ""
    is_heading: bool = False


_INVISIBLE = re.compile("[\ufeff\u200b\x1a]|</?details[^<>]*+>|<summary[^<>]*+>[^<]*+</summary>")
_BOLD = re.compile(r"(?<![\w*])\*\*(?=\S)((?:[^*]|\*(?!\*))++)(?<=\S)\*\*(?:(?<=[:.)]..)|(?!\w))")
_MARKDOWN_HEADING = re.compile(r"#{1,6}\s++(?=\S)")
_FENCE = re.compile(r"\s*+(?:```|~~~)[^`]*+")
_END = r"(?:\s*+[:：=]|\s++[-–—](?=\s)|\s*+$)"
_PATTERNS = {
    Role.RULE: r"(?:[-_*=—─]\s?){3,}+$",
    Role.QUESTION: (
        r"(?:q(?:uestion|ues|n)?\.?\s*+(?:no\.?\s*+|#)?(\d{1,6})\b(?:\s*+[.):：]|\s++[-–—](?=\s))?"
        r"|\(?(\d{1,6})(?:\\?\.(?!\d)|\s?\)|[、．]|:(?=\s)|\s[-–—](?=\s++[^\W\d]{2}))"
        r"|q(?:uestion)?\s*+[:：])"
    ),
    Role.OPTION: (
        r"(?:[-*•+]\s++|\*)?[(\[]?([a-z])"
        r"(?:\s?[)\]]|\.(?!\w\.)|[、．]|:\s|\s[-–—]\s(?=\w\w))"
    ),
    Role.ANSWER: (
        r"[-*•>✅✔️\s]*+(?:(?:(?:correct|right)\s)?(?:answers?(?:\skey)?|ans\.?)"
        rf"|correct\s(?:option|choice)|correct(?=:\s*+\w\W*+$)){_END}"
        r"|ans\.\s|(?:the\s)?(?:correct\s)?answer(?:\sis:?)?\s(?=\(?[a-j][.)]*+$)"
    ),
    Role.EXPLANATION: (
        rf"[-*•>💡\s]*+(?:(?:explanation|rationale){_END}|(?:reason|solution|feedback|why)\s*+:)"
    ),
    Role.HEADING: r"topic\s*+:(?=\s*+\S)",
}
_STARTS = {role: re.compile(pattern, re.IGNORECASE) for role, pattern in _PATTERNS.items()}
_INLINE_EXPLANATION = re.compile(r"\s[(|]?explanation:", re.IGNORECASE)


def scan(text: str) -> list[Line]:
    raw_lines = text.split("\n")
    fences = [i for i, raw in enumerate(raw_lines) if _FENCE.fullmatch(raw)]
    # A fence that is never closed must not swallow the rest of the file.
    blocks = zip(fences[::2], fences[1::2], strict=False)
    code = {i for start, end in blocks for i in range(start, end + 1)}
    lines = []
    for index, raw in enumerate(raw_lines):
        if index in code:
            lines.append(Line(index + 1, Role.CODE, raw.rstrip()))
            continue
        line = _classify(index + 1, raw)
        if line.role is Role.ANSWER and (split := _INLINE_EXPLANATION.search(line.whole)):
            lines.append(_classify(line.number, line.whole[: split.start()]))
            line = Line(line.number, Role.EXPLANATION, split[0], line.whole[split.end() :].strip())
        lines.append(line)
    return lines


def _classify(number: int, raw: str) -> Line:
    whole = _BOLD.sub(r"\1", _INVISIBLE.sub("", raw)).rstrip()
    text = whole.lstrip()
    if not text or text.casefold() in ("options:", "choices:", "questions:"):
        return Line(number, Role.BLANK)
    if hashes := _MARKDOWN_HEADING.match(text):
        text = text[hashes.end() :]
    for role, start in _STARTS.items():
        if match := start.match(text):
            if hashes and role is Role.OPTION:
                break
            rest, label = text[match.end() :].strip(), "".join(match.groups(""))
            return Line(number, role, text if hashes else whole, rest, label, bool(hashes))
    return Line(number, Role.HEADING if hashes else Role.TEXT, whole, text, "", bool(hashes))
