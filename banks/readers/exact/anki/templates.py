"""Fills in an Anki card's template, which says which fields ask and which answer."""

import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace

from banks.messages import _
from banks.model.drafts import ReadError
from banks.model.question import Question
from banks.readers.exact.anki.cloze import Cloze
from banks.readers.exact.anki.notes import ANSWER_RULE, add_on_question, card_question, field_markup

_INVISIBLE = re.compile(
    r"<(script|style)\b.*?(?:</\1\s*>|\Z)|<!--.*?(?:-->|\Z)", re.IGNORECASE | re.DOTALL
)
_TAG = re.compile(r"\{\{([^{}]++)\}\}")
_IF_FILLED = "#"
_IF_EMPTY = "^"
_END_IF = "/"
# A box to type in, a hint behind a link and a spoken field show nothing.
_HIDING_FILTERS = ("type", "hint", "tts", "cloze-only")
# Japanese text with its pronunciation, as in "日本[にほん]", and what each filter leaves of it.
_RUBY = re.compile(r" ?(?<![^ >\]])([^ >\[\]]++)\[(?!sound:)([^\[\]]++)\]")
_RUBY_FILTERS = {"kanji": r"\1", "kana": r"\2", "furigana": r"\1(\2)"}
_MAX_CARD_CHARS = 8_000_000
# What a tag counts for in a card's size, even if its field is empty.
_TAG_CHARS = 20


@dataclass(frozen=True, slots=True)
class _Tag:
    """A "{{filter:Field}}" in a template, or the start or end of a condition on a field."""

    # "#", "^" or "/", or "" for a tag that is replaced by its field.
    condition: str
    field: str
    filters: tuple[str, ...]

    @property
    def is_shown(self) -> bool:
        is_hidden = any(name.startswith(_HIDING_FILTERS) for name in self.filters)
        return not self.condition and not is_hidden


_Side = list[str | _Tag]


class Template:
    """The front and back of one of a note type's cards."""

    def __init__(self, front: str, back: str) -> None:
        *above_rule, answer = ANSWER_RULE.split(_INVISIBLE.sub("", back), maxsplit=1)
        self._front = _parse(_INVISIBLE.sub("", front))
        self._back = _parse(answer)
        self._may_repeat_front = not above_rule
        front_tags = [part for part in self._front if isinstance(part, _Tag)]
        back_tags = [part for part in self._back if isinstance(part, _Tag)]
        self._typed_field = next((tag.field for tag in front_tags if "type" in tag.filters), "")
        self._cloze_fields = [tag.field for tag in front_tags if "cloze" in tag.filters]
        # The template's own words, or the front over again, are no answer.
        asked = {tag for tag in front_tags if tag.is_shown}
        self._answer_fields = {
            tag.field for tag in back_tags if not tag.condition and tag not in asked
        }

    def size(self, fields: Mapping[str, str]) -> int:
        """Return about how much work a note's card is, in characters of HTML."""
        return sum(
            len(part) if isinstance(part, str) else _TAG_CHARS + len(fields.get(part.field, ""))
            for part in (*self._front, *self._back)
        )

    def question(self, fields: Mapping[str, str]) -> Question:
        """Return the question that this card makes of a note's fields."""
        if self.size(fields) > _MAX_CARD_CHARS:
            raise ReadError(_("it is far too long. Shorten it."))
        if question := add_on_question(fields):
            return question
        if self._cloze_fields:
            return self._cloze_question(fields)
        prompt = field_markup(_fill(self._front, fields))
        back = field_markup(_fill(self._back, fields))
        if self._may_repeat_front and back != prompt:
            back = _without_front(prompt, back)
        if typed := field_markup(fields.get(self._typed_field, "")):
            explanation = "" if back == typed else back
            return card_question(prompt, typed, explanation, is_typed=True)
        has_answer = any(fields.get(name, "").strip() for name in self._answer_fields)
        return card_question(prompt, back if has_answer else "")

    def _cloze_question(self, fields: Mapping[str, str]) -> Question:
        cloze = Cloze([fields.get(name, "") for name in self._cloze_fields])
        extra = _fill(self._back, fields, cloze_filter=lambda _text: "")
        front = _fill(self._front, fields, cloze_filter=cloze.blank_out)
        question = cloze.question(front, extra, is_typed=bool(self._typed_field))
        return replace(question, explanation=_without_front(question.prompt, question.explanation))


def _without_front(prompt: str, back: str) -> str:
    """Drop the lines of a card's back that only repeat its front."""
    asked = set(prompt.split("\n")) - {"", "```"}
    return "\n".join(line for line in back.split("\n") if line not in asked).strip()


def _parse(template: str) -> _Side:
    parts: _Side = []
    for index, text in enumerate(_TAG.split(template)):
        is_tag = index % 2 == 1
        if is_tag:
            parts.append(_parse_tag(text.strip()))
        elif text:
            parts.append(text)
    return parts


def _parse_tag(text: str) -> _Tag:
    condition = text[0] if text.startswith((_IF_FILLED, _IF_EMPTY, _END_IF)) else ""
    *filters, field = map(str.strip, text.removeprefix(condition).split(":"))
    return _Tag(condition, field, tuple(filters))


def _fill(side: _Side, fields: Mapping[str, str], cloze_filter: Callable[[str], str] = str) -> str:
    """Return the HTML of one side of a note's card."""
    html = []
    # How many conditions are open, from the outermost one that is not met.
    skip_depth = 0
    for part in side:
        if isinstance(part, str):
            if not skip_depth:
                html.append(part)
        elif part.condition == _END_IF:
            skip_depth = max(skip_depth - 1, 0)
        elif part.condition:
            is_filled = bool(fields.get(part.field, "").strip())
            is_met = is_filled if part.condition == _IF_FILLED else not is_filled
            if skip_depth or not is_met:
                skip_depth += 1
        elif part.is_shown and not skip_depth:
            html.append(_filtered(fields.get(part.field, ""), part.filters, cloze_filter))
    return "".join(html)


def _filtered(text: str, filters: tuple[str, ...], cloze_filter: Callable[[str], str]) -> str:
    for name in reversed(filters):
        if name == "cloze":
            text = cloze_filter(text)
        elif name in _RUBY_FILTERS:
            text = _RUBY.sub(_RUBY_FILTERS[name], text)
    return text
