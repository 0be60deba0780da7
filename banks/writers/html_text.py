"""Question markup as the HTML of Moodle and Anki, which both draw `\\(…\\)` with MathJax."""

from collections.abc import Sequence
from html import escape

from banks.markup import parse
from banks.markup.pieces import Code, Formula, Picture, Piece, Prose, Table


def html_of(markup: str) -> str:
    return "".join(map(_html, parse(markup)))


def _html(piece: Piece) -> str:
    match piece:
        case Prose(text):
            return escape(text, quote=False).replace("\n", "<br>")
        case Formula(tex, is_block):
            tex = escape(tex, quote=False).replace("\n", " ")
            return rf"\[{tex}\]" if is_block else rf"\({tex}\)"
        case Code(text, is_block):
            code = f"<code>{escape(text, quote=False)}</code>"
            return f"<pre>{code}</pre>" if is_block else code
        case Table(rows):
            header = _row(rows[0], "th")
            body = "".join(_row(row, "td") for row in rows[1:])
            return f"<table>{header}{body}</table>"
        case Picture(alt=alt):
            return escape(alt)


def _row(cells: Sequence[Sequence[Piece]], tag: str) -> str:
    contents = ("".join(map(_html, cell)) for cell in cells)
    return "<tr>" + "".join(f"<{tag}>{content}</{tag}>" for content in contents) + "</tr>"
