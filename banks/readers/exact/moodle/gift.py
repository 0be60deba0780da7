"""Reads Moodle's GIFT: "::Title:: Question {=right ~wrong #feedback}"."""

import re
from collections.abc import Iterable
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from banks.markup import rename_pictures
from banks.messages import _
from banks.model.drafts import ReadError, Reading, quoted
from banks.model.question import Kind, Question
from banks.readers.documents.html import markup_of_mixed
from banks.readers.exact.collector import Collector, MissingKeyError
from banks.readers.exact.moodle import kinds
from banks.readers.exact.moodle.cloze import GAP_START, read_cloze
from banks.readers.exact.moodle.gift_entries import (
    GiftEntry,
    answer_blocks,
    mask_markup,
    split_entries,
    unmask,
)
from banks.readers.exact.moodle.kinds import MoodleAnswer

_FORMAT = re.compile(r"\s*+\[(html|moodle|plain|markdown)\]")
_TRUE_OR_FALSE = re.compile(r"(t|true|f|false)\s*+(?:#([^#]*+)(?:#(.*))?)?", re.I | re.DOTALL)
_WEIGHT = re.compile(r"\s*+%(-?[\d.,]++)%")
_MARK = re.compile(r"~\s*+=(?!=)|[~=#]")
_MARK_AT_LINE_START = re.compile(r"^[~=]", re.MULTILINE)
_ENDS_IN_SHARP = re.compile(r"\b[A-G]#\s*+\Z")


class _WrittenAnswer(NamedTuple):
    """An answer as it stands between the braces."""

    # "=" for a right one, "~" for a wrong one, or "" if it has neither.
    mark: str
    source: str


def read_gift(text: str, reading: Reading) -> None:
    read_entries(split_entries(text), reading)


def read_entries(entries: Iterable[GiftEntry], reading: Reading) -> None:
    collector = Collector(reading)
    for entry in entries:
        collector.add(entry.line, kinds.category_path(entry.category), partial(_question, entry))
    if not collector.count:
        raise ReadError(_("This GIFT file holds no questions."))


def _question(entry: GiftEntry) -> Question:
    ids = entry.labelled("id")
    question_id = ids[-1] if ids else ""
    tags = entry.labelled("tag")
    title, text = entry.title_and_text()
    text, text_format = _split_format(text, "moodle")
    if GAP_START.search(text):
        question = read_cloze(unmask(text), "", partial(_markup, text_format=text_format))
        return replace(question, id=question_id, tags=tags)
    blocks = answer_blocks(text)
    if not blocks:
        reason = _(
            "{text} is a description, not a question. If it is one, put its answers in "
            "{opening}braces{closing}.",
            text=quoted(_markup(text or title, text_format)),
            opening="{",
            closing="}",
        )
        raise ReadError(reason)
    prompt = _markup(_with_blanks(text, blocks) or title, text_format)
    base = Question(question_id, "", prompt, tags=tags)
    gaps = [_with_answers(base, text[start + 1 : end - 1], text_format) for start, end in blocks]
    return kinds.with_gaps(base, gaps)


def _with_blanks(text: str, blocks: list[tuple[int, int]]) -> str:
    """Return the prompt, with a blank for each block of answers unless the only one ends it."""
    first_start, first_end = blocks[0]
    if len(blocks) == 1 and not text[first_end:].strip('";, \n'):
        return text[:first_start].strip()
    parts = []
    position = 0
    for number, (start, end) in enumerate(blocks, 1):
        parts += [text[position:start], kinds.blank(number, len(blocks))]
        position = end
    return "".join([*parts, text[position:]])


