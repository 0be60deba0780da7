"""The slow steps of importing and exporting, as functions that a worker process can run."""

import io
import zipfile
from collections.abc import Mapping, Sequence
from dataclasses import replace

from banks.loading import sources
from banks.model.names import slug
from banks.model.question import Bank, Subject, Topic
from banks.model.serialization import SerializedBank, numbered, serialize_bank


def read(
    file_name: str, data: bytes, decisions: Mapping[Subject, str] | None = None
) -> SerializedBank:
    """Return the bank in an uploaded file."""
    from banks.readers.garbage import collecting_only_new_objects

    with collecting_only_new_objects():
        return serialize_bank(sources.read_upload(file_name, data, decisions=decisions))


def read_edit(
    topic_name: str, text: str, key: str, pictures: Mapping[str, bytes], number: int | None = None
) -> SerializedBank:
    """Return the questions typed for a topic. With a `key`, they take the id of that question.

    Only YAML can state another `number`: the "1." before a typed question says nothing of its file.
    """
    from banks.readers.detection import is_own_yaml

    bank = sources.read_upload(f"{topic_name.replace('/', ' ')}.txt", text.encode(), pictures)
    questions = tuple(replace(question, id=key or question.id) for question in bank.questions)
    if not is_own_yaml(text):
        questions = tuple(replace(question, number=number) for question in questions)
    return serialize_bank(replace(bank, questions=questions))


def write(
    title: str,
    topics: Sequence[Topic],
    contents: Sequence[tuple[str, int | None]],
    unanswered: Sequence[tuple[str, int | None]],
    pictures: Mapping[str, bytes],
    extension: str,
    max_bytes: int,
    shuffle: bool | None = None,
) -> tuple[str, bytes, tuple[str, ...]]:
    """Return a file's name and content, and what it could not hold. A large one is zipped.

    `contents` and `unanswered` have each stored question with its number.
    """
    from banks import writers

    questions = tuple(numbered(content, number) for content, number in contents)
    with_pictures = "".join(text for text, _number in (*contents, *unanswered) if "![" in text)
    used = {name: picture for name, picture in pictures.items() if name in with_pictures}
    stem = slug(title)[:60] or "questions"
    bank = Bank(
        stem,
        title,
        tuple(topics),
        questions,
        pictures=used,
        unanswered=tuple(numbered(content, number) for content, number in unanswered),
        shuffle=shuffle,
    )
    written = writers.write(bank, extension)
    name = f"{stem}.{extension}"
    if len(written.data) <= max_bytes:
        return name, written.data, written.losses
    stream = io.BytesIO()
    with zipfile.ZipFile(stream, "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr(name, written.data)
    return f"{stem}.zip", stream.getvalue(), written.losses


def read_source(source: sources.Source) -> SerializedBank:
    """Return the bank in a file or folder."""
    return serialize_bank(source.read())
