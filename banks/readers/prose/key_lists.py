"""Reads a list or table of keys that stands apart from its questions."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import islice

from banks.readers.prose.letters import KEY, KEYS
from banks.readers.prose.lines import ANSWER_WORDS, Line, LineRole, classify

_TITLE = re.compile(rf"(?<!\w)(?:{ANSWER_WORDS}|keys?|solutions?|soluciones|corrigé)(?!\w)", re.I)
_TRUTH = r"(?:true|false|(?-i:T))\b"
_PAIR = re.compile(
    rf"(?:q(?:uestion)?\s?)?(\d{{1,6}})[\s.):=→、．–—-]{{0,4}}+({KEYS}|{_TRUTH})[\s,;·|•/，、]*+",
    re.I,
)
_RANGE = re.compile(r"(\d{1,6})\s?[-–—~]{1,2}\s?(\d{1,6})[\s.:：]*+((?:[A-J] ?){2,}+)[\s,;]*+")
_KEY_ALONE = re.compile(rf"{KEYS}|{_TRUTH}", re.I)
_KEY_FIRST = re.compile(rf"(?:{KEYS}$|\(?{KEY}(?:\)|[.:]\s|\s[-–—(])|{_TRUTH}(?:$|\W\W))", re.I)
_NUMBER = re.compile(r"(?:q(?:uestion)?\s?)?(\d{1,6})[.)]?", re.I)
_MAX_TITLE_CHARS = 80
_MAX_LINES_BETWEEN = 8
_MAX_LINES_TO_OPTIONS = 12


@dataclass(slots=True)
class Key:
    """`more` is what follows the answer: its explanation."""

    number: int
    answer: Line
    more: list[Line] = field(default_factory=list)


def is_title(line: Line) -> bool:
    if (
        line.role in (LineRole.QUESTION, LineRole.OPTION, LineRole.CODE)
        or len(line.whole) > _MAX_TITLE_CHARS
    ):
        return False
    if line.role is LineRole.ANSWER or line.may_answer:
        return not line.text
    is_sentence = line.whole.endswith((".", "?", ".*")) or len(line.text.split()) > 8
    return not is_sentence and bool(_TITLE.search(line.text))


def may_start(line: Line) -> bool:
    if line.role is LineRole.QUESTION:
        return bool(line.label) and (_is_key(line.text) or bool(_pairs(line.whole)))
    if line.role is LineRole.ANSWER and line.text:
        return len(_pairs(line.text)) > 1
    if line.role is LineRole.TEXT and (_pairs(line.text) or _cells(line)):
        return True
    return bool(line.whole) and is_title(line)


def read_list(lines: list[Line], start: int, numbers: Counter[int]) -> tuple[list[Key], int]:
    """Return the keys from `start` on, and the index of the first line that is not theirs.

    `numbers` are those of the questions above. Only under a title can a key be any text.
    """
    keys: list[Key] = []
    is_titled, is_open = is_title(lines[start]), False
    end, skipped, column, used = start + 1, 0, 0, Counter[int]()
    header: list[str] = []
    for index in range(start, len(lines)):
        line = lines[index]
        cells = _cells(line)
        found = _in_row(line, cells, header, column) if cells else _in_line(line)
        if not found and line.role is LineRole.QUESTION and line.label:
            number, is_key = int(line.label), _is_key(line.text)
            is_wanted = used[number] < numbers[number]
            if not is_key and is_open and number <= keys[-1].number and keys[-1].more:
                pass  # A numbered list in an explanation.
            elif not is_key and (_has_options(lines, index) or not (is_titled and is_wanted)):
                break
            else:
                found = [_key(number, line, line.text)]
        if found:
            keys += found
            used.update(key.number for key in found)
            end, skipped, is_open = index + 1, 0, not cells
        elif is_open and not cells and _continues(line, lines[index - 1], keys[-1]):
            keys[-1].more.append(line)
            end = index + 1
        elif line.whole:
            is_open, skipped = False, skipped + 1
            if line.role is LineRole.OPTION or skipped > _MAX_LINES_BETWEEN:
                break
            if any(map(str.isalnum, "".join(cells))):
                header = cells
                titled = [i for i, cell in enumerate(cells) if i and _TITLE.search(cell)]
                column = titled[0] if len(titled) == 1 else 0
    return [_without_prompt(key) for key in keys], end


def match(keys: list[Key], numbers: Sequence[int]) -> list[int | None] | None:
    """Return the place among `numbers` of each key's question, or None if that is in doubt.

    An unnumbered question has the number 0.
    """
    listed = [key.number for key in keys]
    if len(set(numbers)) == 1 and sorted(listed) == list(range(1, len(numbers) + 1)):
        return [number - 1 for number in listed]
    asked = _runs(_without_strays(numbers))
    answered = [listed] if len(set(listed)) == len(listed) else _runs(listed)
    if len(asked) != len(answered) or not any(numbers):
        return None
    places: list[int | None] = []
    offset = 0
    for questions, answers in zip(asked, answered, strict=True):
        counts = Counter(questions)
        by_number = {n: offset + i for i, n in enumerate(questions) if counts[n] == 1}
        places += map(by_number.get, answers)
        offset += len(questions)
    return places


def _without_strays(numbers: Sequence[int]) -> list[int]:
    """A number out of place between two that count on is a slip, and starts no new section."""
    kept = list(numbers)
    for place in range(1, len(numbers) - 1):
        before, number, after = numbers[place - 1 : place + 2]
        if number > 1 and 0 < after - before <= 2 < before and not before <= number <= after:
            kept[place] = 0
    return kept


def _runs(numbers: Sequence[int]) -> list[list[int]]:
    """Split numbers where they start again."""
    runs: list[list[int]] = []
    last = 0
    for number in numbers:
        if not runs or 0 < number < last or number == last == 1:
            runs.append([])
        runs[-1].append(number)
        last = number or last
    return runs


def _key(number: int, line: Line, text: str) -> Key:
    labelled = classify(line.number, text)
    text = labelled.text if labelled.role is LineRole.ANSWER else text
    return Key(number, Line(line.number, LineRole.ANSWER, line.whole, text))


def _is_key(text: str) -> bool:
    return bool(_KEY_FIRST.match(text)) and not text.endswith(("?", ":"))


def _pairs(text: str) -> list[tuple[int, str]]:
    """Read a line that holds nothing but "1-B, 2-C" or "1-5 BCADA"."""
    pairs: list[tuple[int, str]] = []
    text, at = text.strip("-*•|. \t"), 0
    while at < len(text):
        if found := _RANGE.match(text, at):
            letters = found[3].replace(" ", "")
            if int(found[2]) - int(found[1]) + 1 != len(letters):
                return []
            pairs += enumerate(letters, int(found[1]))
        elif found := _PAIR.match(text, at):
            pairs.append((int(found[1]), found[2]))
        else:
            return []
        at = found.end()
    return pairs


def _in_line(line: Line) -> list[Key]:
    text = line.text if line.role is LineRole.ANSWER else line.whole
    pairs = _pairs(text) if line.role is not LineRole.CODE else []
    return [_key(number, line, answer) for number, answer in pairs]


def _cells(line: Line) -> list[str]:
    row = line.text
    if line.role is not LineRole.TEXT or not (row.startswith("|") or "\t" in row):
        return []
    return [cell.strip() for cell in re.split(r"(?<!\\)\||\t", row.strip("|"))]


def _in_row(line: Line, cells: list[str], header: list[str], column: int) -> list[Key]:
    """Read a table's row: keys under a row of numbers, numbers beside keys, or one with remarks."""
    across = [
        (_NUMBER.fullmatch(top), cell) for top, cell in zip(header, cells, strict=False) if cell
    ]
    if sum(bool(number) for number, _ in across) > 1:
        keys = [(int(number[1]), cell) for number, cell in across if number]
        is_keys = all(_KEY_ALONE.fullmatch(cell) for _, cell in keys)
        return [_key(number, line, cell) for number, cell in keys if is_keys]
    pairs = _pairs("\t".join(cells))
    if pairs and not any("\t" in key for _, key in pairs):
        return [_key(number, line, key) for number, key in pairs]
    if not (number := _NUMBER.fullmatch(cells[0])):
        return []
    letters = [i for i, cell in enumerate(cells) if _is_key(cell)]
    column = column or (letters[0] if len(letters) == 1 else 0)
    if not 0 < column < len(cells):
        return []
    key = _key(int(number[1]), line, cells[column])
    remark = max(cells[column + 1 :], key=len, default="")
    key.more = [Line(line.number, LineRole.TEXT, remark, remark)] if " " in remark else []
    return [key]


def _has_options(lines: list[Line], index: int) -> bool:
    below = lines[index + 1 : index + _MAX_LINES_TO_OPTIONS]
    marks = (
        line.role
        for line in below
        if line.role not in (LineRole.BLANK, LineRole.TEXT, LineRole.CODE)
    )
    return list(islice(marks, 2)) == [LineRole.OPTION] * 2


def _continues(line: Line, above: Line, key: Key) -> bool:
    if not line.whole or line.role in (LineRole.HEADING, LineRole.RULE):
        return False
    is_close = bool(above.whole) or line.whole[0].isspace() or key.answer.text[-1:] in ":"
    return line.role is not LineRole.TEXT or (is_close and not is_title(line))


def _without_prompt(key: Key) -> Key:
    """Where a list repeats the question, its key is on an "Answer:" line below."""
    for index, line in enumerate(key.more):
        if line.role is LineRole.ANSWER and not _is_key(key.answer.text):
            return Key(key.number, line, key.more[index + 1 :])
    return key
