"""Recasts the rarer layouts as the usual one: a prompt, its labelled options, then its key."""

import re
from collections.abc import Iterator
from itertools import pairwise
from statistics import mode

from banks.model.question import LETTERS
from banks.readers.prose.conventions import NOT_A_KEY
from banks.readers.prose.key_lists import is_title
from banks.readers.prose.lines import PROSE, TICKS, Line, LineRole

_NUMBER_KEY = re.compile(r"\(?[1-9](?:$|[.)]?\s|[.)]$|,\s?[1-9]\b)")
_LETTER_KEY = re.compile(r"(?:[Oo]ption |[Ll]etra )?\(?[A-Ja-j](?:$|[.),])")
_OPTION_ROW = re.compile(rf"\| *+([A-Ja-j])[.)]? *+([{TICKS}]?) *+\|([^|]++)\|")
_TABBED_KEY = re.compile(r"([^\t]++)\t([A-Ja-j]|[A-J](?:,? ?[A-J])++)")
_CLOSING_KEY = re.compile(r"(?:([^\W\d][\w ]{0,30}?) ?[:=] ?)?([A-Ea-e])")
_ASKS = ("?", "？", ":")
_MAX_NUMBERED_OPTIONS = 9
_MAX_RECORD_LINES = 10


def recast(lines: list[Line]) -> list[Line]:
    filled = [line for line in lines if line.role is not LineRole.BLANK]
    _letter_headings(filled)
    _letter_rows(filled)
    labelled = sum(line.role is LineRole.ANSWER or line.is_first_option for line in filled)
    if labelled * 50 < len(filled) and (labelled or not _label_records(filled)):
        _label_closing_keys([line for line in filled if line.role is not LineRole.RULE])
    _number_options(filled)
    _join_titled_keys(filled)
    _label_bare_words(filled)
    return _with_keys_last(_with_tabbed_keys(lines))


def _letter_headings(lines: list[Line]) -> None:
    """Headings that read "A", "B"… stand above options, unless they are an index's."""
    headings = [x for x in lines if x.role is LineRole.HEADING and len(x.text) == 1]
    if re.fullmatch(r"(?:AB(?:C(?:DE?)?)?)++", "".join(line.text for line in headings)) and any(
        line.role is LineRole.ANSWER and _LETTER_KEY.match(line.text) for line in lines
    ):
        for line in headings:
            line.become(LineRole.OPTION, "", line.text)
            line.is_heading = False


def _letter_rows(lines: list[Line]) -> None:
    """A table of letters and texts lists options, if a key comes right under it."""
    start = 0
    for end, line in enumerate(lines):
        if line.role is LineRole.TEXT and line.text.startswith("|"):
            continue
        table, start = lines[start:end], end + 1
        if len(table) < 4 or line.role is not LineRole.ANSWER or not _LETTER_KEY.match(line.text):
            continue
        rows = [row for each in table[2:] if (row := _OPTION_ROW.fullmatch(each.text))]
        if "".join(row[1] for row in rows).upper() == LETTERS[: len(table) - 2]:
            for each in table[:2]:
                each.role, each.whole = LineRole.BLANK, ""
            for each, row in zip(table[2:], rows, strict=False):
                each.become(LineRole.OPTION, row[3], row[1])
                each.is_ticked = bool(row[2])


def _label_records(lines: list[Line]) -> bool:
    """Quiz programs give each question a steady count of lines: prompt, options, key, figures."""
    for size in (n for n in range(4, _MAX_RECORD_LINES + 1) if len(lines) % n == 0):
        for at in range(size - 1, 2, -1):
            keys = {line.whole.strip().upper() for line in lines[at::size]}
            numbers = [str(n) for n in range(1, at)]
            # Numbers count from 1 only if one names the last option.
            labels = numbers if numbers[-1] in keys else LETTERS[: at - 1]
            if len(keys) > 1 and keys <= {*labels} and _are_records(lines, size, at):
                for index, line in enumerate(lines):
                    place = index % size
                    if not place and line.role is not LineRole.QUESTION:
                        line.become(LineRole.QUESTION, line.whole)
                    elif 0 < place < at:
                        line.become(LineRole.OPTION, line.whole, labels[place - 1])
                    elif place == at:
                        line.become(LineRole.ANSWER, line.whole)
                    elif place:
                        line.role, line.whole = LineRole.BLANK, ""
                return True
    return False


