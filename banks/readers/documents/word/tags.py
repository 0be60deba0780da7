"""The names in a Word file's XML."""

from xml.etree.ElementTree import Element

W = "{http://schemas.openxmlformats.org/wordprocessingml/2006/main}"
M = "{http://schemas.openxmlformats.org/officeDocument/2006/math}"
R = "{http://schemas.openxmlformats.org/officeDocument/2006/relationships}"


def name_of(element: Element) -> str:
    return element.tag.rpartition("}")[2]


def value(parent: Element | None, *path: str, space: str = W) -> str | None:
    """Return the `val` of a descendant: "" if it has none, and None if it is not there."""
    for name in path:
        parent = None if parent is None else parent.find(space + name)
    return None if parent is None else parent.get(space + "val", "")


def is_on(setting: str | None) -> bool:
    return setting not in (None, "0", "false", "off", "none")


def number(setting: str | None, default: int) -> int:
    return int(setting) if setting and setting.isdecimal() and len(setting) < 7 else default
