"""Gives lines the roles that only their neighbours, or the habits of the whole file, reveal."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable
from itertools import pairwise, takewhile
from string import ascii_uppercase

from banks.readers.prose.letters import KEY, KEYS
from banks.readers.prose.lines import FEEDBACK, PROSE, Line, LineRole
from banks.readers.prose.text2qti import find_fields

_WORD_AND_NUMBER = re.compile(
    r"\W{0,4}([^\W\d]{1,15}(?: [^\W\d]{1,15})?)\.? ?[#№]?(\d{1,6})(?:[.):：]|\s[-–—]|\s|$)(.*)"
)
_LABELLED_KEY = re.compile(
    rf"(?P<label>[^\d:：]{{1,40}})[:：]\s*+(?P<key>{KEYS}$|\(?{KEY}(?:[.)]|\s[-–—(]).*)"
    rf"|\W{{0,4}}?(?P<bare>{KEYS})|(?P<words>[^\d:：]{{1,40}}?)\s(?P<last>\(?{KEY}[.)]*+)",
    re.IGNORECASE,
)
NOT_A_KEY = re.compile(
    r"\b(?:your|my|student|selected|chosen|given|wrong|incorrect|not|level|difficulty|grade|hint"
    r"|section|part|type|category|group|version|tu|sua|votre|deine|ihre|ваш)\b"
)
_LABEL = re.compile(r"([^\W\d]{1,15}) ?\d{0,6} ?[:：]\s*+(\S.*)")
_NUMBERED_ANSWER = re.compile(r"(?:A|Ans|Answer)\.? ?(\d{1,6})[.:)]\s*+(.*)")
_SECOND_OPTION = re.compile(r"\s\(?[Bb][.):]\s")
_BARE_LETTER = re.compile(r"([A-J])\s++(.+)")
_BARE_NUMBER = re.compile(r"(?:\d{1,3}\.)?(\d{1,6})\.?\s++([^\W\da-z].*)")
_LONE_KEY = re.compile(KEYS, re.IGNORECASE)
_SMALL_LETTERS = re.compile(r"(?=..)a?b?c?d?e?")


def learn(lines: list[Line]) -> None:
    filled = [line for line in lines if line.role is not LineRole.BLANK]
    _letter_boxes(filled)
    _find_bare_labels(filled)
    _find_short_answers(filled)
    _find_question_words(filled)
    _find_questions_in_headings(filled)
    _find_keys(filled)
    if any(line.is_ticked for line in filled):
        find_fields(filled)
    formed = sum(line.role is LineRole.QUESTION or line.label in ("B", "b") for line in filled)
    if formed * 20 < len(filled):
        _find_paired_labels(filled)


def _letter_boxes(lines: list[Line]) -> None:
    """Letter each run of checkboxes. Code, pictures and indented lines do not end one."""
    place, is_numbered, above = 0, False, 0
    for line in lines:
        if line.is_box:
            line.label, place = ascii_uppercase[min(place, 25)], place + 1
        elif place and line.role is LineRole.TEXT and line.text[0] == ">" != line.whole[0]:
            line.become(LineRole.EXPLANATION, line.text[1:], FEEDBACK)
        elif line.role not in PROSE:
            place = 0
            is_numbered = line.role is LineRole.QUESTION or (is_numbered and not line.is_heading)
        elif line.role is LineRole.TEXT and line.whole[0] not in " \t!`":
            stands_apart = line.number > above + 1 and not is_numbered
            place = 0 if stands_apart or line.text.endswith("?") else place
        above = line.number


def _find_bare_labels(lines: list[Line]) -> None:
    """Letters and numbers with no full stop or bracket are labels when they count on."""
    run: list[tuple[Line, re.Match[str]]] = []
    for line in [*lines, Line(0, LineRole.BLANK)]:
        found = _BARE_LETTER.fullmatch(line.text) if line.role is LineRole.TEXT else None
        if not found or found[1] != ascii_uppercase[len(run)]:
            for option, label in run if len(run) > 2 else ():
                option.become(LineRole.OPTION, label[2], label[1])
            run = []
        if found and found[1] == ascii_uppercase[len(run)]:
            run.append((line, found))
    prompts = [above for above, line in pairwise(lines) if line.is_first_option]
    numbered = [
        (x, n) for x in prompts if x.role is LineRole.TEXT and (n := _BARE_NUMBER.match(x.text))
    ]
    steps = sum(int(b[1]) == int(a[1]) + 1 for (_, a), (_, b) in pairwise(numbered))
    for line, number in numbered if steps * 2 >= len(prompts) else ():
        line.become(LineRole.QUESTION, number[2], number[1])


def _find_short_answers(lines: list[Line]) -> None:
    """After "Q: …", an "A: …" with no "B: …" is the answer, and so is "A7." after "Q7."."""
    marks = [line for line in lines if line.role not in PROSE]
    above = None
    for line, below in pairwise([*marks, Line(0, LineRole.BLANK)]):
        if line.is_first_option and not line.is_box and above:
            start = line.whole.lstrip("-*• \t")[:2]
            is_option = below.role is LineRole.OPTION and not below.whole.startswith("E:")
            is_last = not is_option or (below.is_first_option and len(line.text) < 3)
            is_alone = is_last and not _SECOND_OPTION.search(line.text)
            is_pair = above.role is LineRole.QUESTION and not above.whole.lstrip()[:1].isdigit()
            is_key = below.role is LineRole.ANSWER
            if is_alone and not is_key and (start == "A:" or (is_pair and start[0] == "A")):
                line.become(LineRole.ANSWER, line.text)
                if below.role is LineRole.OPTION and not is_option:
                    below.become(LineRole.EXPLANATION, below.text)
        above = line
    number = ""
    for line in (line for line in lines if line.role in (LineRole.QUESTION, LineRole.TEXT)):
        if line.role is LineRole.QUESTION:
            number = line.label
        elif (found := _NUMBERED_ANSWER.match(line.whole.lstrip())) and found[1] == number:
            line.become(LineRole.ANSWER, found[2])
            number = ""


def _find_question_words(lines: list[Line]) -> None:
    """Find the word, as in "Pregunta 7", that stands above most of the file's options."""
    uses: defaultdict[str, list[tuple[Line, str, str]]] = defaultdict(list)
    leads, since, questions = Counter[str](), set[str](), 0
    for line in lines:
        if line.role in (LineRole.TEXT, LineRole.HEADING):
            if found := _WORD_AND_NUMBER.match(line.text):
                uses[found[1].casefold()].append((line, found[3], found[2]))
                since.add(found[1].casefold())
        elif line.is_first_option:
            leads.update(since)
            since, questions = set(), questions + 1
    numbered = sum(line.role is LineRole.QUESTION and bool(line.label) for line in lines)
    for word, count in leads.most_common(1):
        if count > max(1, questions / 2) and count > numbered:
            for line, text, number in uses[word]:
                line.whole = line.text
                line.become(LineRole.QUESTION, text, number)


