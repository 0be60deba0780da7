"""Finds the lists that could be a question's options, in each way that people write them."""

from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from itertools import pairwise

from banks.model.limits import MAX_OPTIONS
from banks.readers.layout import labels
from banks.readers.layout.headings import could_be_heading
from banks.readers.layout.lines import (
    REMARKS,
    Line,
    Role,
    is_numbered,
    is_option,
    is_plain,
    margin_of,
)
from banks.readers.layout.marks import is_verdict

_MAX_LINES_IN_AN_OPTION = 12
_WRAPPED_LINE_CHARS = 50
_PROMPT_ENDS = ("?", ":", "…", "...", "_", "？", "：", "؟")

# Given a run so far, a line like its own and the lines between them: does the run go on?
_GoesOn = Callable[[list[Line], Line, list[Line]], bool]


@dataclass(slots=True)
class OptionList:
    """The first line of each option. Lists of one `kind` are written in the same way."""

    kind: str
    lines: list[Line]

    @property
    def has_prefixes(self) -> bool:
        return self.kind not in ("bare", "ruled")

    @property
    def is_sure(self) -> bool:
        """Whether these are options even if they have no key."""
        return self.kind in ("letters", "boxes")

    @property
    def has_labels(self) -> bool:
        return self.kind in ("letters", "numbers")

    @property
    def labels(self) -> tuple[str, ...]:
        return tuple([x.label for x in self.lines]) if self.has_labels else ("",) * len(self.lines)


def lettered(lines: list[Line]) -> list[OptionList]:
    """Return the lists with letters or checkboxes, which can hardly be anything but options."""
    runs = _runs(lines, lambda line: line.role is Role.LETTER, _goes_on_lettered, _is_word)
    found = [OptionList("letters", run) for run in runs if _is_lettering(run)]
    found += (OptionList("boxes", run) for run in _signed_runs(lines, lambda x: x.role is Role.BOX))
    found.sort(key=lambda options: options.lines[0].index)
    return _without_quoted(lines, found)


def numbered(lines: list[Line], role: Role) -> list[OptionList]:
    """Return the lists that count from one: in digits or, for `Role.LETTER`, roman numerals."""

    def is_item(line: Line) -> bool:
        is_label = not line.is_loose or bool(line.shape and labels.OPTION_WORD.fullmatch(line.word))
        return line.role is role and is_label and labels.rank(line.label) > 0

    def goes_on(run: list[Line], line: Line, between: list[Line]) -> bool:
        is_next = labels.rank(line.label) == labels.rank(run[-1].label) + 1
        is_alike = line.shape == run[-1].shape and line.heading == run[-1].heading
        return is_next and is_alike and not any(map(_ends_options, between))

    found = []
    question = 0
    for run, below in pairwise([*_runs(lines, is_item, goes_on), []]):
        if labels.rank(run[0].label) > 1 or len(run) == 1:
            question = labels.rank(run[-1].label)
            continue
        # After question 4, a "5." that has options of its own is no fifth option.
        is_above_options = below and labels.rank(below[0].label) == 1
        if question and is_above_options and labels.rank(run[-1].label) == question + 1:
            question = labels.rank(run.pop().label)
        is_other_word = len(run[0].word) > 1 and not labels.OPTION_WORD.fullmatch(run[0].word)
        if 1 < len(run) <= MAX_OPTIONS and not is_other_word:
            found.append(OptionList("numbers", run))
    return _without_quoted(lines, found)


def question_signs(lines: list[Line]) -> list[str]:
    """Return the signs that could start questions: frequent ones, which hardly repeat at once."""
    signs = [line.sign for line in lines if line.role is Role.SIGN]
    repeats = Counter(sign for sign, below in pairwise(signs) if sign == below)
    frequent = Counter(signs).most_common(4)
    return [sign for sign, count in frequent if repeats[sign] * 5 < count < len(signs) / 2]


