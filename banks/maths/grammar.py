"""The commands that take arguments, by what they do."""

import re

from banks.maths.atoms import AtomKind
from banks.maths.cursor import UNCLOSED_BRACE


def _commands(names: str) -> list[str]:
    return [f"\\{name}" for name in names.split()]


STACKS = {
    **dict.fromkeys(_commands("frac dfrac tfrac cfrac"), "/"),
    **dict.fromkeys(_commands("binom dbinom tbinom"), "choose"),
}
INFIXES = {r"\over": "/", r"\choose": "choose", r"\atop": "atop"}
TEXTS = _commands("text textrm textnormal textup textit textbf textsf texttt emph mbox hbox")
CLASSES = {
    r"\operatorname": AtomKind.FUNCTION,
    r"\mathop": AtomKind.FUNCTION,
    r"\mathrel": AtomKind.RELATION,
    r"\mathbin": AtomKind.BINARY,
}
NAMED = (AtomKind.FUNCTION, AtomKind.WORD, AtomKind.BIG, AtomKind.SPACE)
BLANKS = _commands("hspace phantom hphantom vphantom")
INVISIBLE = _commands(
    "! negthinspace displaystyle textstyle scriptstyle scriptscriptstyle small large Large "
    "hline hdashline nonumber notag strut mathstrut limits nolimits"
)
SIZED = re.compile(r"\\[bB]igg?[lmr]?")
ANGLES = {"<": "⟨", ">": "⟩"}
ENCLOSURES = _commands("boxed cancel bcancel xcancel dddot overleftarrow overleftrightarrow")
DIRAC = {r"\bra": "⟨|", r"\ket": "|⟩", r"\braket": "⟨⟩"}
BRACES = {r"\underbrace": "_", r"\overbrace": "^"}
ARROWS = {
    r"\xrightarrow": "→",
    r"\xleftarrow": "←",
    r"\xRightarrow": "⇒",
    r"\xmapsto": "↦",
    r"\xleftrightarrow": "↔",
    r"\xrightleftharpoons": "⇌",
}
MATRICES = {
    **dict.fromkeys(("matrix", "smallmatrix", "array"), ""),
    "pmatrix": "()",
    "bmatrix": "[]",
    "Bmatrix": "{}",
    "vmatrix": "||",
    "Vmatrix": "‖‖",
}
LINES = ("aligned", "align", "split", "equation", "gathered", "gather")
# Macros can expand without bound; the rest put raw attributes or any size into the drawing.
REFUSED = _commands(
    "def newcommand renewcommand newenvironment DeclareMathOperator let "
    "href class style unicode rule verb"
)

# What to say of a token that ends a row: when it never comes, and when it comes unasked.
MISSING = {
    "}": UNCLOSED_BRACE,
    "]": "has a [ that is never closed: add a ]",
    "$": r"has a $ inside its text: close it, or write \$",
    r"\right": r"has \left without \right: add \right), or \right. for no bracket",
    r"\end": r"has \begin without \end: add \end{…}, and balance the braces in each cell",
}
STRAY = {
    "": "ends too early: complete it",
    "}": r"has a } that closes nothing: remove it, or write \} to show a brace",
    "&": r"has & outside a matrix: write \&, or put the lines in \begin{aligned}…\end{aligned}",
    r"\\": r"has a line break inside a group: use \begin{aligned}…\end{aligned}",
    r"\cr": r"has a line break inside a group: use \begin{aligned}…\end{aligned}",
    r"\right": r"has \right without \left: add \left(, or \left. for no bracket",
    r"\end": r"has \end without \begin: add \begin{…}",
}
