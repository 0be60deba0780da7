"""Reads Moodle's embedded answers, as in "Rome is in {1:MULTICHOICE:=Italy~Spain}"."""

import re
from collections.abc import Callable

from banks.messages import _
from banks.model.drafts import ReadError
from banks.model.question import Question
from banks.readers.documents.html import markup_of_mixed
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


def read_cloze(source: str, explanation: str, to_markup: Callable[[str], str]) -> Question:
    """Return the question in a text with gaps. `to_markup` converts the text around them."""
    gaps = list(_GAP.finditer(source))
    if not gaps or len(gaps) != len(GAP_START.findall(source)):
        raise ReadError(
            _("a gap is missing or not closed. Write it as {gap}.", gap="{1:SHORTANSWER:=Paris}")
        )
    blanks = (kinds.blank(number, len(gaps)) for number in range(1, len(gaps) + 1))
    prompt = to_markup(_GAP.sub(lambda _gap: next(blanks), source))
    base = Question("", "", prompt, explanation=explanation)
    return kinds.with_gaps(base, [_gap_question(base, gap["type"], gap["answers"]) for gap in gaps])


def _gap_question(base: Question, gap_type: str, source: str) -> Question:
    """Return one gap as a question of its own. Each type has long and short names."""
    answers = [_answer(answer) for answer in re.split(r"(?<!\\)~", source) if answer.strip()]
    if gap_type.startswith("N"):
        return kinds.numerical(base, list(map(kinds.with_tolerance, answers)))
    if gap_type.startswith(("S", "MW")):
        return kinds.short_answer(base, answers)
    return kinds.choice(base, answers, single=not gap_type.startswith(("MULTIR", "MR")))


def _answer(source: str) -> MoodleAnswer:
    grade = _GRADE.match(source)
    assert grade
    if grade["percent"]:
        percent = kinds.percent_in(grade["percent"])
    else:
        percent = 100.0 if grade["right"] else 0.0
    text, *feedback = (
        # A gap's own text may break where its line did.
        " ".join(markup_of_mixed(_ESCAPED.sub(r"\1", part)).split())
        for part in _FEEDBACK.split(source[grade.end() :], maxsplit=1)
    )
    return MoodleAnswer(text, percent, "".join(feedback))
