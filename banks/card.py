"""A picture to draw for text that a chat cannot show faithfully."""

from dataclasses import dataclass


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
