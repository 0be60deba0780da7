"""Chooses the kind of a row that has an answer and no options."""

import re
from contextlib import suppress
from dataclasses import replace
from typing import assert_never

from banks.messages import _
from banks.model.drafts import ReadError, quoted
from banks.model.question import Kind, Question
from banks.readers.bounds import with_bounds
from banks.readers.kind_names import kind_named
from banks.readers.sheets.cells import split_list
from banks.readers.sheets.shown import spellings_of_date
from banks.readers.short_answers import short_question

_FIGURE = re.compile(r"[-−+]?(?!0\d)[\d.,]*\d ?%?|\d/\d")
# What other programs call each kind.
_KINDS = {
    Kind.MULTI: re.compile(r"multi$|checkbox|multi(?:ple)?.?(?:select|response|answer)"),
    Kind.TEXT: re.compile(r"fill.?in"),
    Kind.CARD: re.compile(r"(?:flash.?)?card$"),
    Kind.CHOICE: re.compile(r"mcq?$|multi(?:ple)?.?choice"),
    # Their number questions are told by the answer, which may have a unit or be a date.
    Kind.NUMBER: None,
}
_UNGRADED = re.compile(r"poll$|survey$|draw|word.?cloud|match|ordering|reorder|sequenc")


def stated_kind(written: str, *, is_ours: bool) -> Kind | None:
    name = written.casefold()
    if is_ours and name:
        return kind_named(written)
    if _UNGRADED.match(name):
        raise ReadError(
            _("drillbot cannot ask a question of the type {type}.", type=quoted(written))
        )
    return next((kind for kind, names in _KINDS.items() if names and names.match(name)), None)


def answered(question: Question, answer: str, kind: Kind | None, *, is_ours: bool) -> Question:
    """A short answer is typed, and a long one is the back of a card."""
    match kind:
        case Kind.CARD:
            return replace(question, kind=kind, answers=(answer,))
        case Kind.NUMBER if is_ours:
            return replace(question, kind=kind, answers=(answer,))
        case Kind.TEXT:
            return replace(question, kind=kind, answers=(*filter(None, split_list(answer, "\n")),))
        case Kind.NUMBER | Kind.CHOICE | Kind.MULTI | None:
            return _by_its_answer(question, answer)
        case _:
            assert_never(kind)


def _by_its_answer(question: Question, answer: str) -> Question:
    if spellings := spellings_of_date(answer):
        return replace(question, kind=Kind.TEXT, answers=spellings)
    if _FIGURE.fullmatch(answer):
        with suppress(ReadError):
            return with_bounds(replace(question, kind=Kind.NUMBER, answers=(answer,)), "", ())
    short = short_question(question.prompt, answer, question.explanation, by_initial=False)
    return replace(short, id=question.id, tags=question.tags, difficulty=question.difficulty)
