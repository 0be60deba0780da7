"""The words that come with a card's or chart's picture, translated before it is drawn."""

from dataclasses import dataclass

from banks.markup.rendition import as_text
from banks.messages import _, join, layout, pgettext, shorten
from bot.api.charts import Chart, Ranking
from bot.api.translation import Translator
from bot.api.views import Drawing
from bot.core.calendar.names import SHORT_DAY_NAMES

# Drawn in place of characters that the fonts lack.
GAP = "[…]"
# The longest description that Discord takes.
MAX_ALT_CHARS = 1024


@dataclass(frozen=True, slots=True)
class Labels:
    # Describes the whole picture, for a screen reader.
    alt: str = ""
    # The footnote of a card that has a `GAP`.
    gap_note: str = _("{gap} stands for characters that cannot be drawn here.", gap=GAP)
    # Stands for a picture that cannot be drawn and has no description.
    picture: str = pgettext("in place of a picture", "picture")
    # Beside the rows of a calendar, from Monday.
    weekdays: tuple[str, ...] = SHORT_DAY_NAMES
    # For each row of a ranking, what stands for its name if the fonts lack that.
    row_names: tuple[str, ...] = ()


def labels_for(drawing: Drawing, translator: Translator) -> Labels:
    panels = drawing.panels if isinstance(drawing, Chart) else ()
    rows = max((len(panel.rows) for panel in panels if isinstance(panel, Ranking)), default=0)
    row_names = tuple(_("No. {number} in the text", number=row + 1) for row in range(rows))
    alt = shorten(_alt_of(drawing), MAX_ALT_CHARS)
    return translator.translate(Labels(alt=alt, row_names=row_names))


def _alt_of(drawing: Drawing) -> str:
    if isinstance(drawing, Chart):
        return drawing.alt
    lines = [drawing.heading]
    for block in drawing.blocks:
        text = as_text(block.markup).text
        if block.letter:
            text = layout("{letter}) {text}", letter=block.letter, text=text)
        lines += [block.title, text]
    return join("\n", filter(None, lines))
