"""Question markup as the HTML of Moodle and Anki, which both draw `\\(…\\)` with MathJax."""

from html import escape

from banks.markup import parse
from banks.markup.pieces import Code, Formula, Piece, Prose, Table


def html_of(markup: str) -> str:
    return "".join(map(_html, parse(markup)))


def _html(piece: Piece) -> str:
    if isinstance(piece, Prose):
        return escape(piece.text, quote=False).replace("\n", "<br>")
    if isinstance(piece, Formula):
        tex = escape(piece.tex, quote=False).replace("\n", " ")
        return rf"\[{tex}\]" if piece.is_block else rf"\({tex}\)"
    if isinstance(piece, Code):
        code = f"<code>{escape(piece.text, quote=False)}</code>"
        return f"<pre>{code}</pre>" if piece.is_block else code
    if isinstance(piece, Table):
        rows = (
            "".join(f"<{tag}>{''.join(map(_html, cell))}</{tag}>" for cell in row)
            for number, row in enumerate(piece.rows)
            for tag in ["td" if number else "th"]
        )
        return f"<table>{''.join(f'<tr>{row}</tr>' for row in rows)}</table>"
    return escape(piece.alt)
