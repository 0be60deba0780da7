"""Reads questions in JSON: Open Trivia DB's replies, and the lists that quiz apps keep."""

from functools import partial

from banks.messages import _
from banks.model.drafts import ReadError, Reading, check_count, quoted
from banks.readers.exact.collector import Collector
from banks.readers.exact.quiz_json.fields import KEY
from banks.readers.exact.quiz_json.names import in_english
from banks.readers.exact.quiz_json.numbering import is_small_number, numberings_of
from banks.readers.exact.quiz_json.questions import Entry, flagged_in
from banks.readers.exact.quiz_json.records import records_in
from banks.readers.exact.quiz_json.shapes import flag_of, questions_by_shape
from banks.readers.exact.quiz_json.tree import JsonObject, parse, without_surrogates
from banks.readers.layout.tables.cells import mostly


def read_json(text: str, reading: Reading) -> None:
    records = records_in(parse(text)) or records_in(parse(text, in_english))
    entries = _entries_of(records)
    if not any(entry.is_complete() for entry in entries):
        entries = _entries_by_shape(text, records, reading) or entries
    if not entries:
        raise ReadError(_('This JSON holds no questions. Each needs "question" and "answer".'))
    numberings = numberings_of(entries, reading)
    shares_line = len({entry.record.line for entry in entries}) < len(entries)
    collector = Collector(reading)
    for entry in entries:
        read_question = partial(entry.question, numberings)
        collector.add(entry.record.line, entry.path, read_question, shares_line=shares_line)


def _entries_of(records: list[tuple[JsonObject, str]]) -> list[Entry]:
    check_count(len(records))
    entries = [Entry(record, topic) for record, topic in records]
    is_keyed = any(entry.keys or entry.flagged for entry in entries)
    if not is_keyed and (flag := flag_of([entry.raw_options for entry in entries])):
        for entry in entries:
            entry.flagged = flagged_in(entry.raw_options, (flag,))
    return entries


def _entries_by_shape(
    text: str, known: list[tuple[JsonObject, str]], reading: Reading
) -> list[Entry]:
    """Return the questions whose fields are told by their values. `known` give their topics."""
    found = questions_by_shape(parse(text))
    if not found or len(found.records) < len(known):
        return []
    is_same = len(known) == len(found.records)
    topics = [topic for _record, topic in known] if is_same else [""] * len(found.records)
    entries = _entries_of(list(zip(found.records, topics, strict=True)))
    keys = [key for entry in entries for key in entry.keys]
    if keys and found.key_field not in KEY and mostly(map(is_small_number, keys)):
        message = _(
            "Column {column} was read as the right option's number. Check one.",
            column=quoted(without_surrogates(found.key_field)),
        )
        reading.report(0, message)
    return entries
