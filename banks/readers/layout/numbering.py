"""Tells the numbers of questions from those of lists, lines of code and sections.

Each way of choosing among the numbered lines is a path, which gains for every question that it
numbers and pays for every irregular step. The best path is found by dynamic programming.
"""

import re
from bisect import bisect_left
from collections import Counter
from itertools import pairwise
from operator import attrgetter
from typing import NamedTuple

from banks.readers import vocabulary as words
from banks.readers.layout.headings import could_be_heading
from banks.readers.layout.lines import Line, Role

# Gains: for a line that options or a key follow, for one that only asks, and for any other.
_WITH_ANSWER = 4.0
_ASKING = 1.0
_OTHERWISE = 0.01
# And besides, for a word such as "Question" before the number.
_NAMED = 2.5
# Costs.
_JUMP = 2.0
_RESTART = 1.5
_OTHER_SHAPE = 0.75
_CUT_LIST = 0.5
_UNLIKELY_START = 4.5
_SCORE = attrgetter("score")
_FORM = attrgetter("shape", "word", "heading")
_GAP = re.compile(r"[(（]\s++[)）]|___")
_FIRST_IN_A_CHAPTER = re.compile(r"\d++\.1\s")
SECTION = re.compile(rf"(?:.*\s)?(?:{words.SECTION})", re.IGNORECASE)


class _Path(NamedTuple):
    score: float
    line: Line | None = None
    before: "_Path | None" = None


_NO_PATH = _Path(float("-inf"))


class _Paths:
    """The best paths so far: of all, and by the number that they end in."""

    def __init__(self) -> None:
        self.best = _NO_PATH
        self.by_number: dict[tuple[str, int], _Path] = {}

    def add(self, path: _Path, line: Line) -> None:
        if path.score >= self.best.score:
            self.best = path
        key = (line.word, int(line.label))
        known = self.by_number.get(key)
        if known is None or path.score >= known.score:
            self.by_number[key] = path


def question_numbers(
    lines: list[Line], ends: dict[int, bool], taken: set[Line], *, all_ask: bool
) -> list[Line]:
    """Return the numbered lines that start questions.

    `ends` has the index of each first option and each key, and says whether a prompt ends there.
    `taken` has the lines that are options. `all_ask` counts a statement as a question.
    """
    indexes, ends_prompt = list(ends), [*ends.values(), False]
    candidates = _candidates(lines, sum(ends_prompt), taken)
    stretches = [bisect_left(indexes, line.index) for _above, line in candidates]
    # In most files there is nothing to choose.
    if stretches == [place for place, is_end in enumerate(ends_prompt) if is_end]:
        numbered = [line for _above, line in candidates if not line.is_loose]
        if [int(line.label) for line in numbered] == list(range(1, len(candidates) + 1)):
            return numbered
    counts_on = _listed([line for _above, line in candidates], stretches)
    counted_on = set(counts_on.values())
    # A question gains once, so paths that end before its stretch of lines are kept apart.
    earlier, current = _Paths(), _Paths()
    earlier.best = _Path(0)
    paths: list[tuple[_Path, Line]] = []
    for place, (above, line) in enumerate(candidates):
        if place and stretches[place] != stretches[place - 1]:
            for path, end in paths:
                earlier.add(path, end)
            current, paths = _Paths(), []
        listed_above = counts_on.get(line)
        opens_list = line in counted_on
        entry_cost = _entry_cost(above, line, opens_list=opens_list)
        gain = _ASKING if all_ask or line.asks or _GAP.search(line.whole) else _OTHERWISE
        gain += _NAMED * bool(line.word and not line.is_loose)
        first_gain = gain + _WITH_ANSWER * ends_prompt[stretches[place]]
        steps = [
            _Path(before.score + gained - cost, line, before)
            for known, gained in ((earlier, first_gain), (current, gain))
            if known.best is not _NO_PATH
            for before, cost in _steps(known, line, entry_cost, listed_above)
        ]
        path = max(steps, key=_SCORE)
        # The cost of leaving a list unfinished is paid now, and returned if the path goes on in it.
        path = path._replace(score=path.score - _CUT_LIST) if opens_list else path
        current.add(path, line)
        paths.append((path, line))
    numbered = _lines_on(max(earlier.best, current.best, key=_SCORE))
    if len({bisect_left(indexes, line.index) for line in numbered}) * 2 < sum(ends_prompt):
        numbered = _without_statements(numbered, candidates, counts_on)
    return _without_strays(numbered)


