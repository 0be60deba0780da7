"""Reads questions in JSON: Open Trivia DB's replies, and the lists that quiz apps keep.

Fields are told by their names, or by their values if that gives more questions options and a key.
"""

from functools import partial

from banks.messages import _
from banks.model.drafts import ReadError, Reading, quoted
from banks.readers.exact.collector import Collector
from banks.readers.exact.quiz_json.fields import KEY
from banks.readers.exact.quiz_json.names import in_english
from banks.readers.exact.quiz_json.numbering import is_small_number, numberings_of
from banks.readers.exact.quiz_json.questions import JsonEntry
from banks.readers.exact.quiz_json.records import records_in
from banks.readers.exact.quiz_json.shapes import entries_by_shape
from banks.readers.exact.quiz_json.tree import parse, without_surrogates
from banks.readers.layout.tables.cells import mostly

_ENTRIES_TO_JUDGE_BY = 200


def read_json(text: str, reading: Reading) -> None:
    entries = _entries(text, reading)
    if not entries:
        raise ReadError(_('This JSON holds no questions. Each needs "question" and "answer".'))
    numberings = numberings_of(entries, reading)
    shares_line = len({entry.record.line for entry in entries}) < len(entries)
    collector = Collector(reading)
    for entry in entries:
        read_question = partial(entry.question, numberings)
        collector.add(entry.record.line, entry.path, read_question, shares_line=shares_line)


def _entries(text: str, reading: Reading) -> list[JsonEntry]:
    values = parse(text)
    records = records_in(values) or records_in(parse(text, in_english))
    by_name = [JsonEntry(record, topic) for record, topic in records]
    sample = by_name[:: len(by_name) // _ENTRIES_TO_JUDGE_BY + 1]
    if mostly((entry.is_keyed_choice() for entry in sample), 0.5):
        return by_name
    by_shape, key_name = entries_by_shape(values)
    if sum(map(JsonEntry.is_keyed_choice, by_shape)) <= 2 * sum(
        map(JsonEntry.is_keyed_choice, by_name)
    ):
        return by_name
    keys = [key for entry in by_shape for key in entry.keys]
    if key_name not in KEY and mostly(map(is_small_number, keys)):
        message = _(
            "Column {column} was read as the right option's number. Check one.",
            column=quoted(without_surrogates(key_name)),
        )
        reading.report(0, message)
    return by_shape
