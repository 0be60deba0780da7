"""What one person sees of a round: the form, their ticks, a card's back and their verdict."""

from collections.abc import Sequence
from dataclasses import replace

from banks.messages import shorten
from banks.model.question import Kind, Option, Question
from bot.api.views import (
    Audience,
    Button,
    ButtonStyle,
    Form,
    Line,
    Reply,
    Tone,
    bold,
    italic,
    line,
    view,
)
from bot.core.catalog.question_views import answer_cards, note_cards, plain, prompt_start, rich
from bot.core.rounds import round_buttons
from bot.core.rounds.model import Mode, Post, Round
from bot.core.rounds.post_views import question_lines, rating_buttons
from bot.core.rounds.responses import RATINGS, Response
from bot.core.rounds.round_buttons import PRACTISE
from bot.core.scoring.answer_store import Answer
from bot.core.scoring.points import QUIZ_POINTS_A_DAY, Award

REMINDER_CHARS = 160
QUOTED_CHARS = 40

_AWARD_WORDS = {
    Award.WRONG: "",
    Award.SELF_GRADED: "",
    Award.PRACTICE: "",
    Award.VOID: "This question is void, so no points.",
    Award.CLOSED: "Closed, so no points.",
    Award.SEEN_BEFORE: "Seen before, so no points.",
    Award.SECOND_TRY: "You have had a try at this since it opened, so no points.",
    Award.DAILY_CAP: f"Today's {QUIZ_POINTS_A_DAY} points are in.",
}
_FORMS = {
    Kind.MULTI: Form("Select all that apply"),
    Kind.NUMBER: Form("Your answer", "A number, such as 0.25 or 1/4"),
    Kind.TEXT: Form("Your answer", "A word or a few"),
}


def form_reply(post: Post) -> Reply:
    round_ = post.round
    choices = tuple((letter, f"{letter}) {plain(o.text)}") for letter, _, o in round_.lettered())
    form = replace(_FORMS[round_.question.kind], choices=choices, shows_view=True)
    shown = view(*question_lines(round_)[: -1 if _are_long(choices) else 1])
    return Reply(shown, Audience.SECRET, listens=round_buttons.SUBMIT.data(post.id), form=form)


def _are_long(choices: Sequence[tuple[str, str]]) -> bool:
    return any(len(label) > Form.CHOICE_CHARS or "\n" in label for _, label in choices)


def ticks_reply(round_: Round, ticked: Sequence[int]) -> Reply:
    letters = _letters(round_, ticked)
    text = f"Ticked: {letters}. Press Submit when done." if letters else "Nothing is ticked."
    return Reply(view(text), Audience.SECRET, is_toast=True)


def back_reply(post: Post) -> Reply:
    question = post.round.question
    lines = [*_key_lines(post.round), line(), line(italic("How well did you recall it?"))]
    drawn = view(*_reminder(post), *lines, rows=[rating_buttons(post)])
    digest = _paragraphs(question.answers[0], question.explanation)
    drawn = replace(drawn, cards=answer_cards(question), post_id=post.id)
    return Reply(drawn, Audience.SECRET, digest=digest)


def verdict_reply(post: Post, answer: Answer, streak: int, *, is_repeat: bool = False) -> Reply:
    round_, question = post.round, post.round.question
    verdict = _verdict(round_, answer)
    earned = _AWARD_WORDS.get(answer.award, f"+{answer.award.points} points.")
    if round_.mode is Mode.MATCH and answer.award in (Award.SEEN_BEFORE, Award.DAILY_CAP):
        earned = f"It counts in the match. On the leaderboard: {earned[0].lower()}{earned[1:]}"
    again = "Already answered." if is_repeat else ""
    lines = [line(again and f"{again} ", bold(verdict), earned and f" {earned}")]
    mistakes = _mistakes(round_, answer.response)
    # Whoever rates a card has just read its back.
    is_explained = is_repeat or question.kind is not Kind.CARD
    if is_explained:
        key = _key_lines(round_, is_blank=not answer.response)
        lines += [*_reminder(post, always=is_repeat), *([line(), *key] if key else [])]
    for letter, option in mistakes:
        lines += [line(), rich(option.text, bold(f"Why not {letter})"), " "), rich(option.note)]
    if streak:
        lines += [line(), line(f"🔥 {streak}-day streak")]
    buttons = [*_ways_on(post), round_buttons.FLAG.button("Flag this question", post.id)]
    drawn = view(*lines, rows=[buttons], tone=Tone.RIGHT if answer.is_right else Tone.WRONG)
    digest = " ".join(filter(None, [verdict, again or earned, f"🔥 {streak}" if streak else ""]))
    if not is_explained:
        return Reply(replace(drawn, post_id=post.id), Audience.SECRET, digest=digest)
    cards = (*answer_cards(question), *(card for _, o in mistakes for card in note_cards(o)))
    why_not = [f"Why not {letter}: {plain(option.note)}" for letter, option in mistakes]
    digest = "\n\n".join(filter(None, [digest, _paragraphs(*_reasons(question)), *why_not]))
    return Reply(replace(drawn, cards=cards, post_id=post.id), Audience.SECRET, digest=digest)


