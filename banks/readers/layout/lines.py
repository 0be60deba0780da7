"""A line of a document, and what its prefix suggests that it is. Its neighbours decide later."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from enum import Enum, auto
from functools import lru_cache
from sys import intern
from typing import TYPE_CHECKING

from banks.readers import vocabulary as words
from banks.readers.blocks import Span

# Every pass looks roles up for each line, which Python 3.11 does five times slower in an `Enum`.
if TYPE_CHECKING:
    _Constants = Enum
else:
    _Constants = object


class Role(_Constants):
    TEXT = auto()
    CODE = auto()
    # A line of dashes or the like.
    RULE = auto()
    # It starts with a number: "1.", "Question 1:".
    NUMBER = auto()
    # It starts with a letter or a roman numeral: "a)", "(iv)".
    LETTER = auto()
    # It starts with a checkbox.
    BOX = auto()
    # It starts with a bullet, a sign or a tag: "- ", "+", "<variant>".
    SIGN = auto()
    # It starts with a word for a question, and no number: "Q:".
    QUESTION = auto()
    KEY = auto()
    EXPLANATION = auto()
    # An explanation that may open with the key.
    SOLUTION = auto()


REMARKS = (Role.KEY, Role.EXPLANATION, Role.SOLUTION)


@dataclass(slots=True, eq=False)
class Line:
    """`whole` is the line as written, and `text` is what follows its prefix.

    The prefix has a `sign`, such as a bullet or a star, and a `label`, which is a number or a
    letter. `shape` is the prefix without those two, so "b)" and "*c)" have the same one. `word` is
    whatever stands before a colon, casefolded.
    """

    place: int
    whole: str
    text: str
    role: Role = Role.TEXT
    sign: str = ""
    label: str = ""
    shape: str = ""
    word: str = ""
    # Its label has no dot or bracket, and may well be the first word of a sentence.
    is_loose: bool = False
    spans: tuple[Span, ...] = ()
    # The styles of nearly all its text.
    look: frozenset[str] = frozenset()
    indent: int = 0
    heading: int = 0
    is_monospace: bool = False
    # A blank line stands above it.
    is_apart: bool = False
    # It was written on the same line as the one before it.
    is_inline: bool = False
    # The question that it is in was attempted, and did not get full marks.
    lost_marks: bool = False
    # Its place among the document's lines.
    index: int = 0
    # The line with its prefix, but without its indentation or the marks of a heading.
    plain: str = field(init=False)

    def __post_init__(self) -> None:
        self.plain = self.whole.lstrip()

    def rewrite(self, whole: str) -> None:
        """Change `whole`, and `plain` with it."""
        self.whole = whole
        self.plain = whole.lstrip("# \t") if self.heading else whole.lstrip()

    @property
    def asks(self) -> bool:
        whole = self.whole
        if self.role is Role.CODE or ("?" not in whole and whole.isascii()):
            return False
        return whole[-1] == "?" or bool(_QUESTION_MARK.search(whole[-50:]))

    @property
    def own_label(self) -> str:
        """The prefix that may be the document's own label for a question or an answer, if any."""
        if self.role is Role.SIGN:
            return self.sign
        if self.role is Role.LETTER and not self.is_loose:
            return self.word if self.shape == ":" or self.word == "a" else "a)"
        return "" if self.role is Role.NUMBER and _QUESTION_WORD.match(self.word) else self.word

    def become(self, role: Role, text: str) -> None:
        self.role = role
        self.text = text.strip()


