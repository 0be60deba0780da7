"""Finds the lists of keys that stand apart from their questions."""

import re
from dataclasses import dataclass, field
from statistics import median

from banks.readers import vocabulary as words
from banks.readers.layout import key_rows, labels
from banks.readers.layout.headings import could_be_heading
from banks.readers.layout.key_rows import Pairs, is_key, is_title
from banks.readers.layout.lines import Line, Role, is_numbered, is_option, is_plain, key_line

_ANSWER_LABEL = re.compile(
    rf"\W{{0,4}}?(?:{words.ANSWER}|{words.SOLUTION})(?:\sis:?\s|\s?[:：】=–—-]|\.|\s?(?=\(\w\)))\s*+",
    re.IGNORECASE,
)
_LOOSE_LETTER = re.compile(r"[A-H] (?![A-H]\b|and |[-–—,&(])")
_MAX_GAP = 10
_MAX_LINES_IN_AN_ITEM = 30
_MIN_UNTITLED_KEYS = 3


@dataclass(slots=True)
class KeyList:
    """The lines for each question's number. A new list starts where a number comes again."""

    first: Line
    keys: dict[int, list[Line]] = field(default_factory=dict)

    def is_mostly_among(self, lines: set[Line]) -> bool:
        return sum(item[0] in lines for item in self.keys.values()) * 2 > len(self.keys)


def take_key_lists(lines: list[Line]) -> tuple[list[Line], list[KeyList]]:
    """Return the lines that are left, and what may be lists of keys."""
    kept: list[Line] = []
    lists: list[KeyList] = []
    highest = 0
    # The numbered lines since the last restart, and whether the last of them has options.
    run: list[Line] = []
    has_options = False
    end = 0
    for place, line in enumerate(lines):
        if place < end:
            continue
        if line.role is Role.LETTER and not (line.is_loose or line.heading):
            has_options = has_options or (bool(kept) and _are_first_options(kept[-1], line))
            kept.append(line)
            continue
        is_titled = is_title(line) or (
            _is_restart(line) and _answers_run(lines, place, run, has_options=has_options)
        )
        if (kept and is_titled) or _may_open_list(kept[-1] if kept else line, line):
            section = _Section(lines, place, highest, is_titled=is_titled)
            if sum(len(each.keys) for each in section.lists) > 1:
                # Only a heading may have parted it from the list before.
                if lists and not run and min(section.lists[0].keys) == max(lists[-1].keys) + 1:
                    lists[-1].keys |= section.lists.pop(0).keys
                lists += section.lists
                end = section.end
                is_titled, run = is_title(line), []
                while kept and _is_header(kept[-1], is_titled=is_titled):
                    is_titled |= kept.pop().whole[:1] != "|"
                continue
        if line.role is Role.NUMBER and not line.is_loose:
            highest = max(highest, int(line.label))
            run = [] if _is_restart(line) else run
            run.append(line)
            has_options = False
        kept.append(line)
    for key_list in lists:
        _set_letters_off(key_list)
    return kept, lists


def _set_letters_off(key_list: KeyList) -> None:
    """Read "A Mars" as "A) Mars", where nearly all keys start with one of several letters."""
    keys = [item[0] for item in key_list.keys.values() if _LOOSE_LETTER.match(item[0].text)]
    if len(keys) > 0.9 * len(key_list.keys) and len({key.text[0] for key in keys}) > 2:
        for key in keys:
            key.text = f"{key.text[0]}){key.text[1:]}"


