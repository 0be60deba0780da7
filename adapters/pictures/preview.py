"""A bank on paper, as its students will see it."""

from collections.abc import Mapping, Sequence

from adapters.pictures.typesetting import typeset
from banks.markup.card import Card


def pdf_of(title: str, pages: Sequence[Sequence[Card]], pictures: Mapping[str, bytes]) -> bytes:
    """Set each question's cards together, in two columns on A4."""
    return typeset(pages, pictures, pdf_title=title)
