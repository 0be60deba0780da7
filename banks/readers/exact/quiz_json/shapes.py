"""Finds what the fields of JSON hold from their values, where their names do not say.

Each field that could be the key is tried with each that could be the options.
"""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator
from statistics import median
from typing import NamedTuple

from banks.model.limits import MAX_OPTIONS
from banks.readers.exact.quiz_json.fields import KEY, NOT_OPTIONS, OPTIONS, PROMPT
from banks.readers.exact.quiz_json.numbering import is_small_number
from banks.readers.exact.quiz_json.questions import JsonEntry
from banks.readers.exact.quiz_json.records import records_in
from banks.readers.exact.quiz_json.tree import JsonObject
from banks.readers.layout.tables.cells import are_in_sequence, asks, mostly
from banks.readers.layout.tables.titles import Role, role_of

_MIN_RECORDS = 3
_RECORDS_TO_JUDGE_BY = 100
_MOST_FIELDS = 30
_MOST_LISTS = 3
# A prompt, a key and two options.
_FEWEST_FLAT_FIELDS = 4
_MAX_SHARE_OF_OPTIONS = 0.7
# Such a field tells of somebody's pick, or of how an option is shown.
_STATE = re.compile(
    "select|check|chosen|pick|click|user|student|given|^(?:my|your)"
    "|active|default|disabl|hid|fix|lock|pin|other|shuffl"
)
_NO_OPTIONS = (Role.TAGS, Role.TOPIC, Role.PICTURE, Role.EXPLANATION, Role.WRONG)


class JsonShape(NamedTuple):
    """The names under which a file's records keep the parts of a question."""

    prompt: str
    # A list's name, or what the names of a run of fields start with.
    options: str
    # A field of the record, or else one of each option.
    key: str = ""
    flag: str = ""

    def entry(self, record: JsonObject, topic: str = "") -> JsonEntry:
        """Read a record as if its fields had the usual names."""
        fields = _flat(record)
        options = _option_lists(record).get(self.options, {})
        taken = (self.prompt, self.key, *PROMPT, *OPTIONS, *options)
        renamed = JsonObject({name: value for name, value in fields.items() if name not in taken})
        renamed.line = record.line
        renamed["question"] = fields.get(self.prompt)
        key = fields.get(self.key)
        if self.flag:
            renamed["options"] = [_with_flag(option, self.flag) for option in options.values()]
            return JsonEntry(renamed, topic)
        renamed["options"] = list(options.values())
        # A key may name the right option's field.
        texts = {name: text for name, text in options.items() if name[1:] and name[0].isalpha()}
        keys = key if isinstance(key, list) else [key]
        renamed[KEY[0]] = [texts.get(str(each).lower(), each) for each in keys]
        return JsonEntry(renamed, topic)


def entries_by_shape(values: list[object]) -> tuple[list[JsonEntry], str]:
    """Return the records that are keyed choices, with those beside them, and their key's name."""
    holders = defaultdict(list)
    for record in _objects_in(values):
        for name in _option_lists(record):
            holders[name].append(record)
    found: list[tuple[int, JsonShape]] = []
    for name in sorted(holders, key=lambda name: -len(holders[name]))[:_MOST_LISTS]:
        if len(holders[name]) >= _MIN_RECORDS:
            step = len(holders[name]) // _RECORDS_TO_JUDGE_BY + 1
            shapes = _keyed_shapes(name, holders[name][::step])
            # Two fields that could each be the key leave it open.
            found += [(len(holders[name]), shapes[0])] if len(shapes) == 1 else []
    if not found:
        return [], ""
    _count, shape = max(found, key=lambda pair: pair[0])

    def is_question(value: object) -> bool:
        return isinstance(value, JsonObject) and _is_record(value, shape)

    return [shape.entry(*each) for each in records_in(values, is_question)], shape.key


def _is_record(record: JsonObject, shape: JsonShape) -> bool:
    fields = _flat(record)
    has_answers = shape.key in record or shape.options in _option_lists(record)
    is_innermost = has_answers or not any(_objects_in(list(record.values())))
    return is_innermost and isinstance(fields.get(shape.prompt), str)


def _keyed_shapes(options: str, records: list[JsonObject]) -> list[JsonShape]:
    """Return the ways to read records in which their keys name options. A known name wins."""
    lists = [_option_lists(record)[options] for record in records]
    columns = defaultdict(list)
    for record, own in zip(records, lists, strict=True):
        for name, value in _flat(record).items():
            if name != options and name not in own and value not in (None, "", []):
                columns[name].append(value)
    if len(columns) > _MOST_FIELDS or not (prompt := _prompt_among(columns, len(records))):
        return []
    shapes = [JsonShape(prompt, options, flag=flag) for flag in _flags(lists)]
    for name in filter(_may_be_key, columns):
        shape = JsonShape(prompt, options, name)
        if _are_keys([shape.entry(record) for record in records], is_titled=_is_titled(name)):
            shapes.append(shape)
    return [shape for shape in shapes if _is_titled(shape.key or shape.flag)] or shapes


