"""Moodle's embedded answers, as in "Rome is in {1:MULTICHOICE:=Italy~Spain}"."""

import re
from collections.abc import Callable

from banks.model.drafts import ReadError
from banks.model.question import Question
from banks.readers.documents.html import shown
from banks.readers.exact.moodle import kinds
from banks.readers.exact.moodle.kinds import MoodleAnswer

GAP_START = re.compile(
    r"\{\d*+:(?P<type>NUMERICAL|NM|SHORTANSWER(?:_C)?|[SM][AW]C?|MULTI(?:CHOICE|RESPONSE)"
    r"(?:_[VHS]{1,2})?|M[CR][VH]?S?):"
)
# Other braces in a gap, such as a formula's, come in pairs.
_GAP = re.compile(GAP_START.pattern + r"(?P<answers>(?:\\[^{]|[^{}]|\{[^{}]*+\})*+)\}", re.DOTALL)
_GRADE = re.compile(r"\s*+(?:%(?P<percent>-?[\d.,]++)%|(?P<right>=))?")
_FEEDBACK = re.compile(r"(?<![\\&])(?<!&amp;)#")
_ESCAPED = re.compile(r'\\([}#~/"])')


def read_cloze(source: str, explanation: str, convert: Callable[[str], str]) -> Question:
    gaps = list(_GAP.finditer(source))
    if not gaps or len(gaps) != len(GAP_START.findall(source)):
        raise ReadError("a gap is missing or not closed. Write it as {1:SHORTANSWER:=Paris}.")
    blanks = (kinds.blank(number, len(gaps)) for number in range(1, len(gaps) + 1))
    prompt = convert(_GAP.sub(lambda _: next(blanks), source))
    base = Question("", "", prompt, explanation=explanation)
    return kinds.with_gaps(base, [_gap(base, gap["type"], gap["answers"]) for gap in gaps])


def _gap(base: Question, kind: str, source: str) -> Question:
    answers = [_answer(each) for each in re.split(r"(?<!\\)~", source) if each.strip()]
    if kind.startswith("N"):
        return kinds.numerical(base, list(map(kinds.with_tolerance, answers)))
    if kind.startswith(("S", "MW")):
        return kinds.short_answer(base, answers)
    return kinds.choice(base, answers, single=not kind.startswith(("MULTIR", "MR")))


def _answer(source: str) -> MoodleAnswer:
    grade = _GRADE.match(source)
    assert grade
    percent = kinds.percent_in(grade["percent"] or ("100" if grade["right"] else "0"))
    text, *feedback = (
        # A gap's own text may break where its line did.
        " ".join(shown(_ESCAPED.sub(r"\1", part)).split())
        for part in _FEEDBACK.split(source[grade.end() :], maxsplit=1)
    )
    return MoodleAnswer(text, percent, "".join(feedback))
