"""Splits off the answers of a document that gives each on its question's own line."""

import re
from collections.abc import Callable
from functools import partial
from itertools import pairwise

from banks.readers import vocabulary as words
from banks.readers.layout.lines import Line, Role, classify, is_numbered, key_line

_KEY_BEFORE_NUMBER = re.compile(
    r"[\s(（\[_]*+(?P<key>[A-E]{1,5}+)[\s)）\]_]++(?P<number>\d{1,5})[.、．)]\s*+(?=\D)"
)
_LABEL = re.compile(rf"\s(?:{words.INLINE_ANSWER}|[ARJО]:\s)")
_BRACKETS = re.compile(r"\s[(\[](?=[^()\[\]]++[)\]]\.?$)")
_AFTER_QUESTION_MARK = re.compile(r"(?<=[?؟])\s++(?=[^?؟]++$)|(?<=？)(?=[^？]++$)")
_SEPARATORS = (" – ", " — ", " - ", " → ", " -> ", " => ", " = ", " : ")
_MAX_BARE_WORDS = 3
_MIN_LINES = 3

# A text's prompt and answer, if it has both.
_Sides = tuple[str, str] | None
_AllSides = dict[Line, tuple[str, str]]


def with_answers_apart(lines: list[Line]) -> list[Line]:
    """Return the lines, with each answer on a line of its own below its prompt."""
    lines = _with_leading_keys_apart(lines)
    options = sum(line.role is Role.LETTER and not line.is_loose for line in lines)
    if options * 2 > len(lines):
        return lines
    return _with_last_parts_apart(lines)


def _with_leading_keys_apart(lines: list[Line]) -> list[Line]:
    """Where questions start as "(B) 1." or "_B_ 1." does, put each key under its prompt."""
    keyed = {line: key for line in lines if (key := _KEY_BEFORE_NUMBER.match(line.whole))}
    numbers = [int(key["number"]) for key in keyed.values()]
    if sum(b == a + 1 for a, b in pairwise(numbers)) < max(2, 0.7 * len(keyed)):
        return lines
    split: list[Line] = []
    for line in lines:
        if key := keyed.get(line):
            prompt = classify(line.place, line.whole[key.start("number") :])
            prompt.is_apart = line.is_apart
            split += prompt, key_line(line, key["key"])
        else:
            split.append(line)
    return split


def _with_last_parts_apart(lines: list[Line]) -> list[Line]:
    """Where nearly all lines are set apart in two in the same way, the second parts answer."""
    items = [x for x in lines if x.role in (Role.NUMBER, Role.QUESTION, Role.SIGN, Role.TEXT)]
    enough = max(_MIN_LINES, 0.65 * len(lines))
    if len(items) < enough:
        return lines
    numbered = [line for line in items if is_numbered(line)]
    separator = max(_SEPARATORS, key=lambda mark: sum(mark in line.text for line in numbered))
    asking = [line for line in items if "?" in line.whole or is_numbered(line)]

    def sides_in(candidates: list[Line], cut: Callable[[Line], _Sides]) -> _AllSides:
        found = {line: both for line in candidates if (both := cut(line)) and all(both)}
        return found if len(found) >= enough else {}

    sides = (
        sides_in(items, partial(_cut, _LABEL))
        or sides_in(numbered, partial(_at_separator, separator))
        or _if_answers(sides_in(asking, _in_brackets))
        or _if_terse(_if_answers(sides_in(asking, partial(_cut, _AFTER_QUESTION_MARK))))
    )
    for above, line in pairwise(lines):
        # Its answer could not be told from it, but it must not pass for more of the one above.
        is_alike = (line.role, line.sign) == (above.role, above.sign) and not is_numbered(line)
        if above in sides and line not in sides and is_alike and _body(line)[:1].isupper():
            sides[line] = _body(line), ""
    return _split(lines, sides)


def _if_answers(sides: _AllSides) -> _AllSides:
    """Return the sides, unless their second parts could be the questions' marks or years."""
    asked = sum(prompt.endswith(("?", "？", "؟")) for prompt, _answer in sides.values())
    answers = [answer for _prompt, answer in sides.values()]
    with_digits = sum(any(map(str.isdigit, answer)) for answer in answers)
    are_varied = len({*answers}) > 0.6 * len(sides)
    return sides if are_varied and with_digits * 2 < len(sides) < asked * 2 else {}


def _if_terse(sides: _AllSides) -> _AllSides:
    """Return the sides, unless their second parts could ask for more, as "Explain." does."""
    answers = [answer for _prompt, answer in sides.values()]
    terse = [x for x in answers if len(x.split()) <= _MAX_BARE_WORDS and x[-1] not in ".。"]
    return sides if len(terse) * 2 > len(answers) else {}


def _body(line: Line) -> str:
    has_prefix = is_numbered(line) or line.role is Role.QUESTION or line.sign in ("-", "*", "•")
    return line.text if has_prefix else line.plain


def _cut(between: re.Pattern[str], line: Line) -> _Sides:
    text = _body(line)
    found = between.search(text)
    return (text[: found.start()].rstrip(" -–—"), text[found.end() :]) if found else None


def _at_separator(separator: str, line: Line) -> _Sides:
    prompt, found, answer = line.text.partition(separator)
    # A sum or a ratio is no question with its answer.
    is_formula = separator in (" = ", " : ") and not prompt.endswith(("?", "."))
    return (prompt, answer) if found and not is_formula else None


def _in_brackets(line: Line) -> _Sides:
    sides = _cut(_BRACKETS, line)
    return (sides[0], sides[1].rstrip(".")[:-1]) if sides else None


def _split(lines: list[Line], sides: _AllSides) -> list[Line]:
    split = []
    for line in lines:
        split.append(line)
        if line in sides:
            prompt, answer = sides[line]
            line.rewrite(line.whole.removesuffix(_body(line)) + prompt)
            line.become(Role.NUMBER if is_numbered(line) else Role.QUESTION, prompt)
            line.is_loose = False
            split += [key_line(line, answer)] if answer else []
    return split
