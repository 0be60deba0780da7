"""Reads the GIFT questions in a document that also has questions in some layout of its own."""

import re

from banks.model.drafts import Reading
from banks.readers.blocks import Block, Paragraph
from banks.readers.detection import PLAIN_GIFT_ANSWERS
from banks.readers.exact.moodle.gift import read_entries
from banks.readers.exact.moodle.gift_entries import GiftEntry, split_entries

_OPTION_OR_KEY = re.compile(r"^[ \t*•(-]*+(?:[ab][.)]|\[[ x]\]|ans(?:wer)?\b)", re.I | re.M)
_NOT_TEXT = ("$CATEGORY:", "// question:", "// [id:")


def take_gift(blocks: list[Block], reading: Reading) -> list[Block]:
    """Add the GIFT questions to `reading`, and return the blocks with those blanked out."""
    texts = [x.text if isinstance(x, Paragraph) and "\n" not in x.text else "" for x in blocks]
    entries = list(split_entries("\n".join(texts)))
    rest = blocks.copy()
    found = []
    for entry, below in zip(entries, [*entries[1:], None], strict=False):
        if _is_gift(entry, below):
            for index in range(entry.line - 1, entry.last_line):
                rest[index] = Paragraph(blocks[index].place, "")
            entry.line = blocks[entry.line - 1].place
            found.append(entry)
    if found:
        read_entries(found, reading)
        return [block for block in rest if not _is_about_gift(block)]
    return blocks


def _is_gift(entry: GiftEntry, below: GiftEntry | None) -> bool:
    """Say whether an entry is GIFT, and not a question with options that quotes some."""
    around, answers = PLAIN_GIFT_ANSWERS.subn("", "\n".join(entry.lines))
    has_options_below = below is not None and _OPTION_OR_KEY.match(below.lines[0])
    is_quoted = "`" in around or _OPTION_OR_KEY.search(around) or has_options_below
    return answers > 0 and (around.startswith("::") or not is_quoted)


def _is_about_gift(block: Block) -> bool:
    return isinstance(block, Paragraph) and block.text.startswith(_NOT_TEXT)
