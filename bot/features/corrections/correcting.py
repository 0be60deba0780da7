"""Correcting a question for one group: who gains and loses, and then the regrade."""

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import replace

from banks.grading import Unreadable
from banks.messages import _, message_of
from banks.model.question import Question
from banks.model.serialization import content_of, question_of
from bot.api.errors import Refusal, StaleButton
from bot.api.views import ButtonStyle, Line, Span, View, bold, line, name_span, view, with_notice
from bot.core.calendar.terms import DAY
from bot.core.catalog import correction_store, flag_store
from bot.core.catalog.correction_store import Asked, Correction
from bot.core.catalog.corrections import also_accepting, can_be_rekeyed, rekeyed
from bot.core.catalog.question_views import with_key
from bot.core.context import Context, TaskContext, Transaction
from bot.core.people import people_store
from bot.core.rounds import round_store
from bot.core.rounds.closing import queue_reveal
from bot.core.scoring import dry_runs, rebuild
from bot.core.scoring.rebuild import Change
from bot.core.shared_buttons import SHOW_FLAGGED
from bot.features.corrections import panel

NAMES_SHOWN = 12
POSTS_MENDED = 3


def _with_key(change: Callable[[Question, str], Question], typed: str, asked: Asked) -> Correction:
    question = question_of(asked.correction.content)
    if not can_be_rekeyed(question) or (change is also_accepting and not question.kind.is_typed):
        raise StaleButton
    try:
        return replace(asked.correction, content=content_of(change(question, typed)), is_void=False)
    except Unreadable as cause:
        raise Refusal(_("Nothing was saved. {cause}", cause=message_of(cause))) from None


async def rekey(task: TaskContext, revision_id: int) -> View:
    return await _propose(task, revision_id, lambda asked: _with_key(rekeyed, task.value, asked))


async def accept(task: TaskContext, revision_id: int) -> View:
    return await _propose(
        task, revision_id, lambda asked: _with_key(also_accepting, task.value, asked)
    )


async def accept_given(task: TaskContext, revision_id: int, answer_id: int) -> View:
    async with task.read() as ctx:
        given = await flag_store.responses(ctx.db, ctx.group.id, revision_id)
    typed = next((response for response, _, one in given if one == answer_id), None)
    if not isinstance(typed, str):
        raise StaleButton
    return await accept(replace(task, value=typed), revision_id)


async def void(task: TaskContext, revision_id: int) -> View:
    return await _propose(task, revision_id, lambda asked: replace(asked.correction, is_void=True))


async def restore(task: TaskContext, revision_id: int) -> View:
    def original(asked: Asked) -> Correction:
        return replace(asked.correction, content=asked.original, is_void=False)

    return await _propose(task, revision_id, original)


async def _propose(
    task: TaskContext, revision_id: int, correct: Callable[[Asked], Correction]
) -> View:
    async with task.read() as ctx:
        asked = await panel.asked_of(ctx, revision_id)
        correction = correct(asked)
        changes: list[Change] = []
        for each in [correction, *await correction_store.of_other_revisions(ctx.db, correction)]:
            changes += await dry_runs.of_correction(ctx.db, each, asked.question_id)
        effects = await _effects(ctx, changes)
    async with task.write() as ctx:
        proposal_id = await correction_store.propose(ctx.db, correction, ctx.now)
    shown = with_key(asked.topic_name, asked.as_seen(correction.content))
    title = (
        "Void this question? It would earn nothing and not be asked again."
        if correction.is_void
        else "Use this key?"
    )
    confirm = panel.CONFIRM.button("Confirm", proposal_id, chat=ctx.chat, style=ButtonStyle.MAIN)
    return view(
        bold(title),
        "",
        *shown.lines[1:],
        "",
        *effects,
        "This is for this group only. Streaks stay as they are.",
        rows=[[confirm, SHOW_FLAGGED.button("Back", revision_id, chat=ctx.chat)]],
    )


async def _effects(ctx: Context, changes: Sequence[Change]) -> list[Line]:
    gains: Counter[int] = Counter()
    for change in changes:
        gains[change.person_id] += change.after.award.points - change.before.award.points
    turned = Counter(c.after.is_right for c in changes if c.after.is_right != c.before.is_right)
    lines = (
        [line(f"Answers that turn right: {turned[True]:,}. Wrong: {turned[False]:,}.")]
        if turned
        else []
    )
    for title, sign in (("Gain", 1), ("Lose", -1)):
        if ranked := sorted(
            (n for n in gains if gains[n] * sign > 0), key=lambda n: -abs(gains[n])
        ):
            names = await people_store.names_in(ctx.db, ctx.group.id, ranked[:NAMES_SHOWN])
            parts: list[str | Span] = []
            for person_id in ranked[:NAMES_SHOWN]:
                parts += [
                    ", " if parts else " ",
                    name_span(names[person_id]),
                    f" {gains[person_id]:+}",
                ]
            more = f", and {len(ranked) - NAMES_SHOWN:,} more" if len(ranked) > NAMES_SHOWN else ""
            lines.append(line(bold(f"{title} ({len(ranked):,}):"), *parts, more))
    return lines if any(gains.values()) else [*lines, line("Nobody's points change.")]


async def confirm(ctx: Context, proposal_id: int) -> View:
    if not (made := await correction_store.confirm(ctx.db, ctx.group.id, proposal_id)):
        raise StaleButton
    for correction in made:
        await flag_store.dismiss(ctx.db, ctx.group.id, correction.revision_id)
        await rebuild.mark_stale(ctx.db, rebuild.who_answered(rebuild.is_of(correction)))
        for post in await round_store.last_revealed(
            ctx.db, ctx.group.id, correction.revision_id, POSTS_MENDED
        ):
            await queue_reveal(ctx.db, post, ctx.now)
    return with_notice(
        "✅ Done. Points, boards and reviews are being regraded.", await panel.list_flags(ctx, 0)
    )


async def forget_proposals(tx: Transaction) -> None:
    await correction_store.forget_proposals(tx.db, tx.now - DAY)
