"""How fractions, scripts, roots, accents and grids are written on one line."""

import re
import unicodedata
from dataclasses import replace
from itertools import accumulate

from banks.maths.atoms import SPACE, Atom, AtomKind, Row, is_unit, join
from banks.maths.scripts import SUBSCRIPTS, SUPERSCRIPTS, in_script

_RAISED_ALONE = {"∗": "*", "∘": "°", "†": "†"}
_RADICALS = {"": "√", "2": "√", "3": "∛", "4": "∜"}
_OF_INTEGERS = re.compile(r"([0-9]+)/([0-9]+)")
LINE_BREAK = Atom("\n", AtomKind.GAP)


def fraction(top: Row, bottom: Row) -> Atom:
    """Write `a/b`, with brackets around a part that needs them."""
    if _is_differential(top) and _is_differential(bottom) and len(bottom) == 2:
        return Atom(f"{join(top)}/{join(bottom)}", AtomKind.FRACTION)
    # √x/2 and x^θ/2 would leave in doubt what is halved.
    is_ambiguous = any(atom.kind is AtomKind.ROOT or atom.sup.startswith("^") for atom in top[-1:])
    numerator = f"({join(top)})" if is_ambiguous else unit(top)
    return Atom(f"{numerator}/{unit(bottom)}", AtomKind.FRACTION)


def after_number(row: Row) -> Row:
    """Write a fraction of integers that follows a number small, as 3(2/7) would be a product."""
    if not row or row[0].kind is not AtomKind.FRACTION:
        return row
    parts = _OF_INTEGERS.fullmatch(row[0].text)
    if not parts:
        return row
    numerator = in_script(parts[1], SUPERSCRIPTS)
    denominator = in_script(parts[2], SUBSCRIPTS)
    return [SPACE, Atom(f"{numerator}⁄{denominator}"), *row[1:]]


def root(body: Row, index: Row) -> Atom:
    """Write a root with a radical sign, or as a power if its index has no small form."""
    last = body[-1] if body else SPACE
    is_bare = is_unit(body) and not last.sup and last.kind not in (AtomKind.ROOT, AtomKind.WORD)
    radicand = join(body) if is_bare else f"({join(body)})"
    degree = join(index, is_tight=True)
    if degree in _RADICALS:
        return Atom(_RADICALS[degree] + radicand, AtomKind.ROOT)
    if raised := in_script(degree, SUPERSCRIPTS):
        # Unbracketed, the index would read as the power of what precedes it.
        return Atom(f"({raised}√{radicand})")
    return Atom(radicand, sup=f"^(1/{unit(index)})")


def scripted(base: Row, sub: Row, sup: Row) -> Row:
    """Attach scripts where TeX shows them: to the last atom, as braces are invisible."""
    if not base or base[-1].kind in (AtomKind.SPACE, AtomKind.GAP):
        base = [*base, SPACE, Atom("")]
    last = base[-1]
    has_script_there = last.sup or (sub and last.sub)
    if last.kind in (AtomKind.FRACTION, AtomKind.ROOT) or has_script_there:
        last = Atom(f"({join(base)})")
        base = [last]
    low = join(sub, is_tight=True)
    high = join(sup, is_tight=True)
    return [
        *base[:-1],
        replace(
            last,
            sub=_script(low, "_", SUBSCRIPTS) or last.sub,
            sup=_RAISED_ALONE.get(high) or _script(high, "^", SUPERSCRIPTS),
        ),
    ]


def accented(body: Row, mark: str) -> Atom | None:
    """Put a combining mark on one letter. The bar of x² is not that of x, so it gets none."""
    if len(body) != 1 or not _is_one_character(body[0].base) or body[0].sup:
        return None
    return replace(body[0], base=unicodedata.normalize("NFC", body[0].base + mark))


def labelled(base: Row, below: Row, above: Row) -> Row:
    """Write what is stacked on a sign as its scripts, in full-size letters."""
    is_one_sign = len(base) == 1 and not base[0].has_scripts
    atom = base[0] if is_one_sign else Atom(f"({join(base)})")
    return [replace(atom, sub=_script(join(below), "_", {}), sup=_script(join(above), "^", {}))]


def call(name: str, body: Row) -> Row:
    """Write `name(body)`, for what has no sign of its own."""
    return [Atom(name, AtomKind.FUNCTION), *fenced("(", body, ")")]


def fenced(left: str, body: Row, right: str) -> Row:
    """Put a row between brackets, either of which may be empty."""
    is_matrix = len(body) == 1 and body[0].kind is AtomKind.GRID and not body[0].has_scripts
    if left and is_matrix:
        # These brackets replace the ones that `matrix` gave it.
        body = [Atom(body[0].base[1:-1])]
        if left == "{" and not right:
            right = "}"
    opener = [Atom(left, AtomKind.OPEN)] if left else []
    closer_kind = AtomKind.CLOSE if left else AtomKind.POSTFIX
    closer = [Atom(right, closer_kind)] if right else []
    return [*opener, *body, *closer]


def matrix(rows: list[list[Row]], columns: str) -> Atom:
    """Write `[a, b; c, d]`, with a bar wherever an array's columns (`cc|c`) have one."""
    group_widths = (sum(map(group.count, "lcr")) for group in columns.split("|")[:-1])
    after_a_bar = set(accumulate(group_widths))
    lines = []
    for row in rows:
        line = ""
        for column, cell in enumerate(row):
            if column > 0:
                line += " | " if column in after_a_bar else ", "
            line += _cell(cell)
        lines.append(line.strip())
    return Atom(f"[{'; '.join(lines)}]", AtomKind.GRID)


def cases(rows: list[list[Row]]) -> Atom:
    """Write the lines of a definition by cases as `{a, if x; b, otherwise}`."""
    lines = (", ".join(join(cell).rstrip(",;") for cell in row if cell) for row in rows)
    return Atom(f"{{{'; '.join(lines)}}}")


def lines(rows: list[list[Row]], separator: Atom = LINE_BREAK) -> Row:
    """Write aligned equations, whose cells pair up into a left and a right side."""
    atoms: Row = []
    for row in rows:
        for column, cell in enumerate(row):
            starts_another_equation = column > 0 and column % 2 == 0
            if starts_another_equation:
                atoms.append(Atom("  ", AtomKind.GAP))
            atoms += cell
        atoms.append(separator)
    return atoms[:-1]


def _cell(row: Row) -> str:
    """Write a cell of a matrix, in brackets if it has a comma of its own."""
    depth = 0
    for atom in row:
        depth += (atom.kind is AtomKind.OPEN) - (atom.kind is AtomKind.CLOSE)
        if not depth and atom.kind is AtomKind.PUNCTUATION:
            return f"({join(row)})"
    return join(row)


def unit(row: Row) -> str:
    """Write a row so that it reads as one thing, in brackets if it needs them."""
    return join(row) if is_unit(row) else f"({join(row)})"


def _is_differential(row: Row) -> bool:
    is_short = 0 < len(row) <= 2 and all(atom.kind is AtomKind.SYMBOL for atom in row)
    return is_short and row[0].base in ("d", "∂") and not row[0].sub


def _is_one_character(text: str) -> bool:
    return sum(not unicodedata.combining(char) for char in text) == 1


def _script(text: str, sign: str, characters: dict[str, str]) -> str:
    """Write a script in small characters if there are such, or else after its sign, ^ or _."""
    if not text:
        return ""
    if small := in_script(text, characters):
        return small
    return sign + text if _is_one_character(text) else f"{sign}({text})"
