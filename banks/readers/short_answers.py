"""Gives a question with no options the kind that its answer allows."""

import re
from contextlib import suppress
from dataclasses import replace

from banks.grading.quantities import quantity_in
from banks.grading.tolerance import bounds_around, key_in, scale_of
from banks.grading.units import CURRENCIES
from banks.model.drafts import ReadError
from banks.model.question import Kind, Option, Question
from banks.model.vocabulary import APOSTROPHES, TRUE_AND_FALSE, TRUTH_PAIRS, TRUTH_WORDS, TruthPair
from banks.readers.vocabulary import CROSSES, TICKS

_INITIALS = {word[0]: word for word in TRUE_AND_FALSE}
_WORD_AND_REMARK = re.compile(
    r"([^\s\d.,:;!。]++)(?:[.!。]?$|[.,:;!]\s++|\s++[-–—]\s++|\s++(?=\()|\n)(.*)", re.DOTALL
)
_TRAILING_VERDICT = re.compile(
    r"(?:(?<=[.?!])\s++|\s[-–—→=:]\s|\s(?=[(\[]))(?:[-–—→] )?"
    r"[(\[]?(True|False|TRUE|FALSE|[TF](?=[)\]]))[)\].]?$"
)
_ENDS_IN_TRUE_OR = re.compile(r"true\W+(?:or\W+)?$", re.IGNORECASE)
_BRACKETED = re.compile(r"[(（]\s*+(\w++|\W)\s*+[)）][.。]?$")
_SIGNS = frozenset(TICKS + CROSSES)
_CHINESE = re.compile("[\u4e00-\u9fff]")
_CHINESE_PAIR = TruthPair("对", "错")
_PAIRS_BY_INITIAL = (
    TruthPair("Richtig", "Falsch"),
    TruthPair("Certo", "Errado"),
    TruthPair("Benar", "Salah"),
)
_MAX_VERDICT_CHARS = 20
_NUMBER = re.compile(r"[-−]?(?:0|[1-9]\d{0,14})(?:\.\d{1,9})?%?")
_STARTS_AS_NUMBER = re.compile(rf"(?:[{CURRENCIES}] ?)?[-−+]?\.?\d")
_UP_TO_THREE_WORDS = re.compile(r"[^\W_]++(?:[ '’-][^\W_]++){0,2}")
_LEADING_NUMBER = re.compile(r"^[-−]?\d+(?:[.,]\d+)* (?=[^\W\d_])")
_MAX_TYPED_CHARS = 30


def is_initial(answer: str) -> bool:
    """Return whether an answer's first word is "T" or "F"."""
    return answer.split(" ", 1)[0].rstrip(".") in _INITIALS


def is_verdict(answer: str) -> bool:
    """Return whether an answer is no more than "True", "False" or the like."""
    return answer.rstrip(".").casefold() in TRUTH_WORDS or answer in _SIGNS


def initials_of(answers: set[str]) -> TruthPair | None:
    """Return the initials of true and false in some language, if those are the answers."""
    for pair in (*TRUTH_PAIRS, *_PAIRS_BY_INITIAL):
        initials = TruthPair(pair.true[0], pair.false[0])
        if answers == {*initials}:
            return initials
    return None


def split_verdict(prompt: str) -> tuple[str, str]:
    """Split "Ice floats. (True)" into the statement and its verdict, which is "" if it has none."""
    bracketed = _BRACKETED.search(prompt, max(0, len(prompt) - _MAX_VERDICT_CHARS))
    if bracketed and is_verdict(bracketed[1]):
        return prompt[: bracketed.start()].rstrip(), bracketed[1]
    verdict = _TRAILING_VERDICT.search(prompt, max(0, len(prompt) - _MAX_VERDICT_CHARS))
    if not verdict:
        return prompt, ""
    statement = prompt[: verdict.start()]
    # "True or False" asks for a verdict, and gives none.
    if _ENDS_IN_TRUE_OR.search(statement[-_MAX_VERDICT_CHARS:]):
        return prompt, ""
    return statement.rstrip(), verdict[1]


def short_question(prompt: str, answer: str, explanation: str, *, by_initial: bool) -> Question:
    """Return a true-or-false, number or text question if the answer allows it, or else a card.

    `by_initial` says that T and F stand for true and false.
    """
    if answer in _SIGNS:
        pair = _CHINESE_PAIR if _CHINESE.search(prompt) else TRUE_AND_FALSE
        answer = pair.true if answer in TICKS else pair.false
    if by_initial and is_initial(answer):
        answer = _INITIALS[answer[0]] + answer[1:]
    if true_or_false := _true_or_false(prompt, answer, explanation):
        return true_or_false
    key = answer.removesuffix(".")
    if _is_number(key):
        with suppress(ReadError):
            bounds = bounds_around(key_in(key), "", scale_of(key))
            number = Question("", "", prompt, (), explanation, Kind.NUMBER, answers=(key,))
            return replace(number, bounds=bounds)
    if _is_easy_to_type(key):
        return Question("", "", prompt, (), explanation, Kind.TEXT, answers=(key,))
    return Question("", "", prompt, (), explanation, Kind.CARD, answers=(answer,))


def _true_or_false(prompt: str, answer: str, explanation: str) -> Question | None:
    """Return a question with two options, if the answer is a verdict such as "False, it sinks"."""
    parts = _WORD_AND_REMARK.fullmatch(answer)
    if not parts:
        return None
    word = re.sub(f"[{APOSTROPHES}]", APOSTROPHES[0], parts[1].capitalize())
    remark = parts[2].strip()
    # "No, because…" may answer a question that is more than yes or no.
    pairs = [TRUE_AND_FALSE] if remark else TRUTH_PAIRS
    for pair in pairs:
        if word in pair:
            options = tuple(Option(text, right=text == word) for text in pair)
            return Question("", "", prompt, options, f"{remark}\n{explanation}".strip())
    return None


def _is_number(key: str) -> bool:
    if _NUMBER.fullmatch(key):
        return True
    return bool(_STARTS_AS_NUMBER.match(key) and quantity_in(key))


def _is_easy_to_type(key: str) -> bool:
    words = _LEADING_NUMBER.sub("", key)
    is_short = len(key) <= _MAX_TYPED_CHARS and bool(_UP_TO_THREE_WORDS.fullmatch(words))
    return is_short and " or " not in key
