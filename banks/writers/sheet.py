"""Writes a bank as a sheet that can be edited and imported again."""

import csv
import io
import json
from collections import Counter
from collections.abc import Sequence

from banks.model.question import LETTERS, Bank, Calculation, Kind, Question, Topic
from banks.readers.sheets.cells import NEEDS_GUARD, split_list
from banks.writers.entries import entries, margin, stated_shuffle
from banks.writers.losses import Loss, WrittenFile, in_words, shows_picture
from banks.writers.xlsx import workbook

_USUAL_OPTIONS = 4
_ALWAYS = {"id", "topic", "kind", "question", "answer", "explanation", "tags", "difficulty"} | {
    f"option {letter}" for letter in LETTERS[:_USUAL_OPTIONS]
}
_TITLES = (
    *("id", "topic", "kind", "question"),
    *(f"option {letter}" for letter in LETTERS),
    *("answer", "tolerance", "range", "explanation"),
    *(f"note {letter}" for letter in LETTERS),
    *("tags", "difficulty", "shuffle", "variables", "let", "where", "topic id", "area", "aliases"),
    "shuffle bank",
)


def write_csv(bank: Bank) -> WrittenFile:
    text = io.StringIO()
    csv.writer(text).writerows(map(_guarded, row) for row in _table(bank))
    # Without the byte order mark, Excel does not take it for UTF-8.
    return WrittenFile(text.getvalue().encode("utf-8-sig"), _losses(bank))


def write_xlsx(bank: Bank) -> WrittenFile:
    # A workbook's text needs no guard, but reading would take off what looks like one.
    rows = ([_guarded(c) if c.startswith("'") else c for c in row] for row in _table(bank))
    return WrittenFile(workbook({"Questions": rows}), _losses(bank))


def _guarded(cell: str) -> str:
    return f"'{cell}" if NEEDS_GUARD.match(cell) else cell


def _losses(bank: Bank) -> tuple[str, ...]:
    return in_words(Counter({Loss.PICTURE_FILE: sum(map(shows_picture, bank.questions))}))


def _table(bank: Bank) -> list[list[str]]:
    rows = [_row(topic, question, bank) for topic, question in entries(bank)]
    used = _ALWAYS.union(*rows)
    # A note is found by its place, so there is one column of them for each option or none.
    if any(title.startswith("note ") for title in used):
        used |= {title.replace("option", "note") for title in used}
    titles = [title for title in _TITLES if title in used]
    return [titles, *([row.get(title, "") for title in titles] for row in rows)]


def _row(topic: Topic, question: Question, bank: Bank) -> dict[str, str]:
    tolerance, ends = margin(question)
    calculation = question.calculation or Calculation(())
    shuffle = stated_shuffle(question)
    row = {
        "id": question.id,
        "topic": topic.name,
        "kind": question.kind.value,
        "question": question.prompt,
        "answer": _answer(question),
        "tolerance": tolerance,
        "range": " to ".join(ends),
        "explanation": question.explanation,
        "tags": _listed(question.tags, ", "),
        "difficulty": question.difficulty.value if question.difficulty else "",
        "shuffle": {"true": "yes", "false": "no", "auto": ""}.get(shuffle, shuffle),
        "shuffle bank": {None: "", True: "yes", False: "no"}[bank.shuffle],
        "variables": _listed([": ".join(pair) for pair in calculation.variables], "\n"),
        "let": _listed([": ".join(pair) for pair in calculation.derived], "\n"),
        "where": _listed(calculation.constraints, "\n"),
        "topic id": topic.id,
        "area": "" if topic.area == bank.title else topic.area,
        "aliases": _listed(topic.aliases, ", "),
    }
    for letter, option in zip(LETTERS, question.options, strict=False):
        row |= {f"option {letter}": option.text, f"note {letter}": option.note}
    return {title: cell for title, cell in row.items() if cell}


def _answer(question: Question) -> str:
    if question.options:
        return ", ".join(LETTERS[place] for place in question.right_places)
    return (
        _listed(question.answers, "\n")
        if question.kind is Kind.TEXT
        else "".join(question.answers[:1])
    )


def _listed(items: Sequence[str], joint: str) -> str:
    """Join texts, or write them as JSON if they would not split apart again."""
    joined = joint.join(items)
    is_clear = split_list(joined, joint.strip(" ")) == list(items)
    return joined if is_clear else json.dumps(items, ensure_ascii=False)
