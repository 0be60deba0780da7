"""Reads numbered multiple-choice text: "1.", "A)", "Answer:", "Explanation:"."""

import re
from string import ascii_uppercase

from banks.drafts import Draft, Heading, Reading, Refusal, quoted
from banks.formats.entries import Entry, Outline, Part
from banks.formats.keys import read_keys
from banks.formats.lines import Role, scan
from banks.question import Kind, Option, Question

_TICK = re.compile(r"(?:[✅✔✓]\ufe0f?|\(correct\))$", re.IGNORECASE)
_STAR = re.compile(r"\s*\*\S")
_INLINE_OPTION = re.compile(r"\s\(?([A-Za-z])[.)]\s")


def read_numbered(text: str, reading: Reading) -> None:
    outline = Outline(scan(text))
    if not any(entry.having(Role.OPTION) for entry in outline.entries):
        raise Refusal(
            'No multiple-choice questions were found. Write "1. Question", then "A) …" and '
            '"B) …" on lines of their own, then "Answer: B"; or use the YAML format.'
        )
    reading.title = outline.title
    for line in outline.stray:
        reading.report(
            line.number, f"{quoted(line.whole)} is part of no question, and was ignored."
        )
    headings = {e.heading: Heading(e.heading or reading.default_topic) for e in outline.entries}
    for entry in outline.entries:
        try:
            reading.drafts.append(_draft(entry, headings[entry.heading]))
        except Refusal as refusal:
            reading.leave_out(entry.prompt.first.number, refusal)


def _draft(entry: Entry, heading: Heading) -> Draft:
    parts = entry.having(Role.OPTION)
    if not parts:
        raise Refusal(f'{quoted(entry.prompt.text())} has no options. List them as "A) …", "B) …".')
    written = _option_texts(parts)
    texts = [_TICK.sub("", text).rstrip() for text in written]
    marked = {i for i, text in enumerate(written) if text != texts[i]}
    starred = {ord(p.first.label.upper()) - ord("A") for p in parts if _STAR.match(p.first.whole)}
    keys, remarks = _answers(entry, texts)
    if keys and not marked | starred <= keys:
        raise Refusal("its answers disagree. Keep one.")
    keys |= marked | starred
    if not keys:
        raise Refusal(f'{quoted(entry.prompt.text())} has no answer. Add a line like "Answer: B".')
    remarks += [part.text() for part in entry.having(Role.EXPLANATION)]
    question = Question(
        id="",
        topic="",
        kind=Kind.MULTI if len(keys) > 1 else Kind.CHOICE,
        prompt=entry.prompt.text(),
        options=tuple(Option(text, right=i in keys) for i, text in enumerate(texts)),
        explanation="\n".join(filter(None, remarks)),
    )
    return Draft(entry.prompt.first.number, heading, question, lettered=True)


def _option_texts(parts: list[Part]) -> list[str]:
    options = [(part.first.label, part.text()) for part in parts]
    if len(options) == 1 or not _run_from_a(options):
        options = [option for label, text in options for option in _split_row(label, text)]
    if not _run_from_a(options):
        letters = quoted(", ".join(label for label, _ in options))
        raise Refusal(f"its options are lettered {letters}. Letter them A, B, C… in order.")
    return [text for _, text in options]


def _split_row(label: str, text: str) -> list[tuple[str, str]]:
    """Split options that share a line: "A) one  B) two"."""
    options, start = [], 0
    for match in _INLINE_OPTION.finditer(text):
        if ord(match[1]) == ord(label) + 1:
            options.append((label, text[start : match.start()].strip()))
            label, start = match[1], match.end()
    return [*options, (label, text[start:].strip())]


def _run_from_a(options: list[tuple[str, str]]) -> bool:
    return ascii_uppercase.startswith("".join(label for label, _ in options).upper())


def _answers(entry: Entry, texts: list[str]) -> tuple[set[int], list[str]]:
    """Return the options that the "Answer:" lines name, and whatever else those say."""
    keys, remarks = set[int](), []
    for part in entry.having(Role.ANSWER):
        answer, _, below = part.text().partition("\n")
        if not answer:
            continue
        found, remark = read_keys(answer, texts, lettered=True)
        listed = {line.text for line in part.more if line.role is Role.OPTION}
        is_list = listed.intersection(texts) - {texts[key] for key in found}
        if is_list or re.fullmatch(r"\W*[A-Ja-j]\W*", below):
            raise Refusal('its answer runs over several lines. Write it as "Answer: A, C".')
        if keys and keys != found:
            raise Refusal("its answers disagree. Keep one.")
        keys = found
        remarks += [remark, below.strip()]
    return keys, remarks
