"""What one cell can hold: a list, labelled options, a tick, a date, HTML or guarded text."""

import ast
import json
import re
import unicodedata
import warnings
from collections.abc import Iterable, Sequence
from contextlib import suppress
from datetime import date, datetime
from itertools import islice, takewhile

from banks.model.limits import MAX_OPTIONS, MAX_QUESTION_CHARS
from banks.model.question import LETTERS
from banks.model.vocabulary import ALPHABETS, LOOK_ALIKES, OPTION_DIGITS, TRUTH_WORDS
from banks.readers.documents.html import markup_of
from banks.readers.documents.html.tags import has_html, unescaped
from banks.readers.short_answers import initials_of

# What a spreadsheet program would take for a formula or a date, or would round or unpad.
NEEDS_GUARD = re.compile(r"'*+(?:[=+\-@\t\r]|\d++[/:-]\d|0\d|\d{12}|\d++e\d++$)")
TICKS = (
    TRUTH_WORDS
    | dict.fromkeys(("1", "x", "*", "+", "t", "y", "correct", "right", *"✓✔✅√"), True)
    | dict.fromkeys(("", "0", "-", "f", "n", "incorrect", "wrong", *"✗✘❌×"), False)
)
_SIGN_PAIRS = ({"√", "×"}, {"✓", "✗"})
# A letter or digit with its bracket or full stop. "1.5" and "A.D." have none.
LABEL = re.compile(r"[(（]?(\w)(?:[)）．、]|\.(?!(?<=\d\.)\d|\w\.)|: )\s*+")
_BARE_LABEL = re.compile(r"([A-J]) ++")

_AS_LATIN = str.maketrans(LOOK_ALIKES)
_SEQUENCES = [labels.translate(_AS_LATIN) for labels in (LETTERS, *ALPHABETS, OPTION_DIGITS)]
_INNER_LABEL = re.compile(rf"(?<![^\s,;|]){LABEL.pattern}")
_MAX_LABELS = 50
_SEPARATORS = ("\n", "||", "|", ";;", ";", "##", "~", " / ", ",")
_MAPPING_KEY = re.compile(r"""(['"])([A-Ja-j])\1: ?""")
_ABOUT_HTML = re.compile(r"\b(?:x?html5?|xml|jsx|css|dom|markup|tags?|entity)\b", re.IGNORECASE)
_WHOLE_DATE = re.compile(
    r"\d{4}([-/.])\d\d?\1\d\d?|\d\d?([-/.])\w{1,3}\2\d{4}"
    r"|(?:\d\w{0,3} (?:of )?[A-Za-z]{3,9}\.?|[A-Za-z]{3,9}\.? \d\w{0,3}),? \d{4}"
)
_DATE_ORDERS = ("%Y %m %d", "%d %m %Y", "%m %d %Y", "%d %B %Y", "%d %b %Y", "%B %d %Y", "%b %d %Y")


def verdicts_in(answers: Iterable[str]) -> dict[str, bool]:
    """Return what each answer means in capitals, if all are two signs or initials for a verdict."""
    capitals = {answer.upper() for answer in answers}
    if pair := initials_of(capitals):
        return {pair.true: True, pair.false: False}
    return {sign: TICKS[sign] for sign in capitals} if capitals in _SIGN_PAIRS else {}


def mostly(findings: Iterable[object], share: float = 0.8) -> bool:
    """Say whether there are findings, and at least this share of them is true."""
    found = [bool(each) for each in findings]
    return bool(found) and sum(found) >= share * len(found)


def asks(text: str) -> bool:
    return "?" in text or "？" in text or "؟" in text


def script_of(text: str) -> str:
    """Return what a text's first letter or digit is: "LATIN", "CYRILLIC", "DIGIT" and so on."""
    first = re.search(r"\w", text)
    return unicodedata.name(first[0], "?").split()[0] if first else ""


def as_latin(letters: str) -> str:
    """Return capitals, with the Latin one for each that looks like it."""
    return letters.upper().translate(_AS_LATIN)


def are_in_sequence(labels: Iterable[str]) -> bool:
    """Say whether labels are the first letters of some alphabet, or the first digits."""
    written = as_latin("".join(labels))
    return len(written) > 1 and any(sequence.startswith(written) for sequence in _SEQUENCES)


