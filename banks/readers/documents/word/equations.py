"""Writes Word's equations and raised or lowered text as LaTeX or Unicode."""

import re
from xml.etree.ElementTree import Element

from banks.readers.documents.word.tags import M, is_on, name_of, value

# It stands for what cannot be read, so that the question that holds it is left out.
UNREADABLE = "\ufffc"

_SCRIPTS = {
    "superscript": ("^", dict(zip("0123456789+-−–=()ni", "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁻⁻⁼⁽⁾ⁿⁱ", strict=True))),
    "subscript": ("_", dict(zip("0123456789+-−–=()", "₀₁₂₃₄₅₆₇₈₉₊₋₋₋₌₍₎", strict=True))),
}
_SPECIAL = re.compile(r"[{}%#&$_\\^]")
_ESCAPES = {"\\": r"\backslash ", "^": r"\wedge "}
_TEMPLATES = {
    "f": r"\frac{<num>}{<den>}",
    "sSup": "{<e>}^{<sup>}",
    "sSub": "{<e>}_{<sub>}",
    "sSubSup": "{<e>}_{<sub>}^{<sup>}",
    "sPre": "{}_{<sub>}^{<sup>}{<e>}",
    "limLow": "{<e>}_{<lim>}",
    "limUpp": r"\overset{<lim>}{<e>}",
    "func": r"<fName>\,<e>",
    "box": "<e>",
    "borderBox": "<e>",
}
_SLOT = re.compile(r"<(\w+)>")
_GROUPS = {"oMath", "oMathPara", "e", "num", "den", "sub", "sup", "deg", "lim", "fName", "ins"}
_OPERATORS = {"∑": r"\sum", "∏": r"\prod", "∫": r"\int", "∬": r"\iint", "∮": r"\oint"}
_ACCENTS = {
    "\u0302": "hat",
    "\u0303": "tilde",
    "\u0304": "bar",
    "\u0305": "bar",
    "\u0307": "dot",
    "\u0308": "ddot",
    "\u20d7": "vec",
}
_FONTS = {"double-struck": "mathbb", "script": "mathcal", "fraktur": "mathfrak"}


def shifted(text: str, position: str) -> str:
    """Return raised or lowered text in a form that keeps its meaning."""
    if position not in _SCRIPTS or text.strip() in ("", "st", "nd", "rd", "th", "®", "™", "°"):
        return text
    sign, characters = _SCRIPTS[position]
    if all(char in characters or char == " " for char in text):
        return "".join(characters.get(char, char) for char in text)
    return rf"\({{}}{sign}{{{_escaped(text.strip())}}}\)" + " " * text.endswith(" ")


def formula(equation: Element) -> str:
    tex = _tex(equation).strip()
    return rf"\({tex}\)" if tex else ""


def _tex(node: Element | None) -> str:
    if node is None or (name := name_of(node)).endswith("Pr") or name == "del":
        return ""
    if name in _GROUPS:
        return "".join(map(_tex, node))
    if name == "r":
        return _run(node)
    if name == "f" and _setting(node, "type") == "noBar":
        return _filled(r"\begin{matrix}<num>\\<den>\end{matrix}", node)
    if template := _TEMPLATES.get(name) or _template(name, node):
        return _filled(template, node)
    if name == "d":
        return _bracketed(node)
    if name in ("m", "eqArr"):
        rows = [row.findall(M + "e") for row in node.findall(M + "mr")]
        rows = rows or [[row] for row in node.findall(M + "e")]
        body = r"\\".join("&".join(map(_tex, row)) for row in rows)
        return rf"\begin{{matrix}}{body}\end{{matrix}}"
    return UNREADABLE if node.tag.startswith(M) else ""


def _template(name: str, node: Element) -> str:
    if name == "rad":
        return r"\sqrt[<deg>]{<e>}" if _has(node, "deg") else r"\sqrt{<e>}"
    if name == "bar":
        return r"\overline{<e>}" if _setting(node, "pos") == "top" else r"\underline{<e>}"
    if name == "acc" and (accent := _ACCENTS.get(_setting(node, "chr") or "\u0302")):
        return rf"\{accent}{{<e>}}"
    if name == "nary":
        sign = _setting(node, "chr") or "∫"
        limits = "_{<sub>}" * _has(node, "sub") + "^{<sup>}" * _has(node, "sup")
        return _OPERATORS.get(sign, _escaped(sign[0])) + limits + " <e>"
    return ""


def _filled(template: str, node: Element) -> str:
    return _SLOT.sub(lambda slot: _tex(node.find(M + slot[1])), template)


def _has(node: Element, part: str) -> bool:
    return any(each.find(f".//{M}t") is not None for each in node.findall(M + part))


def _setting(node: Element, name: str) -> str | None:
    return value(node, name_of(node) + "Pr", name, space=M)


def _bracketed(node: Element) -> str:
    def sign(name: str, default: str) -> str:
        chosen = _setting(node, name)
        return _escaped(default if chosen is None else chosen)

    inside = sign("sepChr", "|").join(map(_tex, node.findall(M + "e")))
    return rf"\left{sign('begChr', '(') or '.'} {inside}\right{sign('endChr', ')') or '.'} "


def _run(run: Element) -> str:
    text = _escaped("".join(each.text or "" for each in run if name_of(each) == "t"))
    if is_on(_setting(run, "nor")):
        return rf"\text{{{text}}}"
    if font := _FONTS.get(_setting(run, "scr") or ""):
        return rf"\{font}{{{text}}}"
    is_name = _setting(run, "sty") == "p" and len(text) > 1 and text.isalpha()
    return rf"\mathrm{{{text}}}" if is_name else text


def _escaped(text: str) -> str:
    return _SPECIAL.sub(lambda sign: _ESCAPES.get(sign[0], "\\" + sign[0]), text)
