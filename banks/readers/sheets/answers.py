"""Chooses the kind of a row that has an answer and no options."""

import re
from contextlib import suppress
from dataclasses import replace

from banks.model.drafts import ReadError, quoted
from banks.model.question import Kind, Question
from banks.readers.bounds import with_bounds
from banks.readers.sheets.cells import split_list
from banks.readers.sheets.shown import spellings_of_date
from banks.readers.short_answers import short_question

_FIGURE = re.compile(r"[-−+]?(?!0\d)[\d.,]*\d ?%?|\d/\d")
_KINDS = {
    Kind.MULTI: re.compile(r"multi$|checkbox|multi(?:ple)?.?(?:select|response|answer)"),
    Kind.TEXT: re.compile(r"fill.?in"),
    Kind.CARD: re.compile(r"(?:flash.?)?card$"),
    Kind.CHOICE: re.compile(r"mcq?$|multi(?:ple)?.?choice"),
}
_UNGRADED = re.compile(r"poll$|survey$|draw|word.?cloud|match|ordering|reorder|sequenc")


def stated_kind(written: str, *, is_ours: bool) -> Kind | None:
    name = written.casefold()
    if is_ours and name:
        if name not in tuple(Kind):
            raise ReadError(f"the kind {quoted(written)} is unknown. Use one of {', '.join(Kind)}.")
        return Kind(name)
    if _UNGRADED.match(name):
        raise ReadError(f"drillbot cannot ask a question of the type {quoted(written)}.")
    return next((kind for kind, names in _KINDS.items() if names.match(name)), None)


def answered(question: Question, answer: str, kind: Kind | None, *, is_ours: bool) -> Question:
    """A short answer is typed, and a long one is the back of a card."""
    if kind is Kind.CARD or (kind is Kind.NUMBER and is_ours):
        return replace(question, kind=kind, answers=(answer,))
    if kind is Kind.TEXT:
        return replace(question, kind=kind, answers=(*filter(None, split_list(answer, "\n")),))
    if spellings := spellings_of_date(answer):
        return replace(question, kind=Kind.TEXT, answers=spellings)
    if _FIGURE.fullmatch(answer):
        with suppress(ReadError):
            return with_bounds(replace(question, kind=Kind.NUMBER, answers=(answer,)), "", ())
    short = short_question(question.prompt, answer, question.explanation, by_initial=False)
    return replace(short, id=question.id, tags=question.tags, difficulty=question.difficulty)
