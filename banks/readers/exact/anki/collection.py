"""Takes the notes out of an Anki database, which is not to be trusted."""

import json
import sqlite3
from collections.abc import Iterator
from contextlib import closing
from itertools import count
from typing import Any, NamedTuple

from banks.model.drafts import ReadError, check_count
from banks.model.limits import MAX_FILE_BYTES
from banks.readers.documents.archives import check_unpacked, damaged

_TABLES = ("col", "notes", "cards", "decks", "fields", "templates")
# A collection of the largest size takes about a tenth of these steps.
_MOST_STEPS, _STEPS_PER_CHECK = 50_000_000, 10_000
_NOTES = """
    SELECT CAST(guid AS TEXT), mid, CAST(flds AS TEXT), CAST(tags AS TEXT), id
    FROM notes ORDER BY id
"""
# A card in a filtered deck remembers its home.
_FIRST_CARDS = """
    SELECT nid, min(ord), CASE WHEN odid THEN odid ELSE did END FROM cards NOT INDEXED GROUP BY nid
"""


class NoteType(NamedTuple):
    fields: list[str]
    # The front and back of each card, by its number.
    templates: dict[int, tuple[str, str]]


class Note(NamedTuple):
    guid: str
    type_id: int
    fields: list[str]
    tags: list[str]
    card: int
    deck: list[str]


def read_collection(database: bytearray) -> tuple[list[Note], dict[int, NoteType]]:
    database[18:20] = b"\1\1"  # A database in memory cannot be in WAL mode.
    try:
        with closing(sqlite3.connect(":memory:")) as connection:
            connection.deserialize(database)
            database.clear()
            return _Collection(connection).read()
    # Any value may be of any type, and any JSON of any shape.
    except (
        *(sqlite3.Error, MemoryError, RecursionError),
        *(ValueError, LookupError, TypeError, AttributeError),
    ) as error:
        raise damaged() from error


def protobuf_fields(message: bytes) -> Iterator[tuple[int, bytes]]:
    """Yield the number and content of each field that holds text or a message."""
    at = 0
    while at < len(message):
        tag, at = _varint(message, at)
        if tag & 7 in (0, 2):
            size, at = _varint(message, at)
            if tag & 7:
                yield tag >> 3, message[at : at + size]
                at += size
        else:
            at += 8 if tag & 7 == 1 else 4


def _varint(message: bytes, start: int) -> tuple[int, int]:
    value = 0
    for place, byte in enumerate(message[start : start + 10]):
        value |= (byte & 0x7F) << (7 * place)
        if byte < 0x80:
            return value, start + place + 1
    raise damaged()


class _Collection:
    def __init__(self, connection: sqlite3.Connection) -> None:
        self._connection = connection
        self._size = 0
        checks = count()
        connection.set_progress_handler(
            lambda: next(checks) * _STEPS_PER_CHECK > _MOST_STEPS, _STEPS_PER_CHECK
        )
        connection.setlimit(sqlite3.SQLITE_LIMIT_LENGTH, MAX_FILE_BYTES)
        connection.text_factory = lambda text: text.decode(errors="replace")
        connection.create_collation("unicase", lambda a, b: (a > b) - (a < b))
        connection.executescript(
            "PRAGMA trusted_schema=OFF; PRAGMA cell_size_check=ON; PRAGMA temp_store=MEMORY;"
            "PRAGMA query_only=ON"
        )

    def read(self) -> tuple[list[Note], dict[int, NoteType]]:
        tables = self._plain_tables()
        [(total,)] = self._rows("SELECT count(*) FROM notes")
        check_count(total)
        types, decks = self._from_tables() if "templates" in tables else self._from_json()
        cards = {note: (card, deck) for note, card, deck in self._rows(_FIRST_CARDS)}
        notes = []
        for guid, type_id, fields, tags, note_id in self._rows(_NOTES):
            card, deck = cards.get(note_id, (0, None))
            path = decks.get(deck, [])
            notes.append(Note(guid or "", type_id, fields.split("\x1f"), tags.split(), card, path))
        return notes, types

    def _plain_tables(self) -> set[str]:
        """A view, a virtual table or a computed column would run the file's own code."""
        listed = self._rows("PRAGMA main.table_list")
        kinds = {name.lower(): kind for _, name, kind, *_ in listed if name.lower() in _TABLES}
        for name, kind in kinds.items():
            if kind != "table" or any(row[-1] for row in self._rows(f"PRAGMA table_xinfo({name})")):
                raise ReadError("This deck's database is not as Anki writes it. Export it again.")
        return set(kinds)

    def _from_tables(self) -> tuple[dict[int, NoteType], dict[int, list[str]]]:
        types: dict[int, NoteType] = {}
        for type_id, name in self._rows("SELECT ntid, name FROM fields ORDER BY ntid, ord"):
            types.setdefault(type_id, NoteType([], {})).fields.append(str(name))
        for type_id, card, config in self._rows("SELECT ntid, ord, config FROM templates"):
            parts = dict(protobuf_fields(config))
            front, back = (parts.get(number, b"").decode(errors="replace") for number in (1, 2))
            types.setdefault(type_id, NoteType([], {})).templates[card] = front, back
        decks = self._rows("SELECT id, name FROM decks")
        return types, {deck: name.split("\x1f") for deck, name in decks}

    def _from_json(self) -> tuple[dict[int, NoteType], dict[int, list[str]]]:
        models, decks = map(json.loads, next(self._rows("SELECT models, decks FROM col")))
        types = {
            int(type_id): NoteType(
                [_text(field["name"]) for field in model["flds"]],
                {n: (_text(t["qfmt"]), _text(t["afmt"])) for n, t in enumerate(model["tmpls"])},
            )
            for type_id, model in models.items()
        }
        return types, {int(key): _text(deck["name"]).split("::") for key, deck in decks.items()}

    def _rows(self, query: str) -> Iterator[Any]:
        """A column's default can repeat without taking room in the file, so what is read counts."""
        for row in self._connection.execute(query):
            self._size += sum(len(value) for value in row if isinstance(value, str | bytes))
            check_unpacked(self._size)
            yield row


def _text(value: str) -> str:
    """JSON can hold half of a surrogate pair."""
    return value.encode(errors="replace").decode()
