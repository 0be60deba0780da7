"""Reads Anki's cloze notes, whose text has gaps such as "{{c1::Paris::a city}}"."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field

from banks.messages import _, ngettext
from banks.model.drafts import ReadError
from banks.model.limits import MAX_HTML_DEPTH
from banks.model.question import Question
from banks.readers.exact.anki.notes import IMAGE_OCCLUSION, card_question, field_markup

GAP_START = re.compile(r"\{\{c(\d{1,4})(?:,\d{1,4})*+::")
_GAP_TOKEN = re.compile(rf"{GAP_START.pattern}|\}}\}}|::")
_MATHS_DELIMITER = re.compile(r"\\[()\[\]]")


class Cloze:
    """The first card of a cloze note. The gaps of its other cards show their text."""

    def __init__(self, fields: Sequence[str]) -> None:
        if any("::image-occlusion:" in text for text in fields):
            raise ReadError(IMAGE_OCCLUSION)
        numbers = [int(number) for text in fields for number in GAP_START.findall(text)]
        if not numbers:
            raise ReadError(
                _("it is a cloze note with no gap. Mark one, as in {gap}.", gap="{{c1::Paris}}")
            )
        self._number = min(numbers)
        self._has_several_gaps = len(numbers) > 1
        self._hidden_by_field: dict[str, list[str]] = {}

    def blank_out(self, html: str) -> str:
        """Return a field with this card's gaps blanked, and remember what they hide."""
        blanked, hidden = _blank_gaps(html, self._number)
        self._hidden_by_field[html] = hidden
        return blanked

    def question(self, front: str, extra: str, *, is_typed: bool = False) -> Question:
        """Return the card's question, once `blank_out` has seen each field that has gaps."""
        hidden = [field_markup(text) for texts in self._hidden_by_field.values() for text in texts]
        back = ", ".join(dict.fromkeys(filter(None, hidden)))
        if back and self._has_several_gaps and not is_typed:
            filled_in = (_blank_gaps(html, None)[0] for html in self._hidden_by_field)
            back = "\n\n".join(filter(None, (back, *map(field_markup, filled_in))))
        return card_question(field_markup(front), back, field_markup(extra), is_typed=is_typed)


@dataclass(slots=True)
class _OpenGap:
    """A gap whose end has not been reached."""

    number: int
    text: list[str] = field(default_factory=list)
    # None until the "::" that starts it.
    hint: list[str] | None = None

    def append(self, piece: str) -> None:
        if self.hint is None:
            self.text.append(piece)
        else:
            self.hint.append(piece)


def _blank_gaps(html: str, number: int | None) -> tuple[str, list[str]]:
    """Return the text with the gaps of `number` blanked, and what they hide. Gaps can nest."""
    whole_field = _OpenGap(-1)
    gaps = [whole_field]
    hidden = []
    position = 0
    in_maths = False
    for token in _GAP_TOKEN.finditer(html):
        gap = gaps[-1]
        text = html[position : token.start()]
        position = token.end()
        gap.append(text)
        if gap is whole_field and (delimiters := _MATHS_DELIMITER.findall(text)):
            in_maths = delimiters[-1] in (r"\(", r"\[")
        if token[1]:
            gaps.append(_OpenGap(int(token[1])))
            _check_depth(len(gaps))
        elif gap is whole_field:
            gap.append(token[0])
        elif token[0] == "::":
            if gap.hint is None:
                gap.hint = []
            else:
                gap.append(token[0])
        else:
            gaps.pop()
            content = "".join(gap.text)
            if gap.number == number and all(outer.number != number for outer in gaps):
                hidden.append(rf"\({content}\)" if in_maths else content)
                hint = "".join(gap.hint or ())
                content = f"[{hint or '…'}]"
            gaps[-1].append(content)
    if len(gaps) > 1:
        raise ReadError(_("a gap is never closed. End it with {braces}.", braces="}}"))
    return "".join(whole_field.text) + html[position:], hidden


def _check_depth(depth: int) -> None:
    if depth > MAX_HTML_DEPTH:
        raise ReadError(
            ngettext(
                "its gaps are nested more than {count} level deep.",
                "its gaps are nested more than {count} levels deep.",
                MAX_HTML_DEPTH,
            )
        )
