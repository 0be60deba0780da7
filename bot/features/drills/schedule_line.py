"""Sorts `/schedule 9am new york mon-thu svm pca 2` into its arguments, in any order."""

import re

from bot.core.calendar.times import parse_time, parse_weekdays
from bot.core.calendar.zones import find_zone
from bot.core.context import Context

LONGEST_PHRASE_WORDS = 12

_COUNT = re.compile(r"[x×]?(\d{1,4})(?: ?(?:questions?|[x×q]))?,?", re.IGNORECASE)
_SURE_TIME = re.compile(r"\d[:.]\d\d\b|\d ?[ap]\.?m\b|\bat \d", re.IGNORECASE)
_FILLERS = {"at", "on", "in", "about", "every"}


def _argument_for(
    ctx: Context, phrase: str, found: dict[str, str], *, allows_bare_hour: bool
) -> str | None:
    """Return the name of the argument that a phrase is a value for, given those found so far."""
    may_be_time = "time" not in found and (allows_bare_hour or not phrase.isdigit())
    if may_be_time and parse_time(phrase) is not None:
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
    """Return /schedule's arguments by name, from one typed line.

    At each word, take the longest phrase that is a value of some argument. The rest is topics.
    """
    words = text.split()
    found: dict[str, str] = {}
    has_time = _SURE_TIME.search(text) is not None
    start = 0
    while start < len(words):
        # A bare number is the count, unless it leads a line that has no other time.
        allows_bare_hour = start == 0 and not has_time
        for end in range(min(start + LONGEST_PHRASE_WORDS, len(words)), start, -1):
            phrase = " ".join(words[start:end])
            if name := _argument_for(ctx, phrase, found, allows_bare_hour=allows_bare_hour):
                break
        if name == "count":
            phrase = _COUNT.sub(r"\1", phrase)
        if name or phrase.casefold() not in _FILLERS:
            name = name or "topics"
            found[name] = f"{found.get(name, '')} {phrase}".strip()
        start = end
    if "time" not in found and words[0][0].isdigit():
        # It was probably meant as the time, so let the refusal say that it is not one.
        found["time"] = words[0]
    return found
