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

FEWEST_TAKERS = 16
FEWEST_OTHER_ATTEMPTS = 5
AGREEING_SHARE = 0.6
AGREEMENT_BY_CHANCE = 0.01
# For all questions together.
GAP_BY_CHANCE = 0.02


class Attempt(NamedTuple):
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
        """Likewise, how far the strong half prefers that wrong answer to the key: a sign test."""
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
    usual = {n: sum(a.is_right for a in taken) / len(taken) for n, taken in by_question.items()}
    leads: defaultdict[int, float] = defaultdict(float)
    counts: Counter[int] = Counter()
    for revision_id, taken in by_question.items():
        for attempt in taken:
            leads[attempt.person_id] += attempt.is_right - usual[revision_id]
            counts[attempt.person_id] += 1

    def strength(attempt: Attempt) -> tuple[float, int]:
        elsewhere = leads[attempt.person_id] - (attempt.is_right - usual[attempt.revision_id])
        # Rounded, so that the answer being judged cannot break a tie through float error.
        return round(elsewhere / (counts[attempt.person_id] - 1), 9), attempt.person_id

    splits = []
    for taken in by_question.values():
        known = [a for a in taken if counts[a.person_id] > FEWEST_OTHER_ATTEMPTS]
        if len(known) >= FEWEST_TAKERS:
            splits.append(_split(sorted(known, key=strength)))
    return splits


def _split(weakest_first: Sequence[Attempt]) -> Split:
    half = len(weakest_first) // 2
    weak, strong = weakest_first[:half], weakest_first[-half:]
    wrong = Counter(attempt.answer for attempt in strong if not attempt.is_right)
    rights = (sum(attempt.is_right for attempt in each) for each in (strong, weak))
    return Split(weak[0].revision_id, half, next(rights), next(rights), max([0, *wrong.values()]))


def suspects(splits: Sequence[Split]) -> list[Split]:
    """Return the likely wrong keys, the likeliest first."""
    least_gap = -NormalDist().inv_cdf(GAP_BY_CHANCE / max(len(splits), 1))
    least_agreement = -NormalDist().inv_cdf(AGREEMENT_BY_CHANCE)
    found = (
        split
        for split in splits
        if split.gap >= least_gap
        or (split.strong_right <= split.weak_right and split.agreement >= least_agreement)
    )
    return sorted(found, key=lambda split: (-max(split.gap, split.agreement), split.revision_id))