def _label_closing_keys(lines: list[Line]) -> None:
    """Where the count of lines slips, or the key has a label, each letter still ends a record."""
    ends = ((n, line.text) for n, line in enumerate(lines) if line.text[-2:-1] in " :=")
    found = [(n, key) for n, text in ends if (key := _CLOSING_KEY.fullmatch(text))]
    label = mode([key[1] for _, key in found] or [None])
    keys = {n: key[2] for n, key in found if key[1] == label}
    spans = list(pairwise([-1, *keys]))
    size = mode([end - above for above, end in spans] or [0])
    regular = sum(
        end - above == size and lines[above + 1].whole.endswith(_ASKS) for above, end in spans
    )
    is_steady = size > 3 and regular * size * 2 > len(lines) and len({*keys.values()}) > 1
    if is_steady and not NOT_A_KEY.search((label or "").casefold()):
        for above, end in spans:
            if (prompt := lines[above + 1]).role is LineRole.TEXT:
                prompt.become(LineRole.QUESTION, prompt.whole)
            lines[end].become(LineRole.ANSWER, keys[end])


def _are_records(lines: list[Line], size: int, key_at: int) -> bool:
    prompts = lines[::size]
    figures = [line.whole.strip() for n, line in enumerate(lines) if n % size > key_at]
    is_plain = all(line.role is LineRole.TEXT for line in lines[1::size])
    asked = sum(line.whole.endswith(_ASKS) for line in prompts)
    # Beside other figures, a number need not be the key.
    is_clear = not figures or (all(map(str.isdigit, figures)) and lines[key_at].whole.isalpha())
    return is_plain and is_clear and asked * 2 > len(prompts)


def _number_options(lines: list[Line]) -> None:
    """Lines numbered from 1, right above a key, are its options or the steps that lead to it."""
    runs = list(_numbered_runs(lines))
    for prompt, run, follows_options in runs:
        is_asked = len(runs) > 1 or prompt.text.endswith(("?", "？")) or prompt.is_heading
        for line in run:
            if follows_options:
                line.become(LineRole.TEXT, line.whole)
            elif is_asked:
                line.become(LineRole.OPTION, line.text, line.label)


def _numbered_runs(lines: list[Line]) -> Iterator[tuple[Line, list[Line], bool]]:
    run: list[Line] = []
    prompt = mark = Line(0, LineRole.RULE)
    for line in [*lines, Line(0, LineRole.RULE)]:
        if line.role is LineRole.QUESTION and line.label == str(len(run) + 1) and _is_item(line):
            run.append(line)
            continue
        if run and line.role is LineRole.TEXT and line.whole[0].isspace():
            continue
        if (
            prompt.role in (LineRole.TEXT, LineRole.HEADING)
            and 1 < len(run) <= _MAX_NUMBERED_OPTIONS
        ):
            follows_options = mark.role is LineRole.OPTION
            is_steps = prompt.text.endswith(":") and _LETTER_KEY.match(line.text)
            if _picks(line, run) and (is_steps or not follows_options):
                yield prompt, run, follows_options
        prompt, mark, run = line, mark if line.role in PROSE else line, []


def _is_item(line: Line) -> bool:
    is_plain = not line.is_heading and not line.whole.lstrip()[0].isalpha()
    return is_plain and not line.text.endswith(("?", "？"))


def _picks(line: Line, run: list[Line]) -> bool:
    if line.role is LineRole.ANSWER:
        is_place = _NUMBER_KEY.match(line.text) or _LETTER_KEY.match(line.text)
        return bool(is_place) or any(line.text == item.text for item in run)
    is_ticked = sum(item.text.endswith((*TICKS,)) for item in run) == 1
    return is_ticked or (line.may_answer and line.whole.startswith("???"))


