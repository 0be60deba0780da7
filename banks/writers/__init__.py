"""Writes a bank out again, one module per format."""

from dataclasses import replace

from banks.messages import _, pgettext
from banks.model.limits import MAX_FILE_BYTES
from banks.model.question import Bank
from banks.writers.anki import write_anki
from banks.writers.gift import write_gift
from banks.writers.losses import WrittenFile
from banks.writers.sheet import write_csv, write_xlsx
from banks.writers.xlsx import workbook
from banks.writers.yaml_text import question_yaml, write_yaml

__all__ = ["FORMATS", "WrittenFile", "question_yaml", "workbook", "write"]

_WRITERS = {
    "xlsx": (pgettext("file format", "Excel"), write_xlsx),
    "csv": (pgettext("file format", "CSV"), write_csv),
    "yaml": (pgettext("file format", "YAML"), write_yaml),
    "gift": (pgettext("file format", "Moodle GIFT"), write_gift),
    "txt": (pgettext("file format", "Anki text"), write_anki),
}
# The name of each format, by the extension of its files.
FORMATS = {extension: name for extension, (name, _writer) in _WRITERS.items()}


def write(bank: Bank, extension: str) -> WrittenFile:
    """Return a bank as a file in the format of `extension`, which is a key of `FORMATS`."""
    _name, writer = _WRITERS[extension]
    written = writer(bank)
    if len(written.data) <= MAX_FILE_BYTES:
        return written
    warning = _(
        "The file is over {megabytes} MB, so split it to import it again.",
        megabytes=MAX_FILE_BYTES // 10**6,
    )
    return replace(written, losses=(*written.losses, warning))
