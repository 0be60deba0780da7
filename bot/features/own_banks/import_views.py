"""What an admin sees of an import, and the buttons that decide it."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import partial

from banks import calculated
from banks.packing import Parcel, question_of
from banks.question import Problem
from bot.context import Context
from bot.declarations import Action, Shows
from bot.features.drilling.drill_panel import heading
from bot.features.own_banks.jobs import OptionOrder
from bot.features.parts.question_text import gist, with_key
from bot.store.banks import StoredBank
from bot.store.imports import Overlap, Staged
from bot.views import (
    Button,
    File,
    Form,
    Line,
    Reply,
    Use,
    View,
    bold,
    code_block,
    counted,
    line,
    shorten,
    view,
)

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
_step = partial(Action, shows=Shows.IN_PLACE, admin=True, secret=True, writes=True)
TAKE = _step("it", shows=Shows.PRIVATE, slow=True, takes_long_text=True, form=_FORM)
ADD = _step("ia", slow=True)
REPLACE = _step("ir", slow=True)
CANCEL = _step("ic")
KEEP_SHARED = _step("ik")
ALL_PROBLEMS = _step("ip", shows=Shows.PRIVATE, writes=False)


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
    return [TAKE.form_button(label, chat=ctx.chat, use=Use.MAIN)] if has_forms else []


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


def nothing_playable(ctx: Context, parcel: Parcel, sheet: File | None) -> Reply:
    advice = [line("Here is a question that I can read, to copy:"), line(code_block(EXAMPLE))]
    problems = parcel.problems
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


def _counts(parcel: Parcel) -> list[Line]:
    kinds = Counter(each.kind for each in parcel.questions)
    sizes = Counter(each.topic for each in parcel.questions)
    topics = [
        f"{shorten(each.name, 40)} ({sizes[each.id]:,})" for each in parcel.topics[:TOPICS_SHOWN]
    ]
    if len(parcel.topics) > TOPICS_SHOWN:
        topics.append(f"and {len(parcel.topics) - TOPICS_SHOWN:,} more")
    by_kind = ", ".join(f"{count:,} {kind}" for kind, count in kinds.most_common())
    return [
        line(f"{counted(len(parcel.questions), 'question')}: {by_kind}"),
        line(f"{counted(len(parcel.topics), 'topic')}: {', '.join(topics)}"),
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
    return gist(calculated.example(question_of(content)), 60)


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

    def add(label: str, *words: str, use: Use = Use.PLAIN) -> Button:
        return ADD.button(label, staged_id, chat=ctx.chat, value=",".join(words), use=use)

    if not twin:
        if ctx.group.is_personal:
            return [[add("Add", use=Use.MAIN), cancel]]
        return [
            [add("Add for practice", use=Use.MAIN), add("Add for drills", FOR_DRILLS)],
            [cancel],
        ]
    replace_bank = REPLACE.button("Replace", staged_id, twin.bank.id, chat=ctx.chat, use=Use.MAIN)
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
    ctx: Context, staged_id: int, parcel: Parcel, order: OptionOrder, twin: Twin | None
) -> Reply:
    first = parcel.questions[0]
    topic_name = next(topic.name for topic in parcel.topics if topic.id == first.topic)
    sample = with_key(topic_name, calculated.example(question_of(first.content)))
    lines = [heading(ctx, shorten(parcel.title, 80)), *_counts(parcel), *_option_order(order)]
    lines += [line(), *sample.lines]
    if parcel.problems:
        title = line(bold(counted(len(parcel.problems), "problem")))
        lines += [line(), title, *_problem_lines(parcel.problems)]
    lines += _changes(len(parcel.questions), twin) if twin else _purposes(ctx)
    if ctx.chat.is_private and ctx.platform.is_service:
        lines += [line(), line("This is for you alone. For a group, an admin sends /import there.")]
    rows = _decisions(ctx, staged_id, twin)
    has_more = len(parcel.problems) > PROBLEMS_SHOWN
    more = [ALL_PROBLEMS.button("All problems", staged_id, chat=ctx.chat)] if has_more else []
    return listening(ctx, replace(view(*lines, rows=[*rows, more]), cards=sample.cards))