def without_labels(options: Sequence[str]) -> Sequence[str]:
    """Remove "A)", "B)" and so on, if every option has its own. Three or more need no bracket."""
    filled = list(filter(None, options))
    for pattern in (LABEL, _BARE_LABEL) if len(filled) > 2 else (LABEL,):
        labels = list(takewhile(bool, map(pattern.match, filled)))
        if len(labels) == len(filled) and are_in_sequence(label[1] for label in labels if label):
            texts = [pattern.sub("", text, count=1) for text in options]
            return texts if sum(map(bool, texts)) == len(filled) else options
    return options


def split_at_labels(text: str) -> tuple[str, list[str]]:
    """Split "Which? A) one B) two" into its start and its options, if it has any."""
    labels = list(islice(_INNER_LABEL.finditer(text), _MAX_LABELS))
    for sequence in _SEQUENCES if len(labels) > 1 else ():
        found: list[re.Match[str]] = []
        for label in labels:
            is_next = as_latin(label[1]) == sequence[len(found) : len(found) + 1]
            if is_next and (not found or label[1].islower() == found[0][1].islower()):
                found.append(label)
        if len(found) > 1:
            ends = [label.start() for label in found[1:]] + [len(text)]
            parts = [text[label.end() : end] for label, end in zip(found, ends, strict=True)]
            return text[: found[0].start()].strip(), [part.strip(" \t\n,;|") for part in parts]
    return text, []


def split_list(cell: str, separator: str) -> list[str]:
    """Return the items of a list that has this separator, or is written as in JSON or Python."""
    if (items := _literal_list(cell)) is not None:
        return [item.encode(errors="replace").decode().strip() for item in items]
    return [item.strip() for item in cell.split(separator)] if cell else []


def split_options(cell: str, separator: str) -> list[str]:
    """Return the options that share a cell. One too many is enough to refuse them."""
    if cell.startswith("{") and are_in_sequence(key for _, key in _MAPPING_KEY.findall(cell)):
        cell = f"[{_MAPPING_KEY.sub('', cell[1:-1])}]"
    if LABEL.match(cell):
        start, options = split_at_labels(cell)
        if options and not start:
            return options
    separator = ", " if separator == "," and ", " in cell else separator
    return split_list(cell, separator)[: MAX_OPTIONS + 1]


def shared_separator(cells: Sequence[str]) -> str | None:
    """Return what a column's lists are split by, or None if it holds no lists."""
    for separator in _SEPARATORS:
        if mostly((len(split_options(cell, separator)) > 1 for cell in cells), 0.6):
            return separator
    return None


def _literal_list(cell: str) -> list[str] | None:
    if cell[:1] + cell[-1:] != "[]" or len(cell) > MAX_QUESTION_CHARS:
        return None
    with suppress(ValueError, RecursionError):
        items = json.loads(cell, parse_float=str, parse_int=str)
        if all(isinstance(item, str) for item in items):
            return list(items)
    with suppress(ValueError, SyntaxError, TypeError, RecursionError, MemoryError):
        with warnings.catch_warnings(action="ignore"):
            # NumPy prints no commas, and Python would join the neighbours into one text.
            items = ast.literal_eval(re.sub(r"""(?<=[^\s,\[]['"])\s+(?=['"])""", ", ", cell))
        if isinstance(items, list):
            return [str(item) for item in items]
    return None


def date_in(text: str) -> date | None:
    """Read a whole date, unless its day and month could be each other, as in 01/02/1914."""
    if not _WHOLE_DATE.fullmatch(text):
        return None
    parts = re.findall(r"\d+|[^\W\d]+", re.sub(r"(?<=\d)(?:st|nd|rd|th)(?: of)?", "", text))
    days = set()
    for order in _DATE_ORDERS:
        with suppress(ValueError):
            days.add(datetime.strptime(" ".join([*parts, "Z"]), f"{order} %z").date())
    return days.pop() if len(days) == 1 else None


def unguarded(cell: str) -> str:
    """Take off the apostrophe that our export puts before a formula or a date."""
    return cell[1:] if cell.startswith("'") and NEEDS_GUARD.match(cell) else cell


def is_about_html(prompt: str) -> bool:
    return not prompt.startswith("<p") and bool(_ABOUT_HTML.search(re.sub("<[^<>]*>", " ", prompt)))


def without_html(cell: str) -> str:
    """Turn a cell's HTML into markup."""
    if "`" in cell or not has_html(cell):
        return cell
    if (items := _literal_list(cell)) is not None:
        return json.dumps([without_html(item) for item in items], ensure_ascii=False)
    return (markup_of(cell, keep_lines=True) if "<" in cell else unescaped(cell).strip()) or cell