def signed(lines: list[Line], question_sign: str = "") -> list[OptionList]:
    """Return the lists with bullets, signs or tags, other than the one that starts questions."""

    def is_item(line: Line) -> bool:
        return line.role in (Role.SIGN, Role.BOX) and line.sign != question_sign

    def goes_on(_run: list[Line], _line: Line, between: list[Line]) -> bool:
        # A question may lack its sign.
        has_question = any(x.sign == question_sign or (x.is_apart and x.asks) for x in between)
        return not has_question and not any(map(_ends_options, between))

    runs = _runs(lines, is_item, goes_on) if question_sign else _signed_runs(lines, is_item)
    trimmed = map(_with_two_signs, runs)
    return [OptionList("signs", run) for run in trimmed if len(run) > 1]


def _with_two_signs(run: list[Line]) -> list[Line]:
    """Return the end of a run that has one sign for right options and one for wrong ones."""
    signs = set()
    for place in reversed(range(len(run))):
        signs.add(run[place].sign)
        if len(signs) > 2:
            return run[place + 1 :] if place < 2 else []
    return run


def ruled(lines: list[Line]) -> list[OptionList]:
    """Return the lists that have a rule above each option, and something else between questions."""
    rules = Counter(line.sign for line in lines if line.role is Role.RULE)
    if not rules:
        return []
    [(sign, _count)] = rules.most_common(1)
    starts = {
        line
        for rule, line in pairwise(lines)
        if rule.role is Role.RULE and rule.sign == sign and line.role is not Role.RULE
    }

    def goes_on(_run: list[Line], _line: Line, between: list[Line]) -> bool:
        if len(rules) > 1:
            return all(line.sign == sign for line in between if line.role is Role.RULE)
        return not any(line.is_apart for line in between if line.role is not Role.RULE)

    runs = _runs(lines, starts.__contains__, goes_on)
    return [OptionList("ruled", run) for run in runs if 1 < len(run) <= MAX_OPTIONS]


def bare(lines: list[Line], starts_record: Callable[[Line], bool]) -> list[OptionList]:
    """Return the lines with no prefix that end each record, below its prompt."""
    records = [record for record in _records(lines, starts_record) if len(record) > 2]
    for place in (-1, 1):
        if _have_keys_at(records, place):
            records = [[x for x in record if x is not record[place]] for record in records]
    if sum(map(_ends_in_copy, records)) > max(2, 0.6 * len(records)):
        records = list(map(_above_copy, records))
    found = []
    for record in records:
        ends = (i for i in reversed(range(len(record) - 2)) if ends_prompt(record[i]))
        has_lone_number = is_numbered(record[0]) and not record[0].text
        options = record[max(next(ends, 0), has_lone_number) + 1 :]
        # What is set apart below them heads the next question.
        if len(options) > 3 and [x for x in options[1:] if x.is_apart] == options[-1:]:
            options = options[:-1] if could_be_heading(options[-1]) else options
        if 1 < len(options) <= MAX_OPTIONS and _could_be_bare(options):
            found.append(OptionList("bare", options))
    return found


def _could_be_bare(options: list[Line]) -> bool:
    if any(line.role is Role.CODE or line.whole[:1] == "|" for line in options):
        return False
    if any(line.plain == "Correct!" for line in options):
        return False  # It is about the option above it or below, and nothing says which.
    labelled = sum(map(is_option, options))
    bullets = sum(line.role is Role.SIGN and line.plain[1:2] == " " for line in options)
    pictures = sum(line.whole.startswith("![") for line in options)
    is_alike = labelled < 2 and bullets < 2 and pictures in (0, len(options))
    are_signed = all(line.role is Role.SIGN for line in options)
    return is_alike and not are_signed and not all(line.asks for line in options)


def is_wrapped(above: Line, line: Line) -> bool:
    """Say whether a line seems to continue the one above it, and not to start something."""
    if line.role is Role.CODE or not above.text or is_verdict(line):
        return True
    if line.whole.startswith("!["):
        return not line.is_apart
    if line.is_apart or line.asks or line.heading:
        return False
    is_indented = margin_of(line) > margin_of(above) or line.whole[:1] == ">"
    is_unfinished = len(above.whole) > _WRAPPED_LINE_CHARS and above.whole[-1:] not in ".;!?。)"
    return is_indented or line.plain[:1].islower() or (is_unfinished and not line.word)


