"""Moodle's question types as the nearest of our kinds, for both GIFT and XML."""

import re
import textwrap
from collections.abc import Sequence
from dataclasses import replace
from fractions import Fraction
from html import escape
from typing import NamedTuple

from banks.grading.tolerance import bounds_around, number_in
from banks.markup.pieces import Picture
from banks.model.drafts import ReadError, quoted
from banks.model.question import Kind, Option, Question
from banks.readers.documents.html import markup_of, shown
from banks.readers.exact.outcomes import Keyless

BLANK = "_____"
ESSAY = "it is an essay, which has no answer to check."
DESCRIPTION = "is a description, not a question."
# Thirds are written as 33.33333 or as 33.
_FULL_PERCENT = 99
_DECIMAL = re.compile(r"[+-]?(?:\d{1,30}\.?\d{0,30}|\.\d{1,30})(?:[eE][+-]?\d{1,2})?")
_WILDCARD = re.compile(r"(?<=[^\W\d]{2})\*(?=[^\W\d]{2})")


class MoodleAnswer(NamedTuple):
    text: str
    percent: float
    feedback: str = ""
    tolerance: str = ""

    @property
    def is_full(self) -> bool:
        return self.percent >= _FULL_PERCENT


def category_path(category: str) -> list[str]:
    """Read "$course$/top/Default for Biology/Cells", in which "//" is a slash."""
    steps = [s.replace("\0", "/").strip() for s in category.replace("//", "\0").split("/")]
    return [s.removeprefix("Default for ") for s in steps if not re.fullmatch(r"\$\w+\$|top|", s)]


def converted(source: str, text_format: str) -> str:
    """Moodle's own format is typed text that may hold HTML."""
    if text_format == "html":
        return markup_of(source)
    if text_format in ("plain", "plain_text"):
        return markup_of(escape(source), keep_lines=True)
    if text_format == "markdown" and "`" in source:
        return textwrap.dedent(source).strip()
    return shown(textwrap.dedent(source) if "\n" in source else source)


def file_name(picture: Picture) -> str:
    return picture.name.removeprefix("@@PLUGINFILE@@/")


def percent_in(text: str) -> float:
    number = text.strip().removesuffix("%").replace(",", ".")
    if not _DECIMAL.fullmatch(number):
        raise ReadError(f"an answer's grade is {quoted(text)}. Write a percentage, such as 100.")
    return float(number)


def choice(base: Question, answers: Sequence[MoodleAnswer], *, single: bool | None) -> Question:
    """With `single` unsaid, the grades tell whether several answers are to be ticked."""
    credited = [answer for answer in answers if answer.percent > 0]
    full = [answer for answer in answers if answer.is_full]
    is_shared = not single and sum(answer.percent for answer in credited) >= _FULL_PERCENT - 1
    right = set(credited if is_shared and (single is False or not full) else full)
    options = tuple(Option(answer.text, answer in right, answer.feedback) for answer in answers)
    kind = Kind.MULTI if len(right) > 1 or single is False else Kind.CHOICE
    question = replace(base, kind=kind, options=options)
    if not right:
        raise _keyless(question, answers)
    return question


def true_or_false(base: Question, is_true: bool, on_true: str, on_false: str) -> Question:
    options = Option("True", is_true, on_true), Option("False", not is_true, on_false)
    return replace(base, options=options, shuffle=False)


def short_answer(base: Question, answers: Sequence[MoodleAnswer]) -> Question:
    full = [answer for answer in answers if answer.is_full]
    accepted = tuple(dict.fromkeys(text for answer in full for text in _spellings(answer.text)))
    question = replace(_explained(base, full), kind=Kind.TEXT, answers=accepted)
    if not accepted:
        raise _keyless(question, answers)
    # Typed answers are graded without regard to case, so only the learner can tell Co from CO.
    wrong = {answer.text.casefold() for answer in answers if not answer.is_full}
    if not wrong.isdisjoint(map(str.casefold, accepted)):
        return replace(question, kind=Kind.CARD, answers=(" or ".join(accepted),))
    return question


def with_tolerance(answer: MoodleAnswer) -> MoodleAnswer:
    """Read "3.14:0.01"."""
    key, _, tolerance = answer.text.partition(":")
    return answer._replace(text=key.strip(), tolerance=tolerance)


