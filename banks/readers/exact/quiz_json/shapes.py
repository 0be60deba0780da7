"""Finds what the fields of JSON hold from their values, where their names do not say."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from banks.model.drafts import ReadError, Reading
from banks.model.limits import MAX_TABLE_COLUMNS
from banks.model.question import LETTERS
from banks.readers.blocks import Cell, Row
from banks.readers.exact.quiz_json.tree import JsonObject
from banks.readers.layout.tables.cells import mostly
from banks.readers.layout.tables.layouts import KeyForm, Layout, Rows
from banks.readers.layout.tables.search import GOOD_SHARE, best_layouts
from banks.readers.layout.tables.sections import sections
from banks.readers.layout.tables.titles import Role, role_of

_MIN_RECORDS = 3
_RECORDS_TO_JUDGE_BY = 200
# Such a field tells of somebody's pick, or of how an option is shown.
_STATE = re.compile(
    "select|check|chosen|pick|click|user|student|given|^(?:my|your)"
    "|active|default|disabl|hid|fix|lock|pin|other|shuffl"
)


class Fields(NamedTuple):
    """The names under which a file's records keep the parts of a question."""

    prompt: str
    options: tuple[str, ...]
    # Empty if the options carry flags.
    key: str


class Found(NamedTuple):
    """Records with the usual names, and the field that was taken for their key."""

    records: list[JsonObject]
    key_field: str


def questions_by_shape(values: list[object]) -> Found | None:
    """Return the outermost records that the search of tables finds to be keyed choices."""
    level = list(_objects_in(values))
    while level:
        if len(level) >= _MIN_RECORDS and (fields := _fields_of(level[:_RECORDS_TO_JUDGE_BY])):
            return Found([_renamed(record, fields) for record in level], fields.key)
        level = [inner for record in level for inner in _objects_in(list(record.values()))]
    return None


def flag_of(option_lists: Sequence[Sequence[object]]) -> str | None:
    """Return the one field of options that is true for a single option of most questions."""
    lists = [options for options in option_lists if options]
    singling: Counter[str] = Counter()
    # Of two options, the one that is singled out might as well be the wrong one.
    for options in (options for options in lists if len(options) > 2):
        objects = (option for option in options if isinstance(option, JsonObject))
        true = Counter(name for each in objects for name, value in each.items() if value is True)
        singling.update(name for name, count in true.items() if count == 1)
    names = [
        name for name, count in singling.items() if 2 * count > len(lists) and _may_be_key(name)
    ]
    return names[0] if len(names) == 1 and len(lists) >= _MIN_RECORDS else None


def only_text(option: JsonObject) -> str:
    """Return an object's one text, apart from any id, or "" if it has several."""
    texts = [v for name, v in option.items() if type(v) is str and v and not name.endswith("id")]
    return texts[0] if len(texts) == 1 else ""


def _may_be_key(name: str) -> bool:
    is_wrong = Role.WRONG in (role_of(name), role_of(name.removeprefix("is")))
    return not is_wrong and not _STATE.search(name)


def _objects_in(values: list[object]) -> Iterator[JsonObject]:
    for value in values:
        if isinstance(value, JsonObject):
            yield value
        elif isinstance(value, list):
            yield from _objects_in(value)


def _items(value: object) -> list[object]:
    if isinstance(value, JsonObject):
        return list(value.values())
    return value if isinstance(value, list) else [value]


def _fields_of(records: list[JsonObject]) -> Fields | None:
    """Lay records out as a table, with a column for each item of a list, and search it."""
    names = list(dict.fromkeys(name for record in records for name in record))
    if len(names) > MAX_TABLE_COLUMNS:
        return None
    lists = [name for name in names if mostly((len(_items(r.get(name))) > 1 for r in records), 0.8)]
    columns: list[tuple[str, int]] = []
    for name in sorted(names, key=lambda name: names.index(_first_of_run(name, names))):
        width = max(len(_items(record.get(name))) for record in records) if name in lists else 1
        columns += [(name, place) for place in range(min(width, len(LETTERS)))]
    if len(columns) > MAX_TABLE_COLUMNS:
        return None
    flags = {name: flag_of([_items(record.get(name)) for record in records]) for name in lists}
    header = [_title(name, place, lists) for name, place in columns]
    body = [[_cell(r, name, place, flags.get(name)) for name, place in columns] for r in records]
    layouts = _layouts([header, *body])
    # Layouts that differ leave the key open.
    found = {_fields_in(layout, [name for name, _place in columns]) for layout in layouts}
    fields = found.pop() if len(found) == 1 else None
    return fields if fields and (fields.key or flags.get(fields.options[0])) else None


def _first_of_run(name: str, names: list[str]) -> str:
    """Return the first name that differs only in its number, so that a run stays together."""
    return next(each for each in names if each.rstrip("0123456789") == name.rstrip("0123456789"))


def _title(name: str, place: int, lists: list[str]) -> str:
    if name not in lists:
        return name
    is_unknown = len(lists) == 1 and role_of(name) is None
    return f"{'option' if is_unknown else name} {place + 1}"


def _cell(record: JsonObject, name: str, place: int, flag: str | None) -> str:
    items = _items(record.get(name))
    value = items[place] if place < len(items) else None
    if isinstance(value, JsonObject):
        return ("*" if flag and value.get(flag) is True else "") + only_text(value)
    if isinstance(value, str) and len(value) > 1 and value != name:
        value = record.get(value.lower(), value)  # A key may name the right option's field.
    return str(value).strip() if isinstance(value, str | bool) else ""


def _layouts(texts: list[list[str]]) -> Sequence[Layout]:
    rows = [Row(line, tuple(map(Cell, row))) for line, row in enumerate(texts, 1) if any(row)]
    try:
        section = next(sections(rows, Reading("", "")), None) if rows else None
        # Rows that were joined, as options of one question, no longer stand for the records.
        if not section or len(section.columns) > len(texts[0]):
            return []
        return best_layouts(section.columns) if 2 * len(section.lines) > len(texts) else []
    except ReadError:
        return []


def _fields_in(layout: Layout, names: list[str]) -> Fields | None:
    options = tuple(dict.fromkeys(names[column.index] for column in layout.options))
    keys = [names[column.index] for column in layout.keys]
    prompt = names[layout.prompt.index]
    if len(layout.options) < 2 or len(keys) > 1 or not {prompt, *keys}.isdisjoint(options):
        return None
    if not all(map(_may_be_key, keys)):
        return None
    if keys and (layout.form is not KeyForm.NAMED or Rows(layout).keyed_share < GOOD_SHARE):
        return None
    return Fields(prompt, options, keys[0] if keys else "")


def _renamed(record: JsonObject, fields: Fields) -> JsonObject:
    used = (fields.prompt, fields.key, *fields.options)
    renamed = JsonObject({name: value for name, value in record.items() if name not in used})
    renamed.line = record.line
    renamed["question"] = record.get(fields.prompt)
    key = record.get(fields.key)
    if len(fields.options) == 1:
        renamed["options"] = _items(record.get(fields.options[0]) or [])
        renamed["correctanswer"] = key
        return renamed
    texts = {name: record.get(name) for name in fields.options}
    while texts and texts[last := next(reversed(texts))] in (None, ""):
        del texts[last]
    named = {str(item).lower() for item in _items(key)}
    if named <= texts.keys() and not any(map(str.isdecimal, named)):
        options = [JsonObject(text=text, correct=name in named) for name, text in texts.items()]
        renamed["options"] = options
    else:
        renamed["options"] = list(texts.values())
        renamed["correctanswer"] = key
    return renamed
