"""A term's results as a workbook. It runs in the worker, on the rows of `store.reports`."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING, Any

from banks import calculated
from banks.model.question import Question
from banks.model.serialization import question_of
from bot.core.catalog.question_views import plain
from bot.core.rounds.responses import Response
from bot.core.scoring.question_stats import Given, QuestionStats

if TYPE_CHECKING:
    from banks.writers.xlsx import Cell

Rows = Sequence[tuple[Any, ...]]
Sheet = Iterator[Sequence["Cell"]]

_FIRSTS = ("First attempts", "Right at first", "% right at first")
_COUNTS = ("Answers", "Drill answers", *_FIRSTS)
_CORRECTIONS = {None: "", False: "Key changed", True: "Void"}


def in_words(question: Question, response: Response) -> str:
    if not isinstance(response, str):
        chosen = (option for place, option in enumerate(question.options) if place in response)
        response = " + ".join(plain(option.text) for option in chosen)
    return " ".join(response.split())


def key_of(question: Question) -> str:
    return in_words(question, " · ".join(map(plain, question.answers)) or question.right_places)


def results_workbook(
    members: Rows, asked: Rows, responses: Rows, days: Rows, is_operator: bool
) -> bytes:
    """Only the operator gets the keys of banks that may not be exported."""
    from banks.writers import workbook

    return workbook(
        {
            "Members": _members(members),
            "Questions": _questions(asked, responses, is_operator),
            "Days": _days(days),
        }
    )


def _percent(right: int, attempts: int) -> float | None:
    return round(100 * right / attempts, 1) if attempts else None


def _members(members: Rows) -> Sheet:
    yield "Member", "Points", "Last answered", "Days answered", *_COUNTS
    for *row, firsts, right in sorted(members, key=lambda row: row[0].casefold()):
        yield *row, firsts, right, _percent(right, firsts)


def _days(days: Rows) -> Sheet:
    yield "Day", "Members", *_COUNTS
    for *row, firsts, right in days:
        yield *row, firsts, right, _percent(right, firsts)


def _questions(asked: Rows, responses: Rows, is_operator: bool) -> Sheet:
    scores: defaultdict[int, QuestionStats] = defaultdict(QuestionStats)
    answers: Counter[int] = Counter()
    for revision_id, is_first, is_right, response, drawn, times in responses:
        answers[revision_id] += times
        if is_first:
            scores[revision_id].add(is_right, Given(response, drawn), times)
    about = "Bank", "Topic", "Question", "Kind", "Key", "Correction"
    yield *about, "Answers", *_FIRSTS, "Commonest wrong answer", "Gave it"
    for revision_id, bank, topic, content, drawn, is_void, is_exportable in asked:
        # One that nobody has answered may be open in an exam or a drill.
        if not (answers[revision_id] or is_void):
            continue
        score, question = scores[revision_id], question_of(content)
        given, times = score.most_tempting() or (None, None)
        if drawn:
            question = calculated.instance(question, (given and given.drawn) or drawn)
        key = key_of(question) if is_exportable or is_operator else None
        yield (
            *(bank, topic, plain(question.prompt), question.kind.value, key),
            *(_CORRECTIONS[is_void], answers[revision_id]),
            *(score.attempts, score.right, _percent(score.right, score.attempts)),
            *(in_words(question, given.response) if given else None, times),
        )
