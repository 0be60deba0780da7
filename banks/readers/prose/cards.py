"""Reads questions and answers that simply take turns, with no labels."""

import re
from dataclasses import dataclass, field

from banks.messages import _, join, ngettext
from banks.model.drafts import Draft, Heading, ReadError, Reading, check_count, quoted
from banks.model.question import Kind, Question
from banks.readers.prose.entries import joined
from banks.readers.prose.headings import topic_name
from banks.readers.prose.lines import Line, LineRole
from banks.readers.prose.questions import report_stray

_QUESTION_MARK = re.compile(r"[?？؟][\"”')*_]{0,2}(?: ?[(\[][^()\[\]]{1,40}[)\]])?$")
# Both are needed where a question lacks its mark, as many typed in haste do.
_QUESTION_WORD = re.compile(r"(?:What|Which|Who|Whose|Why|How|When|Where|Is|Are|Does|Do|Can)\b")
_TASK = re.compile(
    r"(?:Define|Describe|Explain|State|Name|List|Write|Give|Compare|Contrast|Derive|Outline"
    r"|Distinguish|Differentiate|Summari[sz]e|Discuss|Identify|Consider|Suppose|Prove)"
    r" (?!of\b|is\b|are\b|and [a-z]+ (?:is|are)\b)"
)
_POINTS_AT_CODE = re.compile(r"\b(?:this|these|following|below|output|print)\b", re.IGNORECASE)
_OFFERS_A_CHOICE = re.compile(r"\bof (?:the following|these)\b", re.IGNORECASE)
_ON_ONE_LINE = re.compile(r"(?<=[?？])\s++(?:[-–—→]|[-=]>)\s++(?=\S)")
_MAX_TERM_CHARS = 70
_MAX_TASK_CHARS = 150


@dataclass(slots=True)
class _Passage:
    """A paragraph, or a line of one that mixes questions and answers."""

    lines: list[Line]
    text: str
    asks: bool
    stands_apart: bool = True

    @property
    def is_heading(self) -> bool:
        return self.lines[0].is_heading and not self.asks

    @property
    def is_term(self) -> bool:
        text = self.text
        is_phrase = len(text) <= _MAX_TERM_CHARS and text[-1] not in ".,;:!。" and "\n" not in text
        return is_phrase and text[0].isalpha() and not text[0].islower()


@dataclass(slots=True)
class _Card:
    heading: str
    front: list[_Passage]
    back: list[_Passage] = field(default_factory=list)


def read_cards(lines: list[Line], reading: Reading) -> None:
    passages = _passages(lines)
    asking = [i for i, passage in enumerate(passages) if passage.asks] or _terms(passages)
    check_count(len(asking))
    gaps = [passages[a + 1 : b] for a, b in zip(asking, [*asking[1:], None], strict=False)]
    sizes = [sum(not passage.is_heading for passage in gap) for gap in gaps]
    is_marked = all(_is_marked(passages[i]) for i in asking)
    if not asking or (len(asking) * 6 < len(passages) and not is_marked):
        raise _no_questions(passages)
    preamble = passages[: asking[0]]
    if sum(map(bool, sizes)) * 2 <= len(asking) or _are_options(gaps):
        _keep_unanswered([passages[i] for i in asking], gaps, reading)
        return
    heading = ""
    for place, passage in enumerate(preamble):
        if not place and len(passage.text) <= _MAX_TASK_CHARS and "\n" not in passage.text:
            reading.title = topic_name(passage.text)
        elif passage.is_heading:
            heading = topic_name(passage.text)
        else:
            report_stray(passage.lines[0].number, passage.text, reading)
    is_strict = not is_marked and sizes.count(1) * 3 >= len(sizes) * 2
    takes_turns = is_strict and all(size % 2 for size in sizes)
    cards: list[_Card] = []
    for index, gap in zip(asking, gaps, strict=True):
        cards.append(_Card(heading, [passages[index]]))
        heading = _fill(cards, gap, is_strict=is_strict, takes_turns=takes_turns)
    check_count(len(cards))
    headings = {card.heading: Heading(card.heading or reading.default_topic) for card in cards}
    for card in cards:
        _add(card, headings[card.heading], reading)


def _passages(lines: list[Line]) -> list[_Passage]:
    blocks: list[list[Line]] = [[]]
    for line in lines:
        is_break = line.role in (LineRole.BLANK, LineRole.RULE)
        if is_break or line.is_heading:
            blocks += [[line], []] if line.is_heading else [[]]
        else:
            blocks[-1].append(line)
    return [passage for block in blocks if block for passage in _split(block)]


def _split(block: list[Line]) -> list[_Passage]:
    """A paragraph that ends by asking is one question. Otherwise each line may be one."""
    asks = [line.role is not LineRole.CODE and _asks(_text([line])) for line in block]
    marks = [bool(_QUESTION_MARK.search(line.whole[-50:])) for line in block]
    if marks[-1] and not any(marks[:-1]) and block[-1].role is not LineRole.CODE:
        return [_Passage(block, _text(block), asks=True)]
    if not any(asks) and not any(_ON_ONE_LINE.search(line.whole) for line in block):
        return [_Passage(block, _text(block), asks=False)]
    passages: list[_Passage] = []
    for line, is_asking in zip(block, asks, strict=True):
        if line.role is LineRole.CODE and passages and passages[-1].lines[-1].role is LineRole.CODE:
            passages[-1].lines.append(line)
        elif line.role is not LineRole.CODE and len(sides := _ON_ONE_LINE.split(line.text, 1)) > 1:
            back = Line(line.number, LineRole.TEXT, sides[1], sides[1])
            passages += [_Passage([line], sides[0], True), _Passage([back], sides[1], False)]
        else:
            passages.append(_Passage([line], _text([line]), is_asking, not passages))
    return passages


