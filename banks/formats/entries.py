"""Groups the lines of a text file into questions and the headings above them."""

import re
from dataclasses import dataclass, field

from banks.drafts import check_count
from banks.formats.lines import Line, Role

_PROSE = (Role.BLANK, Role.TEXT, Role.CODE)
_MAX_HEADING_CHARS = 100
_WRAPPED_LINE_CHARS = 60
_UNFINISHED = re.compile(r"(?:[,:;]| (?:the|an|and|or|of|by|in|to|as|for|with|from|is|are))$")
_NOT_A_HEADING = re.compile(
    r"^[-*•|>\[(<$\\]|[.,;!?。…]['\"”’)*]*$|[=≈≤≥]|://|: [a-j]$"
    r"|^(?:source|references?|note|hint|difficulty|points|marks|tags|instructions)\s*:",
    re.IGNORECASE,
)


@dataclass(slots=True)
class Part:
    """A labelled line, such as an option, and the lines that continue it."""

    first: Line
    more: list[Line] = field(default_factory=list)

    def text(self) -> str:
        lines = (line.whole if line.role is Role.CODE else line.whole.strip() for line in self.more)
        return "\n".join((self.first.text, *lines)).strip()


@dataclass(slots=True)
class Entry:
    heading: str
    prompt: Part
    parts: list[Part] = field(default_factory=list)

    def having(self, role: Role) -> list[Part]:
        return [part for part in self.parts if part.first.role is role]


