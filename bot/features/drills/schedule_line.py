"""Sorts `/schedule 9am new york mon-thu svm pca 2` into its arguments, in any order."""

import re

from bot.core.calendar.times import parse_time, parse_weekdays
from bot.core.calendar.zones import find_zone
from bot.core.context import Context

LONGEST_PHRASE = 12

_COUNT = re.compile(r"[x×]?(\d{1,4})(?: ?(?:questions?|[x×q]))?,?", re.IGNORECASE)
_SURE_TIME = re.compile(r"\d[:.]\d\d\b|\d ?[ap]\.?m\b|\bat \d", re.IGNORECASE)
_FILLERS = {"at", "on", "in", "about", "every"}


def _meaning(ctx: Context, phrase: str, found: dict[str, str], bare_hour: bool) -> str | None:
    if (
        "time" not in found
        and (bare_hour or not phrase.isdigit())
        and parse_time(phrase) is not None
    ):
        return "time"
    # A topic wins over a zone: a history class may well have one called France.
    if ctx.catalog.index.exact(phrase):
        return "topics"
    if parse_weekdays(phrase):
        return "days"
    if "count" not in found and _COUNT.fullmatch(phrase):
        return "count"
    if "zone" not in found and find_zone(phrase, ctx.now):
        return "zone"
    return None


def split(ctx: Context, text: str) -> dict[str, str]:
    """Take the longest phrase that means something, again and again. The rest is topics."""
    words, found, start = text.split(), dict[str, str](), 0
    # A bare number is the count, unless it leads a line that has no other time.
    has_time = _SURE_TIME.search(text) is not None
    while start < len(words):
        for end in range(min(start + LONGEST_PHRASE, len(words)), start, -1):
            phrase = " ".join(words[start:end])
            if name := _meaning(ctx, phrase, found, start == 0 and not has_time):
                break
        if name == "count":
            phrase = _COUNT.sub(r"\1", phrase)
        if name or phrase.casefold() not in _FILLERS:
            name = name or "topics"
            found[name] = f"{found.get(name, '')} {phrase}".strip()
        start = end
    if "time" not in found and words[0][0].isdigit():
        found["time"] = words[0]
    return found