def _text(lines: list[Line]) -> str:
    first = lines[0]
    is_labelled = first.role in (LineRole.QUESTION, LineRole.HEADING) and first.text
    return f"{first.text if is_labelled else first.whole}\n{joined(lines[1:])}".strip()


def _asks(text: str) -> bool:
    if _QUESTION_MARK.search(text[-50:]):
        return True
    if _QUESTION_WORD.match(text):
        return "?" in text or not text.endswith((".", ":", ","))
    return bool(_TASK.match(text)) and (
        len(text) < _MAX_TASK_CHARS or text.startswith(("Consider", "Suppose"))
    )


def _is_marked(passage: _Passage) -> bool:
    return passage.lines[0].role in (LineRole.QUESTION, LineRole.HEADING)


def _terms(passages: list[_Passage]) -> list[int]:
    """Return the places of the fronts, if short terms and longer meanings strictly take turns."""
    start = len(passages) % 2
    pairs = list(zip(passages[start::2], passages[start + 1 :: 2], strict=True))
    fit = all(term.is_term and len(back.text) > len(term.text) for term, back in pairs)
    return list(range(start, len(passages), 2)) if fit and len(pairs) > 2 else []


def _are_options(gaps: list[list[_Passage]]) -> bool:
    """Is what follows most questions a few short lines, such as unlabelled options are?"""

    def is_list(gap: list[_Passage]) -> bool:
        lines = [line for passage in gap for line in passage.lines if not line.is_heading]
        is_terse = all(
            len(x.whole) < _MAX_TERM_CHARS and x.role is not LineRole.CODE for x in lines
        )
        return 3 <= len(lines) <= 6 and is_terse and not lines[0].whole.endswith(":")

    return sum(map(is_list, gaps)) * 3 > len(gaps) * 2


def _fill(cards: list[_Card], gap: list[_Passage], *, is_strict: bool, takes_turns: bool) -> str:
    """Share out what lies between two plain questions, and return the heading it leaves."""
    heading = cards[-1].heading
    for place, passage in enumerate(gap):
        card, is_last = cards[-1], place + 1 == len(gap)
        is_code = passage.lines[0].role is LineRole.CODE or passage.text.startswith("![")
        is_short = len(passage.text) < _MAX_TASK_CHARS and passage.text[0].isupper()
        is_front = is_strict and (passage.is_term or (takes_turns and is_short))
        if passage.is_heading:
            heading = topic_name(passage.text)
        elif not card.back:
            is_shown = is_code and not is_last and _POINTS_AT_CODE.search(card.front[0].text)
            (card.front if is_shown else card.back).append(passage)
        elif is_front and not is_last and (passage.stands_apart or not card.back[0].stands_apart):
            cards.append(_Card(heading, [passage]))
        elif is_strict and passage.is_term and passage.stands_apart and is_last:
            heading = topic_name(passage.text)
        else:
            card.back.append(passage)
    return heading


def _add(card: _Card, heading: Heading, reading: Reading) -> None:
    prompt = "\n".join((card.front[0].text, *(joined(each.lines) for each in card.front[1:])))
    back = ""
    for passage in card.back:
        text = joined(passage.lines)
        is_cut = back[-1:].isalnum() and passage.text[0].isalpha() and passage.stands_apart
        back += (" " if is_cut else "\n" * (1 + passage.stands_apart)) + text
    back = back.strip()
    if _OFFERS_A_CHOICE.search(prompt) and "\n" in back:
        prompt, back = f"{prompt}\n{back}", ""
    question = Question("", "", prompt, kind=Kind.CARD, answers=(back,) if back else ())
    draft = Draft(card.front[0].lines[0].number, heading, question)
    if back:
        reading.drafts.append(draft)
    else:
        reason = _(
            '{prompt} has no answer. Add a line like "Answer: …" under it.', prompt=quoted(prompt)
        )
        reading.keep_unanswered(draft, ReadError(reason))


def _keep_unanswered(asking: list[_Passage], gaps: list[list[_Passage]], reading: Reading) -> None:
    message = ngettext(
        'The file has {count} question but no answers. Add "Answer: …" under each.',
        'The file has {count} questions but no answers. Add "Answer: …" under each.',
        len(asking),
    )
    reading.report(0, message)
    heading, lead = Heading(reading.default_topic), list[_Passage]()
    for passage, gap in zip(asking, gaps, strict=True):
        # A paragraph of its own leads up to the next question, unless that has a number.
        gap = [each for each in gap if not each.is_heading]
        is_own = _is_marked(passage) or not (gap and gap[0].stands_apart)
        front = [*lead, passage, *(gap if is_own or passage is asking[-1] else ())]
        lead = [] if is_own else gap
        _add(_Card("", front), heading, reading)


def _no_questions(passages: list[_Passage]) -> ReadError:
    sentences = [_("No questions were found.")]
    if len(passages) > 2:
        contents = ngettext(
            "It holds {count} paragraph of explanations or notes.",
            "It holds {count} paragraphs of explanations or notes.",
            len(passages),
        )
        sentences.append(contents)
    advice = _(
        'Write "1. Question", then "A) …" and "B) …" on lines of their own, then "Answer: B"; '
        'or "Q: …" and "A: …".'
    )
    return ReadError(join(" ", [*sentences, advice]))
