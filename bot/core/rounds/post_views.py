"""How a round's post looks in a chat, open or revealed."""

from dataclasses import replace
from zoneinfo import ZoneInfo

from banks.model.question import Kind
from bot.api.events import PlaceKind
from bot.api.views import (
    Button,
    ButtonStyle,
    Line,
    Row,
    Span,
    Tone,
    View,
    bold,
    counted,
    grid,
    italic,
    line,
    view,
)
from bot.core.calendar.times import format_instant
from bot.core.calendar.zones import zone_label
from bot.core.catalog.question_views import (
    answer_cards,
    asked_lines,
    note_cards,
    plain,
    question_cards,
)
from bot.core.rounds import round_buttons
from bot.core.rounds.model import QUIZ_OPEN_AFTER_ANSWER, Mode, Post, Round
from bot.core.rounds.responses import RATINGS
from bot.core.rounds.timing import thinking_time
from bot.core.scoring.answer_store import Tally
from bot.core.scoring.points import DRILL_POINTS

BAR_CELLS = 10
# With fewer answers than this, the bars would show who ticked what.
FEWEST_FOR_TICK_BARS = 3
FIGURE_SPACE = "\N{FIGURE SPACE}"

_CLOSED = line(italic("Closed. Answering now counts for your streak, without points."))


def question_lines(round_: Round) -> list[Line]:
    return asked_lines(round_.question, [(x, option) for x, _, option in round_.lettered()])


def post_view(post: Post, has_forms: bool, tally: Tally | None = None) -> View:
    """Draw the question, and with a `tally` of the group's answers, its reveal."""
    round_, question = post.round, post.round.question
    footer = _footer(post) if tally is None else _reveal(round_, tally)
    drawn = view(
        _heading(round_),
        *question_lines(round_),
        *([line(), *footer] if footer else []),
        rows=[
            *_answer_rows(post, has_forms),
            _other_buttons(post, has_forms, is_open=tally is None),
        ],
        tone=Tone.NEUTRAL if tally is None else Tone.CLOSED,
    )
    lettered = [(letter, option) for letter, _, option in round_.lettered()]
    notes = (card for option in question.options if not option.right for card in note_cards(option))
    return replace(
        drawn,
        ping_role=post.chat.ping_role if round_.is_drill and round_.position == 0 else None,
        silent=round_.position > 0,
        cards=question_cards(round_.topic_name, question, lettered),
        spoiler_cards=() if tally is None else answer_cards(question),
        coming_cards=(*answer_cards(question), *notes) if tally is None else (),
        post_id=post.id,
        asks=typing_action(post) if post.is_personal and not has_forms else None,
    )


def typing_action(post: Post) -> str | None:
    """Return the action that takes a typed answer, or a typed letter."""
    return None if post.round.question.kind is Kind.CARD else round_buttons.SUBMIT.data(post.id)


def _heading(round_: Round) -> Line:
    if round_.mode is Mode.REVIEW:
        what = f"Review · {round_.out_of} left" if round_.is_repeat else "New"
        return line(bold(f"{'Practice' if round_.topic_ids else what} · {round_.topic_name}"))
    if round_.mode is Mode.QUIZ:
        return line(bold(round_.topic_name), italic(" · asked before") if round_.is_repeat else "")
    place = f" {round_.position + 1}/{round_.out_of}" if round_.out_of > 1 else ""
    return line(bold(f"{round_.mode.title()}{place} · {round_.topic_name}"))


def _footer(post: Post) -> list[Line]:
    round_ = post.round
    if round_.is_revealed and not round_.mode.is_practice:
        return [_CLOSED]
    if round_.is_drill and post.zone:
        local = format_instant(round_.closes_at, ZoneInfo(post.zone))
        closes = Span(f"{local} ({zone_label(post.zone)})", italic=True, instant=round_.closes_at)
        races = round_.reveals_at_once and not post.is_personal
        until = "Closes at the first answer, or" if races else "Open until"
        worth = "" if round_.question.kind is Kind.CARD else f"{DRILL_POINTS} points. "
        return [line(italic(worth + until), " ", closes)]
    if round_.mode is Mode.MATCH:
        return [
            line(
                italic(f"⏱ {thinking_time(round_.question).seconds} seconds. Answers are private.")
            )
        ]
    if post.is_personal:
        return []
    if round_.reveals_at_once:
        return [line(italic("The first answer reveals it to everyone."))]
    minutes = QUIZ_OPEN_AFTER_ANSWER.seconds // 60
    return [line(italic(f"Answers are private. Revealed {minutes} minutes after the first."))]


def _has_spoilers(round_: Round) -> bool:
    # In a match everyone is waiting for the key.
    return round_.mode is not Mode.MATCH


def _key_text(round_: Round) -> str:
    question = round_.question
    right = [(letter, option) for letter, _, option in round_.lettered() if option.right]
    parts = [f"{letter}) {plain(option.text)}" for letter, option in right]
    parts += [plain(text) for text in (*question.answers[:1], question.explanation) if text]
    if not (right and _has_spoilers(round_)):
        return "\n".join(parts).strip()
    # A hidden line shows its length, so an option's text never stands on a line of its own.
    if question.explanation:
        return " · ".join(parts).strip()
    return ", ".join(letter for letter, _ in right)


