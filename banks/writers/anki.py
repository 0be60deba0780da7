"""Writes the text that Anki imports as Basic notes."""

import csv
import io
from collections import Counter

from banks.model.question import LETTERS, Bank, Kind, Question
from banks.writers.entries import fixed_entries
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
    for topic, question in fixed_entries(bank, losses):
        losses[Loss.GRADING] += question.kind is not Kind.CARD and bool(question.keys)
        losses[Loss.ID] += bool(question.keys)
        deck = "::".join(
            name.replace("::", ":") for name in dict.fromkeys((bank.title, topic.name))
        )
        tags = " ".join("_".join(tag.split()) for tag in question.tags)
        notes.writerow((_front(question), _back(question), deck, tags))
    return WrittenFile(text.getvalue().encode(), in_words(losses))


def _options(question: Question) -> list[str]:
    pairs = zip(LETTERS, question.options, strict=False)
    return [f"{letter}) {html_of(option.text)}" for letter, option in pairs]


def _front(question: Question) -> str:
    return "<br>".join((html_of(question.prompt), *_options(question)))


def _back(question: Question) -> str:
    if not question.keys:
        return ""
    options = _options(question)
    keys = [options[place] for place in question.right_places] or map(html_of, question.answers)
    pairs = zip(LETTERS, question.options, strict=False)
    notes = (f"{letter}: {html_of(option.note)}" for letter, option in pairs if option.note)
    parts = "<br>".join(keys), html_of(question.explanation), "<br>".join(notes)
    return "<br><br>".join(filter(None, parts))
