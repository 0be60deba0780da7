"""What a class's answers add up to. It runs in the worker."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from datetime import date
from math import ceil
from typing import NamedTuple, TypeVar

from bot.core.calendar.terms import DAY
from bot.core.scoring.question_stats import Given, QuestionStats, meaning, strength
from bot.features.reports import wrong_keys
from bot.features.reports.wrong_keys import Attempt, Split

FEWEST_ATTEMPTS = 5
SHOWN_TOPICS = 5
SHOWN_QUESTIONS = 3
FEWEST_COLUMNS, MOST_COLUMNS = 7, 91

Key = TypeVar("Key", int, tuple[str, int])


class Logged(NamedTuple):
    person_id: int
    day: date
    topic_name: str
    bank_id: int
    revision_id: int
    is_first: bool
    is_right: bool
    response_json: str
    drawn_json: str | None


@dataclass(frozen=True, slots=True)
class Missed:
    revision_id: int
    attempts: int
    right: int
    tempting: Given
    tempted: int


@dataclass(frozen=True, slots=True)
class Participation:
    """How many people answered anything in each period, up to `end`."""

    start: date
    end: date
    days_each: int
    people: list[int]
    last_week: int
    week_before: int


@dataclass(frozen=True, slots=True)
class ClassReport:
    people: int
    attempts: int
    right: int
    participation: Participation
    # Name, right and attempts, the weakest first.
    topics: list[tuple[str, int, int]]
    hardest: list[Missed]
    suspects: list[tuple[Missed, Split]]
    suspect_count: int
    checked_keys: int


def report_of(rows: Iterable[Iterable[object]], today: date) -> ClassReport:
    """Each row has the fields of `Logged`, and there is at least one."""
    log = [Logged._make(row) for row in rows]
    by_topic: defaultdict[tuple[str, int], QuestionStats] = defaultdict(QuestionStats)
    by_question: defaultdict[int, QuestionStats] = defaultdict(QuestionStats)
    attempts = []
    for each in log:
        if each.is_first:
            given = Given(each.response_json, each.drawn_json)
            by_topic[each.topic_name, each.bank_id].add(each.is_right, given)
            by_question[each.revision_id].add(each.is_right, given)
            answer = None if each.is_right else meaning(given)
            attempts.append(Attempt(each.person_id, each.revision_id, each.is_right, answer))
    splits = wrong_keys.splits_of(attempts)
    suspects = {split.revision_id: split for split in wrong_keys.suspects(splits)}
    hardest = [n for n in _weakest(by_question) if by_question[n].wrong and n not in suspects]
    topics = [(key[0], by_topic[key].right, by_topic[key].attempts) for key in _weakest(by_topic)]
    return ClassReport(
        people=len({each.person_id for each in log}),
        attempts=len(attempts),
        right=sum(attempt.is_right for attempt in attempts),
        participation=_participation(log, today),
        topics=topics[:SHOWN_TOPICS],
        hardest=[_missed(n, by_question[n]) for n in hardest[:SHOWN_QUESTIONS]],
        suspects=[(_missed(n, by_question[n]), suspects[n]) for n in [*suspects][:SHOWN_QUESTIONS]],
        suspect_count=len(suspects),
        checked_keys=len(splits),
    )


def _weakest(scores: Mapping[Key, QuestionStats]) -> list[Key]:
    enough = (key for key, score in scores.items() if score.attempts >= FEWEST_ATTEMPTS)
    return sorted(enough, key=lambda key: (strength(scores[key].right, scores[key].attempts), key))


def _missed(revision_id: int, score: QuestionStats) -> Missed:
    tempting = score.most_tempting()
    assert tempting
    return Missed(revision_id, score.attempts, score.right, *tempting)


def _participation(log: Sequence[Logged], today: date) -> Participation:
    people_on: defaultdict[date, set[int]] = defaultdict(set)
    for each in log:
        people_on[each.day].add(each.person_id)
    end = max(today, *people_on)

    def people_in(days: int, periods_ago: int) -> int:
        ages = range(days * periods_ago, days * (periods_ago + 1))
        return len(set[int]().union(*(people_on.get(end - DAY * age, ()) for age in ages)))

    span = max((end - min(people_on)).days + 1, FEWEST_COLUMNS)
    days_each = 1 if span <= MOST_COLUMNS else 7
    columns = min(ceil(span / days_each), MOST_COLUMNS)
    people = [people_in(days_each, ago) for ago in reversed(range(columns))]
    start = end - DAY * (columns * days_each - 1)
    return Participation(start, end, days_each, people, people_in(7, 0), people_in(7, 1))
