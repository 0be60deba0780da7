"""Choosing several topics: typed, as in `/exam svm, pca 10 20`, or ticked."""

import re
from collections.abc import Callable, Collection, Sequence
from datetime import datetime

from banks.messages import _, shorten
from bot.api.commands import MAX_SUGGESTIONS, command_button
from bot.api.errors import NoQuestions, Refusal, StaleButton
from bot.api.paging import PAGE_SIZE, page_of, ticked
from bot.api.views import Button, Row, grid
from bot.core.catalog.library import Catalog
from bot.core.context import Context

MAX_TOPIC_CHARS = 48


_ALL = ("", "all", "any", "all topics", "everything")
_FIGURE = re.compile(r"[\s,]*\b(\d{1,6}) ?(m|mins?|minutes?|q|questions?)?$", re.IGNORECASE)


def topic_then(*figures: str) -> Callable[[Context, str], dict[str, str]]:
    """Return a splitter for a line that ends in these figures, all optional."""

    def split(ctx: Context, text: str) -> dict[str, str]:
        found, bare = dict[str, str](), list[str]()
        # A topic may itself end in a number, as "week 3" does.
        while not ctx.catalog.index.exact(text) and (figure := _FIGURE.search(text)):
            if len(found) + len(bare) == len(figures):
                break
            text, unit = text[: figure.start()], (figure[2] or "").casefold()
            if unit.startswith("m") and "minutes" in figures:
                found["minutes"] = figure[1]
            else:
                bare.insert(0, figure[1])
        missing = [name for name in figures if name not in found]
        return {"topic": text, **found, **dict(zip(missing, bare, strict=False))}

    return split


def near_topics(ctx: Context, unknown: str) -> str:
    names = " or ".join(topic.name for topic in ctx.catalog.index.suggest(unknown, 2))
    return f" Did you mean {names}?" if names else ""


def listed_topics(ctx: Context, typed: str, refuse: Callable[[str], Exception]) -> list[int]:
    """Return the ids of a typed list. `refuse` is given the first part that is no topic."""
    topics, unknown = ctx.catalog.index.find_all(typed)
    if unknown or not topics:
        raise refuse(unknown[0] if unknown else typed)
    return ctx.catalog.ids_of(topics)


def topic_ids_of(
    ctx: Context, typed: str, refuse: Callable[[str], Exception] | None = None
) -> list[int]:
    """As `listed_topics`, but none stands for all."""

    def unknown(part: str) -> Exception:
        offer = [command_button("All topics", "topics")]
        return Refusal(
            _(
                "I have no topic called “{typed}” here.{hint}",
                typed=part,
                hint=near_topics(ctx, part),
            ),
            offer=offer,
        )

    if not ctx.catalog.topics:
        raise NoQuestions
    return [] if typed.casefold() in _ALL else listed_topics(ctx, typed, refuse or unknown)


def topic_ticks(
    ctx: Context,
    chosen: Collection[int],
    page: int,
    turn: Callable[[str, int], Button],
    tick: Callable[[str, int, bool], Button],
) -> tuple[list[Row], list[Button]]:
    """Return a page of topics to switch on or off, and the buttons to its neighbours."""
    entries, turns = page_of(list(ctx.catalog.topics.values()), page, turn)
    buttons = [
        tick(ticked(e.topic.name, e.id in chosen), e.id, e.id not in chosen) for e in entries
    ]
    return grid(buttons, 2), turns


def after_tick(
    ctx: Context, chosen: Collection[int], topic_id: int, is_on: int
) -> tuple[list[int], int]:
    """Return what is chosen now, and the page that was ticked. Topic 0 clears the choice."""
    offered = list(ctx.catalog.topics)
    if not topic_id:
        return [], 0
    if topic_id not in offered:
        raise StaleButton
    changed = {*chosen, topic_id} if is_on else {*chosen} - {topic_id}
    return sorted(changed), offered.index(topic_id) // PAGE_SIZE


def figure_of(typed: str, what: str, most: int) -> int:
    if not typed.isdecimal() or not 1 <= int(typed) <= most:
        raise Refusal(
            _(
                "The number of {what} goes from 1 to {most}, not “{typed}”.",
                typed=typed,
                what=what,
                most=most,
            )
        )
    return int(typed)


def names_of(ctx: Context, topic_ids: Sequence[int]) -> str:
    topics = ctx.catalog.topics
    names = dict.fromkeys(topics[each].topic.name for each in topic_ids if each in topics)
    return shorten(", ".join(names), 120) or "all topics"


def suggest_topics(catalog: Catalog, typed: str, _: datetime) -> list[str]:
    return [topic.name for topic in catalog.index.suggest(typed, MAX_SUGGESTIONS)]
