"""Reads an Anki deck (.apkg) or collection, old or new. A note's number serves as its line."""

import json
from contextlib import suppress
from dataclasses import replace
from functools import partial
from urllib.parse import unquote
from zipfile import ZipFile

from banks.markup import parse
from banks.markup.pieces import Picture
from banks.messages import _
from banks.model.drafts import ReadError, Reading
from banks.model.limits import MAX_ARCHIVE_ENTRIES, MAX_PICTURE_BYTES, MAX_UNPACKED_BYTES
from banks.model.question import Question
from banks.readers.documents.archives import check_unpacked, damaged, unpack
from banks.readers.exact.anki.collection import Note, NoteType, read_collection
from banks.readers.exact.anki.notes import report_sounds
from banks.readers.exact.anki.protobuf import protobuf_fields
from banks.readers.exact.anki.templates import Template
from banks.readers.exact.collector import Collector
from banks.readers.file_types import ANKI_DATABASES

_ZSTD_SIGNATURE = b"\x28\xb5\x2f\xfd"
_CHUNK_BYTES = 1 << 20
_MAX_INDEX_BYTES = 300 * MAX_ARCHIVE_ENTRIES


def read_package(archive: ZipFile, reading: Reading) -> None:
    name = next(name for name in ANKI_DATABASES if name in archive.namelist())
    database = _decompress(archive, name, MAX_UNPACKED_BYTES)
    check_unpacked(len(database))
    notes, types = read_collection(database)
    cards = _Cards(types)
    collector = Collector(reading)
    for number, note in enumerate(notes, 1):
        deck = [] if note.deck == ["Default"] else note.deck
        collector.add(number, deck, partial(cards.question, note))
        check_unpacked(cards.size)
    if not collector.count:
        raise ReadError(_("This Anki deck holds no questions."))
    report_sounds((text for note in notes for text in note.fields), reading)
    _embed_pictures(archive, reading)


class _Cards:
    """Turns each note's first card into a question, parsing each template only once."""

    def __init__(self, types: dict[int, NoteType]) -> None:
        self._types = types
        self._templates: dict[tuple[str, str], Template] = {}
        # How much HTML the cards come to, which a template can multiply.
        self.size = 0

    def question(self, note: Note) -> Question:
        note_type = self._types.get(note.type_id)
        if not note_type or not note_type.templates:
            raise ReadError(_("its note type is not in the file. Export the deck again."))
        # A cloze type has one template for all its cards.
        sides = note_type.templates.get(note.card) or next(iter(note_type.templates.values()))
        if sides not in self._templates:
            self._templates[sides] = Template(*sides)
        template = self._templates[sides]
        fields = dict(zip(note_type.fields, note.fields, strict=False))
        self.size += template.size(fields)
        return replace(template.question(fields), id=note.guid, tags=tuple(note.tags))


def _embed_pictures(archive: ZipFile, reading: Reading) -> None:
    """Unpack the media files that the questions show, and no others."""
    names = _shown_pictures(reading)
    if not names:
        return
    entries = _media_entries(archive)
    total_size = 0
    for name in names:
        if entry := entries.get(unquote(name)) or entries.get(name):
            with suppress(ReadError):  # It is then reported as missing.
                reading.embedded[name] = bytes(_decompress(archive, entry, MAX_PICTURE_BYTES))
                total_size += len(reading.embedded[name])
            check_unpacked(total_size)


def _shown_pictures(reading: Reading) -> set[str]:
    drafts = (*reading.drafts, *reading.unanswered)
    texts = (text for draft in drafts for text in draft.question.texts if "![" in text)
    return {piece.name for text in texts for piece in parse(text) if isinstance(piece, Picture)}


def _media_entries(archive: ZipFile) -> dict[str, str]:
    """Return the zip's name for each media file. The index is JSON, or in new decks a list."""
    stored = set(archive.namelist())
    if "media" not in stored:
        return {}
    entries = {}
    # The pictures that a damaged index loses are reported as missing.
    with suppress(ReadError, ValueError, RecursionError, AttributeError):
        index = bytes(_decompress(archive, "media", _MAX_INDEX_BYTES))
        if index.startswith(b"{"):
            entries = {str(name): entry for entry, name in json.loads(index).items()}
        else:
            for place, (_number, description) in enumerate(protobuf_fields(index)):
                name = dict(protobuf_fields(description)).get(1, b"").decode()
                entries[name] = str(place)
    return {name: entry for name, entry in entries.items() if entry in stored}


def _decompress(archive: ZipFile, name: str, limit: int) -> bytearray:
    """Unpack an entry, stopping soon after `limit`. Anki's zstd frames state no size."""
    packed = unpack(archive, name)
    if not packed.startswith(_ZSTD_SIGNATURE):
        return bytearray(packed)
    import zstandard

    content = bytearray()
    try:
        stream = zstandard.ZstdDecompressor().stream_reader(packed)
        while len(content) <= limit and (chunk := stream.read(_CHUNK_BYTES)):
            content += chunk
    except zstandard.ZstdError as error:
        raise damaged() from error
    return content