def _find_questions_in_headings(lines: list[Line]) -> None:
    """A heading with options or an answer right under it is their question."""
    above = LineRole.BLANK
    has_text, heading = False, None
    for line in lines:
        if line.role in PROSE:
            has_text |= line.role is LineRole.TEXT and not line.text.startswith("![")
            continue
        is_reply = line.is_first_option or line.role is LineRole.ANSWER or line.may_answer
        is_close = line.is_first_option and not has_text
        if heading and (is_close or (is_reply and heading.text.endswith("?"))):
            heading.become(LineRole.QUESTION, heading.text)
        is_free = line.role is LineRole.HEADING and above is not LineRole.QUESTION
        above, has_text, heading = line.role, False, line if is_free else None


def _find_keys(lines: list[Line]) -> None:
    """Find a key under most questions' options: a lone letter, or one after any steady label."""
    uses: defaultdict[str, list[tuple[Line, str]]] = defaultdict(list)
    found: list[tuple[str, Line, str]] = []
    options: dict[str, str] = {}
    questions = keyed = 0
    is_keyed, above = False, Line(0, LineRole.BLANK)
    for line in [*lines, Line(0, LineRole.QUESTION)]:
        if _repeats(line, options, above):
            line.become(LineRole.ANSWER, f"{line.label}) {line.text}")
        if line.role is LineRole.QUESTION or line.is_first_option:
            keyed += bool(options and (found or is_keyed))
            for label, key_line, key in () if is_keyed else found:
                uses[label].append((key_line, key))
            found, options, is_keyed = [], {}, False
            questions += line.role is LineRole.OPTION
        if line.role is LineRole.OPTION:
            options[line.label.upper()], found = line.text, []
            is_keyed |= line.is_ticked
        elif line.role is LineRole.ANSWER:
            is_keyed = True
        elif options and not is_keyed and line.role in (LineRole.TEXT, LineRole.HEADING):
            found += _possible_key(line, above)
        above = line
    if _letters_lead(lines):
        uses.pop("", None)
    for label, keys in uses.items() if keyed * 2 >= questions else ():
        letters = "".join(key.strip("( ")[:1] for _, key in keys).upper()
        # "Part A", "Part B" and so on are headings.
        is_steady = len(keys) > 2 and not ascii_uppercase.startswith(letters)
        is_usual = len(keys) * 2 >= questions and (label.endswith(":") or not label)
        if is_usual or (is_steady and len(set(letters)) > 1):
            for line, key in keys:
                line.become(LineRole.ANSWER, key)


