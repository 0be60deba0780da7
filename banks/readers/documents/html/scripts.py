"""Finds the keys that a form's script lists, without running it."""

import re
from collections import defaultdict
from xml.etree.ElementTree import Element

# As in: const answers = {q1: "B", q2: ["A", "C"]}
_NAMED_OBJECT = re.compile(r"\b(\w++)\s*+=\s*+\{([^{}]*+)\}")
_PAIR = re.compile(r"""(?<![\w-])([\w-]++)["']?\s*+:\s*+(\[[^\[\]]*+\]|"[^"]*+"|'[^']*+'|\w++)""")
_VALUE = re.compile(r""""([^"]*+)"|'([^']*+)'|(\w++)""")
_NAMES_KEYS = re.compile(
    "answer|corre[ct]|key|solu[tcz]|l[oö]e?sung|antwo|r[eé]ponse|respuest|r[ei]spost|gabarito",
    re.IGNORECASE,
)
_NAMES_PICKS = re.compile("user|student|select|default|initial|saved|wrong|incorre", re.IGNORECASE)
_COMMENT = re.compile(r"(?<![:\"'])//.*+|/\*(?s:.*?)(?:\*/|\Z)")


def tick_scripted_keys(page: Element) -> None:
    """Tick the boxes that a script lists as right, by their groups' names and their values."""
    groups: defaultdict[str, list[Element]] = defaultdict(list)
    for box in page.iter("input"):
        if box.get("type", "").lower() in ("radio", "checkbox") and box.get("name"):
            groups[box.attrib["name"]].append(box)
    if len(groups) < 2:
        return
    values = {name: {box.get("value", "") for box in boxes} for name, boxes in groups.items()}
    found = [
        keys
        for script in page.iter("script")
        for name, source in _NAMED_OBJECT.findall(_COMMENT.sub("", script.text or ""))
        if _NAMES_KEYS.search(name) and not _NAMES_PICKS.search(name)
        if (keys := _keys_in(source, values))
    ]
    if not found or any(keys != found[0] for keys in found):
        return
    for name, boxes in groups.items():
        for box in boxes:
            box.attrib.pop("checked", None)
            if box.get("value") in found[0].get(name, ()):
                box.set("checked", "")


def _keys_in(source: str, values: dict[str, set[str]]) -> dict[str, set[str]]:
    """Return the values that an object gives the groups, if it gives most of them their own."""
    pairs = {name: set(map("".join, _VALUE.findall(text))) for name, text in _PAIR.findall(source)}
    keys = {name: given for name, given in pairs.items() if given <= values.get(name, set())}
    return keys if 2 * len(keys) > len(values) else {}