def _runs(
    lines: list[Line],
    is_item: Callable[[Line], bool],
    goes_on: _GoesOn,
    may_skip: Callable[[Line], bool] = lambda _line: False,
) -> list[list[Line]]:
    runs: list[list[Line]] = []
    last = 0
    for place, line in enumerate(lines):
        if not is_item(line):
            continue
        is_near = runs and place - last <= _MAX_LINES_IN_AN_OPTION
        if is_near and goes_on(runs[-1], line, lines[last + 1 : place]):
            runs[-1].append(line)
        elif is_near and may_skip(line):
            continue
        else:
            runs.append([line])
        last = place
    return runs


def _starts_question(line: Line) -> bool:
    is_heading = bool(line.heading) and (bool(line.text) or line.role is Role.NUMBER)
    return is_numbered(line) or line.role is Role.QUESTION or is_heading


def _ends_options(line: Line) -> bool:
    return _starts_question(line) or is_option(line) or line.role in (Role.KEY, Role.SOLUTION)


def _is_word(line: Line) -> bool:
    """Say whether a letter that fits no list is only a word, as at the start of a wrapped line."""
    return line.is_loose and not labels.is_first(line.label)


def _goes_on_lettered(run: list[Line], line: Line, between: list[Line]) -> bool:
    last = run[-1]
    if between and any(map(_ends_options, between)):
        return False
    is_next = labels.follows(last.label, line.label)
    if line.is_loose or last.is_loose:
        # Only its place in the alphabet shows that a letter with no dot is a label.
        have_texts = (line.text and last.text) or (_is_one_option(between) and not last.text)
        is_alike = line.label.isupper() == last.label.isupper() and have_texts
        return bool(is_next and is_alike) and (not between or line.is_loose == run[0].is_loose)
    if is_next or not line.text:
        return is_next
    if labels.is_only_letters(line.text) and len(last.text) > 1:
        return False  # It gives the key, as "R. b" does.
    is_repeat = any(line.text == each.text and line.label == each.label for each in run)
    is_new_list = labels.folded(line.label) == labels.folded(run[0].label)
    is_new_list |= labels.is_first(line.label) and not labels.is_first(run[0].label)
    has_same_form = line.shape[-1:] == last.shape[-1:] and len(line.label) == len(last.label)
    return has_same_form and not (between or is_repeat or is_new_list)


def _is_one_option(lines: list[Line]) -> bool:
    return len(lines) == 1 and not lines[0].asks


def _is_lettering(run: list[Line]) -> bool:
    """Say whether some lines count through an alphabet, even if with slips."""
    if len(run) < 2 or (run[0].is_loose and len(run) < 3):
        return False
    if any(labels.is_first(line.label) for line in run):
        return len(run) > 2 or labels.follows(run[0].label, run[1].label)
    ordered = sorted((line.label for line in run), key=labels.folded)
    # A word processor may go on lettering from the question before.
    return len(run) > 2 and not labels.rank(run[1].label) and labels.in_order(tuple(ordered))


def _signed_runs(lines: list[Line], is_item: Callable[[Line], bool]) -> list[list[Line]]:
    """Return runs of items. Where questions are numbered, other text between two is an option's."""

    def is_unbroken(run: list[Line], line: Line, between: list[Line]) -> bool:
        is_nested = margin_of(line) > margin_of(run[0]) + 1 and line.role is Role.SIGN
        is_continued = all(is_wrapped(*pair) for pair in pairwise([run[-1], *between]))
        return is_continued and not is_nested and not any(map(_ends_options, between))

    def is_in_question(_run: list[Line], line: Line, between: list[Line]) -> bool:
        is_parted = any(x.is_apart or x.role in REMARKS for x in between) and line.role is Role.SIGN
        return not is_parted and not any(map(_ends_options, between))

    runs = _runs(lines, is_item, is_unbroken)
    starts = sum(map(_starts_question, lines)) if runs else 0
    # The note under a verdict breaks a run in two.
    if starts and starts > 0.7 * (len(runs) - sum(map(is_verdict, lines))):
        runs = _runs(lines, is_item, is_in_question)
    return [run for run in runs if len(run) > 1]


