"""A line of maths as TeX sees it, a row of atoms, and the spacing and brackets between them."""

from dataclasses import dataclass, replace
from enum import Enum, auto


class Kind(Enum):
    SYMBOL = auto()
    NUMBER = auto()
    WORD = auto()
    FUNCTION = auto()
    BIG = auto()  # ∑, ∫
    BINARY = auto()
    SIGN = auto()  # A binary operator with nothing on its left.
    RELATION = auto()
    PUNCTUATION = auto()
    SLASH = auto()
    POSTFIX = auto()
    OPEN = auto()
    CLOSE = auto()
    BAR = auto()  # | or ‖, until it is known to open or close.
    FRACTION = auto()
    ROOT = auto()
    GRID = auto()  # A matrix in brackets of our own choosing.
    SPACE = auto()
    GAP = auto()  # A space that parts two statements.


@dataclass(frozen=True, slots=True)
class Atom:
    """`sub` and `sup` are as written: `₂`, `_c` or `^(a+b)`."""

    base: str
    kind: Kind = Kind.SYMBOL
    sub: str = ""
    sup: str = ""

    @property
    def text(self) -> str:
        if self.sup and not self.sup.strip("′"):
            return self.base + self.sup + self.sub
        return self.base + self.sub + self.sup

    @property
    def has_loose_script(self) -> bool:
        """Whether what follows could be taken for more of a script."""
        return self.sub.startswith("_") or self.sup.startswith(("^", "*"))


Row = list[Atom]

SPACE = Atom(" ", Kind.SPACE)
_NOTHING = Atom("", Kind.GAP)
_BEFORE_OPERAND = {Kind.GAP, Kind.OPEN, Kind.RELATION, Kind.PUNCTUATION}
_AFTER_OPERAND = {Kind.GAP, Kind.CLOSE, Kind.RELATION, Kind.PUNCTUATION}
_OPERATORS = {Kind.BINARY, Kind.SIGN, Kind.SLASH, Kind.FUNCTION, Kind.BIG}
_WANTS_OPERAND = _BEFORE_OPERAND | _OPERATORS
_ADDITIVE = {"+", "−", "±", "∓"}


def join(row: Row, *, is_tight: bool = False) -> str:
    """Write a row out. A tight one, as in a script, has no space around its operators."""
    atoms, spaced = _resolve(row)
    parts = []
    before = _NOTHING
    for at, atom in enumerate(atoms):
        if _needs_brackets(atoms, at):
            atom = Atom(f"({atom.text})", Kind.OPEN)
        if Kind.GAP not in (before.kind, atom.kind) and (
            at in spaced or _needs_space(before, atom, is_tight)
        ):
            parts.append(" ")
        parts.append(atom.text)
        before = atom if atom is atoms[at] else Atom(")", Kind.CLOSE)
    return "".join(parts).strip()


def is_unit(row: Row) -> bool:
    """Whether a row is one symbol, number or word, or is all inside one pair of brackets."""
    atoms, _ = _resolve(row)
    if len(atoms) == 1:
        atom = atoms[0]
        return atom.base.isalnum() if atom.kind is Kind.WORD else atom.kind is not Kind.FRACTION
    depth = 0
    for at, atom in enumerate(atoms):
        depth += (atom.kind is Kind.OPEN) - (atom.kind is Kind.CLOSE)
        if depth <= 0:
            return 0 < at == len(atoms) - 1
    return False


def _resolve(row: Row) -> tuple[Row, set[int]]:
    """Settle what each sign and bar is; return the atoms, and which of them follow a space."""
    atoms: Row = []
    spaced = set()
    opened: list[int] = []
    for atom in row:
        if atom.kind is Kind.SPACE:
            spaced.add(len(atoms))
            continue
        before = atoms[-1] if atoms else _NOTHING
        is_first = before.kind in _WANTS_OPERAND or before.kind is Kind.BAR
        if atom.kind is Kind.BINARY and is_first and atom.base in _ADDITIVE:
            atom = replace(atom, kind=Kind.SIGN)
        elif atom.kind is Kind.BAR and opened and not is_first:
            opener = atoms[opened[-1]]
            if opener == Atom(atom.base, Kind.BAR):
                atoms[opened[-1]] = replace(opener, kind=Kind.OPEN)
                atom = replace(atom, kind=Kind.CLOSE)
        if atom.kind is Kind.BAR and (atom.sub or atom.sup):  # "Evaluated at".
            atom = replace(atom, kind=Kind.POSTFIX)
        if atom.kind in (Kind.OPEN, Kind.BAR):
            opened.append(len(atoms))
        while atom.kind is Kind.CLOSE and opened and atoms[opened.pop()].kind is Kind.BAR:
            pass
        atoms.append(atom)
    return atoms, spaced


def _needs_brackets(atoms: Row, at: int) -> bool:
    """Whether a fraction or a root touches a factor that it could be read as including."""
    atom = atoms[at]
    if atom.kind not in (Kind.FRACTION, Kind.ROOT):
        return False
    after = atoms[at + 1] if at + 1 < len(atoms) else _NOTHING
    if atom.kind is Kind.ROOT:
        return after.kind not in _AFTER_OPERAND and after.kind is not Kind.BINARY
    while at and atoms[at - 1].kind is Kind.SIGN:
        at -= 1
    before = atoms[at - 1] if at else _NOTHING
    return not (
        (before.kind in _BEFORE_OPERAND or before.base in _ADDITIVE)
        and (after.kind in _AFTER_OPERAND or after.base in _ADDITIVE)
    )


def _needs_space(left: Atom, right: Atom, is_tight: bool) -> bool:
    if left.kind in (Kind.OPEN, Kind.SIGN, Kind.SLASH):
        return False
    if right.kind in (Kind.CLOSE, Kind.PUNCTUATION, Kind.POSTFIX, Kind.SLASH):
        return False
    if left.kind is right.kind is Kind.RELATION:  # := and ⊥⊥ are one sign each.
        return False
    if left.kind is Kind.PUNCTUATION or {left.kind, right.kind} & {Kind.BINARY, Kind.RELATION}:
        return not is_tight or left.has_loose_script
    if left.kind is Kind.BAR and right.base == left.base:  # {x| |x| < 1} holds no double bar.
        return True
    if right.kind is Kind.OPEN:
        return left.kind is Kind.BIG or (left.kind is Kind.FUNCTION and left.has_loose_script)
    if Kind.BAR in (left.kind, right.kind):
        return False
    named = {Kind.WORD, Kind.FUNCTION, Kind.BIG}
    return left.has_loose_script or left.kind in named or right.kind in named
