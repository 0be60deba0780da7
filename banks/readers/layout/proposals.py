"""Proposes the layouts that a document could have."""

from collections import Counter
from collections.abc import Iterator
from itertools import pairwise

from banks.readers.blocks import BOLD
from banks.readers.layout import cards, option_lists
from banks.readers.layout.entries import Entry, Layout
from banks.readers.layout.lines import Line, Role
from banks.readers.layout.numbering import SECTION, question_numbers
from banks.readers.layout.option_lists import OptionList


def with_prefixes(lines: list[Line]) -> Iterator[Layout]:
    """Yield the layouts whose options have numbers, signs or rules."""
    proposed = [
        option_lists.numbered(lines, Role.NUMBER),
        option_lists.numbered(lines, Role.LETTER),
        option_lists.signed(lines),
        option_lists.ruled(lines),
    ]
    yield from (with_starts(lines, lists) for lists in proposed if lists)
    for sign in option_lists.question_signs(lines):
        yield with_starts(lines, option_lists.signed(lines, sign), sign=sign)


def with_no_prefixes(lines: list[Line], lettered: Layout) -> Iterator[Layout]:
    """Yield the layouts whose options are bare lines, and those with answers in their place."""
    proposed = []
    for starts_record in (
        lambda _line: False,
        lambda line: line.is_apart,
        lambda line: line.asks,
        lambda line: BOLD in line.look,
    ):
        lists = option_lists.bare(lines, starts_record)
        if lists and lists not in proposed:
            proposed.append(lists)
            yield with_starts(lines, lists)
    yield from _with_own_labels(lines, lettered)


def with_cards(lines: list[Line], base: Layout, choices: list[Entry]) -> Iterator[Layout]:
    """Yield layouts that add to `base` questions whose answers simply follow them.

    `choices` are its sound questions with options, which stay as they are.
    """
    settled = {
        line for entry in choices for part in (entry.prompt, *entry.options) for line in part
    }
    proposals = [base.starts]
    first = min((line.index for line in base.starts), default=lines[-1].index)
    is_numbered_throughout = len(base.starts) > 0.7 * sum(line.asks for line in lines)
    # Where numbers account for the questions, any others are part of the answers.
    if not is_numbered_throughout or first > lines[len(lines) // 2].index:
        fronts = {x: x in base.starts or x.role is Role.SIGN for x in cards.fronts(lines)}
        kept = {entry.first: entry.has_prefix for entry in choices}
        proposals.append({line: fronts[line] for line in fronts.keys() - settled} | kept)
    for starts in proposals:
        if len(starts) > 2 * len(base.lists):
            yield Layout(base.lists, starts, set(starts), base.answer_labels)


def with_starts(
    lines: list[Line], lists: list[OptionList], *, sign: str = "", all_ask: bool = False
) -> Layout:
    """Return the layout with these options, and with whatever starts its questions."""
    firsts = {options.lines[0] for options in lists}
    signed = {line for line in lines if sign and line.sign == sign and line.role is not Role.LETTER}
    ends: dict[int, bool] = {}
    awaits_key = has_start = False
    for above, line, below in zip(lines[:1] + lines, lines, [*lines[1:], None], strict=False):
        if line in signed or (line.role is Role.QUESTION and (above.text or not above.label)):
            has_start = True
        elif line in firsts:
            ends[line.index] = not has_start
            awaits_key, has_start = True, False
        elif line.role is Role.KEY and below not in firsts:
            ends[line.index] = not (awaits_key or has_start)
            awaits_key = has_start = False
    taken = {line for options in lists for line in options.lines}
    numbered = question_numbers(lines, ends, taken, all_ask=all_ask)
    labelled = (line for line in lines if line.role is Role.QUESTION and line not in taken)
    return Layout(lists, dict.fromkeys([*numbered, *labelled, *signed], True))


def _with_own_labels(lines: list[Line], lettered: Layout) -> Iterator[Layout]:
    """Yield layouts in which a label of the document's own starts each answer, as "Svar:" may."""
    taken = {line for options in lettered.lists for line in options.lines}
    labelled = [line for line in lines if line.own_label and line not in taken]
    labelled = [line for line in labelled if not SECTION.fullmatch(line.word)]
    # A label that is no commoner than the known one for an answer labels something else.
    keys = sum(line.role is Role.KEY for line in lines)
    # Two labels may take turns, as "Front:" and "Back:" do.
    turns = Counter(pairwise(line.own_label for line in labelled))
    for (front, back), count in turns.most_common(1):
        if front != back and count > max(1, len(labelled) / 3, keys):
            starts = [x for x in lines if x.own_label == front or x.role is Role.QUESTION]
            yield Layout(lettered.lists, dict.fromkeys(starts, True), answer_labels={back})
    uses = Counter(line.own_label for line in labelled if line not in lettered.starts)
    open_questions = len(lettered.starts) - len(lettered.lists)
    in_lists = Counter(
        line.own_label
        for pair in pairwise(lines)
        if pair[0].role is pair[1].role is Role.SIGN
        for line in pair
    )
    under_questions = Counter(line.own_label for above, line in pairwise(lines) if above.asks)
    for label, count in uses.most_common(2):
        # Bullets and letters are everywhere, so there must be about one for each question.
        is_too_common = not label.isalpha() and (
            count > 1.3 * max(open_questions, under_questions[label]) or in_lists[label] * 3 > count
        )
        is_frequent = (count > 1 or label == "a") and count * 2 > open_questions
        if is_frequent and not is_too_common and not count <= keys >= open_questions:
            yield Layout(lettered.lists, lettered.starts, answer_labels={label})
