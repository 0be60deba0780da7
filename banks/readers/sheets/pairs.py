"""Terms and definitions with a separator of their author's choice, and no quoting."""

import re
from collections import Counter

from banks.readers.sheets.cells import Row, filled_row, mostly

_MIN_PAIRS = 3
_MAX_TERM_CHARS = 200
# A run of signs with the spaces around it, or a comma that no space follows.
_SEPARATOR = re.compile(r" ?(?:[-–—=<>:;|/\\~*#@+^&%$_→\t]{1,12}+ ?|,(?![ \d]))")
_LABEL = re.compile(
    r"\W*(?:[a-j]\W|[a-j]?$|[qa]?\d{1,3}\W*$|question \w+$"
    r"|(?:question|answer|correct answer|ans)\W*\d*\W*$)",
    re.IGNORECASE,
)
_NUMBERED = re.compile(r"\W*(?:q(?:uestion)? ?)?\d+[.):]|#", re.IGNORECASE)


def pair_rows(text: str, sample: str = "") -> list[Row]:
    """Return a row for each card, or none if `sample`, the start of the text, is no such list."""
    sample = sample or text
    if "\n" in sample.strip():
        separator = _separator(sample.split("\n"))
        return _split(list(enumerate(text.split("\n"), 1)), separator) if separator else []
    for between, _ in Counter(_SEPARATOR.findall(sample)).most_common(3)[::-1]:
        if separator := _separator(sample.split(between)):
            if separator == ";" or sample.index(separator) > sample.index(between):
                continue  # The first card's own separator comes before that between cards.
            return _split([(1, card) for card in text.split(between)], separator)
    return []


def _split(lines: list[tuple[int, str]], separator: str) -> list[Row]:
    rows = (filled_row(number, line.split(separator, 1)) for number, line in lines)
    return [row for row in rows if row]


def _separator(lines: list[str]) -> str | None:
    cards = [line.strip(" ") for line in lines if line.strip()]
    counts: Counter[str] = Counter(
        mark for card in cards for mark in dict.fromkeys(_SEPARATOR.findall(card))
    )
    for mark, _ in counts.most_common(3):
        pairs = [pair for card in cards if all(pair := card.partition(mark))]
        # One title line is allowed for, however short the list.
        if len(pairs) < max(_MIN_PAIRS, min(0.85 * len(cards), len(cards) - 1)):
            continue
        terms = [term.strip() for term, _, _ in pairs]
        is_in_words = mark in ("-", "/", "_", ":", "–", "—", "; ")
        if is_in_words and not mostly((mark not in back for _, _, back in pairs), 0.9):
            continue
        if (
            mostly(len(term) <= _MAX_TERM_CHARS for term in terms)
            and 2 * len({*terms}) > len(terms)
            and not mostly(map(_LABEL.match, terms), 0.25)
            and not mostly(map(_NUMBERED.match, terms), 0.5)
        ):
            return mark
    return None
