"""Splits a line that holds several things: options side by side, or an option and then the key."""

import re
from itertools import pairwise

from banks.readers import vocabulary as words
from banks.readers.blocks import Span
from banks.readers.layout import labels
from banks.readers.layout.inline_answers import with_answers_apart
from banks.readers.layout.lines import LABEL, REMARKS, Line, Role, classify

_INLINE_LABEL = re.compile(
    rf"(?:(?P<gap>\s\s++|\t)|\s|(?<=[;:?。；：？）\u4e00-\u9fff]))"
    rf"(?P<start>(?:[*+@#{words.TICKS}] ?)?(?P<open>[(（]|(?P<word>Option ))?"
    rf"(?P<label>{LABEL}|\d)(?P<close>(?(word):|(?!))|\s?[)）]|[、．]|-(?=.)|\.(?![a-z]\.|(?<=\d\.)\d)))"
)
_INLINE_REMARK = re.compile(
    r"(?:\s++|(?<=[–—])|(?<=[:;])(?=[^\x00-\u2e7f])|(?<=[^\x00-\u2e7f])|(?=【))(?P<start>(?:[(\[【]|(?:→|[-=]>)\s?)?"
    rf"(?:{words.ANSWER}|{words.EXPLANATION})(?:\s?[:：】]|(?<=Ans)[.-]))\s*+\S"
    r"|\s(?P<next>Question \d{1,6}:\s*+$)|(?<=\?)\s++(?P<short>A:\s)|\t\s*+(?P<key>(?-i:[A-H]))$",
    re.IGNORECASE,
)
_INLINE_BOX = re.compile(r"(?<!\S)(?:[☐□☑☒◯○●◉]|\[[ xX]\])(?= ?[^\s☐□☑☒◯○●◉\[+=×-])")
_FIRST_ITEM = re.compile(r"1[-.)] ?[^\W\d]")
_MAY_HOLD_REMARK = re.compile(r"[:：】\t](?<=..)")
_MAY_HOLD_LABEL = re.compile(
    # It starts from a label's end, as few characters can be one.
    r"[-.)）、．](?:(?<=\s\w-)|(?<=\s\w \))|(?<!-)(?:(?<=[^\x00-\u2e7f]\w.)"
    r"|(?<=\W\w.)|(?<=\W\w\w.)|(?<=\W\w{3}.)|(?<=\W\w{4}.)))"
)
# Every inline remark or label ends in one of these, which are far quicker to look for.
_END_OF_REMARK = re.compile(r"[-.:：】\t](?:(?<![-.])|(?<=(?i:ans).))")
_END_OF_LABEL = re.compile(r"[-.:)）、．](?<![a-hj-uwyzà-ԯ\d]\w.)")
_ROW_OF_KEYS = re.compile(r"(?:\s*+\d{1,5}[.)]\s*+\(?[^\W\d][).][,;]?){2,}+")
_NOT_A_KEY = re.compile(words.NOT_A_KEY)
_OPTIONS_WORD = re.compile(words.OPTIONS)
_MAX_LABEL_CHARS = 15
_MAX_REMARK_CHARS = 50
_LINES_AHEAD = 4
_FEWEST_IN_AN_ITEM = 3


def split_lines(lines: list[Line]) -> list[Line]:
    """Return the lines, with each split into the things that it holds."""
    split: list[Line] = []
    for index, line in enumerate(lines):
        if line.sign or "? " in line.text:
            boxes = [box.start() for box in _INLINE_BOX.finditer(line.whole)]
            if len(boxes) > 1 and line.whole[: boxes[0]].rstrip()[-1:] in "?？:":
                split += _pieces(line, boxes)
                continue
        if line.role is Role.KEY and _opens_list(line, lines[index + 1 : index + 2]):
            split += _pieces(line, [len(line.whole) - len(line.text)])
            continue
        if not _may_hold_more(line):
            split.append(line)
            continue
        remarks = _remark_starts(line)
        end = remarks[0] if remarks else len(line.whole)
        above = split[-1] if split else None
        cuts = _option_starts(line, end, above, lines[index + 1 : index + 1 + _LINES_AHEAD])
        if remarks and not (cuts or _may_end_in_remark(line, end)):
            remarks = []
        pieces = _pieces(line, [*cuts, *remarks]) if cuts or remarks else [line]
        split += (*_listed_options(pieces[0]), *pieces[1:])
    return with_answers_apart(split)


def _opens_list(key: Line, below: list[Line]) -> bool:
    """Say whether an answer starts with the first item of a numbered list."""
    has_second = bool(below) and below[0].label == "2" and not below[0].asks
    return has_second and bool(_FIRST_ITEM.match(key.text)) and not below[0].is_apart


def _may_hold_more(line: Line) -> bool:
    if line.role is Role.CODE or (line.role is Role.EXPLANATION and "?" not in line.whole):
        return False
    text = line.text
    has_prefix = "Ans" in text or _MAY_HOLD_REMARK.search(text) or _MAY_HOLD_LABEL.search(text)
    lists_options = len(line.word) > 1 and _OPTIONS_WORD.fullmatch(line.word)
    return bool(has_prefix or lists_options) and not _ROW_OF_KEYS.fullmatch(line.whole)


def _listed_options(line: Line) -> list[Line]:
    """Split "Options: red, green, blue" into lines with bullets."""
    if not line.word or not _OPTIONS_WORD.fullmatch(line.word):
        return [line]
    separator = next((mark for mark in ("|", ";", " / ") if mark in line.text), ", ")
    texts = [text.strip() for text in line.text.rstrip(" -–—").split(separator)]
    if len(texts) < 2:
        return [line] if line.text else []
    return [Line(line.place, text, text, Role.SIGN, sign="•", is_inline=True) for text in texts]


