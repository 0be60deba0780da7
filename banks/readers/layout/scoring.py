"""Scores a reading by the lines that it explains, its keys and its steady counts of options."""

from collections import Counter
from itertools import takewhile

from banks.model.limits import MAX_OPTIONS
from banks.readers.layout.answered import Answered
from banks.readers.layout.lines import REMARKS, Role
from banks.readers.layout.option_lists import OptionList, ends_prompt

# What each line of a question with options is worth: with a key, and with none by kind of list.
_KEYED = 1.0
_UNKEYED = {"letters": 0.7, "boxes": 0.7, "numbers": 0.55, "signs": 0.4, "ruled": 0.4, "bare": 0.4}
_MAX_UNKEYED_LINES = 6
# What a prompt that ends as prompts do adds, where the options have no letters to vouch for them.
_ASKS = 0.5
# What a whole question with no options is worth.
_LABELLED_ANSWER = 2.0
_CARD = 1.5
_NO_ANSWER = 0.1
_MIN_UNASKED_LISTS = 4
_MIN_STYLED_LISTS = 6


def score(answered: list[Answered]) -> float:
    sizes = Counter(len(each.entry.options) for each in answered if each.entry.options)
    lists = sizes.total()
    total = 0.0
    for each in answered:
        if each.prompt and (options := each.entry.list_):
            total += _score_with_options(each, options, sizes[len(options.lines)] / lists)
        elif each.prompt:
            total += _score_without_options(each)
    return total


def _score_with_options(found: Answered, options: OptionList, steadiness: float) -> float:
    """`steadiness` is the share of the document's lists that have as many options."""
    lines = len(options.lines) + 1
    is_keyed = found.keys and not found.error
    if options.is_sure:
        return (lines + 1) * _KEYED if is_keyed else lines * _UNKEYED[options.kind]
    if len(options.lines) > MAX_OPTIONS or _has_options_above_key(found):
        return 0
    if is_keyed:
        trust = 1 if options.has_prefixes else 0.5 + steadiness / 2
        worth = (lines + 1) * _KEYED * trust
        return worth if ends_prompt(found.entry.prompt[-1]) else worth - _ASKS
    # A key that names none of them shows that they are no options.
    if found.error and any(line.role in REMARKS for line in found.entry.tail):
        return 0
    return min(lines, _MAX_UNKEYED_LINES) * _UNKEYED[options.kind] * steadiness


def _has_options_above_key(found: Answered) -> bool:
    """Say whether lettered options, which its key must mean, come between its own and that key."""
    above = takewhile(lambda line: line.role is not Role.KEY, found.entry.tail)
    has_key = any(line.role is Role.KEY for line in found.entry.tail)
    return has_key and sum(line.role is Role.LETTER and not line.is_loose for line in above) > 1


def _score_without_options(found: Answered) -> float:
    if not found.answer or found.names_an_option:
        return _NO_ANSWER
    return _CARD if found.entry.is_card and not found.entry.tail else _LABELLED_ANSWER


def is_plausible(answered: list[Answered], line_count: int) -> bool:
    """Say whether a reading's options are regular enough to be no mere lines or lists."""
    for kind in ("bare", "signs"):
        listed = [each for each in answered if each.entry.list_ and each.entry.list_.kind == kind]
        # Any lines may differ in style or in a symbol, but a key or a tick is meant.
        unsure = [each for each in listed if not each.is_surely_keyed]
        if len(unsure) * 2 <= len(listed):
            continue
        listed = unsure
        [(size, steady)] = Counter(len(each.entry.options) for each in listed).most_common(1)
        is_steady = steady >= 0.7 * len(listed)
        if kind == "signs":
            is_regular = is_steady or sum(bool(each.keys) for each in listed) >= 0.75 * len(listed)
            is_regular |= not any(each.keys for each in listed)
        else:
            is_regular = is_steady and size > 2 and len(listed) >= min(3, len(answered))
            is_regular |= _have_one_key_each(listed)
        if not is_regular:
            return False
    return not _are_notes(answered, line_count)


def _have_one_key_each(listed: list[Answered]) -> bool:
    """Say whether a mark picks one line of nearly every list, in as many places as keys would."""
    keys = [min(each.keys) for each in listed if len(each.keys) == 1]
    return len(keys) >= max(_MIN_STYLED_LISTS, 0.8 * len(listed)) and len({*keys}) > 2


def _are_notes(answered: list[Answered], line_count: int) -> bool:
    """Say whether lists with neither letters nor keys lack the regularity of options."""
    listed = [each.entry for each in answered if each.entry.list_]
    if not listed or any(each.is_sound or each.error for each in answered if each.entry.list_):
        return False
    [(_size, steady)] = Counter(len(entry.options) for entry in listed).most_common(1)
    asking = sum(any(line.asks for line in entry.prompt) for entry in listed)
    lines_in_lists = sum(1 + sum(map(len, entry.options)) for entry in listed)
    is_regular = len(listed) >= _MIN_UNASKED_LISTS and steady > 0.8 * len(listed)
    is_asked = steady * 2 >= len(listed) and asking * 3 > len(listed)
    return not (is_regular or is_asked) or lines_in_lists * 2 < line_count