class _Section:
    """The lists of keys that start at a line, and the place at which they `end`."""

    def __init__(self, lines: list[Line], start: int, highest: int, *, is_titled: bool) -> None:
        self.lists: list[KeyList] = []
        self.end = start
        self._lines = lines
        self._highest = highest
        self._is_titled = is_titled
        self._number = 0
        self._has_letters = False
        self._item: list[Line] = []
        place = start
        while place < len(lines) and (taken := self._take(place, is_first=place == start)):
            place += taken

    def _take(self, place: int, *, is_first: bool) -> int:
        """Read the line at a place, and return how many lines that took: none if it ends here."""
        line = self._lines[place]
        below = [x for x in self._lines[place + 1 : place + 3] if x.whole.strip("|-: ")]
        pairs = key_rows.pairs_in(line, is_titled=self._is_titled)
        if len(pairs) > (line.role is Role.KEY and not is_first):
            return self._add_pairs(pairs, line, place + 1) - place
        if below and (pairs := key_rows.pairs_across(line, below[0])):
            return self._add_pairs(pairs, line, self._lines.index(below[0], place) + 1) - place
        if line.role is Role.NUMBER and self._is_item(line, below):
            if self._starts_questions(place, below):
                return 0
            key = key_line(line, _without_label(line.text))
            self._add(int(line.label), key)
            is_first_key = len(self.lists[-1].keys) == 1
            self._has_letters |= is_first_key and labels.starts_with_letter(key.text)
            self.end = place + 1
            return 1
        is_frame = line.role is Role.RULE or line.whole[:1] == "|"
        is_heading = line.heading or is_title(line) or is_frame
        may_continue = self._is_titled or (is_plain(line) and not line.is_apart)
        if line.role is Role.KEY and self._item and (line.text or not self._item[0].text):
            # The item repeats its question, or has only its number.
            self._item[:] = [line]
        elif self._is_inside_item(place):
            self._item.append(line)
        elif is_heading or (could_be_heading(line) and below and _is_restart(below[0])):
            self._item = []
            return 1 if self._is_titled or not is_first else 0
        elif self._item and may_continue and not self._is_terse():
            self._item.append(line)
        else:
            return 0
        self.end = place + 1
        return 1

    def _is_inside_item(self, place: int) -> bool:
        """Say whether a heading is part of a long explanation, as the next key soon follows."""
        if not (self._is_titled and self._lines[place].heading and self._item):
            return False
        below = self._lines[place + 1 : place + _MAX_LINES_IN_AN_ITEM]
        coming = next(filter(is_numbered, below), None)
        is_next = coming is not None and int(coming.label) == self._number + 1 <= self._highest
        return is_next and coming is not below[0] and not is_numbered(self._lines[place])

    def _is_terse(self) -> bool:
        """Say whether the last list has only bare keys, so that other text is no part of it."""
        items = self.lists[-1].keys.values()
        return len(items) > 2 and all(len(x) == 1 and is_key(x[0].text or "?") for x in items)

    def _add_pairs(self, pairs: Pairs, line: Line, end: int) -> int:
        for number, key in pairs:
            self._add(number, key_line(line, key))
        self._has_letters = True
        self._item = self._item if len(pairs) == 1 and self._is_titled else []
        self.end = end
        return end

    def _add(self, number: int, key: Line) -> None:
        last = self.lists[-1] if self.lists else None
        # A table may be read across its columns, but even then no number is lower than its first.
        goes_back = last and key.index != last.first.index and number < next(iter(last.keys))
        if not last or number in last.keys or goes_back:
            self.lists.append(KeyList(key))
        self._item = self.lists[-1].keys[number] = [key]
        self._number = number

    def _is_item(self, line: Line, below: list[Line]) -> bool:
        """Say whether a numbered line starts an item, and is not in a list inside one."""
        if line.is_loose and int(line.label) != self._number + 1:
            return False
        repeats_question = self._is_titled and below and below[0].role is Role.KEY
        if labels.starts_with_letter(_without_label(line.text)) or repeats_question:
            return True
        is_next = int(line.label) == self._number + 1 or not self._item
        is_beyond = self._highest < int(line.label) <= max(self._highest, self._number) + _MAX_GAP
        return self._is_titled and (is_next or is_beyond or line.asks)

    def _starts_questions(self, place: int, below: list[Line]) -> bool:
        """Say whether a numbered line is the first of more questions."""
        line = self._lines[place]
        is_answered = bool(below) and below[0].role is Role.KEY
        if 1 < int(line.label) == self._number + 1 <= self._highest:
            return False
        if labels.starts_with_letter(_without_label(line.text)) and not line.asks:
            return False
        return not is_answered and (any(map(is_option, below)) or line.asks or self._has_letters)


def _answers_run(lines: list[Line], place: int, run: list[Line], *, has_options: bool) -> bool:
    """Say whether the numbers of a run of questions start again at a line, now with answers."""
    if len(run) < _MIN_UNTITLED_KEYS:
        return False
    items = [lines[place]]
    for below in range(place + 1, len(lines)):
        line = lines[below]
        if _are_first_options(lines[below - 1], line):
            return False
        if _is_restart(line):
            break
        if line.role is Role.NUMBER and int(line.label) == len(items) + 1:
            items.append(line)
    if len(items) != int(run[-1].label):
        return False
    is_asked = sum(line.asks for line in run) > 0.6 * len(run) and not any(x.asks for x in items)
    is_shorter = median(len(x.text) for x in items) * 2 < median(len(x.text) for x in run)
    return has_options or (is_asked and is_shorter and run[-1].index - run[0].index < len(run))


def _are_first_options(above: Line, line: Line) -> bool:
    are_lettered = above.role is line.role is Role.LETTER and bool(line.text)
    return are_lettered and labels.is_first(above.label) and labels.follows(above.label, line.label)


def _without_label(key: str) -> str:
    """Return "B" of "Answer: B" and of "The correct answer is B"."""
    label = _ANSWER_LABEL.match(key)
    return key[label.end() :] if label else key


def _may_open_list(above: Line, line: Line) -> bool:
    """Say whether a list with no title could start at a line. Under a prompt, it is options."""
    if line.role is Role.NUMBER and not line.is_loose and len(line.text) > 1:
        return not (_is_long_word(line.text) or line.asks or above.asks)
    return (_may_be_row(line) or key_rows.is_labelled_row(line)) and not above.asks


def _may_be_row(line: Line) -> bool:
    start = line.whole[:1]
    is_word = start.isalpha() and start not in "Qq"
    return not is_word and (start == "|" or bool(key_rows.MAY_HOLD_KEYS.match(line.whole)))


def _is_long_word(text: str) -> bool:
    return text[:2].isalpha() and text[1].islower() and len(text) > 6


def _is_header(line: Line, *, is_titled: bool) -> bool:
    if line.whole[:1] == "|":
        return not any(map(str.isdigit, line.whole))
    return not is_titled and bool(line.heading or (line.is_apart and could_be_heading(line)))


def _is_restart(line: Line) -> bool:
    is_figure = line.is_loose and line.word
    return line.role is Role.NUMBER and int(line.label) == 1 and not is_figure