def _with_answers(base: Question, block: str, text_format: str) -> Question:
    """Return the question that one block of answers makes. Their form decides its kind."""
    markup = partial(_markup, text_format=text_format)
    block, _hashes, general_feedback = mask_markup(block).partition("####")
    block = block.strip()
    if general_feedback:
        base = replace(base, explanation=markup(general_feedback))
    if not block:
        reason = _(
            "{prompt} is an essay, or has no answer yet. Add one.", prompt=quoted(base.prompt)
        )
        raise MissingKeyError(replace(base, kind=Kind.CARD), reason)
    if verdict := _TRUE_OR_FALSE.fullmatch(block):
        word, if_wrong, if_right = verdict.groups("")
        if word[0] in "Tt":
            return kinds.true_or_false(base, True, markup(if_right), markup(if_wrong))
        return kinds.true_or_false(base, False, markup(if_wrong), markup(if_right))
    if block.startswith("#"):
        answers = [_answer(*each, text_format) for each in _split_answers(block[1:].strip())]
        return kinds.numerical(base, list(map(kinds.with_tolerance, answers)))
    written = _split_answers(block)
    marks = {answer.mark for answer in written}
    if "~" in marks or block.startswith("~"):
        answers = [_answer(mark or "~", source, text_format) for mark, source in written]
        is_select_all = "=" not in marks and any(answer.percent < 0 for answer in answers)
        return kinds.choice(base, answers, single=False if is_select_all else None)
    if len(written) > 1 and any("->" in answer.source for answer in written):
        return kinds.matching(base, [_pair(answer.source, text_format) for answer in written])
    answers = [_answer(mark, source, text_format, is_typed=True) for mark, source in written]
    return kinds.short_answer(base, answers)


def _split_answers(block: str) -> list[_WrittenAnswer]:
    layout = _AnswerLayout(block)
    answers = []
    mark = ""
    start = 0
    in_feedback = False
    for found in _MARK.finditer(block):
        if found[0] == "#":
            in_feedback = True
        elif layout.starts_answer(found, in_feedback=in_feedback):
            answers.append(_WrittenAnswer(mark, block[start : found.start()]))
            mark = found[0][-1]
            start = found.end()
            in_feedback = False
    answers.append(_WrittenAnswer(mark, block[start:]))
    has_unmarked_first = bool(answers[0].source.strip())
    return answers if has_unmarked_first else answers[1:]


class _AnswerLayout:
    """How a block sets out its answers: a line each, with spaces between them, or run together.

    That tells a mark that starts an answer from the = of an unescaped "x = 2".
    """

    def __init__(self, block: str) -> None:
        self._block = block
        line_marks = _MARK_AT_LINE_START.findall(block)
        self._is_line_each = len(line_marks) > 1
        self._has_key_line = "=" in line_marks and "~" in line_marks
        self._has_space_after_mark = block[1:2].isspace()
        self._is_run_together = not re.search(r"\s[~=]", block)
        if self._is_run_together and "~" in block and _MARK.findall(block).count("=") > 1:
            raise ReadError(
                _(r"it is unclear which = marks an answer. Write \= for one in the text.")
            )

    def starts_answer(self, mark: re.Match[str], *, in_feedback: bool) -> bool:
        before = self._block[mark.start() - 1 : mark.start()]
        if before in ("", "\n") or self._is_run_together:
            return True
        if self._is_line_each and in_feedback:
            return False
        if mark[0] != "=":
            return True
        if not before.isspace():
            return False
        after = self._block[mark.end() : mark.end() + 3]
        touches_answer = after == " ->" or after[:1] not in ("", " ", "=")
        if self._is_line_each:
            return touches_answer and not self._has_key_line
        return touches_answer or self._has_space_after_mark


def _answer(mark: str, source: str, text_format: str, *, is_typed: bool = False) -> MoodleAnswer:
    """Read "%50%text#feedback". An answer that is to be typed is taken as plain text."""
    percent = 0.0 if mark == "~" else 100.0
    if weight := _WEIGHT.match(source):
        percent = kinds.percent_in(weight[1])
        source = source[weight.end() :]
    text, _hash, feedback = source.partition("#")
    # The sharp of "=C#" starts no feedback.
    if not feedback.strip() and _ENDS_IN_SHARP.search(source):
        text = source
    if is_typed:
        text, _format = _split_format(text, text_format)
        text = unmask(text).strip()
    else:
        text = _markup(text, text_format)
    return MoodleAnswer(text, percent, _markup(feedback, text_format))


def _pair(source: str, text_format: str) -> tuple[str, str]:
    """Read the "Italy -> Rome" of a matching question."""
    left, _arrow, right = source.partition("->")
    return _markup(left, text_format), markup_of_mixed(unmask(right))


def _split_format(source: str, default: str) -> tuple[str, str]:
    """Return a text without any "[html]" or the like at its start, and the text's format."""
    if named := _FORMAT.match(source):
        return source[named.end() :], named[1]
    return source, default


def _markup(source: str, text_format: str) -> str:
    if not source:
        return ""
    source, text_format = _split_format(source, text_format)
    return rename_pictures(kinds.to_markup(unmask(source), text_format), kinds.file_name)
