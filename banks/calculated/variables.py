"""The values that a variable may take: `1..9`, `0.1..0.9`, `10..100 step 5` or `2, 3, 5`."""

import re
from decimal import Decimal
from random import Random

from banks.messages import _
from banks.model.drafts import ReadError, quoted

_NUMBER = r"[-+]?(?:\d{1,12}(?:\.\d{1,9})?|\.\d{1,9})"
_RANGE = re.compile(rf"({_NUMBER}) *(?:\.\.|to) *({_NUMBER})(?: +step +({_NUMBER}))?", re.ASCII)
_LIST = re.compile(rf"{_NUMBER}(?:, +{_NUMBER})*", re.ASCII)


def draw_value(name: str, allowed: str, rng: Random) -> float:
    """Return one of the values that a variable is allowed, at random."""
    text = allowed.replace("−", "-").strip()
    if _LIST.fullmatch(text):
        return float(rng.choice(text.split(",")))
    if found := _RANGE.fullmatch(text):
        low, high = Decimal(found[1]), Decimal(found[2])
        places = max(len(end.partition(".")[2]) for end in (found[1], found[2]))
        step = Decimal(found[3]) if found[3] else Decimal(1).scaleb(-places)
        if step > 0 and low <= high:
            return float(low + step * rng.randint(0, int((high - low) // step)))
    raise ReadError(
        _(
            "the variable {name} is {values}. Write a rising range, such as "
            "1..9 or 0.1..0.9 step 0.2, or a list such as [2, 3, 5].",
            name=quoted(name),
            values=quoted(allowed),
        )
    )
