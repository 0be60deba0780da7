"""Says what each line of a text looks like, taken by itself."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from enum import Enum, auto
from itertools import pairwise

from banks.readers.prose.letters import FIRST_LETTERS, LABEL


class LineRole(Enum):
    BLANK = auto()
    TEXT = auto()
    CODE = auto()
    RULE = auto()
    HEADING = auto()
    QUESTION = auto()
    OPTION = auto()
    ANSWER = auto()
    EXPLANATION = auto()


PROSE = (LineRole.BLANK, LineRole.TEXT, LineRole.CODE)
# The label of a remark that stands among the options.
FEEDBACK = "..."
Styles = frozenset[str]
PLAIN: Styles = frozenset()


@dataclass(slots=True)
class Line:
    """`text` is what follows the `label` (a number or letter); `whole` includes it.

    `styles` names the emphasis on that text, and `may_answer` is for an explanation that could
    open with the key, as a "Solution:" or a folded passage can.
    """

    number: int
    role: LineRole
    whole: str = ""
    text: str = ""
    label: str = ""
    is_heading: bool = False
    styles: Styles = PLAIN
    is_ticked: bool = False
    is_box: bool = False
    may_answer: bool = False

    @property
    def is_first_option(self) -> bool:
        return self.label in FIRST_LETTERS and self.role is LineRole.OPTION

    def become(self, role: LineRole, text: str, label: str = "") -> None:
        self.role, self.text, self.label = role, text.strip(), label


# Other words are learnt from how a file uses them. These serve where that cannot tell.
ANSWER_WORDS = (
    r"answers?(?:\skey)?|ans\.?|respuestas?(?:\scorrectas?)?|respostas?(?:\scorretas?)?|gabarito"
    r"|(?:bonnes?\s)?réponses?(?:\scorrectes?)?|(?:richtige\s)?antwort(?:en)?|lösung(?:en)?"
    r"|rispost[ae](?:\scorrett[ae]|\sesatt[ae])?|antwoord|(?:kunci\s)?jawaban|(?:doğru\s)?cevap"
    r"|đáp\sán(?:\sđúng)?|(?:правильн\w+\s)?(?:ответы?|відповідь)|(?:正确|正確|参考|标准)?答案"
    r"|正解|정답|उत्तर"
)
_EXPLANATION_WORDS = (
    r"(?:answer\s)?explanations?|rationale|explicación|explicação|explication|erklärung|spiegazione"
    r"|pembahasan|penjelasan|giải\sthích|объяснение|пояснение|(?:答案)?解析|解説|해설"
)
TICKS = "✅✔✓☑☒"
_END = r"(?:\s*+[:：=→]-?(?!\S*\))|\s*+[:：=]|\s++[-–—](?=\s)|[】\]][:：]?|\s*+$)"
_ORNAMENTS = r"(?:[^\w\s\"'`(<#$/]|\s){0,12}+"
_PATTERNS = {
    LineRole.RULE: r"(?:[-_*=—─]\s?){3,}+$",
    LineRole.QUESTION: (
        r"(?:(?:[-*•]|new)\s++(?=q)|_{2,}+\s++(?=\d))?"
        r"(?:q(?:uestion|ues|n)?[.-]?\s*+(?:no[.:]?\s*+|#)?(\d{1,6})\b(?!\.\d|\s[-+*/×]\s\d)"
        r"(?:\s*+[.):：]|\s++[-–—](?=\s))?"
        r"|\(?(\d{1,6})(?:\\?\.(?!\d)-?|\s?[)）]|[、．]|:(?=\s)|\s[-–—](?=\s++[^\W\d]{2}))"
        r"|第\s?(\d{1,6})\s?[题題問][.:：、]?|q(?:uestion|ues)?\s*+[:：]|q[.)]\s)"
    ),
    LineRole.OPTION: (
        rf"(?:[-*•+◦○]\s++)?(?P<tick>\*|[{TICKS}]️?\s*+)?(?:option\s|[(\[（])?({LABEL})"
        r"(?:\s?[)\]）]|\\?\.(?![^\W\d]\.)\)?|[、．：]|:(?=[\s`])|\s[-–—]\s(?=\w\w)|(?<=[①-⑤]))"
    ),
    LineRole.ANSWER: (
        rf"{_ORNAMENTS}(?:(?:the\s)?(?:(?:correct|right|best)\s)?(?:{ANSWER_WORDS})(?:\(s\))?"
        rf"|correct\s(?:option|choice)s?|(?:correct|key)(?=:\s*+\(?\w(?:[).].*|(?:,\s?\w)*+)$)){_END}"
        r"|ans[.)-]\s?|(?:the\s)?(?:correct\s)?answer(?:\sis:?)?\s(?=\(?[a-j][.)]*+$)"
    ),
    LineRole.EXPLANATION: (
        rf"{_ORNAMENTS}(?:(?:{_EXPLANATION_WORDS}){_END}"
        r"|(?:reason(?:ing)?|feedback|why)\s*+:"
        rf"|(?P<solution>sol(?:ution)?\s*+:|(?<=\?\?\?\s)\w++\s\".*(?:{ANSWER_WORDS}|solution).*)"
        r"|(?=(?:the\s)?(?:correct|right)\s(?:answer|option)s?\s(?:is|are)\b))"
    ),
    LineRole.HEADING: r"(?:topic|quiz\stitle)\s*+:(?=\s*+\S)",
}
_STARTS = {role: re.compile(pattern, re.IGNORECASE) for role, pattern in _PATTERNS.items()}
_BOX = re.compile(
    rf"(?:[-*•+]\s*+|\d{{1,2}}[.)]\s++)?(?:\[\s?\]|\(\s\)|☐|(\[\s?[xX*{TICKS}]\s?\]"
    r"|\([xX*]\)|[☑☒]))"
    r"(?:\s++|$|(?<=[☐☑☒])|(?=[^\W\d]))"
)
# The fields that ExamView and publishers' test banks put after a key.
_FIELD = r"(?-i:PTS|DIF|REF|OBJ|TOP|MSC|NAT|STA|LOC):\s"
_FIELDS = re.compile(rf"\s{_FIELD}.*")
_FILLER = re.compile(
    r"(?:(?:answer )?(?:options|choices)|questions|opciones|варианты|选项|your answer)[:：]"
    r"|(?:<br\s?/?>)++|<!--.*-->"
    rf"|(?:points|marks):\s*+[\d.]++|{_FIELD}.*"
    r"|true\s?(?:/|or)\s?false"
    r"|\W*+back to top\W.*|(?:view|show|reveal)\sanswer|</?div(?:\s[^<>]*+)?>",
    re.IGNORECASE,
)
_INVISIBLE = re.compile("[\ufeff\u200b\u200e\u200f\x1a]")
_BOLD = re.compile(r"(?<![\w*])\*\*(?=\S)((?:[^*]|\*(?!\*))++)(?<=\S)\*\*(?:(?<=[:.)]..)|(?!\w))")
_ITALIC_LABEL = re.compile(rf"([*_]{{1,2}})((?:{ANSWER_WORDS}|correct|explanation)[^*_]*+)\1", re.I)
_BREAK = re.compile(r"(?<=[.?!]) ?(?:<br ?/?> ?){1,3}+(?=\(?[A-Z])")
_MARKDOWN_HEADING = re.compile(r"#{1,6}\s++(?=\S)")
_FENCE = re.compile(r"\s*+(?:```|~~~)[^`]*+")
_FRONT_MATTER = re.compile(r"---\n(?:[a-z_]++:.*+\n(?:[ -] .*+\n)*+)++---\n")
_SUMMARY = re.compile(r"<summary[^<>]*+>(.{0,2000}?)(?:</summary>|$)")
_FOLD_TAG = re.compile(r"</?(?:details|summary|p|b|i|em|strong|br|div|h\d)\b[^<>]*+>")
_ASKS = re.compile(r"(?:Q|\d)\S*+\s\w.*|.{15,}\?")
# Where a line goes on with something else: its key, an explanation or the next question.
_SEAM = re.compile(
    r"(?<=[^\s>*•-])(?<![Cc]orrect)(?<![Tt]he)(?<!Your)\s++"
    r"(?=[(\[*]{0,2}(?:(?:Correct [Aa]nswer|Answer|ANSWER|Ans)\*{0,2}:\s*+\S|Explanation\*{0,2}:)"
    r"|Question \d{1,6}:\s*+$)"
)
_SHORT_PAIR_SEAM = re.compile(r"(?<=\?)\s++(?=A:\s)")
_OPTION_SEAM = re.compile(rf"(?<=\S)(?:\s\s++|\t)(?=\(?{LABEL}[.)、．])", re.IGNORECASE)


def scan(text: str, emphasis: Mapping[int, Styles]) -> list[Line]:
    """`emphasis` has the styles of a document's lines, by their number."""
    if front := _FRONT_MATTER.match(text):
        text = "\n" * front[0].count("\n") + text[front.end() :]
    raw_lines = _INVISIBLE.sub("", text).split("\n")
    fences = [i for i, raw in enumerate(raw_lines) if _FENCE.fullmatch(raw)]
    # A fence that is never closed must not swallow the rest of the file.
    blocks = zip(fences[::2], fences[1::2], strict=False)
    code = {i for start, end in blocks for i in range(start, end + 1)}
    lines: list[Line] = []
    is_folded = False
    for number, raw in enumerate(raw_lines, 1):
        if number - 1 in code:
            lines.append(Line(number, LineRole.CODE, raw.rstrip()))
            continue
        if is_folded or raw.lstrip().startswith("<details"):
            is_folded = "</details>" not in raw
            lines += _unfolded(number, raw)
        elif ":" in raw and (cuts := seams(raw, between_options=False)):
            lines += (classify(number, piece) for piece in _pieces(raw, cuts))
        else:
            lines.append(classify(number, raw))
        if number in emphasis:
            lines[-1].styles = emphasis[number]
    return lines