def _without_quoted(lines: list[Line], found: list[OptionList]) -> list[OptionList]:
    """Leave out the listed statements in a prompt, and remarks on each option in turn."""
    places = dict(zip(lines, range(len(lines)), strict=True)) if found else {}
    bounds = [(places[each.lines[0]], places[each.lines[-1]]) for each in found]
    styles = [(each.kind, each.lines[0].shape, each.lines[0].label.isupper()) for each in found]
    uses = Counter(styles)
    kept = []
    for place, options in enumerate(found):
        first, last = bounds[place]
        above = lines[bounds[place - 1][1] + 1 if place else 0 : first]
        below = lines[last + 1 : bounds[place + 1][0] if place + 1 < len(found) else len(lines)]
        style, next_style = styles[place], styles[min(place + 1, len(found) - 1)]
        if style != next_style and uses[style] <= uses[next_style]:
            is_followed = any(x.role in REMARKS or _starts_question(x) for x in below)
            # Each of the two lists may have a question of its own.
            is_followed |= any(x.asks for x in above) and any(x.asks and x.is_apart for x in below)
            if not is_followed and not any(line.sign.strip("-•") for line in options.lines):
                continue
        if not (place and _are_remarks(above, below)):
            kept.append(options)
    return kept


def _are_remarks(above: list[Line], below: list[Line]) -> bool:
    """Say whether a list between these lines is part of the answer to the question before it."""
    if any(map(is_numbered, above)) or any(line.role is Role.QUESTION for line in above):
        return False
    for line in reversed(above):
        if _starts_question(line) or (line.asks and line.role not in REMARKS):
            return False
        if line.role in REMARKS:
            has_own_key = bool(below) and below[0].role is Role.KEY
            is_explained = line.role is not Role.KEY and not has_own_key
            return line is above[-1] or is_explained
    return False


def _records(lines: list[Line], starts_record: Callable[[Line], bool]) -> Iterator[list[Line]]:
    """Yield the stretches of lines between keys, rules and the starts of questions."""
    record: list[Line] = []
    letters = {line for line in lines if len(line.plain) < 7 and labels.is_only_letters(line.plain)}
    # A few letters on lines of their own are options, such as the language C.
    if len(letters) * (MAX_OPTIONS + 3) < len(lines):
        letters = set()
    # A label that comes back once in every few lines is no option.
    uses = Counter(line.word for line in lines if line.word and line.role is Role.TEXT)
    repeats = {line.word for line, below in pairwise(lines) if line.word == below.word}
    own_labels = {word for word, count in uses.items() if count > 2} - repeats
    for place, line in enumerate(lines):
        is_above_options = len(record) == 1 and letters.isdisjoint(lines[place + 1 : place + 3])
        is_letter = (line in letters and not is_above_options) or line.word in own_labels
        is_key = is_letter or bool(line.word and is_plain(line) and labels.only_labels(line.text))
        if is_key or line.role in REMARKS or line.role is Role.RULE:
            yield record
            record = []
        elif _starts_question(line) or starts_record(line):
            yield record
            record = [line]
        else:
            record.append(line)
    yield record


def _have_keys_at(records: list[list[Line]], place: int) -> bool:
    """Say whether records have one character at a place, although their options seldom are so."""
    keys = sum(len(record[place].plain) == 1 for record in records)
    short_options = sum(len(x[-2].plain) == 1 or x[-2].plain.isdigit() for x in records)
    return keys > 0.8 * len(records) > short_options * 2


def _ends_in_copy(record: list[Line]) -> bool:
    return len(record) > 3 and any(line.plain == record[-1].plain for line in record[1:-1])


def _above_copy(record: list[Line]) -> list[Line]:
    """Return a record without the copy of its right option, and whatever follows that."""
    ends = (end for end in range(len(record), 3, -1) if _ends_in_copy(record[:end]))
    return record[: next(ends, len(record) + 1) - 1]


def ends_prompt(line: Line) -> bool:
    is_exhibit = line.role is Role.CODE or line.whole.startswith(("![", "|"))
    return is_exhibit or (not line.text and not line.is_loose) or line.whole.endswith(_PROMPT_ENDS)
