"""A picture to draw for text that a chat cannot show faithfully."""

from dataclasses import dataclass

from banks.markup import parse
from banks.markup.pieces import Picture


@dataclass(frozen=True, slots=True)
class Block:
    """Question markup. With a `letter` it is an option, and with a `title` a part of its own."""

    markup: str
    letter: str = ""
    title: str = ""


@dataclass(frozen=True, slots=True)
class Card:
    heading: str
    blocks: tuple[Block, ...]

    @property
    def picture_names(self) -> set[str]:
        pieces = (piece for block in self.blocks for piece in parse(block.markup))
        return {piece.name for piece in pieces if isinstance(piece, Picture)}