def seams(raw: str, *, between_options: bool) -> list[int]:
    """Return where the separate things that share a line begin."""
    found = [seam.end() for seam in _SEAM.finditer(raw)]
    if found and classify(0, raw[: found[0]]).role in (
        LineRole.TEXT,
        LineRole.HEADING,
        LineRole.EXPLANATION,
    ):
        found = found if "?" in raw[: found[0]] else []
    if raw.startswith("Q") and (seam := _SHORT_PAIR_SEAM.search(raw)):
        found.append(seam.end())
    if between_options and classify(0, raw).role is LineRole.OPTION:
        found += (seam.end() for seam in _OPTION_SEAM.finditer(raw) if seam.start() > 3)
    return sorted(set(found))


def _pieces(raw: str, cuts: list[int]) -> Iterator[str]:
    for start, end in pairwise([0, *cuts, len(raw)]):
        piece = raw[start:end].rstrip()
        yield piece[1:-1] if start and piece[0] + piece[-1] in ("()", "[]") else piece


def _unfolded(number: int, raw: str) -> Iterator[Line]:
    """Read a line of a <details> element, whose summary is a question or a mere label."""
    if summary := _SUMMARY.search(raw):
        title = classify(number, _FOLD_TAG.sub("", summary[1]))
        if _ASKS.fullmatch(title.whole.strip()):
            title.role = LineRole.QUESTION
            yield title
        is_hint = "hint" in title.whole.casefold()
        yield Line(number, LineRole.EXPLANATION, title.whole + ":", may_answer=not is_hint)
        raw = raw[summary.end() :]
    yield classify(number, _FOLD_TAG.sub("", raw))


