"""The marks that set some of a question's options apart: signs, ticks, words and emphasis."""

import colorsys
import re
from collections import Counter, defaultdict
from functools import lru_cache
from typing import NamedTuple

from banks.readers import vocabulary as words
from banks.readers.blocks import MONOSPACE
from banks.readers.layout.lines import Line, Role

# The mark that always means "right".
TICK = "tick"
# The same on every option, where it may be only a bullet.
ALL_TICKED = "sign tick"
# What a marked quiz shows under an option.
VERDICT_LINE = re.compile(r"\n[>\s]*+(?:un-?selected is )?(?:in)?correct[.!]? *+$", re.I | re.M)
_TICK = f"[{words.TICKS.replace('√', '')}]\ufe0f?"
_SURE = re.compile(
    rf"^{_TICK}\s*+|(?:{_TICK}(?:\s?[*_]?\([^()]{{1,30}}\)[*_]?|\s?(?:{words.RIGHT_OPTION}))?|\s√"
    rf"|[(\[（](?:{words.RIGHT_OPTION})[)\]）]|(?:<-{{1,3}}|←|⬅\ufe0f?)\s?(?:{words.RIGHT_OPTION}))$",
    re.IGNORECASE,
)
_WRONG = re.compile(rf"^[❌✗✘]\s|\s(?:[❌✗✘]|\((?:{words.WRONG_OPTION})\))$", re.IGNORECASE)
_WRONG_LINE = re.compile(
    r"\n[>\s]*+(?:incorrect|this should not be selected)[.!]? *+$", re.I | re.M
)
_CROSSES = set(words.CROSSES)
_VERDICT = re.compile(
    rf"\s(?:[-–—→]|[-=]>)\s?(?:(correct)(?: answer)?|{words.WRONG_OPTION})[.!]?$", re.IGNORECASE
)
_TICKED_SIGN = re.compile(rf"{_TICK}|√|◉|[\[(][xх*+]|(?<!in)correct|right|true", re.IGNORECASE)
# Signs that are known to mean "wrong", or nothing.
_UNMARKED_SIGNS = {"", "[]", "[-]", "()", *"-–—−~•☐□◯", *words.CROSSES}
# Any symbol could be a mark, but for the punctuation that text starts or ends with.
_SYMBOL = r"[^\w\s.,;:?…()\[\]{}<>\"'“”„«»‘’`$\\|。，；：？、（）【】《》¿¡؟।\u0300-\u0e4f]"
_LEADING_SIGN = re.compile(
    rf"(?:(?![-−]\d|!\[){_SYMBOL}{{1,3}}+|\( ?[*+xX]? ?\)|\[ ?[*+xX-]? ?\]|__?|<\w[^<>]*+>)\s*+"
)
_TRAILING_SIGN = re.compile(
    rf"\s*+(?P<sign>(?!%)(?:<(?=[-=]))?{_SYMBOL}{{1,40}}+|\([^()]{{1,25}}\)|\[[^\[\]]{{1,25}}\]"
    rf"|(?<=\s)(?:[xXхХ$]|OK|Most Voted|A[Nn][Ss](?:wer|WER)?)"
    r"|(?:[-–—:=|;,]|[-=]>)\s?(?i:[01]|true|false|yes|no)"
    rf"|(?<=\s)(?:[-–—/]{{1,3}}|[-=]>)\s?(?i:{words.RIGHT_OPTION}))[;.]?$"
)
# Words, and the punctuation of a sentence unless it could set off a mark, as in "Paris, yes".
_UNMARKED_TEXT = re.compile(
    r"[^\W_][\w ]*+(?:(?:(?:[,.'’]|(?<=\w)-)[\w ]++)++"
    r"(?i:(?<![01])(?<!no)(?<!yes)(?<!true)(?<!false)))?"
    r"(?<! [xXхХ])(?<! OK)(?<! Voted)(?i:(?<! ans)(?<! answer))\.?"
)
# People type as many dashes or stars as they like.
_LONG_RUN = re.compile(r"(\W)\1{3,}")
_THREE = r"\1\1\1"
_MAX_MARK_CHARS = 60
_MOST_OF_A_LINE = 0.6
_NEARLY_ALL_OF_A_LINE = 0.8
_HUES = ("red", "yellow", "green", "green", "cyan", "blue", "blue", "purple")
_HUE_LIMITS = (25, 70, 100, 170, 195, 230, 260, 330)


