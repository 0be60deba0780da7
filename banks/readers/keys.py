"""Works out which option a written answer names. It refuses rather than guesses."""

import re
from collections.abc import Sequence

from banks.model.drafts import ReadError, quoted
from banks.model.question import LETTERS

_LETTER = re.compile(
    r"(?:(?:option|choice|letter|letra|alternativa|opción) )?[(\[]?([a-j])"
    r"(?:(?P<mark>[.)\]:]+(?!\w\.)| [-–—]| (?=\(|because )|(?=, |[–—]))| |$)(.*)",
    re.IGNORECASE,
)
_JOINT = r"(?:[,;/&+]|\band\b|\bor\b)"
_ONLY_LETTERS = re.compile(rf"\(?[a-j]\b(?:(?:[ .()]|{_JOINT})++[a-j]\b)++[.)]*", re.IGNORECASE)
_ONLY_KEYS = re.compile(r"\(?[A-Ja-j]\)?(?:, ?[A-Ja-j])*+")
_BEFORE_REMARK = re.compile(r" [-–—] |\. (?=[A-Z])| (?=\()")
_ANOTHER_LETTER = re.compile(
    rf"(?:^|{_JOINT}) ?(?:also )?(?:\(?[A-Ja-j]\)|[A-J](?:[.,]| \(| ?$))|^{_JOINT} ?[B-HJ]\b"
)
# A cell that holds only the letter of an option, or the number of a question.
LONE_LABEL = re.compile(r"\(?([A-Ja-j]|(?:Q ?)?\d{1,5})[.)]?")
OPTION_LABEL = re.compile(r"\(?([A-Ja-j])(?:\) *|[.:] +)(?=\S)")
_SAME_TEXT_SCORE = 80


def read_keys(answer: str, options: Sequence[str], *, lettered: bool) -> tuple[set[int], str]:
    """Return the right options' positions, and any remark that follows a single letter.

    `lettered` says that the file shows a letter beside each option.
    """
    if lettered and answer[1:] == ")" and answer[0] in LETTERS[: len(options)]:
        return {LETTERS.index(answer[0])}, ""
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
            raise ReadError(f"the answer {quoted(answer)} could mean two options. {fix}.")
        return {by_text[0]}, ""
    if (bare := answer.strip("`*_$")) != answer and _ONLY_KEYS.fullmatch(bare):
        return read_keys(bare, options, lettered=lettered)
    if _ONLY_LETTERS.fullmatch(answer) or re.fullmatch("[A-J]{2,}", answer):
        return _listed(answer, len(options)), ""
    if (keys := _ONLY_LETTERS.match(answer)) and _is_list_with_remark(answer, keys[0]):
        return _listed(keys[0], len(options)), answer[keys.end() :].lstrip(" -–—")
    if match and 0 <= position < len(options):
        rest = match[3].strip()
        if not rest or _loose(rest) == _loose(options[position]):
            return {position}, ""
        if match["mark"] is not None:
            _check_remark(answer, rest, options, position)
            return {position}, _after_text(rest.lstrip(",-–— "), options[position])
    if found := _in_other_words(answer, options):
        return found
    raise ReadError(f"the answer {quoted(answer)} is not one of the options. Give its letter.")


def unlabelled(options: list[str]) -> list[str]:
    """Remove "A) ", "B) " and so on, if every option has its own."""
    if not options or not OPTION_LABEL.match(options[0]) or len(options) > len(LETTERS):
        return options
    bare = []
    for letter, text in zip(LETTERS, options, strict=False):
        label = OPTION_LABEL.match(text)
        if text and not (label and label[1].upper() == letter):
            return options
        bare.append(text[label.end() :] if label else "")
    return bare


def _is_list_with_remark(answer: str, keys: str) -> bool:
    """Tell "A, C. Both float." from "A. C. elegans"."""
    is_list = re.fullmatch(r"[A-J](?:(?:,|,? and| &) ?[A-J])++\.?", keys)
    return bool(is_list and _BEFORE_REMARK.match(answer, len(keys.removesuffix("."))))


def _after_text(remark: str, option: str) -> str:
    """Drop the option's own text from the start of a remark."""
    rest = remark.removeprefix(option)
    is_apart = rest != remark and (not rest or _BEFORE_REMARK.match(rest))
    return rest.lstrip(".-–— ") if is_apart else remark


def _in_other_words(answer: str, options: Sequence[str]) -> tuple[set[int], str] | None:
    """Read "T" for "True", or an option's text and then a remark."""
    texts = [_loose(option) for option in options]
    if sorted(texts) == ["false", "true"] and answer.upper() in ("T", "F"):
        return {[text[0] for text in texts].index(answer.lower())}, ""
    if not (seam := _BEFORE_REMARK.search(answer)):
        return None
    said, remark = answer[: seam.start()], answer[seam.end() :]
    if texts.count(_loose(said)) != 1 or _LETTER.fullmatch(remark.strip("()")[:2]):
        return None
    words = " ".join(("", *re.findall("[^ .,;()]+", remark.casefold()), ""))
    if any(f" {text} " in words for text in texts if text != _loose(said)):
        return None
    return {texts.index(_loose(said))}, remark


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
        raise ReadError(
            f"the answer {quoted(answer)} has one option's letter and another's text. Correct it."
        )


def _listed(answer: str, options: int) -> set[int]:
    """Read "A, C" or "AC". "A or C" is no select-all key, and "BAD" is a word."""
    letters = re.findall("[A-Z]", re.sub(r"\bAND\b", "", answer.upper()))
    positions = [LETTERS[:options].find(letter) for letter in letters]
    if "/" in answer or -1 in positions or (answer.isalpha() and positions != sorted({*positions})):
        raise _several(answer)
    return set(positions)


def _several(answer: str) -> ReadError:
    return ReadError(
        f"the answer {quoted(answer)} may name several options. For a select-all question, list "
        'just their letters, as in "A, C".'
    )


def _loose(text: str) -> str:
    plain = " ".join(text.casefold().split()).removesuffix(".")
    return plain[1:-1] if plain[:1] + plain[-1:] in ("()", '""', "“”", "``") else plain
