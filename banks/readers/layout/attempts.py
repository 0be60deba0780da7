"""Recognises the page that a course's site shows after a quiz, with somebody's attempt marked.

What is ticked on such a page is what was picked, which is the key only where it got full marks.
"""

import re
from collections import Counter
from collections.abc import Iterator
from itertools import groupby, pairwise, takewhile
from unicodedata import normalize

from banks.model.limits import MAX_OPTIONS
from banks.readers import vocabulary as words
from banks.readers.layout.lines import REMARKS, Line, Role, is_numbered, is_plain, is_prompt

_POINTS = r"\d{1,3}(?:[.,]\d{1,4})?"
# With no word beside it, a score would be a fraction.
_SCORE = re.compile(
    rf"(?=.*[a-z]$|[a-z])(?:(?:marks?|points|score):? )?"
    rf"(?P<got>{_POINTS}) ?(?:/|out of) ?(?P<full>{_POINTS})(?: (?:points?|pts|marks?))?",
    re.IGNORECASE,
)
# Moodle's, in any language. Only its place, under a question's number, tells it from other text.
_MOODLE_SCORE = re.compile(
    r"[^\d(]{2,25} (?P<got>-?\d+[.,]\d\d) \D{1,15} (?P<full>\d+[.,]\d\d)(?: \w{1,10})?"
)
_VERDICT = re.compile(
    r"(?:(?:yes|no), the|your) answer is (?:correct|(?P<wrong>incorrect|partially correct))\.?",
    re.IGNORECASE,
)
# These could be a question's own text, unless they stand beside a score or a verdict.
_STATUS = re.compile(
    r"(?:in|partially )?correct!?|complete|not (?:yet )?answered|answer saved|feedback"
    rf"|flag question|remove flag|question text|(?:score:|marked out of) {_POINTS}",
    re.IGNORECASE,
)
_BARE_POINTS = re.compile(r"(?P<got>\d{1,2})(?:/(?P<full>\d{1,2})| (?:points?|pts|marks?))")
_CANVAS_RIGHT = re.compile(r"Correct!|Correct [Aa]nswer")
_CANVAS_PICK = "You Answered"
# How Google Forms ends a question that must be answered.
_REQUIRED = " *"
_NOTE = re.compile(r"[(\[【].{1,40}[)\]】]:?|\D{0,12}\d++")
_ANY_SCORE = re.compile(rf"(?P<got>{_POINTS}) ?/\D{{0,8}}(?P<full>{_POINTS}) ?[^\W\d]")
_VARYING = re.compile(r"[\d¹²³⁰]|s\b")
_LONG_WORD = re.compile(r"[^\W\d]{2,}")
_IN_A_PROMPT = re.compile(r"[=;?？؟]|[.:,{}]$|^.{50}|^[\W\d]++$")
_MAX_WORDS = 4
_MAX_LINES_IN_A_FORM = 8
_MIN_SCORES = 3
_TICKS = {tick + style for tick in words.TICKS for style in ("", "\ufe0f")}
_MAX_CHARS = 50


def without_marking(lines: list[Line]) -> list[Line]:
    """Drop the scores and verdicts, and note on each question whether it lost marks."""
    marking = dict(_marking(lines)) | _points_under_prompts(lines)
    if not marking:
        return lines
    for place, line in enumerate(lines):
        # The right option may be repeated under them all.
        verdict, _space, text = line.plain.partition(" ")
        above = lines[max(0, place - MAX_OPTIONS) : place]
        if verdict == "Correct" and any(text == option.plain for option in above):
            line.become(Role.KEY, text)
    is_canvas = any(line.plain.endswith(" pts") for line in marking)
    if is_canvas and any(_CANVAS_RIGHT.fullmatch(line.plain) for line in lines):
        return _with_canvas_keys(lines, marking)
    kept: list[Line] = []
    dropped: list[Line] = []
    for _is_marking, group in groupby(lines, lambda line: line in marking or _is_status(line)):
        run = list(group)
        if any(line in marking for line in run):
            dropped = run
            if kept and any(map(marking.get, run)):
                kept[-1].lost_marks = True
            continue
        # A score above a number may be that question's, or the last one's.
        if run[0].role is Role.NUMBER and any(map(marking.get, dropped)):
            run[0].lost_marks = True
        run[0].is_apart |= any(line.is_apart for line in dropped)
        kept += run
    return kept


def _with_canvas_keys(lines: list[Line], marking: dict[Line, bool]) -> list[Line]:
    """Tick the options that Canvas calls correct on the line above them. It ticks no other."""
    kept = []
    for above, line in pairwise([lines[0], *lines]):
        if _CANVAS_RIGHT.fullmatch(above.plain) and not line.asks:
            line.text = f"{line.text or line.plain} ✓"
            line.rewrite(f"{line.whole} ✓")
        is_label = _CANVAS_RIGHT.fullmatch(line.plain) or line.plain == _CANVAS_PICK
        if not (is_label or line in marking):
            kept.append(line)
    return kept


