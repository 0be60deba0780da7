"""Takes the notes out of an Anki database, which is not to be trusted."""

import json
import sqlite3
from collections.abc import Iterator
from contextlib import closing
from itertools import count
from typing import Any, NamedTuple

from banks.messages import _
from banks.model.drafts import ReadError, check_count
from banks.model.limits import MAX_FILE_BYTES
from banks.readers.documents.archives import check_unpacked, damaged
from banks.readers.exact.anki.protobuf import protobuf_fields

_TABLES = ("col", "notes", "cards", "decks", "fields", "templates")
# A collection of the largest size takes about a tenth of these steps.
_MAX_STEPS = 50_000_000
_STEPS_PER_CHECK = 10_000
_NOTES = """
    SELECT CAST(guid AS TEXT), mid, CAST(flds AS TEXT), CAST(tags AS TEXT), id
    FROM notes ORDER BY id
"""
# A card in a filtered deck remembers its home.
_FIRST_CARDS = """
    SELECT nid, min(ord), CASE WHEN odid THEN odid ELSE did END FROM cards NOT INDEXED GROUP BY nid
"""


class NoteType(NamedTuple):
    """The names of the fields that some notes have, and the cards that are made of them."""

    fields: list[str]
    # The front and back of each card, by its number.
    templates: dict[int, tuple[str, str]]


class Note(NamedTuple):
    """A note, with the number of its first card and the path of that card's deck."""

    guid: str
    type_id: int
    fields: list[str]
    tags: list[str]
    card: int
    deck: list[str]


def read_collection(database: bytearray) -> tuple[list[Note], dict[int, NoteType]]:
    """Return the notes, and their types by id. `database` is emptied, to free its memory."""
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


class _Collection:
    """An open Anki database, with limits on the work and memory that reading it may take."""

    def __init__(self, connection: sqlite3.Connection) -> None:
        self._connection = connection
        self._size = 0
        checks = count()
        connection.set_progress_handler(
            lambda: next(checks) * _STEPS_PER_CHECK > _MAX_STEPS, _STEPS_PER_CHECK
        )
        connection.setlimit(sqlite3.SQLITE_LIMIT_LENGTH, MAX_FILE_BYTES)
        connection.text_factory = lambda text: text.decode(errors="replace")
        # Anki's schema names this collation. The order that it gives does not matter here.
        connection.create_collation("unicase", lambda left, right: (left > right) - (left < right))
        connection.executescript(
            "PRAGMA trusted_schema=OFF; PRAGMA cell_size_check=ON; PRAGMA temp_store=MEMORY;"
            "PRAGMA query_only=ON"
        )

    def read(self) -> tuple[list[Note], dict[int, NoteType]]:
        tables = self._check_tables()
        [(total,)] = self._rows("SELECT count(*) FROM notes")
        check_count(total)
        if "templates" in tables:
            types, decks = self._types_and_decks_from_tables()
        else:
            types, decks = self._types_and_decks_from_json()
        first_cards = {note_id: (card, deck) for note_id, card, deck in self._rows(_FIRST_CARDS)}
        notes = []
        for guid, type_id, fields, tags, note_id in self._rows(_NOTES):
            card, deck = first_cards.get(note_id, (0, None))
            path = decks.get(deck, [])
            notes.append(Note(guid or "", type_id, fields.split("\x1f"), tags.split(), card, path))
        return notes, types

    def _check_tables(self) -> set[str]:
        """Return which of the tables that are read exist, and refuse any that is not plain data.

        A view, a virtual table or a computed column would run the file's own code.
        """
        table_types = {
            name.lower(): table_type
            for _schema, name, table_type, *_rest in self._rows("PRAGMA main.table_list")
            if name.lower() in _TABLES
        }
        for name, table_type in table_types.items():
            if table_type != "table" or self._has_computed_column(name):
                raise ReadError(
                    _("This deck's database is not as Anki writes it. Export it again.")
                )
        return set(table_types)

    def _has_computed_column(self, table: str) -> bool:
        columns = self._rows(f"PRAGMA table_xinfo({table})")
        return any(is_hidden for *_rest, is_hidden in columns)

    def _types_and_decks_from_tables(self) -> tuple[dict[int, NoteType], dict[int, list[str]]]:
        types: dict[int, NoteType] = {}
        for type_id, name in self._rows("SELECT ntid, name FROM fields ORDER BY ntid, ord"):
            types.setdefault(type_id, NoteType([], {})).fields.append(str(name))
        for type_id, card, config in self._rows("SELECT ntid, ord, config FROM templates"):
            parts = dict(protobuf_fields(config))
            front, back = (parts.get(number, b"").decode(errors="replace") for number in (1, 2))
            types.setdefault(type_id, NoteType([], {})).templates[card] = front, back
        decks = self._rows("SELECT id, name FROM decks")
        return types, {deck: name.split("\x1f") for deck, name in decks}

    def _types_and_decks_from_json(self) -> tuple[dict[int, NoteType], dict[int, list[str]]]:
        models, decks = map(json.loads, next(self._rows("SELECT models, decks FROM col")))
        types = {int(type_id): _note_type(model) for type_id, model in models.items()}
        paths = {
            int(deck_id): _without_surrogates(deck["name"]).split("::")
            for deck_id, deck in decks.items()
        }
        return types, paths

    def _rows(self, query: str) -> Iterator[Any]:
        """Yield a query's rows, and count their size against the limit for unpacked files.

        A column's default can repeat without taking room in the file.
        """
        for row in self._connection.execute(query):
            self._size += sum(len(value) for value in row if isinstance(value, str | bytes))
            check_unpacked(self._size)
            yield row


def _note_type(model: dict[str, Any]) -> NoteType:
    """Read a note type from the JSON of an old database."""
    fields = [_without_surrogates(field["name"]) for field in model["flds"]]
    templates = {
        card: (_without_surrogates(template["qfmt"]), _without_surrogates(template["afmt"]))
        for card, template in enumerate(model["tmpls"])
    }
    return NoteType(fields, templates)


def _without_surrogates(value: str) -> str:
    """Replace any half of a surrogate pair, which JSON can hold and no database can store."""
    return value.encode(errors="replace").decode()
