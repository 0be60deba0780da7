"""Finds a question's options: lettered, several to a line, or a plain list in its prompt."""

import re
from dataclasses import dataclass
from itertools import pairwise

from banks.messages import _
from banks.model.drafts import ReadError, quoted
from banks.model.vocabulary import ROMAN_NUMERALS
from banks.readers.prose.entries import Part, ProseEntry, openings
from banks.readers.prose.letters import LABEL, in_order
from banks.readers.prose.lines import PLAIN, TICKS, Line, LineRole, Styles, classify

_TICK = re.compile(
    rf"^[{TICKS}]\ufe0f?|(?:[{TICKS}]\ufe0f?(?: ?\(?correct(?: answer)?\)?)?"
    r"|[(\[](?:correct(?: answer)?|right answer|answer|(?:respuesta |resposta )?correc?ta"
    r"|bonne réponse|richtige antwort|правильный(?: ответ)?|正确答案)[)\]]"
    r"|(?:<-{1,3}|←|⬅\ufe0f?) ?correct(?: answer)?)$",
    re.IGNORECASE,
)
_CROSS = re.compile(r"^[❌✗✘] | (?:[❌✗✘]|\((?:incorrect|wrong)(?: answer)?\))$", re.IGNORECASE)
_VERDICT = re.compile(r"\s(?:[-–—→]|[-=]>)\s?(?:(correct)|incorrect|wrong)(?: answer)?[.!]?$", re.I)
_NUMERAL = re.compile(r"(?<!\S)\(?([ivx]{1,4}|[IVX]{1,4})[.)]\s")
_STAR = re.compile(r"\*([^*]++)|([^*]++)\*")
_INLINE_OPTION = re.compile(rf"(?<!\S)\(?({LABEL})(?:[.)]\s|[)、．])", re.IGNORECASE)
_ITEM = re.compile(r"\s*+(?:[-*•+◦○]\s++)?\(?(\d{1,2})[.):]\s++|\s*+[-*•+◦○]\s++")
_MAX_BARE_OPTION_CHARS = 150


@dataclass(slots=True)
class Choice:
    """An option as written. One with the style "star" has a star that may be part of its text."""

    label: str
    text: str
    is_ticked: bool = False
    styles: Styles = PLAIN


def lettered(entry: ProseEntry) -> list[Choice]:
    parts = entry.having(LineRole.OPTION)
    if parts and parts[-1].first.is_box and not (parts[-1].text() or parts[-1].first.is_ticked):
        parts.pop()
    choices = [_choice(part.first.label, part.text(), part.first) for part in parts]
    if parts and parts[0].first.is_box:
        if any(part.first.is_ticked for part in parts):
            _check_one_list(parts)
            choices = [Choice(p.first.label, p.text(), p.first.is_ticked) for p in parts]
        _drop_letters(choices)
    elif len(choices) == 1 or not in_order([choice.label for choice in choices]):
        choices = [each for choice in choices for each in _split_row(choice)]
    elif all(choice.is_ticked for choice in choices):
        for choice in choices:
            choice.is_ticked = False  # They are bullets.
    _read_verdicts(choices)
    if not in_order(labels := [choice.label for choice in choices]):
        # Options in two columns are read across: A, C, B, D.
        if in_order(sorted(labels, key=str.upper)):
            return sorted(choices, key=lambda choice: choice.label.upper())
        letters = quoted(", ".join(labels))
        raise ReadError(
            _("its options are lettered {letters}. Letter them A, B, C… in order.", letters=letters)
        )
    return choices


