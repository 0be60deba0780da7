"""How a round looks: its post in the chat, open or revealed, and one person's verdict."""

from collections import Counter
from dataclasses import replace
from zoneinfo import ZoneInfo

from banks.question import Option
from bot.declarations import Action, Shows
from bot.events import PlaceKind
from bot.rules.points import DRILL_POINTS, QUIZ_POINTS_A_DAY, Award
from bot.rules.rounds import QUIZ_OPEN_AFTER_ANSWER
from bot.rules.spellings import write_instant
from bot.rules.zones import zone_label
from bot.store.answers import Answer
from bot.store.rounds import Post, Round
from bot.views import (
    Audience,
    Button,
    Line,
    Reply,
    Row,
    Span,
    Tone,
    Use,
    View,
    bold,
    counted,
    grid,
    italic,
    line,
    view,
)

ANSWER = Action("a", shows=Shows.PRIVATE, writes=True, numbers=2)
EXPLAIN = Action("e", shows=Shows.PRIVATE, writes=True, linkable=True)
FLAG = Action("f", shows=Shows.PRIVATE, writes=True)
MY_STATS = Action("m", shows=Shows.PRIVATE, writes=True, linkable=True)
NEXT = Action("n", shows=Shows.PUBLIC, writes=True)
REVEAL = Action("r", shows=Shows.PRIVATE, writes=True)

BAR_CELLS = 10

_AWARD_WORDS = {
    Award.WRONG: "",
    Award.CLOSED: "Closed, so no points.",
    Award.SEEN_BEFORE: "Seen before, so no points.",
    Award.DAILY_CAP: f"Today's {QUIZ_POINTS_A_DAY} points are in.",
}


def post_view(post: Post, tally: Counter[int] | None = None) -> View:
    """Draw the question, and with a `tally` of the group's choices, its reveal."""
    round_ = post.round
    options = [
        line(bold(f"{letter})"), f" {option.text}") for letter, _, option in round_.lettered()
    ]
    footer = _footer(post) if tally is None else _reveal(round_, tally)
    drawn = view(
        _heading(round_),
        round_.question.prompt,
        "",
        *options,
        *([line(), *footer] if footer else []),
        rows=_post_rows(post, is_open=tally is None),
        tone=Tone.NEUTRAL if tally is None else Tone.CLOSED,
    )
    ping_role = post.chat.ping_role if round_.is_drill and round_.position == 0 else None
    return replace(drawn, ping_role=ping_role, silent=round_.position > 0)


def _heading(round_: Round) -> Line:
    if not round_.is_drill:
        return line(bold(round_.topic_name), italic(" · asked before") if round_.is_repeat else "")
    place = f" {round_.position + 1}/{round_.out_of}" if round_.out_of > 1 else ""
    return line(bold(f"Drill{place} · {round_.topic_name}"))


def _footer(post: Post) -> list[Line]:
    round_ = post.round
    if round_.is_drill and post.zone:
        local = write_instant(round_.closes_at, ZoneInfo(post.zone))
        closes = Span(f"{local} ({zone_label(post.zone)})", italic=True, instant=round_.closes_at)
        races = round_.reveals_at_once and not post.chat.is_private
        until = "Closes at the first answer, or" if races else "Open until"
        return [line(italic(f"{DRILL_POINTS} points. {until}"), " ", closes)]
    if post.chat.is_private:
        return []
    if round_.reveals_at_once:
        return [line(italic("The first answer reveals it to everyone."))]
    minutes = QUIZ_OPEN_AFTER_ANSWER.seconds // 60
    return [line(italic(f"Answers are private. Revealed {minutes} minutes after the first."))]


def _reveal(round_: Round, tally: Counter[int]) -> list[Line]:
    letter, option = _right_option(round_)
    key = f"{letter}) {option.text}\n{round_.question.explanation}".strip()
    lines = [line(bold("Answer:"), " ", Span(key, spoiler=True)), line()]
    if total := tally.total():
        lines.append(line(bold(f"How {counted(total, 'member')} chose")))
        for letter, index, _ in round_.lettered():
            share = tally[index] / total
            filled = round(share * BAR_CELLS)
            bar = "█" * filled + "░" * (BAR_CELLS - filled)
            lines.append(line(f"{bar} {letter} · {tally[index]} ({share:.0%})"))
    return [*lines, line(italic("Closed. Answering now counts for your streak, without points."))]


def _post_rows(post: Post, *, is_open: bool) -> list[Row]:
    round_ = post.round
    letters = [
        ANSWER.button(letter, post.id, shown, use=Use.OPTION)
        for shown, (letter, _, _) in enumerate(round_.lettered())
    ]
    extras: list[Button] = []
    if not round_.is_drill:
        extras.append(NEXT.button("Skip" if post.chat.is_private else "Next", post.id))
        if is_open and round_.asker_id and not round_.reveals_at_once:
            extras.append(REVEAL.button("Reveal", post.id))
    if not post.chat.is_private:
        extras.append(EXPLAIN.button("Explain", post.id, use=Use.PRIVATE_LINK))
    if post.chat.place.kind is PlaceKind.BROADCAST:
        extras.append(MY_STATS.button("My stats", post.id, use=Use.PRIVATE_LINK))
    return [*grid(letters, 5), tuple(extras)]


def _right_option(round_: Round) -> tuple[str, Option]:
    return next((letter, option) for letter, _, option in round_.lettered() if option.right)


def verdict_reply(post: Post, answer: Answer, streak: int, *, is_repeat: bool = False) -> Reply:
    round_, question = post.round, post.round.question
    right_letter, right = _right_option(round_)
    letter, chosen = next((s, o) for s, index, o in round_.lettered() if index in answer.response)
    verdict = (
        f"✅ Right: {letter}." if answer.is_right else f"❌ Not {letter}: it's {right_letter}."
    )
    earned = _AWARD_WORDS.get(answer.award, f"+{answer.award.points} points.")
    again = "Already answered." if is_repeat else ""
    lines = [
        line(again and f"{again} ", bold(verdict), earned and f" {earned}"),
        # In a group, the question may be far up the chat by now.
        *([] if post.chat.is_private and not is_repeat else [line(italic(question.prompt))]),
        line(),
        line(bold(f"{right_letter}) {right.text}")),
        *(line(text) for text in (question.explanation, right.note) if text),
    ]
    why_not = "" if answer.is_right else chosen.note
    if why_not:
        lines += [line(), line(bold(f"Why not {letter})"), f" {chosen.text}"), line(why_not)]
    if streak:
        lines += [line(), line(f"🔥 {streak}-day streak")]
    buttons = [] if round_.is_drill else [NEXT.button("Next", post.id, use=Use.MAIN)]
    buttons.append(FLAG.button("Flag this question", post.id))
    headline = " ".join(filter(None, [verdict, again or earned, f"🔥 {streak}" if streak else ""]))
    digest = [
        headline,
        question.explanation,
        right.note,
        why_not and f"Why not {letter}: {why_not}",
    ]
    drawn = view(*lines, rows=[buttons], tone=Tone.RIGHT if answer.is_right else Tone.WRONG)
    return Reply(drawn, Audience.SECRET, digest="\n\n".join(filter(None, digest)))
