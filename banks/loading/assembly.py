"""Makes a bank of the drafts from any format: checks them and gives them ids and topics."""

import hashlib
from collections import Counter
from collections.abc import Iterable
from dataclasses import replace

from banks.loading.validation import CONTROL, check, tidy
from banks.model import limits
from banks.model.drafts import Heading, ReadError, Reading, check_count, quoted
from banks.model.names import short_forms, slug
from banks.model.question import Bank, Problem, Question, Topic
from banks.order.files import FileOrder


def assemble(
    name: str, title: str, readings: Iterable[Reading], *, any_order: bool = False
) -> Bank:
    """`any_order` says that every question was written to be shuffled, whatever it looks like."""
    readings = list(readings)
    stated = {True if any_order else reading.shuffle for reading in readings if reading.drafts}
    shuffle = stated.pop() if len(stated) == 1 else None
    collection = _Collection()
    problems: list[Problem] = []
    pictures: dict[str, bytes] = {}
    unanswered: list[Question] = []
    for reading in readings:
        try:
            check_count(len(collection.questions) + len(reading.drafts))
        except ReadError as refusal:
            reading.report(0, f"File left out: {refusal}")
        else:
            collection.add_file(reading, FileOrder(reading, shuffle, any_order=any_order))
            pictures |= reading.pictures
            unanswered += (
                replace(each.question, topic=_name(each.heading.name or each.heading.id))
                for each in reading.unanswered
            )
        if reading.drafts:
            title = title or _name(reading.title)
        problems += sorted(reading.problems, key=lambda problem: problem.line)
    title = title or name
    topics = tuple(
        _topic(name, title, topic_id, list(headings))
        for topic_id, headings in collection.headings.items()
    )
    questions = tuple(collection.questions.values())
    places = collection.places
    return Bank(
        name, title, topics, questions, tuple(problems), pictures, places, (*unanswered,), shuffle
    )


class _Collection:
    """The questions of a bank so far, by id, and the headings of their topics."""

    def __init__(self) -> None:
        self.questions: dict[str, Question] = {}
        self.headings: dict[str, dict[Heading, None]] = {}
        self.places: dict[str, tuple[str, int]] = {}
        self._first_copies: dict[str, Question] = {}
        self._copies: Counter[str] = Counter()

    def add_file(self, reading: Reading, order: FileOrder) -> None:
        heading, topic_id = None, ""
        for draft in reading.drafts:
            if draft.borrowed_id and not self._is_free(draft.question.id):
                draft = replace(draft, question=replace(draft.question, id=""))
            try:
                check(draft.question)
                content = _content_hash(draft.question)
                question_id = self._new_id(draft.question.id, content)
            except ReadError as refusal:
                reading.leave_out(draft.line, refusal)
                continue
            if draft.heading is not heading:
                heading, topic_id = draft.heading, slug(_name(draft.heading.id))
                self.headings.setdefault(topic_id, {})[heading] = None
            question = replace(order.settled(draft), id=question_id, topic=topic_id)
            self.questions[question_id] = question
            self.places[question_id] = reading.file, draft.line
            first = self._first_copies.setdefault(content, question)
            if first is not question:
                reading.report(draft.line, self._repeat_message(first, question))

    def _is_free(self, question_id: str) -> bool:
        return question_id not in self.questions and question_id == _name(question_id)

    def _place(self, question_id: str) -> str:
        return "{}:{}".format(*self.places[question_id])

    def _new_id(self, given: str, content: str) -> str:
        if given in self.questions:
            raise ReadError(
                f"the id {quoted(given)} is already used at {self._place(given)}. Change one."
            )
        question_id = given or content
        while question_id in self.questions:
            self._copies[content] += 1
            question_id = f"{content}-{self._copies[content] + 1}"
        return question_id

    def _repeat_message(self, first: Question, repeat: Question) -> str:
        is_same = set(first.keys) == set(repeat.keys)
        advice = "Remove one." if is_same else "Their answers differ: remove the wrong one."
        return f"{quoted(repeat.prompt)} repeats the question at {self._place(first.id)}. {advice}"


def _topic(bank: str, title: str, topic_id: str, headings: list[Heading]) -> Topic:
    """Merge what several files, or several places in one, say about a topic."""
    name = _name(next((h.name for h in headings if h.name), headings[0].id))
    area = _name(next((h.area for h in headings if h.area), title))
    aliases = (*short_forms(name), *(_name(alias) for h in headings for alias in h.aliases))
    return Topic(bank, topic_id, name, area, tuple(dict.fromkeys(aliases)))


def _content_hash(question: Question) -> str:
    """Hash what is asked, so that the id outlives a new number, order, key or explanation."""
    parts = [tidy(question.prompt), *sorted(tidy(option.text) for option in question.options)]
    return hashlib.sha256("\n".join(parts).encode()).hexdigest()[:16]


def _name(text: str) -> str:
    return tidy(CONTROL.sub("?", text))[: limits.MAX_NAME_CHARS]