def _ending_in(
    ending: re.Pattern[str], prefix: re.Pattern[str], line: Line, end: int, max_chars: int
) -> list[re.Match[str]]:
    """Return the prefixes in a line's text, looking only from just before the first `ending`."""
    start = len(line.whole) - len(line.text)
    first = ending.search(line.whole, start)
    if not first:
        return []
    near = line.whole[: max(0, first.start() - max_chars)].rstrip()
    return list(prefix.finditer(line.whole, max(start, len(near)), end))


def _remark_starts(line: Line) -> list[int]:
    starts = []
    end = len(line.whole)
    for found in _ending_in(_END_OF_REMARK, _INLINE_REMARK, line, end, _MAX_REMARK_CHARS):
        start = found.start(found.lastgroup or 0)
        # In mid-sentence, "answer:" is only a word.
        is_word = line.whole[start].islower() or line.whole[:start].endswith(("our ", "he "))
        if not is_word and (not found["key"] or line.role is Role.LETTER):
            starts.append(start)
    return starts


def _may_end_in_remark(line: Line, start: int) -> bool:
    is_prose = line.role in (Role.TEXT, Role.EXPLANATION) and not _OPTIONS_WORD.fullmatch(line.word)
    is_prose = is_prose and not _NOT_A_KEY.fullmatch(line.word)
    is_in_capitals = line.role is Role.TEXT and line.whole.startswith("ANS", start)
    return not is_prose or is_in_capitals or "?" in line.whole[:start]


def _option_starts(line: Line, end: int, above: Line | None, below: list[Line]) -> list[int]:
    """Return where options start inside a line. Their labels must go on from the lines around."""
    if line.role in REMARKS or (below and _is_followed_by_option(line, below[0])):
        return []
    inline = _ending_in(_END_OF_LABEL, _INLINE_LABEL, line, end, _MAX_LABEL_CHARS)
    if not inline:
        return []
    coming = next((x.label for x in below if x.role is Role.LETTER and not x.is_loose), "")
    is_option = line.role is Role.LETTER and bool(line.shape)
    starts = []
    if is_option or (line.role is Role.NUMBER and inline[0]["gap"] and not line.word):
        starts = _successors(line.label, line.shape, inline, coming)
    elif above and above.role is Role.LETTER and line.role is Role.TEXT:
        starts = _successors(above.label, above.shape, inline, coming)
    # In a list of another sort, "Both a) and b)" only mentions letters.
    is_item = line.role in (Role.SIGN, Role.BOX) and above is not None and above.role is line.role
    if starts or is_option or (is_item and not line.asks and len(inline) < _FEWEST_IN_AN_ITEM):
        return starts
    # The options may begin on the prompt's line, after any that it mentions.
    for place in reversed(range(len(inline))):
        first = inline[place]
        if (not labels.is_first(first["label"]) and first["label"] != "i") or first["label"] == "1":
            continue
        rest = _successors(first["label"], _shape(first), inline[place + 1 :], coming)
        if first["close"] == "-" and len(rest) < 2:
            continue
        goes_on_below = labels.follows(first["label"], coming or " ") and not rest
        return [first.start("start"), *rest] if rest or goes_on_below else []
    return []


def _is_followed_by_option(line: Line, below: Line) -> bool:
    """Say whether the option that is due starts the next line, and no gap makes two columns."""
    if below.role is not Role.LETTER or below.is_loose or "  " in line.text or "\t" in line.text:
        return False
    if line.role is Role.LETTER:
        return labels.follows(line.label, below.label)
    return line.role is Role.NUMBER and labels.is_first(below.label)


def _successors(label: str, shape: str, inline: list[re.Match[str]], coming: str) -> list[int]:
    """Return where the labels that go on from `label` start. `coming` starts a line below."""
    starts = []
    for found in inline:
        later = found["label"]
        is_alike = later.isupper() == label.isupper() or found["gap"]
        if label.isdecimal() != later.isdecimal() or not is_alike:
            continue
        is_next = labels.follows(label, later) or labels.rank(later) == labels.rank(label) + 1 > 1
        if found["gap"]:
            # Options in two columns are read across: A and C, then B and D.
            fits = is_next or (later > label and not later.isdecimal() and _shape(found) == shape)
        else:
            # A label may end its line, and have its text on the next.
            is_mention = later == coming or (found.end() == found.endpos and found["close"] == ".")
            fits = is_next and not is_mention and _shape(found)[-1:] == shape[-1:]
        if fits:
            starts.append(found.start("start"))
            label = later
    return starts


def _shape(inline: re.Match[str]) -> str:
    return f"{inline['open'] or ''}{inline['close'].strip()}"


def _pieces(line: Line, cuts: list[int]) -> list[Line]:
    pieces: list[Line] = []
    for start, end in pairwise([0, *cuts, len(line.whole)]):
        text = line.whole[start:end].rstrip()
        if not text:
            continue
        spans = tuple(
            Span(max(span.start - start, 0), span.end - start, span.styles)
            for span in line.spans
            if span.start < end and span.end > start
        )
        piece = classify(line.place, text, spans, 0 if start else line.heading)
        if start and text[0] + text[-1] in ("()", "[]") and piece.role is not Role.LETTER:
            piece = classify(line.place, text[1:-1])
        piece.indent = line.indent
        piece.is_apart = line.is_apart and not pieces
        piece.is_inline = bool(pieces)
        pieces.append(piece)
    return pieces
