"""Finds where a question with no number begins."""

import re

from banks.readers.prose.headings import could_be_heading
from banks.readers.prose.lines import Line, LineRole

# What a prompt shows, rather than says: code, a picture, a table, a formula or a list.
_EXHIBIT = re.compile(r"\s*+(?:```|~~~|`.*`$|!\[|\||\$\$|\\\[|[-*•>] |[IVXivx]{1,4}[.)] )")


def prompt_start(lines: list[Line], *, is_first: bool, is_shared: bool) -> int:
    """Return the place of the prompt's first line among the lines above its options.

    `is_first` says that no question is open above them, and `is_shared` that they may begin with
    the rest of its explanation.
    """
    starts = [
        i
        for i in range(1, len(lines))
        if lines[i - 1].role is LineRole.BLANK and lines[i].role is not LineRole.BLANK
    ]
    while len(starts) > (not is_first) and _EXHIBIT.match(lines[starts[-1]].whole):
        starts.pop()
    if not starts:
        return max(len(lines) - 1, 0) if is_shared else int(is_first and _has_title(lines))
    # A question may follow what it shows, and that may follow its introduction.
    shows = len(starts) > 1 and _EXHIBIT.match(lines[starts[-2]].whole)
    is_led = shows and starts[-2] > 1 and lines[starts[-2] - 2].whole.endswith(":")
    return (0, *starts)[-3] if is_led and (starts[2:] or is_first) else starts[-1]


def _has_title(lines: list[Line]) -> bool:
    if len(lines) < 2 or not lines[-1].whole.endswith("?") or not could_be_heading(lines[0]):
        return False
    title = lines[0].text
    return len(title.split()) < 6 and not title.endswith(":") and lines[1].whole[:1].isupper()
