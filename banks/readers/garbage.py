"""Tunes the garbage collector for reading a file."""

import gc
from collections.abc import Iterator
from contextlib import contextmanager

_NEW_OBJECTS_PER_COLLECTION = 10_000
_NEVER = 10**9


@contextmanager
def collecting_only_new_objects() -> Iterator[None]:
    """Spare the collector its walks over older objects, as a reading keeps nearly all of them."""
    # It is not turned off, because the parser of each XML part refers to itself.
    thresholds = gc.get_threshold()
    gc.set_threshold(_NEW_OBJECTS_PER_COLLECTION, _NEVER)
    try:
        yield
    finally:
        gc.set_threshold(*thresholds)
