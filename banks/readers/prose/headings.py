"""Tells a heading with no markup from the text around it."""

import re

from banks.readers.prose.lines import Line, LineRole

_MAX_HEADING_CHARS = 100
_WRAPPED_LINE_CHARS = 60
_UNFINISHED = re.compile(r"(?:[,:;]| (?:the|an|and|or|of|by|in|to|as|for|with|from|is|are))$")
_NOT_A_HEADING = re.compile(
    r"^[-*•|>\[(<$`!\\]|`$|^(?:\S++ ){7}.*:$|[.,;!?。…]['\"”’)*]*$|[=≈≤≥]|://|: [a-j]$"
    r"|[a-z]\. \([^()]*+\)$"
    r"|^(?:source|references?|note|hint|difficulty|points|marks|tags|instructions)\s*:",
    re.IGNORECASE,
)


_HINT = re.compile(r"\W*+(?:hint|think|tip|clue):", re.IGNORECASE)
_COUNTER = re.compile(r"(?:(?:flash)?card|question) #?\d++", re.IGNORECASE)


def is_hint(line: Line) -> bool:
    return bool(_HINT.match(line.whole))


def could_be_heading(line: Line) -> bool:
    text = line.text
    if line.role is not LineRole.TEXT or len(text) > _MAX_HEADING_CHARS:
        return False
    # "k-Means" starts in lower case, but so does the rest of a sentence.
    first_word = text.split()[0]
    starts_well = not first_word.islower() or "-" in first_word[:2]
    return starts_well and any(map(str.isalpha, text)) and not _NOT_A_HEADING.search(text)


def runs_on(above: Line, line: Line) -> bool:
    """Does `line` continue the line above it, rather than start something new?"""
    if above.role is LineRole.ANSWER or re.search(r"[.!?。]['\"”’)]*$", above.whole):
        return False
    is_title_case = all(not word.islower() for word in line.text.split() if len(word) > 3)
    is_wrapped = len(above.whole) >= _WRAPPED_LINE_CHARS and not is_title_case
    return is_wrapped or bool(_UNFINISHED.search(above.whole))


def topic_name(heading: str) -> str:
    name = re.sub(r"^[^\w(\"“'.¿¡]+", "", heading)
    if _COUNTER.fullmatch(name):
        return ""
    return name.rstrip("#: " if " #" in name else ": ")
