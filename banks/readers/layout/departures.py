"""Judges each question by what the others in its document are like, as a net for misreadings.

One that departs from them loses a key that cannot be trusted, or else is named in a problem.
"""

import re
from collections import Counter
from collections.abc import Iterator
from itertools import chain, pairwise
from statistics import median

from banks.messages import Message, _
from banks.model.drafts import ReadError, quoted
from banks.readers import vocabulary as words
from banks.readers.layout.answered import Answered
from banks.readers.layout.entries import Entry
from banks.readers.layout.lines import REMARKS, Line, Role

_KEY_IN_TEXT = re.compile(rf"(?:^|\s)(?=[^a-z])(?i:{words.ANSWER})\s?[:：]\s?\S", re.MULTILINE)
_NUMBER_IN_TEXT = re.compile(r"(?:^\D{0,10}|[.?!] )(\d{1,5})\W{1,3}[^\W\d].{15}")
_LABEL_IN_TEXT = re.compile(r"(?<![A-Za-z(])[B-Eb-e][.):] ?\S")
_SPARE_LINES = 10
_MIN_USUAL = 6
_USUAL_SHARE = 0.75
_MIN_USES_OF_A_SIGN = 3


class Norms:
    """What most of a document's questions have."""

    def __init__(self, answered: list[Answered]) -> None:
        choices = [found for found in answered if found.options and not found.error]
        self._size = _usual([len(found.options) for found in choices])
        several = sum(len(found.keys) > 1 for found in choices)
        self._have_one_key = len(choices) > _MIN_USUAL and several <= max(1, len(choices) / 30)
        self._length = median(found.entry.line_count for found in answered)
        numbered = sum(found.entry.has_prefix for found in answered)
        self._are_numbered = numbered >= _USUAL_SHARE * len(answered)
        self._uses = Counter(found.key_sign for found in choices if found.keys)
        self._questions = len(answered)
        self._is_unkeyed = sum(not found.keys for found in choices) * 2 > len(answered)
        all_right = sum(len(found.keys) == len(found.options) for found in choices)
        self._is_blank_form = all_right > max(2, 0.8 * self._uses.total())

    def has_false_answer(self, found: Answered) -> bool:
        """Say whether its answer is a blank answer sheet's, or only chance in a paper with none."""
        is_guess = found.entry.is_plain_card or self._has_rare_sign(found)
        return self._is_blank_form or (is_guess and self._is_unkeyed)

    def departures(self, found: Answered, below: Answered | None) -> Iterator[tuple[int, Message]]:
        """Yield the problems of a question, each with its place. `below` is the next one."""
        entry = found.entry
        place, prompt = entry.first.place, found.prompt
        if line := _next_question_in(found, below, are_numbered=self._are_numbered):
            message = _(
                "{text} was read as part of another question. If it is one of its own, number it "
                "as the others are.",
                text=quoted(line.whole),
            )
            yield line.place, message
        elif self._is_far_longer(entry):
            message = _(
                "{prompt} is far longer than the others. Check that it holds no other questions.",
                prompt=quoted(prompt),
            )
            yield place, message
        if self._has_odd_size(found):
            message = _(
                "{prompt} has more or fewer options than the others. Check that none were "
                "joined or split.",
                prompt=quoted(prompt),
            )
            yield place, message
        if found.keys and (self._has_rare_sign(found) or self._has_odd_keys(found)):
            message = _(
                "{prompt} has its answer marked unlike the others. Check that it is right.",
                prompt=quoted(prompt),
            )
            yield place, message
        if (found.keys or found.answer) and _shows_key(found):
            message = _("{prompt} may show its answer. Check it.", prompt=quoted(prompt))
            yield place, message

    def _has_rare_sign(self, found: Answered) -> bool:
        is_rare = self._uses[found.key_sign] < min(_MIN_USES_OF_A_SIGN, self._questions / 2)
        return is_rare and bool(found.keys) and not found.is_surely_keyed

    def _has_odd_keys(self, found: Answered) -> bool:
        """Say whether a mere style or symbol marks several options, where the others have one."""
        return self._have_one_key and len(found.keys) > 1 and not found.is_surely_keyed

    def _has_odd_size(self, found: Answered) -> bool:
        """Letters vouch for any number of options, if each has one line to itself."""
        entry = found.entry
        if not self._size or not entry.list_ or len(found.options) in (2, self._size):
            return False
        have_own_lines = all(len(lines) == 1 and not lines[0].is_inline for lines in entry.options)
        if any(map(_LABEL_IN_TEXT.search, found.options)):
            return True
        return not ((entry.list_.is_sure or entry.list_.has_labels) and have_own_lines)

    def _is_far_longer(self, entry: Entry) -> bool:
        is_long = entry.line_count > 3 * self._length + _SPARE_LINES
        return is_long and sum(line.asks for line in _lines_of(entry)) > 2


def check_option_starts(entry: Entry) -> None:
    """Raise if the first option's box is halfway down a table, which cuts the options amiss."""
    if entry.prompt and entry.options[1:] and len(entry.options[0]) > 1:
        rows = (entry.prompt[-1].plain, entry.options[0][0].text, entry.options[0][1].plain)
        if len({row.count("\t") for row in rows}) == 1 and "\t" in rows[0]:
            raise ReadError(_("its options are tables, which cannot be told apart. Retype them."))


def _usual(values: list[int]) -> int:
    """Return the value that nearly all have, or else 0."""
    for value, count in Counter(values).most_common(1):
        if count >= max(_MIN_USUAL, _USUAL_SHARE * len(values)):
            return value
    return 0


def _lines_of(entry: Entry) -> Iterator[Line]:
    return chain(entry.prompt[1:], *entry.options, entry.tail)


def _next_question_in(
    found: Answered, below: Answered | None, *, are_numbered: bool
) -> Line | None:
    """Return a line of a question that seems to start another."""
    entry = found.entry
    if below and (line := _missing_number_in(entry, below.entry)):
        return None if line in found.trailing else line
    # The next question lacks its number, and may start in this one's explanation.
    is_cut = below and are_numbered and not below.entry.has_prefix
    for line in entry.tail[1:]:
        is_text = line.role not in REMARKS and line.is_apart and line not in found.trailing
        if is_text and (is_cut or (line.asks and line.role in (Role.TEXT, Role.NUMBER))):
            return line
    return None


def _missing_number_in(entry: Entry, below: Entry) -> Line | None:
    """Return a line with a number that is skipped between two questions, and text to ask."""
    first, last = entry.first.label, below.first.label
    if not (first.isdecimal() and last.isdecimal()) or int(last) - int(first) < 2:
        return None
    options = {lines[0] for lines in entry.options}
    for above, line in pairwise([entry.first, *_lines_of(entry)]):
        number = _NUMBER_IN_TEXT.search(line.plain)
        if not number or not int(first) < int(number[1]) < int(last) or line.role is Role.CODE:
            continue
        is_listed = line in options or (above.label.isdecimal() and above is not entry.first)
        if number.start() or not is_listed:
            return line
    return None


def _shows_key(found: Answered) -> bool:
    """Say whether a label for an answer is left inside a prompt or an option."""
    texts = (found.prompt, *found.options)
    return any(_KEY_IN_TEXT.search(text) for text in texts if ":" in text or "：" in text)
