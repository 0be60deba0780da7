"""What an admin sees of an import, and the buttons that decide it."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace

from banks import calculated
from banks.messages import shorten
from banks.model.question import Problem
from banks.model.serialization import SerializedBank, question_of
from bot.api.commands import AdminAction, ReplyMode
from bot.api.views import (
    Button,
    ButtonStyle,
    File,
    Form,
    Line,
    Reply,
    View,
    bold,
    code_block,
    counted,
    line,
    view,
)
from bot.core.catalog.model import StoredBank
from bot.core.catalog.question_views import prompt_start, with_key
from bot.core.chats.views import heading
from bot.core.context import Context
from bot.features.imports.import_store import Overlap, Staged
from bot.features.imports.worker_jobs import OptionOrder

TOPICS_SHOWN = 6
PROBLEMS_SHOWN = 4
CHANGES_SHOWN = 3
# The words that an Add button's value may hold, joined by commas.
AS_ANOTHER, FOR_DRILLS = "another", "drills"
EXAMPLE = """1. Which river flows through Cairo?
A) The Niger
B) The Nile
Answer: B
Explanation: Cairo lies just above the Nile's delta."""

_UNITS = {"apkg": "Note", "colpkg": "Note", "xlsx": "Row", "xls": "Row", "ods": "Row"}
_FORM = Form("Or paste the questions", EXAMPLE, is_long=True, takes_file=True)

TAKE = AdminAction[()](
    "it",
    reply_mode=ReplyMode.PRIVATE,
    secret=True,
    takes_long_text=True,
    takes_parts=True,
    form=_FORM,
)
ADD = AdminAction[int]("ia", reply_mode=ReplyMode.IN_PLACE, secret=True)
REPLACE = AdminAction[int, int]("ir", reply_mode=ReplyMode.IN_PLACE, secret=True)
CANCEL = AdminAction[int]("ic", reply_mode=ReplyMode.IN_PLACE, writes=True, secret=True)
KEEP_SHARED = AdminAction[int]("ik", reply_mode=ReplyMode.IN_PLACE, writes=True, secret=True)
ALL_PROBLEMS = AdminAction[int]("ip", reply_mode=ReplyMode.PRIVATE, secret=True)


@dataclass(frozen=True, slots=True)
class Twin:
    """A bank that an import is another version of, and what replacing it would change."""

    bank: StoredBank
    overlap: Overlap
    # The present names of the topics that would be renamed, and of those that would go though a
    # drill or the plan uses them.
    renamed: Sequence[str]
    lost_by_drills: Sequence[str]
    lost_by_plan: Sequence[str]


def listening(ctx: Context, drawn: View) -> Reply:
    """Whatever they send next is another import."""
    return Reply(drawn, listens=TAKE.data(chat=ctx.chat))


def _another_try(ctx: Context, label: str) -> list[Button]:
    has_forms = ctx.platform.has_forms
    return [TAKE.form_button(label, chat=ctx.chat, style=ButtonStyle.MAIN)] if has_forms else []


def invitation(ctx: Context, *news: str) -> Reply:
    asking = view(
        heading(ctx, "Import questions"),
        *news,
        "Send me a file, or paste the questions. Nothing is added until you have seen them.",
        "",
        "I read Word, Excel, CSV, plain text and Markdown, Moodle (GIFT, XML, Aiken), Anki, "
        "Quizlet, Kahoot, Quizizz and trivia lists.",
        rows=[_another_try(ctx, "Choose a file, or paste")],
    )
    return listening(ctx, asking)


def problem_text(problem: Problem) -> str:
    unit = _UNITS.get(problem.file.casefold().rpartition(".")[2], "Line")
    return f"{unit} {problem.line}: {problem.message}" if problem.line else problem.message


def _problem_lines(problems: Sequence[Problem]) -> list[Line]:
    lines = [line(f"• {shorten(problem_text(each), 300)}") for each in problems[:PROBLEMS_SHOWN]]
    rest = len(problems) - PROBLEMS_SHOWN
    return [*lines, line(f"…and {rest:,} more.")] if rest > 0 else lines


def nothing_playable(ctx: Context, serialized: SerializedBank, sheet: File | None) -> Reply:
    advice = [line("Here is a question that I can read, to copy:"), line(code_block(EXAMPLE))]
    problems = serialized.problems
    if sheet:
        # The sheet lists the questions, so the problem with the whole file says enough.
        problems = tuple(each for each in problems if not each.line) or problems
        advice[:0] = [line("Fill in the answers in this sheet, and send it back."), line()]
    drawn = view(
        bold("I found no question that can be played."),
        *_problem_lines(problems),
        "",
        *advice,
        rows=[_another_try(ctx, "Try again")],
    )
    return listening(ctx, replace(drawn, files=(sheet,) if sheet else ()))


def _counts(serialized: SerializedBank) -> list[Line]:
    kinds = Counter(each.kind for each in serialized.questions)
    sizes = Counter(each.topic for each in serialized.questions)
    topics = [
        f"{shorten(each.name, 40)} ({sizes[each.id]:,})"
        for each in serialized.topics[:TOPICS_SHOWN]
    ]
    if len(serialized.topics) > TOPICS_SHOWN:
        topics.append(f"and {len(serialized.topics) - TOPICS_SHOWN:,} more")
    by_kind = ", ".join(f"{count:,} {kind}" for kind, count in kinds.most_common())
    return [
        line(f"{counted(len(serialized.questions), 'question')}: {by_kind}"),
        line(f"{counted(len(serialized.topics), 'topic')}: {', '.join(topics)}"),
    ]