def _candidates(lines: list[Line], questions: int, taken: set[Line]) -> list[tuple[Line, Line]]:
    """Return the lines that could be numbered questions, each with the line above it."""
    found = [
        (above, line)
        for above, line in zip([Line(0, "", "", heading=1), *lines], lines, strict=False)
        if line.role is Role.NUMBER and line not in taken
    ]
    # Keys and options that are only digits count on now and then, by chance.
    lone = [line for _above, line in found if line.is_loose and not line.word and not line.text]
    if sum(int(b.label) == int(a.label) + 1 for a, b in pairwise(lone)) < 0.6 * (len(lone) - 1):
        taken = taken | set(lone)
        found = [(above, line) for above, line in found if line not in taken]
    uses = Counter(line.word for _above, line in found)
    # An unknown word numbers questions only if it stands before many of them.
    steady = {
        word
        for word, count in uses.items()
        if count > max(1, 0.4 * questions) and not SECTION.fullmatch(word)
    }
    return [(above, x) for above, x in found if not x.is_loose or not x.word or x.word in steady]


def _listed(lines: list[Line], stretches: list[int]) -> dict[Line, Line]:
    """Return the line that each counts on from, where no options stand between the two."""
    listed = {}
    for (before, first), (line, second) in pairwise(zip(lines, stretches, strict=True)):
        is_alike = first == second and (before.word, before.shape) == (line.word, line.shape)
        if is_alike and int(line.label) == int(before.label) + 1:
            listed[line] = before
    return listed


def _entry_cost(above: Line, line: Line, *, opens_list: bool) -> float:
    """Return the cost of a number that does not follow from the question before."""
    is_introduced = opens_list and not above.heading and above.whole.endswith((":", "："))
    if line.is_loose and _FIRST_IN_A_CHAPTER.match(line.plain) and (line.asks or line.look):
        return 0
    if line.is_loose or (is_introduced and not line.asks):
        return _UNLIKELY_START
    if int(line.label) > 1:
        return _JUMP
    return 0 if above.heading or could_be_heading(above) else _RESTART


def _steps(
    known: _Paths, line: Line, entry_cost: float, listed_above: Line | None
) -> list[tuple[_Path, float]]:
    """Return the paths that a line could extend, each with the cost of doing so."""
    counted = known.by_number.get((line.word, int(line.label) - 1))
    steps = [(counted, 0.0)] if counted else []
    steps.append((known.best, entry_cost))
    priced = []
    for path, cost in steps:
        before = path.line
        if listed_above:
            cost += -_CUT_LIST if before is listed_above else _CUT_LIST
        if before and _FORM(before) != _FORM(line):
            cost += _OTHER_SHAPE
        priced.append((path, cost))
    return priced


def _lines_on(path: _Path | None) -> list[Line]:
    lines = []
    while path and path.line:
        lines.append(path.line)
        path = path.before
    return lines[::-1]


def _without_statements(
    numbered: list[Line], candidates: list[tuple[Line, Line]], counts_on: dict[Line, Line]
) -> list[Line]:
    """Leave out the lists from 1 inside prompts, where most questions have no number."""
    statements = set()
    counted_on = set(counts_on.values())
    for above, line in candidates:
        is_first = line.label == "1" and not (above.heading or line.is_apart or line.asks)
        if (is_first and line in counted_on) or counts_on.get(line) in statements:
            statements.add(line)
    return [line for line in numbered if line not in statements]


def _without_strays(lines: list[Line]) -> list[Line]:
    """Leave out each number with no dot that none counts up to or on from, as in "120 : 6 = ?"."""
    counted = {
        line
        for pair in pairwise(lines)
        if 0 < int(pair[1].label) - int(pair[0].label) <= 2
        for line in pair
    }
    return [line for line in lines if line in counted or line.word or not line.is_loose]