def _ways_on(post: Post) -> list[Button]:
    round_ = post.round
    if round_.mode is Mode.QUIZ:
        return [round_buttons.NEXT.button("Next", post.id, style=ButtonStyle.MAIN)]
    if round_.mode is not Mode.REVIEW:
        return []
    if round_.topic_ids:
        return [PRACTISE.button("Next", round_.topic_ids[0], style=ButtonStyle.MAIN)]
    if not round_.is_repeat:
        return [round_buttons.REVIEW_NEW.button("Next", style=ButtonStyle.MAIN)]
    onward = round_buttons.REVIEW_NEXT if round_.out_of > 1 else round_buttons.REVIEW_SUMMARY
    return [onward.button("Next" if round_.out_of > 1 else "Finish", style=ButtonStyle.MAIN)]


def _letters(round_: Round, indices: Sequence[int]) -> str:
    return ", ".join(letter for letter, index, _ in round_.lettered() if index in indices)


def _verdict(round_: Round, answer: Answer) -> str:
    question, response = round_.question, answer.response
    if not response:
        return "❌ Left blank."
    if isinstance(response, str):
        key = _brief(plain(question.answers[0]), QUOTED_CHARS)
        return (
            f"✅ Right: {key}."
            if answer.is_right
            else f"❌ Not “{_brief(response, QUOTED_CHARS)}”: it's {key}."
        )
    if question.kind is Kind.CARD:
        return f"{'✅' if answer.is_right else '🔁'} Rated: {RATINGS[response[0]]}."
    right = question.right_places
    if answer.is_right:
        return f"✅ Right: {_letters(round_, right)}."
    if question.kind is Kind.CHOICE:
        return f"❌ Not {_letters(round_, response)}: it's {_letters(round_, right)}."
    slips = (
        ("Wrongly ticked", [index for index in response if index not in right]),
        ("Missed", [index for index in right if index not in response]),
    )
    details = [f"{name}: {_letters(round_, indices)}." for name, indices in slips if indices]
    return " ".join([f"❌ It's {_letters(round_, right)}.", *details])


def _mistakes(round_: Round, response: Response) -> list[tuple[str, Option]]:
    chosen = () if isinstance(response, str) else response
    return [
        (x, o) for x, index, o in round_.lettered() if index in chosen and o.note and not o.right
    ]


def _brief(text: str, limit: int) -> str:
    return shorten(" ".join(text.split()), limit)


def _reminder(post: Post, *, always: bool = False) -> list[Line]:
    """In a group, the question may be far up the chat by now."""
    prompt = prompt_start(post.round.question, REMINDER_CHARS)
    return [line(italic(prompt))] if always or not post.is_personal else []


def _reasons(question: Question) -> list[str]:
    back = question.answers[:1] if question.kind is Kind.CARD else ()
    notes = (option.note for option in question.options if option.right)
    return [text for text in (*back, question.explanation, *notes) if text]


def _key_lines(round_: Round, *, is_blank: bool = False) -> list[Line]:
    question = round_.question
    lines = [
        rich(o.text, bold(f"{x})"), " ", strong=True) for x, _, o in round_.lettered() if o.right
    ]
    # The verdict has already named a short typed key.
    if question.kind.is_typed and (is_blank or len(plain(question.answers[0])) > QUOTED_CHARS):
        lines.append(rich(question.answers[0], strong=True))
    return [*lines, *map(rich, _reasons(question))]


def _paragraphs(*markups: str) -> str:
    return "\n\n".join(plain(markup) for markup in markups if markup)
