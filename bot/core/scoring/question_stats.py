"""How a class did on a question at the first attempt, and which wrong answer tempted it most."""

import json
from collections import Counter
from collections.abc import Hashable
from dataclasses import dataclass, field
from functools import lru_cache
from typing import NamedTuple

from banks.grading import Unreadable
from banks.grading.numbers import read_number
from banks.grading.units import readings_of, split_unit
from bot.core.rounds.responses import Response


class StoredResponse(NamedTuple):
    """A response and its round's drawn numbers, both as stored."""

    response_json: str
    drawn_json: str | None

    @property
    def response(self) -> Response:
        response: Response = json.loads(self.response_json)
        return response

    @property
    def drawn(self) -> dict[str, float] | None:
        return json.loads(self.drawn_json) if self.drawn_json else None


@lru_cache(maxsize=4096)
def mistake_key(given: StoredResponse) -> Hashable:
    """Return a key that is equal for responses that are the same mistake.

    An option is the same whatever numbers were drawn. Typed text is so only for the same numbers.
    """
    response = given.response
    if not isinstance(response, str):
        return tuple(response)
    number, unit = split_unit(response)
    try:
        return read_number(number), frozenset(readings_of(unit)), given.drawn_json
    except Unreadable:
        return " ".join(response.casefold().split()), given.drawn_json


@dataclass(slots=True)
class QuestionStats:
    """The first attempts at one question: how many, how many right, and the wrong responses."""

    attempts: int = 0
    right: int = 0
    wrong: Counter[StoredResponse] = field(default_factory=Counter)

    def add(self, is_right: bool, given: StoredResponse, times: int = 1) -> None:
        self.attempts += times
        if is_right:
            self.right += times
        else:
            self.wrong[given] += times

    def most_tempting(self) -> tuple[StoredResponse, int] | None:
        """Return the commonest wrong answer in its commonest spelling, and how many gave it."""
        commonest_spellings: dict[Hashable, StoredResponse] = {}
        times: Counter[StoredResponse] = Counter()
        for given in sorted(self.wrong, key=lambda given: (-self.wrong[given], str(given))):
            spelling = commonest_spellings.setdefault(mistake_key(given), given)
            times[spelling] += self.wrong[given]
        return times.most_common(1)[0] if times else None


def strength(right: int, attempts: int) -> float:
    """Return accuracy pulled towards a half, so that one slip does not make a topic the weakest."""
    return (right + 1) / (attempts + 2)
