r"""Reads TeX into a row of atoms.

latex2mathml supplies the symbols but not the tree, which changes meaning without a sign: it
takes `\frac{1}23` for 1/23, splits `\text{a {b} c}` and knows no `\operatorname*{arg\,min}`.
"""

import re
import unicodedata
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace

from banks.maths import forms, grammar
from banks.maths.atoms import SPACE, Atom, AtomKind, Row, join
from banks.maths.cursor import UNCLOSED_BRACE, Cursor
from banks.maths.source import MAX_DEPTH, FormulaError, too_deep
from banks.maths.symbols import ACCENTS, FONT_SWITCHES, FONTS, UPRIGHT, is_known, styled, symbol

_MORE_DIGITS = re.compile(r"\d*(?:(?:\.|\{,\}|,(?=\d{3}(?!\d)))\d+)*")
_MORE_LETTERS = re.compile(r"[^\W\d_]*")
_PLAIN_TEXT = re.compile(r"[^\\{}$~]+")
_ROW_SPACING = re.compile(r"\*?(?:\[\s*-?[\d.]+\s*[a-z]{2}\s*\])?")
_PLACEMENT = re.compile(r"\[[tbclr]\]")


class TexReader:
    """A recursive-descent parser for one formula. Its flags say what was met on the way."""

    def __init__(self, tex: str) -> None:
        self.is_flattened = False  # A layout was put on one line.
        self.is_unwritable = False  # A command can be drawn but has no text form.
        self.has_both_limits = False  # A sum or an integral has a lower and an upper limit.
        self._cursor = Cursor(tex)
        self._font = ""
        self._depth = 0

    def formula(self) -> Row:
        """Read the whole formula, or raise `FormulaError`."""
        return forms.lines(self._rows("", has_cells=False))

    @contextmanager
    def _nested(self, font: str | None = None) -> Iterator[None]:
        """Read one level deeper, perhaps in another font, which ends with that level."""
        if self._depth == MAX_DEPTH:
            raise too_deep()
        outer_font = self._font
        self._depth += 1
        if font is not None:
            self._font = font
        yield
        self._depth -= 1
        self._font = outer_font

    def _close(self, closer: str) -> None:
        """Take the token that must end what is being read."""
        found = self._cursor.take()
        if found == closer:
            return
        is_break = found in ("&", r"\\", r"\cr")
        if closer and not is_break:
            raise FormulaError(grammar.MISSING[closer])
        raise FormulaError(grammar.STRAY[found])

    def _row(self, closer: str = "") -> Row:
        """Read atoms up to, and not including, `closer` or any other token that ends a row."""
        row: Row = []
        # A command such as \over, and what came before it.
        infix = ""
        top: Row = []
        while (token := self._cursor.peek()) != closer and token not in grammar.STRAY:
            if token in grammar.INFIXES:
                if infix:
                    raise FormulaError(rf"has {token} after {infix} in one group: add braces")
                infix = self._cursor.take()
                top = row
                row = []
                continue
            item = [] if token in ("_", "^", "'") else self._item(is_argument=False)
            follows_number = row and row[-1].kind is AtomKind.NUMBER and not row[-1].has_scripts
            if follows_number and self._cursor.peek() != "^":
                item = forms.after_number(item)
            row += self._scripts(item)
        return self._stack(grammar.INFIXES[infix], top, row) if infix else row

    def _until(self, closer: str) -> Row:
        """Read a row, and the `closer` that ends it."""
        with self._nested():
            row = self._row(closer)
        self._close(closer)
        return row

    def _rows(self, closer: str, *, has_cells: bool = True) -> list[list[Row]]:
        """Read lines of cells, as in a matrix, and the `closer` that ends them."""
        font = self._font
        rows = [[self._row()]]
        while (token := self._cursor.peek()) in (r"\\", r"\cr") or (has_cells and token == "&"):
            self._font = font
            if self._cursor.take() != "&":
                self._cursor.take_matching(_ROW_SPACING)
                rows.append([])
            rows[-1].append(self._row())
        self._close(closer)
        return [row for row in rows if any(row)]

    def _argument(self, command: str, font: str | None = None) -> Row:
        token = self._cursor.peek()
        if token in grammar.STRAY or token in ("_", "^"):
            raise FormulaError(f"has {command} with an argument missing: add it in braces")
        with self._nested(font):
            if not self._cursor.take_if("{"):
                return self._item(is_argument=True)
            row = self._row()
        self._close("}")
        return row

    def _scripts(self, base: Row) -> Row:
        """Read the subscript, superscript and primes that follow `base`, and attach them."""
        scripts: dict[str, Row] = {}
        primes: Row = []
        while (token := self._cursor.peek()) in ("_", "^", "'", r"\limits", r"\nolimits"):
            self._cursor.take()
            if token.replace("'", "^") in scripts:
                raise FormulaError(f"has a second {token} on one symbol: group with braces")
            if token == "'":
                primes.append(Atom("′"))
            elif token in ("_", "^"):
                scripts[token] = self._argument(token)
        if not scripts and not primes:
            return base
        if len(scripts) == 2 and any(atom.kind is AtomKind.BIG for atom in base):
            self.has_both_limits = True
        return forms.scripted(base, scripts.get("_", []), primes + scripts.get("^", []))

    def _item(self, *, is_argument: bool) -> Row:
        """Read one thing. As an unbraced argument it is one character, so `x^23` is x²3."""
        token = self._cursor.take()
        if token == "{":
            row = self._until("}")
            # Braces take the space from around a lone operator or comma.
            is_lone = len(row) == 1 and row[0].kind in (AtomKind.BINARY, AtomKind.PUNCTUATION)
            return [replace(row[0], kind=AtomKind.SLASH)] if is_lone else row
        if token.isdecimal():
            if not is_argument:
                token += self._cursor.take_matching(_MORE_DIGITS)
            return [Atom(styled(token.replace("{,}", ","), self._font), AtomKind.NUMBER)]
        if token.isalpha() and self._font == UPRIGHT and not is_argument:
            return _words(token + self._cursor.take_matching(_MORE_LETTERS))
        if atom := symbol(token):
            is_letter = self._font and atom.kind is AtomKind.SYMBOL
            return [Atom(styled(atom.base, self._font)) if is_letter else atom]
        for read in (self._structure, self._styling, self._annotation):
            if (found := read(token)) is not None:
                return found
        if token in grammar.REFUSED:
            raise FormulaError(f"uses {token}, which is not allowed: write the maths out in full")
        if not is_known(token):
            raise FormulaError(
                f"has the unknown command {token}: check its spelling, "
                rf"or write \operatorname{{{token[1:]}}} for a name"
            )
        self.is_unwritable = True
        return [Atom(token)]

    def _structure(self, command: str) -> Row | None:
        """Read a fraction, root, bracket or environment. Return None for any other command."""
        if command in grammar.STACKS:
            top = self._argument(command)
            return self._stack(grammar.STACKS[command], top, self._argument(command))
        if brackets := grammar.DIRAC.get(command):
            return forms.fenced(brackets[0], self._argument(command), brackets[1])
        match command:
            case r"\sqrt":
                index = self._optional()
                return [forms.root(self._argument(command), index)]
            case r"\left":
                left = self._delimiter(command)
                body = self._until(r"\right")
                return forms.fenced(left, body, self._delimiter(r"\right"))
            case r"\middle":
                return [Atom(self._delimiter(command), AtomKind.RELATION)]
            case r"\begin":
                return self._environment(self._cursor.take_verbatim(command).strip())
            case r"\substack" if self._cursor.take_if("{"):
                self.is_flattened = True
                with self._nested():
                    return forms.lines(self._rows("}"), Atom(";", AtomKind.PUNCTUATION))
            case r"\pmod":
                modulus = [Atom("mod", AtomKind.FUNCTION), SPACE, *self._argument(command)]
                return [SPACE, *forms.fenced("(", modulus, ")")]
            case r"\not":
                negated = self._argument(command)
                struck = forms.accented(negated, "\u0338")
                return [struck] if struck else forms.call("not", negated)
        return None

    def _styling(self, command: str) -> Row | None:
        """Read a command of font, colour, size or spacing. Return None for any other."""
        if command in FONTS:
            return self._argument(command, FONTS[command])
        if command in FONT_SWITCHES:
            self._font = FONT_SWITCHES[command]
            return []
        if command in grammar.TEXTS:
            return self._text(command)
        if command in grammar.CLASSES:
            self._cursor.take_if("*")
            name = join(self._argument(command, UPRIGHT), is_tight=True)
            return [Atom(name, grammar.CLASSES[command])]
        if command in grammar.BLANKS:
            self._cursor.take_if("*")
            self._argument(command)
            return [SPACE]
        if command in (r"\color", r"\textcolor"):
            self.is_flattened = True  # A question may well ask about "the red term".
            self._cursor.take_verbatim(command)
            return []
        if grammar.SIZED.fullmatch(command):
            return [] if self._cursor.take_if(".") else self._argument(command)
        return [] if command in grammar.INVISIBLE else None

    def _annotation(self, command: str) -> Row | None:
        """Read an accent, or a label over or under something. Return None for any other command."""
        if command in ACCENTS:
            body = self._argument(command)
            if accented := forms.accented(body, ACCENTS[command]):
                return [accented]
            row = forms.call(command[1:].removeprefix("wide"), body)
        elif command in grammar.ENCLOSURES:
            row = forms.call(command[1:], self._argument(command))
        elif command in grammar.BRACES:
            row = self._argument(command)
            if self._cursor.take_if(sign := grammar.BRACES[command]):
                row = [*row, Atom(" ", AtomKind.GAP), Atom(f"“{join(self._argument(sign))}”")]
            row = forms.fenced("(", row, ")")
        elif command in (r"\overset", r"\stackrel", r"\underset"):
            label = self._argument(command)
            base = self._argument(command)
            is_under = command == r"\underset"
            if is_under and base and all(atom.kind in grammar.NAMED for atom in base):
                return forms.scripted([Atom(join(base), AtomKind.FUNCTION)], label, [])
            row = forms.labelled(base, label, []) if is_under else forms.labelled(base, [], label)
        elif command in grammar.ARROWS:
            below = self._optional()
            arrow = Atom(grammar.ARROWS[command], AtomKind.RELATION)
            row = forms.labelled([arrow], below, self._argument(command))
        elif command == r"\tag":
            return [Atom("  ", AtomKind.GAP), *forms.fenced("(", self._text(command), ")")]
        else:
            return None
        self.is_flattened = True
        return row

    def _stack(self, form: str, top: Row, bottom: Row) -> Row:
        if form == "/":
            return [forms.fraction(top, bottom)]
        self.is_flattened = True
        return [Atom(f"({forms.unit(top)} {form} {forms.unit(bottom)})")]

    def _optional(self) -> Row:
        """Read an argument in square brackets, if one follows."""
        return self._until("]") if self._cursor.take_if("[") else []

    def _delimiter(self, command: str) -> str:
        token = self._cursor.take()
        atom = symbol(grammar.ANGLES.get(token, token)) if token not in ("", "{", "}") else None
        if not atom or atom.base.isalnum():
            raise FormulaError(
                rf"has {command} with no bracket: add one such as ( or \{{, or a dot"
            )
        return "" if token == "." else atom.base

    def _text(self, command: str) -> Row:
        """Read the argument of a command such as `text`, in which spaces count."""
        if not self._cursor.take_if("{"):
            return self._argument(command, UPRIGHT)
        row: Row = []
        with self._nested(UPRIGHT):
            while True:
                plain = self._cursor.take_matching(_PLAIN_TEXT)
                row += _words(styled(plain, "BOLD" if command == r"\textbf" else ""))
                if self._cursor.take_if("}"):
                    return row
                if not self._cursor.peek():
                    raise FormulaError(UNCLOSED_BRACE)
                if self._cursor.peek() == "{":
                    row += self._text(command)
                elif self._cursor.take_if("$"):
                    row += self._until("$")
                else:
                    row += self._argument(command)

    def _environment(self, name: str) -> Row:
        family = name.removesuffix("*")
        if family not in grammar.MATRICES and family not in (*grammar.LINES, "cases"):
            raise FormulaError(
                f"has the unknown environment “{name}”: use aligned, cases, array or a matrix"
            )
        self._cursor.take_matching(_PLACEMENT)
        columns = self._cursor.take_verbatim(r"\begin{array}") if family == "array" else ""
        with self._nested():
            rows = self._rows(r"\end")
        if self._cursor.take_verbatim(r"\end").strip() != name:
            raise FormulaError(rf"ends {name} with another name: write \end{{{name}}}")
        if family in grammar.LINES:
            self.is_flattened |= len(rows) > 1
            return forms.lines(rows)
        self.is_flattened = True
        if family == "cases":
            return [forms.cases(rows)]
        grid = forms.matrix(rows, columns)
        brackets = grammar.MATRICES[family]
        return forms.fenced(brackets[0], [grid], brackets[1]) if brackets else [grid]


def _words(text: str) -> Row:
    """Return literal text as one atom, with the space at either end as atoms of their own."""
    words = unicodedata.normalize("NFC", " ".join(text.split()))
    atoms = [Atom(words, AtomKind.WORD if len(words) > 1 else AtomKind.SYMBOL)] if words else []
    if text[:1].isspace():
        atoms.insert(0, SPACE)
    if text[-1:].isspace():
        atoms.append(SPACE)
    return atoms
