"""Reads a document in each layout that it could have, and takes the reading that explains most."""

from collections import Counter
from dataclasses import dataclass, field
from statistics import median

from banks.readers.layout import cards, key_lists, key_matching, option_lists, proposals, scoring
from banks.readers.layout.answered import Answered
from banks.readers.layout.answers import answer_all
from banks.readers.layout.entries import Layout, cut
from banks.readers.layout.key_lists import KeyList
from banks.readers.layout.key_sequences import take_key_sequences
from banks.readers.layout.lines import Line, Role

# Lettered options are the usual layout, and any other must be clearly better.
_MARGIN = 1.05
_MAX_LAYOUTS_IN_A_FILE = 3
_SPARE_LINES = 10
_MAX_REPEATS = 2
_MAY_START = (Role.NUMBER, Role.SIGN, Role.QUESTION)


@dataclass(slots=True)
class WholeReading:
    """What one layout makes of a document."""

    layout: Layout
    answered: list[Answered]
    # The lines after the last question.
    ending: list[Line]
    unused_keys: list[KeyList] = field(default_factory=list)
    score: float = 0


def best_reading(lines: list[Line], decision: str) -> WholeReading:
    """Return the best reading. `decision` names the sign of the key, if the sender has chosen."""
    lines, sequences = take_key_sequences(lines)
    rest, keys = key_lists.take_key_lists(lines)
    in_order = sorted([*keys, *sequences], key=lambda key_list: key_list.first.index)
    reading = _read_with_cards(rest, in_order, decision)
    # What looks like a list of keys may be options, or one question's answer.
    if keys and (reading.unused_keys or any(x.error or not x.is_sound for x in reading.answered)):
        plainly = _read_with_cards(lines, sequences, decision)
        return plainly if plainly.score > reading.score else reading
    return reading


def _read_with_cards(lines: list[Line], keys: list[KeyList], decision: str) -> WholeReading:
    """Read a document's options and labels, and then try cards in place of what is unsure."""
    best = _read_mixed(lines, keys, decision)
    if not lines or _is_whole(best, len(lines)):
        return best
    to_beat = best.score * _MARGIN
    lettered = proposals.with_starts(lines, option_lists.lettered(lines))
    bases = [_read(lines, lettered, keys, decision)]
    if best.layout.lists and best.layout.lists != lettered.lists:
        bases.append(best)
    for base in bases:
        choices = [each.entry for each in base.answered if each.is_sound and each.entry.list_]
        for layout in proposals.with_cards(lines, base.layout, choices):
            reading = _read(lines, layout, keys, decision)
            if reading.score > to_beat:
                best, to_beat = reading, reading.score
    return best


def _read_mixed(lines: list[Line], keys: list[KeyList], decision: str) -> WholeReading:
    """Read a document in its main layout, and what that leaves over in others."""
    reading = _best(lines, keys, decision)
    for _further in range(_MAX_LAYOUTS_IN_A_FILE - 1):
        rest = _unexplained(lines, reading)
        if not any(line.asks or line.role in _MAY_START for line in rest):
            break
        used = {line for each in reading.answered if each.keys for line in each.entry.listed}
        spare_keys = [key_list for key_list in keys if not key_list.is_mostly_among(used)]
        signs = {each.key_sign for each in reading.answered}
        found = [
            x for x in _best(rest, spare_keys, decision).answered if _is_worth_adding(x, signs)
        ]
        # What comes again word for word heads each part, as "Type of question: MCQ" may.
        uses = Counter(each.prompt for each in found if not each.options)
        found = [each for each in found if uses[each.prompt] <= _MAX_REPEATS]
        if not found:
            break
        mixed = _read(lines, _combined(reading.layout, found), keys, decision)
        if mixed.score <= reading.score:
            break
        reading = mixed
    return reading


def _best(lines: list[Line], keys: list[KeyList], decision: str) -> WholeReading:
    lettered = proposals.with_starts(lines, option_lists.lettered(lines))
    best = _read(lines, lettered, keys, decision)
    if _is_whole(best, len(lines)):
        return best
    to_beat = best.score * _MARGIN
    # Statements that ask nothing are questions too, if a list has keys for them.
    statements = [proposals.with_starts(lines, lettered.lists, all_ask=True)] if keys else []
    others = proposals.with_prefixes(lines), proposals.with_no_prefixes(lines, lettered)
    for layouts in (statements, *others):
        if _is_whole(best, len(lines)):
            break
        for layout in layouts:
            reading = _read(lines, layout, keys, decision)
            if reading.score > to_beat:
                best, to_beat = reading, reading.score
    return best