def _prompt_among(columns: dict[str, list[object]], count: int) -> str:
    """Return the field that is named as a prompt, or else asks, or else is the longest."""
    ranks = {}
    for name, values in columns.items():
        texts = [value for value in values if type(value) is str]
        role = Role.PROMPT if name in PROMPT else role_of(name)
        if 2 * len({*texts}) > count and role in (None, Role.PROMPT, Role.FRONT):
            is_asked = mostly(map(asks, texts), 0.4)
            ranks[name] = (is_asked, role is not None, median(map(len, texts)))
    return max(ranks, key=ranks.__getitem__, default="")


def _are_keys(entries: list[JsonEntry], *, is_titled: bool) -> bool:
    """Tell keys from marks, levels and rounds, which do not range over the options."""
    keyed = [entry for entry in entries if entry.keys]
    if len(keyed) < _MIN_RECORDS or not mostly(entry.is_keyed_choice() for entry in keyed):
        return False
    keys = [key for entry in keyed for key in entry.keys]
    if is_titled or not all(map(is_small_number, keys)):
        return is_titled or len({*keys}) > 1
    numbers = list(map(int, keys))
    size = median(len(entry.options) for entry in keyed)
    return numbers != sorted(numbers) and max(numbers) + (0 in numbers) >= min(size, 4)


def _flags(lists: list[dict[str, object]]) -> list[str]:
    """Return the fields of options that are true for a few of them, in most questions."""
    uses, flagged = Counter[str](), Counter[str]()
    # Of two options, the one that is singled out might as well be the wrong one.
    longer = [options for options in lists if len(options) > 2]
    for options in longer:
        fields = [pair for option in options.values() for pair in _fields_of(option).items()]
        true = [name for name, value in fields if value is True or value == "1"]
        others = {name for name, value in fields if value not in (True, False, None, "0", "1")}
        uses.update({*true} - others)
        flagged.update(true)
    most = _MAX_SHARE_OF_OPTIONS * sum(map(len, longer))
    usual = (name for name, count in uses.items() if 2 * count > len(longer))
    return [name for name in usual if flagged[name] < most and _may_be_key(name, is_flag=True)]


def _fields_of(option: object) -> dict[str, object]:
    """Return an option's fields. One that is a list, such as ["Tin", false], has them by place."""
    if isinstance(option, list):
        return {str(place): value for place, value in enumerate(option)}
    return option if isinstance(option, JsonObject) else {}


def _with_flag(option: object, flag: str) -> JsonObject:
    fields = _fields_of(option)
    return JsonObject(fields, correct=fields.get(flag) in (True, "1"))


def _is_titled(name: str) -> bool:
    return name in KEY or role_of(name) in (Role.KEY, Role.ANSWER)


def _may_be_key(name: str, *, is_flag: bool = False) -> bool:
    roles = {role_of(name), role_of(name.removeprefix("is"))}
    fits = Role.WRONG not in roles if is_flag else _is_titled(name) or roles == {None}
    return fits and not _STATE.search(name)


def _objects_in(value: object) -> Iterator[JsonObject]:
    if isinstance(value, JsonObject):
        yield value
    if isinstance(value, list | JsonObject):
        for item in value if isinstance(value, list) else value.values():
            yield from _objects_in(item)


def _flat(record: JsonObject) -> dict[str, object]:
    """Return a record's fields, and those of any object in it that only groups some."""
    groups = (value for value in record.values() if isinstance(value, JsonObject))
    inner = {name: value for group in groups for name, value in group.items() if len(name) > 1}
    return inner | {name: x for name, x in record.items() if not isinstance(x, JsonObject)}


def _option_lists(record: JsonObject) -> dict[str, dict[str, object]]:
    """Return what could be a record's options, each by its own name: lists, and runs of fields."""
    if len(record) < _FEWEST_FLAT_FIELDS and all(isinstance(x, str) for x in record.values()):
        return {}
    found: dict[str, dict[str, object]] = {}
    runs: dict[str, dict[str, object]] = defaultdict(dict)
    for name, value in record.items():
        if isinstance(value, list):
            found[name] = {str(place): item for place, item in enumerate(value[: MAX_OPTIONS + 2])}
        elif isinstance(value, JsonObject) and _count_up(value):
            found[name] = value
        elif name:
            runs[name[:-1]][name] = value
    for start, run in runs.items():
        while run and run[last := next(reversed(run))] in (None, ""):
            del run[last]
        if _count_up(run):
            found[f"{start}…"] = run
    return {
        name: options
        for name, options in found.items()
        if len(options) > 1 and role_of(name.rstrip("…")) not in _NO_OPTIONS
        if not NOT_OPTIONS.search(name)
    }


def _count_up(fields: dict[str, object]) -> bool:
    return are_in_sequence("".join(name[-1:] for name in fields).removeprefix("0"))
