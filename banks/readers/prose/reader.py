"""Reads questions as people type them: numbered or not, with options, short answers or cards."""

import re
from collections.abc import Mapping

from banks.model.drafts import Reading, check_count
from banks.readers.prose.cards import read_cards
from banks.readers.prose.conventions import learn
from banks.readers.prose.entries import ProseEntry
from banks.readers.prose.layouts import recast
from banks.readers.prose.lines import Line, LineRole, Styles, scan
from banks.readers.prose.outline import Outline
from banks.readers.prose.questions import add_questions, report_stray

_FIRST_OPTION = re.compile(r"^[ \t(*-]*+[Aa][.)]", re.MULTILINE)
_NUMBER = re.compile(r"^[ \t*#Q]*+\d++[.)]", re.MULTILINE)
_KEY = re.compile(r"^[ \t*]*+(?:(?:Correct )?[Aa]nswer|ANSWER):", re.MULTILINE)


class ReadingCounts:
    """Refuses a text that plainly has too many questions, before the work of reading it."""

    def __init__(self) -> None:
        self._options = self._keys = self._numbers = 0

    def add(self, text: str) -> None:
        self._options += len(_FIRST_OPTION.findall(text))
        self._keys += len(_KEY.findall(text))
        self._numbers += len(_NUMBER.findall(text))
        check_count(min(self._options, max(self._keys, self._numbers)))


def read_numbered(text: str, reading: Reading, emphasis: Mapping[int, Styles] = {}) -> None:
    """`emphasis` has the styles of a document's lines, by their number."""
    ReadingCounts().add(text)
    lines = recast(scan(text, emphasis))
    learn(lines)
    outline = Outline(lines)
    labelled = Reading(reading.file, reading.default_topic)
    add_questions(outline.entries, labelled)
    if _are_cards(lines, outline, labelled):
        _read_among_cards(lines, outline.entries, labelled, reading)
        return
    reading.title = outline.title
    reading.drafts += labelled.drafts
    reading.unanswered += labelled.unanswered
    reading.problems += labelled.problems
    for line in outline.stray:
        report_stray(line.number, line.whole, reading)
    for problem in outline.waiting.problems:
        reading.report(problem.line, problem.message)


def _are_cards(lines: list[Line], outline: Outline, labelled: Reading) -> bool:
    """Cards have no options or "Answer:" lines, though the odd one may, or may seem to."""
    formed = sum(bool(entry.parts) for entry in outline.entries)
    questions = sum(line.whole.endswith("?") for line in lines)
    has_keys = any(draft.question.options for draft in labelled.drafts)
    is_bare = not formed and len(labelled.drafts) * 2 <= len(outline.entries)
    return is_bare or 0 < formed * (15 if has_keys else 5) < questions


def _read_among_cards(
    lines: list[Line], entries: list[ProseEntry], labelled: Reading, reading: Reading
) -> None:
    """Keep the few questions that have options and a key, and read all else as cards."""
    choices = {d.line: d for d in labelled.drafts if d.lettered}
    parts = (p for e in entries if e.prompt.first.number in choices for p in (e.prompt, *e.parts))
    taken = {line.number for part in parts for line in (part.first, *part.more)}
    read_cards([Line(x.number, LineRole.BLANK) if x.number in taken else x for x in lines], reading)
    reading.drafts += choices.values()
    reading.drafts.sort(key=lambda draft: draft.line)
