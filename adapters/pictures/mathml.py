"""LaTeX as a MathML tree, with the converter's faults mended."""

import re
import unicodedata
from itertools import groupby
from xml.etree.ElementTree import Element

from latex2mathml.converter import convert_to_element

from adapters.pictures.respelling import respell

_ENTITY = re.compile(r"&#x([0-9A-Fa-f]+);")
_LOOKALIKES = {"~": "∼", "*": "∗", "-": "−", "·": "⋅", "'": "′"}


def tree_of(tex: str) -> Element:
    # Inline throughout, since Typst itself knows where limits go in a display.
    (row,) = convert_to_element(respell(tex), display="inline")
    _mend(row)
    return row


def _mend(element: Element) -> None:
    _break_lines(element)
    for child in element:
        _mend(child)
    _fence_matrices(element)
    _negate(element)
    text = _ENTITY.sub(lambda match: chr(int(match[1], 16)), element.text or "")
    element.text = text if element.tag == "mtext" else _LOOKALIKES.get(text, text)


def _break_lines(row: Element) -> None:
    r"""Make a table of the lines between bare `\\`."""
    if any(map(_is_break, row)):
        lines = (list(line) for is_break, line in groupby(row, _is_break) if not is_break)
        rows = [_holding("mtr", [_holding("mtd", line)]) for line in lines]
        row[:] = [_holding("mtable", rows, displaystyle="true")]


def _is_break(element: Element) -> bool:
    return element.get("linebreak") == "newline"


def _negate(parent: Element) -> None:
    r"""`\not` comes as a slash of no width, which misses the symbol after it."""
    for at in reversed(range(len(parent) - 1)):
        slash, symbol = parent[at : at + 2]
        if slash.tag == "mpadded" and slash.findtext("mtext") == "⧸":
            negated = unicodedata.normalize("NFC", f"{symbol.text or ''}\u0338")
            if symbol.text and len(negated) == 1:
                symbol.text = negated
            else:
                symbol = _holding("menclose", [symbol], notation="updiagonalstrike")
            parent[at : at + 2] = [symbol]


def _fence_matrices(parent: Element) -> None:
    """The brackets of a matrix or binomial come as its loose siblings, and would not grow."""
    for at in reversed(range(len(parent) - 2)):
        match parent[at : at + 3]:
            case [left, body, right] if _is_loose(left) and _is_loose(right) and _is_stack(body):
                left.attrib = {"fence": "true", "form": "prefix"}
                right.attrib = {"fence": "true", "form": "postfix"}
                parent[at : at + 3] = [_holding("mrow", [left, body, right])]


def _is_loose(element: Element) -> bool:
    is_bracket = element.tag == "mo" and element.text in set("()[]{}|‖")
    return is_bracket and "stretchy" not in element.attrib


def _is_stack(element: Element) -> bool:
    return element.tag == "mtable" or element.get("linethickness") == "0"


def _holding(tag: str, children: list[Element], **attributes: str) -> Element:
    element = Element(tag, attributes)
    element.extend(children)
    return element
