"""Turns the fields of an Anki note into a question."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import replace

from banks.messages import _
from banks.model.drafts import ReadError, Reading, quoted
from banks.model.question import Kind, Option, Question
from banks.readers.documents.html import markup_of
from banks.readers.exact.collector import MissingKeyError

# The line between the repeated front and the answer, on the back of a card.
ANSWER_RULE = re.compile(r"""<hr\s[^<>]*?\bid=["']?answer\b[^<>]*+>""", re.IGNORECASE)
IMAGE_OCCLUSION = _("it hides parts of a picture, which cannot be played here.")

_SOUND = re.compile(r"\[sound:[^\[\]]*+\]")
_LATEX = re.compile(r"\[latex\]((?:[^\[]|\[(?!/?latex\]))*+)\[/latex\]", re.IGNORECASE)
_DOLLAR_MATHS = re.compile(r"(?<!\$)\$([^$]++)\$(?!\$)")
_MATHS_DELIMITERS = {"[$]": r"\(", "[/$]": r"\)", "[$$]": r"\[", "[/$$]": r"\]"}
_MAX_TYPED_CHARS = 60


def field_markup(html: str) -> str:
    """Convert a field, or one side of a card, to our markup. Sounds are dropped."""
    if "[" in html:
        html = _SOUND.sub("", html)
        html = _LATEX.sub(lambda latex: _DOLLAR_MATHS.sub(r"\\(\1\\)", latex[1]), html)
        for anki_delimiter, delimiter in _MATHS_DELIMITERS.items():
            html = html.replace(anki_delimiter, delimiter)
    return markup_of(html)


def report_sounds(texts: Iterable[str], reading: Reading) -> None:
    """Report how many sounds were dropped from these texts, if any."""
    if sounds := sum(text.count("[sound:") for text in texts):
        message = _(
            "Sounds cannot be played, so the notes come without them ({sounds}).", sounds=sounds
        )
        reading.report(0, message)


def card_question(
    prompt: str, back: str, explanation: str = "", *, is_typed: bool = False
) -> Question:
    """Return a card, or a text question if Anki has its answer typed and the answer is short."""
    if not prompt:
        raise ReadError(_("its front is empty, or only a sound."))
    is_short = len(back) <= _MAX_TYPED_CHARS and "\n" not in back and "![" not in back
    kind = Kind.TEXT if is_typed and is_short else Kind.CARD
    question = Question("", "", prompt, explanation=explanation, kind=kind)
    if not back:
        reason = _("{prompt} has a back that is empty, or only a sound.", prompt=quoted(prompt))
        raise MissingKeyError(question, reason)
    return replace(question, answers=(back,))


def add_on_question(fields: Mapping[str, str]) -> Question | None:
    """Read a note of the multiple-choice add-on, and refuse one of the image occlusion add-on.

    Scripts draw the cards of both, so their templates tell nothing. Return None for other notes.
    """
    if "Question Mask" in fields:
        raise ReadError(IMAGE_OCCLUSION)
    if not {"Question", "Q_1", "Answers"} <= fields.keys():
        return None
    flags = field_markup(fields["Answers"]).split()
    texts = [field_markup(text) for name, text in fields.items() if re.fullmatch(r"Q_\d+", name)]
    while texts and not texts[-1]:
        texts.pop()
    has_flag_for_each = len(flags) >= len(texts) and set(flags) <= {"0", "1"}
    has_key = has_flag_for_each and "1" in flags[: len(texts)]
    options = tuple(
        Option(text, right=has_key and flags[place] == "1") for place, text in enumerate(texts)
    )
    kind = Kind.MULTI if flags.count("1") > 1 else Kind.CHOICE
    explanation = field_markup(fields.get("Extra 1", ""))
    question = Question("", "", field_markup(fields["Question"]), options, explanation, kind)
    if not has_key:
        reason = _(
            "{prompt} needs a 0 or a 1 for each option in its Answers field.",
            prompt=quoted(question.prompt),
        )
        raise MissingKeyError(question, reason)
    return question
