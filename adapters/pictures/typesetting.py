"""Runs Typst. What users wrote reaches it only as JSON, for a fixed template."""

import json
from collections.abc import Mapping, Sequence
from functools import cache
from importlib.resources import files
from pathlib import Path
from tempfile import TemporaryDirectory

import typst

from adapters.pictures import charts, fonts
from adapters.pictures.content import Content, Data
from banks.markup.card import Card
from banks.markup.pieces import Formula, Picture
from bot.api.charts import Chart
from bot.api.views import Drawing

PPI = 216  # A card of 360 points is 1,080 pixels wide.


class Undrawable(Exception):
    """The message says why."""


def png_of(card: Drawing, pictures: Mapping[str, bytes]) -> bytes:
    if isinstance(card, Chart):
        with TemporaryDirectory(prefix="drillbot-") as folder:
            compiler = typst.Compiler(root=folder, font_paths=_fonts())
            return _run(compiler, _template("chart.typ"), charts.data_of(card), is_pdf=False)
    try:
        return typeset([[card]], pictures, pdf_title=None)
    finally:
        if pictures:
            _forget()


def typeset(
    questions: Sequence[Sequence[Card]], pictures: Mapping[str, bytes], pdf_title: str | None
) -> bytes:
    """Return a PDF if there is a title, and otherwise a PNG of the first card."""
    with TemporaryDirectory(prefix="drillbot-") as folder:
        # A compiler keeps every file that it has read, so only the fonts, the dear part, are kept.
        compiler = typst.Compiler(root=folder, font_paths=_fonts())
        content = Content(pictures, Path(folder))

        def whole() -> bytes:
            data = [[content.card(card) for card in cards] for cards in questions]
            return _compile(compiler, data, pdf_title)

        # Pictures are tried alone first: they are fewer, and far more often at fault.
        for suspects in (Picture, Formula):
            try:
                return whole()
            except Undrawable:
                _forget()
                content.refused |= {
                    piece
                    for piece, part in content.risks.items()
                    if isinstance(piece, suspects) and _fails(compiler, part)
                }
        return whole()


def _forget() -> None:
    """Typst keeps a run's work for ten more runs, and four photos would fill the worker."""
    with TemporaryDirectory(prefix="drillbot-") as folder:
        compiler = typst.Compiler(root=folder, font_paths=_fonts())
        for _ in range(11):
            compiler.compile(b"", format="svg")


def _fails(compiler: typst.Compiler, part: Data) -> bool:
    block = {"letter": "", "title": "", "parts": [part]}
    try:
        _compile(compiler, [[{"heading": "", "blocks": [block], "footnote": ""}]], pdf_title="")
    except Undrawable:
        return True
    return False


def _compile(compiler: typst.Compiler, questions: list[list[Data]], pdf_title: str | None) -> bytes:
    is_pdf = pdf_title is not None
    job = {"is-pdf": is_pdf, "title": fonts.drawable(pdf_title or ""), "questions": questions}
    return _run(compiler, _template("maths.typ", "card.typ"), job, is_pdf=is_pdf)


def _run(compiler: typst.Compiler, template: bytes, job: Data, *, is_pdf: bool) -> bytes:
    try:
        output = compiler.compile(
            template,
            format="pdf" if is_pdf else "png",
            ppi=PPI,
            sys_inputs={"job": json.dumps(job)},
            pdf_tags=False,
        )
    except RuntimeError as error:
        raise Undrawable(str(error).removeprefix("assertion failed: ")) from error
    assert isinstance(output, bytes)
    return output


@cache
def _template(*names: str) -> bytes:
    """One text, as the compiler's root holds nothing but the job's pictures to import from."""
    return b"\n".join((files(__package__) / name).read_bytes() for name in names)


@cache
def _fonts() -> typst.Fonts:
    return typst.Fonts(include_system_fonts=False, font_paths=fonts.folders())
