"""The questions that a list of keys further down would be for."""

from collections import Counter

from banks.messages import _
from banks.model.drafts import ReadError, quoted
from banks.readers.prose import key_lists
from banks.readers.prose.entries import Part, ProseEntry
from banks.readers.prose.key_lists import Key
from banks.readers.prose.lines import Line, LineRole

_UNMATCHED = _(
    "The numbers in this list of answers do not match the questions above it, so it was not used. "
    "Number both in the same way."
)


class Waiting:
    """The questions since the last list of keys. `problems` names the keys that fit none."""

    def __init__(self, lines: list[Line]) -> None:
        self.problems: list[ReadError] = []
        self._lines = lines
        self._entries: list[ProseEntry] = []
        self._numbers = Counter[int]()
        self._keyless = 0
        self._is_served = False
        self._tried_until = 0

    def add(self, entry: ProseEntry) -> None:
        if self._is_served:
            self._entries, self._numbers, self._keyless = [], Counter(), 0
        self._keyless += bool(self._entries) and not self._entries[-1].has_key()
        self._entries.append(entry)
        self._numbers[entry.number] += 1
        if not entry.number or entry.number == 1 < len(self._entries):
            self._numbers[len(self._entries)] += 1
        self._is_served = False

    def take_keys(self, index: int, within: LineRole | None) -> int:
        """If a list of keys starts at this line, hand them out and return where it ends."""
        line = self._lines[index]
        if not self._entries or index < self._tried_until or not line.whole:
            return 0
        is_alone = len(self._entries) == 1
        if not (self._keyless or is_alone) or not key_lists.may_start(line):
            return 0
        if within in (LineRole.QUESTION, LineRole.EXPLANATION) and not key_lists.is_title(line):
            return 0
        keys, end = key_lists.read_list(self._lines, index, self._numbers)
        has_options = any(p.first.role is LineRole.OPTION for p in self._entries[-1].parts[:2])
        if is_alone and not self._is_served:
            is_list = has_options and len(keys) == 1 and not self._entries[0].has_key()
        else:
            # The steps of one answer, under "Answer:", are no list of keys.
            is_label = line.role is LineRole.ANSWER and line.whole.rstrip(": ")[-2:] in ("er", "ns")
            is_own = (is_label or line.may_answer) and len(keys) <= self._keyless
            is_list = len(keys) > (not is_alone) and not (is_own and not has_options)
        if not is_list:
            self._tried_until = end
            return 0
        self._hand_out(keys)
        return end

    def _hand_out(self, keys: list[Key]) -> None:
        with_options = [entry for entry in self._entries if entry.having(LineRole.OPTION)]
        for entries in (self._entries, with_options):
            if places := key_lists.match(keys, [entry.number for entry in entries]):
                break
        else:
            self.problems.append(ReadError(_UNMATCHED, keys[0].answer.number))
            places = []
        for key, place in zip(keys, places, strict=False):
            if place is None:
                message = _(
                    "The answer {answer} has no single question with its number, and was ignored.",
                    answer=quoted(f"{key.number}. {key.answer.text}"),
                )
                self.problems.append(ReadError(message, key.answer.number))
            else:
                entries[place].parts += _parts(key)
        self._is_served = True


def _parts(key: Key) -> list[Part]:
    parts = [Part(key.answer)]
    for line in key.more:
        if line.role is LineRole.EXPLANATION:
            parts.append(Part(line))
        else:
            parts[-1].more.append(line)
    return parts
