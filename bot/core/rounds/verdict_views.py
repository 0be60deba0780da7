"""What only one person sees of a round's key: a card's back, and the verdict."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import NamedTuple

from banks.markup.card import Card
from banks.messages import Message, _, join, layout, ngettext, pgettext, shorten
from banks.model.question import Kind, Question
from bot.api.views import (
    Audience,
    Button,
    ButtonStyle,
    Line,
    Reply,
    Sequel,
    Tone,
    View,
    bold,
    italic,
    line,
    view,
)
from bot.concurrency.sharing import cached_per_object
from bot.core.catalog.question_views import (
    answer_cards,
    cut_between_words,
    explanation_marks,
    note_cards,
    plain,
    prompt_start,
    rich,
)
from bot.core.rounds import round_buttons
from bot.core.rounds.answering_views import Surface, can_replace
from bot.core.rounds.model import Mode, Post, Round, shown_options
from bot.core.rounds.post_views import (
    question_lines,
    rating_buttons,
    round_heading,
)
from bot.core.scoring.answer_store import Answer
from bot.core.scoring.points import QUIZ_POINTS_A_DAY, Award

PROMPT_CHARS = 160
QUOTED_CHARS = 40

# A whole class answers within seconds, so whatever is fixed is built only once.
_NEXT = pgettext("button", "Next")
_FINISH = pgettext("button", "Finish")
_MORE_ON_TOPIC = _("More on this topic")
_FLAG = _("Flag this question")
_FLAG_LAST = _("Flag the last one")
_ALREADY_ANSWERED = _("Already answered.")
_LEFT_BLANK = _("❌ Left blank.")
_RATE_YOUR_RECALL = _("How well did you recall it?")
# In the order of `RATINGS`.
_RATED = (_("Rated: Again."), _("Rated: Hard."), _("Rated: Good."), _("Rated: Easy."))

_AWARD_NOTES = {
    award: ngettext("+{count} point.", "+{count} points.", award.points) for award in Award
} | {
    Award.WRONG: "",
    Award.SELF_GRADED: "",
    Award.PRACTICE: "",
    Award.VOID: _("This question is void, so no points."),
    Award.CLOSED: _("Closed, so no points."),
    Award.SEEN_BEFORE: _("Seen before, so no points."),
    Award.AUTHOR: _("You wrote it, so no points."),
    Award.SECOND_TRY: _("You have had a try at this since it opened, so no points."),
    Award.DAILY_CAP: ngettext(
        "Today's {count} point is in.", "Today's {count} points are in.", QUIZ_POINTS_A_DAY
    ),
}
_AWARD_NOTES_IN_A_MATCH = _AWARD_NOTES | {
    Award.SEEN_BEFORE: _("It counts in the match. On the leaderboard: seen before, so no points."),
    Award.DAILY_CAP: ngettext(
        "It counts in the match. On the leaderboard: today's {count} point is in.",
        "It counts in the match. On the leaderboard: today's {count} points are in.",
        QUIZ_POINTS_A_DAY,
    ),
}


class _Graded(NamedTuple):
    """All that a verdict shows of an answer."""

    response: str | tuple[int, ...]
    is_right: bool
    award: Award


@dataclass(frozen=True, slots=True)
class _Explanation:
    """The part of a verdict that is the same for everyone who chose the same options."""

    lines: tuple[Line, ...] = ()
    cards: tuple[Card, ...] = ()
    # The reasons as plain text, for a pop-up.
    paragraphs: tuple[str, ...] = ()


_NO_EXPLANATION = _Explanation()


def _asked_lines(post: Post) -> tuple[Line, ...]:
    """Return a question's lines, for a reply that takes its place."""
    return round_heading(post.round), *question_lines(post.round), line()


def back_reply(post: Post, surface: Surface) -> Reply:
    """Return a flashcard's back, with the buttons that rate how well it was recalled."""
    question = post.round.question
    in_place = can_replace(post, surface)
    lines = [] if post.is_personal else [_prompt_line(question)]
    if in_place:
        lines = [round_heading(post.round), rich(question.prompt), line()]
    lines += map(rich, _reasons(question))
    lines += [line(), line(italic(_RATE_YOUR_RECALL))]
    back = view(*lines, rows=[rating_buttons(post)])
    back = replace(back, cards=answer_cards(question), post_id=post.id)
    digest = join("\n\n", map(plain, _reasons(question)))
    return Reply(back, Audience.SECRET, in_place=in_place, digest=digest)


def verdict_reply(
    post: Post, answer: Answer, streak: int, surface: Surface, *, is_repeat: bool = False
) -> Reply:
    """Tell someone whether they were right, what they earned, and why the key is what it is.

    With `is_repeat`, they had answered earlier and are being shown the verdict again.
    """
    response = answer.response if isinstance(answer.response, str) else tuple(answer.response)
    graded = _Graded(response, answer.is_right, answer.award)
    return _verdict_reply(post, graded, streak, surface, is_repeat)


