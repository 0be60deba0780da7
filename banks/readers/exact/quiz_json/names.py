"""Translates the keys of JSON into English, by the words that are known from sheets' headers."""

import re
from functools import lru_cache

from banks.readers.sheets.header import ColumnRole, role_of, words_of

# The key for one value, and for several.
_NAMES = {
    ColumnRole.PROMPT: ("question", "questions"),
    ColumnRole.OPTION_LIST: ("option", "options"),
    ColumnRole.ANSWER: ("answer", "answers"),
    ColumnRole.KEY: ("correct", "correct"),
    ColumnRole.WRONG: ("incorrect", "incorrect"),
    ColumnRole.EXPLANATION: ("explanation", "explanation"),
    ColumnRole.TOPIC: ("topic", "topics"),
    ColumnRole.PICTURE: ("image", "images"),
}
_LABEL = re.compile(r"(?:\d|(?<= )[a-j])$")
_WORD_FOR_TEXT = re.compile(r"te(?:xto|xte|sto|kst|ks)|текст")


def in_english(key: str, value: object) -> str:
    """Return the English key that means the same, or the key itself if none is known."""
    return _english_key(key[:100], is_several=isinstance(value, list | dict))


@lru_cache(maxsize=1000)
def _english_key(key: str, *, is_several: bool) -> str:
    words = words_of(key)
    role = role_of(key)
    if role is None or role not in _NAMES:
        return "text" if _WORD_FOR_TEXT.fullmatch(words) else key
    label = _LABEL.search(words)
    if role is ColumnRole.ANSWER and " " in words and not label:
        return key  # Such as the answer that a user gave
    singular, plural = _NAMES[role]
    name = plural if is_several else singular
    return name + label[0] if label else name
