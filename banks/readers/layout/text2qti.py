"""The fields that text2qti adds to numbered questions with starred options."""

import re
from dataclasses import replace
from itertools import pairwise

from banks.model.question import Kind, Question
from banks.readers.bounds import with_bounds
from banks.readers.layout.lines import Line, Role, is_numbered

_FEEDBACK = re.compile(r"\.\.\. +(?=[A-Z])")
_STARRED = re.compile(r"\*[A-Za-z]\)|\[\*\]")
_GROUP = re.compile(r"(?:END_)?GROUP|(?:pick|points per question): [\d.]++")
_ACCEPTED = re.compile(r"\*\s++.+")
_NUMBER = re.compile(r"=\s++[-+\[\d.][-+\d.,eE%\] ]*+")


def with_fields(lines: list[Line]) -> list[Line]:
    """Return the lines without titles and groups, and with feedback and typed answers labelled."""
    kept = []
    in_feedback = False
    for line, below in pairwise([*lines, Line(0, "", "")]):
        if line.whole[:3] == "..." and (feedback := _FEEDBACK.match(line.whole)):
            line.become(Role.EXPLANATION, line.whole[feedback.end() :])
            line.sign, in_feedback = "...", True
        elif in_feedback and line.whole[:1] in " \t+-" and line.role in (Role.TEXT, Role.SIGN):
            line.become(Role.EXPLANATION, line.plain.lstrip("+-"))
            line.sign = "..."
        elif line.role is Role.TEXT and _is_setting(line, below):
            continue
        else:
            in_feedback = False
        kept.append(line)
    _label_typed_answers(kept)
    return kept


def _is_setting(line: Line, below: Line) -> bool:
    return (line.word == "title" and is_numbered(below)) or bool(_GROUP.fullmatch(line.whole))


def typed_question(tail: list[Line], question: Question) -> Question | None:
    """Read "* Ada" for each accepted answer, or "= 5 +- 0.1" or "= [4, 6]" for a number."""
    lines = [line for line in tail if line.role is Role.KEY]
    signs = "".join(line.sign for line in lines)
    if set(signs) == {"*"}:
        return replace(question, kind=Kind.TEXT, answers=tuple(line.text for line in lines))
    if signs != "=":
        return None
    key, _, tolerance = map(str.strip, lines[0].text.partition("+-"))
    ends = key.strip("[]").replace(" ", "").split(",") if key.count(",") == 1 and "[" in key else []
    number = replace(question, kind=Kind.NUMBER, answers=() if ends else (key,))
    return with_bounds(number, tolerance, ends)


def _label_typed_answers(lines: list[Line]) -> None:
    """Label the lines that end a question with no options. Stars need a starred option too."""
    if not any(line.role is Role.SIGN for line in lines):
        return
    has_stars = any(_STARRED.match(line.whole) for line in lines if line.sign)
    run: list[Line] = []
    is_open = False
    for line in [*lines, Line(0, "", "", Role.NUMBER)]:
        if is_open and line.role is Role.SIGN:
            run.append(line)
            continue
        if run and is_numbered(line):
            is_number = len(run) == 1 and _NUMBER.fullmatch(run[0].whole)
            if is_number or (has_stars and all(_ACCEPTED.fullmatch(x.whole) for x in run)):
                for typed in run:
                    typed.role = Role.KEY
        run = []
        is_open = is_numbered(line) or (
            is_open and line.role not in (Role.LETTER, Role.BOX, Role.KEY)
        )
