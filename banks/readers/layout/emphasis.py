"""Marks the emphasis that a document speaks of, which its questions would otherwise lose."""

import re

from banks.readers.blocks import Span
from banks.readers.emphasis import mentioned_styles, with_emphasis_marks
from banks.readers.layout.lines import Line, Role

_LABEL_LIKE = re.compile(r"^\W*+(?:[A-J]|\d++)?\W*+$|[:：\t\n]|\d\.$")


def mark_emphasis(lines: list[Line]) -> None:
    """Mark the words in a style that has been spoken of, but no label and no whole option."""
    if not any(line.spans for line in lines):
        return
    mentioned: set[str] = set()
    for line in lines:
        mentioned |= mentioned_styles(line.whole)
        if mentioned and line.role in (Role.TEXT, Role.NUMBER, Role.QUESTION, Role.LETTER):
            spans = [x for x in line.spans if any(s.split()[0] in mentioned for s in x.styles)]
            if spans and not _is_whole_option(line, spans):
                for span in reversed(spans):
                    _mark(line, span)


def _is_whole_option(line: Line, spans: list[Span]) -> bool:
    """Say whether spans cover all of an option's words. Its symbols may be in another font."""
    styled = {place for span in spans for place in range(span.start, span.end)}
    text = enumerate(line.text, len(line.whole) - len(line.text))
    return line.role is Role.LETTER and all(i in styled for i, char in text if char.isalnum())


def _mark(line: Line, span: Span) -> None:
    text_start = len(line.whole) - len(line.text)
    styled = line.whole[span.start : span.end]
    core = styled.strip()
    if span.start < text_start or core == line.text:
        return
    if _LABEL_LIKE.search(core) or mentioned_styles(core):
        return
    line.rewrite(line.whole[: span.start] + with_emphasis_marks(styled) + line.whole[span.end :])
    line.text = line.whole[text_start:]
    # It is part of what is asked, and so no sign of the key.
    line.spans = tuple(each for each in line.spans if each is not span)
