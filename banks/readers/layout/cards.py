"""Finds questions and answers that simply take turns, with no labels."""

import re
from collections import Counter
from itertools import pairwise

from banks.readers.layout.entries import Entry
from banks.readers.layout.lines import Line, Role, is_numbered, is_option, joined

# Both are needed where a question lacks its mark, as many typed in haste do.
_QUESTION_WORD = re.compile(r"(?:What|Which|Who|Whose|Why|How|When|Where|Is|Are|Does|Do|Can)\b")
_TASK = re.compile(
    r"(?:Define|Describe|Explain|State|Name|List|Write|Give|Compare|Contrast|Derive|Outline"
    r"|Distinguish|Differentiate|Summari[sz]e|Discuss|Identify|Consider|Suppose|Prove)"
    r" (?!of\b|is\b|are\b|and [a-z]+ (?:is|are)\b)"
)
_POINTS_AT_EXHIBIT = re.compile(r"\b(?:this|these|following|below|output|print)\b", re.IGNORECASE)
_OFFERS_A_CHOICE = re.compile(r"\bof (?:the following|these)\b", re.IGNORECASE)
_ON_ONE_LINE = re.compile(r"(?<=[?？])\s*+(?:[-=]++>|[→:=]|[-–—]{2,}+|[-–—]\s)\s*+(?=\S)")
_LONE_ITEM = re.compile(r"^(?:[•◦○●▪]|1[.)]) ++")
_CAPTION = re.compile(r"[^\W\d]{3,12}\.? ?\d[\d.]*+(?::|(?<=\.)) .*")
_MAX_TERM_CHARS = 70
_MAX_TASK_CHARS = 150
# With more passages than this for each question, a text is notes that ask now and then.
_MAX_PASSAGES_PER_CARD = 6

_Passage = list[Line]


def is_open_question(entry: Entry) -> bool:
    """Say whether an entry with no options or labels is a question with its answer under it."""
    first, *rest = entry.prompt
    texts = [line for line in rest if not _is_exhibit(line)]
    if not texts or any(map(is_option, rest)):
        return False
    is_styled_apart = texts[-1].look != first.look and not texts[-1].asks
    is_prose = first.asks and not texts[-1].asks and not are_options([joined("", rest)])
    return is_styled_apart or is_prose


def _is_exhibit(line: Line) -> bool:
    return line.role is Role.CODE or line.plain.startswith("![")


def fronts(lines: list[Line]) -> list[Line]:
    """Return the first line of each front: a question, or a term among other cards."""
    passages = _passages(lines)
    asking = [place for place, passage in enumerate(passages) if _is_question(passage)]
    if len(asking) * _MAX_PASSAGES_PER_CARD < len(passages):
        return _terms_in_turn(passages)
    gaps = [
        [passage for passage in passages[start + 1 : end] if not passage[0].heading]
        for start, end in pairwise([*asking, len(passages)])
    ]
    found = [passages[place][0] for place in asking]
    # Where most answers are one passage, a longer gap holds more cards.
    if sum(len(gap) == 1 for gap in gaps) * 3 >= len(gaps) * 2:
        takes_turns = all(len(gap) % 2 for gap in gaps)
        for gap in gaps:
            found += _fronts_in(gap, takes_turns=takes_turns)
    return found


def sides(entry: Entry) -> tuple[str, str]:
    """Return a card's front and back. The back is empty if there seems to be none."""
    lines = entry.prompt
    first = lines[0].text if entry.has_prefix else lines[0].plain
    if lines[0].role is not Role.CODE and len(parts := _ON_ONE_LINE.split(first, 1)) > 1:
        return parts[0], joined(parts[1], lines[1:])
    end = _front_end(lines, has_text=bool(first))
    front, back = joined(first, lines[1:end]), ""
    for passage in _paragraphs(lines[end:]):
        text = joined("", passage)
        is_cut_sentence = back[-1:].isalnum() and text[:1].isalpha()
        back += (" " if is_cut_sentence else "\n\n") + text
    back = back.strip()
    if len(lines) == end + 1:
        back = _LONE_ITEM.sub("", back)
    is_caption = lines[end - 1].plain.startswith("![") and _CAPTION.fullmatch(back)
    if is_caption or (_OFFERS_A_CHOICE.search(front) and "\n" in back):
        return f"{front}\n{back}", ""
    return front, back


