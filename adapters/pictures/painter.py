"""Cards and charts, drawn in the worker: once each, and first for whoever is waiting."""

import asyncio
import hashlib
import logging
import time
from collections import OrderedDict
from collections.abc import Awaitable, Callable, Collection, Iterable, Mapping
from dataclasses import dataclass

from adapters.shared.worker import Worker
from banks.markup.card import Card
from banks.markup.rendition import as_text
from banks.messages import shorten
from bot.api.charts import Chart
from bot.api.views import Drawing

log = logging.getLogger(__name__)

MAX_ALT_CHARS = 1024
MAX_CACHE_BYTES = 16 * 2**20
MAX_PREPARED = 200
DRAW_SECS = 15.0
RETRY_SECS = 300.0


@dataclass(frozen=True, slots=True)
class Painting:
    png: bytes
    alt: str
    digest: str


class Painter:
    """The card is the cache's key, so a picture's name must always mean the same bytes."""

    def __init__(
        self,
        worker: Worker,
        load_pictures: Callable[[Collection[str]], Awaitable[Mapping[str, bytes]]],
        clock: Callable[[], float] = time.monotonic,
    ) -> None:
        self._worker = worker
        self._load_pictures = load_pictures
        self._clock = clock
        self._cache: OrderedDict[Drawing, Painting] = OrderedDict()
        self._cache_bytes = 0
        self._retry_at: dict[Drawing, float] = {}
        # A card stays in these two queues until its drawing ends.
        self._awaited: dict[Drawing, asyncio.Future[Painting | None]] = {}
        self._prepared: dict[Drawing, None] = {}
        self._drawing: asyncio.Task[None] | None = None
        self._is_closed = False

    async def paint(self, card: Drawing) -> Painting | None:
        """Return the card's picture, or None if it cannot be drawn."""
        if card in self._cache:
            self._cache.move_to_end(card)
            return self._cache[card]
        if not self._needs_drawing(card):
            return None
        if card not in self._awaited:
            self._awaited[card] = asyncio.get_running_loop().create_future()
            self._wake()
        return await asyncio.shield(self._awaited[card])

    def prepare(self, cards: Iterable[Drawing]) -> None:
        """Draw cards that will be wanted soon, whenever nobody is waiting for another."""
        for card in cards:
            if len(self._prepared) < MAX_PREPARED and self._needs_drawing(card):
                self._prepared[card] = None
                self._wake()

    async def close(self) -> None:
        """Stop drawing; whoever waits gets None. The worker is its owner's to close."""
        self._is_closed = True
        if self._drawing:
            self._drawing.cancel()
            await asyncio.wait([self._drawing])
        while self._awaited:
            self._awaited.popitem()[1].set_result(None)

    def _needs_drawing(self, card: Drawing) -> bool:
        failed_lately = card in self._retry_at and self._clock() < self._retry_at[card]
        return not (self._is_closed or failed_lately or card in self._cache)

    def _wake(self) -> None:
        if self._drawing is None or self._drawing.done():
            self._drawing = asyncio.create_task(self._draw_queued())

    async def _draw_queued(self) -> None:
        while queued := self._awaited or self._prepared:
            card = next(iter(queued))
            try:
                outcome = await self._draw(card)
            except Exception as error:  # Whatever went wrong, the question still goes out as text.
                outcome = f"{type(error).__name__}: {error}"
            if isinstance(outcome, Painting):
                self._keep(card, outcome)
            else:
                self._give_up(card, outcome)
            self._prepared.pop(card, None)
            if waiter := self._awaited.pop(card, None):
                waiter.set_result(outcome if isinstance(outcome, Painting) else None)

    async def _draw(self, card: Drawing) -> Painting | str:
        names = card.picture_names if isinstance(card, Card) else ()
        pictures = dict(await self._load_pictures(names)) if names else {}
        return await self._worker.run(painting_of, card, pictures, secs=DRAW_SECS)

    def _keep(self, card: Drawing, painting: Painting) -> None:
        self._cache[card] = painting
        self._cache_bytes += len(painting.png)
        while self._cache_bytes > MAX_CACHE_BYTES:
            self._cache_bytes -= len(self._cache.popitem(last=False)[1].png)

    def _give_up(self, card: Drawing, reason: str) -> None:
        log.warning("Could not draw the card %r: %s", card.heading, reason)
        now = self._clock()
        self._retry_at = {other: at for other, at in self._retry_at.items() if at > now}
        self._retry_at[card] = now + RETRY_SECS


def painting_of(card: Drawing, pictures: Mapping[str, bytes]) -> Painting | str:
    """The worker's job. A refusal is returned in words, since raising costs a warm worker."""
    from adapters.pictures.typesetting import Undrawable, png_of

    try:
        png = png_of(card, pictures)
    except Undrawable as error:
        return str(error)
    return Painting(png, shorten(_alt_of(card), MAX_ALT_CHARS), hashlib.sha256(png).hexdigest())


def _alt_of(card: Drawing) -> str:
    if isinstance(card, Chart):
        return card.alt
    lines = [card.heading]
    for block in card.blocks:
        letter = f"{block.letter}) " if block.letter else ""
        lines += [block.title, letter + as_text(block.markup).text]
    return "\n".join(filter(None, lines))
