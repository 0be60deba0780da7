"""What every writer needs to know of a bank's questions."""

from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace

from banks import calculated
from banks.grading.tolerance import bounds_around, key_in, unit_of
from banks.model.drafts import Draft, Heading, ReadError
from banks.model.names import slug
from banks.model.question import Bank, Kind, Question, Topic
from banks.order import keys_come_first, movable_count
from banks.order.phrases import depends_on_order
from banks.writers.losses import Loss, shows_picture


def entries(bank: Bank) -> Iterator[tuple[Topic, Question]]:
    """Yield each question with its topic, and then those that lack a key."""
    by_id = {topic.id: topic for topic in bank.topics}
    for question in bank.questions:
        yield by_id[question.topic], question
    known = by_id | {topic.name: topic for topic in bank.topics}
    for question in bank.unanswered:
        name = question.topic or bank.name
        topic = known.setdefault(name, Topic(bank.name, slug(name), name, bank.title))
        yield topic, _blank(question)


def fixed_entries(bank: Bank, losses: Counter[Loss]) -> Iterator[tuple[Topic, Question]]:
    """Do as `entries` does, for a format with no pictures, calculations or difficulty."""
    for topic, question in entries(bank):
        if shows_picture(question):
            losses[Loss.PICTURE] += 1
            continue
        losses[Loss.DIFFICULTY] += question.difficulty is not None
        if question.calculation and question.keys:
            losses[Loss.CALCULATION] += 1
            question = calculated.example(question)
        yield topic, question


def _blank(question: Question) -> Question:
    options = tuple(replace(option, right=False) for option in question.options)
    lacks_options = not options and question.kind in (Kind.CHOICE, Kind.MULTI)
    kind = Kind.TEXT if lacks_options else question.kind
    return replace(question, kind=kind, options=options, answers=(), bounds=None)


def stated_shuffle(question: Question, *, lettered: bool = False) -> str:
    """Return the value of `shuffle` with which a question reads back as it is, if it needs one."""
    if not question.shuffle:
        return "false"
    if question.movable:
        return "true" if question.movable == len(question.options) else str(question.movable)
    if depends_on_order(Draft(0, Heading(""), question, None, lettered)):
        return "true"
    # A reader takes a right option that comes first as a sign that the order is free.
    is_held = movable_count(question) < len(question.options)
    return "auto" if is_held and keys_come_first([question]) else ""


def margin(question: Question) -> tuple[str, tuple[str, ...]]:
    """Return a tolerance, or else the ends of a range, that gives exactly a number's bounds."""
    if question.calculation:
        return question.calculation.tolerance, ()
    if not question.bounds:
        return "", ()
    low, high = question.bounds
    with suppress(ReadError, ValueError):
        [answer] = question.answers
        key, unit = key_in(answer), unit_of(answer)
        half = (high - low) / 2
        share = f"{100 * half / abs(key):.6g}%" if float(key) else ""
        for tolerance in sorted(("", f"{half / unit:.6g}", share), key=len):
            if bounds_around(key, tolerance, unit) == question.bounds:
                return tolerance, ()
    return "", (figure(low), figure(high))


def figure(value: float) -> str:
    return repr(float(value)).removesuffix(".0")