_QUESTION_MARK = re.compile(r"[?？؟][\"”')*_]{0,2}(?: ?[(\[][^()\[\]]{1,40}[)\]])?$")
# Python's \w lacks the vowel signs of Indic scripts.
LETTER = r"(?:[^\W\d_]|[\u0900-\u0dff\u0e31-\u0e4e])"
# What can label an option. Chinese characters are whole words, so only a few of them can.
LABEL = (
    r"(?:[ivx]{2,4}|[IVX]{2,4}|الف|هـ|[बसड]ी|[甲乙丙丁가나다라마]"
    r"|[^\W\d_\u3400-\u9fff\uac00-\ud7af])"
)
_BULLET = r"[-*•+◦○▪·●–]"
# Brackets, quotes and the marks of formulas and code start text, and are never signs.
_SIGN = r"[^\w\s()\[\]{}（【\"'“„«‘`<¿¡\\|.…]"
_SIGNS = rf"(?P<sign>(?:{_SIGN}|[ \t]){{0,8}}+)"
_LETTERED = re.compile(
    rf"(?P<sign>[xX] ?(?=[A-Ha-h][.)] )|(?:{_SIGN}|[ \t]){{0,8}}+)"
    rf"(?P<open>(?i:option\s)|[(\[（]\s?)?(?P<label>{LABEL})"
    r"(?P<inner_sign>[*#+](?=\)))?(?P<close>\s?\.?[)\]）]\.?|\\?\.(?![^\W\d]\.)-?|[、．：]|:(?=[\s`]|$)|\s:(?=\s)|/\s"
    r"|\s?[-–—]\s(?=\S)|-|(?<=[①-⑩]))"
)
_NUMBERED = re.compile(
    rf"(?:(?:_{{2,}}+|[(（]\s*+[)）])\s*+|(?i:new)\s)?{_SIGNS}"
    rf"(?:(?:[\[【](?=\D{{1,12}}\d++[\]】]))?"
    rf"(?P<word>{LETTER}{{1,15}}+(?:\s(?!(?i:no|nr)\b){LETTER}{{1,15}}+)?)[.:-]?\s*+"
    r"(?:(?i:no|nr|id)[.:]?\s*+|[#№(]\s*+)?|(?P<open>[(\[（]))?"
    r"(?:\d{1,3}(?:\.(?=\d{1,3}+[.:)]?\s)|-(?=\d{1,3}+\.\s)))?(?P<label>\d{1,6}+)[ºª]?"
    rf"(?(word)(?:(?:/|\s(?i:{words.OUT_OF})\s)\d{{1,4}}+(?=[.:)]\s|[.:)]?$))?)"
    rf"(?P<close>\s?\\?\.(?!\.?\d)[-)]?|\s?-?[)\]）】]\.?|[、．：]|\ufe0f?\u20e3|\s?[题題問][.:：、]?|:(?=\s|$)|\s:(?=\s\D|$)"
    rf"|(?:\s?[-–—]\s?|(?<=[ºª])\s)(?i:{words.QUESTION})\b[.:]?|\s?[-–—](?=\s*+[^\W\d]{{2}}|\s*+[¿\"«])"
    r"|[/>](?=\s[^\W\d]{2})|[।。]|\s?→(?=\s[^\W\d]|\s<)"
    r"|(?(word)(?:\s[-–—]\s(?!\d)|/\s|:(?=[^\W\d]{2}))|(?!))|(?P<loose>(?=\s(?![-+*/×=]\s)|$)))"
)
_LOOSELY_LETTERED = re.compile(rf"{_SIGNS}(?P<label>{LABEL})(?:\s++|$)")
_END = r"(?:\.?\s*+[:：=→]-?(?!\S*\))|\s*+[:：=]|\s*+[-–—](?=\s|$)|[】\]][:：]?|\.?\s*+$)"
_ORNAMENTS = r"(?:[^\w\s\"'`(<$/]|\s){0,12}+"
_REMARK = re.compile(
    rf"(?!(?-i:answer)(?:\s*+=|\([a-h]\))){_ORNAMENTS}(?:"
    rf"(?P<EXPLANATION>(?:{words.EXPLANATION}){_END}|(?:reason(?:ing)?|feedback|why)\s*+:"
    r"|(?=(?:the\s)?(?:correct|right)\s(?:answer|option)s?\s(?:is|are)\b))"
    rf"|(?P<SOLUTION>(?:{words.SOLUTION})(?:\s*+[:：]|[\s.–-]++(?=\(?\w\))))"
    rf"|(?P<KEY>(?:{words.ANSWER}){_END}|ans[.)>/-]\s?"
    r"|(?:correct|key):(?=\s*+\(?\w(?:[).].*|(?:,\s?\w)*+)$)"
    rf"|(?:{words.ANSWER})(?:\sis:?)?[\s.–-]*+(?<![a-z])(?=[(（]?\w[.)）]*+$|[(（\[]?\w[)）\]]|(?<=[-–])\w[-–])"
    rf"|(?:{words.ANSWER})[\s._–-]*+(?=\(\s?[a-h]\s?\)))"
    rf"|(?P<QUESTION>(?:{words.QUESTION})\s*+[:：]|q(?:[.)\]]|\s?[-–])(?:\s|$)))",
    re.IGNORECASE,
)
_BOX = re.compile(
    rf"(?:[-*•+◦○▪·●–]\s*+|\d{{1,2}}[.)]\s++)?(?P<sign>\[\s?[xXхХ*+{words.TICKS}-]?\s?\]"
    r"|\((?: | ?[xX*+] ?)\)|\( {2,3}\)(?!\s*+\d++[.、．])|[☐□☑☒⊠🗹◯◉])"
    r"(?:\s++|$|(?<![\])])|(?=[^\W\d]))"
)
_SIGNED = re.compile(
    rf"(?P<sign>{_BULLET}(?=\s)|</?\w{{1,20}}>|\$++(?![^$]*\$)|(?!!\[|\$){_SIGN}(?:(?!\$\S){_SIGN}){{0,3}}+)"
)
_WORD = re.compile(
    rf"\W{{0,4}}?(?P<word>{LETTER}(?:{LETTER}|['’‘ʻ._ ]){{0,30}}+)"
    r"(?:[:：=】](?!//|\s*+[{\[(]$)|[.-]:)(?:[.:]*+(?=\s))?"
)
_SENTENCE_END = re.compile(r"\w{5}\. \w")
_FILE_NAME = re.compile(r"[\w-]++\.[a-z]{3,4}")
# A bullet before a gap to fill, as in "- ____", is none.
_RULE = re.compile(r"(?![-+*•] (?:__|[-+*=]{2}$))(?:[-_*=+—─~#•]\s?){3,}+|[.,;]")
_QUESTION_WORD = re.compile(rf"(?:{words.QUESTION}|第)$", re.IGNORECASE)
_QUESTION_INITIAL = re.compile(r"[Qq][.):：-]|Q [-–:]|\[Q]|س\s?:")
_TOPIC = re.compile(rf"(?:{words.TOPIC})\s*+:\s*+(?=\S)", re.IGNORECASE)
# The fields that ExamView and publishers' test banks put after a key.
FIELDS = re.compile(r"(?:^|\s)(?:PTS|DIF|REF|OBJ|TOP|MSC|NAT|STA|LOC):\s.*")


