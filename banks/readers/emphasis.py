"""Keeps the emphasis that a question depends on, as in "What does the underlined word mean?"."""

import re

_MENTIONS = {
    "underline": r"underlin|subrayad|sublinhad|soulign|unterstrichen|sottolineat|подч[её]ркн"
    r"|gạch chân|bergaris bawah|altı çizili|[划画]线|下線|밑줄",
    "bold": r"\bbold(?:ed|face)?\b|negrit[ao]|en gras|fettgedruckt|grassetto|жирн|in đậm"
    r"|cetak tebal",
    "italic": r"italic|italique|[ck]ursiv|курсив|in nghiêng|cetak miring",
    "highlight": r"highlighted|resaltad|surlign|выделенн",
}
_ANY = re.compile("|".join(f"(?P<{style}>{words})" for style, words in _MENTIONS.items()))
# Without groups and word boundaries, the search is much quicker.
_HINT = re.compile("|".join(_MENTIONS.values()).replace(r"\b", ""))


def mentioned(text: str) -> set[str]:
    """Return the styles that a text speaks of."""
    lowered = text.lower()
    if not _HINT.search(lowered):
        return set()
    return {found.lastgroup for found in _ANY.finditer(lowered) if found.lastgroup}


def stressed(text: str) -> str:
    core = text.strip()
    return text.replace(core, f"‹{core}›") if core else text
