"""Correcting a question for one group: who gains and loses, and then the regrade."""

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import replace

from banks.grading import Unreadable
from banks.packing import content_of, question_of
from banks.question import Question
from bot.context import Context, Errand, Work
from bot.features.marking import flags_panel as panel
from bot.features.parts.question_text import with_key
from bot.features.playing.revealing import queue_reveal
from bot.refusals import BadQuestion, StaleButton
from bot.rules.calendar import DAY
from bot.rules.corrections import also_accepting, can_be_rekeyed, rekeyed
from bot.store import corrections, flags, people, rebuild, rounds, trials
from bot.store.corrections import Asked, Correction
from bot.store.rebuild import Change
from bot.timers import hourly
from bot.views import Line, Span, Use, View, bold, led_by, line, named, view

NAMES_SHOWN = 12
POSTS_MENDED = 3


def _with_key(change: Callable[[Question, str], Question], typed: str, asked: Asked) -> Correction:
    question = question_of(asked.correction.content)
    if not can_be_rekeyed(question) or (change is also_accepting and not question.kind.is_typed):
        raise StaleButton
    try:
        return replace(asked.correction, content=content_of(change(question, typed)), is_void=False)
    except Unreadable as cause:
        raise BadQuestion(cause=cause) from None


@panel.REKEY
async def rekey(errand: Errand, revision_id: int) -> View:
    return await _propose(
        errand, revision_id, lambda asked: _with_key(rekeyed, errand.value, asked)
    )


@panel.ACCEPT
async def accept(errand: Errand, revision_id: int) -> View:
    return await _propose(
        errand, revision_id, lambda asked: _with_key(also_accepting, errand.value, asked)
    )


@panel.ACCEPT_GIVEN
async def accept_given(errand: Errand, revision_id: int, answer_id: int) -> View:
    async with errand.read() as ctx:
        given = await flags.responses(ctx.db, ctx.group.id, revision_id)
    typed = next((response for response, _, one in given if one == answer_id), None)
    if not isinstance(typed, str):
        raise StaleButton
    return await accept(replace(errand, value=typed), revision_id)


@panel.VOID
async def void(errand: Errand, revision_id: int) -> View:
    return await _propose(
        errand, revision_id, lambda asked: replace(asked.correction, is_void=True)
    )


@panel.RESTORE
async def restore(errand: Errand, revision_id: int) -> View:
    def original(asked: Asked) -> Correction:
        return replace(asked.correction, content=asked.original, is_void=False)

    return await _propose(errand, revision_id, original)


async def _propose(
    errand: Errand, revision_id: int, correct: Callable[[Asked], Correction]
) -> View:
    async with errand.read() as ctx:
        asked = await panel.asked_of(ctx, revision_id)
        correction = correct(asked)
        changes: list[Change] = []
        for each in [correction, *await corrections.of_other_revisions(ctx.db, correction)]:
            changes += await trials.of_correction(ctx.db, each, asked.question_id)
        effects = await _effects(ctx, changes)
    async with errand.write() as ctx:
        proposal_id = await corrections.propose(ctx.db, correction, ctx.now)
    shown = with_key(asked.topic_name, asked.as_seen(correction.content))
    title = (
        "Void this question? It would earn nothing and not be asked again."
        if correction.is_void
        else "Use this key?"
    )
    confirm = panel.CONFIRM.button("Confirm", proposal_id, chat=ctx.chat, use=Use.MAIN)
    return view(
        bold(title),
        "",
        *shown.lines[1:],
        "",
        *effects,
        "This is for this group only. Streaks stay as they are.",
        rows=[[confirm, panel.SHOW.button("Back", revision_id, chat=ctx.chat)]],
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
            names = await people.names_in(ctx.db, ctx.group.id, ranked[:NAMES_SHOWN])
            parts: list[str | Span] = []
            for person_id in ranked[:NAMES_SHOWN]:
                parts += [", " if parts else " ", named(names[person_id]), f" {gains[person_id]:+}"]
            more = f", and {len(ranked) - NAMES_SHOWN:,} more" if len(ranked) > NAMES_SHOWN else ""
            lines.append(line(bold(f"{title} ({len(ranked):,}):"), *parts, more))
    return lines if any(gains.values()) else [*lines, line("Nobody's points change.")]


@panel.CONFIRM
async def confirm(ctx: Context, proposal_id: int) -> View:
    if not (made := await corrections.confirm(ctx.db, ctx.group.id, proposal_id)):
        raise StaleButton
    for correction in made:
        await flags.dismiss(ctx.db, ctx.group.id, correction.revision_id)
        await rebuild.mark_stale(ctx.db, rebuild.who_answered(rebuild.is_of(correction)))
        for post in await rounds.last_revealed(
            ctx.db, ctx.group.id, correction.revision_id, POSTS_MENDED
        ):
            await queue_reveal(ctx.db, post, ctx.now)
    return led_by(
        "✅ Done. Points, boards and reviews are being regraded.", await panel.list_flags(ctx, 0)
    )


@hourly
async def forget_proposals(work: Work) -> None:
    await corrections.forget_proposals(work.db, work.now - DAY)
