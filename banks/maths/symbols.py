"""What each symbol, font and accent command stands for."""

import unicodedata
from functools import cache
from pathlib import Path

from banks.maths.atoms import SPACE, Atom, AtomKind

# Unicode's name for each alphabet; upright, sans and typewriter letters stay plain.
UPRIGHT = "UPRIGHT"
FONTS = {
    **dict.fromkeys((r"\mathbf", r"\bold", r"\pmb"), "BOLD"),
    **dict.fromkeys((r"\boldsymbol", r"\bm"), "BOLD ITALIC"),
    **dict.fromkeys((r"\mathbb", r"\Bbb"), "DOUBLE-STRUCK"),
    **dict.fromkeys((r"\mathcal", r"\mathscr"), "SCRIPT"),
    **dict.fromkeys((r"\mathrm", r"\mathit", r"\mathsf", r"\mathtt"), UPRIGHT),
    r"\mathfrak": "FRAKTUR",
    r"\mathnormal": "",
}
FONT_SWITCHES = {
    **dict.fromkeys((r"\rm", r"\it", r"\sf", r"\tt"), UPRIGHT),
    r"\bf": "BOLD",
    r"\cal": "SCRIPT",
}
ACCENTS = {
    **dict.fromkeys((r"\hat", r"\widehat"), "\u0302"),
    **dict.fromkeys((r"\tilde", r"\widetilde"), "\u0303"),
    **dict.fromkeys((r"\bar", r"\overline"), "\u0304"),
    **dict.fromkeys((r"\vec", r"\overrightarrow"), "\u20d7"),
    r"\grave": "\u0300",
    r"\acute": "\u0301",
    r"\breve": "\u0306",
    r"\dot": "\u0307",
    r"\ddot": "\u0308",
    r"\mathring": "\u030a",
    r"\check": "\u030c",
    r"\underline": "\u0332",
}

_CATEGORIES = {
    "mathbin": AtomKind.BINARY,
    "mathrel": AtomKind.RELATION,
    "mathop": AtomKind.BIG,
    "mathopen": AtomKind.OPEN,
    "mathclose": AtomKind.CLOSE,
}
_KINDS = {
    **dict.fromkeys("|‖", AtomKind.BAR),
    **dict.fromkeys(",;", AtomKind.PUNCTUATION),
    **dict.fromkeys("!%°.′", AtomKind.POSTFIX),
    **dict.fromkeys("+−∗·×÷∖", AtomKind.BINARY),
    **dict.fromkeys(":<=>", AtomKind.RELATION),
    **dict.fromkeys("…⋯⋮⋱?△", AtomKind.SYMBOL),
    "/": AtomKind.SLASH,
}
_SPELLINGS = {
    "-": "−",
    "*": "∗",
    r"\cdot": "·",
    r"\|": "‖",
    r"\setminus": "∖",
    r"\colon": ":",
    r"\sim": "∼",
    r"\ast": "∗",
    **{f"\\{char}": char for char in "{}%$#&_"},
}
_SPACES = {
    **dict.fromkeys(("~", "\\", r"\,", r"\:", r"\>", r"\;", r"\space", r"\enspace"), SPACE),
    **dict.fromkeys((r"\thinspace", r"\thickspace", r"\nobreakspace"), SPACE),
    **dict.fromkeys((r"\quad", r"\qquad"), Atom("  ", AtomKind.GAP)),
}
_NAMES = "arg det gcd inf lim max min sup Pr argmax argmin liminf limsup plim"


def symbol(token: str) -> Atom | None:
    """Return the atom for a character or for a command that takes no argument."""
    if named := _named().get(token):
        return named
    if token.startswith("\\"):
        return None
    return Atom(token, _kinds().get(token, AtomKind.SYMBOL))


def is_known(command: str) -> bool:
    """Say whether a command can be written as text or drawn."""
    return command in _named() or command in _drawable()


def styled(text: str, font: str) -> str:
    """Return a text in one of Unicode's mathematical alphabets, as far as that has its letters."""
    if font in ("", UPRIGHT):
        return text
    return "".join(_styled(char, font) for char in text)


def _styled(char: str, font: str) -> str:
    name = unicodedata.name(char, "").replace("LUNATE ", "")
    name = name.removeprefix("LATIN ").removeprefix("GREEK ").replace("LETTER ", "")
    # ℝ, ℋ and ℭ predate the mathematical alphabets, and there are no bold italic digits.
    for prefix in (
        f"MATHEMATICAL {font}",
        font.replace("FRAKTUR", "BLACK-LETTER"),
        f"MATHEMATICAL {font.removesuffix(' ITALIC')}",
    ):
        try:
            return unicodedata.lookup(f"{prefix} {name}")
        except KeyError:
            continue
    return char


@cache
def _kinds() -> dict[str, AtomKind]:
    """Return the kind of each character that is more than an ordinary symbol."""
    from latex2mathml.symbols_parser import SYMBOLS_FILE

    lines = Path(SYMBOLS_FILE).read_text(encoding="utf-8").splitlines()
    rows = (line.split("^") for line in lines if not line.startswith("#"))
    kinds = {chr(int(row[0], 16)): _CATEGORIES[row[5]] for row in rows if row[5] in _CATEGORIES}
    return kinds | _KINDS


@cache
def _named() -> dict[str, Atom]:
    """Return the atom for each command that takes no argument."""
    from latex2mathml.commands import CONVERSION_MAP, FUNCTIONS
    from latex2mathml.symbols_parser import SYMBOLS

    structures = {*CONVERSION_MAP, r"\not"}  # These take arguments, yet are listed as symbols.
    characters = {
        command: char
        for command, code in SYMBOLS.items()
        if command[0] == "\\" and command not in structures
        if unicodedata.category(char := chr(int(code, 16)))[0] not in "MCZ"
    }
    named = {
        token: Atom(char, _kinds().get(char, AtomKind.SYMBOL))
        for token, char in (characters | _SPELLINGS).items()
    }
    for name in (*_NAMES.split(), *(command[1:] for command in FUNCTIONS)):
        named[f"\\{name}"] = Atom(name, AtomKind.FUNCTION)
    for name, bar in (("vert", "|"), ("Vert", "‖")):
        named |= {f"\\l{name}": Atom(bar, AtomKind.OPEN), f"\\r{name}": Atom(bar, AtomKind.CLOSE)}
    named[r"\perp"] = Atom("⊥", AtomKind.RELATION)
    named[r"\mod"] = named[r"\bmod"] = Atom("mod", AtomKind.WORD)
    return named | _SPACES


@cache
def _drawable() -> frozenset[str]:
    """Return the commands that the drawing side treats specially."""
    from latex2mathml import commands

    named = (value for value in vars(commands).values() if isinstance(value, str))
    return frozenset((*named, *commands.CONVERSION_MAP, *commands.GLOBAL_FONTS))
