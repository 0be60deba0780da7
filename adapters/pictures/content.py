"""Cards as plain data for `card.typ`."""

import hashlib
import json
import re
from collections.abc import Iterable, Iterator, Mapping
from itertools import groupby
from pathlib import Path
from typing import Any

from adapters.pictures.fonts import drawable
from adapters.pictures.formulas import terms_of
from adapters.pictures.labels import GAP, Labels
from adapters.pictures.rasters import size_of
from banks.markup import parse
from banks.markup.card import Block, Card
from banks.markup.pieces import Code, Formula, Picture, Piece, Prose, Table
from banks.maths import check

Data = dict[str, Any]

# For all of a card's pictures together: a phone's photo fits, and so does the worker's memory.
MAX_PIXELS = 13_000_000
_LONG_WORD = re.compile(r"\S{24,}")
_BLOCK_KINDS = frozenset({"listing", "table", "picture", "note"})


class CardConverter:
    """Turns cards into data, and writes their pictures into `folder` under names of its own."""

    def __init__(self, pictures: Mapping[str, bytes], folder: Path, labels: Labels) -> None:
        self._labels = labels
        self._pictures = pictures
        self._folder = folder
        self._pixels_left = MAX_PIXELS
        # The formulas and pictures so far. Only Typst can tell whether it can draw them.
        self.converted: dict[Formula | Picture, Data] = {}
        # Those that it could not, which are given as text from now on.
        self.refused: set[Formula | Picture] = set()

    def card(self, card: Card) -> Data:
        self._pixels_left = MAX_PIXELS
        data = {"heading": _prose(card.heading), "blocks": list(map(self._block, card.blocks))}
        has_gaps = json.dumps(data, ensure_ascii=False).count(GAP) > repr(card).count(GAP)
        return data | {"footnote": _prose(self._labels.gap_note) if has_gaps else ""}

    def _block(self, block: Block) -> Data:
        pieces = [self._piece(piece) for piece in parse(block.markup)]
        if block.letter and len(pieces) == 1 and pieces[0]["kind"] == "formula":
            # Options are told apart by small details, so a lone formula is set at full size.
            pieces = [pieces[0] | {"is-display": True, "is-block": False}]
        parts = list(_parts(pieces))
        return {"letter": drawable(block.letter), "title": _prose(block.title), "parts": parts}

    def _piece(self, piece: Piece) -> Data:
        match piece:
            case Prose(text):
                return {"kind": "prose", "text": _prose(text)}
            case Code(text, is_block=False):
                return {"kind": "code", "text": _prose(text)}
            case Code(text, language=language):
                return {"kind": "listing", "text": _listing(text), "language": drawable(language)}
            case Table(rows):
                cells = [[list(map(self._piece, cell)) for cell in row] for row in rows]
                return {"kind": "table", "rows": cells}
            case Formula(tex, is_block):
                return self._formula(piece) or self._piece(Code(tex, is_block))
            case Picture(alt=alt):
                note = {"kind": "note", "text": _prose(f"[{alt or self._labels.picture}]")}
                return self._picture(piece) or note

    def _formula(self, formula: Formula) -> Data | None:
        """Return a formula's data, or None if it must be shown as its source."""
        if formula in self.refused:
            return None
        if formula not in self.converted:
            try:
                terms = None if check(formula.tex) else terms_of(formula.tex)
            except Exception:  # The converter's errors have no common base.
                terms = None
            if not terms:
                return None
            self.converted[formula] = {
                "kind": "formula",
                "terms": terms,
                "tex": _prose(formula.tex),
                "is-block": formula.is_block,
                "is-display": formula.is_block,
            }
        return self.converted[formula]

    def _picture(self, picture: Picture) -> Data | None:
        """Return a picture's data, or None if it is missing, unreadable or too large."""
        data = self._pictures.get(picture.name, b"")
        width, height = size_of(data) or (0, 0)
        if picture in self.refused or not 0 < width * height <= self._pixels_left:
            return None
        self._pixels_left -= width * height
        if picture not in self.converted:
            name = hashlib.sha256(data).hexdigest()
            (self._folder / name).write_bytes(data)
            self.converted[picture] = {"kind": "picture", "file": f"/{name}", "width": width}
        return self.converted[picture]


def _parts(pieces: Iterable[Data]) -> Iterator[Data]:
    """Gather what flows in lines into paragraphs, between the pieces that stand alone."""
    for is_block, run in groupby(pieces, _is_block):
        if is_block:
            yield from run
        else:
            yield from _paragraphs(run)


def _is_block(piece: Data) -> bool:
    return piece["kind"] in _BLOCK_KINDS or bool(piece.get("is-block"))


def _paragraphs(pieces: Iterable[Data]) -> Iterator[Data]:
    """Split a run of inline pieces at its blank lines, and trim each paragraph."""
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


def _prose(text: str) -> str:
    """Return drawable text whose long words can break, or they would run off the card."""
    return _LONG_WORD.sub(_breakable, drawable(text).replace("\t", " "))


def _listing(text: str) -> str:
    return re.sub(r"\S{60,}", _breakable, drawable(text))


def _breakable(word: re.Match[str]) -> str:
    return "\u200b".join(word[0][at : at + 12] for at in range(0, len(word[0]), 12))
