"""Writes MathML as TeX."""

import re

_TEX_BY_NAME_AND_CHILDREN = {
    ("mfrac", 2): r"\frac{{{}}}{{{}}}",
    ("mroot", 2): r"\sqrt[{1}]{{{0}}}",
    **dict.fromkeys([("msub", 2), ("munder", 2)], "{}_{{{}}}"),
    ("msup", 2): "{}^{{{}}}",
    ("mover", 2): r"\overset{{{1}}}{{{0}}}",
    **dict.fromkeys([("msubsup", 3), ("munderover", 3)], "{}_{{{}}}^{{{}}}"),
}
_TEX_AROUND_CHILDREN = {
    "math": r"\({}\)",
    "msqrt": r"\sqrt{{{}}}",
    "mtext": r"\text{{{}}}",
    "mrow": "{{{}}}",
}


def tex(name: str, children: list[str]) -> str:
    """Write a MathML element whose children are TeX already."""
    if form := _TEX_BY_NAME_AND_CHILDREN.get((name, len(children))):
        return form.format(*children)
    if name == "mo":
        return re.sub("[{}%&#]", r"\\\g<0>", "".join(children))
    if name == "mfenced":
        return f"({','.join(children)})"
    return _TEX_AROUND_CHILDREN.get(name, "{}").format("".join(children)) if children else ""