def classify(number: int, raw: str) -> Line:
    whole = (_BOLD.sub(r"\1", raw) if "**" in raw else raw).rstrip()
    text = whole.lstrip()
    if text[:1] == "#" and (hashes := _MARKDOWN_HEADING.match(text)):
        line = _labelled(number, text[hashes.end() :], text[hashes.end() :])
        if line.role in (LineRole.TEXT, LineRole.OPTION):
            line = Line(number, LineRole.HEADING, whole, line.whole)
        line.is_heading = True
        return line
    if text[:2] == "==" == text[-2:] and (inner := text.strip("= ")):
        line = _labelled(number, inner, inner)
        if line.role is LineRole.OPTION:
            line.styles = frozenset({"highlight"})
            return line
    if text[:1] in "*_" and (italic := _ITALIC_LABEL.match(text)):
        whole = text = italic[2] + text[italic.end() :]
    line = _labelled(number, whole, text)
    if "**" in raw and line.text and any(_is_within(line, bold) for bold in _BOLD.findall(raw)):
        line.styles = frozenset({"bold"})
    return line


def _is_within(line: Line, bold: str) -> bool:
    return len(bold) + 2 >= len(line.text) and line.text.lstrip("-*•+ ") in bold


def _labelled(number: int, whole: str, text: str) -> Line:
    if not text or _FILLER.fullmatch(text):
        return Line(number, LineRole.BLANK)
    if box := _BOX.match(text):
        rest = text[box.end() :]
        return Line(number, LineRole.OPTION, whole, rest, is_ticked=bool(box[1]), is_box=True)
    for role, start in _STARTS.items():
        if match := start.match(text):
            line = Line(number, role, whole, text[match.end() :].strip())
            if role is LineRole.OPTION:
                line.label, line.is_ticked = match[2], bool(match["tick"])
            elif role is LineRole.EXPLANATION:
                line.may_answer = bool(match["solution"])
            elif role is LineRole.ANSWER:
                line.text = _FIELDS.sub("", line.text).rstrip()
            else:
                line.label = "".join(match.groups(""))
                line.text = _BREAK.sub("\n", line.text) if "<br" in text else line.text
            return line
    return Line(number, LineRole.TEXT, whole, text)
