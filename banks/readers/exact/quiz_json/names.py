"""Names the fields of JSON in other languages, by the words that sheets' headers are told by."""

import re
from functools import lru_cache

from banks.readers.sheets.header import ColumnRole, role_of, words_of

# For one value, and for several.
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
_TEXT = re.compile(r"te(?:xto|xte|sto|kst|ks)|текст")


def in_english(key: str, value: object) -> str:
    return _name(key[:100], is_several=isinstance(value, list | dict))


@lru_cache(maxsize=1000)
def _name(key: str, *, is_several: bool) -> str:
    words = words_of(key)
    if (role := role_of(key)) is None or role not in _NAMES:
        return "text" if _TEXT.fullmatch(words) else key
    label = _LABEL.search(words)
    if role is ColumnRole.ANSWER and " " in words and not label:
        return key  # Such as the answer that a user gave
    return _NAMES[role][is_several] + (label[0] if label else "")
