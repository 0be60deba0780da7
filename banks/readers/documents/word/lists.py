"""Works out the numbers and letters that Word draws before the items of a list."""

import re
from dataclasses import dataclass
from string import ascii_lowercase
from xml.etree.ElementTree import Element

from banks.model.alphabets import CIRCLED_NUMBERS, ROMAN_NUMERALS, RUSSIAN_LIST_LETTERS
from banks.readers.documents.word.tags import W, number, value

_ALPHABETS = {
    "lowerLetter": ascii_lowercase,
    "upperLetter": ascii_lowercase.upper(),
    "russianLower": RUSSIAN_LIST_LETTERS.lower(),
    "russianUpper": RUSSIAN_LIST_LETTERS,
    "decimalEnclosedCircle": CIRCLED_NUMBERS,
}
_PLACE = re.compile(r"%([1-9])")


@dataclass(frozen=True, slots=True)
class _Level:
    start: int
    form: str
    pattern: str


class Lists:
    def __init__(self, numbering: Element | None) -> None:
        self._levels: dict[str, dict[int, _Level]] = {}
        # Lists of one definition count on from each other, unless one is told to restart.
        self._definitions: dict[str, str] = {}
        self._restarts: dict[str, dict[int, int]] = {}
        self._counts: dict[str, dict[int, int]] = {}
        if numbering is None:
            return
        definitions = {
            each.get(W + "abstractNumId"): _levels(each)
            for each in numbering.findall(W + "abstractNum")
        }
        for each in numbering.findall(W + "num"):
            list_id, definition = each.get(W + "numId", ""), value(each, "abstractNumId") or ""
            self._definitions[list_id] = definition
            self._levels[list_id] = definitions.get(definition, {}) | _levels(each)
            self._restarts[list_id] = {
                _depth(override): number(start, 1)
                for override in each.findall(W + "lvlOverride")
                if (start := value(override, "startOverride"))
            }

    def next_label(self, list_id: str, depth: int) -> str:
        levels = self._levels.get(list_id, {})
        if depth not in levels:
            return ""
        level, counts = levels[depth], self._counts.setdefault(self._definitions[list_id], {})
        following = counts.get(depth, level.start - 1) + 1
        counts[depth] = self._restarts[list_id].pop(depth, following)
        for deeper in [each for each in counts if each > depth]:
            del counts[deeper]
        if level.form in ("bullet", "none"):
            return "- " if level.form == "bullet" else ""

        def written(place: re.Match[str]) -> str:
            shown = levels.get(at := int(place[1]) - 1, level)
            return _written(counts.get(at, shown.start), shown.form)

        label = _PLACE.sub(written, level.pattern[:40])
        return f"{label}. " if label.isalnum() else f"{label} "


def _levels(parent: Element) -> dict[int, _Level]:
    return {
        _depth(level): _Level(
            number(value(level, "start"), 1),
            value(level, "numFmt") or "decimal",
            value(level, "lvlText") or "",
        )
        for level in parent.iter(W + "lvl")
        if _depth(level) < 9
    }


def _depth(element: Element) -> int:
    return number(element.get(W + "ilvl"), 0)


def _written(count: int, form: str) -> str:
    if alphabet := _ALPHABETS.get(form):
        return alphabet[(count - 1) % len(alphabet)]
    if form.endswith("Roman") and 0 < count <= len(ROMAN_NUMERALS):
        return (
            ROMAN_NUMERALS[count - 1].upper()
            if form.startswith("upper")
            else ROMAN_NUMERALS[count - 1]
        )
    return str(count)
