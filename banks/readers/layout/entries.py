"""Cuts a document's lines into entries, one for each question, by a given layout."""

import re
from dataclasses import dataclass, field
from itertools import chain, pairwise

from banks.readers import vocabulary as words
from banks.readers.layout import labels
from banks.readers.layout.headings import could_be_heading, runs_on
from banks.readers.layout.lines import REMARKS, Line, Role, is_numbered, is_plain, joined
from banks.readers.layout.option_lists import OptionList, is_wrapped

# What a prompt shows, rather than says: code, a picture, a table, a formula or a list.
_EXHIBIT = re.compile(
    r"\t|    |\s*+(?:```|~~~|`.*`$|!\[|\||\$\$|\\\[|[-*•●○◦▪>] |[IVXivx\d]{1,4}[.)] )"
)
_SECOND_LABEL = re.compile(rf"^(?:{words.QUESTION}): ", re.IGNORECASE)
_MAX_TITLE_WORDS = 5
_MAX_UNWRAPPED_CHARS = 30


@dataclass(slots=True)
class Layout:
    """Where a document's questions start, and which lines are their options."""

    lists: list[OptionList] = field(default_factory=list)
    # Lines that start a question, each with whether it has a prefix that is no part of it.
    starts: dict[Line, bool] = field(default_factory=dict)
    # Those of them whose answer simply follows, with no label.
    cards: set[Line] = field(default_factory=set)
    # The document's own labels for an answer.
    answer_labels: set[str] = field(default_factory=set)

    def is_key(self, line: Line) -> bool:
        return line.role is Role.KEY or line.own_label in self.answer_labels

    def is_labelled(self, line: Line) -> bool:
        """Say whether a line has a label of the document's own. "E:" explains an "A:"."""
        return self.is_key(line) or (line.plain.startswith("E:") and "a" in self.answer_labels)


@dataclass(slots=True)
class Entry:
    """The lines of one question: its prompt, each option, and the `tail` that follows them."""

    prompt: list[Line]
    has_prefix: bool = False
    is_card: bool = False
    list_: OptionList | None = None
    options: list[list[Line]] = field(default_factory=list)
    tail: list[Line] = field(default_factory=list)
    # The headings above it, and any text under them.
    lead: list[Line] = field(default_factory=list)
    # What a list of keys says about it.
    listed: list[Line] = field(default_factory=list)

    @property
    def first(self) -> Line:
        return self.prompt[0] if self.prompt else self.options[0][0]

    @property
    def number(self) -> int | None:
        label = self.first.label
        return int(label) if self.has_prefix and label.isdecimal() else None

    @property
    def is_plain_card(self) -> bool:
        """Whether its answer is whatever follows its question, as no key states one."""
        return self.is_card and not self.tail and not self.listed

    @property
    def line_count(self) -> int:
        return len(self.prompt) + sum(map(len, self.options)) + len(self.tail)

    @property
    def lost_marks(self) -> bool:
        """Whether it shows somebody's attempt, which was not wholly right."""
        return any(line.lost_marks for line in chain(self.prompt, *self.options, self.tail))

    def prompt_text(self) -> str:
        lines = self.prompt
        if self.has_prefix and not lines[0].text and len(lines) > 1:
            numbers = [line.label for line in lines[1:] if is_numbered(line)]
            has_number_again = is_numbered(lines[1]) and numbers == [lines[0].label]
            if lines[1].role is Role.QUESTION or has_number_again:
                lines = lines[1:]
        if self.has_prefix:
            text = lines[0].text
            return joined(_SECOND_LABEL.sub("", text) if ": " in text else text, lines[1:])
        if lines and lines[0].heading:
            return joined(lines[0].plain, lines[1:])
        return joined("", lines)


