"""Tunes the garbage collector for reading a file."""

import gc
from collections.abc import Iterator
from contextlib import contextmanager

NEVER = 10**9
# The parser of each XML part refers to itself, so only the collector frees it.
_WHILE_PARSING = 10_000


@contextmanager
def collecting_only_new_objects(every: int = _WHILE_PARSING) -> Iterator[None]:
    """Spare the collector its walks over older objects, as a reading keeps nearly all of them."""
    thresholds = gc.get_threshold()
    gc.set_threshold(every, NEVER)
    try:
        yield
    finally:
        gc.set_threshold(*thresholds)