def with_ticks_joined(lines: list[Line]) -> list[Line]:
    """Put each tick that has a line to itself, as an icon does once copied, on its option.

    They all stand on one side of their options. If that could be either, they are dropped.
    """
    ticks = [place for place, line in enumerate(lines) if line.plain in _TICKS]
    if not ticks:
        return lines
    options = {place for place, line in enumerate(lines) if _is_option(line)}
    sides = [step for step in (-1, 1) if all(place + step in options for place in ticks)]
    if not sides:
        return lines
    if len(sides) == 1:
        for place in ticks:
            lines[place + sides[0]].sign = "✓"
    return [line for line in lines if line.plain not in _TICKS]


def _is_option(line: Line) -> bool:
    return line.role is Role.LETTER and not line.is_loose and bool(line.text)


def _marking(lines: list[Line]) -> Iterator[tuple[Line, bool]]:
    """Yield each line that surely marks an attempt, and whether it says that marks were lost."""
    for place, line in enumerate(lines):
        text = line.plain
        if len(text) > _MAX_CHARS or line.is_monospace or _is_option(line):
            continue
        # A narrow box may wrap it.
        wrapped = lines[place : place + 1 + text.endswith(" out of")]
        if score := _SCORE.fullmatch(f"{text} {wrapped[1].plain}" if wrapped[1:] else text):
            yield from ((each, _is_short(score)) for each in wrapped)
        elif verdict := _VERDICT.fullmatch(text):
            yield line, bool(verdict["wrong"])
        elif place > 1 and _is_lone_number(lines[place - 2]):
            status = lines[place - 1]
            is_status = status.role is Role.TEXT and len(status.plain.split()) <= 2
            if is_status and not status.asks and (score := _MOODLE_SCORE.fullmatch(text)):
                yield status, False
                yield line, _is_short(score)


def _points_under_prompts(lines: list[Line]) -> dict[Line, bool]:
    """Return the lines such as "0/1" or "2 points" under most prompts, as `_marking` does."""
    found = {}
    prompts = []
    for prompt, line, below in zip(lines, lines[1:], lines[2:], strict=False):
        points = line.whole[:1].isdecimal() and _BARE_POINTS.fullmatch(line.whole)
        if not points or not (is_prompt(prompt) or prompt.whole.endswith(_REQUIRED)):
            continue
        # Otherwise it may be the answer, or the first of several options like it.
        is_above_options = not (is_prompt(below) or below.role in REMARKS)
        if is_above_options and not _BARE_POINTS.fullmatch(below.whole):
            found[line] = bool(points["full"]) and _is_short(points)
            prompts.append(prompt)
    if len(found) < _MIN_SCORES or len(found) < 0.6 * sum(map(is_prompt, lines)):
        return {}
    for prompt in prompts:
        prompt.rewrite(prompt.whole.removesuffix(_REQUIRED))
        prompt.text = prompt.text.removesuffix(_REQUIRED)
    return found


def _is_status(line: Line) -> bool:
    return bool(_STATUS.fullmatch(line.plain))


def _is_lone_number(line: Line) -> bool:
    return line.role is Role.NUMBER and not line.text


def _is_short(score: re.Match[str]) -> bool:
    got, full = (float(points.replace(",", ".")) for points in score.group("got", "full"))
    return got < full


def without_form(lines: list[Line]) -> list[Line]:
    """Drop what most numbers have between them and their prompts, such as points and buttons."""
    heads = {
        place: list(takewhile(_may_be_form, lines[place : place + _MAX_LINES_IN_A_FORM]))
        for place, (line, below) in enumerate(pairwise(lines))
        if line.role is Role.NUMBER and not line.is_loose and not _is_option(below)
    }
    enough = max(_MIN_SCORES, sum(map(is_numbered, lines)) / 2) if heads else 0
    uses = Counter(wording for head in heads.values() for wording in {*map(_wording, head)})
    forms = {}
    for place, head in heads.items():
        form = list(takewhile(lambda line: uses[_wording(line)] >= enough, head))
        below = lines[min(place + len(form), len(lines) - 1)]
        if form and (is_plain(below) or below.role is Role.QUESTION):
            forms[below] = form
    # Otherwise it may say what to do with the line below, as "Translate" does.
    are_asked = sum(x.asks or x.role is Role.QUESTION for x in forms) * 3 > len(forms)
    dropped: set[Line] = set()
    for number, *rest in forms.values():
        if are_asked or (number.word and _NOTE.fullmatch(number.text)):
            scores = (_ANY_SCORE.search(normalize("NFKC", x.text)) for x in (number, *rest))
            number.lost_marks |= any(map(_is_short, filter(None, scores)))
            number.rewrite(number.whole.removesuffix(number.text).rstrip())
            number.text = ""
            dropped.update(rest if are_asked else ())
    return [line for line in lines if line not in dropped] if dropped else lines


def _may_be_form(line: Line) -> bool:
    """Say whether a line is a few words that are no sentence, formula or code."""
    if is_numbered(line):
        text = line.text
        is_note = (
            text.isupper()
            or _NOTE.fullmatch(text)
            or (_LONG_WORD.search(text) and any(map(str.isdigit, text)))
        )
        if not is_note:
            return not text
    else:
        text = line.plain if line.role in (Role.TEXT, Role.NUMBER) else "?"
    return len(_LONG_WORD.findall(text)) <= _MAX_WORDS and not _IN_A_PROMPT.search(text)


def _wording(line: Line) -> str:
    """Return a line without what changes from one question to the next."""
    return _VARYING.sub("", line.text if is_numbered(line) else f" {line.plain}")
