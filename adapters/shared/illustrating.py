"""Gets a view's cards drawn. Whatever fails, the view's own text still says it all."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from adapters.pictures.painter import Painter, Painting
from bot.api.views import Drawing, View, italic

_POINTER = italic("(see the picture)")


@dataclass(frozen=True, slots=True)
class Illustrated:
    view: View
    paintings: Sequence[Painting] = ()
    spoilers: Sequence[Painting] = ()


def beside_pictures(view: View) -> View:
    """Leave out the tables and displayed formulas that the pictures show better."""
    lines = (
        tuple(_POINTER if span.is_pictured else span for span in spans) for spans in view.lines
    )
    return replace(view, lines=tuple(lines))


async def illustrate(painter: Painter, view: View) -> Illustrated:
    async def painted(cards: Sequence[Drawing]) -> list[Painting]:
        return [painting for card in cards if (painting := await painter.paint(card))]

    paintings = await painted(view.cards)
    if view.coming_cards:
        painter.prepare(view.coming_cards)
    is_whole = paintings and len(paintings) == len(view.cards)
    spoilers = await painted(view.spoiler_cards)
    return Illustrated(beside_pictures(view) if is_whole else view, paintings, spoilers)
