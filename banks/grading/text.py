"""Grades a typed text against the accepted answers, each as a whole."""

import re
from collections.abc import Callable, Iterator
from itertools import product

from banks.grading.capitals import changes_a_symbol
from banks.grading.counts import is_number_of, names_what_is_counted, shortens_unit
from banks.grading.errors import NearMiss, Unreadable
from banks.grading.notation import plain, without_accents
from banks.grading.quantities import is_quantity, quantity_in
from banks.grading.spacing import are_breaks_alike, differs_by_apostrophe, word_breaks
from banks.grading.tokens import (
    SCRIPT_MARKS,
    Tokens,
    joined,
    neighbours,
    tokens,
    without_script_marks,
)
from banks.grading.typos import is_close
from banks.grading.units import split_unit
from banks.messages import _
from banks.model.question import Question
from banks.model.spelling import american, plural_stem
from banks.model.vocabulary import ROMAN_NUMERALS

_ARTICLE = re.compile(r"""["']?(?:the|an?) (?=["'(]?\w)(?=.*\w\w)""")
_GLOSSED = re.compile(r"([^()]+) \(([^()]+)\)\.?")
# It may be a name, as in "A major".
_CAPITAL_A = re.compile(r"\W*A\s")
_NOT_LETTERS = re.compile(r"[ -@\[-`{-~]")
_GROUPED = re.compile(r"\d{1,3},\d{3}")
_CARDINALS = "zero one two three four five six seven eight nine ten eleven twelve"
_DIGITS = {word: str(n) for n, word in enumerate(_CARDINALS.split())}
# A lone "x" is more often a variable than ten.
_ROMAN_DIGITS = {word: str(n) for n, word in enumerate(ROMAN_NUMERALS[:9], 1)}


def grade_text(question: Question, typed: str) -> bool:
    """Return whether a text is an accepted answer. Raise `NearMiss` if it is close to one."""
    if not _has_words(typed):
        # Signs alone are an answer only to a question such as "Which operator…?"
        if not plain(typed) or all(map(_has_words, question.answers)):
            raise Unreadable(_("Type your answer in words or numbers."))
        return plain(typed) in map(plain, question.answers)
    text_keys = []
    for answer in question.answers:
        quantity = quantity_in(answer)
        verdict = is_quantity(typed, *quantity) if quantity else None
        if verdict:
            return True
        if verdict is None:
            text_keys.append(answer)
            # "1,000 m" has no one value, but its figure will do as it is written.
            figure, unit = split_unit(answer)
            if unit and _GROUPED.fullmatch(figure):
                text_keys.append(figure)
    if _matches_any(typed, text_keys, _is_same):
        return True
    counts = [key for key in text_keys if is_number_of(typed, key)]
    if any(names_what_is_counted(question.prompt, key) for key in counts):
        return True
    if counts or any(shortens_unit(typed, key) for key in text_keys):
        raise NearMiss(_("Write out the whole answer, with any words after the number."))
    if _matches_any(typed, text_keys, _has_same_letters):
        raise NearMiss(_("Check the spaces, the capitals and any short word or apostrophe."))
    # A word that the prompt uses is a real word, and so no typo of another.
    real_words = frozenset(tokens(question.prompt))
    if _matches_any(typed, text_keys, lambda text, key: _is_near(text, key, real_words)):
        raise NearMiss
    return False


def _matches_any(typed: str, keys: list[str], matches: Callable[[str, str], bool]) -> bool:
    def matches_a_key(text: str) -> bool:
        return any(matches(text, key) for key in keys)

    if matches_a_key(typed):
        return True
    # "Support vector machine (SVM)" is right when each half is.
    glossed = _GLOSSED.fullmatch(typed.strip())
    return glossed is not None and all(map(matches_a_key, glossed.groups()))


