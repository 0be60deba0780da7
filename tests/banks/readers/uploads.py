"""Reads an upload, and builds the Anki decks that the tests send."""

import io
import json
import sqlite3
import zipfile
from contextlib import closing

import zstandard

from banks.loading.sources import read_upload

BASIC = (["Front", "Back"], "{{Front}}", "{{FrontSide}}<hr id=answer>{{Back}}")
CLOZE = (["Text", "Extra"], "{{cloze:Text}}", "{{cloze:Text}}<br>{{Extra}}")


def upload(content):
    return read_upload("bank.txt", content.encode() if isinstance(content, str) else content)


def only(content):
    bank = upload(content)
    assert len(bank.questions) == 1, bank.problems
    return bank.questions[0]


def complaint(content):
    bank = upload(content)
    assert not bank.questions
    return " ".join(problem.message for problem in bank.problems)


def zipped(files):
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in files.items():
            archive.writestr(zipfile.ZipInfo(name), content, zipfile.ZIP_DEFLATED)
    return packed.getvalue()


def zstd(content):
    return zstandard.ZstdCompressor(write_content_size=False).compress(content)


def protobuf(*texts):
    assert all(len(text) < 128 for text in texts)
    return b"".join(bytes([n << 3 | 2, len(text)]) + text for n, text in enumerate(texts, 1))


def collection(notes, note_type=BASIC, *, new=False, script=""):
    names, front, back = note_type
    with closing(sqlite3.connect(":memory:")) as db:
        db.executescript(
            "CREATE TABLE col (models, decks); CREATE TABLE cards (nid, ord, did, odid);"
            "CREATE TABLE notes (id INTEGER PRIMARY KEY, guid, mid, tags, flds)"
        )
        for n, fields in enumerate(notes, 1):
            row = n, f"g{n}", "\x1f".join(fields)
            db.execute("INSERT INTO notes VALUES (?, ?, 7, ' exam ', ?)", row)
            db.executemany("INSERT INTO cards VALUES (?, ?, 5, 0)", [(n, 1), (n, 0)])
        if new:
            db.executescript(
                "CREATE TABLE fields (ntid, ord, name); CREATE TABLE templates (ntid, ord, config);"
                "CREATE TABLE decks (id, name); INSERT INTO decks VALUES (5, 'Geo\x1fRivers')"
            )
            db.executemany("INSERT INTO fields VALUES (7, ?, ?)", enumerate(names))
            config = protobuf(front.encode(), back.encode())
            db.execute("INSERT INTO templates VALUES (7, 0, ?)", [config])
        else:
            templates = [{"qfmt": front, "afmt": back}, {"qfmt": back, "afmt": front}]
            models = {7: {"flds": [{"name": name} for name in names], "tmpls": templates}}
            decks = {5: {"name": "Geo::Rivers"}}
            db.execute("INSERT INTO col VALUES (?, ?)", (json.dumps(models), json.dumps(decks)))
        db.executescript(script)
        content = db.serialize()
    return content[:18] + b"\2\2" + content[20:] if new else content


def deck(notes, note_type=BASIC, *, new=False, media=None, script=""):
    media = media or {}
    database = collection(notes, note_type, new=new, script=script)
    files = {str(n): zstd(content) if new else content for n, content in enumerate(media.values())}
    if not new:
        index = json.dumps(dict(enumerate(media)))
        return zipped({"collection.anki2": database, "media": index, **files})
    index = b"".join(protobuf(protobuf(name.encode())) for name in media)
    stub = collection([("Please update", "")])
    return zipped(
        {"collection.anki2": stub, "collection.anki21b": zstd(database), "media": zstd(index)}
        | files
    )
