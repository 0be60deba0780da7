"""How long a match's question lasts, and what an answer earns on the match's own podium."""

import re
from datetime import timedelta

from banks.markup.rendition import as_text
from banks.model.question import Kind, Question

READ_CHARS_A_SECOND = 15
LONGEST_SECS = 120

# A typed answer takes a form, or a trip to the private chat.
_THINKING_SECS = {Kind.CHOICE: 15, Kind.MULTI: 25, Kind.TEXT: 35, Kind.NUMBER: 50}
_WORKING_SECS = 25
# A number, perhaps with a short unit, or a small formula.
_FIGURE = re.compile(r"(?=.*\d)(?!.*[^\W\d]{4}).{1,40}")


def thinking_time(question: Question) -> timedelta:
    """Allow for reading it and for its kind, and for sums if its options are all figures."""
    texts = [option.text for option in question.options]
    secs = (
        _THINKING_SECS[question.kind] + len(question.prompt + "".join(texts)) / READ_CHARS_A_SECOND
    )
    if texts and all(_FIGURE.fullmatch(as_text(text).text) for text in texts):
        secs += _WORKING_SECS
    return timedelta(seconds=min(5 * round(secs / 5), LONGEST_SECS))
