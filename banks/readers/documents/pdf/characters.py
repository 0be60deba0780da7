"""Turns what a PDF says its glyphs are into the characters that a reader sees."""

import re
import unicodedata
from collections.abc import Collection, Iterator, Sequence

from banks.readers.blocks import UNREADABLE
from banks.readers.documents.fonts import from_symbol_font
from banks.readers.documents.pdf.page import Font

RIGHT_TO_LEFT = re.compile(r"[\u0590-\u065f\u066e-\u06ef\u06fa-\u08ff\ufb1d-\ufdff\ufe70-\ufefc]")
# PDFium gives this code for a hyphen at the end of a line.
_LINE_END_HYPHEN = "\x02"
_INVISIBLE = re.compile(r"[\u200b\u200e\u200f\u202a-\u202e\u2060-\u2069\ufeff]")
_NO_CHARACTER = re.compile(r"[\x00-\x1f\x7f-\x9f\ud800-\uf8ff\ufffd-\uffff]")
# Ligatures, the joined forms of Arabic letters, CJK radicals and the letters of formulas.
_VARIANT = re.compile(r"[\ufb00-\ufdff\ufe70-\ufefc\u2f00-\u2fd5\u210e\U0001d400-\U0001d7ff]")
# Calibri's ligatures come as their glyphs' numbers, and those of TeX's bitmap fonts as their codes.
_CALIBRI = {"Ɵ": "ti", "Ʃ": "tt", "Ō": "ft", "ƞ": "tf", "ƫ": "tti"}
_TEX = dict(
    zip(
        "\x0b\x0c\x0e\x0f\x1b\x1c\x1d\x1e\x1f",
        ["ff", "fi", "ffi", "ffl", "ff", "fi", "fl", "ffi", "ffl"],
        strict=True,
    )
)
_TEX_SIGNS = {
    "CMSY": {"0": "′", "h": "⟨", "i": "⟩", "k": "∥"},
    "MSAM": {"\x02": "☒", "\x03": "☐", "\x04": "■", "X": "✓", "6": "≤", ">": "≥"},
}
_GLYPH_NUMBER = re.compile(r"(?<=[a-z])[ƟƩŌƞƫ]|(?<=[A-Z])[ƟƩŌ](?=[a-z])|^Ɵ(?=[a-z])")
_LOST_IN_WORD = re.compile(rf"(?<=[^\W\d_]){UNREADABLE}|{UNREADABLE}(?=[a-zß-ž]{{2}})")
_HAS_T_LIGATURES = re.compile("Calibri|Carlito|Lato")
# What follows "fl" more often than "fi", and "tf" more often than "ft".
_AFTER_FL = re.compile(r"[aouy]|e(?:ct|x|e|sh|w|t|ak)|i[cgpnmt]")
_AFTER_FF = re.compile(r"e(?:r(?!c)|ct(?:ive|ed|s?\b))|or[dt]|ai|set|$")
_AFTER_TF = re.compile(r"o[rl]|ul|l|it")
_ACCENTS = dict(
    zip(
        "´`¨ˆ˜ˇ˘˙˚˝¯",
        "\u0301\u0300\u0308\u0302\u0303\u030c\u0306\u0307\u030a\u030b\u0304",
        strict=True,
    )
)
_ACCENT_BEFORE_LETTER = re.compile(r"([´¨ˆ˜ˇ˘˙˚˝])([aeiouıAEIOUncszrgyNCSZRGY])")
_CONSONANTS = "[\u0915-\u0939\u0958-\u095f]\u093c?"
_SIGN_BEFORE_SYLLABLE = re.compile(f"ि((?:{_CONSONANTS}्)*{_CONSONANTS})")
_ODD_WORD = re.compile(
    rf"""
      {UNREADABLE}
    | [^\W\d_][;{{}}|~^@$§¶†‡¤¦¨¬¯±¸]+[^\W\d_]       # a sign among letters
    | (?<![a-z])[a-z]{{1,2}}[A-Z]{{1,2}}(?![a-z]{{2}})   # capitals that start no word
    | [À-ÿ]{{4}}                                       # another alphabet read as Latin-1
    | ^[\u093e\u0940-\u094d] | [\u093e-\u094c][\u093e-\u094d]  # a vowel sign with no consonant
    | [\u0900-\u0dff][\u00c0-\u036f] | [\u00c0-\u036f][\u0900-\u0dff]
    """,
    re.VERBOSE,
)
_FEWEST_WORDS_TO_JUDGE = 12
_MOST_ODD_WORDS = 0.3


