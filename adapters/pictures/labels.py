"""The words that a picture adds to its card or chart. They are translated before it is drawn."""

from dataclasses import dataclass

from banks.messages import _, pgettext
from bot.api.charts import Chart, Ranking
from bot.api.translation import Translator
from bot.api.views import Drawing

# Drawn in place of characters that the fonts lack.
GAP = "[…]"


@dataclass(frozen=True, slots=True)
class Labels:
    # The footnote of a card that has a `GAP`.
    gap_note: str = _("{gap} stands for characters that cannot be drawn here.", gap=GAP)
    # Stands for a picture that cannot be drawn and has no description.
    picture: str = pgettext("in place of a picture", "picture")
    # Beside the rows of a calendar. There is room for every other day's name.
    weekdays: tuple[str, ...] = (
        *(pgettext("short weekday", "Mon"), ""),
        *(pgettext("short weekday", "Wed"), ""),
        *(pgettext("short weekday", "Fri"), ""),
        pgettext("short weekday", "Sun"),
    )
    # For each row of a ranking, what stands for its name if the fonts lack that.
    row_names: tuple[str, ...] = ()


def labels_for(drawing: Drawing, translator: Translator) -> Labels:
    panels = drawing.panels if isinstance(drawing, Chart) else ()
    rows = max((len(panel.rows) for panel in panels if isinstance(panel, Ranking)), default=0)
    row_names = tuple(_("No. {number} in the text", number=row + 1) for row in range(rows))
    return translator.translate(Labels(row_names=row_names))