def _is_same(typed: str, key: str) -> bool:
    """Say whether two texts are the same words, whatever their punctuation or dialect."""
    if differs_by_apostrophe(typed, key) or changes_a_symbol(typed, key):
        return False
    for typed_form, key_form in _pairs(typed, key, keeps_article=bool(_CAPITAL_A.match(key))):
        if _in_american(typed_form) == _in_american(key_form):
            return True
        if joined(typed_form) == joined(key_form) and are_breaks_alike(
            word_breaks(typed_form, typed), word_breaks(key_form, key)
        ):
            return True
    return False


def _has_same_letters(typed: str, key: str) -> bool:
    return any(
        joined(typed_form) == joined(key_form) for typed_form, key_form in _pairs(typed, key)
    )


def _in_american(found: Tokens) -> Tokens:
    return tuple(map(american, found))


def _is_near(typed: str, key: str, real_words: frozenset[str]) -> bool:
    return any(
        _is_misspelt(typed_form, key_form, real_words)
        for typed_form, key_form in _pairs(typed, key)
    )


def _has_words(text: str) -> bool:
    return any(map(str.isalnum, plain(text)))


def _forms(text: str, *, keeps_article: bool = False) -> set[Tokens]:
    """Return the tokens with and without a leading article, and with numerals as digits."""
    found = tokens(text)
    drops_article = not keeps_article and _ARTICLE.match(plain(text))
    forms = {found, found[1:]} if drops_article else {found}
    return forms | {tuple(_with_digits(form)) for form in forms}


def _with_digits(found: Tokens) -> Iterator[str]:
    for before, token, _after in neighbours(found):
        if token == "squared":
            yield from "^2"
        # A Roman numeral follows a word, as in "type II"; elsewhere i and v are variables.
        elif token in _ROMAN_DIGITS and len(before) > 2:
            yield _ROMAN_DIGITS[token]
        else:
            yield _DIGITS.get(token, token)


def _pairs(typed: str, key: str, *, keeps_article: bool = False) -> Iterator[tuple[Tokens, Tokens]]:
    """Yield each form of the answer beside each form of the key."""
    for typed_form, key_form in product(_forms(typed), _forms(key, keeps_article=keeps_article)):
        # R2 will do for R² and L2 for L₂, but x₂ is not x².
        if SCRIPT_MARKS.isdisjoint(typed_form) or SCRIPT_MARKS.isdisjoint(key_form):
            yield without_script_marks(typed_form), without_script_marks(key_form)
        else:
            yield typed_form, key_form


def _is_misspelt(typed: Tokens, key: Tokens, real_words: frozenset[str]) -> bool:
    """Say whether an answer could be the key with typos, word by word or when closed up."""

    def could_mean(word: str, meant: str) -> bool:
        is_another_word = word in real_words and plural_stem(word) != plural_stem(meant)
        return not is_another_word and is_close(word, meant)

    typed_text = without_accents(joined(typed))
    key_text = without_accents(joined(key))
    if len(typed) == len(key):
        if all(map(could_mean, typed, key)):
            return True
        if all(map(str.isalnum, (*typed, *key))):
            return typed_text == key_text and real_words.isdisjoint(typed)
    # Spaced differently, so a lone letter must not pass for a typo: "hepatitis A".
    if typed_text != key_text and _lone_letters(typed) - _lone_letters(key):
        return False
    if _lacks_one_word(typed, key):
        return False
    if _NOT_LETTERS.findall(typed_text) != _NOT_LETTERS.findall(key_text):
        return False
    return is_close(_NOT_LETTERS.sub("", typed_text), _NOT_LETTERS.sub("", key_text))


def _lacks_one_word(typed: Tokens, key: Tokens) -> bool:
    return any(
        joined(key[:place] + key[place + 1 :]) == joined(typed)
        for place, token in enumerate(key)
        if token.isalnum()
    )


def _lone_letters(found: Tokens) -> set[str]:
    return {token for token in found if len(token) == 1 and token.isascii()}