def cut(lines: list[Line], layout: Layout) -> tuple[list[Entry], list[Line]]:
    """Return the entries, and the headings and other lines that end the document."""
    lists = {options.lines[0]: options for options in layout.lists}
    entries: list[Entry] = []
    preamble: list[Line] = []
    # Lines are added here until it is known whose they are.
    pending = preamble
    later_options: list[Line] = []
    has_key = False
    for line in lines:
        if later_options:
            if line is later_options[-1]:
                entries[-1].options.append([later_options.pop()])
            elif line.role is not Role.RULE:
                entries[-1].options[-1].append(line)
        elif line in lists:
            if not entries or entries[-1].list_ or (has_key and _asks_after_key(pending, layout)):
                entries.append(Entry(_take_prompt(pending, layout, entries)))
            entry = entries[-1]
            entry.list_ = lists[line]
            entry.options = [[line]]
            later_options = entry.list_.lines[:0:-1]
            pending, has_key = entry.tail, False
        elif line in layout.starts:
            if line.role is Role.QUESTION and pending and _is_only_a_number(entries, pending):
                pending.append(line)
                continue
            pending, has_key = [line], False
            entries.append(Entry(pending, layout.starts[line], line in layout.cards))
        elif line.role is not Role.RULE:
            if layout.is_key(line) and not _is_only_a_number(entries, pending):
                if (has_key or not entries) and _answers_another(pending, line, layout):
                    pending = _take_prompt(pending, layout, entries)
                    entries.append(Entry(pending))
                has_key = True
            pending.append(line)
    for entry in entries:
        if entry.prompt and not entry.has_prefix and is_numbered(entry.prompt[0]):
            entry.has_prefix = not any(map(is_numbered, entry.prompt[1:]))
        _end_prompt_and_options(entry, layout)
    _shift_keys_written_first(preamble, entries, layout)
    return entries, _share_out_headings(preamble, entries)


def _is_only_a_number(entries: list[Entry], pending: list[Line]) -> bool:
    is_prompt = bool(entries) and pending is entries[-1].prompt
    return is_prompt and len(pending) == 1 and not pending[0].text


def _asks_after_key(pending: list[Line], layout: Layout) -> bool:
    last = pending[-1]
    return len(pending) > 2 and not layout.is_key(last) and (last.asks or last.is_apart)


def _answers_another(pending: list[Line], key: Line, layout: Layout) -> bool:
    """Say whether a key answers a question of its own, which the pending lines end with."""
    if not pending or pending[-1].role in REMARKS or layout.is_key(pending[-1]):
        return False
    if key.role is Role.SIGN and not (pending[-1].asks or (key.is_apart and is_plain(pending[-1]))):
        return False  # It is the next item of the same answer.
    names_an_option = layout.lists and labels.leading_labels(key.text)[0]
    return pending[-1].asks or not names_an_option


def _take_prompt(pending: list[Line], layout: Layout, earlier: list[Entry]) -> list[Line]:
    """Take the prompt of a question with no number from the end of the lines above its answer."""
    top = 0
    # Straight under a question, "int a = 5" and "# add one" are code.
    is_asked = False
    for place, line in enumerate(pending):
        is_asked = line.asks or (is_asked and not line.is_apart and line.role not in REMARKS)
        if is_asked and not (line.asks or layout.is_key(line)) and line is not pending[-1]:
            continue
        if layout.lists and place and line is pending[-1] and len(line.plain) == 1:
            break  # The key may stand between the prompt and its options.
        if line.heading and line.role not in REMARKS:
            below = pending[place + 1 : place + 3]
            goes_on = below and not below[0].is_apart and below[0].plain[:1].islower()
            is_prompt = line.asks or goes_on or all(map(_is_exhibit, below))
            top = place if is_prompt else place + 1
        elif line.role in REMARKS or _looks_like_key(line, layout):
            top = place + 1
        elif not place and earlier and len(pending) > 1 and _names_option(line, earlier[-1]):
            top = 1
    above = pending[top - 1] if top else None
    is_explained = above is not None and above.role in (Role.EXPLANATION, Role.SOLUTION)
    start = top + _prompt_start(pending[top:], is_first=not earlier, is_shared=is_explained)
    if above and above.role is Role.SIGN and layout.is_key(above):
        # An answer that is the item of a list ends with its paragraph.
        start = next((i for i in range(top, start) if pending[i].is_apart), start)
    prompt = pending[start:]
    del pending[start:]
    return prompt


