"""Writes a bank out again, one module per format."""

from dataclasses import replace

from banks.model.limits import MAX_FILE_BYTES
from banks.model.question import Bank
from banks.writers.anki import write_anki
from banks.writers.gift import write_gift
from banks.writers.losses import WrittenFile
from banks.writers.sheet import write_csv, write_xlsx
from banks.writers.xlsx import workbook
from banks.writers.yaml_text import question_yaml, write_yaml

__all__ = ["FORMATS", "Written", "question_yaml", "workbook", "write"]

_WRITERS = {
    "xlsx": ("Excel", write_xlsx),
    "csv": ("CSV", write_csv),
    "yaml": ("YAML", write_yaml),
    "gift": ("Moodle GIFT", write_gift),
    "txt": ("Anki text", write_anki),
}
FORMATS = {extension: label for extension, (label, _) in _WRITERS.items()}


def write(bank: Bank, extension: str) -> WrittenFile:
    """`extension` is a key of `FORMATS`."""
    written = _WRITERS[extension][1](bank)
    if len(written.data) <= MAX_FILE_BYTES:
        return written
    warning = f"The file is over {MAX_FILE_BYTES // 10**6} MB, so split it to import it again."
    return replace(written, losses=(*written.losses, warning))
