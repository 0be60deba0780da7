"""Unicode's superscript and subscript characters."""

from collections.abc import Mapping


def _table(ordinary: str, small: str) -> dict[str, str]:
    return dict(zip(ordinary, small, strict=True))


# What exponents and indices are made of in running text. Nearly every font has these.
COMMON_SUPERSCRIPTS = _table("0123456789+-−–=()ni", "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁻⁻⁼⁽⁾ⁿⁱ")
COMMON_SUBSCRIPTS = _table("0123456789+-−–=()", "₀₁₂₃₄₅₆₇₈₉₊₋₋₋₌₍₎")

# All that a formula can use.
SUPERSCRIPTS = COMMON_SUPERSCRIPTS | _table(
    "abcdefghjklmoprstuvwxyzABDEGHIJKLMNOPRTUVW⊤⊺′",
    "ᵃᵇᶜᵈᵉᶠᵍʰʲᵏˡᵐᵒᵖʳˢᵗᵘᵛʷˣʸᶻᴬᴮᴰᴱᴳᴴᴵᴶᴷᴸᴹᴺᴼᴾᴿᵀᵁⱽᵂᵀᵀ′",
)
SUBSCRIPTS = COMMON_SUBSCRIPTS | _table("aehijklmnoprstuvx", "ₐₑₕᵢⱼₖₗₘₙₒₚᵣₛₜᵤᵥₓ")


def in_script(text: str, script: Mapping[str, str]) -> str:
    """Return the text in the characters of one of these tables, or "" if it lacks any of them."""
    if not set(text) <= script.keys():
        return ""
    return "".join(script[char] for char in text)