def classify(place: int, whole: str, spans: tuple[Span, ...] = (), heading: int = 0) -> Line:
    """Return a line, with the role that its prefix suggests."""
    line = Line(place, whole, "")
    if spans or heading:
        line.spans, line.heading = spans, heading
        line.rewrite(whole)
    _read_prefix(line)
    return line


def reread(line: Line, whole: str) -> None:
    """Give a line another text, and the role that its prefix suggests."""
    line.rewrite(whole)
    line.role, line.spans = Role.TEXT, ()
    _read_prefix(line)


def _read_prefix(line: Line) -> None:
    text = line.text = line.plain
    if "\n" in text:
        line.role = Role.CODE
    elif (box := None if text[0].isalpha() else _BOX.match(text)) and box["sign"][0] in "[(":
        _read_box(line, box)
    elif (lettered := _LETTERED.match(text)) and not _QUESTION_INITIAL.match(text):
        _read_letter(line, lettered)
    elif not text[0].isdigit() and (remark := _REMARK.match(text)):
        rest = text[remark.end() :]
        role = getattr(Role, remark.lastgroup or "")
        line.become(role, FIELDS.sub("", rest) if ":" in rest else rest)
    elif box:
        _read_box(line, box)
    elif (numbered := _NUMBERED.match(text)) and not _is_text(numbered):
        _read_number(line, numbered)
    else:
        _read_other(line)


def forget_label(line: Line) -> None:
    """Read a line again, as one whose letter has turned out to be text."""
    line.sign = line.label = line.shape = line.word = ""
    line.become(Role.TEXT, line.plain)
    _read_other(line)


def _read_box(line: Line, box: re.Match[str]) -> None:
    line.become(Role.BOX, line.text[box.end() :])
    line.sign = box["sign"].replace(" ", "").lower()


def _read_letter(line: Line, prefix: re.Match[str]) -> None:
    text = prefix.string[prefix.end() :].strip()
    line.role, line.text = Role.LETTER, text
    line.sign, line.label, line.shape, line.word, line.is_loose = _letter(prefix.groups(""))
    # A label may be typed after the one that a word processor adds, as in "b) *b) Rome".
    if ")" in text[:4] and (typed := _LETTERED.match(text)) and typed["label"] == line.label:
        line.text = text[typed.end() :].strip() or text
        line.sign = line.sign or typed["sign"].strip()


