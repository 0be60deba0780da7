"""Gives a question with no options the kind that its answer allows."""

import re
from contextlib import suppress

from banks.grading.quantities import quantity_in
from banks.grading.tolerance import bounds_around, key_in, unit_of
from banks.model.drafts import ReadError
from banks.model.question import Kind, Option, Question

_TRUTHS = (
    ("True", "False"),
    ("Yes", "No"),
    ("Verdadero", "Falso"),
    ("Vrai", "Faux"),
    ("Wahr", "Falsch"),
    ("正确", "错误"),
    ("对", "错"),
)
_VERDICT = re.compile(
    r"([^\W\d]++)(?:[.!。]?$|[.,:;!]\s++|\s++[-–—]\s++|\s++(?=\()|\n)(.*)", re.DOTALL
)
_INLINE_VERDICT = re.compile(
    r"(?:(?<=[.?!])\s++|\s[-–—→=:]\s|\s(?=[(\[]))(?:[-–—→] )?"
    r"[(\[]?(True|False|TRUE|FALSE|[TF](?=[)\]]))[)\].]?$"
)
_NUMBER = re.compile(r"[-−]?(?:0|[1-9]\d{0,14})(?:\.\d{1,9})?%?")
_STARTS_AS_NUMBER = re.compile(r"[-−+]?\.?\d")
_TYPABLE = re.compile(r"[^\W_]++(?:[ '’-][^\W_]++){0,2}")
_MAX_TYPED_CHARS = 30


def is_initial(answer: str) -> bool:
    return answer.split(" ", 1)[0].rstrip(".") in ("T", "F")


def split_verdict(prompt: str) -> tuple[str, str]:
    """Take "(True)" off the end of a statement."""
    found = _INLINE_VERDICT.search(prompt, max(0, len(prompt) - 20))
    if not found or re.search(r"(?i)true\W+(?:or\W+)?$", prompt[: found.start()][-20:]):
        return prompt, ""
    return prompt[: found.start()].rstrip(), found[1]


def short_question(prompt: str, answer: str, explanation: str, *, by_initial: bool) -> Question:
    """`by_initial` says that T and F stand for true and false."""
    if by_initial and is_initial(answer):
        answer = {"T": "True", "F": "False"}[answer[0]] + answer[1:]
    if verdict := _VERDICT.fullmatch(answer):
        word, remark = verdict[1].capitalize(), verdict[2].strip()
        for pair in _TRUTHS:
            # "No, because…" may answer a question that is more than yes or no.
            if word in pair and (not remark or pair is _TRUTHS[0]):
                options = tuple(Option(text, right=text == word) for text in pair)
                return Question("", "", prompt, options, f"{remark}\n{explanation}".strip())
    key = answer.removesuffix(".")
    if _NUMBER.fullmatch(key) or (_STARTS_AS_NUMBER.match(key) and quantity_in(key)):
        with suppress(ReadError):
            bounds = bounds_around(key_in(key), "", unit_of(key))
            return Question(
                "", "", prompt, (), explanation, Kind.NUMBER, answers=(key,), bounds=bounds
            )
    if len(key) <= _MAX_TYPED_CHARS and _TYPABLE.fullmatch(key) and " or " not in key:
        return Question("", "", prompt, (), explanation, Kind.TEXT, answers=(key,))
    return Question("", "", prompt, (), explanation, Kind.CARD, answers=(answer,))
