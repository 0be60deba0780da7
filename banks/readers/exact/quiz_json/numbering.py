"""Decides what the numbers that are a JSON file's keys count from."""

from collections.abc import Sequence
from typing import Protocol

from banks.model.drafts import Reading
from banks.model.question import Doubt, Subject
from banks.readers.layout.tables.questions import FIRST_NUMBERS

# What a number that is a key counts the options from: 0, 1, or None if it is an option's text.
Numbering = int | None
# A numbering outlives a few faulty keys if each other one has this many times as many.
_CLEAR_LEAD = 20


class Keyed(Protocol):
    """A question's keys and options, as written."""

    keys: list[str]
    options: list[str]

    def prompt(self) -> str: ...


def numberings_of(entries: Sequence[Keyed], reading: Reading) -> list[Numbering]:
    """Return the numberings that are still possible. If two are, `reading` gets a doubt."""
    return _decided(_possible_numberings(entries), entries, reading)


def _possible_numberings(entries: Sequence[Keyed]) -> list[Numbering]:
    """Return the ways of reading a number as a key that fit the whole file."""
    keyed = [(key, entry.options) for entry in entries if entry.options for key in entry.keys]
    if any(key in options and not is_small_number(key) for key, options in keyed):
        return [None]
    numbered = [(key, options) for key, options in keyed if is_small_number(key)]
    misfits = {
        numbering: sum(place_of(key, options, numbering) is None for key, options in numbered)
        for numbering in (None, 0, 1)
    }
    fewest, next_fewest, _most = sorted(misfits.values())
    if next_fewest < _CLEAR_LEAD * fewest:
        return []
    return [numbering for numbering, count in misfits.items() if count == fewest]


def _decided(
    numberings: list[Numbering], entries: Sequence[Keyed], reading: Reading
) -> list[Numbering]:
    """Where keys may count from 0 or from 1, follow the sender's decision, or ask for one."""
    if numberings != [0, 1]:
        return numberings
    if (decision := reading.decisions.get(Subject.KEY, "")) in FIRST_NUMBERS:
        return [FIRST_NUMBERS[decision]]
    for entry in entries:
        if entry.options and len(entry.keys) == 1 and is_small_number(entry.keys[0]):
            number = int(entry.keys[0])
            choices = {entry.options[number - first]: name for name, first in FIRST_NUMBERS.items()}
            if len(choices) == len(FIRST_NUMBERS):
                reading.doubt = Doubt(Subject.KEY, entry.prompt(), tuple(choices.items()))
                break
    return numberings


def is_small_number(key: str) -> bool:
    return key.isascii() and key.isdigit() and len(key) <= 2


def place_of(number: str, options: list[str], numbering: Numbering) -> int | None:
    """Return the place of the option that a number names under one numbering, if any."""
    if numbering is None:
        return options.index(number) if number in options else None
    place = int(number) - numbering
    return place if 0 <= place < len(options) else None
