"""Sorts `/schedule 9am new york mon-thu svm pca 2` into its arguments, in any order."""

import re

from bot.context import Context
from bot.rules.spellings import read_days, read_time
from bot.rules.zones import find_zone

LONGEST_PHRASE = 12

_COUNT = re.compile(r"[x×]?(\d{1,4})(?: ?(?:[x×q]|questions?))?,?", re.IGNORECASE)
_FILLERS = {"at", "on", "in", "about", "every"}


def _meaning(ctx: Context, phrase: str, found: dict[str, str], is_first: bool) -> str | None:
    # A bare number is a time only at the front; later it is the count.
    if "time" not in found and (is_first or not phrase.isdigit()) and read_time(phrase) is not None:
        return "time"
    # A topic wins over a zone: a history class may well have one called France.
    if ctx.catalog.index.exact(phrase):
        return "topics"
    if read_days(phrase):
        return "days"
    if "count" not in found and _COUNT.fullmatch(phrase):
        return "count"
    if "zone" not in found and find_zone(phrase, ctx.now):
        return "zone"
    return None


def split(ctx: Context, text: str) -> dict[str, str]:
    """Take the longest phrase that means something, again and again. The rest is topics."""
    words, found, start = text.split(), dict[str, str](), 0
    while start < len(words):
        for end in range(min(start + LONGEST_PHRASE, len(words)), start, -1):
            phrase = " ".join(words[start:end])
            if name := _meaning(ctx, phrase, found, start == 0):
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
