"""Cards as plain data for `card.typ`."""

import hashlib
import json
import re
from collections.abc import Iterable, Iterator, Mapping
from itertools import groupby
from pathlib import Path
from typing import Any

from adapters.pictures.fonts import GAP, drawable
from adapters.pictures.formulas import terms_of
from adapters.pictures.rasters import size_of
from banks.markup import parse
from banks.markup.card import Block, Card
from banks.markup.pieces import Code, Formula, Picture, Piece, Prose, Table
from banks.maths import check

Data = dict[str, Any]

# For all of a card's pictures together: a phone's photo fits, and so does the worker's memory.
MAX_PIXELS = 13_000_000
_FOOTNOTE = f"{GAP} stands for characters that cannot be drawn here."
_LONG_WORD = re.compile(r"\S{24,}")
_BLOCKS = frozenset({"listing", "table", "picture", "note"})


class Content:
    """Writes the pictures that it uses into `folder`, under names of its own."""

    def __init__(self, pictures: Mapping[str, bytes], folder: Path) -> None:
        self._pictures = pictures
        self._folder = folder
        self._pixels_left = MAX_PIXELS
        # What only Typst can find fault with, and those of them to give as text.
        self.risks: dict[Formula | Picture, Data] = {}
        self.refused: set[Formula | Picture] = set()

    def card(self, card: Card) -> Data:
        self._pixels_left = MAX_PIXELS
        data = {"heading": _words(card.heading), "blocks": list(map(self._block, card.blocks))}
        has_gaps = json.dumps(data, ensure_ascii=False).count(GAP) > repr(card).count(GAP)
        return data | {"footnote": _FOOTNOTE if has_gaps else ""}

    def _block(self, block: Block) -> Data:
        pieces = [self._piece(piece) for piece in parse(block.markup)]
        if block.letter and len(pieces) == 1 and pieces[0]["kind"] == "formula":
            # Options are told apart by small details, so a lone formula is set at full size.
            pieces = [pieces[0] | {"is-display": True, "is-block": False}]
        parts = list(_parts(pieces))
        return {"letter": drawable(block.letter), "title": _words(block.title), "parts": parts}

    def _piece(self, piece: Piece) -> Data:
        match piece:
            case Prose(text):
                return {"kind": "prose", "text": _words(text)}
            case Code(text, is_block=False):
                return {"kind": "code", "text": _words(text)}
            case Code(text, language=language):
                return {"kind": "listing", "text": _listing(text), "language": drawable(language)}
            case Table(rows):
                cells = [[list(map(self._piece, cell)) for cell in row] for row in rows]
                return {"kind": "table", "rows": cells}
            case Formula(tex, is_block):
                return self._formula(piece) or self._piece(Code(tex, is_block))
            case Picture(alt=alt):
                note = {"kind": "note", "text": _words(f"[{alt or 'picture'}]")}
                return self._picture(piece) or note

    def _formula(self, formula: Formula) -> Data | None:
        if formula not in self.risks and formula not in self.refused:
            try:
                terms = None if check(formula.tex) else terms_of(formula.tex)
            except Exception:  # The converter's errors have no common base.
                terms = None
            if terms:
                self.risks[formula] = {
                    "kind": "formula",
                    "terms": terms,
                    "tex": _words(formula.tex),
                    "is-block": formula.is_block,
                    "is-display": formula.is_block,
                }
        return None if formula in self.refused else self.risks.get(formula)

    def _picture(self, picture: Picture) -> Data | None:
        data = self._pictures.get(picture.name, b"")
        width, height = size_of(data) or (0, 0)
        if picture in self.refused or not 0 < width * height <= self._pixels_left:
            return None
        self._pixels_left -= width * height
        if picture not in self.risks:
            name = hashlib.sha256(data).hexdigest()
            (self._folder / name).write_bytes(data)
            self.risks[picture] = {"kind": "picture", "file": f"/{name}", "width": width}
        return self.risks[picture]


def _parts(pieces: Iterable[Data]) -> Iterator[Data]:
    """Gather what flows in lines into paragraphs, between the pieces that stand alone."""
    for is_block, run in groupby(pieces, lambda p: p["kind"] in _BLOCKS or bool(p.get("is-block"))):
        if is_block:
            yield from run
        else:
            yield from _paragraphs(run)


def _paragraphs(pieces: Iterable[Data]) -> Iterator[Data]:
    paragraphs: list[list[Data]] = [[]]
    for piece in pieces:
        if piece["kind"] == "prose":
            first, *others = re.split(r"\n\s*\n", piece["text"])
            paragraphs[-1].append(piece | {"text": first})
            paragraphs += [[piece | {"text": text}] for text in others]
        else:
            paragraphs[-1].append(piece)
    for paragraph in paragraphs:
        for edge, strip in ((0, str.lstrip), (-1, str.rstrip)):
            if paragraph[edge]["kind"] == "prose":
                paragraph[edge]["text"] = strip(paragraph[edge]["text"])
        if any(piece.get("text") != "" for piece in paragraph):
            yield {"kind": "paragraph", "pieces": paragraph}


def _words(text: str) -> str:
    """Let a long word break, or it would run off the card."""
    return _LONG_WORD.sub(_breakable, drawable(text).replace("\t", " "))


def _listing(text: str) -> str:
    return re.sub(r"\S{60,}", _breakable, drawable(text))


def _breakable(word: re.Match[str]) -> str:
    return "\u200b".join(word[0][at : at + 12] for at in range(0, len(word[0]), 12))
