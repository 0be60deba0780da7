"""How each format shows in a file's content."""

import re

from banks.model.drafts import ReadError

ZIP = (b"PK\x03\x04", b"PK\x05\x06")
SAVE_AS = "Save the questions as plain text, .docx, .xlsx or CSV."
# Newest first: a new deck also holds an old database, with one note that asks for an update.
ANKI_DATABASES = ("collection.anki21b", "collection.anki21", "collection.anki2")
_OLD_OFFICE = b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1"
_COPY_OUT = "Copy the questions into a text or Word file."
_FOREIGN = {
    rb"\s*%PDF-": f"This is a PDF. Send the file that it was made from. {SAVE_AS}",
    rb"\{\\rtf": "This is a Rich Text (.rtf) file. Save it as .docx or plain text.",
    rb"\x89PNG|\xff\xd8\xff|GIF8[79]a|RIFF....WEBP|II\*\0|MM\0\*|\0...ftyp(?:hei|mif|avif)": (
        f"This is a picture, and its text cannot be read. {SAVE_AS}"
    ),
    rb"\x1f\x8b|Rar!\x1a|7z\xbc\xaf|\xfd7zXZ": (
        "This is an archive. Unpack it and send the question file itself."
    ),
    rb"SQLite format 3\0": "This is a database. From Anki, export the deck as .apkg.",
}
# By the name of a stream in it.
_OLD_OFFICE_FILES = {
    "EncryptedPackage": "The file has a password. Save it without one.",
    "WordDocument": "This is an old Word (.doc) file. Save it as .docx.",
    "PowerPoint Document": f"This is a slide show. {_COPY_OUT}",
}
# Whichever comes first: a list of mappings with our keys, or a lettered option.
_YAML_OR_OPTION = re.compile(
    r"""(?P<yaml>(?:^[ \t]*+-|\{)\s*+["']?
    (?:id|kind|prompt|question|topic|options|right|wrong)["']?[ ]*+:
    |^[ \t]*+(?-i:prompt:|questions:[ ]*+(?:\[|\#|\n\s*+-|\s*+\Z)))
    |^[ \t*•(-]*+(?:a[.)]|\[[ x]\])""",
    re.IGNORECASE | re.MULTILINE | re.VERBOSE,
)
_NOT_YAML = re.compile(r"""^(?![a-z_]++ ?:)[^-#\s{\["']""", re.MULTILINE)
_XML = re.compile(
    r"\s*+(?:<\?xml\b|(?:<!--.*?-->\s*+)*+<(?:quiz|question\s++type|!DOCTYPE\s++quiz)\b)", re.DOTALL
)
_MOODLE_XML = re.compile(r"<quiz\b|<question\s++type\s*+=")
_WEB_PAGE = re.compile(r"\s*+<(?:!doctype html|html)\b[^<>]*+>\s*+<", re.IGNORECASE)
_ANKI_HEADER = re.compile(
    r"(?:.*+\n){0,20}?[ \t,;]*+\#(?:separator:|html:(?:true|false)|(?:guid|notetype|deck|tags)"
    r" column:|(?-i:notetype:|columns:))",
    re.IGNORECASE,
)
_ANKI_NOTE = re.compile(r"\{\{c\d++::|\t.*<hr id=\W{0,2}answer")
_JSON = re.compile(
    r'(?:\s*+//.*+)*+\s*+(?:\[(?:\s|//.*+)*+)*+\{\s*+"|\s*+[\[{][\[\]{}\s]*+\Z|\s*+\[\s*+\[\s*+[\["]'
)
_OUR_JSON = re.compile(
    r"""(?<!\\)"(?:prompt|kind|right|variables|tolerance|range)"\s*+:|[{,]\s*+prompt:"""
)
_OTHER_JSON = re.compile(
    r'"(?:(?:is_?)?correct\w*+|answer_?index)"\s*+:|"answer"\s*+:\s*+0\s*+[,}]', re.IGNORECASE
)
_RED_HEADER = re.compile(r"^(?:AUTHOR|DESCRIPTION): |^CONFIG:", re.MULTILINE)
_RED_ENTRY = re.compile(r"""([?"'.!]?) ?: *+\n\s*+-.*+(\n\s*+-)?|\?["']?: *+\[""")
_UNINDENTED = re.compile(r"^[^-#\s]", re.MULTILINE)
_GIFT_HEADER = re.compile(r"^[ \t]*+(?:\$CATEGORY:|::[^\n{]{0,200}?::)", re.MULTILINE)
_GIFT_ANSWERS = re.compile(
    r"(\\[a-zA-Z]++|[\\^_$])?\{\s*+(?:[=~]|\#\s*+[-=.\d]|\d*+:[A-Z_]{2,}+:|(?:T|F|TRUE|FALSE)\s*+[#}])"
)
_RIVAL_OF_GIFT = re.compile(
    r"^[ \t*•(-]*+(?:[aA][.)]|\[[xX]\]|prompt:|question:|(?i:answer:))|\S\t[^\s{~=#].*+"
    r'|\A"?(?i:question|prompt)"?[,;\t]',
    re.MULTILINE,
)
# A format shows at the start of a file, and the rest need not be searched.
_START_CHARS = 100_000


