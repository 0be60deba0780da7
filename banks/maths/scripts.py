"""Unicode's superscript and subscript characters."""

from collections.abc import Mapping


def _table(ordinary: str, small: str) -> dict[str, str]:
    return dict(zip(ordinary, small, strict=True))


# Nearly every font has these.
_BASIC_SUPERSCRIPTS = _table("0123456789+−=()ni", "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁼⁽⁾ⁿⁱ")
_BASIC_SUBSCRIPTS = _table("0123456789+−=()", "₀₁₂₃₄₅₆₇₈₉₊₋₌₍₎")

# For the running text of a document, where a hyphen or a dash is typed for a minus.
COMMON_SUPERSCRIPTS = _BASIC_SUPERSCRIPTS | _table("-–", "⁻⁻")
COMMON_SUBSCRIPTS = _BASIC_SUBSCRIPTS | _table("-–", "₋₋")

# For a formula, where a hyphen is part of a word.
SUPERSCRIPTS = _BASIC_SUPERSCRIPTS | _table(
    "abcdefghjklmoprstuvwxyzABDEGHIJKLMNOPRTUVW⊤⊺′",
    "ᵃᵇᶜᵈᵉᶠᵍʰʲᵏˡᵐᵒᵖʳˢᵗᵘᵛʷˣʸᶻᴬᴮᴰᴱᴳᴴᴵᴶᴷᴸᴹᴺᴼᴾᴿᵀᵁⱽᵂᵀᵀ′",
)
SUBSCRIPTS = _BASIC_SUBSCRIPTS | _table("aehijklmnoprstuvx", "ₐₑₕᵢⱼₖₗₘₙₒₚᵣₛₜᵤᵥₓ")


def in_script(text: str, script: Mapping[str, str]) -> str:
    """Return the text in the characters of one of these tables, or "" if it lacks any of them."""
    if not set(text) <= script.keys():
        return ""
    return "".join(script[char] for char in text)
