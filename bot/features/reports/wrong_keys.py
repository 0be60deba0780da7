"""Finds the questions that strong students miss more than weak ones, beyond what chance does.

Each question's takers are halved by how they did on the other questions. Few weak students hit a
wrong key by luck, so the gap between the halves is small and alone finds little in a class of 60.
The clearer sign is that the strong half also agrees on another answer.
"""

from collections import Counter, defaultdict
from collections.abc import Hashable, Iterable, Sequence
from dataclasses import dataclass
from math import sqrt
from statistics import NormalDist
from typing import NamedTuple

# A key is checked once this many people have tried it, each with enough other attempts.
FEWEST_TAKERS = 16
FEWEST_OTHER_ATTEMPTS = 5
# How much of the strong half must give one wrong answer, for that to count as agreement.
AGREEING_SHARE = 0.6
# The chance of a false alarm: by agreement for each question, by the gap for all together.
AGREEMENT_BY_CHANCE = 0.01
GAP_BY_CHANCE = 0.02


class Attempt(NamedTuple):
    """A person's first attempt at a question."""

    person_id: int
    revision_id: int
    is_right: bool
    # Equal for answers that say the same.
    answer: Hashable


@dataclass(frozen=True, slots=True)
class Split:
    """How one question went in the stronger and the weaker half, of `half` people each."""

    revision_id: int
    half: int
    strong_right: int
    weak_right: int
    # The most of the strong half who gave one wrong answer.
    strong_agreeing: int

    @property
    def gap(self) -> float:
        """By how many standard errors the weak half is ahead, with a continuity correction."""
        share = (self.strong_right + self.weak_right) / (2 * self.half)
        spread = sqrt(2 * self.half * share * (1 - share))
        return (self.weak_right - self.strong_right - 1) / spread if spread else 0

    @property
    def agreement(self) -> float:
        """By how many standard errors the strong half prefers its wrong answer: a sign test."""
        if self.strong_agreeing < AGREEING_SHARE * self.half:
            return 0
        lead = self.strong_agreeing - self.strong_right
        return (lead - 1) / sqrt(self.strong_agreeing + self.strong_right)


def splits_of(attempts: Iterable[Attempt]) -> list[Split]:
    """Split each question that has enough takers. A person has one attempt at it at most."""
    by_question: defaultdict[int, list[Attempt]] = defaultdict(list)
    for attempt in attempts:
        by_question[attempt.revision_id].append(attempt)
    # People meet different questions, so each answer is measured against the others to it.
    share_right = {
        revision_id: _count_right(taken) / len(taken) for revision_id, taken in by_question.items()
    }
    leads: defaultdict[int, float] = defaultdict(float)
    counts: Counter[int] = Counter()
    for revision_id, taken in by_question.items():
        for attempt in taken:
            leads[attempt.person_id] += attempt.is_right - share_right[revision_id]
            counts[attempt.person_id] += 1

    def strength(attempt: Attempt) -> tuple[float, int]:
        lead_here = attempt.is_right - share_right[attempt.revision_id]
        elsewhere = leads[attempt.person_id] - lead_here
        # Rounded, so that the answer being judged cannot break a tie through float error.
        return round(elsewhere / (counts[attempt.person_id] - 1), 9), attempt.person_id

    splits = []
    for taken in by_question.values():
        of_regulars = [each for each in taken if counts[each.person_id] > FEWEST_OTHER_ATTEMPTS]
        if len(of_regulars) >= FEWEST_TAKERS:
            splits.append(_split(sorted(of_regulars, key=strength)))
    return splits


def _split(weakest_first: Sequence[Attempt]) -> Split:
    half = len(weakest_first) // 2
    weak = weakest_first[:half]
    strong = weakest_first[-half:]
    wrong = Counter(attempt.answer for attempt in strong if not attempt.is_right)
    return Split(
        weak[0].revision_id,
        half,
        strong_right=_count_right(strong),
        weak_right=_count_right(weak),
        strong_agreeing=max(wrong.values(), default=0),
    )


def _count_right(attempts: Iterable[Attempt]) -> int:
    return sum(attempt.is_right for attempt in attempts)


def suspects(splits: Sequence[Split]) -> list[Split]:
    """Return the likely wrong keys, the likeliest first."""
    least_gap = -NormalDist().inv_cdf(GAP_BY_CHANCE / max(len(splits), 1))
    least_agreement = -NormalDist().inv_cdf(AGREEMENT_BY_CHANCE)
    found = []
    for split in splits:
        strong_do_no_better = split.strong_right <= split.weak_right
        strong_agree = split.agreement >= least_agreement
        if split.gap >= least_gap or (strong_do_no_better and strong_agree):
            found.append(split)
    return sorted(found, key=lambda split: (-max(split.gap, split.agreement), split.revision_id))
