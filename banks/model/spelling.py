"""Different spellings of one word: British and American, plural and singular, and typos."""

import re
from collections.abc import Collection

_NUMERAL = re.compile(r"[\d.]+|[ivxl]+")
# Only spellings that are the same word wherever they occur, so not metre and meter.
_ISE = re.compile(r"(?<=[a-z]{3}[b-df-hj-np-tv-z]i)s(?=(?:e[ds]?|ers?|ing|ations?)$)")
_OUR = re.compile(r"(col|behavi|neighb|flav|fav|hon|harb|lab|tum|hum|rum|vap|arm|\bod)our")
_RE = re.compile(r"(\bcent|\bfib|lit|theat|calib|(?:kilo|centi|milli|nano)met)re(?=s?$)")
_ES_PLURAL = re.compile(r"(?:[sxz]|[cs]h)es$")


def american(word: str) -> str:
    """Return the American spelling of a lower-case word."""
    word = _ISE.sub("z", word)
    if "our" in word:
        word = _OUR.sub(r"\1or", word)
    if word.endswith(("re", "res")):
        word = _RE.sub(r"\1er", word)
    return word


def singular(word: str) -> str:
    """Return a word without the ending -s or -ies of an English plural."""
    if word.endswith("ies"):
        return word.removesuffix("ies") + "y"
    return word.removesuffix("s")


def plural_stem(word: str) -> str:
    """Do as `singular` does, but take all of -es off "boxes", and so off "bases" too."""
    return word.removesuffix("es") if _ES_PLURAL.search(word) else singular(word)


def corrections(word: str, vocabulary: Collection[str]) -> list[str]:
    """Return the words of the vocabulary for which `word` could be a typo."""
    from rapidfuzz import process
    from rapidfuzz.distance import OSA

    # A short word that is in use means itself; a long one may be another spelling.
    if _NUMERAL.fullmatch(word) or (word in vocabulary and len(word) < 8):
        return []
    close = process.extract_iter(word, vocabulary, scorer=OSA.distance, score_cutoff=2)
    return sorted(meant for meant, edits, _ in close if edits and _is_typo(word, meant, edits))


def _is_typo(typed: str, meant: str, edits: float) -> bool:
    if typed == f"{meant}s":
        return len(meant) > 2
    length = max(len(typed), len(meant))
    if edits == 2:
        return length >= 10 and typed[:5] == meant[:5]
    is_letter_added_or_lost = len(typed) != len(meant)
    are_letters_swapped = sorted(typed) == sorted(meant)
    if is_letter_added_or_lost or are_letters_swapped:
        return length >= 5 and typed[0] == meant[0]
    # A changed letter often makes another word: alkane, alkene; micro-, macro-.
    return length >= 8 and typed[:3] == meant[:3]