def _names_option(line: Line, entry: Entry) -> bool:
    is_copy = any(line.plain == option[0].plain for option in entry.options)
    return is_copy or bool(labels.only_labels(line.plain))


def _looks_like_key(line: Line, layout: Layout) -> bool:
    if line.role is Role.LETTER and not line.text:
        return True
    is_labelled = line.word or (line.role is Role.SIGN and len(line.text) == 1)
    return layout.is_key(line) or bool(is_labelled and labels.only_labels(line.text))


def _is_exhibit(line: Line) -> bool:
    return line.role is Role.CODE or bool(_EXHIBIT.match(line.whole))


def _prompt_start(lines: list[Line], *, is_first: bool, is_shared: bool) -> int:
    """Return where a prompt starts among some lines: at their last paragraph that says something.

    `is_shared` says that they may begin with the rest of an explanation.
    """
    if not lines or lines[0].heading:
        return 0
    starts = [place for place, line in enumerate(lines) if line.is_apart and not _is_exhibit(line)]
    if not starts:
        if is_shared:
            return max((i for i, line in enumerate(lines) if not _is_exhibit(line)), default=0)
        if is_first:
            return int(_has_title(lines))
        return next((i for i, line in enumerate(lines) if not line.plain[:1].islower()), 0)
    start = starts[-1]
    before = starts[-2] if len(starts) > 1 else 0
    # What a question shows may be in no markup, as pasted code is.
    is_shown = start and lines[start - 1].asks and not any(line.asks for line in lines[start:])
    if is_shown and not is_shared and (starts[1:] or lines[0].is_apart):
        return before
    # A question may follow what it shows, and that may follow its introduction.
    if any(map(_is_exhibit, lines[max(0, start - 2) : start])):
        introduction = [line for line in lines[before:start] if not _is_exhibit(line)]
        is_introduced = bool(introduction) and introduction[-1].whole.endswith(":")
        shows_picture = any(line.whole.startswith("![") for line in lines[before:start])
        if (is_introduced or shows_picture) and (starts[1:] or is_first):
            return before
    return start


def _has_title(lines: list[Line]) -> bool:
    if len(lines) < 2 or not lines[-1].asks or not could_be_heading(lines[0]):
        return False
    title = lines[0].plain
    is_short = len(title.split()) <= _MAX_TITLE_WORDS
    return is_short and not title.endswith(":") and lines[1].whole[:1].isupper()


def _end_prompt_and_options(entry: Entry, layout: Layout) -> None:
    """Move to an entry's tail what is no part of its prompt, and from it what ends an option."""
    if not entry.options:
        is_remark = (x.role in REMARKS or layout.is_key(x) for x in entry.prompt[1:])
        end = next((i for i, is_it in enumerate(is_remark, 1) if is_it), len(entry.prompt))
        entry.prompt, entry.tail = entry.prompt[:end], entry.prompt[end:]
        return
    _take_figure(entry)
    if entry.list_ and entry.list_.kind != "bare":
        _finish_last_option(entry, layout)
    elif len(entry.prompt) > 1 and len(entry.prompt[-1].plain) == 1 and entry.prompt[-1].label:
        entry.tail.insert(0, entry.prompt.pop())  # It may be the key.
    if len(entry.prompt) > 1:
        remarks = _remarks_in(entry.prompt)
        entry.prompt = [line for line in entry.prompt if line not in remarks]
        entry.tail[:0] = (line for line in remarks if line.text)


def _finish_last_option(entry: Entry, layout: Layout) -> None:
    last = entry.options[-1]
    if not entry.tail or entry.tail[0].role in REMARKS:
        return
    # Where the other options have several lines, so may the last.
    has_several_lines = all(len(option) > 1 for option in entry.options[:-1])
    for line in entry.tail:
        if line.role in REMARKS or _looks_like_key(line, layout) or line.is_inline:
            break
        if len(last[-1].whole) < _MAX_UNWRAPPED_CHARS and labels.is_only_letters(line.plain):
            break
        if line.label and any(line.plain == option[0].plain for option in entry.options):
            break  # The right option is copied out.
        if not is_wrapped(last[-1], line) and (line.is_apart or not has_several_lines):
            break
        last.append(line)
    del entry.tail[: len(last) - 1]


