"""Groups the lines of a text file into questions and the headings above them."""

import re

from banks.model.drafts import check_count
from banks.readers.prose.entries import Part, ProseEntry, openings
from banks.readers.prose.headings import could_be_heading, is_hint, runs_on, topic_name
from banks.readers.prose.lines import FEEDBACK, PROSE, Line, LineRole
from banks.readers.prose.prompts import prompt_start
from banks.readers.prose.waiting import Waiting


class Outline:
    """A file's `entries`, its `title`, and the first line of each `stray` passage."""

    def __init__(self, lines: list[Line]) -> None:
        self.entries: list[ProseEntry] = []
        self.stray: list[Line] = []
        self._headings: list[str] = []
        self._headings_above = self._headings_used = 0
        self._part: Part | None = None
        self._loose: list[Line] = []
        self._next_item, self._item_style = 1, ""
        self._marks = [line for line in lines if line.role not in PROSE]
        self._passed = 0
        self.waiting = Waiting(lines)
        keys_end = 0
        for index, line in enumerate(lines):
            self._passed += line.role not in PROSE
            if index >= keys_end and (keys_end := self.waiting.take_keys(index, self._state())):
                self._close_before_keys()
            if index >= keys_end:
                self._take(line)
        self._close(before_question=False)
        # A heading above the first question is that question's topic, unless another follows.
        has_title = self._headings_above > 1 or self._headings_above == len(self._headings) == 1
        self.title = self._headings[0] if has_title else ""

    def _close_before_keys(self) -> None:
        """What stands above a list of keys is its title, and no topic."""
        self._loose = self._loose[: self._heading_start()]
        self._close(before_question=False)
        del self._headings[self._headings_used :]

    def _take(self, line: Line) -> None:
        if line.role in PROSE:
            self._loose.append(line)
        elif line.role is LineRole.QUESTION:
            self._take_number(line)
        elif line.role is LineRole.OPTION:
            self._take_option(line)
        elif line.role in (LineRole.ANSWER, LineRole.EXPLANATION):
            self._take_label(line)
        elif (line.role is LineRole.HEADING and self._state() is not LineRole.QUESTION) or (
            line.role is LineRole.HEADING and self._ahead(0).role is LineRole.QUESTION
        ):
            self._close(before_question=False)
            self._add_heading(line.text)
        elif line.role is LineRole.HEADING:
            self._loose.append(line)
        elif self._ahead(0).role not in (LineRole.OPTION, LineRole.ANSWER, LineRole.EXPLANATION):
            self._close(before_question=True)
        else:
            self._loose.append(Line(line.number, LineRole.BLANK))

    def _take_number(self, line: Line) -> None:
        following = self._ahead(0)
        is_peer = following.is_heading and following.whole[:1].isdigit()
        restarts = following.role is LineRole.QUESTION and not is_peer
        is_bare = self._state() is LineRole.QUESTION and not _has_text(self._loose)
        if is_bare and not line.label and line.text and self.entries[-1].prompt.first.is_heading:
            self.entries[-1].prompt.first.text = line.text  # "Question: …" under "## Question 1"
        elif self._is_list_item(line):
            self._next_item, self._item_style = int(line.label) + 1, _number_style(line)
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
        restarts = line.label == "1" and self._state() is not LineRole.QUESTION
        is_next = restarts or line.label == str(self._next_item)
        is_next &= not line.whole.lstrip()[0].isalpha()
        following = self._ahead(0)
        has_second = following.role is LineRole.QUESTION and following.label == "2"
        if not is_next or line.is_heading or (line.label == "1" and not has_second):
            return False
        if line.label != "1" and _number_style(line) != self._item_style:
            return False
        if self._state() not in (LineRole.EXPLANATION, LineRole.ANSWER):
            return self._state() is LineRole.QUESTION
        if line.text.endswith("?"):
            return False
        last = self._ahead(1) if line.label == "1" else following
        previous = self.entries[-1].prompt.first.label
        is_next_question = previous.isdecimal() and int(previous) + 1 == int(line.label)
        opens_list = (
            is_next_question and following.role is LineRole.QUESTION and following.label == "1"
        )
        return last.role not in (LineRole.OPTION, LineRole.ANSWER) and not opens_list

    def _take_option(self, line: Line) -> None:
        state, is_first = self._state(), line.is_first_option
        if state is LineRole.OPTION and is_first and self._restart_options(line):
            return
        if state is LineRole.OPTION or (state is LineRole.QUESTION and is_first):
            self._continue_with(line)
        elif is_first and (state is None or self._opens_question()):
            self._open_unnumbered(line)
        else:
            self._loose.append(line)

    def _restart_options(self, line: Line) -> bool:
        """Handle a second "A" in one question, unless it is a plain mistake."""
        entry = self.entries[-1]
        asks = any(above.whole.endswith("?") for above in self._loose)
        is_new = entry.prompt.first.role is not LineRole.QUESTION or (
            asks and _style(entry.parts[-1].first) == _style(line)
        )
        if is_new and _has_text(self._loose):
            self._open_unnumbered(line)
            return True
        if _style(entry.parts[0].first) == _style(line) or entry.has_key():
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
        if not above and self._loose and self._ahead(0).role is LineRole.ANSWER:
            return bool(entry.parts[-1].first.text)
        if not above or not any(part.first.role is LineRole.OPTION for part in entry.parts[:2]):
            return bool(above)
        after = next(
            (x for x in map(self._ahead, range(27)) if x.role is not LineRole.OPTION), above
        )
        is_remark = (
            self._state() is LineRole.EXPLANATION or entry.prompt.first.role is LineRole.QUESTION
        )
        is_ticked = any(self._ahead(n).is_ticked for n in range(-1, 4)) and self._ahead(0).is_box
        return (
            after.role is LineRole.ANSWER or is_ticked or above.whole.endswith("?") or not is_remark
        )

    def _open_unnumbered(self, below: Line) -> None:
        """Take the paragraph above a first option or an answer for the prompt."""
        while self._loose and self._loose[-1].role is LineRole.BLANK:
            self._loose.pop()
        is_shared = self._state() is LineRole.EXPLANATION or self._is_under_short_answer()
        start = prompt_start(self._loose, is_first=self._part is None, is_shared=is_shared)
        self._loose, prompt = self._loose[:start], self._loose[start:]
        self._close(before_question=True)
        self._open(Part(Line((prompt or [below])[0].number, LineRole.TEXT), prompt))
        self._continue_with(below)

    def _is_under_short_answer(self) -> bool:
        return self._state() is LineRole.ANSWER and self.entries[-1].parts[0] is self._part

    def _take_label(self, line: Line) -> None:
        state = self._state()
        is_prose = not re.search("[:：=]", line.whole) and bool(line.text)
        if (line.role is LineRole.ANSWER or line.may_answer) and self._is_under_new_prompt(line):
            self._open_unnumbered(line)
        elif state is None:
            self._close(before_question=False)
            self.stray.append(line)
        elif state in (LineRole.QUESTION, LineRole.OPTION) and self._is_aside(line):
            self.entries[-1].parts.append(Part(line))
        elif (state is LineRole.QUESTION and self._ahead(0).is_first_option and line.text) or (
            state is LineRole.EXPLANATION and is_prose and self._is_answered()
        ):
            self._loose.append(line)  # "Reason: …" in a prompt; "The answer is B" as a remark
        else:
            self._continue_with(line)

    def _is_aside(self, line: Line) -> bool:
        """Is this a key or feedback that has options still to come?"""
        following = self._ahead(0)
        if following.role is not LineRole.OPTION:
            return line.label == following.label == FEEDBACK
        if self._state() is LineRole.OPTION:
            return line.label == FEEDBACK and not following.is_first_option
        is_key = line.role is LineRole.ANSWER and bool(line.text)
        return line.label == FEEDBACK or is_key or line.whole.lstrip().startswith("Explanation")

    def _is_under_new_prompt(self, answer: Line) -> bool:
        """Does this answer belong to an unnumbered question that has no options?"""
        above = next((line for line in reversed(self._loose) if line.whole), None)
        if (
            not above
            or self._state() is LineRole.QUESTION
            or not (answer.text or answer.may_answer)
        ):
            return above is not None and self._part is None and "?" in above.whole
        if self._part is None:
            return True
        entry = self.entries[-1]
        if self._state() is LineRole.OPTION and is_hint(above):
            return False
        is_short = entry.parts[0].first.role is LineRole.ANSWER and bool(entry.parts[0].first.text)
        is_apart = self._is_answered() or self._loose[0].role is LineRole.BLANK
        asks = above.whole.endswith("?") and len(answer.text) != 1
        # Unlettered options stand between a question and its letter.
        start = openings(self._loose)[-1]
        has_options = start.whole.endswith("?") and above.number > start.number + 1
        return is_short or (is_apart and asks) or (has_options and self._is_answered())

    def _is_answered(self) -> bool:
        return any(part.first.role is LineRole.ANSWER for part in self.entries[-1].parts[:30])

    def _open(self, prompt: Part) -> None:
        if not self.entries:
            self._headings_above = len(self._headings)
        self.entries.append(ProseEntry(self._headings[-1] if self._headings else "", prompt))
        check_count(len(self.entries))
        self.waiting.add(self.entries[-1])
        self._headings_used = len(self._headings)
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
            if could_be_heading(line):
                self._add_heading(line.text)
            elif line.whole and (self.entries or line.whole.endswith("?")):
                self.stray.append(line)

    def _heading_start(self) -> int:
        """Return where plain headings begin among the loose lines."""
        if self._part is None:
            return 0
        filled = [i for i, line in enumerate(self._loose) if line.whole]
        if self._state() is LineRole.QUESTION or not (self._part.first.text or filled[1:]):
            return len(self._loose)
        # A heading that stands apart may have a line of instructions under it.
        for index in filled[-2:]:
            line = self._loose[index]
            above = self._loose[index - 1] if index else self._part.first
            if not could_be_heading(line) or not (self._part.first.text or index > filled[0]):
                continue
            if not above.whole or (index == filled[-1] and not runs_on(above, line)):
                return index
        return len(self._loose)

    def _keep_loose(self, *, is_last: bool) -> None:
        """Give the loose lines to the open part. An option or a key ends at a blank line."""
        loose, self._loose = self._loose, []
        if not loose or not self.entries:
            return
        if self._part is None:
            self.stray += openings(loose)
            return
        end, entry = len(loose), self.entries[-1]
        is_key = self._state() is LineRole.ANSWER and entry.parts[0] is not self._part
        if self._state() is LineRole.OPTION or (is_key and self._part.first.text):
            has_code = any(line.role is LineRole.CODE for line in loose)
            if is_last or not has_code or self._ahead(-1).role is not LineRole.OPTION:
                end = self._paragraph_end(self._part, loose)
        self._part.more += loose[:end]
        if _has_text(loose[end:]):
            entry.trailing += loose[end:]

    def _paragraph_end(self, part: Part, loose: list[Line]) -> int:
        """An option runs past a blank line to its code, if it is empty or the last had some."""
        above = self.entries[-1].parts[-2:][0]
        start = next((i for i, line in enumerate(loose) if line.whole), 0)
        has_code = loose[start].role is LineRole.CODE and any(
            x.role is LineRole.CODE for x in above.more
        )
        start = start if has_code or not part.first.text else 0
        ends = (i for i in range(start, len(loose)) if loose[i].role is LineRole.BLANK)
        return next(ends, len(loose))

    def _add_heading(self, text: str) -> None:
        if name := topic_name(text):
            self._headings.append(name)

    def _state(self) -> LineRole | None:
        if self._part is None:
            return None
        return LineRole.QUESTION if self._part is self.entries[-1].prompt else self._part.first.role

    def _ahead(self, skip: int) -> Line:
        """Return a coming line that is not prose."""
        index = self._passed + skip
        return self._marks[index] if index < len(self._marks) else Line(0, LineRole.BLANK)


def _has_text(lines: list[Line]) -> bool:
    return any(line.whole for line in lines)


def _style(option: Line) -> str:
    """Return how an option is marked, whichever letter it has."""
    start = option.whole.removesuffix(option.text).strip(" \t*")
    return "box" if option.is_box else start.replace(option.label, "aA"[option.label.isupper()])


def _number_style(line: Line) -> str:
    return line.whole.removesuffix(line.text).replace(line.label, "", 1).rstrip()
