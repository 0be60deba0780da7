"""Writes Moodle's GIFT."""

import re
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import suppress
from itertools import groupby

from banks.grading.quantities import quantity_in
from banks.grading.tolerance import key_in
from banks.markup import parse
from banks.markup.pieces import Prose
from banks.model.drafts import ReadError
from banks.model.question import Bank, Kind, Question
from banks.writers.entries import figure, fixed_entries, margin
from banks.writers.html_text import html_of
from banks.writers.losses import Loss, WrittenFile, in_words

_SPECIAL = re.compile(r"[\\~=#{}:]")


def write_gift(bank: Bank) -> WrittenFile:
    losses: Counter[Loss] = Counter()
    blocks = []
    for topic, run in groupby(fixed_entries(bank, losses), key=lambda entry: entry[0]):
        # A lone slash would start a subcategory.
        blocks.append(f"$CATEGORY: {topic.name.replace('/', '//')}")
        blocks += (_block(question, losses) for _, question in run)
    return WrittenFile("\n\n".join(blocks).encode() + b"\n", in_words(losses))


def _block(question: Question, losses: Counter[Loss]) -> str:
    is_plain = all(parse(text) == (Prose(text),) for text in question.texts if text)
    form = "[plain]" if is_plain else "[html]"

    def written(markup: str) -> str:
        text = _escaped(markup if is_plain else html_of(markup))
        # Moodle would take these for a weight or a format.
        return form + text if text.startswith(("%", "[")) else text

    if question.options:
        losses[Loss.ORDER] += not question.shuffle
        lines = list(_options(question, written))
    elif question.bounds:
        lines = [f"#{_number(question, question.bounds, losses)}"]
    else:
        losses[Loss.CARD] += question.kind is Kind.CARD and bool(question.answers)
        losses[Loss.ESSAY] += not question.answers
        losses[Loss.ARROW] += any("->" in answer for answer in question.answers)
        lines = [f"={_short_answer(answer)}" for answer in question.answers]
    if question.explanation:
        lines.append(f"####{written(question.explanation)}")
    labels = [("id", question.id), *(("tag", tag) for tag in question.tags)]
    comment = " ".join(f"[{name}:{_label(text)}]" for name, text in labels if text)
    prompt = _escaped(question.prompt if is_plain else html_of(question.prompt))
    body = "".join(f"\t{line}\n" for line in lines)
    return (comment and f"// {comment}\n") + f"{form}{prompt} {{{body and chr(10)}{body}}}"


def _options(question: Question, written: Callable[[str], str]) -> Iterator[str]:
    rights = len(question.right_places)
    for option in question.options:
        if question.kind is Kind.MULTI and rights:
            mark = f"~%{round(100 / rights, 5):.7g}%" if option.right else "~%-100%"
        else:
            mark = "=" if option.right else "~"
        yield mark + written(option.text) + (option.note and f" #{written(option.note)}")


def _number(question: Question, bounds: tuple[float, float], losses: Counter[Loss]) -> str:
    low, high = bounds
    if not margin(question)[1]:
        with suppress(ReadError):
            key = figure(float(key_in(question.answers[0])))
            losses[Loss.SHOWN_NUMBER] += quantity_in(question.answers[0]) is not None
            return f"{key}:{(high - low) / 2:.10g}"
    losses[Loss.SHOWN_NUMBER] += question.answers != (f"{figure(low)} to {figure(high)}",)
    return f"{figure(low)}..{figure(high)}"


def _short_answer(answer: str) -> str:
    """An arrow would make it a matching question, and a bare star matches anything."""
    text = _escaped(answer.replace("->", "→")).replace("*", r"\*")
    return ("%100%" if text.startswith("%") else "[plain]" if text.startswith("[") else "") + text


def _label(text: str) -> str:
    return " ".join(text.split()).replace("]", r"\]")


def _escaped(text: str) -> str:
    return _SPECIAL.sub(r"\\\g<0>", text).replace("\n", r"\n")