def is_old_workbook(data: bytes) -> bool:
    return (
        data.startswith(_OLD_OFFICE)
        and (_has_stream(data, "Workbook") or _has_stream(data, "Book"))
        and not any(_has_stream(data, name) for name in _OLD_OFFICE_FILES)
    )


def is_workbook(names: set[str], data: bytes) -> bool:
    in_excel = any(name.startswith("xl/workbook.") for name in names)
    return in_excel or _is_open_document(data, b"spreadsheet")


def refuse_foreign(data: bytes) -> None:
    """Name a kind of file that people send and no reader takes."""
    if data.startswith(_OLD_OFFICE):
        found = (words for name, words in _OLD_OFFICE_FILES.items() if _has_stream(data, name))
        raise ReadError(next(found, f"This is an old or damaged Office file. {SAVE_AS}"))
    for start, words in _FOREIGN.items():
        if re.match(start, data, re.DOTALL):
            raise ReadError(words)


def foreign_zip(names: set[str], data: bytes) -> ReadError:
    if "ppt/presentation.xml" in names or _is_open_document(data, b"presentation"):
        return ReadError(f"This is a slide show. {_COPY_OUT}")
    if _is_open_document(data, b"text"):
        return ReadError("This is an OpenDocument (.odt) file. Save it as .docx.")
    if "Index/Document.iwa" in names:
        return ReadError("This is a Pages, Numbers or Keynote file. Export it as .docx or .xlsx.")
    if "imsmanifest.xml" in names:
        return ReadError("This is a QTI or SCORM package. Export as Moodle XML, GIFT or CSV.")
    return ReadError("This is a zip archive. Unpack it and send the question file itself.")


def is_moodle_xml(text: str) -> bool:
    """Refuses any other XML, and web pages."""
    if _WEB_PAGE.match(text):
        raise ReadError(f"This is a web page. {_COPY_OUT}")
    if not _XML.match(text):
        return False
    if not _MOODLE_XML.search(text):
        raise ReadError(f"This XML is not Moodle's. {SAVE_AS}")
    return True


def is_anki_text(text: str) -> bool:
    """Old exports have no header, and only gaps or an answer rule tell them from other tables."""
    if _ANKI_HEADER.match(text):
        return True
    lines = [line[:2000] for line in text[:_START_CHARS].split("\n", 200)[:200] if line.strip()]
    notes = [line for line in lines if _ANKI_NOTE.search(line)]
    is_table = all("\t" in line for line in (*lines[:1], *notes))
    return bool(notes) and (is_table or len(notes) * 2 > len(lines))


def is_json(text: str) -> bool:
    """Our own format may be written as JSON, and is then read as the YAML that it also is."""
    if not _JSON.match(text):
        return False
    return not _OUR_JSON.search(text) or bool(_OTHER_JSON.search(text))


def is_red_trivia(text: str) -> bool:
    """Without its header, a list must not be mistaken for options that lack a key."""
    start = text[:_START_CHARS]
    entries = _RED_ENTRY.findall(start)
    headers = len(_RED_HEADER.findall(start))
    keys = len(_UNINDENTED.findall(start)) - headers
    if not entries or re.search(r"^(?:questions|topics) *:", start, re.MULTILINE):
        return False
    if headers:
        return len(entries) * 2 >= keys
    telling = sum(bool(sign) or not second for sign, second in entries)
    return len(entries) >= 0.9 * keys and telling * 2 > len(entries) and not is_own_yaml(start)


def is_gift(text: str) -> bool:
    """A numbered question or a row of a table may well quote a set, some code or some GIFT."""
    start = text[:_START_CHARS]
    blocks = _GIFT_ANSWERS.findall(start).count("")
    headers = len(_GIFT_HEADER.findall(start)) if "{" in start else 0
    signs = max(blocks, headers)
    if signs <= len(_RIVAL_OF_GIFT.findall(start)) and not (headers and blocks > 1):
        return False
    lines = sum(bool(line.strip()) for line in start.split("\n"))
    return bool(headers) or signs * 15 >= lines - start.count("//")


def is_own_yaml(text: str) -> bool:
    sign = _YAML_OR_OPTION.search(text)
    if not sign or not sign["yaml"]:
        return False
    # A title may stand above YAML by mistake, but a page of text only quotes some.
    return len(_NOT_YAML.findall(text, 0, min(sign.start(), _START_CHARS))) < 5


def _has_stream(data: bytes, name: str) -> bool:
    return f"{name}\0".encode("utf-16-le") in data


def _is_open_document(data: bytes, kind: bytes) -> bool:
    """Its type comes first in the zip, and is not compressed."""
    return b"application/vnd.oasis.opendocument." + kind in data[:200]
