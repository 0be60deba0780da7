"""Wording for the command line, which is always English."""


def counted(count: int, noun: str) -> str:
    """Return a count and its noun, as in "1 question" and "1,200 questions"."""
    return f"{count:,} {noun}" if count == 1 else f"{count:,} {noun}s"
