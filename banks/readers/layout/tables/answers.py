"""Chooses the kind of a row that has an answer and no options."""

import re
from dataclasses import replace

from banks.messages import _
from banks.model.drafts import ReadError, quoted
from banks.model.question import Kind, Question
from banks.readers.documents.sheets.shown import MONTHS
from banks.readers.layout.tables.cells import date_in, split_list
from banks.readers.short_answers import short_question

# What other programs call each kind. Their numbers are told by the answer, which may be a date.
_KINDS = (
    (Kind.MULTI, re.compile(r"multi$|checkbox|multi(?:ple)?.?(?:select|response|answer)")),
    (Kind.TEXT, re.compile(r"fill.?in")),
    (Kind.CARD, re.compile(r"(?:flash.?)?card$")),
    (Kind.CHOICE, re.compile(r"mcq?$|multi(?:ple)?.?choice")),
)
_UNGRADED = re.compile(r"poll$|survey$|draw|word.?cloud|match|ordering|reorder|sequenc")


def stated_kind(written: str) -> Kind | None:
    """Return the kind that another program's name stands for, or raise if it cannot be asked."""
    name = written.casefold()
    if _UNGRADED.match(name):
        reason = _("drillbot cannot ask a question of the type {type}.", type=quoted(written))
        raise ReadError(reason)
    return next((kind for kind, names in _KINDS if names.match(name)), None)


def with_answer(question: Question, answer: str, kind: Kind | None) -> Question:
    """Give a question its answer. Unless a kind is stated, a short one is typed."""
    if kind in (Kind.CARD, Kind.NUMBER):
        return replace(question, kind=kind, answers=(answer,))
    if kind is Kind.TEXT:
        return replace(question, kind=kind, answers=tuple(filter(None, split_list(answer, "\n"))))
    if day := date_in(answer):
        month = MONTHS[day.month - 1]
        spellings = (answer, f"{day.day} {month} {day.year}", f"{month} {day.day}, {day.year}")
        answers = tuple(dict.fromkeys((*spellings, day.isoformat())))
        return replace(question, kind=Kind.TEXT, answers=answers)
    short = short_question(question.prompt, answer, question.explanation, by_initial=False)
    return replace(short, id=question.id, tags=question.tags, difficulty=question.difficulty)