# A batch loads each post once, so those in it who answered alike share one reply.
@cached_per_object
def _verdict_reply(
    post: Post, answer: _Graded, streak: int, surface: Surface, is_repeat: bool
) -> Reply:
    round_ = post.round
    award_notes = _AWARD_NOTES_IN_A_MATCH if round_.mode is Mode.MATCH else _AWARD_NOTES
    award_note = award_notes[answer.award]
    explanation = _explanation_for(post, answer, is_repeat=is_repeat)

    heading = line(bold(_verdict(round_, answer)))
    if is_repeat:
        heading = line(_ALREADY_ANSWERED, " ") + heading
    if award_note:
        heading += line(" ", award_note)
    lines = (heading, *explanation.lines)
    in_place = not (is_repeat or surface.is_typed) and can_replace(post, surface)
    if in_place:
        lines = (*_asked_lines(post), *lines)
    if streak:
        lines += (line(), line(_streak_text(streak)))

    next_buttons = _next_buttons(post, surface)
    verdict_view = View(
        lines,
        rows=((*next_buttons, round_buttons.FLAG.button(_FLAG, post.id)),),
        tone=Tone.RIGHT if answer.is_right else Tone.WRONG,
        cards=explanation.cards,
        post_id=post.id,
    )
    note = _ALREADY_ANSWERED if is_repeat else award_note
    digest = _digest(_verdict(round_, answer, names_key=True), note, streak, explanation.paragraphs)
    reply = Reply(verdict_view, Audience.SECRET, in_place=in_place, digest=digest)
    has_nothing_to_learn = answer.is_right or round_.is_card
    if is_repeat or not (has_nothing_to_learn and surface.can_edit and _leads_on(post)):
        return reply
    lead = _lead(post, answer, explanation.cards)
    return replace(reply, sequel=Sequel(next_buttons[0].data, lead))


def _leads_on(post: Post) -> bool:
    """Say whether a post is one of a run of questions that one person is going through."""
    return post.is_personal and post.round.mode in (Mode.QUIZ, Mode.REVIEW)


def _lead(post: Post, answer: _Graded, cards: tuple[Card, ...]) -> View:
    """Return a verdict in short, to stand above the next question."""
    round_ = post.round
    heading = line(bold(_verdict(round_, answer, names_key=True)))
    if answer.award.points:
        heading += line(" ", _AWARD_NOTES[answer.award])
    # Whoever rates a card has just read its back.
    reasons = [] if round_.is_card else _reason_lines(round_.question)
    flag = round_buttons.FLAG.button(_FLAG_LAST, post.id)
    return replace(view(heading, *reasons, rows=[[flag]]), cards=cards)


@lru_cache(maxsize=256)
def _streak_text(days: int) -> str:
    return ngettext("🔥 {count}-day streak", "🔥 {count}-day streak", days)


def _digest(verdict: str, note: str, streak: int, reasons: Sequence[str]) -> str:
    """Return a verdict as plain text, with what matters most first."""
    flame = _streak_text(streak) if streak else ""
    summary = join(" ", filter(None, [verdict, note, flame]))
    return join("\n\n", [summary, *reasons]) if reasons else summary


def _next_buttons(post: Post, surface: Surface) -> list[Button]:
    """Return the button that leads to another question, in the modes that have one."""
    round_ = post.round
    main = ButtonStyle.MAIN
    if round_.mode is Mode.QUIZ and post.is_personal:
        return [round_buttons.NEXT_FOR_ME.button(_NEXT, post.id, style=main)]
    if round_.mode in (Mode.QUIZ, Mode.DRILL):
        label = _MORE_ON_TOPIC if round_.is_drill else _NEXT
        style = main if surface.can_hide_replies else ButtonStyle.PRIVATE_LINK
        return [round_buttons.MORE_FOR_ME.button(label, post.id, style=style)]
    if round_.mode is not Mode.REVIEW:
        return []
    if round_.topic_ids:
        return [round_buttons.NEXT_PRACTICE.button(_NEXT, round_.topic_ids[0], style=main)]
    if not round_.is_repeat:
        return [round_buttons.NEXT_NEW.button(_NEXT, style=main)]
    if round_.out_of > 1:
        return [round_buttons.REVIEW_NEXT.button(_NEXT, style=main)]
    return [round_buttons.REVIEW_SUMMARY.button(_FINISH, style=main)]


