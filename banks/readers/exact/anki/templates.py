"""Fills in an Anki card's template, which says which fields ask and which answer."""

import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace

from banks.model.drafts import ReadError
from banks.model.question import Question
from banks.readers.exact.anki.notes import ANSWER_RULE, Cloze, card, side, special

_UNSEEN = re.compile(r"<(script|style)\b.*?(?:</\1\s*>|\Z)|<!--.*?(?:-->|\Z)", re.I | re.DOTALL)
_PLACE = re.compile(r"\{\{([^{}]++)\}\}")
_READING = re.compile(r" ?(?<![^ >\]])([^ >\[\]]++)\[(?!sound:)([^\[\]]++)\]")
_READINGS = {"kanji": r"\1", "kana": r"\2", "furigana": r"\1(\2)"}
_MOST_CARD_CHARS = 8_000_000
_PLACE_CHARS = 20


@dataclass(frozen=True, slots=True)
class _Place:
    """Where a field goes. `sign` is "#", "^" or "/" if it only opens or closes a condition."""

    sign: str
    field: str
    filters: tuple[str, ...]


_Side = list[str | _Place]


class Template:
    def __init__(self, front: str, back: str) -> None:
        *repeated, back = ANSWER_RULE.split(_UNSEEN.sub("", back), maxsplit=1)
        self._front, self._back = _parse(_UNSEEN.sub("", front)), _parse(back)
        self._repeats_front = not repeated
        places = [part for part in self._front if isinstance(part, _Place)]
        self._typed = next((place.field for place in places if "type" in place.filters), "")
        self._gapped = [place.field for place in places if "cloze" in place.filters]
        asked = {place for place in places if _is_shown(place)}
        # The template's own words, or the front over again, are no answer.
        self._answering = {
            p.field for p in self._back if isinstance(p, _Place) and not p.sign and p not in asked
        }

    def size(self, fields: Mapping[str, str]) -> int:
        """Return about how much work a note's card is, in characters of HTML."""
        return sum(
            len(part) if isinstance(part, str) else _PLACE_CHARS + len(fields.get(part.field, ""))
            for part in (*self._front, *self._back)
        )

    def question(self, fields: Mapping[str, str]) -> Question:
        if self.size(fields) > _MOST_CARD_CHARS:
            raise ReadError("it is far too long. Shorten it.")
        if question := special(fields):
            return question
        if self._gapped:
            cloze = Cloze([fields.get(name, "") for name in self._gapped])
            extra = _fill(self._back, fields, lambda _: "")
            front = _fill(self._front, fields, cloze.front)
            question = cloze.question(front, extra, is_typed=bool(self._typed))
            return replace(question, explanation=_beyond(question.prompt, question.explanation))
        prompt = side(_fill(self._front, fields))
        back = side(_fill(self._back, fields))
        if self._repeats_front and back != prompt:
            back = _beyond(prompt, back)
        if typed := side(fields.get(self._typed, "")):
            return card(prompt, typed, "" if back == typed else back, is_typed=True)
        has_answer = any(fields.get(name, "").strip() for name in self._answering)
        return card(prompt, back if has_answer else "")


def _beyond(prompt: str, back: str) -> str:
    """Drop the lines that only repeat the front."""
    asked = set(prompt.split("\n")) - {"", "```"}
    return "\n".join(line for line in back.split("\n") if line not in asked).strip()


def _parse(template: str) -> _Side:
    parts: _Side = []
    for at, text in enumerate(_PLACE.split(template)):
        if at % 2:
            sign = text.strip()[:1] if text.strip()[:1] in ("#", "^", "/") else ""
            *filters, field = map(str.strip, text.strip().removeprefix(sign).split(":"))
            parts.append(_Place(sign, field, tuple(filters)))
        elif text:
            parts.append(text)
    return parts


def _is_shown(place: _Place) -> bool:
    """A box to type in, a hint behind a link and a spoken field show nothing."""
    unshown = ("type", "hint", "tts", "cloze-only")
    return not place.sign and not any(name.startswith(unshown) for name in place.filters)


def _fill(parts: _Side, fields: Mapping[str, str], gapped: Callable[[str], str] = str) -> str:
    html, skipped = [], 0
    for part in parts:
        if isinstance(part, str):
            text = "" if skipped else part
        elif part.sign == "/":
            text, skipped = "", max(skipped - 1, 0)
        elif part.sign:
            is_met = bool(fields.get(part.field, "").strip()) == (part.sign == "#")
            text, skipped = "", skipped + bool(skipped or not is_met)
        else:
            text = fields.get(part.field, "") if not skipped and _is_shown(part) else ""
            text = _filtered(text, part.filters, gapped)
        html.append(text)
    return "".join(html)


def _filtered(text: str, filters: tuple[str, ...], gapped: Callable[[str], str]) -> str:
    for name in reversed(filters):
        if name == "cloze":
            text = gapped(text)
        elif name in _READINGS:
            text = _READING.sub(_READINGS[name], text)
    return text
