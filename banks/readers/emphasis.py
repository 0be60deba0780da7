"""Keeps the emphasis that a question depends on, as in "What does the underlined word mean?"."""

import re

_WORDS_FOR_STYLES = {
    "underline": r"underlin|subrayad|sublinhad|soulign|unterstrichen|sottolineat|подч[её]ркн"
    r"|gạch chân|bergaris bawah|altı çizili|[划画]线|下線|밑줄",
    "bold": r"\bbold(?:ed|face)?\b|negrit[ao]|en gras|fettgedruckt|grassetto|жирн|in đậm"
    r"|cetak tebal",
    "italic": r"italic|italique|[ck]ursiv|курсив|in nghiêng|cetak miring",
    "highlight": r"highlighted|resaltad|surlign|выделенн",
}
_MENTION = re.compile(
    "|".join(f"(?P<{style}>{words})" for style, words in _WORDS_FOR_STYLES.items())
)
# Without groups and word boundaries, the search is much quicker.
_POSSIBLE_MENTION = re.compile("|".join(_WORDS_FOR_STYLES.values()).replace(r"\b", ""))


def mentioned_styles(text: str) -> set[str]:
    """Return the styles that a text speaks of."""
    lowered = text.lower()
    if not _POSSIBLE_MENTION.search(lowered):
        return set()
    return {found.lastgroup for found in _MENTION.finditer(lowered) if found.lastgroup}


def with_emphasis_marks(text: str) -> str:
    """Return text between the marks that stand for emphasis in a question: ‹like this›."""
    core = text.strip()
    return text.replace(core, f"‹{core}›") if core else text
