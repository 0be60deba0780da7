"""Tells a slip of the finger from another word."""

import re
from collections.abc import Collection

_NUMERAL = re.compile(r"[\d.]+|[ivxl]+")


def corrections(word: str, vocabulary: Collection[str]) -> list[str]:
    """Return the words of the vocabulary for which `word` could be a slip."""
    from rapidfuzz import process
    from rapidfuzz.distance import OSA

    # A short word that is in use means itself; a long one may be another spelling.
    if _NUMERAL.fullmatch(word) or (word in vocabulary and len(word) < 8):
        return []
    close = process.extract_iter(word, vocabulary, scorer=OSA.distance, score_cutoff=2)
    return sorted(meant for meant, edits, _ in close if edits and _is_slip(word, meant, edits))


def _is_slip(typed: str, meant: str, edits: float) -> bool:
    if typed == f"{meant}s":
        return len(meant) > 2
    length = max(len(typed), len(meant))
    if edits == 2:
        return length >= 10 and typed[:5] == meant[:5]
    if len(typed) != len(meant) or sorted(typed) == sorted(meant):
        return length >= 5 and typed[0] == meant[0]
    # A changed letter often makes another word: alkane, alkene; micro-, macro-.
    return length >= 8 and typed[:3] == meant[:3]
