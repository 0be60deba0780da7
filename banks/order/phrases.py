"""Spots English phrases and cited letters that fix the order of options, as a file is read."""

import re

from banks.model.drafts import Draft
from banks.model.question import LETTERS

# Most questions hold neither, and need no closer look.
_PLACE_WORD = re.compile("above|below|preceding|previous|foregoing|these|option|choice")
_ANY_LETTER = re.compile(r"\b[A-Ja-j]\b")
_POSITION = re.compile(
    r"\b(?:all|none|both|neither|either|any|one|two) (?:of )?(?:the )?"
    r"(?:above|below|preceding|previous|foregoing)(?: (?:options|answers|choices|are|is)\b|\W*$)"
    r"|\b(?:all|none|both|neither|either|any) of (?:the (?:above|below)|these\W*$)"
    r"|\b(?:first|second|third|fourth|fifth|last|previous|next|above) (?:two |three )?"
    r"(?:option|choice)s?\b(?! of\b)"
    r"|\b(?:options?|choices?|answers?) (?:above|below)\b"
    r"|\boptions? \d\b",
    re.IGNORECASE,
)
_OPTION_OF_LETTERS = re.compile(
    r"(?:(?:[a-j]|both|neither|either|only|and|or|nor|but|not|all|of|options?|answers?"
    r"|are|is|correct|right|true|false|wrong)\b[\s,.&()]*+)++"
)
_NAMED_LETTER = re.compile(
    r"\b(?i:options?|choices?|answers?|letters?)(?: is| was|:)? "
    r"(?:\(?([B-J])\b|\(?([a-j])\)|([b-j])\b|\(?(A)\b)(?!['’*-]\w)"
    r"|\b([A-J])\)? (?:is|are) (?:also |the )?(?:right|wrong|correct|incorrect|answer|tempting)\b"
    r"|\b(?i:both|neither) ([A-J]) (?:and|nor) [A-J]\b"
)
_BRACKETED_LETTER = re.compile(r"(?<!\S)\(([A-Ja-j])\)|^[-*• ]*([A-Ja-j])[.):] ", re.MULTILINE)
# A letter counts where a clause could start with it, so not in "the distribution D". "A" counts
# only where it cannot be the article, and "I" never does.
_LONE_LETTER = re.compile(
    r"(?:^|\n|[.,;:!?–—] |\(|\b(?i:and|or|nor|but|not|only|so|hence|thus|therefore|because|since"
    r"|while|whereas|unlike|than|is|in|for|with|from|out|why|that|if|choose|pick|leaves|making) )"
    r"([B-HJ]|A(?=[,.;:)]|$| (?:is|and|or|would|has|does|[a-z]+[^su\W]s)\b))"
    r"(?=[\s,.;:)]|$)(?! [=<>≤≥+×])"
)


def depends_on_order(draft: Draft) -> bool:
    question = draft.question
    texts = [option.text for option in question.options]
    letters = set(LETTERS[: len(texts)])
    remarks = "\n".join((question.explanation, *(option.note for option in question.options)))
    whole = "\n".join((*texts, remarks))
    if _PLACE_WORD.search(whole.casefold()) and any(map(_POSITION.search, (*texts, remarks))):
        return True
    if not _ANY_LETTER.search(whole):
        return False
    named = _found(_NAMED_LETTER, whole)
    named |= {letter for text in texts for letter in _listed_letters(text)}
    if not draft.lettered:
        # The author saw no letters, so "both A and B" is about the prompt's own A and B.
        named -= set(re.findall(r"\b[A-J]\b", question.prompt))
    mentioned = _found(_BRACKETED_LETTER, remarks)
    if draft.lettered:
        mentioned |= _found(_LONE_LETTER, remarks)
    # A letter that the question itself uses is a symbol, such as the C of an SVM.
    symbols = set(re.findall(r"\b(?:[B-J]|A(?! [a-z]))\b", "\n".join((question.prompt, *texts))))
    return bool(letters & (named | mentioned - symbols))


def _listed_letters(option: str) -> list[str]:
    """Return the letters of an option that holds little else, as in "(a) and (c) only"."""
    text = option.casefold().lstrip("(")
    is_list = len(text.split()) > 1 and _OPTION_OF_LETTERS.fullmatch(text)
    return re.findall(r"\b[A-H]\b", text.upper()) if is_list else []


def _found(pattern: re.Pattern[str], text: str) -> set[str]:
    return {"".join(match.groups("")).upper() for match in pattern.finditer(text)}