def _is_whole(reading: WholeReading, line_count: int) -> bool:
    """Say whether a reading is so good that no other need be tried."""
    keyed = sum(bool(each.keys) for each in reading.answered)
    is_keyed = keyed > 0.9 * len(reading.answered)
    return is_keyed and reading.score * 2 > line_count and not reading.unused_keys


def _read(lines: list[Line], layout: Layout, keys: list[KeyList], decision: str) -> WholeReading:
    entries, ending = cut(lines, layout)
    unused = key_matching.give_out(keys, entries)
    answered = answer_all(key_matching.without_answered_copies(entries), layout, decision)
    _doubt_cards([each for each in answered if each.entry.is_card and not each.entry.tail])
    if not scoring.is_plausible(answered, len(lines)):
        return WholeReading(Layout(), [], lines)
    return WholeReading(layout, answered, ending, unused, scoring.score(answered))


def _doubt_cards(found: list[Answered]) -> None:
    """Take the backs off cards, if most have none or what look like options."""
    backs = [each.answer for each in found if each.answer and not each.entry.listed]
    if backs and (len(backs) * 2 <= len(found) or cards.are_options(backs)):
        for each in found:
            if not each.entry.listed:
                each.prompt, each.answer = each.entry.prompt_text(), ""


def _unexplained(lines: list[Line], reading: WholeReading) -> list[Line]:
    """Return the lines that are in no sound question, or in one so long that it may hold others."""
    sound = [each for each in reading.answered if each.is_sound]
    line_counts = [each.entry.line_count for each in sound]
    usual_length = median(line_counts) if sound else 0
    explained: set[Line] = set()
    for found, line_count in zip(sound, line_counts, strict=True):
        entry = found.entry
        may_end_in_options = found.answer and (len(entry.prompt) > 2 or entry.is_card)
        length = line_count - len(found.trailing)
        if not may_end_in_options and length <= 2 * usual_length + _SPARE_LINES:
            # A key that does not fit may be that of a question in another layout.
            explained.update([] if found.error else entry.tail, *entry.options)
            # Above the last paragraph of a prompt there may be a whole question.
            starts = [place for place, line in enumerate(entry.prompt) if line.is_apart]
            explained.update(entry.prompt[starts[-1] :] if starts else entry.prompt)
            explained.difference_update(found.trailing)
    return [line for line in lines if line not in explained]


def _is_worth_adding(found: Answered, signs: set[str]) -> bool:
    """`signs` are those that give the keys in the rest of the document."""
    entry = found.entry
    # Any few lines could be bare options, and one of them bold. So could notes under a title.
    kind = entry.list_.kind if entry.list_ else ""
    is_bare = kind == "bare" or (kind == "signs" and len(found.prompt.split()) == 1)
    is_vouched_for = found.is_surely_keyed or found.key_sign in signs
    is_guess = entry.is_card or (is_bare and not is_vouched_for)
    is_answered = found.is_sound and bool(found.keys or found.answer)
    return is_answered and bool(found.prompt) and not found.error and not is_guess


def _combined(layout: Layout, found: list[Answered]) -> Layout:
    """Return a layout with some questions of another in place of its own use of their lines."""
    entries = [each.entry for each in found]
    taken = {line for entry in entries for part in (entry.prompt, *entry.options) for line in part}
    lists = [options for options in layout.lists if taken.isdisjoint(options.lines)]
    starts = {line: has_prefix for line, has_prefix in layout.starts.items() if line not in taken}
    own_labels = {entry.tail[0].own_label for entry in entries if not entry.options and entry.tail}
    return Layout(
        lists + [entry.list_ for entry in entries if entry.list_],
        starts | {x.first: x.has_prefix or layout.starts.get(x.first, False) for x in entries},
        layout.cards - taken,
        layout.answer_labels | own_labels - {""},
    )
