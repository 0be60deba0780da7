"""Tells a misspelling from another word, by the kind of edit and where in the word it falls.

Edit distance cannot: "absorption" is as close to "adsorption" as to "absorptoin".
"""

import re

# At this length only swaps and doubled letters pass: "neutron" less one letter is "neuron".
MIN_LETTERS = 7
# Words this long have hardly any neighbours, so any stray letter is a slip.
LONE_LETTERS = 12

_VOWELS = frozenset("aeiouy")
_SOUND_ALIKE = ("aei", "aeo", "iy", "cs", "sz", "ck")
# Most stray fingers land beside the key; allowing other rows would admit many more real words.
_KEY_ROWS = "qwertyuiop asdfghjkl zxcvbnm"
# Latin, Greek and Cyrillic. In other scripts one character can be a word, such as "not".
_ALPHABETIC = re.compile("[a-z\u00c0-\u052f]+")
_ROMAN_OR_DNA = re.compile("[mdclxvi]+|[acgtu]+")
_BRITISH = re.compile(r"(?<=\w\w[iy])s(?=e|ing|at)|(?<=\w{3})our|(?<=\w\w[tb])re(?=s?$)")
_AMERICAN = {"s": "z", "our": "or", "re": "er"}
# Swapping one for another makes a new word: sulfate, sulfite; employer, employee.
_ENDING = re.compile("|[aeiyo]ne|[aio][dts]e|[ao]l|yl|an?|e[edrnt]?|ess?|[iy]|o|i[tf]y|is[mt]|i?um")
# The parts that are one slip apart and that no rule of position catches.
_CONTRASTS = (
    ("meth", "eth"),
    ("micro", "macro"),
    ("intra", "intro"),
    ("ante", "anti"),
    ("deci", "deca"),
    ("tera", "tetra"),
    ("comple", "compli"),
    ("colom", "colum"),
    ("causal", "casual"),
    ("conform", "confirm"),
    ("crete", "creet"),
    ("desert", "dessert"),
)


def is_spelling_of(typed: str, meant: str) -> bool:
    """Say whether `typed` is the word `meant`, give or take a plural, a dialect and one slip."""
    if not (_ALPHABETIC.fullmatch(typed) and _ALPHABETIC.fullmatch(meant)):
        return typed == meant
    if _singular(_american(typed)) == _singular(_american(meant)):
        return True
    if _are_different_words(_singular(typed), _singular(meant)):
        return False
    is_long = len(_singular(meant)) > MIN_LETTERS
    return len(meant) >= MIN_LETTERS and any(
        _is_slip(form(typed), form(meant), is_long) for form in (str, _american, _singular)
    )


def shared_start(a: str, b: str) -> int:
    """Return how many characters the two have in common before they first differ."""
    shorter = min(len(a), len(b))
    return next((n for n in range(shorter) if a[n] != b[n]), shorter)


def _american(word: str) -> str:
    return _BRITISH.sub(lambda m: _AMERICAN[m[0]], word)


def _singular(word: str) -> str:
    # Without a vowel it is an abbreviation, and HTTPS is not several HTTP.
    if len(word) < 5 or word.endswith(("ss", "us", "is")) or _VOWELS.isdisjoint(word):
        return word
    return word[:-3] + "y" if word.endswith("ies") else word.removesuffix("s")


def _are_different_words(a: str, b: str) -> bool:
    shared = shared_start(a, b)
    stems = range(max(shared - 2, 0), shared + 1)
    return (
        bool(_ROMAN_OR_DNA.fullmatch(b))
        or any(_ENDING.fullmatch(a, stem) and _ENDING.fullmatch(b, stem) for stem in stems)
        or any(a.replace(x, y) == b or b.replace(x, y) == a for x, y in _CONTRASTS)
    )


def _is_slip(typed: str, meant: str, is_long: bool) -> bool:
    at = shared_start(typed, meant)
    got, wanted = typed[at:], meant[at:]
    # Prefixes live at the start: (a)symmetric, (m)ethanol, afferent and efferent.
    if at == 0:
        return False
    if len(got) == len(wanted):
        if got[:2] == wanted[1::-1] and got[2:] == wanted[2:]:
            return True
        # Three letters cover ab- and ad-, pre- and pro-, infra- and intra-.
        return is_long and at >= 3 and got[1:] == wanted[1:] and _are_confused(got[0], wanted[0])
    if got[1:] != wanted and got != wanted[1:]:
        return False
    letter = max(got, wanted, key=len)[0]
    if letter == meant[at - 1] or len(meant) >= LONE_LETTERS:
        return True
    if at == 1 or not is_long:
        return False
    is_dropped = len(got) < len(wanted)
    return is_dropped or letter in _VOWELS or any(_touch(letter, c) for c in meant[at - 1 : at + 1])


def _are_confused(a: str, b: str) -> bool:
    return _touch(a, b) or any(a in alike and b in alike for alike in _SOUND_ALIKE)


def _touch(a: str, b: str) -> bool:
    return a + b in _KEY_ROWS or b + a in _KEY_ROWS
