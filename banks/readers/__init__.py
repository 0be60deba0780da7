"""Readers, which turn a file's bytes into drafts of questions.

The reader is chosen by the file's content, never by its extension. A format with a specification
has its own, in `exact`. Any other file is turned into blocks by `documents`, and `layout` finds the
questions in them.
"""

import re

from banks.messages import _, join, ngettext
from banks.model.drafts import ReadError, Reading
from banks.model.limits import MAX_FILE_BYTES, MAX_LINES
from banks.model.question import Unit
from banks.readers import detection, exact, file_types
from banks.readers.blocks import Block, Cell, Paragraph, Row, Table
from banks.readers.documents import document_blocks, markup_blocks
from banks.readers.garbage import collecting_only_new_objects

_FENCED = re.compile(r"(\s*+)```\w*+(.*)```", re.DOTALL)


@collecting_only_new_objects()
def read(data: bytes, reading: Reading) -> None:
    """Fill in `reading` from a file's bytes. Raise `ReadError` if none of the file can be used."""
    names = _zip_entries(data)
    if (blocks := document_blocks(data, names, reading)) is not None:
        _read_document(blocks, reading)
    elif file_types.is_old_workbook(data) or (names and file_types.is_workbook(names, data)):
        from banks.readers.documents.sheets import workbook_tables
        from banks.readers.layout import read_blocks
        from banks.readers.layout.tables import read_sheets

        read_sheets(workbook_tables(data, reading), reading, read_blocks)
    elif file_types.is_zip(data):
        _read_package(data, names, reading)
    else:
        file_types.refuse_unsupported(data)
        read_text(_decode(data), reading)


def read_text(text: str, reading: Reading) -> None:
    """Do as `read` does, for text that was pasted or decoded."""
    text = _tidied(text)
    detection.refuse_other_markup(text)
    if reader := exact.reader_for(text):
        reader(text, reading)
        return
    blocks = markup_blocks(text, reading)
    if blocks is None:
        blocks = _as_sheet(text, reading) or _text_blocks(text)
    _read_layout(blocks, text, reading)


def read_document(data: bytes, reading: Reading) -> list[Block]:
    """Return a file's blocks, to be read as notes. A workbook or a quiz's own format has none."""
    blocks = document_blocks(data, _zip_entries(data), reading)
    if blocks is not None:
        return blocks
    if file_types.is_zip(data) or file_types.is_old_workbook(data):
        return []
    file_types.refuse_unsupported(data)
    text = _tidied(_decode(data))
    if exact.reader_for(text):
        return []
    return markup_blocks(text, reading) or _text_blocks(text)


def read_tables(data: bytes) -> list[Table]:
    """Return the tables of a workbook, a document or a text. Other text has a row for each line."""
    from banks.readers.documents.sheets import delimited_table, workbook_tables

    names = _zip_entries(data)
    if file_types.is_old_workbook(data) or (names and file_types.is_workbook(names, data)):
        return workbook_tables(data)
    reading = Reading("", "")
    blocks = document_blocks(data, names, reading)
    if blocks is None:
        try:
            file_types.refuse_unsupported(data)
            text = _tidied(_decode(data)) if data.strip() else ""
        except ReadError as error:
            # Those reasons tell how to save questions.
            raise ReadError(_("I can't read that as a sheet. Save it as .xlsx or CSV.")) from error
        table = None if detection.is_web_page(text) else delimited_table(text)
        blocks = [table] if table else markup_blocks(text, reading) or _text_blocks(text)
    if tables := [block for block in blocks if isinstance(block, Table) and block.rows]:
        return tables
    lines = [block for block in blocks if isinstance(block, Paragraph) and block.text.strip()]
    if not lines:
        raise ReadError(_("The file is empty."))
    return [Table(1, tuple(Row(line.place, (Cell(line.text),)) for line in lines))]


