"""A picture to draw for text that a chat cannot show faithfully."""

from dataclasses import dataclass

from banks.markup import parse
from banks.markup.pieces import Picture


@dataclass(frozen=True, slots=True)
class Block:
    """One paragraph of a card, in markup. With a `letter` it is an option; a `title` heads it."""

    markup: str
    letter: str = ""
    title: str = ""


@dataclass(frozen=True, slots=True)
class Card:
    """The content of one picture: a heading, and blocks of markup under it."""

    heading: str
    blocks: tuple[Block, ...]

    @property
    def picture_names(self) -> set[str]:
        """The names of the bank's pictures that the card shows."""
        pieces = (piece for block in self.blocks for piece in parse(block.markup))
        return {piece.name for piece in pieces if isinstance(piece, Picture)}