def is_attached(text: str) -> bool:
    """Say whether text starts with a mark that belongs to the letter before it."""
    return text[:1] >= "\u0300" and unicodedata.category(text[0]).startswith("M")


def readable(text: str, font: Font, unmapped: Collection[int]) -> str:
    """Return a word with `UNREADABLE` for what cannot be known.

    At the places in `unmapped` it has only a glyph's code, for which the PDF names no character.
    """
    if font.signs:
        return "".join(_sign(char, font) for char in text)
    text = "".join(
        _from_code(char, font) if place in unmapped else char for place, char in enumerate(text)
    )
    text = text.replace(_LINE_END_HYPHEN, "-").replace("\xad", "-").replace("\xa0", " ")
    text = text.encode("utf-16", "surrogatepass").decode("utf-16", "replace")
    text = _INVISIBLE.sub("", text)
    text = _VARIANT.sub(lambda variant: unicodedata.normalize("NFKC", variant[0]), text)
    return _NO_CHARACTER.sub(UNREADABLE, text)


def _sign(char: str, font: Font) -> str:
    # Most programs have already turned the Symbol font's codes into the right characters.
    is_code = "\uf000" <= char <= "\uf0ff" or font.signs != "symbol" or "A" <= char.upper() <= "Z"
    return _NO_CHARACTER.sub(UNREADABLE, from_symbol_font(char, font.signs) if is_code else char)


def _from_code(char: str, font: Font) -> str:
    if char in _CALIBRI:
        return char
    if sign := _TEX_SIGNS.get(font.name.rstrip("0123456789"), {}).get(char):
        return sign
    if not font.name:
        return _TEX.get(char, char)
    return UNREADABLE


def with_ligatures(text: str, sizes: Iterator[tuple[float, float]], font: Font) -> str:
    """Return a Latin word with its unnamed ligatures restored, given the size of each."""
    rest = text.replace(UNREADABLE, "")
    is_latin = all(char < "\u0250" or not char.isalpha() for char in rest)
    if not is_latin or font.is_for_maths or font.signs or text.count(UNREADABLE) > 2:
        return text
    is_short_word = _HAS_T_LIGATURES.search(font.name) and rest[:1].islower()
    if not _LOST_IN_WORD.search(text) and not is_short_word:
        return text
    first, *parts = text.split(UNREADABLE)
    for part in parts:
        width, height = next(sizes, (0.0, 0.0))
        first += _ligature(width, height, part, font) + part
    return first


def _ligature(width: float, height: float, following: str, font: Font) -> str:
    """Return the ligature that a glyph is, by its size and the letters after it."""
    if not 0.45 < width < 1.1 or not 0.5 < height < 1:
        return UNREADABLE
    if _HAS_T_LIGATURES.search(font.name):
        if height < 0.63:
            return "tt"
        if width > 0.78:
            return "tti"
        if width > 0.6:
            return "tf" if _AFTER_TF.match(following) else "ft"
        if width > 0.545:
            # An accent rises higher than a dot.
            return "tí" if height > 0.685 else "ti"
    last = "l" if _AFTER_FL.match(following) else "i"
    if width > 0.78:
        return f"ff{last}"
    return "ff" if _AFTER_FF.match(following) else f"f{last}"


def composed(text: str) -> str:
    """Return a whole word with its ligatures spelt, and on its letters the accents drawn apart."""
    text = _GLYPH_NUMBER.sub(lambda glyph: _CALIBRI[glyph[0]], text)
    text = _ACCENT_BEFORE_LETTER.sub(
        lambda pair: pair[2].replace("ı", "i") + _ACCENTS[pair[1]], text
    )
    return unicodedata.normalize("NFC", text)


def unreversed(ligature: str) -> str:
    """Return the characters of one glyph, which PDFium reverses if they are read from the right."""
    if not RIGHT_TO_LEFT.search(ligature):
        return ligature
    # Alef joins no letter after it, so this is right in whichever order the PDF has the two.
    return re.sub("^([اأإآ])ل$", r"ل\1", ligature[::-1])


def with_vowel_signs_moved(text: str) -> str:
    """Return Devanagari that is in the order of its glyphs with "ि" after its consonants."""
    return _SIGN_BEFORE_SYLLABLE.sub(r"\1ि", text)


def is_gibberish(words: Sequence[str]) -> bool:
    """Say whether the words of one font are too odd to be what its glyphs show."""
    long = [word for word in words if len(word) > 2 and not word[0].isdigit()]
    odd = {word for word in long if _ODD_WORD.search(word)}
    distinct = len(set(long))
    return distinct >= _FEWEST_WORDS_TO_JUDGE and len(odd) > _MOST_ODD_WORDS * distinct