class Marked(NamedTuple):
    """A question's options, without the marks that are surely no part of them.

    `marks` has the places of the options with each mark.
    """

    texts: list[str]
    marks: dict[str, set[int]]


def read_marks(texts: list[str], lines: list[Line], *, has_prefixes: bool) -> Marked:
    """Find the marks of some options, given their texts and first lines."""
    marks: dict[str, set[int]] = defaultdict(set)
    signs = [line.sign if has_prefixes else "" for line in lines]
    # Most options are only words, with no mark to read.
    others = [place for place, text in enumerate(texts) if not _UNMARKED_TEXT.fullmatch(text)]
    wrong = {place for place in others if _is_called_wrong(texts[place])}
    if any(signs):
        wrong.update(place for place, sign in enumerate(signs) if sign in _CROSSES)
        _add_signs(signs, lines[0], marks)
    # The boxes say it all, and a tick in their text is only text.
    if lines[0].role is not Role.BOX or TICK not in marks:
        texts = texts.copy()
        for place in others:
            texts[place] = _read_text(texts[place], place, marks)
        texts = _without_verdicts(texts, marks)
    shapes = [line.shape for line in lines]
    if has_prefixes and len({*shapes}) == 2 and len(lines) > 2:
        rarer = min(shapes, key=shapes.count)
        marks[f"shape {rarer}"] = {i for i, line in enumerate(lines) if line.shape == rarer}
    if any(line.spans for line in lines):
        marks |= _styles(lines, has_prefixes=has_prefixes)
    if lines[0].role is not Role.BOX and len(marks.get(TICK, ())) == len(texts):
        marks[ALL_TICKED] = marks.pop(TICK)
    return Marked(texts, _beside_wrong(marks, wrong, len(texts)) if wrong else dict(marks))


def is_marked_right(line: Line) -> bool:
    """Say whether a line has a tick or the like, or a plus that is no bullet."""
    return bool(_SURE.search(line.plain)) or (line.sign == "+" and line.plain[1:2] != " ")


def is_verdict(line: Line) -> bool:
    """Say whether a line only calls the option above it right or wrong."""
    return "orrect" in line.whole[-10:] and bool(VERDICT_LINE.match(f"\n{line.whole}"))


def without_mark(text: str, mark: str) -> str:
    """Remove from an option a sign that has turned out to be a mark."""
    if mark.startswith("starts ") and (sign := _LEADING_SIGN.match(text)):
        # What opens with a tag or a star may close with one.
        opener = sign[0].strip()
        closer = re.sub(r"<(\w+).*", r"</\1>", opener) if opener[0] == "<" else opener[::-1]
        return text[sign.end() :].removesuffix(closer).rstrip()
    if mark.startswith("ends ") and (sign := _trailing_sign(text)):
        return text[: sign.start()]
    return text


def _is_called_wrong(text: str) -> bool:
    return bool(_WRONG.search(text) or _WRONG_LINE.search(text))


def _beside_wrong(marks: dict[str, set[int]], wrong: set[int], count: int) -> dict[str, set[int]]:
    """Return the marks that could be keys, given the options that are called wrong.

    A mark on one of those shows somebody's pick. If all options but one are wrong, that is a mark.
    """
    kept = {mark: places for mark, places in marks.items() if not places & wrong}
    # Of two options, one may be crossed to choose it.
    if not kept and len(wrong) == count - 1 > 1:
        kept["not wrong"] = set(range(count)) - wrong
    return kept


def _add_signs(signs: list[str], first: Line, marks: dict[str, set[int]]) -> None:
    # A plus beside a minus, or a star before a letter, has only one meaning.
    is_starred = first.role is Role.LETTER
    has_minus = any(sign[:1] in "-–—−=~" for sign in signs if sign)
    for place, sign in enumerate(signs):
        is_known = (sign == "*" and is_starred) or (sign[:1] == "+" and (has_minus or is_starred))
        if is_known or _TICKED_SIGN.search(sign):
            marks[TICK].add(place)
        elif sign.rstrip(":") not in _UNMARKED_SIGNS:
            marks[f"sign {sign}"].add(place)


