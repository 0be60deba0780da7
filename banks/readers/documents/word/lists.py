"""Works out the numbers and letters that Word draws before the items of a list."""

import re
from dataclasses import dataclass
from string import ascii_lowercase, ascii_uppercase
from xml.etree.ElementTree import Element

from banks.model.vocabulary import CIRCLED_NUMBERS, ROMAN_NUMERALS, RUSSIAN_LIST_LETTERS
from banks.readers.documents.word.tags import W, number, value

_ALPHABETS = {
    "lowerLetter": ascii_lowercase,
    "upperLetter": ascii_uppercase,
    "russianLower": RUSSIAN_LIST_LETTERS.lower(),
    "russianUpper": RUSSIAN_LIST_LETTERS,
    "decimalEnclosedCircle": CIRCLED_NUMBERS,
}
_COUNT_PLACEHOLDER = re.compile(r"%([1-9])")
_MAX_LEVELS = 9
_MAX_PATTERN_CHARS = 40


@dataclass(frozen=True, slots=True)
class _Level:
    """How one level of a list is labelled. In `pattern`, "%2" is the second level's count."""

    start: int
    number_format: str
    pattern: str


class Lists:
    """A document's lists, and how far each has counted."""

    def __init__(self, numbering: Element | None) -> None:
        self._levels: dict[str, dict[int, _Level]] = {}
        # Lists of one definition count on from each other, unless one is told to restart.
        self._definitions: dict[str, str] = {}
        self._restarts: dict[str, dict[int, int]] = {}
        self._counts: dict[str, dict[int, int]] = {}
        if numbering is None:
            return
        levels_by_definition = {
            definition.get(W + "abstractNumId"): _levels(definition)
            for definition in numbering.findall(W + "abstractNum")
        }
        for instance in numbering.findall(W + "num"):
            list_id = instance.get(W + "numId", "")
            definition_id = value(instance, "abstractNumId") or ""
            self._definitions[list_id] = definition_id
            self._levels[list_id] = levels_by_definition.get(definition_id, {}) | _levels(instance)
            self._restarts[list_id] = {
                _depth(override): number(start, 1)
                for override in instance.findall(W + "lvlOverride")
                if (start := value(override, "startOverride"))
            }

    def next_label(self, list_id: str, depth: int) -> str:
        """Count one more item of a list, and return its label with a space after it."""
        levels = self._levels.get(list_id, {})
        if depth not in levels:
            return ""
        level = levels[depth]
        counts = self._counts.setdefault(self._definitions[list_id], {})
        following = counts.get(depth, level.start - 1) + 1
        counts[depth] = self._restarts[list_id].pop(depth, following)
        for deeper in [other for other in counts if other > depth]:
            del counts[deeper]
        if level.number_format == "bullet":
            return "- "
        if level.number_format == "none":
            return ""

        def fill(placeholder: re.Match[str]) -> str:
            shown_depth = int(placeholder[1]) - 1
            shown = levels.get(shown_depth, level)
            return _formatted(counts.get(shown_depth, shown.start), shown.number_format)

        label = _COUNT_PLACEHOLDER.sub(fill, level.pattern[:_MAX_PATTERN_CHARS])
        return f"{label}. " if label.isalnum() else f"{label} "


def _levels(parent: Element) -> dict[int, _Level]:
    return {
        _depth(level): _Level(
            number(value(level, "start"), 1),
            value(level, "numFmt") or "decimal",
            value(level, "lvlText") or "",
        )
        for level in parent.iter(W + "lvl")
        if _depth(level) < _MAX_LEVELS
    }


def _depth(element: Element) -> int:
    return number(element.get(W + "ilvl"), 0)


def _formatted(count: int, number_format: str) -> str:
    if alphabet := _ALPHABETS.get(number_format):
        return alphabet[(count - 1) % len(alphabet)]
    if number_format.endswith("Roman") and 0 < count <= len(ROMAN_NUMERALS):
        numeral = ROMAN_NUMERALS[count - 1]
        return numeral.upper() if number_format.startswith("upper") else numeral
    return str(count)
