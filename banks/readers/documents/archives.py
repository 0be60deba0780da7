"""Opens zip files, such as Word documents, workbooks and Anki decks, within the limits."""

import io
import zipfile
import zlib

from banks.messages import _, ngettext
from banks.model.drafts import ReadError
from banks.model.limits import MAX_ARCHIVE_ENTRIES, MAX_UNPACKED_BYTES
from banks.readers.file_types import HAS_PASSWORD

_DAMAGE_ERRORS = (
    zipfile.BadZipFile,
    zlib.error,
    EOFError,
    ValueError,
    OSError,
    NotImplementedError,
)
_ENTRY_SIGNATURE = b"PK\x01\x02"
_ENCRYPTED_FLAG = 1
# The other methods unpack a whole block at once, however large.
_SAFE_METHODS = (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED)


def open_zip(data: bytes) -> zipfile.ZipFile:
    """Open a zip file that is safe to unpack, or raise `ReadError`."""
    if data.count(_ENTRY_SIGNATURE) > MAX_ARCHIVE_ENTRIES:
        raise ReadError(
            ngettext(
                "The file holds more than {count} file. Split it.",
                "The file holds more than {count} files. Split it.",
                MAX_ARCHIVE_ENTRIES,
            )
        )
    try:
        archive = zipfile.ZipFile(io.BytesIO(data))
    except _DAMAGE_ERRORS as error:
        raise damaged() from error
    entries = archive.infolist()
    # The declared sizes can be trusted, as `zipfile` reads no further than they say.
    check_unpacked(sum(entry.file_size for entry in entries))
    if any(entry.flag_bits & _ENCRYPTED_FLAG for entry in entries):
        raise ReadError(HAS_PASSWORD)
    if any(entry.compress_type not in _SAFE_METHODS for entry in entries):
        raise ReadError(_("The file is packed in an unusual way. Save or export it again."))
    return archive


def unpack(archive: zipfile.ZipFile, name: str) -> bytes:
    """Return the content of one entry of a zip file."""
    try:
        with archive.open(name) as stream:
            return stream.read(archive.getinfo(name).file_size)
    except _DAMAGE_ERRORS as error:
        raise damaged() from error


def check_unpacked(size: int) -> None:
    """Raise `ReadError` if a file may not unpack to this many bytes."""
    if size > MAX_UNPACKED_BYTES:
        megabytes = MAX_UNPACKED_BYTES // 10**6
        raise ReadError(_("The file unpacks to more than {size} MB. Split it.", size=megabytes))


def damaged() -> ReadError:
    """Return the error for a file whose container cannot be taken apart."""
    return ReadError(_("The file is damaged or cut short. Save or export it again."))
