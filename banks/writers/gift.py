"""Writes Moodle's GIFT."""

import re
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import suppress
from itertools import groupby
from typing import assert_never

from banks.grading.quantities import quantity_in
from banks.grading.tolerance import key_in
from banks.markup import parse
from banks.markup.pieces import Prose
from banks.model.drafts import ReadError
from banks.model.question import Bank, Kind, Question
from banks.writers.entries import number_text, simplified_entries, tolerance_or_range
from banks.writers.html_text import html_of
from banks.writers.losses import Loss, WrittenFile, in_words

_SPECIAL = re.compile(r"[\\~=#{}:]")


def write_gift(bank: Bank) -> WrittenFile:
    losses: Counter[Loss] = Counter()
    blocks = []
    for topic, group in groupby(simplified_entries(bank, losses), key=lambda entry: entry[0]):
        # A lone slash would start a subcategory.
        blocks.append(f"$CATEGORY: {topic.name.replace('/', '//')}")
        blocks += (_block(question, losses) for _, question in group)
    return WrittenFile("\n\n".join(blocks).encode() + b"\n", in_words(losses))


def _block(question: Question, losses: Counter[Loss]) -> str:
    """Return one question in GIFT."""
    is_plain = all(parse(text) == (Prose(text),) for text in question.texts if text)
    text_format = "[plain]" if is_plain else "[html]"

    def converted(markup: str) -> str:
        return _escaped(markup if is_plain else html_of(markup))

    def written(markup: str) -> str:
        text = converted(markup)
        # Moodle would take these for a weight or a format.
        return text_format + text if text.startswith(("%", "[")) else text

    lines = _answer_lines(question, written, losses)
    if question.explanation:
        lines.append(f"####{written(question.explanation)}")
    body = "\n" + "".join(f"\t{line}\n" for line in lines) if lines else ""
    return _comment(question) + text_format + converted(question.prompt) + " {" + body + "}"


def _comment(question: Question) -> str:
    """Return the line above a question from which Moodle takes its id and tags, if it has any."""
    labels = [("id", question.id), *(("tag", tag) for tag in question.tags)]
    comment = " ".join(f"[{name}:{_label(text)}]" for name, text in labels if text)
    return f"// {comment}\n" if comment else ""


def _answer_lines(
    question: Question, written: Callable[[str], str], losses: Counter[Loss]
) -> list[str]:
    match question.kind:
        case Kind.CHOICE | Kind.MULTI:
            if not question.shuffle:
                losses[Loss.ORDER] += 1
            return list(_options(question, written))
        case Kind.NUMBER:
            if question.bounds:
                return [f"#{_number(question, question.bounds, losses)}"]
            return _short_answers(question, losses)
        case Kind.TEXT:
            return _short_answers(question, losses)
        case Kind.CARD:
            if question.answers:
                losses[Loss.CARD] += 1
            return _short_answers(question, losses)
        case unknown:
            assert_never(unknown)


def _options(question: Question, written: Callable[[str], str]) -> Iterator[str]:
    right_count = len(question.right_places)
    for option in question.options:
        if question.kind is Kind.MULTI and right_count:
            mark = f"~%{round(100 / right_count, 5):.7g}%" if option.right else "~%-100%"
        else:
            mark = "=" if option.right else "~"
        feedback = f" #{written(option.note)}" if option.note else ""
        yield mark + written(option.text) + feedback


def _number(question: Question, bounds: tuple[float, float], losses: Counter[Loss]) -> str:
    """Return a number's key as `value:tolerance`, or else as `low..high`."""
    low, high = bounds
    _tolerance, ends = tolerance_or_range(question)
    if not ends:
        with suppress(ReadError):
            key = number_text(float(key_in(question.answers[0])))
            if quantity_in(question.answers[0]):
                losses[Loss.SHOWN_NUMBER] += 1
            return f"{key}:{(high - low) / 2:.10g}"
    if question.answers != (f"{number_text(low)} to {number_text(high)}",):
        losses[Loss.SHOWN_NUMBER] += 1
    return f"{number_text(low)}..{number_text(high)}"


def _short_answers(question: Question, losses: Counter[Loss]) -> list[str]:
    if not question.answers:
        losses[Loss.ESSAY] += 1
    if any("->" in answer for answer in question.answers):
        losses[Loss.ARROW] += 1
    return [f"={_short_answer(answer)}" for answer in question.answers]


def _short_answer(answer: str) -> str:
    # An arrow would make it a matching question, and a bare star matches anything.
    text = _escaped(answer.replace("->", "→")).replace("*", r"\*")
    # Moodle would take these for a weight or a format, unless one comes before them.
    if text.startswith("%"):
        return "%100%" + text
    if text.startswith("["):
        return "[plain]" + text
    return text


def _label(text: str) -> str:
    return " ".join(text.split()).replace("]", r"\]")


def _escaped(text: str) -> str:
    return _SPECIAL.sub(r"\\\g<0>", text).replace("\n", r"\n")
