"""Reads Moodle's GIFT: "::Title:: Question {=right ~wrong #feedback}"."""

import re
from collections.abc import Callable
from dataclasses import replace
from functools import partial

from banks.markup import rename_pictures
from banks.model.drafts import ReadError, Reading, quoted
from banks.model.question import Kind, Question
from banks.readers.documents.html import shown
from banks.readers.exact.moodle import kinds
from banks.readers.exact.moodle.cloze import GAP_START, read_cloze
from banks.readers.exact.moodle.gift_entries import (
    GiftEntry,
    answer_blocks,
    entries,
    protected,
    restored,
    without_title,
)
from banks.readers.exact.moodle.kinds import MoodleAnswer
from banks.readers.exact.outcomes import Keyless, Outcomes

_FORMAT = re.compile(r"\s*+\[(html|moodle|plain|markdown)\]")
_TRUE_OR_FALSE = re.compile(r"(t|true|f|false)\s*+(?:#([^#]*+)(?:#(.*))?)?", re.I | re.DOTALL)
_WEIGHT = re.compile(r"\s*+%(-?[\d.,]++)%")
_SIGN = re.compile(r"~\s*+=(?!=)|[~=#]")
_LINE_START = re.compile(r"^[~=]", re.MULTILINE)


def read_gift(text: str, reading: Reading) -> None:
    outcomes = Outcomes(reading)
    for entry in entries(text):
        outcomes.add(entry.line, kinds.category_path(entry.category), partial(_question, entry))
    outcomes.finish("GIFT file")


def _question(entry: GiftEntry) -> Question:
    question_id, tags = "".join(entry.labelled("id")[-1:]), entry.labelled("tag")
    title, text = without_title(entry)
    text, text_format = _format_of(text, "moodle")
    if GAP_START.search(text):
        question = read_cloze(restored(text), "", partial(_markup, text_format=text_format))
        return replace(question, id=question_id, tags=tags)
    blocks = answer_blocks(text)
    if not blocks:
        raise ReadError(
            f"{quoted(_markup(text or title, text_format))} {kinds.DESCRIPTION} "
            "If it is one, put its answers in {braces}."
        )
    prompt = _markup(_with_blanks(text, blocks) or title, text_format)
    base = Question(question_id, "", prompt, tags=tags)
    gaps = [_answered(base, text[start + 1 : end - 1], text_format) for start, end in blocks]
    return kinds.with_gaps(base, gaps)


def _with_blanks(text: str, blocks: list[tuple[int, int]]) -> str:
    """Answers at the end leave no blank, even with a stray sign after them."""
    if len(blocks) == 1 and not text[blocks[0][1] :].strip('";, \n'):
        return text[: blocks[0][0]].strip()
    parts, done = [], 0
    for number, (start, end) in enumerate(blocks, 1):
        parts += [text[done:start], kinds.blank(number, len(blocks))]
        done = end
    return "".join([*parts, text[done:]])


def _answered(base: Question, block: str, text_format: str) -> Question:
    markup = partial(_markup, text_format=text_format)
    block, _, general = protected(block).partition("####")
    base = replace(base, explanation=markup(general)) if general else base
    if not (block := block.strip()):
        raise Keyless(replace(base, kind=Kind.CARD), "is an essay, or has no answer yet. Add one.")
    if verdict := _TRUE_OR_FALSE.fullmatch(block):
        is_true, on_wrong, on_right = verdict[1][0] in "Tt", verdict[2] or "", verdict[3] or ""
        notes = (on_right, on_wrong) if is_true else (on_wrong, on_right)
        return kinds.true_or_false(base, is_true, *map(markup, notes))
    if block.startswith("#"):
        answers = [_answer(*each, text_format) for each in _split(block[1:].strip())]
        return kinds.numerical(base, list(map(kinds.with_tolerance, answers)))
    parts = _split(block)
    if any(sign == "~" for sign, _ in parts) or block.startswith("~"):
        answers = [_answer(sign or "~", text, text_format) for sign, text in parts]
        is_select_all = all(s != "=" for s, _ in parts) and any(a.percent < 0 for a in answers)
        return kinds.choice(base, answers, single=False if is_select_all else None)
    arrows = [text.partition("->") for _, text in parts]
    if len(parts) > 1 and any(arrow for _, arrow, _ in arrows):
        return kinds.matching(base, [(markup(a), shown(restored(b))) for a, _, b in arrows])
    return kinds.short_answer(base, [_answer(*each, text_format, is_typed=True) for each in parts])


def _split(block: str) -> list[tuple[str, str]]:
    """Return each answer's sign and text."""
    starts_answer = _rule_of(block)
    parts, sign, start, in_feedback = [], "", 0, False
    for mark in _SIGN.finditer(block):
        before, after = block[mark.start() - 1 : mark.start()], block[mark.end() : mark.end() + 3]
        if mark[0] == "#":
            in_feedback = True
        elif before in ("", "\n") or starts_answer(before, mark[0], after, in_feedback):
            parts.append((sign, block[start : mark.start()]))
            sign, start, in_feedback = mark[0][-1], mark.end(), False
    parts.append((sign, block[start:]))
    return parts if parts[0][1].strip() else parts[1:]


def _rule_of(block: str) -> Callable[[str, str, str, bool], bool]:
    """Whether a sign inside a line starts an answer. The = of an unescaped "x = 2" does not.

    The layout tells: answers come a line each, with spaces between them, or run together.
    """
    line_starts = _LINE_START.findall(block)
    has_key_line = "=" in line_starts and "~" in line_starts
    is_spaced = block[1:2].isspace()

    def opens(before: str, after: str) -> bool:
        return before.isspace() and (after == " ->" or after[:1] not in ("", " ", "="))

    def by_line(before: str, sign: str, after: str, in_feedback: bool) -> bool:
        return not in_feedback and (sign != "=" or (opens(before, after) and not has_key_line))

    def by_space(before: str, sign: str, after: str, _: bool) -> bool:
        return sign != "=" or opens(before, after) or (before.isspace() and is_spaced)

    if len(line_starts) > 1:
        return by_line
    if re.search(r"\s[~=]", block):
        return by_space
    if "~" in block and _SIGN.findall(block).count("=") > 1:
        raise ReadError(r"it is unclear which = marks an answer. Write \= for one in the text.")
    return lambda *_: True


def _answer(sign: str, source: str, text_format: str, *, is_typed: bool = False) -> MoodleAnswer:
    percent = 0.0 if sign == "~" else 100.0
    if weight := _WEIGHT.match(source):
        percent, source = kinds.percent_in(weight[1]), source[weight.end() :]
    text, _, feedback = source.partition("#")
    # The sharp of "=C#" starts no feedback.
    if not feedback.strip() and re.search(r"\b[A-G]#\s*+\Z", source):
        text = source
    if is_typed:
        text = restored(_format_of(text, text_format)[0]).strip()
    else:
        text = _markup(text, text_format)
    return MoodleAnswer(text, percent, _markup(feedback, text_format))


def _format_of(source: str, default: str) -> tuple[str, str]:
    named = _FORMAT.match(source)
    return (source[named.end() :], named[1]) if named else (source, default)


def _markup(source: str, text_format: str) -> str:
    if not source:
        return ""
    source, text_format = _format_of(source, text_format)
    return rename_pictures(kinds.converted(restored(source), text_format), kinds.file_name)
