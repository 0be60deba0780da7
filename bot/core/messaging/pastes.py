"""Puts together a long paste, which a chat app cuts into messages and trims at each cut."""

from collections.abc import Sequence

# The longest message, in UTF-16 code units.
MESSAGE_UNITS = 4096
# Every part but the last has at least this length.
PART_CHARS = 2000


def may_continue(part: str) -> bool:
    """Return whether a message is long enough for another part to follow it."""
    return len(part) >= PART_CHARS


def is_paste(text: str) -> bool:
    """Return whether a message is too long to be a typed answer."""
    return len(text.strip().splitlines()) > 2 or may_continue(text)


def join_parts(parts: Sequence[str]) -> str:
    """Return the whole paste, with the text's commonest line break wherever one was trimmed."""
    blank = sum(part.count("\n\n") for part in parts)
    single = sum(part.count("\n") for part in parts) - 2 * blank
    usual = "\n\n" if blank > single else "\n"
    ended = [part if _fills_a_message(part) else part + usual for part in parts[:-1]]
    return "".join([*ended, *parts[-1:]])


def _fills_a_message(part: str) -> bool:
    """Return whether a part was cut where the room ran out, even in a word or a number."""
    return len(part.encode("utf-16-le", "surrogatepass")) == 2 * MESSAGE_UNITS
