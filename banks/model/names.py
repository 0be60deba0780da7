"""The names of topics: their words, ids and short forms."""

import re
import unicodedata

from banks.model.spelling import american, singular

_FILLERS = frozenset({"and", "the", "of", "for", "in", "to"})
_ACCENT = re.compile("[\u0300-\u036f\ufe0f]")
# "supervised" is no word of "semi-supervised".
_BOUND_PREFIX = re.compile(r"\b(non|un|semi|self|anti|multi) ")
_NUMBER_OR_WORD = re.compile(r"\d+(?:\.\d+)*|[^\s\d.+#]+[+#]*")
_BRACKETED = re.compile(r"([^()]+)\(([^()]+)\)")


def words(name: str) -> tuple[str, ...]:
    """Return the words that carry meaning, in one case, spelling and number."""
    plain = _ACCENT.sub("", unicodedata.normalize("NFKD", name).casefold())
    found = _NUMBER_OR_WORD.findall(_BOUND_PREFIX.sub(r"\1", _spaced(plain, keep=".+#")))
    meaningful = [word for word in found if word not in _FILLERS]
    return tuple(map(_base_form, meaningful or found))


def key(name_words: tuple[str, ...]) -> str:
    """Join words so that "k means" is "kmeans", while "1 2" is not "12"."""
    return "".join(f"{word}." if word[0].isdigit() else word for word in name_words)


def slug(name: str) -> str:
    """Return the id for a name: its words in lower case, joined by hyphens."""
    plain = unicodedata.normalize("NFKC", name).casefold()
    return "-".join(_spaced(plain, keep="+#_").split()) or name


def short_forms(name: str) -> tuple[str, ...]:
    """Split "Random Forests (RF)" into its abbreviation and its full name, in that order."""
    match = _BRACKETED.fullmatch(name)
    if not match:
        return ()
    outside = match[1].strip()
    inside = match[2].strip()
    short, full = sorted((outside, inside), key=len)
    is_abbreviation = " " not in short and sum(map(str.isupper, short)) > 1
    if is_abbreviation:
        return short, full
    return (outside,)  # The brackets hold a remark, such as "Part 1".


def _spaced(text: str, keep: str) -> str:
    """Replace punctuation and symbols with spaces, except those in `keep`."""
    # Marks are kept because Indic and Thai vowels are marks, which `\w` would drop.
    return "".join(c if c in keep or unicodedata.category(c)[0] in "LNM" else " " for c in text)


def _base_form(word: str) -> str:
    if word.isdigit():
        return word.lstrip("0") or "0"
    word = american(word)
    # Without a vowel it is an abbreviation, and HTTPS is not several HTTP.
    is_abbreviation = len(word) <= 3 or not re.search("[aeiou]", word)
    if is_abbreviation or word.endswith("ss"):
        return word
    return singular(word)