def numerical(base: Question, answers: Sequence[MoodleAnswer]) -> Question:
    full = [answer for answer in answers if answer.is_full and answer.text not in ("", "*")]
    question = replace(_explained(base, full), kind=Kind.NUMBER)
    if not full:
        raise _keyless(question, answers)
    keys, spans = zip(*map(_span, full), strict=True)
    (low, high), *others = sorted(spans)
    for start, end in others:
        if start > high:
            return _one_of_several(question, keys, spans)
        high = max(high, end)
    return replace(question, answers=keys[:1], bounds=(low, high))


def matching(base: Question, pairs: Sequence[tuple[str, str]]) -> Question:
    """A pair with nothing on its left is a distractor."""
    asked = [(left, right) for left, right in pairs if left]
    if not asked or not all(right for _, right in asked):
        raise ReadError("it is a matching question, and needs both sides of each pair.")
    items = "\n".join(f"• {left}" for left, _ in asked)
    offered = " / ".join(sorted({right for _, right in pairs if right}, key=alphabetical))
    prompt = f"{base.prompt}\n\n{items}\n\nMatch with: {offered}".lstrip()
    back = "\n".join(f"{left} → {right}" for left, right in asked)
    return replace(base, kind=Kind.CARD, prompt=prompt, answers=(back,))


def blank(number: int, gaps: int) -> str:
    return BLANK if gaps == 1 else f"({number}) {BLANK}"


def with_gaps(base: Question, gaps: Sequence[Question]) -> Question:
    """One gap keeps its kind. Several make a card, whose prompt has numbered blanks."""
    if len(gaps) == 1:
        return gaps[0]
    offered, back = [], []
    for number, gap in enumerate(gaps, 1):
        texts = sorted((option.text for option in gap.options), key=alphabetical)
        offered += [f"({number}) {' / '.join(texts)}"] if texts else []
        back.append(f"({number}) {(', ' if gap.options else ' or ').join(gap.keys)}")
    prompt = "\n".join((base.prompt, "", *offered)).rstrip()
    return replace(base, kind=Kind.CARD, prompt=prompt, answers=("\n".join(back),))


def alphabetical(text: str) -> tuple[str, str]:
    return text.casefold(), text


def _keyless(question: Question, answers: Sequence[MoodleAnswer]) -> Keyless:
    if any(0 < answer.percent < _FULL_PERCENT for answer in answers):
        return Keyless(question, "has only partly right answers. Give one of them 100%.")
    return Keyless(question, "has no answer marked as right. Mark one.")


def _explained(base: Question, right: Sequence[MoodleAnswer]) -> Question:
    """A typed answer has no note of its own, so its feedback can serve as the explanation."""
    return replace(base, explanation=base.explanation or "".join(a.feedback for a in right[:1]))


def _spellings(pattern: str) -> list[str]:
    """A star matches anything, but at one end it may be meant as it stands, as in "A*"."""
    text = _WILDCARD.sub(" ", pattern).replace(r"\*", "\0")
    core = text.strip("* ")
    is_surrounded = text.startswith("*") and text.endswith("*")
    return [s.replace("\0", "*") for s in ([core] if is_surrounded else [text, core]) if s]


def _span(answer: MoodleAnswer) -> tuple[str, tuple[float, float]]:
    start, dots, end = answer.text.partition("..")
    if dots:
        low, high = sorted((_number(start), _number(end)))
        return f"{start.strip()} to {end.strip()}", (float(low), float(high))
    return answer.text, bounds_around(_number(answer.text), answer.tolerance, Fraction(1))


def _number(text: str) -> Fraction:
    return Fraction(text) if _DECIMAL.fullmatch(text) else number_in(text, "answer")


def _one_of_several(
    question: Question, keys: Sequence[str], spans: Sequence[tuple[float, float]]
) -> Question:
    """A number question has one range, so separate values are typed as text or recalled."""
    if all(low == high for low, high in spans):
        return replace(question, kind=Kind.TEXT, answers=tuple(keys))
    return replace(question, kind=Kind.CARD, answers=(" or ".join(keys),))
