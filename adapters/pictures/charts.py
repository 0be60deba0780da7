"""A chart as the data that `chart.typ` lays out."""

from dataclasses import asdict, replace

from adapters.pictures import fonts
from adapters.pictures.content import Data
from adapters.pictures.labels import Labels
from banks.messages import shorten
from bot.api.charts import Chart, Ranking

MAX_NAME_CHARS = 60


def data_of(chart: Chart, labels: Labels) -> Data:
    panels = (
        _with_drawable_names(panel, labels) if isinstance(panel, Ranking) else panel
        for panel in chart.panels
    )
    return {
        "heading": chart.heading,
        "figures": [asdict(figure) for figure in chart.figures],
        "panels": [{"kind": type(panel).__name__.lower(), **asdict(panel)} for panel in panels],
        "weekdays": labels.weekdays,
    }


def _with_drawable_names(ranking: Ranking, labels: Labels) -> Ranking:
    rows = (
        (_drawable_name(name, labels.row_names[at]), bars)
        for at, (name, bars) in enumerate(ranking.rows)
    )
    return replace(ranking, rows=tuple(rows))


def _drawable_name(name: str, stand_in: str) -> str:
    """Return as much of a name as the fonts can draw, or `stand_in` if no letter is left."""
    drawable = fonts.drawable(shorten(" ".join(name.split()), MAX_NAME_CHARS))
    is_legible = drawable == name or any(map(str.isalpha, drawable))
    return drawable if is_legible else stand_in