# A document has only a few such prefixes.
@lru_cache(maxsize=256)
def _letter(prefix: tuple[str, ...]) -> tuple[str, str, str, str, bool]:
    """Return `sign`, `label`, `shape`, `word` and `is_loose`, from the groups of `_LETTERED`."""
    sign, opening, label, inner_sign, close = prefix
    word = label.casefold() if close.strip() in (":", ".") else ""
    # "X-ray" and "A-1" are words, unless other letters follow suit.
    is_loose = close == "-" and label.isascii()
    return sign.strip() or inner_sign, label, (opening + close).replace(" ", ""), word, is_loose


def _is_text(numbered: re.Match[str]) -> bool:
    """Say whether a number is only text, as in "- 5 apples", "Level: 2" and "A 5-day week"."""
    if numbered["word"] and _FILE_NAME.fullmatch(numbered.string):
        return True
    has_words = numbered["word"] and not _QUESTION_WORD.match(numbered["word"])
    if has_words and (
        ":" in numbered.string[: numbered.start("label")] or numbered["close"] == "-"
    ):
        return True
    is_bare = numbered["loose"] is not None and not numbered["word"]
    return bool(numbered["sign"].strip(" №#") and (is_bare or has_words))


def _read_number(line: Line, prefix: re.Match[str]) -> None:
    line.become(Role.NUMBER, line.text[prefix.end() :])
    line.sign = prefix["sign"].strip()
    line.label = prefix["label"]
    line.shape = intern(f"{prefix['open'] or ''}{prefix['close']}".replace(" ", ""))
    line.word = (prefix["word"] or "").casefold()
    is_named = bool(line.word and _QUESTION_WORD.match(line.word)) or "№" in line.sign
    # "14-asr" and "10-fold" are words.
    is_word = prefix["close"] == "-" and line.text.isalpha() and line.text.islower()
    line.is_loose = not is_named and (bool(line.word) or prefix["loose"] is not None or is_word)


def _read_other(line: Line) -> None:
    text = line.text
    if _RULE.fullmatch(text):
        line.role = Role.RULE
        line.sign = text[0]
    elif topic := _TOPIC.match(text):
        line.text, line.heading = text[topic.end() :], 1
        line.rewrite(line.text)
    elif (loose := _LOOSELY_LETTERED.match(text)) and not loose["sign"]:
        line.become(Role.LETTER, text[loose.end() :])
        line.label = loose["label"]
        line.is_loose = bool(line.text) or not line.heading
    elif signed := _SIGNED.match(text):
        line.become(Role.SIGN, text[signed.end() :])
        line.sign = re.sub(r"\d", "", signed["sign"])
        closer = line.sign.replace("<", "</", 1) if line.sign[0] == "<" else line.sign[::-1]
        if len(closer) > 1 and not line.sign.startswith("$"):
            line.text = line.text.removesuffix(closer).rstrip()
    elif (labelled := _WORD.match(text)) and not _SENTENCE_END.search(labelled["word"]):
        line.text = text[labelled.end() :].strip()
        line.word = labelled["word"].strip(" .").casefold()


def key_line(line: Line, key: str) -> Line:
    """Return one of a line's keys as a line of its own."""
    return Line(line.place, key, key, Role.KEY, index=line.index)


def is_plain(line: Line) -> bool:
    """Say whether a line has no prefix that is sure to be one."""
    return line.role is Role.TEXT or line.is_loose


def is_option(line: Line) -> bool:
    """Say whether a line surely starts with an option's letter or box."""
    return line.role in (Role.LETTER, Role.BOX) and not line.is_loose


def is_numbered(line: Line) -> bool:
    return line.role is Role.NUMBER and not line.is_loose


def is_prompt(line: Line) -> bool:
    """Say whether a line asks something, or is labelled as a question."""
    return line.role is Role.QUESTION or is_numbered(line) or line.asks


def margin_of(line: Line) -> int:
    return line.indent + len(line.whole) - len(line.whole.lstrip())


def joined(first: str, lines: Sequence[Line]) -> str:
    """Return a text and the lines that continue it. They keep their relative indentation."""
    if not lines:
        return first
    margin = min(len(line.whole) - len(line.whole.lstrip(" \t")) for line in lines)
    pieces = [first]
    in_code = False
    for line in lines:
        if in_code and not line.is_monospace:
            pieces.append("\n```")
        pieces.append(" " if line.is_inline else "\n\n" if line.is_apart else "\n")
        if line.is_monospace and not in_code:
            pieces.append("```code\n")
        in_code = line.is_monospace
        keeps_margin = line.role is Role.CODE or in_code
        pieces.append(line.whole if keeps_margin else line.whole[margin:])
    return "".join([*pieces, "\n```" if in_code else ""]).strip()