def _take_figure(entry: Entry) -> None:
    """Move to the prompt a picture that stands right under options which are all text."""
    if not (entry.tail and entry.tail[0].whole.startswith("![")):
        return
    texts = [line.text for option in entry.options for line in option]
    if not all(texts) or any("![" in text for text in texts):
        return
    has_key_below = any(line.role is Role.KEY for line in entry.tail)
    while entry.tail and entry.tail[0].whole.startswith("!["):
        if entry.tail[0].is_apart and not has_key_below:
            break
        entry.prompt.append(entry.tail.pop(0))


def _remarks_in(prompt: list[Line]) -> list[Line]:
    """Return the key and feedback that stand above the options, where they would give them away."""
    keys = {x for x in prompt if x.role is Role.KEY and (x is prompt[-1] or len(x.text) < 2)}
    return [line for line in prompt[1:] if line.sign == "..." or line in keys]


def _shift_keys_written_first(preamble: list[Line], entries: list[Entry], layout: Layout) -> None:
    """Give each key to the question below it, if the first has one above and the last none."""

    def ends_in_key(lines: list[Line]) -> bool:
        return bool(lines) and _looks_like_key(lines[-1], layout) and lines[-1].plain[-1:] != ":"

    if not entries or not ends_in_key(preamble):
        return
    if any(_looks_like_key(line, layout) for line in entries[-1].tail):
        return
    # A key that blank lines join to the question above it shows that the first is an example.
    keys_follow = any(
        len(entry.tail) == 1 and not entry.tail[0].is_apart and below.first.is_apart
        for entry, below in pairwise(entries)
    )
    if keys_follow and entries[0].first.is_apart:
        return
    above = [preamble, *(entry.tail for entry in entries)]
    keys = [[lines.pop()] if ends_in_key(lines) else [] for lines in above]
    for entry, key in zip(entries, keys, strict=False):
        entry.tail[:0] = key


def _share_out_headings(preamble: list[Line], entries: list[Entry]) -> list[Line]:
    """Move the headings that end each entry to the next one, and return those after the last."""
    ends = [entry.tail if entry.tail or entry.options else entry.prompt for entry in entries]
    plain = [_plain_heading_start(entry, end) for entry, end in zip(entries, ends, strict=True)]
    # What follows most questions is something about them, and not a topic for each.
    followed = sum(start < len(end) for start, end in zip(plain, ends, strict=True))
    has_plain_headings = followed < max(3, len(entries) / 2)
    lead = preamble
    for entry, end, plain_start in zip(entries, ends, plain, strict=True):
        entry.lead = lead
        is_topic_next = has_plain_headings and entry is not entries[-1]
        start = min(_heading_start(entry, end), plain_start if is_topic_next else len(end))
        lead = end[start:]
        del end[start:]
    return lead


def _heading_start(entry: Entry, lines: list[Line]) -> int:
    """Return the place of the first heading after an entry's last key or explanation."""
    start = len(lines)
    for place in reversed(range(lines is entry.prompt, len(lines))):
        if lines[place].role in REMARKS:
            break
        if lines[place].heading:
            start = place
    return start


def _plain_heading_start(entry: Entry, lines: list[Line]) -> int:
    start = len(lines)
    # An entry with no options keeps its prompt, and a card its answer too.
    kept = 1 + entry.is_card if lines is entry.prompt else 0
    while start > kept and could_be_heading(lines[start - 1]):
        line = lines[start - 1]
        above = lines[start - 2] if start > 1 else None
        is_prose = lines is entry.prompt and not line.is_apart
        if is_prose or (above and runs_on(above, line)) or _may_name_option(line, entry):
            break
        start -= 1
    return start


def _may_name_option(line: Line, entry: Entry) -> bool:
    """Say whether a line has options' letters, or a label and then an option's letter or text."""
    if not line.word or not is_plain(line):
        return bool(entry.options) and labels.is_only_letters(line.plain)
    is_copy = any(option[0].plain == line.text for option in entry.options)
    return is_copy or bool(labels.only_labels(line.text))
