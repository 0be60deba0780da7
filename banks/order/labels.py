"""Finds the labels of options, in any alphabet, where a question's texts cite them."""

import re
import unicodedata

from banks.model.alphabets import ALPHABETS
from banks.model.question import LETTERS, Question
from banks.order import english
from banks.order.wording import prose_of

# Chinese, Japanese, Korean and Thai put no space between a Latin label and their own words.
_IN_WORD = r"0-9A-Za-z\u00c0-\u024f\u0300-\u0dff\u1e00-\u1fff_"
_LONE = re.compile(rf"(?<![{_IN_WORD}'’])[^\W\d_](?![{_IN_WORD}]|['’]\w)|[①-⑩]")
_NUMERALS = re.compile(r"(?<![\w.,])(?:[1-9]|[IV]{1,3})(?!\w|[.,]\d)")
_NO_LABEL_IN_ENGLISH = re.compile(
    r"""
      # The article, unless the next word could only follow a noun.
      \b[Aa]\ (?!(?:and|or|nor|but|is|are|was|has|does|would|only|to|plus|with|\w|\w{1,4}\ [B-J])\b)
      (?=[\w"“'‘(])
    | [α-ω] | °[CF]
    | (?<=\b\w)\([^()\n]*\)   # the arguments of f(a, b)
    | \b(?:[a-z]\.){2,}         # i.e.
    """,
    re.VERBOSE,
)
_SMALL_VARIABLE = re.compile(r"(?<!\()\b[a-j]\b(?!\)|,? (?:(?:and|or|nor) )?[a-j]\b)")
_MAX_WORDS_BESIDE_LABELS = 6


def cites_labels(question: Question) -> bool:
    """Say whether an option, a note or the explanation has a letter that could be a label."""
    count = len(question.options)
    options = "\n".join(prose_of(option.text) for option in question.options)
    notes = (option.note for option in question.options)
    remarks = prose_of("\n\n".join((question.explanation, *notes)))
    if english.is_english(question):
        options = _NO_LABEL_IN_ENGLISH.sub("", options)
        remarks = _SMALL_VARIABLE.sub("", _NO_LABEL_IN_ENGLISH.sub("", remarks))
    return bool(_labels_in(f"{options}\n{remarks}", count)) or names_several_labels(question)


def names_several_labels(question: Question) -> bool:
    """Say whether an option is little more than a list of labels, as "A y B son correctas" is."""
    texts = [prose_of(option.text) for option in question.options]
    if english.is_english(question):
        texts = [_NO_LABEL_IN_ENGLISH.sub("", text) for text in texts]
    count = len(texts)
    labels = [_labels_in(text, count) for text in texts]
    # Letters that every option has are the question's own symbols.
    if all(labels):
        return False
    for place in range(2, count):
        is_short = len(texts[place].split()) <= count + _MAX_WORDS_BESIDE_LABELS
        if is_short and len(labels[place]) > 1:
            return True
    return any(_lists_numerals(question, place) for place in range(max(count - 2, 2), count))


def _labels_in(text: str, count: int) -> set[str]:
    labels = "".join(alphabet[:count] for alphabet in (LETTERS, *ALPHABETS))
    found = {_upper(letter) for letter in _LONE.findall(text)}
    return found & set(labels)


def _upper(letter: str) -> str:
    return unicodedata.normalize("NFKC", letter).upper() if letter.isalpha() else letter


def _lists_numerals(question: Question, place: int) -> bool:
    """Say whether an option reads like "1 and 2", where the options before it have no numerals."""
    texts = [prose_of(option.text) for option in question.options]
    is_list = len(set(_NUMERALS.findall(texts[place]))) > 1
    return is_list and not any(re.search(r"\d|\b[IV]+\b", text) for text in texts[:2])
