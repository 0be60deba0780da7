"""Reads every sheet of an XLSX, ODS or XLS workbook."""

import io
import re
from collections.abc import Sequence
from functools import cache, partial

from python_calamine import (
    CalamineError,
    CalamineSheet,
    CalamineWorkbook,
    PasswordError,
    SheetVisibleEnum,
)

from banks.messages import _
from banks.model.drafts import ReadError, Reading, check_count, quoted
from banks.readers.documents.archives import damaged
from banks.readers.sheets.cells import Row, filled_row
from banks.readers.sheets.shown import Formats, shown
from banks.readers.sheets.survey import cell_emphasis, survey
from banks.readers.sheets.table import read_table

# "Sheet1", "Tabelle2" and the like name no topic.
_UNNAMED = re.compile(r"(?:sheet|tabelle|feuil(?:le)?|hoja|foglio|planilha|blad|лист) ?\d*", re.I)


def read_workbook(data: bytes, reading: Reading) -> None:
    sheets, first_columns = _sheets(data, reading)
    emphasis = cache(partial(cell_emphasis, data))

    def styles(name: str) -> dict[tuple[int, int], frozenset[str]]:
        marked = emphasis().get(name, {})
        sets = {names: frozenset(names.split(",")) for names in {*marked.values()}}
        return {(y, x - first_columns[name]): sets[names] for (y, x), names in marked.items()}

    if not sheets:
        raise ReadError(_("The workbook is empty."))
    if len(sheets) == 1:
        [(name, rows)] = sheets.items()
        return read_table(rows, reading, reading.default_topic, partial(styles, name))
    for name, rows in sheets.items():
        part = Reading(reading.file, reading.default_topic)
        try:
            topic = reading.default_topic if _UNNAMED.fullmatch(name) else name
            read_table(rows, part, topic, partial(styles, name))
        except ReadError as refusal:
            part.report(refusal.line, _("Left out. {reason}", reason=refusal.message))
        reading.drafts += part.drafts
        reading.unanswered += part.unanswered
        for problem in part.problems:
            message = _("Sheet {name}: {problem}", name=quoted(name), problem=problem.message)
            reading.report(problem.line, message)
        check_count(len(reading.drafts) + len(reading.unanswered))
    return None


def _sheets(data: bytes, reading: Reading) -> tuple[dict[str, list[Row]], dict[str, int]]:
    """Return the rows of each sheet, and the number of the column in which they start."""
    data, formats = survey(data)
    sheets, first_columns = {}, {}
    try:
        with CalamineWorkbook.from_filelike(io.BytesIO(data)) as workbook:
            for about in workbook.sheets_metadata:
                sheet = workbook.get_sheet_by_name(about.name, load_merged_cells=False)
                rows = _rows(sheet, formats.get(about.name, {}))
                first_columns[about.name] = (sheet.start or (0, 0))[1] + 1
                if rows and about.visible != SheetVisibleEnum.Visible:
                    reading.report(
                        0, _("The hidden sheet {name} was left out.", name=quoted(about.name))
                    )
                elif rows:
                    sheets[about.name] = rows
    except PasswordError as error:
        raise ReadError(_("The workbook has a password. Save it without one.")) from error
    except (CalamineError, ValueError, OverflowError, OSError) as error:
        raise damaged() from error
    except BaseException as error:
        # A panic in the Rust library is no `Exception`, and its class cannot be imported.
        if type(error).__name__ != "PanicException":
            raise
        raise damaged() from error
    return sheets, first_columns


def _rows(sheet: CalamineSheet, formats: Formats) -> list[Row]:
    top, left = sheet.start or (0, 0)
    rows = []
    table: Sequence[Sequence[object]] = sheet.to_python(preserve_errors=True)
    for line, values in enumerate(table, top + 1):
        cells = [
            shown(value, formats.get((line, column), "")) if value != "" else ""
            for column, value in enumerate(values, left + 1)
        ]
        if row := filled_row(line, cells):
            rows.append(row)
    return rows
