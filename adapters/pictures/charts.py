"""A chart as the data that chart.typ lays out."""

from dataclasses import asdict, replace

from adapters.pictures import fonts
from adapters.pictures.content import Data
from banks.messages import shorten
from bot.api.charts import Chart, Ranking

MAX_NAME_CHARS = 60


def data_of(chart: Chart) -> Data:
    panels = (_legible(each) if isinstance(each, Ranking) else each for each in chart.panels)
    return {
        "heading": chart.heading,
        "figures": [asdict(figure) for figure in chart.figures],
        "panels": [{"kind": type(each).__name__.lower(), **asdict(each)} for each in panels],
    }


def _legible(ranking: Ranking) -> Ranking:
    rows = ((_name(name, number), bars) for number, (name, bars) in enumerate(ranking.rows, 1))
    return replace(ranking, rows=tuple(rows))


def _name(name: str, number: int) -> str:
    drawn = fonts.drawable(shorten(" ".join(name.split()), MAX_NAME_CHARS))
    return drawn if any(map(str.isalpha, drawn)) or drawn == name else f"No. {number} in the text"