def _read_text(text: str, place: int, marks: dict[str, set[int]]) -> str:
    """Note the marks at both ends of an option, and return it without the sure ones."""
    text = _WRONG.sub("", text)
    tick = _SURE.match(text) or _SURE.search(text, max(1, len(text) - _MAX_MARK_CHARS))
    if tick and len(tick[0]) < len(text):
        marks[TICK].add(place)
        return (text[: tick.start()] + text[tick.end() :]).strip()
    if (sign := _LEADING_SIGN.match(text)) and sign.end() < len(text):
        marks[f"starts {sign[0].strip()}"].add(place)
    if sign := _trailing_sign(text):
        marks[f"ends {_LONG_RUN.sub(_THREE, sign['sign'].casefold())}"].add(place)
    return text


def _trailing_sign(text: str) -> re.Match[str] | None:
    return _TRAILING_SIGN.search(text, max(1, len(text) - _MAX_MARK_CHARS))


def _without_verdicts(texts: list[str], marks: dict[str, set[int]]) -> list[str]:
    """Take " - Correct" for a tick, unless being correct is what the options are about."""
    if "orrect" not in "".join(texts).lower():
        return texts
    verdicts = [_VERDICT.search(text) for text in texts]
    rest = [_VERDICT.sub("", text).rstrip() for text in texts]
    right = {place for place, verdict in enumerate(verdicts) if verdict and verdict[1]}
    is_about = len({*rest}) < len(rest) or any("correct" in text.casefold() for text in rest)
    if is_about or not 0 < len(right) < len(texts):
        return texts
    marks[TICK] |= right
    return rest


def look_of(line: Line) -> frozenset[str]:
    """Return the styles that cover nearly all of a line's text."""
    start = len(line.whole) - len(line.text)
    covered = Counter[str]()
    for span in line.spans:
        for style in filter(None, map(_style_name, span.styles)):
            covered[style] += max(0, min(span.end, len(line.whole)) - max(span.start, start))
    enough = _NEARLY_ALL_OF_A_LINE * max(1, len(line.text))
    return frozenset(style for style, chars in covered.items() if chars >= enough)


def _styles(lines: list[Line], *, has_prefixes: bool) -> dict[str, set[int]]:
    """Return the options that each style sets apart: by their text, or else by their label."""
    on_texts: dict[str, set[int]] = defaultdict(set)
    on_labels: dict[str, set[int]] = defaultdict(set)
    for place, line in enumerate(lines):
        start = len(line.whole) - len(line.text if has_prefixes else line.plain)
        covered = Counter[str]()
        for span in line.spans:
            in_text = sum(map(str.isalnum, line.whole[max(span.start, start) : span.end]))
            in_label = any(map(str.isalnum, line.whole[span.start : min(span.end, start)]))
            for style in filter(None, map(_style_name, span.styles)):
                covered[style] += in_text or span.end > start >= span.start
                if in_label:
                    on_labels[style].add(place)
        enough = _MOST_OF_A_LINE * sum(map(str.isalnum, line.whole[start:]))
        for style, chars in covered.items():
            # People often miss part of an option with the highlighter.
            if chars and (chars >= enough or style.startswith("highlight")):
                on_texts[style].add(place)
    subsets = [*on_labels.items(), *on_texts.items()]
    # Where green is right and red is wrong, all may be green.
    return {
        f"style {style}": places
        for style, places in subsets
        if len(places) < len(lines)
        or (style.startswith("colour") and places is on_texts.get(style))
    }


@lru_cache(maxsize=256)
def _style_name(style: str) -> str:
    """Return a style with its colour as a hue, as one mark comes in many shades. Grey is none."""
    kind, _space, colour = style.partition(" ")
    if kind not in ("colour", "highlight") or not re.fullmatch("[0-9A-Fa-f]{6}", colour):
        return "" if style == MONOSPACE else style
    red, green, blue = bytes.fromhex(colour)
    spread = max(red, green, blue) - min(red, green, blue)
    if spread < (40 if kind == "colour" else 8):
        return "" if kind == "colour" else "highlight grey"
    degrees = 360 * colorsys.rgb_to_hsv(red, green, blue)[0]
    hues = (hue for hue, limit in zip(_HUES, _HUE_LIMITS, strict=True) if degrees < limit)
    return f"{kind} {next(hues, 'red')}"