def in_prompt(prompt: Part) -> tuple[str, list[Choice]]:
    """Return what would be the prompt and options, if the prompt ended with its options."""
    whole = prompt.text()
    first = next((m for m in _INLINE_OPTION.finditer(whole) if m[1] in "Aa" and m.start()), None)
    if first and len(row := _split_row(Choice(first[1], whole[first.end() :]))) > 1:
        return whole[: first.start()].strip(), row
    numerals = list(_NUMERAL.finditer(whole))
    if (
        len(numerals) > 1
        and tuple(m[1].lower() for m in numerals) == ROMAN_NUMERALS[: len(numerals)]
    ):
        ends = [*(numeral.start() for numeral in numerals[1:]), None]
        row = [
            _choice(m[1].lower(), whole[m.end() : end].rstrip("\n -*•"))
            for m, end in zip(numerals, ends, strict=True)
        ]
        if numerals[0].start() and "\n" not in row[-1].text:
            return whole[: numerals[0].start()].rstrip("\n -*•"), row
    lines = [line for line in prompt.more if line.whole]
    choices: list[Choice] = []
    for line in reversed(lines):
        if line.role is LineRole.CODE or not (item := _ITEM.match(line.whole)):
            break
        choices.append(_choice(item[1] or "", line.whole[item.end() :], line))
    choices.reverse()
    _read_verdicts(choices)
    if not choices and all(_is_bare_option(line) for line in lines[not prompt.first.text :]):
        choices = [_choice("", line.whole, line) for line in lines[not prompt.first.text :]]
    labels = [choice.label for choice in choices]
    if len(choices) < 2 or (any(labels) and labels != [str(n + 1) for n in range(len(labels))]):
        return whole, []
    above = [line for line in prompt.more if line.number < lines[-len(choices)].number]
    return Part(prompt.first, above).text(), choices


def without_star(text: str) -> str:
    return text.strip("* ")


def _check_one_list(boxes: list[Part]) -> None:
    """Two lists with a tick each are two questions, and must not become one select-all."""
    breaks = [
        place
        for place, (box, below) in enumerate(pairwise(boxes), 1)
        if any(
            x.role is LineRole.TEXT and x.whole[0].isalpha()
            for x in openings([box.first, *box.more])[1:]
        )
        or (not box.more and below.first.number > box.first.number + 1)
    ]
    halves = (boxes[: breaks[0]], boxes[breaks[0] :]) if len(breaks) == 1 else ([],)
    if all(len(half) > 1 and any(box.first.is_ticked for box in half) for half in halves):
        raise ReadError(_("it has two lists of options. Give the second a question of its own."))


def _is_bare_option(line: Line) -> bool:
    is_short = len(line.whole) < _MAX_BARE_OPTION_CHARS
    return line.role is LineRole.TEXT and is_short and not line.whole.endswith(("?", ":", "|"))


def _choice(label: str, written: str, line: Line | None = None) -> Choice:
    written = _CROSS.sub("", written.strip())
    text = _TICK.sub("", written).strip() or written
    styles = line.styles if line else PLAIN
    if "*" in text and _STAR.fullmatch(text):
        styles |= {"star"}
    return Choice(label, text, text != written or bool(line and line.is_ticked), styles)


def _read_verdicts(choices: list[Choice]) -> None:
    """Take " - Correct" for a tick, unless being correct is what the options are about."""
    if not any("orrect" in choice.text or "ORRECT" in choice.text for choice in choices):
        return
    verdicts = [_VERDICT.search(choice.text) for choice in choices]
    texts = [_VERDICT.sub("", choice.text).rstrip() for choice in choices]
    rights = [bool(verdict and verdict[1]) for verdict in verdicts]
    is_about = len({*texts}) < len(texts) or any("correct" in text.casefold() for text in texts)
    if any(rights) and not all(rights) and not is_about:
        for choice, text, is_right in zip(choices, texts, rights, strict=True):
            choice.text, choice.is_ticked = text, choice.is_ticked or is_right


def _drop_letters(choices: list[Choice]) -> None:
    """A checkbox may have a letter too."""
    inner = [classify(0, choice.text) for choice in choices]
    if all(line.role is LineRole.OPTION for line in inner) and in_order([x.label for x in inner]):
        for choice, line in zip(choices, inner, strict=True):
            choice.text = line.text


def _split_row(row: Choice) -> list[Choice]:
    """Split options that share a line: "A) one  B) two"."""
    choices, label, start = [], row.label, 0
    for match in _INLINE_OPTION.finditer(row.text):
        if ord(match[1]) == ord(label) + 1:
            choices.append(_choice(label, row.text[start : match.start()]))
            label, start = match[1], match.end()
    if not choices:
        return [row]
    # Whether such a mark stood at the row's start or at its end is no longer known.
    if row.is_ticked:
        raise ReadError(
            _('its ticked option shares a line with others. Add a line like "Answer: B".')
        )
    return [*choices, _choice(label, row.text[start:])]
