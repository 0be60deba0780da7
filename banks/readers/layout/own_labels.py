"""Finds the labels of questions and answers that only their steady use shows to be labels."""

import re
from collections import Counter, defaultdict
from itertools import pairwise

from rapidfuzz.distance import Levenshtein

from banks.readers import vocabulary as words
from banks.readers.layout.lines import Line, Role, classify, is_numbered, is_plain
from banks.readers.layout.numbering import SECTION

_BARE_QUESTION = re.compile(rf"(?:{words.QUESTION})\s", re.IGNORECASE)
_BARE_ANSWER = re.compile(rf"(?:{words.ANSWER})\s", re.IGNORECASE)
_NOTE = re.compile(r"[(\[【].{1,40}[)\]】]:?|\D{0,12}\d++")
_MAX_LINES_IN_A_QUESTION = 25
_MAX_NOTE_CHARS = 45


def find_own_labels(lines: list[Line]) -> None:
    _find_bare_labels(lines)
    _find_numbered_answers(lines)
    numbers = [line for line in lines if line.role is Role.NUMBER]
    _find_keys_with_numbers(numbers)
    _find_misspelt_numbers(numbers)
    _find_own_numbers(lines)
    _find_question_label(lines)
    _drop_notes_on_numbers(lines)


def _find_bare_labels(lines: list[Line]) -> None:
    """Take "Question" and "Answer" for labels with no colon, where one follows the other."""
    for line, below in pairwise(lines):
        question = line.role is below.role is Role.TEXT and _BARE_QUESTION.match(line.whole)
        if question and (answer := _BARE_ANSWER.match(below.whole)):
            line.become(Role.QUESTION, line.whole[question.end() :])
            below.become(Role.KEY, below.whole[answer.end() :])


def _find_numbered_answers(lines: list[Line]) -> None:
    """Take "A1:" or "Answer 1" for a label, where each question's number comes again below it."""
    if any(line.role is Role.LETTER and line.label in "Bb" for line in lines):
        return
    numbered = [
        (line, int(line.label or line.text))
        for line in lines
        if (line.role is Role.NUMBER and line.shape) or is_numbered(line) or _is_lone_digits(line)
    ]
    questions, answers = numbered[::2], numbered[1::2]
    pairs = list(zip(questions, answers, strict=False))
    take_turns = all(a == b and is_numbered(line) for (line, a), (_answer, b) in pairs)
    counts_up = all(b == a + 1 for (_above, a), (_line, b) in pairwise(questions))
    is_copy = any(line.text == answer.text or answer.asks for (line, _a), (answer, _b) in pairs)
    if len(pairs) > 2 and take_turns and counts_up and not is_copy:
        for line, _number in answers:
            line.become(Role.KEY, line.text if line.label else "")
            line.is_loose = False


def _find_keys_with_numbers(lines: list[Line]) -> None:
    """Take "3. Answer: B" for a key, where it follows question 3."""
    numbered = (x for x in lines if is_numbered(x) or (x.role is Role.NUMBER and not x.word))
    for question, line in pairwise(numbered):
        if line.label == question.label and line.text:
            inner = classify(line.place, line.text)
            if inner.role is Role.KEY and inner.text:
                line.become(Role.KEY, inner.text)


def _find_misspelt_numbers(lines: list[Line]) -> None:
    """Take "Qestion 2" for a question's number, among many that are spelt right."""
    uses = Counter(line.word for line in lines if len(line.word) > 4 and is_numbered(line))
    for word, count in uses.most_common(1):
        for line in lines if count > 2 else ():
            if line.is_loose and Levenshtein.distance(line.word, word) <= 1 + (len(word) > 5):
                line.word, line.is_loose = word, False


def _is_lone_digits(line: Line) -> bool:
    return line.role is Role.KEY and len(line.text) < 6 and line.text.isdecimal()


def _find_own_numbers(lines: list[Line]) -> None:
    """Trust the numbers after an unknown word, as in "Zadanie 1.", if they count on every page."""
    by_word = defaultdict(list)
    for place, line in enumerate(lines):
        if line.role is Role.NUMBER and line.word.isalpha() and line.shape:
            is_sentence = line.shape == "." and not line.text
            if not is_sentence:
                by_word[line.word].append((place, line))
    others = sum(map(is_numbered, lines)) if by_word else 0
    for word, numbered in by_word.items():
        steady = sum(
            int(below.label) == int(line.label) + 1 and end - start < _MAX_LINES_IN_A_QUESTION
            for (start, line), (end, below) in pairwise(numbered)
        )
        if steady > max(2, 0.7 * len(numbered), others / 4) and not SECTION.fullmatch(word):
            for _place, line in numbered:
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


def _drop_notes_on_numbers(lines: list[Line]) -> None:
    """Drop "(2 points)" or "Topic 1" where most numbers have the like, above their prompts."""
    numbered = [pair for pair in pairwise(lines) if pair[0].word and is_numbered(pair[0])]
    noted = defaultdict(list)
    for line, below in numbered:
        if len(line.text) < _MAX_NOTE_CHARS and _NOTE.fullmatch(line.text) and is_plain(below):
            noted[re.sub(r"\d+|s\b", "", line.text)].append(line)
    for alike in noted.values():
        for line in alike if len(alike) > max(2, len(numbered) / 2) else ():
            line.rewrite(line.whole.removesuffix(line.text).rstrip())
            line.text = ""
