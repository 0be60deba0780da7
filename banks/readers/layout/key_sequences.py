"""Finds keys that are listed with no numbers, as in "Answers: B, C, A, D".

Only their count ties them to their questions, so there must be exactly one for each.
"""

import re
from bisect import bisect_left
from functools import lru_cache

from banks.readers.layout import labels, option_lists
from banks.readers.layout.key_lists import KeyList
from banks.readers.layout.key_rows import is_title
from banks.readers.layout.lines import Line, Role, is_numbered, key_line

_LONE_CHARACTERS = re.compile(r"\w(?:[\s,;.、，-]++\w)*+\.?|[A-E]{3,}+")
_MIN_KEYS = 3


def take_key_sequences(lines: list[Line]) -> tuple[list[Line], list[KeyList]]:
    """Return the lines that are left, and a list for each sequence. One that fits none is empty."""
    sequences = _sequences(lines)
    if not sequences:
        return lines, []
    taken = {line for sequence in sequences for line in sequence}
    starts = [x.lines[0].index for x in option_lists.lettered([x for x in lines if x not in taken])]
    stated = [-1, *(line.index for line in lines if line.role is Role.KEY or line in taken)]
    lists = []
    for sequence in sequences:
        first, last = sequence[0], sequence[-1]
        keys = [key for line in sequence for key in _keys_in(line)]
        above = stated[bisect_left(stated, first.index) - 1]
        waiting = bisect_left(starts, first.index) - bisect_left(starts, above)
        if starts and last.index < starts[0]:
            waiting = len(starts)
        # The keys of one question are in order, and none comes twice.
        if waiting < _MIN_KEYS or (len(keys) != waiting and keys == sorted(set(keys))):
            taken.difference_update(sequence)
            continue
        lists.append(KeyList(first))
        if len(keys) == waiting:
            start = _first_number(lines[above + 1 : first.index], waiting)
            lists[-1].keys = {n: [key_line(first, key)] for n, key in enumerate(keys, start)}
    return [line for line in lines if line not in taken], lists


def _sequences(lines: list[Line]) -> list[list[Line]]:
    """Return the runs of lines that hold several keys and nothing else, each with its title."""
    runs: list[list[Line]] = []
    for line in lines:
        if (line.role in (Role.KEY, Role.TEXT) or line.is_loose) and _keys_in(line):
            if not runs or runs[-1][-1].index + 1 < line.index:
                runs.append([])
            runs[-1].append(line)
    sequences = []
    for run in runs:
        keys = [key for line in run for key in _keys_in(line)]
        start = run[0].index
        if len(keys) < _MIN_KEYS or len({*map(str.isdecimal, keys)}) > 1:
            continue
        if start and is_title(lines[start - 1]):
            sequences.append([lines[start - 1], *run])
        # Under a prompt, digits are its options or its data.
        elif not start or not any(map(str.isdecimal, keys)):
            sequences.append(run)
    return sequences


def _keys_in(line: Line) -> list[str]:
    is_labelled = line.role is Role.KEY or line.word in ("key", "keys")
    return _keys_of(line.text if is_labelled else line.plain)


@lru_cache(maxsize=64)
def _keys_of(text: str) -> list[str]:
    keys = re.findall(r"\w", text) if _LONE_CHARACTERS.fullmatch(text) else []
    return keys if all(map(labels.is_key_letter, keys)) or "".join(keys).isdecimal() else []


def _first_number(lines: list[Line], count: int) -> int:
    """Return the number of the first of some questions, which end these lines."""
    numbers = [int(line.label) for line in lines if is_numbered(line)]
    return numbers[0] if len(numbers) == count else 1