def _verdict(round_: Round, answer: _Graded, *, names_key: bool = False) -> str:
    """Return the verdict's first sentence. With `names_key`, a key's letter has its text too."""
    question = round_.question
    response = answer.response
    if not response:
        return _LEFT_BLANK
    if isinstance(response, str):
        key = _quoted(plain(question.answers[0]))
        if answer.is_right:
            return _right(key)
        return _("❌ Not “{typed}”: it's {key}.", typed=_quoted(response), key=key)
    if round_.is_card:
        mark = "✅" if answer.is_right else "🔁"
        return layout("{mark} {rated}", mark=mark, rated=_RATED[response[0]])
    key = round_.letters_of(question.right_places)
    if names_key and question.kind is Kind.CHOICE:
        key = _key_with_text(key, question.options[question.right_places[0]].text)
    if answer.is_right:
        return _right(key)
    if question.kind is Kind.CHOICE:
        return _("❌ Not {chosen}: it's {key}.", chosen=round_.letters_of(response), key=key)
    return _wrong_selection(round_, response)


@lru_cache(maxsize=256)
def _key_with_text(letter: str, markup: str) -> str:
    text = plain(markup)
    # The sentence around it has a full stop of its own.
    quoted = _quoted(text if isinstance(text, Message) else text.removesuffix("."))
    return _("{letter}, “{text}”", letter=letter, text=quoted)


@lru_cache(maxsize=256)
def _right(key: str) -> str:
    return _("✅ Right: {key}.", key=key)


def _wrong_selection(round_: Round, ticked: Sequence[int]) -> str:
    """Return the verdict on a select-all question that was not answered exactly."""
    right = round_.question.right_places
    sentences = [_("❌ It's {key}.", key=round_.letters_of(right))]
    if extra := [place for place in ticked if place not in right]:
        sentences.append(_("Wrongly ticked: {letters}.", letters=round_.letters_of(extra)))
    if missed := [place for place in right if place not in ticked]:
        # Translators: the right options that they did not tick.
        sentences.append(_("Missed: {letters}.", letters=round_.letters_of(missed)))
    return join(" ", sentences)


def _quoted(text: str) -> str:
    """Return an answer as one short line. A message, such as a picture's stand-in, stays one."""
    if isinstance(text, Message):
        return shorten(text, QUOTED_CHARS)
    return cut_between_words(" ".join(text.split()), QUOTED_CHARS)


def _explanation_for(post: Post, answer: _Graded, *, is_repeat: bool) -> _Explanation:
    round_ = post.round
    if round_.is_card and not is_repeat:
        # Whoever rates a card has just read its back.
        return _NO_EXPLANATION
    return _explain(
        round_.question,
        tuple(round_.option_order),
        chosen=() if isinstance(answer.response, str) else answer.response,
        is_blank=not answer.response,
        # In a group, or some time later, the question may be far up the chat.
        repeats_prompt=is_repeat or not post.is_personal,
    )


@lru_cache(maxsize=256)
def _explain(
    question: Question,
    option_order: tuple[int, ...],
    *,
    chosen: tuple[int, ...],
    is_blank: bool,
    repeats_prompt: bool,
) -> _Explanation:
    """Give the key with its reasons, and the note on each wrong option that was chosen."""
    lines = [_prompt_line(question)] if repeats_prompt else []
    if key_lines := _key_lines(question, option_order, is_blank=is_blank):
        lines += [line(), *key_lines]
    cards = list(answer_cards(question))
    paragraphs = _reason_texts(question)
    for letter, place, option in shown_options(question, option_order):
        if place in chosen and option.note and not option.right:
            why_not = bold(_("Why not {letter})", letter=letter))
            lines += [line(), rich(option.text, why_not, " "), rich(option.note)]
            cards += note_cards(option)
            paragraphs.append(_("Why not {letter}: {note}", letter=letter, note=plain(option.note)))
    return _Explanation(tuple(lines), tuple(cards), tuple(paragraphs))


def _prompt_line(question: Question) -> Line:
    return line(italic(prompt_start(question, PROMPT_CHARS)))


def _key_lines(question: Question, option_order: Sequence[int], *, is_blank: bool) -> list[Line]:
    lines = [
        rich(shown.option.text, bold(f"{shown.letter})"), " ", strong=True)
        for shown in shown_options(question, option_order)
        if shown.option.right
    ]
    if question.kind.is_typed:
        key = question.answers[0]
        is_named_by_verdict = not is_blank and len(plain(key)) <= QUOTED_CHARS
        if not is_named_by_verdict:
            lines.append(rich(key, strong=True))
    return [*lines, *_reason_lines(question)]


def _reason_lines(question: Question) -> list[Line]:
    marks = (line(italic(mark)) for mark in explanation_marks(question))
    return [*map(rich, _reasons(question)), *marks]


def _reason_texts(question: Question) -> list[str]:
    # The mark comes first, as a pop-up may cut the rest short.
    return [*explanation_marks(question), *map(plain, _reasons(question))]


def _reasons(question: Question) -> list[str]:
    """Return the markup of a card's back, the explanation, and the notes on the right options."""
    back = question.answers[:1] if question.kind is Kind.CARD else ()
    notes = (option.note for option in question.options if option.right)
    return [text for text in (*back, question.explanation, *notes) if text]
