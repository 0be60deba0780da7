"""The namespaces of a Word file's XML, and access to its elements' names and values."""

from xml.etree.ElementTree import Element

# Text, maths and links between parts, each under the prefix that Word gives it.
W = "{http://schemas.openxmlformats.org/wordprocessingml/2006/main}"
M = "{http://schemas.openxmlformats.org/officeDocument/2006/math}"
R = "{http://schemas.openxmlformats.org/officeDocument/2006/relationships}"


def name_of(element: Element) -> str:
    """Return an element's name without its namespace."""
    return element.tag.rpartition("}")[2]


def value(parent: Element | None, *path: str, space: str = W) -> str | None:
    """Return the `val` of a descendant: "" if it has none, and None if it is not there."""
    for name in path:
        parent = None if parent is None else parent.find(space + name)
    return None if parent is None else parent.get(space + "val", "")


def is_on(setting: str | None) -> bool:
    """Return whether a switch such as <w:b/> is on, given its `value`."""
    return setting not in (None, "0", "false", "off", "none")


def number(setting: str | None, default: int) -> int:
    """Return a `value` as a whole number, or the default if it is missing or unfit."""
    return int(setting) if setting and setting.isdecimal() and len(setting) < 7 else default
