"""Reads what a question's "Answer:" lines and explanations say about its options."""

import re
from collections.abc import Iterator
from contextlib import suppress

from banks.messages import _
from banks.model.drafts import ReadError, quoted
from banks.model.question import LETTERS
from banks.readers.keys import read_keys
from banks.readers.prose.entries import Part, ProseEntry, joined
from banks.readers.prose.letters import from_roman, in_latin
from banks.readers.prose.lines import TICKS, LineRole, classify
from banks.readers.prose.options import Choice

_STATED = re.compile(
    r"(?:^|(?<=[.!:,] ))\W{0,4}(?:(?:so|thus|hence|therefore) )?(?:"
    r"(?:the (?:correct |right |best )?|correct |right )(?:answer|option|choice)s? (?:is|are):? "
    r"(?P<rest>.{1,500})"
    r"|(?:option |choice |answer |(?=\(?\w\)))(?P<letter>\(?[a-j]\)?)"
    r" is (?:also )?(?:the )?(?:correct|right answer)(?=[.,:]| because| answer| as |$))",
    re.IGNORECASE | re.MULTILINE,
)
_DENIAL = re.compile(r"\W*+\w\W++(?:is |this is )?(?:wrong|incorrect|not correct|no\W)", re.I)
_LONE_LETTER = re.compile(r"\W*[A-Ja-j]\W*")
_BARE_LETTERS = re.compile(r"\w(?:\W*+[A-J])*+\W*+")
_BETWEEN_KEYS = re.compile(r"(?:[,;]|,? and| &) (?=\(?[A-Ja-j][.)] )")
_ORNAMENTS = re.compile(
    f"^[-*>] |^[{TICKS}👉| \ufe0f]++|(?<![{TICKS}|])[{TICKS}|\U0001f300-\U0001faff\ufe0f]{{1,4}}$"
)
_DISAGREE = _("its answers disagree. Keep one.")


def settle_letters(entries: list[ProseEntry]) -> None:
    """Where every key is a bare letter, "C" is the third option even if another one reads "C"."""
    keys = [
        (part.first, len(options))
        for entry in entries
        if (options := entry.having(LineRole.OPTION))
        for part in entry.having(LineRole.ANSWER)
        if part.first.text
    ]
    if len(keys) > 2 and all(_BARE_LETTERS.fullmatch(line.text) for line, _count in keys):
        for line, count in keys:
            if len(line.text) == 1 and line.text.upper() in LETTERS[:count]:
                line.text += ")"


def stated_keys(entry: ProseEntry, choices: list[Choice]) -> tuple[set[int], list[str]]:
    """Return the right options, and whatever else the lines that name them say."""
    keys, remarks = set[int](), []
    for part in entry.having(LineRole.ANSWER):
        if part.text():
            found, remark = _read(part, choices)
            if keys and keys != found:
                raise ReadError(_DISAGREE)
            keys = found
            remarks.append(remark)
    ticked = {place for place, choice in enumerate(choices) if choice.is_ticked}
    if keys and not ticked <= keys:
        raise ReadError(_DISAGREE)
    keys |= ticked
    for part in entry.having(LineRole.EXPLANATION):
        remark = part.text()
        if part.first.may_answer and remark and not keys:
            with suppress(ReadError):
                keys, remark = _read(part, choices)
        remarks.append(remark)
    in_prose = list(_in_prose("\n".join((*remarks, joined(entry.trailing))), choices))
    if in_prose and not keys and all(found == in_prose[0] for found in in_prose):
        keys = in_prose[0]
    elif keys and in_prose and not any(found & keys for found in in_prose):
        raise ReadError(
            _("its explanation names another option than its answer does. Correct one.")
        )
    return keys, remarks


def _read(part: Part, choices: list[Choice]) -> tuple[set[int], str]:
    paragraph, _gap, below = part.text().partition("\n\n")
    if keys := _one_by_one(paragraph, choices):
        return keys, below.strip()
    answer, _break, below = part.text().partition("\n")
    keys, remark = _keys(answer, choices)
    others = {choice.text for place, choice in enumerate(choices) if place not in keys}
    listed = [
        line for line in part.more if line.role is LineRole.OPTION and line.whole.strip() != answer
    ]
    next_line = below.partition("\n")[0]
    if (
        any(line.text in others for line in listed)
        or _LONE_LETTER.fullmatch(next_line)
        or next_line.lstrip("-*• ") in others
        or (remark and listed and not part.first.text)  # Remarks on each option in turn.
    ):
        raise ReadError(_('its answer runs over several lines. Write it as "Answer: A, C".'))
    return keys, f"{remark}\n{below.strip()}".strip()


def _one_by_one(answer: str, choices: list[Choice]) -> set[int]:
    """Read some of the options, copied out in a list with nothing else."""
    pieces = [piece for line in answer.split("\n") for piece in _BETWEEN_KEYS.split(line)]
    if not 1 < len(pieces) < len(choices) or any(_BETWEEN_KEYS.search(c.text) for c in choices):
        return set()
    try:
        found = [_keys(piece, choices) for piece in pieces]
    except ReadError:
        return set()
    keys = {key for keys, remark in found if not remark for key in keys}
    return keys if len(keys) == len(pieces) else set()


def _keys(answer: str, choices: list[Choice]) -> tuple[set[int], str]:
    texts, labels = [choice.text for choice in choices], [choice.label for choice in choices]
    if answer not in texts:
        answer = _ORNAMENTS.sub("", answer).strip()
        if (inner := classify(0, answer)).role is LineRole.ANSWER:
            answer = inner.text
    if not labels[0]:
        return read_keys(answer, texts, lettered=False)
    if labels[0] == "i":
        if (in_letters := from_roman(answer)) is None and _LONE_LETTER.fullmatch(answer):
            raise ReadError(
                _("the answer {answer} is not numbered as the options are.", answer=quoted(answer))
            )
        return read_keys(in_letters or answer, texts, lettered=True)
    if _DENIAL.match(answer) and not any(_DENIAL.match(f"A) {text}") for text in texts):
        raise ReadError(
            _("the answer {answer} does not say which option is right.", answer=quoted(answer))
        )
    is_both = labels[0] == "1" and answer in texts and answer in labels
    if is_both and texts.index(answer) != labels.index(answer):
        raise ReadError(
            _("the answer {answer} could mean two options. Letter them.", answer=quoted(answer))
        )
    is_text = answer in texts and answer.upper() not in labels
    return read_keys(answer if is_text else in_latin(answer, labels), texts, lettered=True)


def _in_prose(text: str, choices: list[Choice]) -> Iterator[set[int]]:
    lowered = text.casefold()
    if "correct" not in lowered and "answer" not in lowered:
        return
    for said in _STATED.finditer(text):
        with suppress(ReadError):
            yield _keys(said["rest"] or said["letter"], choices)[0]
