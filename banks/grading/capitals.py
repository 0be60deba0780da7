"""Finds capitals that change a symbol: Co is cobalt, and CO is carbon monoxide."""

import re

MAX_SYMBOL_LETTERS = 4

_WORD = re.compile(r"[^\W\d_]+")


def changes_a_symbol(typed: str, key: str) -> bool:
    """Say whether a short mixed-case symbol of the key was typed with other capitals on purpose."""
    key_words = _WORD.findall(key)
    symbols = {word for word in key_words if _is_symbol(word)}
    has_ordinary_word = any(len(word) > 2 and word not in symbols for word in key_words)
    if typed.isupper() and has_ordinary_word:
        return False  # "LA PAZ" is only caps lock.
    lowered = {symbol.lower() for symbol in symbols}
    intended = {form for word in key_words for form in _casual_forms(word)}
    return any(word.lower() in lowered and word not in intended for word in _WORD.findall(typed))


def _is_symbol(word: str) -> bool:
    if not word.isascii() or word.islower() or word.isupper():
        return False
    return len(word) <= (2 if word.istitle() else MAX_SYMBOL_LETTERS)


def _casual_forms(word: str) -> set[str]:
    """Return a word as it is and in lower case, each also as a phone would start it."""
    return {word, word[0].upper() + word[1:], word.lower(), word.capitalize()}
