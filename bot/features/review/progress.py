"""/progress: what one person has answered, by topic and by day."""

from collections.abc import Mapping
from dataclasses import replace
from datetime import date

from banks.messages import shorten
from bot.api.charts import Bar, Calendar, Chart, Figure, Ranking
from bot.api.commands import Action, ReplyMode
from bot.api.paging import page_of
from bot.api.views import ButtonStyle, Span, View, bold, code_block, counted, grid, percent, view
from bot.core.calendar.terms import DAY
from bot.core.calendar.times import DAY_NAMES
from bot.core.catalog.topic_choice import MAX_TOPIC_CHARS
from bot.core.chats.views import heading, switch_buttons
from bot.core.context import Context
from bot.core.rounds.round_buttons import PRACTISE, REVIEW_NEW
from bot.core.scoring import memory_store
from bot.core.scoring.memory_store import TopicRecord
from bot.engine.commands import ChatCommand
from bot.features.review.review import WEAKEST_TOPICS

ALL_TOPICS = Action[int]("pa", reply_mode=ReplyMode.PRIVATE, secret=True)
TURN_PAGE = Action[int]("pp", reply_mode=ReplyMode.IN_PLACE, secret=True)

SHOWN_TOPICS = 6
WEEKS = 12


PROGRESS_COMMAND = ChatCommand(
    "progress", "Your accuracy by topic, and study days", reply_mode=ReplyMode.PRIVATE, secret=True
)


async def progress(ctx: Context) -> View:
    records = await memory_store.by_topic(ctx.db, ctx.person.id, ctx.catalog.topics)
    shown, total = dict([*records.items()][:SHOWN_TOPICS]), _total(records)
    calendar = _calendar(ctx.person.study_days, ctx.today)
    studied = sum(sum(days) for _, days in calendar.weeks)
    started = f"{len(records):,} of {counted(len(ctx.catalog.topics), 'topic')} started"
    overall = f"{_facts(total, ctx.catalog.size())} · {started}"
    topics = [
        f"{number}. {_name(ctx, topic_id)}: {_facts(record, ctx.catalog.size([topic_id]))}"
        for number, (topic_id, record) in enumerate(shown.items(), 1)
    ]
    days = f"Studied on {counted(studied, 'day')} in the last {WEEKS} weeks."
    chart = Chart(
        "Your progress",
        (
            Figure(percent(total.right, total.attempts), f"right, of {total.attempts:,}"),
            Figure(f"{total.seen:,}", f"seen, of {ctx.catalog.size():,}"),
            Figure(f"{studied}", "study day" if studied == 1 else "study days"),
        ),
        (_ranking(ctx, shown, started), calendar),
        "\n".join(["Bars by topic, weakest first, and a calendar.", overall, days, *topics]),
    )
    practice = [PRACTISE.button(f"Practise {_name(ctx, n)}", n) for n in [*shown][:WEAKEST_TOPICS]]
    more = [ALL_TOPICS.button("All topics", 0)] if len(ctx.catalog.topics) > len(shown) else []
    drawn = view(
        heading(ctx, "Your progress"),
        *([overall, "", bold("Weakest first"), *topics] if records else ["No answers here yet."]),
        "",
        days,
        _as_text(calendar),
        rows=[
            *grid(practice or [REVIEW_NEW.button("Start practising", style=ButtonStyle.MAIN)], 1),
            more + switch_buttons(ctx),
        ],
    )
    return replace(drawn, cards=(chart,))


async def all_topics(ctx: Context, page: int) -> View:
    records = await memory_store.by_topic(ctx.db, ctx.person.id, ctx.catalog.topics)
    in_order = [*records, *(n for n in ctx.catalog.topics if n not in records)]
    topic_ids, turns = page_of(in_order, page, TURN_PAGE.button)
    lines = (f"{_name(ctx, n)}: {_facts(records.get(n), ctx.catalog.size([n]))}" for n in topic_ids)
    return view(heading(ctx, "Your topics, weakest first"), *lines, rows=[turns])


def _total(records: Mapping[int, TopicRecord]) -> TopicRecord:
    return TopicRecord(
        *(sum(getattr(r, name) for r in records.values()) for name in TopicRecord.__slots__)
    )


def _name(ctx: Context, topic_id: int) -> str:
    return shorten(ctx.catalog.topics[topic_id].topic.name, MAX_TOPIC_CHARS)


def _facts(record: TopicRecord | None, size: int) -> str:
    if record is None:
        return f"0/{size:,} seen"
    return f"{record.right:,}/{record.attempts:,} right, {record.seen:,}/{size:,} seen"


def _ranking(ctx: Context, shown: Mapping[int, TopicRecord], note: str) -> Ranking:
    rows = []
    for topic_id, record in shown.items():
        right, attempts, size = record.right, record.attempts, ctx.catalog.size([topic_id])
        accuracy = Bar(right / attempts, Figure(percent(right, attempts), f"of {attempts:,}"))
        coverage = Bar(record.seen / size, Figure(f"{record.seen:,}", f"of {size:,}"))
        rows.append((_name(ctx, topic_id), (accuracy, coverage)))
    title = "Weakest first" if rows else "No answers here yet"
    return Ranking(title, ("Answers right", "Seen"), tuple(rows), note)


def _calendar(study_days: frozenset[date], today: date) -> Calendar:
    first = today - DAY * (today.weekday() + 7 * (WEEKS - 1))
    weeks = []
    for week in range(WEEKS):
        days = [day for n in range(7) if (day := first + DAY * (7 * week + n)) <= today]
        month = f"{days[0]:%b}" if days[0].day <= 7 else ""
        weeks.append((month, tuple(day in study_days for day in days)))
    return Calendar(f"Study days, last {WEEKS} weeks", tuple(weeks))


def _as_text(calendar: Calendar) -> Span:
    rows = (
        [name[:3], *("■" if days[n] else "·" for _, days in calendar.weeks if n < len(days))]
        for n, name in enumerate(DAY_NAMES)
    )
    return replace(code_block("\n".join(map(" ".join, rows))), is_pictured=True)
