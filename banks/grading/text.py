"""Grades a typed text against the accepted answers, each as a whole."""

import re
from bisect import bisect_right
from collections.abc import Iterator
from itertools import accumulate

from banks.grading.errors import Unreadable
from banks.grading.notation import plain
from banks.grading.tokens import (
    SCRIPT_MARKS,
    Tokens,
    joined,
    neighbours,
    tokens,
    without_script_marks,
)
from banks.grading.typos import is_spelling_of, shared_start
from banks.question import Question

_ARTICLE = re.compile(r"""["']?(?:the|an?) (?=["'(]?\w)(?=.*\w\w)""")
_GLOSSED = re.compile(r"([^()]+) \(([^()]+)\)\.?")
_SHORT_WORD = re.compile("(?=.*[aeiou])[a-z]{3}")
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
    keys = [form for answer in question.answers for form in _forms(answer)]
    # A word that the prompt uses is a real word, and so no slip for another.
    real_words = frozenset(tokens(question.prompt))

    def is_accepted(text: str) -> bool:
        return any(_matches(form, key, real_words) for form in _forms(text) for key in keys)

    # "Support vector machine (SVM)" is right when each half is.
    glossed = _GLOSSED.fullmatch(typed.strip())
    return is_accepted(typed) or bool(glossed and all(map(is_accepted, glossed.groups())))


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


def _matches(typed: Tokens, key: Tokens, real_words: frozenset[str]) -> bool:
    # R2 will do for R² and L2 for L₂, but x₂ is not x².
    if SCRIPT_MARKS.isdisjoint(typed) or SCRIPT_MARKS.isdisjoint(key):
        typed, key = without_script_marks(typed), without_script_marks(key)
    return joined(typed) == joined(key) or _is_misspelt(typed, key, real_words)


def _is_misspelt(typed: Tokens, key: Tokens, real_words: frozenset[str]) -> bool:
    def fits(word: str, meant: str) -> bool:
        if word in real_words and word.removesuffix("s") != meant.removesuffix("s"):
            return False
        # A word as short as "new" changes with an s, but hardly at the end of a phrase.
        ends_phrase = len(key) > 1 and meant == key[-1] and _SHORT_WORD.fullmatch(min(word, meant))
        return is_spelling_of(word, meant) or (
            bool(ends_phrase) and f"{min(word, meant)}s" in (word, meant)
        )

    if len(typed) == len(key):
        return all(map(fits, typed, key))
    # Spaced differently, so a lone letter must not pass for a slip: "hepatitis A".
    if not key or _lone_letters(typed) - _lone_letters(key):
        return False
    a, b = joined(typed), joined(key)
    starts = list(accumulate((len(joined((token,))) for token in key), initial=0))
    at = min(bisect_right(starts, shared_start(a, b)), len(key)) - 1
    tail = b[starts[at + 1] :]
    word = a[starts[at] : len(a) - len(tail)]
    return a.endswith(tail) and word.isalpha() and fits(word, key[at])


def _lone_letters(found: Tokens) -> set[str]:
    return {token for token in found if len(token) == 1}
