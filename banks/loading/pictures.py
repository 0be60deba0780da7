"""Finds the pictures that a bank file shows: inside it, or in its own folder, and nowhere else."""

import base64
import hashlib
import re
from dataclasses import replace
from pathlib import Path
from urllib.parse import unquote

from banks.markup import escaped, replace_pictures
from banks.markup.pieces import Picture
from banks.model.drafts import Draft, ReadError, Reading, quoted
from banks.model.limits import MAX_BANK_PICTURE_BYTES, MAX_PICTURE_BYTES

SUFFIXES = (".png", ".jpg", ".jpeg", ".gif", ".webp")
_STARTS = {".png": rb"\x89PNG", ".jpg": rb"\xff\xd8\xff", ".gif": b"GIF8", ".webp": b"RIFF....WEBP"}
_UNSUPPORTED = "is not a PNG, JPEG, GIF or WebP file."


def attach(reading: Reading, folder: Path | None) -> None:
    """Name each picture by its content. Words stand in for one that cannot be shown."""
    album = _Album(reading, folder)
    for drafts in (reading.drafts, reading.unanswered):
        kept = []
        for draft in drafts:
            try:
                kept.append(album.illustrated(draft))
            except ReadError as refusal:
                reading.leave_out(draft.line, refusal)
        drafts[:] = kept
    reading.embedded.clear()


class _Album:
    def __init__(self, reading: Reading, folder: Path | None) -> None:
        self._reading, self._folder = reading, folder
        self._names: dict[str, str] = {}
        self._faults: dict[str, str] = {}
        self._bytes = 0

    def illustrated(self, draft: Draft) -> Draft:
        question = draft.question
        if not any("![" in text for text in question.texts):
            return draft
        faults: list[str] = []
        lost: dict[str, int] = {}

        def shown(picture: Picture) -> Picture | str:
            if name := self._stored(picture.name):
                return replace(picture, name=name)
            label = quoted(unquote(picture.name.partition("?")[0]))
            faults.append(f"the picture {label} {self._faults[picture.name]}")
            number = lost.setdefault(picture.name, len(lost) + 1)
            # Options that differ only in their pictures must stay apart.
            words = f"missing picture {number}" if number > 1 else "missing picture"
            return escaped(f"({words}: {picture.alt})" if picture.alt else f"({words})")

        needed = {
            "its prompt": [question.prompt],
            "its right option": [option.text for option in question.options if option.right],
            "its answer": question.answers,
        }
        for part, texts in needed.items():
            for text in filter(self._is_lost, filter(None, texts)):
                replace_pictures(text, shown)
                raise ReadError(f"{part} is only a picture, and {faults[0]}")
        question = question.with_texts(lambda text: replace_pictures(text, shown))
        if faults:
            others = f" Of its pictures, {len(set(faults))} are missing." * (len(set(faults)) > 1)
            self._reading.report(draft.line, f"Kept without a picture: {faults[0]}{others}")
        return replace(draft, question=question)

    def _is_lost(self, text: str) -> bool:
        return not replace_pictures(text, lambda picture: self._stored(picture.name)).strip()

    def _stored(self, name: str) -> str:
        """Return the picture's name in the bank, or nothing if it has a fault."""
        if name not in self._names:
            try:
                self._names[name] = self._store(*self._find(name))
            except ReadError as refusal:
                self._names[name], self._faults[name] = "", str(refusal)
        return self._names[name]

    def _find(self, name: str) -> tuple[bytes, str]:
        embedded = self._reading.embedded
        if name not in embedded and not name.startswith("data:"):
            name = name.partition("?")[0]  # Moodle adds "?time=…", and GitHub "?raw=true".
        content = embedded.get(name, embedded.get(unquote(name)))
        if content is None and name.startswith("data:"):
            content = decoded(unquote(name.partition(";base64,")[2]))
        if content is None:
            return _read(self._folder, name), Path(name).suffix.casefold()
        _check_size(len(content))
        for suffix, start in _STARTS.items():
            if re.match(start, content, re.DOTALL):
                return content, suffix
        raise ReadError(_UNSUPPORTED)

    def _store(self, content: bytes, suffix: str) -> str:
        name = hashlib.sha256(content).hexdigest()[:24] + suffix
        if name not in self._reading.pictures:
            if self._bytes + len(content) > MAX_BANK_PICTURE_BYTES:
                raise ReadError(
                    f"takes the file's pictures past {MAX_BANK_PICTURE_BYTES // 10**6} MB."
                )
            self._bytes += len(content)
            self._reading.pictures[name] = content
        return name


def decoded(text: str) -> bytes:
    """Return a file that is written in Base64, or nothing if it is damaged."""
    try:
        return base64.b64decode(text + "==")
    except ValueError:
        return b""


def _read(folder: Path | None, name: str) -> bytes:
    if "://" in name or name.startswith("//"):
        raise ReadError("is on the web, and nothing is fetched from there.")
    if not name.casefold().endswith(SUFFIXES):
        raise ReadError(_UNSUPPORTED)
    if folder is None:
        raise ReadError("is not in the file.")
    try:
        file = (folder / unquote(name)).resolve()
        if not file.is_relative_to(folder.resolve()) or not file.is_file():
            raise ReadError("is not in the bank's folder. Put it there.")
        _check_size(file.stat().st_size)
        return file.read_bytes()
    except (OSError, ValueError, RuntimeError) as error:
        raise ReadError(f"cannot be read: {error}.") from None


def _check_size(size: int) -> None:
    if size > MAX_PICTURE_BYTES:
        raise ReadError(f"is larger than {MAX_PICTURE_BYTES // 10**6} MB. Shrink it.")
