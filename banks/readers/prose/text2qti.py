"""The fields that text2qti adds to numbered questions with starred options."""

import re
from dataclasses import replace
from itertools import pairwise

from banks.model.question import Kind, Question
from banks.readers.bounds import with_bounds
from banks.readers.prose.entries import ProseEntry
from banks.readers.prose.lines import FEEDBACK, Line, LineRole

_FEEDBACK = re.compile(r"\.\.\. +(?=[A-Z])")
_STARRED = re.compile(r"\*[A-Za-z]\)|\[\*\]")
_GROUP = re.compile(r"(?:END_)?GROUP|(?:pick|points per question): [\d.]++")
_TYPED = re.compile(r"\*\s++.+|=\s++[-+\[\d.][-+\d.,eE%\] ]*+")


def find_fields(lines: list[Line]) -> None:
    """Feedback stands above the options, and would give them away in the prompt."""
    above = Line(0, LineRole.BLANK)
    for line, below in pairwise([*lines, above]):
        is_title = line.text.startswith("Title:") and below.role is LineRole.QUESTION
        if line.role is not LineRole.TEXT:
            above = line
        elif feedback := _FEEDBACK.match(line.text):
            line.whole, above = line.text, line
            line.become(LineRole.EXPLANATION, line.text[feedback.end() :], FEEDBACK)
        elif is_title or _GROUP.fullmatch(line.whole):
            line.role, line.whole = LineRole.BLANK, ""
        elif above.label == FEEDBACK and line.whole[0] in " \t+-":
            line.become(LineRole.EXPLANATION, line.text.lstrip("+-"), FEEDBACK)
    if any(line.is_ticked and _STARRED.match(line.whole) for line in lines):
        _find_typed_answers([line for line in lines if line.whole])


def typed_question(entry: ProseEntry, question: Question) -> Question | None:
    """Read "* Ada" for each accepted answer, or "= 5 +- 0.1" or "= [4, 6]" for a number."""
    lines = [part.first for part in entry.having(LineRole.ANSWER)]
    signs = "".join(line.label for line in lines)
    if set(signs) == {"*"}:
        return replace(question, kind=Kind.TEXT, answers=tuple(line.text for line in lines))
    if signs != "=":
        return None
    key, _, tolerance = map(str.strip, lines[0].text.partition("+-"))
    ends = key.strip("[]").replace(" ", "").split(",") if key.count(",") == 1 and "[" in key else []
    number = replace(question, kind=Kind.NUMBER, answers=() if ends else (key,))
    return with_bounds(number, tolerance, ends)


def _find_typed_answers(lines: list[Line]) -> None:
    """They end a question that has no options and no other key."""
    run: list[Line] = []
    is_open = False
    for line in [*lines, Line(0, LineRole.QUESTION)]:
        if is_open and line.role is LineRole.TEXT and _TYPED.fullmatch(line.whole):
            run.append(line)
            continue
        for typed in run if line.role is LineRole.QUESTION else ():
            typed.become(LineRole.ANSWER, typed.text[1:], typed.text[0])
        is_open &= line.role not in (LineRole.OPTION, LineRole.ANSWER)
        run, is_open = [], is_open or line.role is LineRole.QUESTION
