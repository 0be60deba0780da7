"""What a whole file shows about the order of its options, which one question alone cannot."""

from collections import Counter
from dataclasses import replace

from banks.model.drafts import Draft, Reading
from banks.model.question import Question
from banks.order import TRAILING, keys_come_first, movable_count, stands_alone
from banks.order.phrases import depends_on_order

# With fewer, keys that are all A may be chance.
_FEWEST_LETTERED = 10
# An option at the end of this many questions is about the options, not about the subject.
_RECURRING = 3


class FileOrder:
    """Gives the questions of one file their `shuffle` and `movable`.

    An author who always writes the right option first counts on shuffling, so such a file's
    options move in any language. The last stay, unless they are known to stand alone.
    """

    def __init__(self, reading: Reading, switch: bool | None, *, any_order: bool) -> None:
        """`switch` is the bank's setting, which it has if all its files agree on one."""
        self._switch, self._any_order = switch, any_order
        self._stated = reading.shuffle if switch is None else None
        questions = [draft.question for draft in reading.drafts if draft.question.options]
        self._count = len(questions)
        self._keys_come_first = switch is None and keys_come_first(questions)
        self._endings = Counter(
            option.text.casefold() for each in questions for option in each.options[-TRAILING:]
        )

    def with_shuffling(self, draft: Draft) -> Question:
        if draft.shuffle is False or (draft.shuffle is None and depends_on_order(draft)):
            return replace(draft.question, shuffle=False)
        question = replace(draft.question, shuffle=True)
        if question.movable or not question.options:
            return question
        if draft.shuffle or self._any_order:
            count = len(question.options)
        elif self._stated is False:
            return replace(question, shuffle=False)
        elif self._stated:
            count = movable_count(question, shuffle=True)
        elif self._keys_come_first:
            count = self._movable_with_key_first(draft)
        else:
            return question
        # Only what adds to the default is stored, so that most questions keep their digests.
        adds = count > 1 and count > movable_count(question, self._switch)
        return replace(question, movable=count) if adds else question

    def _movable_with_key_first(self, draft: Draft) -> int:
        question, size = draft.question, len(draft.question.options)
        is_ordered = draft.lettered or draft.is_ordered
        if is_ordered and self._count < _FEWEST_LETTERED:
            return 0
        count = movable_count(question, shuffle=True)
        for place in range(max(size - TRAILING, 2), size):
            recurs = self._endings[question.options[place].text.casefold()] >= _RECURRING
            is_suspect = recurs or is_ordered or place == size - 1 >= 3
            if is_suspect and not stands_alone(question, place):
                count = min(count, place)
        return count