def _zip_entries(data: bytes) -> set[str]:
    """Return the names in a zip file, or none for another file. Refuse any that is too large."""
    if len(data) > MAX_FILE_BYTES:
        megabytes = MAX_FILE_BYTES // 10**6
        raise ReadError(_("The file is larger than {size} MB. Split it.", size=megabytes))
    if not file_types.is_zip(data):
        return set()
    from banks.readers.documents.archives import open_zip

    return set(open_zip(data).namelist())


def _read_document(blocks: list[Block], reading: Reading) -> None:
    """Read a document, into which its author may have pasted the text of another format."""
    paragraphs = [block for block in blocks if isinstance(block, Paragraph)]
    text = "\n".join([paragraph.text for paragraph in paragraphs])
    if len(paragraphs) == len(blocks):
        if reader := exact.reader_for(text):
            reading.unit = reading.unit if reading.unit is Unit.PARAGRAPH else Unit.LINE
            reader(text, reading)
            return
        if reading.unit is Unit.PARAGRAPH:
            blocks = _as_sheet(text, reading) or blocks
    if "**" in text or "##" in text:
        from banks.readers.documents.text import with_markdown_read

        blocks = with_markdown_read(blocks)
    _read_layout(blocks, text, reading)


def _read_layout(blocks: list[Block], text: str, reading: Reading) -> None:
    """Read blocks by their layout, but for any questions in their `text` that are GIFT."""
    from banks.readers.layout import read_blocks

    if detection.PLAIN_GIFT_ANSWERS.search(text):
        from banks.readers.exact.moodle.gift_among_text import take_gift

        blocks = take_gift(blocks, reading)
    read_blocks(blocks, reading)


def _read_package(data: bytes, names: set[str], reading: Reading) -> None:
    """Read a zip file that is an Anki deck or a learning platform's export."""
    if file_types.is_anki_package(names):
        from banks.readers.documents.archives import open_zip
        from banks.readers.exact.anki.package import read_package

        read_package(open_zip(data), reading)
    elif file_types.is_qti_package(names):
        from banks.readers.exact.qti import read_qti_package

        read_qti_package(data, reading)
    else:
        raise ReadError(file_types.describe_unsupported_zip(names, data))


def _as_sheet(text: str, reading: Reading) -> list[Block]:
    """Return the one table that delimited text is, or nothing for other text."""
    from banks.readers.documents.sheets.delimited import delimited_table

    table = None if detection.has_inline_answers(text) else delimited_table(text)
    return [table._replace(name=reading.default_topic or "-")] if table else []


def _text_blocks(text: str) -> list[Block]:
    from banks.readers.documents.text import text_blocks

    return text_blocks(text)


def _tidied(text: str) -> str:
    """Return text with plain line ends and spaces, or refuse it as empty or too long."""
    text = text.removeprefix("\ufeff").replace("\r\n", "\n").replace("\r", "\n")
    # Both come with pasting: no-break spaces from a web page, a fence from a chatbot.
    text = _without_fence(text.replace("\xa0", " "))
    if not text.strip():
        raise ReadError(_("The file is empty."))
    if text.count("\n") > MAX_LINES:
        raise ReadError(
            ngettext(
                "The file has more than {count} line. Split it.",
                "The file has more than {count} lines. Split it.",
                MAX_LINES,
            )
        )
    return text


def _without_fence(text: str) -> str:
    """Blank out a code fence around the whole file, keeping the line numbers."""
    if text.count("```") == 2 and (fenced := _FENCED.fullmatch(text.rstrip())):
        return fenced[1] + fenced[2]
    return text


def _decode(data: bytes) -> str:
    """Return a file's text, in whichever encoding it seems to have."""
    import chardet

    if not data:
        return ""
    encoding = chardet.detect(data, max_bytes=len(data))["encoding"]
    if encoding is None:
        raise ReadError(join(" ", [_("This is a binary file, not text."), file_types.SAVE_AS]))
    try:
        return data.decode(encoding)
    except (UnicodeError, LookupError) as error:
        reason = _("The file is not valid {encoding} text. Save it as UTF-8.", encoding=encoding)
        raise ReadError(reason) from error
