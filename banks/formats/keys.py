"""Works out which option a written answer names. It refuses rather than guesses."""

import re
from collections.abc import Sequence

from banks.drafts import Refusal, quoted
from banks.question import LETTERS

_LETTER = re.compile(
    r"(?:option |choice )?[(\[]?([a-j])"
    r"(?:(?P<mark>[.)\]:]+(?!\w\.)| [-–—]| (?=\()|(?=, ))| |$)(.*)",
    re.IGNORECASE,
)
_JOINT = r"(?:[,;/&+]|\band\b|\bor\b)"
_ONLY_LETTERS = re.compile(rf"\(?[a-j]\b(?:(?:[ .()]|{_JOINT})++[a-j]\b)++[.)]*", re.IGNORECASE)
_ANOTHER_LETTER = re.compile(
    rf"(?:^|{_JOINT}) ?(?:also )?(?:\(?[A-Ja-j]\)|[A-J](?:[.,]| \(| ?$))|^{_JOINT} ?[B-HJ]\b"
)
_SAME_TEXT_SCORE = 80


def read_keys(answer: str, options: Sequence[str], *, lettered: bool) -> tuple[set[int], str]:
    """Return the right options' positions, and any remark that follows a single letter.

    `lettered` says that the file shows a letter beside each option.
    """
    answer = " ".join(answer.split())
    by_text = [i for i, text in enumerate(options) if " ".join(text.split()) == answer]
    if not by_text and not (lettered and len(answer) == 1 and answer.upper() in LETTERS):
        by_text = [i for i, text in enumerate(options) if _loose(text) == _loose(answer)]
    match = _LETTER.fullmatch(answer)
    position = LETTERS.find(match[1].upper()) if match else -1
    is_bare_letter = match and not match[3] and 0 <= position < len(options)
    is_marked_letter = lettered and is_bare_letter and len(answer) > 1
    if by_text and not is_marked_letter:
        if len(by_text) > 1 or (is_bare_letter and by_text != [position]):
            fix = 'Write its letter with a bracket, as in "B)"' if lettered else 'Use "right:"'
            raise Refusal(f"the answer {quoted(answer)} could mean two options. {fix}.")
        return {by_text[0]}, ""
    if _ONLY_LETTERS.fullmatch(answer) or re.fullmatch("[A-J]{2,}", answer):
        return _listed(answer, len(options)), ""
    if match and 0 <= position < len(options):
        rest = match[3].strip()
        if not rest or _loose(rest) == _loose(options[position]):
            return {position}, ""
        if match["mark"] is not None:
            _check_remark(answer, rest, options, position)
            return {position}, rest.lstrip(",-–— ")
    raise Refusal(f"the answer {quoted(answer)} is not one of the options. Give its letter.")


def _check_remark(answer: str, remark: str, options: Sequence[str], position: int) -> None:
    """Refuse "B) …" when what follows the letter names some other option."""
    from rapidfuzz import fuzz

    if _ANOTHER_LETTER.search(remark.removeprefix(options[position])):
        raise _several(answer)
    said = _loose(remark)[:500]
    scores = [
        100 + len(text)
        if re.match(rf"{re.escape(text)}(?!\.?\w)", said)
        else fuzz.ratio(said, text)
        for text in (_loose(option)[:500] for option in options)
    ]
    if max(scores) >= _SAME_TEXT_SCORE and max(scores) > scores[position]:
        raise Refusal(
            f"the answer {quoted(answer)} has one option's letter and another's text. Correct it."
        )


def _listed(answer: str, options: int) -> set[int]:
    """Read "A, C" or "AC". "A or C" is no select-all key, and "BAD" is a word."""
    letters = re.findall("[A-Z]", re.sub(r"\bAND\b", "", answer.upper()))
    positions = [LETTERS[:options].find(letter) for letter in letters]
    if "/" in answer or -1 in positions or (answer.isalpha() and positions != sorted({*positions})):
        raise _several(answer)
    return set(positions)


def _several(answer: str) -> Refusal:
    return Refusal(
        f"the answer {quoted(answer)} may name several options. For a select-all question, list "
        'just their letters, as in "A, C".'
    )


def _loose(text: str) -> str:
    plain = " ".join(text.casefold().split()).removesuffix(".")
    return plain[1:-1] if plain[:1] + plain[-1:] in ("()", '""', "“”") else plain
