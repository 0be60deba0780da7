"""Reads one line of a list of keys: its title, or questions' numbers with their keys."""

import re
from functools import lru_cache
from itertools import pairwise

from banks.model.vocabulary import TRUTH_WORDS
from banks.readers import vocabulary as words
from banks.readers.layout import labels
from banks.readers.layout.lines import LETTER, Line, Role, is_plain

_TITLE = re.compile(
    rf"(?:^|(?<!short)(?<!long)\W|(?<=[\u4e00-\u9fff]))(?:{words.ANSWER}|{words.KEYS})"
    r"(?:\W*+$|\s?[:：(（–—-]|\s(?:to|for|and|with|&|sheet)\s?|[与及和])",
    re.IGNORECASE,
)
_SEVERAL = re.compile(r"\W*+answer(?:s| keys?)\b", re.IGNORECASE)
_TOKEN = re.compile(
    rf"\d{{1,5}}\s?[-–—~～]++\s?\d{{1,5}}|\d++|{LETTER}++|[{words.TICKS}{words.CROSSES}|\t]"
)
_NUMBER_WORD = re.compile(rf"\b(?=\D{{1,20}}+\d)(?:{words.QUESTION})(?=\.?\s?\d)", re.IGNORECASE)
MAY_HOLD_KEYS = re.compile(r"[\W_]*+(?:[Qq][^\W\d]*+\W*+)?\d")
_INNER_WORD = re.compile(r"\D*+\d.*? ([a-z]{4,}+) \D")
_FIRST_KEYS = re.compile(r"1\W{0,3}[^\W\d]\W{1,3}2\W{0,3}[^\W\d]\W{1,3}3")
_CELL_BREAK = re.compile(r"\s*[|\t]\s*")
_MAX_TITLE_CHARS = 80
_MAX_RANGE = 100
Pairs = list[tuple[int, str]]


def is_title(line: Line) -> bool:
    """Say whether a line, such as "Answer key", could stand above a list of keys or start one."""
    if line.role is Role.KEY:
        is_named = _SEVERAL.match(line.plain) and not labels.leading_labels(line.text)[0]
        return not line.text or bool(is_named or pairs_in(line, is_titled=True))
    may_be_title = is_plain(line) or line.heading or line.role in (Role.SOLUTION, Role.SIGN)
    has_value = line.word and line.text and not MAY_HOLD_KEYS.match(line.text)
    if not may_be_title or line.asks or has_value or (line.word and line.text.isdecimal()):
        return False
    title = _TITLE.search(line.whole[: _MAX_TITLE_CHARS + 1])
    if len(line.whole) <= _MAX_TITLE_CHARS or not title:
        return bool(title)
    return bool(MAY_HOLD_KEYS.match(line.whole, title.end()))


def is_labelled_row(line: Line) -> bool:
    """Say whether a line has any label, and then what starts as a list of keys does."""
    return line.role is Role.TEXT and bool(line.word) and bool(_FIRST_KEYS.match(line.text))


def pairs_in(line: Line, *, is_titled: bool) -> Pairs:
    """Read a line of nothing but numbers and keys, or a table's row for one question."""
    text = line.text if line.role is Role.KEY or is_labelled_row(line) else line.plain
    if is_titled and line.role is not Role.KEY and not MAY_HOLD_KEYS.match(text) and is_title(line):
        text = re.split("[:：]", text, maxsplit=1)[-1]
    if not MAY_HOLD_KEYS.match(text):
        return []
    tokens = [] if _is_prose(text) else _TOKEN.findall(_NUMBER_WORD.sub("", text))
    return (
        _letter_pairs(tokens)
        or _row_pair(text, is_titled=is_titled)
        or (_digit_pairs(text) if is_titled else [])
    )


def pairs_across(line: Line, below: Line) -> Pairs:
    """Read a row of numbers above a row of keys. Either may start with a title."""
    numbers = [int(number) for number in re.findall(r"\b\d{1,5}\b", line.whole)]
    is_alone = line.plain.isdecimal() and len(below.plain) == 1 and below.plain.isalpha()
    fewest = 1 if is_alone else 2
    if len(numbers) < fewest or numbers != list(range(numbers[0], numbers[0] + len(numbers))):
        return []
    has_cells = "|" in below.whole or "\t" in below.whole
    cells = _CELL_BREAK.split(below.whole.strip("| \t")) if has_cells else below.whole.split()
    keys = cells if is_key(cells[0] or "?") else cells[1:]
    fits = len(keys) == len(numbers) and all(key and is_key(key) for key in keys)
    return list(zip(numbers, keys, strict=True)) if fits else []


@lru_cache(maxsize=1024)
def is_key(token: str) -> bool:
    """Say whether a token is letters, a digit, a tick, a cross or a verdict."""
    if token in words.TICKS + words.CROSSES or token.casefold() in (*TRUTH_WORDS, "t"):
        return True
    return labels.is_only_letters(token) or (len(token) == 1 and token.isdecimal())


def _is_prose(text: str) -> bool:
    """Say whether a text has a word that is no key, as a question's own line nearly always has."""
    word = _INNER_WORD.match(text)
    return word is not None and not is_key(word[1]) and not all(map(is_key, word[1]))


def _letter_pairs(tokens: list[str]) -> Pairs:
    pairs: Pairs = []
    starts = [place for place, token in enumerate(tokens) if token[0].isdecimal()]
    for start, end in pairwise([*starts, len(tokens)]):
        numbers = [int(number) for number in re.findall(r"\d+", tokens[start])]
        cells = "".join(f" {token} " for token in tokens[start + 1 : end]).replace("\t", "|")
        keys = cells.replace("|", " ").split()
        if len(numbers) == 2 and 0 < numbers[1] - numbers[0] < _MAX_RANGE:
            count = numbers[1] - numbers[0] + 1
            keys = keys if len(keys) == count else list("".join(keys))
            if len(keys) != count or not all(map(is_key, keys)):
                return []
            pairs += enumerate(keys, numbers[0])
        elif len(numbers) > 1 or "|" in cells.strip("| ") or not all(map(is_key, keys)):
            return []
        elif keys:
            pairs.append((numbers[0], ", ".join(keys)))
    # In "4. 144 (D)" the second number is the option's text.
    return [] if len(pairs) == 1 < len(starts) and starts[1] == 1 else pairs


def _row_pair(text: str, *, is_titled: bool) -> Pairs:
    """Read a row with a number, a key and perhaps other cells. What follows the key explains it."""
    if "|" not in text and "\t" not in text:
        return []
    number, *cells = _CELL_BREAK.split(text.strip("| "))
    digits = re.fullmatch(r"[Qq]?(\d{1,5})[.)]?", number)
    keyed = [
        place
        for place, cell in enumerate(cells)
        if cell and (is_key(cell) or labels.starts_with_letter(cell))
    ]
    if digits and len(keyed) == 1:
        return [(int(digits[1]), "\n".join(cells[keyed[0] :]))]
    is_answer = cells and not keyed and is_titled and text[0] == "|"
    return [(int(digits[1]), "\n".join(cells))] if digits and is_answer else []


def _digit_pairs(text: str) -> Pairs:
    """Read "1-3, 2-1, 3-4", whose keys are the numbers of options."""
    digits = re.findall(r"\d{1,5}", text)
    numbers, keys = [int(number) for number in digits[::2]], digits[1::2]
    is_rising = all(before < number for before, number in pairwise(numbers))
    is_pairs = len(numbers) == len(keys) > 1 and is_rising and all(len(key) == 1 for key in keys)
    return list(zip(numbers, keys, strict=True)) if is_pairs and not re.search(LETTER, text) else []
