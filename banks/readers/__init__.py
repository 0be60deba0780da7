"""One module per file format. The reader is chosen by content, never by extension."""

import re
from collections.abc import Callable

from banks.model.drafts import ReadError, Reading
from banks.model.limits import MAX_FILE_BYTES, MAX_LINES
from banks.readers import detection

_FENCED = re.compile(r"(\s*+)```\w*+(.*)```", re.DOTALL)


def read(data: bytes, reading: Reading) -> None:
    """Fill in `reading` from a file's bytes, or raise `Refusal` for the file as a whole."""
    if len(data) > MAX_FILE_BYTES:
        raise ReadError(f"The file is larger than {MAX_FILE_BYTES // 10**6} MB. Split it.")
    if data.startswith(detection.ZIP):
        _read_zip(data, reading)
    elif detection.is_old_workbook(data):
        from banks.readers.sheets import read_workbook

        read_workbook(data, reading)
    else:
        detection.refuse_foreign(data)
        read_text(_decode(data), reading)


def read_text(text: str, reading: Reading) -> None:
    """Do as `read` does, for text that was pasted or taken out of a document."""
    text = text.removeprefix("\ufeff").replace("\r\n", "\n").replace("\r", "\n")
    # Both come with pasting: no-break spaces from a web page, a fence from a chatbot.
    text = _unfenced(text.replace("\xa0", " "))
    if not text.strip():
        raise ReadError("The file is empty.")
    if text.count("\n") > MAX_LINES:
        raise ReadError(f"The file has more than {MAX_LINES:,} lines. Split it.")
    _reader_of(text)(text, reading)


def _reader_of(text: str) -> Callable[[str, Reading], None]:
    """The formats with the plainest signs come first."""
    if detection.is_moodle_xml(text):
        from banks.readers.exact.moodle.xml import read_moodle_xml

        return read_moodle_xml
    if detection.is_json(text):
        from banks.readers.exact.quiz_json.questions import read_json

        return read_json
    if detection.is_anki_text(text):
        from banks.readers.exact.anki.text import read_anki_text

        return read_anki_text
    if detection.is_red_trivia(text):
        from banks.readers.exact.red_trivia import read_red

        return read_red
    if detection.is_gift(text):
        from banks.readers.exact.moodle.gift import read_gift

        return read_gift
    if detection.is_own_yaml(text):
        from banks.readers.exact.own_yaml.bank import read_yaml

        return read_yaml
    from banks.readers.prose.reader import read_numbered
    from banks.readers.sheets import is_delimited, read_delimited

    return read_delimited if is_delimited(text) else read_numbered


def _read_zip(data: bytes, reading: Reading) -> None:
    from banks.readers.documents.archives import open_zip

    archive = open_zip(data)
    names = set(archive.namelist())
    if not names.isdisjoint(detection.ANKI_DATABASES):
        from banks.readers.exact.anki.package import read_package

        return read_package(archive, reading)
    if "word/document.xml" in names:
        from banks.readers.documents.word import read_word

        return read_word(data, reading)
    if detection.is_workbook(names, data):
        from banks.readers.sheets import read_workbook

        return read_workbook(data, reading)
    raise detection.foreign_zip(names, data)


def _unfenced(text: str) -> str:
    """Blank out a code fence around the whole file, keeping the line numbers."""
    if text.count("```") == 2 and (fenced := _FENCED.fullmatch(text.rstrip())):
        return fenced[1] + fenced[2]
    return text


def _decode(data: bytes) -> str:
    import chardet

    if not data:
        return ""
    encoding = chardet.detect(data, max_bytes=len(data))["encoding"]
    if encoding is None:
        raise ReadError(f"This is a binary file, not text. {detection.SAVE_AS}")
    try:
        return data.decode(encoding)
    except (UnicodeError, LookupError) as error:
        raise ReadError(f"The file is not valid {encoding} text. Save it as UTF-8.") from error