def _option_order(order: OptionOrder) -> list[Line]:
    if order.shuffled and order.kept:
        news = (
            f"Options are shuffled in {order.shuffled:,} of {order.shuffled + order.kept:,} "
            f"questions, and keep their order in {order.kept:,}. /banks has a switch."
        )
    elif order.shuffled:
        news = "Options are shuffled. /banks has a switch."
    elif order.kept:
        news = "Options keep their order. /banks has a switch."
    else:
        return []
    return [line(news)]


def _gist(content: str) -> str:
    return prompt_start(calculated.example(question_of(content)), 60)


def _listed(names: Sequence[str]) -> str:
    shown = [f"“{shorten(name, 60)}”" for name in names[:CHANGES_SHOWN]]
    return ", ".join([*shown, "…"] if len(names) > CHANGES_SHOWN else shown)


def _consequences(twin: Twin) -> list[Line]:
    """Say what a replacement does to the group's corrections, drills and plan."""
    kept, overruled = twin.overlap.corrections_kept, twin.overlap.overruled
    news = []
    if twin.renamed:
        news.append(
            f"Renamed topics keep their drills and place in the plan: {_listed(twin.renamed)}"
        )
    if kept:
        news.append(f"Corrections made in /flags that stay: {kept:,}.")
    if overruled:
        examples = _listed([_gist(content) for content in overruled[: CHANGES_SHOWN + 1]])
        news.append(
            f"⚠️ This file's own key replaces the correction made in /flags ({len(overruled):,}): "
            f"{examples}"
        )
    if twin.lost_by_drills:
        news.append(f"⚠️ A drill asks topics that this file lacks: {_listed(twin.lost_by_drills)}")
    if twin.lost_by_plan:
        news.append(f"⚠️ The plan has topics that this file lacks: {_listed(twin.lost_by_plan)}")
    return [line(each) for each in news]


def _changes(size: int, twin: Twin) -> list[Line]:
    overlap = twin.overlap
    counts = {
        "new": size - overlap.kept,
        "changed": overlap.changed,
        "removed": twin.bank.size - overlap.kept,
        "unchanged": overlap.kept - overlap.changed,
    }
    changes = ", ".join(f"{count:,} {what}" for what, count in counts.items() if count)
    return [
        line(),
        line(bold(f"Replacing “{shorten(twin.bank.title, 60)}”:"), f" {changes}."),
        *(
            line(f"• {what}: {_gist(content)}")
            for what, some in (("Changed", overlap.some_changed), ("Removed", overlap.some_removed))
            for content in some
        ),
        line("Everyone's history stays for the questions that remain."),
        *_consequences(twin),
    ]


def _purposes(ctx: Context) -> list[Line]:
    """Explain the two ways to add a bank. A person alone has nobody to keep questions from."""
    if ctx.group.is_personal:
        return []
    return [
        line(),
        line("For practice: members can meet any question at once, in /quiz, /exam and /review."),
        line("For drills: each question stays secret until its drill has closed."),
    ]


def _decisions(ctx: Context, staged_id: int, twin: Twin | None) -> list[list[Button]]:
    cancel = CANCEL.button("Cancel", staged_id, chat=ctx.chat)

    def add(label: str, *words: str, style: ButtonStyle = ButtonStyle.PLAIN) -> Button:
        return ADD.button(label, staged_id, chat=ctx.chat, value=",".join(words), style=style)

    if not twin:
        if ctx.group.is_personal:
            return [[add("Add", style=ButtonStyle.MAIN), cancel]]
        return [
            [add("Add for practice", style=ButtonStyle.MAIN), add("Add for drills", FOR_DRILLS)],
            [cancel],
        ]
    replace_bank = REPLACE.button(
        "Replace", staged_id, twin.bank.id, chat=ctx.chat, style=ButtonStyle.MAIN
    )
    if ctx.group.is_personal:
        return [[replace_bank, add("Add as another bank", AS_ANOTHER), cancel]]
    return [
        [replace_bank, cancel],
        [add("Add as another bank, for practice", AS_ANOTHER)],
        [add("Add as another bank, for drills", AS_ANOTHER, FOR_DRILLS)],
    ]


def added_meanwhile(ctx: Context, staged: Staged, twin: Twin) -> View:
    return view(
        "Not added yet: the group now has a bank like it.",
        *_changes(staged.size, twin),
        rows=_decisions(ctx, staged.id, twin),
    )


def preview(
    ctx: Context, staged_id: int, serialized: SerializedBank, order: OptionOrder, twin: Twin | None
) -> Reply:
    first = serialized.questions[0]
    topic_name = next(topic.name for topic in serialized.topics if topic.id == first.topic)
    sample = with_key(topic_name, calculated.example(question_of(first.content)))
    lines = [
        heading(ctx, shorten(serialized.title, 80)),
        *_counts(serialized),
        *_option_order(order),
    ]
    lines += [line(), *sample.lines]
    if serialized.problems:
        title = line(bold(counted(len(serialized.problems), "problem")))
        lines += [line(), title, *_problem_lines(serialized.problems)]
    lines += _changes(len(serialized.questions), twin) if twin else _purposes(ctx)
    if ctx.chat.is_private and ctx.platform.is_service:
        lines += [line(), line("This is for you alone. For a group, an admin sends /import there.")]
    rows = _decisions(ctx, staged_id, twin)
    has_more = len(serialized.problems) > PROBLEMS_SHOWN
    more = [ALL_PROBLEMS.button("All problems", staged_id, chat=ctx.chat)] if has_more else []
    return listening(ctx, replace(view(*lines, rows=[*rows, more]), cards=sample.cards))
