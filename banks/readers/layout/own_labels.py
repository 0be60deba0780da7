"""Finds the labels of questions and answers that only their steady use shows to be labels."""

import re
from collections import Counter, defaultdict
from itertools import pairwise

from rapidfuzz.distance import Levenshtein

from banks.readers import vocabulary as words
from banks.readers.layout import labels
from banks.readers.layout.lines import Line, Role, classify, is_numbered
from banks.readers.layout.numbering import SECTION

_BARE_QUESTION = re.compile(rf"(?:{words.QUESTION})\s", re.IGNORECASE)
_BARE_ANSWER = re.compile(rf"(?:{words.ANSWER})\s", re.IGNORECASE)
_ANSWER = re.compile(words.ANSWER, re.IGNORECASE)
_MAX_LINES_IN_A_QUESTION = 25


def find_own_labels(lines: list[Line]) -> None:
    _find_bare_labels(lines)
    _find_own_numbers(lines)
    _find_numbered_answers(lines)
    _find_question_label(lines)
    _drop_titles_of_numbers(lines)


def _find_bare_labels(lines: list[Line]) -> None:
    """Take "Question" and "Answer" for labels with no colon, where one follows the other."""
    for line, below in pairwise(lines):
        question = line.role is below.role is Role.TEXT and _BARE_QUESTION.match(line.whole)
        if question and (answer := _BARE_ANSWER.match(below.whole)):
            line.become(Role.QUESTION, line.whole[question.end() :])
            below.become(Role.KEY, below.whole[answer.end() :])


def _find_numbered_answers(lines: list[Line]) -> None:
    """Take "3. Answer: B", "Ans3." or "A3:" for a key, where it repeats its question's number."""
    numbered = [
        (line, int(line.label or line.text))
        for line in lines
        if _may_number_an_answer(line) or is_numbered(line) or _is_lone_digits(line)
    ]
    repeats = [
        (question, line)
        for (question, asked), (line, number) in pairwise(numbered)
        if asked == number and question.label and line.text != question.text
    ]
    answers = [line for question, line in repeats if is_numbered(question) and not line.asks]
    is_usual = len(answers) > max(2, 0.4 * len(numbered), 0.95 * len(repeats))
    uses = Counter(line.text for line in answers)
    has_options = is_usual and any(x.role is Role.LETTER and x.label in "Bb" for x in lines)
    for _question, line in repeats:
        inner = classify(line.place, line.text) if line.text else line
        if inner.role is Role.KEY and inner.text:
            line.become(Role.KEY, inner.text)
        elif is_usual and len(line.text) > 2 and uses[line.text] > 0.9 * len(answers):
            line.become(Role.RULE, "")  # It only closes the prompt.
        elif _ANSWER.fullmatch(line.word) or (
            is_usual and (not has_options or labels.starts_with_letter(line.text))
        ):
            line.become(Role.KEY, line.text if line.label else "")
        line.is_loose &= line.role is Role.NUMBER


def _may_number_an_answer(line: Line) -> bool:
    """Say whether a line starts as "3", "A3:" or "Ans3" does."""
    if line.role is not Role.NUMBER:
        return False
    has_initial = len(line.word) == 1 and bool(line.shape)
    return not line.word or has_initial or bool(_ANSWER.fullmatch(line.word))


def _is_lone_digits(line: Line) -> bool:
    return line.role is Role.KEY and len(line.text) < 6 and line.text.isdecimal()


def _find_own_numbers(lines: list[Line]) -> None:
    """Trust the numbers after an unknown word, as in "Zadanie 1.", if they count on every page.

    A word that is nearly that of the other numbers is only misspelt.
    """
    by_word = defaultdict(list)
    for place, line in enumerate(lines):
        if line.role is Role.NUMBER and line.word.isalpha():
            by_word[line.word].append((place, line))
    others = sum(map(is_numbered, lines)) if by_word else 0
    usual = max(by_word, key=lambda word: len(by_word[word]), default="")
    is_known = len(usual) > 4 and sum(is_numbered(x) for _, x in by_word[usual]) > 2
    for word, numbered in by_word.items():
        if is_known and Levenshtein.distance(word, usual) <= 1 + (len(usual) > 5):
            for _place, line in numbered:
                line.word, line.is_loose = usual, False
        marked = [(place, x) for place, x in numbered if x.shape and (x.text or x.shape != ".")]
        steady = sum(
            int(below.label) == int(line.label) + 1 and end - start < _MAX_LINES_IN_A_QUESTION
            for (start, line), (end, below) in pairwise(marked)
        )
        if steady > max(2, 0.7 * len(marked), others / 4) and not SECTION.fullmatch(word):
            for _place, line in marked:
                line.is_loose = False


def _find_question_label(lines: list[Line]) -> None:
    """Take an unknown word for "Question:" if most prompts have it, and few other lines."""
    by_word = defaultdict(list)
    for line in (line for line in lines if line.word):
        is_own_letter = line.role is Role.LETTER and line.shape == ":" and line.word != "a"
        if line.role is Role.TEXT or is_own_letter:
            by_word[line.word].append(line)
    prompts = {
        line
        for line, below in pairwise([*lines, lines[-1]] if by_word else [])
        if line.asks or (below.role is Role.SIGN and line.role is not Role.SIGN)
    }
    labelled = max(by_word.values(), key=lambda alike: len(prompts.intersection(alike)), default=[])
    asking = len(prompts.intersection(labelled))
    if asking > max(1, len(labelled) / 2) and asking > 0.6 * len(prompts):
        for line in labelled:
            line.role, line.label, line.shape = Role.QUESTION, "", ""


def _drop_titles_of_numbers(lines: list[Line]) -> None:
    """Drop the title after a number, where most lines with "Question:" stand under one."""
    above = [line for line, below in pairwise(lines) if below.role is Role.QUESTION and below.text]
    numbers = [line for line in above if is_numbered(line) and not line.asks]
    for line in numbers if len(numbers) > max(1, 0.8 * len(above)) else ():
        line.text = line.text if line.text.endswith((".", ":")) else ""
