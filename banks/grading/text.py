"""Grades a typed text against the accepted answers, each as a whole."""

import re
from collections.abc import Callable, Iterator
from itertools import product

from banks.grading.errors import NearMiss, Unreadable
from banks.grading.notation import plain, without_accents
from banks.grading.quantities import is_quantity, quantity_in
from banks.grading.tokens import (
    SCRIPT_MARKS,
    Tokens,
    joined,
    neighbours,
    tokens,
    without_script_marks,
)
from banks.grading.typos import american, is_close, singular
from banks.grading.units import split_unit
from banks.model.question import Question

_ARTICLE = re.compile(r"""["']?(?:the|an?) (?=["'(]?\w)(?=.*\w\w)""")
_GLOSSED = re.compile(r"([^()]+) \(([^()]+)\)\.?")
# Closing these up can make another word: an ion, re-sign, we'll.
_PARTED = re.compile(r"(?:an?|the) (?=\w{3})|(?:re|un)-|\w+'\w+\W*$")
_NOT_LETTERS = re.compile(r"[ -@\[-`{-~]")
_GROUPED = re.compile(r"\d{1,3},\d{3}")
_CARDINALS = "zero one two three four five six seven eight nine ten eleven twelve"
_ROMAN = "i ii iii iv v vi vii viii ix"
_DIGITS = {word: str(n) for n, word in enumerate(_CARDINALS.split())}
_ROMAN_DIGITS = {word: str(n) for n, word in enumerate(_ROMAN.split(), 1)}


def grade_text(question: Question, typed: str) -> bool:
    if not _has_words(typed):
        # Signs alone are an answer only to a question such as "Which operator…?"
        if not plain(typed) or all(map(_has_words, question.answers)):
            raise Unreadable("Type your answer in words or numbers.")
        return plain(typed) in map(plain, question.answers)
    worded = []
    for answer in question.answers:
        quantity = quantity_in(answer)
        verdict = is_quantity(typed, *quantity) if quantity else None
        if verdict:
            return True
        if verdict is None:
            worded.append(answer)
            # "1,000 m" has no one value, but its figure will do as it is written.
            figure, unit = split_unit(answer)
            if unit and _GROUPED.fullmatch(figure):
                worded.append(figure)
    if _fits(typed, worded, _is_same):
        return True
    # A word that the prompt uses is a real word, and so no slip for another.
    real_words = frozenset(tokens(question.prompt))
    if _fits(typed, worded, lambda text, key: _is_near(text, key, real_words)):
        raise NearMiss
    return False


def _fits(typed: str, keys: list[str], matches: Callable[[str, str], bool]) -> bool:
    def fits(text: str) -> bool:
        return any(matches(text, key) for key in keys)

    # "Support vector machine (SVM)" is right when each half is.
    glossed = _GLOSSED.fullmatch(typed.strip())
    return fits(typed) or bool(glossed and all(map(fits, glossed.groups())))


def _is_same(typed: str, key: str) -> bool:
    a, b = plain(typed), plain(key)
    for parted, closed in ((a, b), (b, a)):
        is_one_word = closed.rstrip(".!").isalpha()
        if (
            is_one_word
            and _PARTED.match(parted)
            and joined(tokens(parted)) == joined(tokens(closed))
        ):
            return False
    return any(
        joined(x) == joined(y) or [*map(american, x)] == [*map(american, y)]
        for x, y in _pairs(typed, key)
    )


def _is_near(typed: str, key: str, real_words: frozenset[str]) -> bool:
    return any(_is_misspelt(x, y, real_words) for x, y in _pairs(typed, key))


def _has_words(text: str) -> bool:
    return any(map(str.isalnum, plain(text)))


def _forms(text: str) -> set[Tokens]:
    """Return the tokens with and without a leading article, and with numerals as digits."""
    found = tokens(text)
    forms = {found, found[1:]} if _ARTICLE.match(plain(text)) else {found}
    return forms | {tuple(_with_digits(form)) for form in forms}


def _with_digits(found: Tokens) -> Iterator[str]:
    for before, token, _ in neighbours(found):
        if token == "squared":
            yield from "^2"
        # A Roman numeral follows a word, as in "type II"; elsewhere i and v are variables.
        elif token in _ROMAN_DIGITS and len(before) > 2:
            yield _ROMAN_DIGITS[token]
        else:
            yield _DIGITS.get(token, token)


def _pairs(typed: str, key: str) -> Iterator[tuple[Tokens, Tokens]]:
    """Yield each form of the answer beside each form of the key."""
    for x, y in product(_forms(typed), _forms(key)):
        # R2 will do for R² and L2 for L₂, but x₂ is not x².
        if SCRIPT_MARKS.isdisjoint(x) or SCRIPT_MARKS.isdisjoint(y):
            yield without_script_marks(x), without_script_marks(y)
        else:
            yield x, y


def _is_misspelt(typed: Tokens, key: Tokens, real_words: frozenset[str]) -> bool:
    def fits(word: str, meant: str) -> bool:
        is_another_word = word in real_words and singular(word) != singular(meant)
        return not is_another_word and is_close(word, meant)

    a, b = without_accents(joined(typed)), without_accents(joined(key))
    if len(typed) == len(key) and all(map(fits, typed, key)):
        return True
    if len(typed) == len(key) and all(map(str.isalnum, (*typed, *key))):
        return a == b and real_words.isdisjoint(typed)
    # Spaced differently, so a lone letter must not pass for a slip: "hepatitis A".
    if a != b and _lone_letters(typed) - _lone_letters(key):
        return False
    if any(
        joined(key[:n] + key[n + 1 :]) == joined(typed) for n in range(len(key)) if key[n].isalnum()
    ):
        return False
    return _NOT_LETTERS.findall(a) == _NOT_LETTERS.findall(b) and is_close(
        _NOT_LETTERS.sub("", a), _NOT_LETTERS.sub("", b)
    )


def _lone_letters(found: Tokens) -> set[str]:
    return {token for token in found if len(token) == 1 and token.isascii()}