def _join_titled_keys(lines: list[Line]) -> None:
    """A heading such as "Solution", between options and their key, starts no topic."""
    marks = [line for line in lines if line.role is not LineRole.RULE]
    for above, line, below in zip(marks, marks[1:], marks[2:], strict=False):
        is_between = above.role is LineRole.OPTION and below.role is LineRole.ANSWER
        if not (is_between and line.role is LineRole.HEADING and _LETTER_KEY.match(below.text)):
            continue
        if is_title(line) and not any(map(str.isdigit, line.text)):
            line.role, line.whole = LineRole.BLANK, ""


def _label_bare_words(lines: list[Line]) -> None:
    """Read "Question Who…?" and "Answer Ada", which lack their colons."""
    for above, line in pairwise(lines):
        is_pair = above.whole.startswith("Question ") and line.whole.startswith("Answer ")
        if is_pair and above.role is line.role is LineRole.TEXT:
            above.become(LineRole.QUESTION, above.text.removeprefix("Question"))
            line.become(LineRole.ANSWER, line.text.removeprefix("Answer"))


def _with_tabbed_keys(lines: list[Line]) -> list[Line]:
    """Quizlet puts a card's back, here its key, after a tab at the end of the last option."""
    keys = {
        id(line): found
        for line, below in pairwise([*lines, Line(0, LineRole.BLANK)])
        if "\t" in line.text and line.role is LineRole.OPTION and below.role is not LineRole.OPTION
        if (found := _TABBED_KEY.fullmatch(line.text))
    }
    options = [line for line in lines if line.role is LineRole.OPTION] if keys else []
    is_steady = len(keys) * 2 > sum(line.is_first_option for line in options)
    if not is_steady or sum("\t" in line.text for line in options) >= 2 * len(keys):
        return lines
    split = []
    for line in lines:
        split.append(line)
        if found := keys.get(id(line)):
            line.text = found[1].strip()
            split.append(Line(line.number, LineRole.ANSWER, f"Answer: {found[2]}", found[2]))
    return split


def _with_keys_last(lines: list[Line]) -> list[Line]:
    """Move keys that stand above their prompts, where each would go to the question before."""
    if not _keys_lead(lines):
        return lines
    moved: list[Line] = []
    held: list[Line] = []
    start = end = 0
    for line in [*lines, Line(0, LineRole.ANSWER)]:
        is_key = line.role is LineRole.ANSWER
        if is_key or (line.is_first_option and end > start):
            moved[end:end], held = held, [line] * is_key
            start = end = len(moved)
        if not is_key:
            moved.append(line)
            end = len(moved) if line.role is LineRole.OPTION else end
    return moved


def _keys_lead(lines: list[Line]) -> bool:
    """It takes a key above the first options, and then most keys opening their entries."""
    marks = [
        n for n, line in enumerate(lines) if line.role is LineRole.ANSWER or line.is_first_option
    ]
    if len(marks) < 4 or (lines[marks[0]].role, lines[marks[-1]].role) != (
        LineRole.ANSWER,
        LineRole.OPTION,
    ):
        return False
    leading = sum(
        lines[key].role is LineRole.ANSWER
        and lines[first].role is LineRole.OPTION
        and any(line.role in (LineRole.TEXT, LineRole.QUESTION) for line in lines[key:first])
        and _opens_entry(lines, key)
        for key, first in pairwise(marks)
    )
    return leading > 1 and leading * 3 > len(marks)


def _opens_entry(lines: list[Line], index: int) -> bool:
    """Is this key right under a heading, or nearer to what follows than to the options above?"""
    above = lines[max(index - 2, 0) : index]
    if not above or any(line.is_heading for line in above):
        return True
    return above[-1].role is LineRole.BLANK and lines[index + 1].role is not LineRole.BLANK
