"""A line of maths as TeX sees it, a row of atoms, and the spacing and brackets between them."""

from dataclasses import dataclass, replace
from enum import Enum, auto


class AtomKind(Enum):
    """What part an atom plays, which decides the spaces and brackets around it."""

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
    """A symbol, number or word with its scripts, which are as written: `₂`, `_c` or `^(a+b)`."""

    base: str
    kind: AtomKind = AtomKind.SYMBOL
    sub: str = ""
    sup: str = ""

    @property
    def text(self) -> str:
        has_only_primes = self.sup and not self.sup.strip("′")
        if has_only_primes:
            return self.base + self.sup + self.sub
        return self.base + self.sub + self.sup

    @property
    def has_scripts(self) -> bool:
        return bool(self.sub or self.sup)

    @property
    def has_full_size_script(self) -> bool:
        """Whether what follows could be taken for more of a script."""
        return self.sub.startswith("_") or self.sup.startswith(("^", "*"))


Row = list[Atom]

SPACE = Atom(" ", AtomKind.SPACE)
_NOTHING = Atom("", AtomKind.GAP)
_BEFORE_OPERAND = {AtomKind.GAP, AtomKind.OPEN, AtomKind.RELATION, AtomKind.PUNCTUATION}
_AFTER_OPERAND = {AtomKind.GAP, AtomKind.CLOSE, AtomKind.RELATION, AtomKind.PUNCTUATION}
_OPERATORS = {AtomKind.BINARY, AtomKind.SIGN, AtomKind.SLASH, AtomKind.FUNCTION, AtomKind.BIG}
_WANTS_OPERAND = _BEFORE_OPERAND | _OPERATORS
_ADDITIVE = {"+", "−", "±", "∓"}


def join(row: Row, *, is_tight: bool = False) -> str:
    """Write a row out. A tight one, as in a script, has no space around its operators."""
    atoms, spaced = _resolve(row)
    parts = []
    before = _NOTHING
    for place, atom in enumerate(atoms):
        is_bracketed = _needs_brackets(atoms, place)
        if is_bracketed:
            atom = Atom(f"({atom.text})", AtomKind.OPEN)
        is_beside_gap = AtomKind.GAP in (before.kind, atom.kind)
        if not is_beside_gap and (place in spaced or _needs_space(before, atom, is_tight)):
            parts.append(" ")
        parts.append(atom.text)
        before = Atom(")", AtomKind.CLOSE) if is_bracketed else atom
    return "".join(parts).strip()


def is_unit(row: Row) -> bool:
    """Whether a row is one symbol, number or word, or is all inside one pair of brackets."""
    atoms, _ = _resolve(row)
    if len(atoms) == 1:
        atom = atoms[0]
        if atom.kind is AtomKind.WORD:
            return atom.base.isalnum()
        return atom.kind is not AtomKind.FRACTION
    depth = 0
    for place, atom in enumerate(atoms):
        depth += (atom.kind is AtomKind.OPEN) - (atom.kind is AtomKind.CLOSE)
        if depth <= 0:
            return 0 < place == len(atoms) - 1
    return False


def _resolve(row: Row) -> tuple[Row, set[int]]:
    """Settle what each sign and bar is; return the atoms, and which of them follow a space."""
    atoms: Row = []
    spaced = set()
    opened: list[int] = []
    for atom in row:
        if atom.kind is AtomKind.SPACE:
            spaced.add(len(atoms))
            continue
        before = atoms[-1] if atoms else _NOTHING
        expects_operand = before.kind in _WANTS_OPERAND or before.kind is AtomKind.BAR
        if atom.kind is AtomKind.BINARY and expects_operand and atom.base in _ADDITIVE:
            atom = replace(atom, kind=AtomKind.SIGN)
        elif atom.kind is AtomKind.BAR and opened and not expects_operand:
            opener = atoms[opened[-1]]
            if opener == Atom(atom.base, AtomKind.BAR):
                atoms[opened[-1]] = replace(opener, kind=AtomKind.OPEN)
                atom = replace(atom, kind=AtomKind.CLOSE)
        if atom.kind is AtomKind.BAR and atom.has_scripts:  # "Evaluated at".
            atom = replace(atom, kind=AtomKind.POSTFIX)
        if atom.kind in (AtomKind.OPEN, AtomKind.BAR):
            opened.append(len(atoms))
        if atom.kind is AtomKind.CLOSE:
            # It closes the last bracket. Bars since then will now never be closed.
            while opened and atoms[opened[-1]].kind is AtomKind.BAR:
                opened.pop()
            if opened:
                opened.pop()
        atoms.append(atom)
    return atoms, spaced


def _needs_brackets(atoms: Row, place: int) -> bool:
    """Whether a fraction or a root touches a factor that it could be read as including."""
    atom = atoms[place]
    if atom.kind not in (AtomKind.FRACTION, AtomKind.ROOT):
        return False
    after = atoms[place + 1] if place + 1 < len(atoms) else _NOTHING
    if atom.kind is AtomKind.ROOT:
        return after.kind not in _AFTER_OPERAND and after.kind is not AtomKind.BINARY
    while place and atoms[place - 1].kind is AtomKind.SIGN:
        place -= 1
    before = atoms[place - 1] if place else _NOTHING
    starts_a_term = before.kind in _BEFORE_OPERAND or before.base in _ADDITIVE
    ends_a_term = after.kind in _AFTER_OPERAND or after.base in _ADDITIVE
    return not (starts_a_term and ends_a_term)


def _needs_space(left: Atom, right: Atom, is_tight: bool) -> bool:
    if left.kind in (AtomKind.OPEN, AtomKind.SIGN, AtomKind.SLASH):
        return False
    if right.kind in (AtomKind.CLOSE, AtomKind.PUNCTUATION, AtomKind.POSTFIX, AtomKind.SLASH):
        return False
    if left.kind is right.kind is AtomKind.RELATION:  # := and ⊥⊥ are one sign each.
        return False
    is_beside_operator = {left.kind, right.kind} & {AtomKind.BINARY, AtomKind.RELATION}
    if left.kind is AtomKind.PUNCTUATION or is_beside_operator:
        return not is_tight or left.has_full_size_script
    if left.kind is AtomKind.BAR and right.base == left.base:  # {x| |x| < 1} holds no double bar.
        return True
    if right.kind is AtomKind.OPEN:
        return left.kind is AtomKind.BIG or (
            left.kind is AtomKind.FUNCTION and left.has_full_size_script
        )
    if AtomKind.BAR in (left.kind, right.kind):
        return False
    named = {AtomKind.WORD, AtomKind.FUNCTION, AtomKind.BIG}
    return left.has_full_size_script or left.kind in named or right.kind in named
