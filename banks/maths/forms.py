"""How fractions, scripts, roots, accents and grids are written on one line."""

import re
import unicodedata
from dataclasses import replace
from itertools import accumulate

from banks.maths.atoms import SPACE, Atom, AtomKind, Row, is_unit, join

_LOWERED = dict(
    zip("0123456789+−=()aehijklmnoprstuvx", "₀₁₂₃₄₅₆₇₈₉₊₋₌₍₎ₐₑₕᵢⱼₖₗₘₙₒₚᵣₛₜᵤᵥₓ", strict=True)
)
_RAISED = dict(
    zip(
        "0123456789+−=()abcdefghijklmnoprstuvwxyzABDEGHIJKLMNOPRTUVW⊤⊺′",
        "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁼⁽⁾ᵃᵇᶜᵈᵉᶠᵍʰⁱʲᵏˡᵐⁿᵒᵖʳˢᵗᵘᵛʷˣʸᶻᴬᴮᴰᴱᴳᴴᴵᴶᴷᴸᴹᴺᴼᴾᴿᵀᵁⱽᵂᵀᵀ′",
        strict=True,
    )
)
_RAISED_ALONE = {"∗": "*", "∘": "°", "†": "†"}
_RADICALS = {"": "√", "2": "√", "3": "∛", "4": "∜"}
_OF_INTEGERS = re.compile(r"([0-9]+)/([0-9]+)")
LINE_BREAK = Atom("\n", AtomKind.GAP)


def fraction(top: Row, bottom: Row) -> Atom:
    if _is_differential(top) and _is_differential(bottom) and len(bottom) == 2:
        return Atom(f"{join(top)}/{join(bottom)}", AtomKind.FRACTION)
    # √x/2 and x^θ/2 would leave in doubt what is halved.
    is_loose = any(atom.kind is AtomKind.ROOT or atom.sup.startswith("^") for atom in top[-1:])
    return Atom(f"{f'({join(top)})' if is_loose else unit(top)}/{unit(bottom)}", AtomKind.FRACTION)


def after_number(row: Row) -> Row:
    """Keep a mixed number one: 3(2/7) would turn it into a product."""
    parts = (
        _OF_INTEGERS.fullmatch(row[0].text) if row and row[0].kind is AtomKind.FRACTION else None
    )
    if not parts:
        return row
    return [SPACE, Atom(f"{_shifted(parts[1], _RAISED)}⁄{_shifted(parts[2], _LOWERED)}"), *row[1:]]


def root(body: Row, index: Row) -> Atom:
    last = body[-1] if body else SPACE
    is_bare = is_unit(body) and not last.sup and last.kind not in (AtomKind.ROOT, AtomKind.WORD)
    radicand, degree = join(body) if is_bare else f"({join(body)})", join(index, is_tight=True)
    if degree in _RADICALS:
        return Atom(_RADICALS[degree] + radicand, AtomKind.ROOT)
    if raised := _shifted(degree, _RAISED):
        # Unbracketed, the index would read as the power of what precedes it.
        return Atom(f"({raised}√{radicand})")
    return Atom(radicand, sup=f"^(1/{unit(index)})")


def scripted(base: Row, sub: Row, sup: Row) -> Row:
    """Attach scripts where TeX shows them: to the last atom, as braces are invisible."""
    if not base or base[-1].kind in (AtomKind.SPACE, AtomKind.GAP):
        base = [*base, SPACE, Atom("")]
    last = base[-1]
    if last.kind in (AtomKind.FRACTION, AtomKind.ROOT) or last.sup or (sub and last.sub):
        base = [last := Atom(f"({join(base)})")]
    low, high = join(sub, is_tight=True), join(sup, is_tight=True)
    return [
        *base[:-1],
        replace(
            last,
            sub=_script(low, "_", _LOWERED) or last.sub,
            sup=_RAISED_ALONE.get(high) or _script(high, "^", _RAISED),
        ),
    ]


def accented(body: Row, mark: str) -> Atom | None:
    """Put a combining mark on one letter. The bar of x² is not that of x, so it gets none."""
    if len(body) != 1 or not _is_one_character(body[0].base) or body[0].sup:
        return None
    return replace(body[0], base=unicodedata.normalize("NFC", body[0].base + mark))


def labelled(base: Row, below: Row, above: Row) -> Row:
    """Write what is stacked on a sign as its scripts, in full-size letters."""
    atom = base[0] if len(base) == 1 and base[0].text == base[0].base else Atom(f"({join(base)})")
    return [replace(atom, sub=_script(join(below), "_", {}), sup=_script(join(above), "^", {}))]


def call(name: str, body: Row) -> Row:
    return [Atom(name, AtomKind.FUNCTION), *fenced("(", body, ")")]


def fenced(left: str, body: Row, right: str) -> Row:
    if left and len(body) == 1 and body[0].kind is AtomKind.GRID and body[0].text == body[0].base:
        body = [Atom(body[0].base[1:-1])]
        right = right or ("}" if left == "{" else "")
    closer = Atom(right, AtomKind.CLOSE if left else AtomKind.POSTFIX)
    return [*([Atom(left, AtomKind.OPEN)] if left else []), *body, *([closer] if right else [])]


def matrix(rows: list[list[Row]], columns: str) -> Atom:
    """Write `[a, b; c, d]`, with a bar wherever an array's columns (`cc|c`) have one."""
    ruled = set(accumulate(sum(map(part.count, "lcr")) for part in columns.split("|")[:-1]))
    lines = (
        "".join(
            (" | " if at in ruled else ", ") * (at > 0) + _cell(cell) for at, cell in enumerate(row)
        )
        for row in rows
    )
    return Atom(f"[{'; '.join(line.strip() for line in lines)}]", AtomKind.GRID)


def cases(rows: list[list[Row]]) -> Atom:
    lines = (", ".join(join(cell).rstrip(",;") for cell in row if cell) for row in rows)
    return Atom(f"{{{'; '.join(lines)}}}")


def lines(rows: list[list[Row]], parting: Atom = LINE_BREAK) -> Row:
    """Write aligned equations, whose cells pair up into a left and a right side."""
    atoms: Row = []
    for row in rows:
        for at, cell in enumerate(row):
            atoms += [Atom("  ", AtomKind.GAP), *cell] if at and at % 2 == 0 else cell
        atoms.append(parting)
    return atoms[:-1]


def _cell(row: Row) -> str:
    depth = 0
    for atom in row:
        depth += (atom.kind is AtomKind.OPEN) - (atom.kind is AtomKind.CLOSE)
        if not depth and atom.kind is AtomKind.PUNCTUATION:
            return f"({join(row)})"
    return join(row)


def unit(row: Row) -> str:
    return join(row) if is_unit(row) else f"({join(row)})"


def _is_differential(row: Row) -> bool:
    is_short = 0 < len(row) <= 2 and all(atom.kind is AtomKind.SYMBOL for atom in row)
    return is_short and row[0].base in ("d", "∂") and not row[0].sub


def _is_one_character(text: str) -> bool:
    return sum(not unicodedata.combining(char) for char in text) == 1


def _shifted(text: str, small: dict[str, str]) -> str:
    return "".join(small[char] for char in text) if set(text) <= small.keys() else ""


def _script(text: str, sign: str, small: dict[str, str]) -> str:
    if not text:
        return ""
    return _shifted(text, small) or sign + (text if _is_one_character(text) else f"({text})")
