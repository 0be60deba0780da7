"""Reads English options, the one language in which we know the words that point at other options.

They are a small, closed class: quantifiers, ordinals, pronouns and words of place. An option
that is English and has none of them means the same anywhere.
"""

import re
from functools import lru_cache

from banks.model.question import Question
from banks.order.wording import prose_of, words_of


def _set(words: str) -> frozenset[str]:
    return frozenset(words.split())


# These pick some options by their place, which any move would change.
_PICKING = _set(
    """first second third fourth fifth last former latter previous preceding next top bottom upper
    middle 1st 2nd 3rd 4th two three except"""
)
# These take in all the options before them, in whatever order.
_GATHERING = _set(
    """all none both neither either any each every everything nothing something anything these
    those them they above below foregoing aforementioned aforesaid earlier listed mentioned stated
    other others else rest remaining combination option options choice choices answer answers
    alternative alternatives statement statements several four whatever whichever named said
    cited before prior list lot ones mix responses possibilities"""
)
_BY_PLACE = _PICKING - _set("two three except") | _set(
    "both neither either above below foregoing aforementioned aforesaid earlier"
)
_FILLING = _set(
    """the a an of and or nor but not no only just one ones is are be can could apply applies
    correct incorrect right wrong true false valid given more than together item items here"""
)
# Common in English, and rare as words of other languages.
_COMMON = _set(
    """the and not with without from that this which what who whom whose when where why how
    were does it its into than then they their there between only more less most
    always never can cannot would should you your true false yes high low large small"""
)
# Common in English, and in some other language too.
_ALSO_COMMON = _set("of or for by are is in to an on as at has be do was no if")
_SPELLING = re.compile(
    r"\w\w(?:ing|tion|sion|ness|ity|ally|ely|tly|ous|ful|less|ship|ure|ance|ence|ical|ized?|[^aeiou]ed"
    r"|ive|ic|ory|ary|[cg]y)s?$|ght|ough|^wh|^th[aeiour]|[aeiou]tch|ea[dklmnrt]"
    r"|\w{3}(?:ment|ate|ism|ist|ward|wise)s?$|[aeiou]ck|ph[aeiory]|[eo]ws?$|[aeiou]([lsf])\1$"
)
_PLACE_IN_REMARK = re.compile(
    r"\b(?:first|second|third|fourth|fifth|last|final|former|latter) (?:two |three )?"
    r"(?:(?:option|choice|answer|alternative|statement)s?|ones?|is|are|and)\b",
    re.IGNORECASE,
)
_STEM_CHARS = 5


@lru_cache(maxsize=64)
def is_english(question: Question) -> bool:
    """Say whether a question has English's commonest words, and nearly only its letters."""
    text = " ".join(map(prose_of, question.texts))
    words = [word for word in words_of(text) if len(word) > 1]
    foreign = sum(not word.isascii() for word in words)
    common = sum(word in _COMMON for word in words)
    likely = common + sum(word in _ALSO_COMMON for word in words)
    return common > 0 and likely >= len(words) / 10 and foreign <= len(words) / 5


def is_only_reference(text: str) -> bool:
    """Say whether a text has nothing but words that point at other options: "all of these"."""
    words = set(words_of(text))
    is_pointing = bool(words & _GATHERING) or (bool(words & _PICKING) and len(words) > 1)
    return is_pointing and words <= _PICKING | _GATHERING | _FILLING


def is_reference_by_place(text: str) -> bool:
    """Say whether such a text depends on where it stands, as "none of them" does not."""
    return is_only_reference(text) and not _BY_PLACE.isdisjoint(words_of(text))


def picks_by_place(text: str) -> bool:
    """Say whether a text may name some options by their place: "the first two"."""
    return not _PICKING.isdisjoint(re.findall(r"[\w-]+", text.casefold()))


def remarks_name_a_place(question: Question) -> bool:
    remarks = question.explanation, *(option.note for option in question.options)
    return any(map(_PLACE_IN_REMARK.search, remarks))


def is_plain_option(question: Question, place: int) -> bool:
    """Say whether an option is English, or the question's own words, and points at no other."""
    words = [word for word in words_of(prose_of(question.options[place].text)) if len(word) > 1]
    if not is_english(question) or not all(word.isascii() for word in words):
        return False
    if not (_GATHERING.isdisjoint(words) and _PICKING.isdisjoint(words)):
        return False
    # Not the other trailing option: "all of the above" and "none of the above" share their words.
    leading = question.options[: min(place, len(question.options) - 2)]
    around = " ".join((question.prompt, *(option.text for option in leading)))
    stems = {word[:_STEM_CHARS] for word in words_of(around) if len(word) > 2}
    return not words or any(
        word in _COMMON or word[:_STEM_CHARS] in stems or _SPELLING.search(word) for word in words
    )
