"""An Anki note as one question: its first card."""

import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace

from banks.model.drafts import ReadError, Reading
from banks.model.limits import MAX_HTML_DEPTH
from banks.model.question import Kind, Option, Question
from banks.readers.documents.html import markup_of
from banks.readers.exact.outcomes import Keyless

CLOZE = re.compile(r"\{\{c(\d{1,4})(?:,\d{1,4})*+::")
ANSWER_RULE = re.compile(r"""<hr\s[^<>]*?\bid=["']?answer\b[^<>]*+>""", re.IGNORECASE)
_CLOZE_PART = re.compile(rf"{CLOZE.pattern}|\}}\}}|::")
_OPENS_MATHS = re.compile(r"\\[()\[\]]")
_SOUND = re.compile(r"\[sound:[^\[\]]*+\]")
_LATEX = re.compile(r"\[latex\]((?:[^\[]|\[(?!/?latex\]))*+)\[/latex\]", re.IGNORECASE)
_DOLLARS = re.compile(r"(?<!\$)\$([^$]++)\$(?!\$)")
_TEX_MARKS = {"[$]": r"\(", "[/$]": r"\)", "[$$]": r"\[", "[/$$]": r"\]"}
_MOST_TYPED_CHARS = 60
_OCCLUSION = "it hides parts of a picture, which cannot be played here."


def side(html: str) -> str:
    """Convert a field or one side of a card. Sounds are dropped."""
    if "[" in html:
        html = _LATEX.sub(lambda tex: _DOLLARS.sub(r"\\(\1\\)", tex[1]), _SOUND.sub("", html))
        for mark, ours in _TEX_MARKS.items():
            html = html.replace(mark, ours)
    return markup_of(html)


def report_sounds(texts: Iterable[str], reading: Reading) -> None:
    if sounds := sum(text.count("[sound:") for text in texts):
        reading.report(0, f"Sounds cannot be played, so the notes come without them ({sounds:,}).")


def card(prompt: str, back: str, explanation: str = "", *, is_typed: bool = False) -> Question:
    if not prompt:
        raise ReadError("its front is empty, or only a sound.")
    is_short = len(back) <= _MOST_TYPED_CHARS and "\n" not in back and "![" not in back
    kind = Kind.TEXT if is_typed and is_short else Kind.CARD
    question = Question("", "", prompt, explanation=explanation, kind=kind)
    if not back:
        raise Keyless(question, "has a back that is empty, or only a sound.")
    return replace(question, answers=(back,))


def special(fields: Mapping[str, str]) -> Question | None:
    """Read the note types of two popular add-ons, whose cards are drawn by scripts."""
    if "Question Mask" in fields:
        raise ReadError(_OCCLUSION)
    if not {"Question", "Q_1", "Answers"} <= fields.keys():
        return None
    ticks = side(fields["Answers"]).split()
    texts = [side(text) for name, text in fields.items() if re.fullmatch(r"Q_\d+", name)]
    while texts and not texts[-1]:
        texts.pop()
    is_keyed = len(ticks) >= len(texts) and set(ticks) <= {"0", "1"} and "1" in ticks[: len(texts)]
    options = tuple(Option(text, is_keyed and ticks[n] == "1") for n, text in enumerate(texts))
    kind = Kind.MULTI if ticks.count("1") > 1 else Kind.CHOICE
    explanation = side(fields.get("Extra 1", ""))
    question = Question("", "", side(fields["Question"]), options, explanation, kind)
    if not is_keyed:
        raise Keyless(question, "needs a 0 or a 1 for each option in its Answers field.")
    return question


class Cloze:
    """The gaps of a note's first card. Those of its other cards show their text."""

    def __init__(self, fields: Sequence[str]) -> None:
        if any("::image-occlusion:" in text for text in fields):
            raise ReadError(_OCCLUSION)
        numbers = [int(number) for text in fields for number in CLOZE.findall(text)]
        if not numbers:
            raise ReadError("it is a cloze note with no gap. Mark one, as in {{c1::Paris}}.")
        self._number, self._has_others = min(numbers), len(numbers) > 1
        self._hidden: dict[str, list[str]] = {}

    def front(self, html: str) -> str:
        text, self._hidden[html] = _without_gaps(html, self._number)
        return text

    def question(self, front: str, extra: str, *, is_typed: bool = False) -> Question:
        """Call it once `front` has seen each field that has gaps."""
        hidden = [side(text) for texts in self._hidden.values() for text in texts]
        back = ", ".join(dict.fromkeys(filter(None, hidden)))
        if back and self._has_others and not is_typed:
            whole = (side(_without_gaps(html, -1)[0]) for html in self._hidden)
            back = "\n\n".join(filter(None, (back, *whole)))
        return card(side(front), back, side(extra), is_typed=is_typed)


def _without_gaps(html: str, number: int) -> tuple[str, list[str]]:
    """Return the text with the gaps of `number` blanked, and what they hide. Gaps can nest."""
    # For each open gap: its number, its text, and then its hint if it has one.
    gaps: list[tuple[int, list[list[str]]]] = [(-2, [[]])]
    hidden, done, in_maths = [], 0, False
    for part in _CLOZE_PART.finditer(html):
        text, done = html[done : part.start()], part.end()
        gaps[-1][1][-1].append(text)
        if len(gaps) == 1 and (marks := _OPENS_MATHS.findall(text)):
            in_maths = marks[-1] in (r"\(", r"\[")
        if part[1]:
            gaps.append((int(part[1]), [[]]))
            if len(gaps) > MAX_HTML_DEPTH:
                raise ReadError(f"its gaps are nested more than {MAX_HTML_DEPTH} levels deep.")
        elif len(gaps) == 1 or (part[0] == "::" and len(gaps[-1][1]) > 1):
            gaps[-1][1][-1].append(part[0])
        elif part[0] == "::":
            gaps[-1][1].append([])
        else:
            own, sections = gaps.pop()
            inside, *hint = map("".join, sections)
            if own == number and all(outer != number for outer, _ in gaps):
                hidden.append(rf"\({inside}\)" if in_maths else inside)
                inside = f"[{''.join(hint) or '…'}]"
            gaps[-1][1][-1].append(inside)
    if len(gaps) > 1:
        raise ReadError("a gap is never closed. End it with }}.")
    return "".join(gaps[0][1][0]) + html[done:], hidden
