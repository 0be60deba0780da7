"""JSON whose objects remember their lines and whose numbers stay as written, within the limits."""

import json
import re
from collections.abc import Callable, Iterator

from banks.model.drafts import ReadError
from banks.model.limits import MAX_JSON_DEPTH, MAX_JSON_VALUES

_STRING = r'"(?:[^"\\]++|\\.)*+(?:"|\\?\Z)'
_BRACKET = re.compile(rf'(?:[^"\[\]{{}}]++|{_STRING})*+([\[\]{{}}]|\Z)', re.DOTALL)
_SLIP = re.compile(rf"({_STRING})|,(?=\s*+[\]}}])|//.*+")
_BETWEEN = re.compile(r"[\s,;]*+")
_LONE_SURROGATE = re.compile("[\ud800-\udfff]")

# Gives a field another name, by its own and its value.
_Translate = Callable[[str, object], str]


class JsonNumber(str):
    """A number, as it is written."""


class JsonObject(dict[str, object]):
    """An object. Its keys are in lower case, without spaces, hyphens and underscores."""

    line = 1


def parse(text: str, translate: _Translate = lambda key, _: key) -> list[object]:
    """Return each value of the file: there are several in JSON Lines."""
    try:
        return _values(text, translate)
    except json.JSONDecodeError:
        pass
    try:
        # Files typed by hand have comments, and commas after the last item.
        return _values(_SLIP.sub(r"\1", text), translate)
    except json.JSONDecodeError as error:
        message = f"The JSON is broken or cut short ({error.msg}). Check its quotes and commas."
        raise ReadError(message, error.lineno) from error


def whole(text: str) -> str:
    """An escape can give half of a character, which nothing could store."""
    return text if text.isascii() else _LONE_SURROGATE.sub("\ufffd", text)


def _values(text: str, translate: _Translate) -> list[object]:
    lines = iter(list(_lines_of_objects(text)))

    def record(pairs: list[tuple[str, object]]) -> JsonObject:
        found = JsonObject((_key(translate(key, value)), value) for key, value in pairs)
        found.line = next(lines, 0)
        return found

    decoder = json.JSONDecoder(
        object_pairs_hook=record, parse_int=JsonNumber, parse_float=JsonNumber, strict=False
    )
    values, at = [], 0
    while (between := _BETWEEN.match(text, at)) and between.end() < len(text):
        value, at = decoder.raw_decode(text, between.end())
        values.append(value)
    return values


def _key(key: str) -> str:
    return key.lower().replace("_", "").replace("-", "").replace(" ", "")


def _lines_of_objects(text: str) -> Iterator[int]:
    """Yield the line on which each object starts, in the order in which they end."""
    if sum(map(text.count, ",[{")) > MAX_JSON_VALUES:
        raise ReadError(f"The file has more than {MAX_JSON_VALUES:,} JSON values. Split it.")
    starts, line, counted = [], 1, 0
    for bracket in _BRACKET.finditer(text):
        if bracket[1] in ("[", "{"):
            line, counted = line + text.count("\n", counted, bracket.end()), bracket.end()
            starts.append(line)
            if len(starts) > MAX_JSON_DEPTH:
                raise ReadError(f"The JSON is nested more than {MAX_JSON_DEPTH} levels deep.", line)
        elif starts:
            start = starts.pop()
            yield from [start] if bracket[1] == "}" else []