class Outline:
    """A file's `entries`, its `title`, and the first line of each `stray` passage."""

    def __init__(self, lines: list[Line]) -> None:
        self.entries: list[Entry] = []
        self.stray: list[Line] = []
        self._headings: list[str] = []
        self._headings_above = 0
        self._part: Part | None = None
        self._loose: list[Line] = []
        self._next_item = 1
        self._marks = [line for line in lines if line.role not in _PROSE]
        self._passed = 0
        for line in lines:
            self._passed += line.role not in _PROSE
            self._take(line)
        self._close(before_question=False)
        # A heading above the first question is that question's topic, unless another follows.
        has_title = self._headings_above > 1 or self._headings_above == len(self._headings) == 1
        self.title = self._headings[0] if has_title else ""

    def _take(self, line: Line) -> None:
        if line.role in _PROSE:
            self._loose.append(line)
        elif line.role is Role.QUESTION:
            self._take_number(line)
        elif line.role is Role.OPTION:
            self._take_option(line)
        elif line.role in (Role.ANSWER, Role.EXPLANATION):
            self._take_label(line)
        elif (line.role is Role.HEADING and self._state() is not Role.QUESTION) or (
            line.role is Role.HEADING and self._ahead(0).role is Role.QUESTION
        ):
            self._close(before_question=False)
            self._add_heading(line.text)
        elif line.role is Role.HEADING:
            self._loose.append(line)
        elif self._ahead(0).role not in (Role.OPTION, Role.ANSWER, Role.EXPLANATION):
            self._close(before_question=True)
        else:
            self._loose.append(Line(line.number, Role.BLANK))

    def _take_number(self, line: Line) -> None:
        following = self._ahead(0)
        restarts = following.role is Role.QUESTION and not following.is_heading
        if self._is_list_item(line):
            self._next_item += 1
            self._loose.append(line)
        elif line.is_heading and line.whole[0].isdigit() and restarts and not self._asks(line):
            self._close(before_question=False)
            self._add_heading(line.text)
        else:
            self._close(before_question=True)
            self._open(Part(line))

    def _asks(self, line: Line) -> bool:
        """Is this numbered Markdown heading a question with a list of statements?"""
        return not line.text or line.text.endswith(("?", ":", "."))

    def _is_list_item(self, line: Line) -> bool:
        """Does this number count steps or statements inside a prompt or an explanation?"""
        is_next = line.label == str(self._next_item) and not line.whole.lstrip()[0].isalpha()
        following = self._ahead(0)
        has_second = following.role is Role.QUESTION and following.label == "2"
        if not is_next or line.is_heading or (line.label == "1" and not has_second):
            return False
        if self._state() is not Role.EXPLANATION:
            return self._state() is Role.QUESTION
        last = self._ahead(1) if line.label == "1" else following
        previous = self.entries[-1].prompt.first.label
        is_next_question = previous.isdecimal() and int(previous) + 1 == int(line.label)
        opens_list = is_next_question and following.role is Role.QUESTION and following.label == "1"
        return last.role not in (Role.OPTION, Role.ANSWER) and not opens_list

    def _take_option(self, line: Line) -> None:
        state, is_first = self._state(), line.label in "Aa"
        if state is Role.OPTION and is_first and self._restart_options(line):
            return
        if state is Role.OPTION or (state is Role.QUESTION and is_first):
            self._continue_with(line)
        elif is_first and (state is None or self._opens_question()):
            self._open_unnumbered(line)
        else:
            self._loose.append(line)

    def _restart_options(self, line: Line) -> bool:
        """Handle a second "A" in one question, unless it is a plain mistake."""
        entry = self.entries[-1]
        if entry.prompt.first.role is not Role.QUESTION and _has_text(self._loose):
            self._open_unnumbered(line)
            return True
        if _style(entry.parts[0].first) == _style(line) or entry.having(Role.ANSWER):
            return False
        # Lettered statements in one style, then the real options in another.
        entry.prompt.more += [x for part in entry.parts for x in (part.first, *part.more)]
        entry.parts.clear()
        self._part = entry.prompt
        self._continue_with(line)
        return True

    def _opens_question(self) -> bool:
        """Tell the options of an unnumbered question from remarks on each option."""
        entry = self.entries[-1]
        above = next((line for line in reversed(self._loose) if line.whole), None)
        if not above or not any(part.first.role is Role.OPTION for part in entry.parts[:2]):
            return bool(above)
        after = next((x for x in map(self._ahead, range(27)) if x.role is not Role.OPTION), above)
        is_remark = self._state() is Role.EXPLANATION or entry.prompt.first.role is Role.QUESTION
        return after.role is Role.ANSWER or above.whole.endswith("?") or not is_remark

    def _open_unnumbered(self, option: Line) -> None:
        """Take the paragraph above the first option for the prompt."""
        while self._loose and not self._loose[-1].whole:
            self._loose.pop()
        blanks = [i + 1 for i, line in enumerate(self._loose) if line.role is Role.BLANK]
        in_explanation = self._state() is Role.EXPLANATION
        start = blanks[-1] if blanks else len(self._loose) - 1 if in_explanation else 0
        self._loose, prompt = self._loose[:start], self._loose[start:]
        self._close(before_question=True)
        self._open(Part(Line((prompt or [option])[0].number, Role.TEXT), prompt))
        self._continue_with(option)

    def _take_label(self, line: Line) -> None:
        state = self._state()
        is_prose = not re.search("[:：=]", line.whole) and bool(line.text)
        if state is None:
            self._close(before_question=False)
            self.stray.append(line)
        elif (state is Role.QUESTION and self._ahead(0).role is Role.OPTION) or (
            state is Role.EXPLANATION and is_prose and self._is_answered()
        ):
            self._loose.append(line)  # "Reason: …" in a prompt; "The answer is B" as a remark
        else:
            self._continue_with(line)

    def _is_answered(self) -> bool:
        return any(part.first.role is Role.ANSWER for part in self.entries[-1].parts[:30])

    def _open(self, prompt: Part) -> None:
        if not self.entries:
            self._headings_above = len(self._headings)
        self.entries.append(Entry(self._headings[-1] if self._headings else "", prompt))
        check_count(len(self.entries))
        self._part, self._next_item = prompt, 1

    def _continue_with(self, line: Line) -> None:
        self._keep_loose(is_last=False)
        self._part, self._next_item = Part(line), 1
        self.entries[-1].parts.append(self._part)

    def _close(self, *, before_question: bool) -> None:
        """End the open question. What trails it is its own, a heading, or stray."""
        start = self._heading_start() if before_question or not self.entries else len(self._loose)
        self._loose, trailing = self._loose[:start], self._loose[start:]
        self._keep_loose(is_last=True)
        self._part = None
        for line in trailing:
            if _could_be_heading(line):
                self._add_heading(line.text)
            elif line.whole and self.entries:
                self.stray.append(line)

    def _heading_start(self) -> int:
        """Return where plain headings begin among the loose lines."""
        if self._part is None:
            return 0
        filled = [i for i, line in enumerate(self._loose) if line.whole]
        if self._state() is Role.QUESTION or not (self._part.first.text or filled[1:]):
            return len(self._loose)
        # A heading that stands apart may have a line of instructions under it.
        for index in filled[-2:]:
            line = self._loose[index]
            above = self._loose[index - 1] if index else self._part.first
            if not _could_be_heading(line) or not (self._part.first.text or index > filled[0]):
                continue
            if not above.whole or (index == filled[-1] and not _runs_on(above, line)):
                return index
        return len(self._loose)

    def _keep_loose(self, *, is_last: bool) -> None:
        """Give the loose lines to the open part. An option or answer ends at a blank line."""
        loose, self._loose = self._loose, []
        end = len(loose) if self._part else 0
        if self._part and self._part.first.text and self._state() in (Role.OPTION, Role.ANSWER):
            has_code = any(line.role is Role.CODE for line in loose)
            if is_last or not has_code:
                end = next((i for i, line in enumerate(loose) if not line.whole), end)
        if self._part:
            self._part.more += loose[:end]
        if self.entries:
            self.stray += [line for line in loose[end:] if line.whole][:1]

    def _add_heading(self, text: str) -> None:
        text = re.sub(r"^[^\w(\"“'.¿¡]+", "", text).rstrip("#: " if " #" in text else ": ")
        if text:
            self._headings.append(text)

    def _state(self) -> Role | None:
        if self._part is None:
            return None
        return Role.QUESTION if self._part is self.entries[-1].prompt else self._part.first.role

    def _ahead(self, skip: int) -> Line:
        """Return a coming line that is not prose."""
        index = self._passed + skip
        return self._marks[index] if index < len(self._marks) else Line(0, Role.BLANK)


def _has_text(lines: list[Line]) -> bool:
    return any(line.whole for line in lines)


def _style(option: Line) -> str:
    return option.whole.removesuffix(option.text).strip(" \t*")


def _could_be_heading(line: Line) -> bool:
    text = line.text
    if line.role is not Role.TEXT or len(text) > _MAX_HEADING_CHARS:
        return False
    # "k-Means" starts in lower case, but so does the rest of a sentence.
    first_word = text.split()[0]
    starts_well = not first_word.islower() or "-" in first_word[:2]
    return starts_well and any(map(str.isalpha, text)) and not _NOT_A_HEADING.search(text)


def _runs_on(above: Line, line: Line) -> bool:
    """Does `line` continue the line above it, rather than start something new?"""
    if above.role is Role.ANSWER or re.search(r"[.!?。]['\"”’)]*$", above.whole):
        return False
    is_title_case = all(not word.islower() for word in line.text.split() if len(word) > 3)
    is_wrapped = len(above.whole) >= _WRAPPED_LINE_CHARS and not is_title_case
    return is_wrapped or bool(_UNFINISHED.search(above.whole))
