"""Splits a view that is too long for one message, between lines where it can."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace

from bot.api.views import Line, Span

# Short enough to fit an empty message on any platform, however it is escaped.
PIECE_CHARS = 1500

# Returns a span's markup, and the share of one message that it takes up.
Draw = Callable[[Span], tuple[str, float]]
_NEW_LINE = Span("\n")


def _pieces(span: Span, draw: Draw) -> Iterator[Span]:
    text = span.text
    # A block of code is there to be copied, so it stays one block if any message can hold it.
    if span.language is not None and draw(span)[1] <= 1:
        yield span
        return
    while len(text) > PIECE_CHARS:
        gaps = (text.rfind(gap, PIECE_CHARS // 2, PIECE_CHARS) + 1 for gap in "\n ")
        cut = next(filter(None, gaps), PIECE_CHARS)
        yield replace(span, text=text[:cut])
        text = text[cut:]
    yield span if text is span.text else replace(span, text=text)


def paginate(lines: Sequence[Line], draw: Draw) -> list[str]:
    pages: list[list[str]] = [[]]
    used, new_line = 0.0, draw(_NEW_LINE)
    for spans in lines:
        drawn = [*(draw(piece) for span in spans for piece in _pieces(span, draw)), new_line]
        if used + (whole := sum(share for _, share in drawn)) > 1 and whole <= 1:
            pages.append([])
            used = 0.0
        for markup, share in drawn:
            if used + share > 1:
                pages.append([])
                used = 0.0
            pages[-1].append(markup)
            used += share
    return [text for page in pages if (text := "".join(page).strip())]
