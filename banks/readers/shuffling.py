"""Reads the values of a question's `shuffle`, besides yes and no, in our YAML and our sheets."""

from dataclasses import replace

from banks.model.drafts import Draft
from banks.model.question import LETTERS

_COUNTS = {str(count): count for count in range(2, len(LETTERS) + 1)}


def with_shuffle(draft: Draft, written: str) -> Draft | None:
    """Apply "auto", or the number of options that move. Return None for any other value."""
    if written in _COUNTS:
        question = replace(draft.question, movable=_COUNTS[written])
        return replace(draft, question=question, shuffle=True)
    if written.casefold() == "auto":
        return replace(draft, is_ordered=True)
    return None
