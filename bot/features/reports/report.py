"""/report: what the class gets wrong."""

from collections.abc import Mapping
from dataclasses import replace

from banks.messages import shorten
from bot.api.charts import Bar, Chart, Figure, Ranking, Timeline
from bot.api.commands import ReplyMode
from bot.api.views import Line, Span, View, bold, counted, italic, line, percent, view
from bot.core.calendar.times import format_day
from bot.core.catalog.bank_store import instance_of
from bot.core.catalog.question_views import prompt_start
from bot.core.catalog.topic_choice import MAX_TOPIC_CHARS
from bot.core.chats.views import heading
from bot.core.context import Context, TaskContext
from bot.core.shared_buttons import SHOW_FLAGGED, results_button
from bot.core.slow_jobs import in_worker
from bot.engine.commands import ChatCommand
from bot.features.reports import report_store
from bot.features.reports.class_report import FEWEST_ATTEMPTS, ClassReport, Missed, report_of
from bot.features.reports.results_sheets import in_words, key_of
from bot.features.reports.wrong_keys import FEWEST_TAKERS

MOST_ANSWERS = 20_000
PROMPT_CHARS = 72
ANSWER_CHARS = 44

_TOO_FEW = (
    f"A topic or question is ranked from {FEWEST_ATTEMPTS} first attempts, "
    f"and a key is checked from {FEWEST_TAKERS} regular members."
)


REPORT_COMMAND = ChatCommand(
    "report",
    "See what the class gets wrong",
    reply_mode=ReplyMode.PRIVATE,
    admin=True,
    secret=True,
)


async def report(task: TaskContext) -> View:
    async with task.read() as ctx:
        log = await report_store.latest(ctx.db, ctx.group.id, ctx.group.term, MOST_ANSWERS + 1)
    if not log:
        return view(heading(ctx, "Class report"), "Nobody has answered a question this term yet.")
    found = await in_worker(task, report_of, log[:MOST_ANSWERS], ctx.today)
    missed = [*found.hardest, *(each for each, _ in found.suspects)]
    async with task.read() as ctx:
        contents = await report_store.contents(
            ctx.db, ctx.group.id, [m.revision_id for m in missed]
        )
    # A bank may have been removed in the meantime.
    found = replace(
        found,
        hardest=[each for each in found.hardest if each.revision_id in contents],
        suspects=[each for each in found.suspects if each[0].revision_id in contents],
    )
    return _view(ctx, found, contents, is_cut=len(log) > MOST_ANSWERS)


def _view(ctx: Context, found: ClassReport, contents: Mapping[int, str], *, is_cut: bool) -> View:
    taking_part = found.participation
    scope = f"the latest {MOST_ANSWERS:,} answers" if is_cut else "this term"
    overall = [
        f"From {scope}: {counted(found.people, 'member')}, "
        f"{counted(found.attempts, 'first attempt')}"
        + (f", {percent(found.right, found.attempts)} right." if found.attempts else "."),
        f"Active in the last 7 days: {taking_part.last_week:,}"
        + ("." if is_cut else f" (the 7 before: {taking_part.week_before:,})."),
    ]
    topics = [
        f"{n}. {shorten(name, MAX_TOPIC_CHARS)}: {percent(right, attempts)} of {attempts:,}"
        for n, (name, right, attempts) in enumerate(found.topics, 1)
    ]
    hardest = [
        part
        for each in found.hardest
        for part in _about(each, contents, "•", f"{each.right:,} of {each.attempts:,} right.")
    ]
    checks = [
        SHOW_FLAGGED.button(f"Check key {number}", each.revision_id, chat=ctx.chat)
        for number, (each, _) in enumerate(found.suspects, 1)
    ]
    drawn = view(
        heading(ctx, "Class report"),
        *overall,
        *_section("Weakest topics", [line(each) for each in topics]),
        *_section("Hardest questions", hardest),
        *_key_lines(found, contents),
        rows=[checks, [results_button(ctx)]],
    )
    alt = ["Members answering over time, and bars for the weakest topics.", *overall, *topics]
    return replace(drawn, cards=(_chart(found, "\n".join(alt), is_cut=is_cut),))


def _section(title: str, lines: list[Line]) -> list[Line]:
    return [line(), line(bold(title)), *lines] if lines else []


def _about(
    missed: Missed, contents: Mapping[int, str], mark: str, score: str, *, with_key: bool = False
) -> list[Line]:
    question = instance_of(contents[missed.revision_id], missed.tempting.drawn)
    facts = [f"Key: “{shorten(key_of(question), ANSWER_CHARS)}”."] if with_key else []
    # One person's slip is no pattern, and may give them away.
    if missed.tempted > 1:
        said = shorten(in_words(question, missed.tempting.response), ANSWER_CHARS)
        verb = "typed" if question.kind.is_typed else "chose"
        facts.append(f"{missed.tempted:,} {verb} “{said}”.")
    # Members wrote the typed answers, so they must not turn into links or mentions.
    told = Span(" ".join([score, *facts]), is_name=question.kind.is_typed)
    return [line(f"{mark} ", italic(prompt_start(question, PROMPT_CHARS))), line(told)]


def _key_lines(found: ClassReport, contents: Mapping[int, str]) -> list[Line]:
    if not found.suspects:
        none = f"No key looks wrong, of {found.checked_keys:,} with enough answers to tell."
        return [line(), line(italic(none if found.checked_keys else _TOO_FEW))]
    lines = []
    for number, (missed, split) in enumerate(found.suspects, 1):
        score = (
            f"Right: {split.strong_right:,} of the {split.half:,} strongest, "
            f"{split.weak_right:,} of the {split.half:,} weakest."
        )
        lines += _about(missed, contents, f"{number}.", score, with_key=True)
    if more := found.suspect_count - len(found.suspects):
        lines.append(line(f"And {more:,} more, shown once these are corrected."))
    return _section("Likely wrong keys", lines)


def _chart(found: ClassReport, alt: str, *, is_cut: bool) -> Chart:
    part = found.participation
    timeline = Timeline(
        f"Members answering, by {'day' if part.days_each == 1 else 'week'}",
        tuple(part.people),
        format_day(part.start),
        format_day(part.end),
    )
    rows = tuple(
        (name, (Bar(right / attempts, Figure(percent(right, attempts), f"of {attempts:,}")),))
        for name, right, attempts in found.topics
    )
    note = "" if rows else f"No topic has {FEWEST_ATTEMPTS} first attempts yet."
    figures = (
        Figure(f"{found.people:,}", "took part"),
        Figure(f"{found.attempts:,}", "first attempts"),
        Figure(percent(found.right, found.attempts), "of them right"),
    )
    ranking = Ranking("Weakest topics", ("Right at first attempt",), rows, note)
    title = f"Class report · latest {MOST_ANSWERS:,} answers" if is_cut else "Class report"
    return Chart(title, figures, (timeline, ranking), alt)
