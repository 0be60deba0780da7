"""Questions in rows: CSV, TSV, workbooks, Quizlet exports and the tables of other files."""

from banks.model.drafts import Reading
from banks.readers.sheets.delimited import is_delimited, read_delimited
from banks.readers.sheets.table import read_rows

__all__ = ["is_delimited", "read_delimited", "read_rows", "read_workbook"]


def read_workbook(data: bytes, reading: Reading) -> None:
    from banks.readers.sheets import workbook

    workbook.read_workbook(data, reading)