def _reveal(round_: Round, tally: Tally) -> list[Line]:
    return [
        line(bold("Answer:"), " ", Span(_key_text(round_), spoiler=_has_spoilers(round_))),
        *([line(italic("An admin has voided this question."))] if round_.is_void else []),
        line(),
        *(_how_it_went(round_, tally) if tally.answers else []),
        _CLOSED,
    ]


def _how_it_went(round_: Round, tally: Tally) -> list[Line]:
    kind, members = round_.question.kind, counted(tally.answers, "member")
    if kind is Kind.CARD:
        return [line(bold(f"{tally.right:,} of {members} recalled it"))]
    title = (
        f"How {members} chose"
        if kind is Kind.CHOICE
        else f"{tally.right:,} of {members} got it right"
    )
    lines = [line(bold(title))]
    if round_.option_order and (kind is Kind.CHOICE or tally.answers >= FEWEST_FOR_TICK_BARS):
        lines.append(line(Span(_bars(round_, tally), spoiler=_has_spoilers(round_))))
    return lines


def _bars(round_: Round, tally: Tally) -> str:
    """Draw a bar for each option. The lines are equally long, as a spoiler does not hide length."""
    most = max(tally.chosen.values(), default=0)
    count_width, share_width = len(str(most)), len(f"{most / tally.answers:.0%}")
    bars = []
    for letter, index, _ in round_.lettered():
        share = tally.chosen[index] / tally.answers
        filled = round(share * BAR_CELLS)
        bar = "█" * filled + "░" * (BAR_CELLS - filled)
        count = str(tally.chosen[index]).rjust(count_width, FIGURE_SPACE)
        percent = f"{share:.0%}".rjust(share_width, FIGURE_SPACE)
        bars.append(f"{bar} {letter} · {count} ({percent})")
    return "\n".join(bars)


def rating_buttons(post: Post) -> Row:
    return tuple(round_buttons.CHOOSE.button(label, post.id, n) for n, label in enumerate(RATINGS))


def _answer_rows(post: Post, has_forms: bool) -> list[Row]:
    round_, kind = post.round, post.round.question.kind
    letters = list(enumerate(letter for letter, _, _ in round_.lettered()))
    if kind is Kind.CHOICE:
        return grid(
            [
                round_buttons.CHOOSE.button(x, post.id, n, style=ButtonStyle.OPTION)
                for n, x in letters
            ],
            5,
        )
    if kind is Kind.CARD:
        show = round_buttons.SHOW.button("Show answer", post.id, style=ButtonStyle.MAIN)
        # The ratings come with the answer, but where that may be a bare alert they are here too.
        return [(show,), () if has_forms or post.is_personal else rating_buttons(post)]
    if has_forms:
        return [(round_buttons.OPEN_FORM.button("Answer", post.id, style=ButtonStyle.MAIN),)]
    if kind is Kind.MULTI:
        ticks = [
            round_buttons.TICK.button(x, post.id, n, style=ButtonStyle.INSTEAD_OF_TYPING)
            for n, x in letters
        ]
        return [
            *grid(ticks, 5),
            (round_buttons.SUBMIT.button("Submit", post.id, style=ButtonStyle.INSTEAD_OF_TYPING),),
        ]
    if not post.is_personal:
        # The second button also keeps a forwarded copy from carrying the link to outsiders.
        link = round_buttons.IN_PRIVATE.button(
            "Answer in private", post.id, style=ButtonStyle.PRIVATE_LINK
        )
        return [(link, round_buttons.SHOW.button("My verdict", post.id))]
    # Typing answers the latest question. This makes an earlier one the latest again.
    return [
        (
            round_buttons.IN_PRIVATE.button(
                "Answer this one", post.id, style=ButtonStyle.INSTEAD_OF_TYPING
            ),
        )
    ]


def _other_buttons(post: Post, has_forms: bool, *, is_open: bool) -> list[Button]:
    round_, buttons = post.round, []
    if round_.mode is Mode.REVIEW:
        buttons.append(round_buttons.REVIEW_SUMMARY.button("Stop"))
    if round_.mode is Mode.QUIZ:
        buttons.append(round_buttons.NEXT.button("Skip" if post.is_personal else "Next", post.id))
        if is_open and round_.asker_id and not round_.reveals_at_once:
            buttons.append(round_buttons.REVEAL.button("Reveal", post.id))
    if not (has_forms or post.is_personal or round_.question.kind.is_typed):
        label = "In private" if round_.question.kind is Kind.CARD else "Explain"
        buttons.append(
            round_buttons.IN_PRIVATE.button(label, post.id, style=ButtonStyle.PRIVATE_LINK)
        )
    if post.chat.place.kind is PlaceKind.BROADCAST:
        buttons.append(
            round_buttons.MY_STATS.button("My stats", post.id, style=ButtonStyle.PRIVATE_LINK)
        )
    return buttons