def _letters_lead(lines: list[Line]) -> bool:
    """With a lone letter above the first options and none below the last, each is the next's."""

    def has_letter(run: Iterable[Line]) -> bool:
        outside = takewhile(lambda line: line.role is not LineRole.OPTION, run)
        return any(x.role is LineRole.TEXT and _LONE_KEY.fullmatch(x.text) for x in outside)

    return has_letter(lines) and not has_letter(reversed(lines))


def _repeats(line: Line, options: dict[str, str], above: Line) -> bool:
    """Is this one of the options again, right under them, as their answer?"""
    if line.role is not LineRole.OPTION or above.role is not LineRole.OPTION or line.is_box:
        return False
    earlier = options.get(line.label.upper())
    is_last_again = line.label == above.label and line.number == above.number + 1
    return bool(earlier) and line.text in ("", earlier) and not (is_last_again and line.text)


def _possible_key(line: Line, above: Line) -> list[tuple[str, Line, str]]:
    text = line.text.upper() if _SMALL_LETTERS.fullmatch(line.text) else line.text
    if not (found := _LABELLED_KEY.fullmatch(text)):
        return []
    label = (found["label"] + ":" if found["label"] else found["words"] or "").casefold()
    is_under_options = above.role in (LineRole.OPTION, LineRole.TEXT) and bool(above.text)
    if NOT_A_KEY.search(label) or not (found["label"] or is_under_options):
        return []
    return [(label, line, found["key"] or found["bare"] or found["last"])]


def _find_paired_labels(lines: list[Line]) -> None:
    """Two labels that take turns, as "Frage:" and "Antwort:" do, are question and answer."""
    found = [(line, label) for line in lines if (label := _LABEL.match(line.whole.lstrip()))]
    common = {word for word, _ in Counter(label[1] for _, label in found).most_common(2)}
    pairs = [(line, label) for line, label in found if label[1] in common]
    turns = sum(a[1] != b[1] for (_, a), (_, b) in pairwise(pairs))
    if turns > 2 and turns >= 0.9 * (len(pairs) - 1) and len(pairs) * 4 > len(lines):
        for line, label in pairs:
            line.become(
                LineRole.QUESTION if label[1] == pairs[0][1][1] else LineRole.ANSWER, label[2]
            )
