"""Opens zip files, such as Word documents, workbooks and Anki decks, within the limits."""

import io
import zipfile
import zlib

from banks.model.drafts import ReadError
from banks.model.limits import MAX_ARCHIVE_ENTRIES, MAX_UNPACKED_BYTES

_DAMAGE = (zipfile.BadZipFile, zlib.error, EOFError, ValueError, OSError, NotImplementedError)
_ENTRY_SIGN = b"PK\x01\x02"
_ENCRYPTED = 1


def open_zip(data: bytes) -> zipfile.ZipFile:
    """The sizes that it declares can be trusted, as `zipfile` reads no further than they say."""
    if data.count(_ENTRY_SIGN) > MAX_ARCHIVE_ENTRIES:
        raise ReadError(f"The file holds more than {MAX_ARCHIVE_ENTRIES:,} files. Split it.")
    try:
        archive = zipfile.ZipFile(io.BytesIO(data))
    except _DAMAGE as error:
        raise damaged() from error
    entries = archive.infolist()
    check_unpacked(sum(entry.file_size for entry in entries))
    if any(entry.flag_bits & _ENCRYPTED for entry in entries):
        raise ReadError("The file has a password. Save it without one.")
    # The other methods unpack a whole block at once, however large.
    if any(e.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED) for e in entries):
        raise ReadError("The file is packed in an unusual way. Save or export it again.")
    return archive


def unpack(archive: zipfile.ZipFile, name: str) -> bytes:
    try:
        with archive.open(name) as stream:
            return stream.read(archive.getinfo(name).file_size)
    except _DAMAGE as error:
        raise damaged() from error


def check_unpacked(size: int) -> None:
    if size > MAX_UNPACKED_BYTES:
        raise ReadError(
            f"The file unpacks to more than {MAX_UNPACKED_BYTES // 10**6} MB. Split it."
        )


def damaged() -> ReadError:
    return ReadError("The file is damaged or cut short. Save or export it again.")
