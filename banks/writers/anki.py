"""Writes the text that Anki imports as Basic notes."""

import csv
import io
from collections import Counter
from typing import assert_never

from banks.model.question import LETTERS, Bank, Kind, Question
from banks.writers.entries import simplified_entries
from banks.writers.html_text import html_of
from banks.writers.losses import Loss, WrittenFile, in_words

# There is no guid column: an id such as "q1" would overwrite a note from another bank.
_HEADER = "#separator:tab\n#html:true\n#notetype:Basic\n#deck column:3\n#tags column:4\n"


def write_anki(bank: Bank) -> WrittenFile:
    losses: Counter[Loss] = Counter()
    text = io.StringIO()
    text.write(_HEADER)
    # A line that starts with a bare "#" would be a comment.
    notes = csv.writer(text, delimiter="\t", quoting=csv.QUOTE_ALL, lineterminator="\n")
    for topic, question in simplified_entries(bank, losses):
        if question.keys:
            losses[Loss.ID] += 1
            if question.kind is not Kind.CARD:
                losses[Loss.GRADING] += 1
        deck_path = dict.fromkeys((bank.title, topic.name))
        deck = "::".join(name.replace("::", ":") for name in deck_path)
        tags = " ".join("_".join(tag.split()) for tag in question.tags)
        notes.writerow((_front(question), _back(question), deck, tags))
    return WrittenFile(text.getvalue().encode(), in_words(losses))


def _options(question: Question) -> list[str]:
    pairs = zip(LETTERS, question.options, strict=False)
    return [f"{letter}) {html_of(option.text)}" for letter, option in pairs]


def _front(question: Question) -> str:
    return "<br>".join((html_of(question.prompt), *_options(question)))


def _keys(question: Question) -> list[str]:
    match question.kind:
        case Kind.CHOICE | Kind.MULTI:
            options = _options(question)
            return [options[place] for place in question.right_places]
        case Kind.NUMBER | Kind.TEXT | Kind.CARD:
            return [html_of(answer) for answer in question.answers]
        case unknown:
            assert_never(unknown)


def _back(question: Question) -> str:
    if not question.keys:
        return ""
    pairs = zip(LETTERS, question.options, strict=False)
    notes = (f"{letter}: {html_of(option.note)}" for letter, option in pairs if option.note)
    parts = "<br>".join(_keys(question)), html_of(question.explanation), "<br>".join(notes)
    return "<br><br>".join(filter(None, parts))
