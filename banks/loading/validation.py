"""What every question must meet to be playable, whatever its format."""

import re
import unicodedata

from banks.model import limits
from banks.model.drafts import ReadError, quoted
from banks.model.question import Kind, Question

CONTROL = re.compile(r"[\x00-\x08\x0b-\x1f\x7f]")


def tidy(text: str) -> str:
    return " ".join(unicodedata.normalize("NFC", text).split())


def check(question: Question) -> None:
    whole = "".join((*question.texts, *question.tags))
    if not question.prompt:
        raise ReadError("it has no prompt. Write the question first.")
    if len(whole) > limits.MAX_QUESTION_CHARS:
        raise ReadError(f"it is longer than {limits.MAX_QUESTION_CHARS:,} characters. Shorten it.")
    if len(question.id) > limits.MAX_NAME_CHARS:
        raise ReadError(f"its id is longer than {limits.MAX_NAME_CHARS} characters. Shorten it.")
    if CONTROL.search(whole + question.id):
        raise ReadError(
            "it holds a control character. Retype it; in YAML, put text with a backslash "
            "in 'single quotes'."
        )
    if question.kind in (Kind.CHOICE, Kind.MULTI):
        _check_options(question)
    elif not question.answers or (question.kind is Kind.CARD and len(question.answers) > 1):
        raise ReadError('it needs one answer. Add it under "answer:".')
    if question.calculation:
        from banks import calculated

        calculated.check(question)


def _check_options(question: Question) -> None:
    texts = [tidy(option.text) for option in question.options]
    if not limits.MIN_OPTIONS <= len(texts) <= limits.MAX_OPTIONS:
        allowed = f"{limits.MIN_OPTIONS} to {limits.MAX_OPTIONS}"
        raise ReadError(f"it needs {allowed} options, and has {len(texts)}.")
    if not all(texts):
        raise ReadError(f"option {texts.index('') + 1} is empty. Fill it in or remove it.")
    if question.kind is Kind.CHOICE and len(question.keys) != 1:
        raise ReadError('it has several right options. Keep one, or write "kind: multi".')
    for right in map(tidy, question.keys):
        if texts.count(right) > 1:
            raise ReadError(f"the right option, {quoted(right)}, is listed twice. Change one.")
