"""Spaces in a row of MathML, and where a row too wide for the card may break."""

import re
from collections.abc import Iterator
from xml.etree.ElementTree import Element

# Lower ranks break first. `maths.typ` never breaks at the last.
WIDE_SPACE, RELATION, TERM, IN_BRACKETS, NEVER = range(5)

_RELATIONS = frozenset("=<>≤≥≠≈≃≅≡∼∝≔⩽⩾≪≫∈∉⊂⊆→←⇒⇐⇔⟹⟺↦")
_OPERATORS = frozenset("+−±∓×⋅÷∪∩∧∨⊙⊗⊕")
_OPENING = frozenset("([{⟨⌊⌈")
_CLOSING = frozenset(")]}⟩⌋⌉")
_COMMAS = frozenset(",;")
_BEFORE_OPERAND = _RELATIONS | _OPERATORS | _OPENING | _COMMAS
_EMS = {"em": 1, "ex": 0.43, "mu": 1 / 18, "pt": 0.1, "px": 0.075, "mm": 0.28, "cm": 2.8, "in": 7.2}
_NAMED = {"thinmathspace": 3 / 18, "mediummathspace": 4 / 18, "thickmathspace": 5 / 18}
_MAX_EMS = 10.0


def ems(length: str) -> float:
    """Return a MathML length in ems, or 0 if it is not understood."""
    if match := re.fullmatch(r"([-+]?\d*\.?\d+)\s*([a-z]{2})", length):
        return max(-_MAX_EMS, min(_MAX_EMS, float(match[1]) * _EMS.get(match[2], 0)))
    sign = -1 if length.startswith("negative") else 1
    return sign * _NAMED.get(length.removeprefix("negative"), 0)


def mark_bars(row: Element) -> None:
    """Say which bars open, so that the sign in `|-x|` is not spaced as a subtraction."""
    wants_operand = True
    for child in row:
        if child.tag == "mo" and child.text in ("|", "‖"):
            child.set("class", "opening" if wants_operand else "closing")
        elif child.tag != "mspace":
            wants_operand = child.text in _BEFORE_OPERAND


def break_ranks(row: Element) -> Iterator[int]:
    """Rank a line break before each child."""
    depth = 0
    previous = Element("mo")
    for at, child in enumerate(row):
        rank = _rank(previous, child)
        if rank == RELATION and at <= 4:  # Only as a last resort is `J(w)` left alone on a line.
            rank = IN_BRACKETS
        yield max(rank, IN_BRACKETS) if depth > 0 else rank
        # A closing bracket may carry a script.
        text = child[0].text if child.tag.startswith("msu") else child.text
        if text in _OPENING:
            depth += 1
        elif text in _CLOSING:
            depth -= 1
        previous = child


def _rank(previous: Element, child: Element) -> int:
    if previous.tag == "mspace" and ems(previous.get("width", "")) >= 1:
        return WIDE_SPACE
    if previous.text in _COMMAS:
        return NEVER if child.tag == "mspace" else TERM
    if previous.text in _BEFORE_OPERAND:
        return NEVER
    if child.text in _RELATIONS:
        return RELATION
    if child.text in _OPERATORS:
        return TERM
    is_beside_words = "mtext" in (previous.tag, child.tag)
    return IN_BRACKETS if is_beside_words and child.text != "," else NEVER