def are_options(backs: list[str]) -> bool:
    """Say whether most backs are options with no labels: a few short lines, or always as many."""
    passages = [[line for line in back.split("\n") if line] for back in backs if "```" not in back]
    listed = [lines for lines in passages if 3 <= len(lines) <= 6 and not lines[0].endswith(":")]
    terse = sum(max(map(len, lines)) < _MAX_TERM_CHARS for lines in listed)
    steady = max(Counter(map(len, listed)).values(), default=0)
    return max(terse, steady if steady > 3 else 0) * 3 > len(backs) * 2


def _front_end(lines: list[Line], *, has_text: bool) -> int:
    end = min(1 if has_text else 2, len(lines))
    paragraph = _paragraphs(lines[end - 1 :])[0]
    marked = [place for place, line in enumerate(paragraph) if line.asks]
    if not marked and _asks(lines[end - 1]) and lines[end - 1].whole.endswith("."):
        return end
    look = lines[end - 1].look
    restyled = [
        i for i, x in enumerate(lines) if i >= end and x.look != look and not _is_exhibit(x)
    ]
    if restyled and (look or not marked):
        # Under a plain front, only the same paragraph can be told apart by its style.
        is_near = look or restyled[0] < end + len(paragraph)
        if is_near and not any(line.asks for line in lines[restyled[0] : restyled[0] + 1]):
            return restyled[0]
    if marked:
        end += marked[0]
    while end < len(lines):
        above, line = lines[end - 1], lines[end]
        is_wrapped = not line.is_apart and line.plain[:1].islower() and above.whole[-1:].isalnum()
        is_exhibit = _is_exhibit(line)
        is_shown = is_exhibit and end + 1 < len(lines) and _POINTS_AT_EXHIBIT.search(lines[0].whole)
        if not (is_shown or (is_wrapped and len(above.whole) > _MAX_TERM_CHARS)):
            break
        end += 1
    return end


def _paragraphs(lines: list[Line]) -> list[_Passage]:
    paragraphs: list[_Passage] = []
    for line in lines:
        if not paragraphs or line.is_apart or line.heading or paragraphs[-1][-1].heading:
            paragraphs.append([])
        paragraphs[-1].append(line)
    return paragraphs


def _passages(lines: list[Line]) -> list[_Passage]:
    """Return the paragraphs, but each line of one that mixes questions and answers."""
    passages = []
    for paragraph in _paragraphs([line for line in lines if line.role is not Role.RULE]):
        ends_asking = paragraph[-1].asks and not any(line.asks for line in paragraph[:-1])
        if ends_asking or not any(map(_asks, paragraph)):
            passages.append(paragraph)
        else:
            passages += ([line] for line in paragraph)
    return passages


def _is_question(passage: _Passage) -> bool:
    return _asks(passage[-1])


def _asks(line: Line) -> bool:
    if line.role is Role.CODE:
        return False
    text = line.text if is_numbered(line) or line.role is Role.SIGN else line.plain
    if line.asks or _ON_ONE_LINE.search(text):
        return True
    if _QUESTION_WORD.match(text):
        return "?" in text or not text.endswith((".", ":", ","))
    is_brief = len(text) < _MAX_TASK_CHARS or text.startswith(("Consider", "Suppose"))
    return is_brief and bool(_TASK.match(text))


def _is_term(passage: _Passage) -> bool:
    text = passage[0].plain
    is_phrase = len(passage) == 1 and len(text) <= _MAX_TERM_CHARS and text[-1:] not in ".,;:!。"
    return is_phrase and text[0].isalpha() and not text[0].islower()


def _terms_in_turn(passages: list[_Passage]) -> list[Line]:
    """Return the terms, if short terms and longer meanings strictly take turns."""
    start = len(passages) % 2
    pairs = list(zip(passages[start::2], passages[start + 1 :: 2], strict=True))
    fit = all(_is_term(term) and len(joined("", back)) > len(term[0].plain) for term, back in pairs)
    return [term[0] for term, _back in pairs] if fit and len(pairs) > 2 else []


def _fronts_in(gap: list[_Passage], *, takes_turns: bool) -> list[Line]:
    """Return the fronts among the passages that lie between two plain questions."""
    found = []
    place = 1
    while place + 1 < len(gap):
        first = gap[place][0]
        is_brief = len(first.plain) < _MAX_TASK_CHARS and first.plain[:1].isupper()
        is_set_off = first.is_apart or not gap[place - 1][0].is_apart
        if is_set_off and (_is_term(gap[place]) or (takes_turns and is_brief)):
            found.append(first)
            place += 1
        place += 1
    return found
