"""Drafts one to a screen, with Keep, Edit, Drop and Keep the rest."""

from dataclasses import replace

from banks.drafting import editing
from banks.drafting.model import Candidate, Unusable, Work
from banks.markup.card import Block, Card
from banks.messages import _, message_of, ngettext, pgettext
from banks.model.question import LETTERS, Question
from bot.api.errors import Refusal, StaleButton
from bot.api.views import (
    Button,
    ButtonStyle,
    Form,
    Line,
    Reply,
    View,
    bold,
    code_block,
    italic,
    line,
    view,
    with_notice,
)
from bot.core.catalog.question_views import rich, with_key
from bot.core.context import Context, TaskContext
from bot.core.papers import key_access
from bot.core.slow_jobs import in_worker
from bot.features.drafting import buttons, job_store, panel
from bot.features.drafting.model import TO_REVIEW, Job, State, StoredDraft


async def show_next(ctx: Context, job_id: int) -> View:
    """Show a job's first draft that is undecided, or else its panel."""
    job = await panel.require_job(ctx, job_id)
    # The message that showed the progress is about to show a draft.
    await job_store.change(ctx.db, job_id, used_at=ctx.now, progress_handle=None)
    if job.bank_id:
        await key_access.note_bank_read(ctx, job.bank_id)
    if waiting := await job_store.drafts_in(ctx.db, job_id, TO_REVIEW, limit=1):
        await _note_reader(ctx, job)
        return _draft_view(job, waiting[0])
    return await panel.panel_of(ctx, job)


async def keep(ctx: Context, draft_id: int) -> View:
    job, draft = await _require_draft(ctx, draft_id)
    if draft.state in (State.READY, State.DROPPED) and not draft.candidate.doubt:
        await job_store.set_state(ctx.db, [draft_id], State.KEPT)
    return await show_next(ctx, job.id)


async def drop(ctx: Context, draft_id: int) -> View:
    job, draft = await _require_draft(ctx, draft_id)
    if draft.state in (*TO_REVIEW, State.KEPT):
        await job_store.set_state(ctx.db, [draft_id], State.DROPPED)
    return await show_next(ctx, job.id)


async def keep_rest(ctx: Context, job_id: int) -> View:
    """Keep every draft that is ready. Those whose keys the model doubts stay to be looked at."""
    await panel.require_job(ctx, job_id)
    ready = await job_store.ids_in(ctx.db, job_id, State.READY)
    await job_store.set_state(ctx.db, ready, State.KEPT)
    return await panel.show(ctx, job_id)


async def ask_edit(ctx: Context, draft_id: int) -> Reply:
    """Handle the Edit button: offer the draft as text, to change and send back."""
    job, draft = await _require_editable(ctx, draft_id)
    # Opening a form cannot record a reader, and whoever was shown this button is one already.
    if ctx.sender and not await job_store.is_reader(ctx.db, job.id, ctx.sender.id):
        raise StaleButton
    text = editing.as_text(job.work, draft.source, draft.candidate)
    if len(text) > Form.LONG_CHARS:
        raise Refusal(_("It is too long to edit here. You can edit questions in /banks later."))
    if text:
        shown = view(_("Copy this, change it and send it back:"), code_block(text))
    else:
        shown = view(_("Type the explanation:"))
    return Reply(
        shown,
        listens=buttons.EDIT.data(draft_id, chat=job.chat),
        form=Form(_("The draft"), is_long=True, initial=text),
    )


async def edit(task: TaskContext, draft_id: int) -> View:
    """Store an edited draft, and show it again to be kept or dropped."""
    async with task.read() as ctx:
        job, draft = await _require_editable(ctx, draft_id)
    edited = await in_worker(
        task, editing.edited, job.work, draft.source, draft.candidate, task.value
    )
    if isinstance(edited, Unusable):
        retry = buttons.ASK_EDIT.button(_("Try again"), draft_id, chat=job.chat)
        raise Refusal(_("Nothing was saved. {cause}", cause=message_of(edited)), offer=[retry])
    async with task.write() as ctx:
        await _require_editable(ctx, draft_id)
        await _note_reader(ctx, job)
        await job_store.set_candidate(ctx.db, draft_id, edited)
        return with_notice(_("Changed."), _draft_view(*await _require_draft(ctx, draft_id)))


async def _note_reader(ctx: Context, job: Job) -> None:
    """Record that the sender is shown one of a job's drafts."""
    if ctx.sender:
        await job_store.add_reader(ctx.db, job.id, ctx.sender.id)


async def _require_draft(ctx: Context, draft_id: int) -> tuple[Job, StoredDraft]:
    draft = await job_store.find_draft(ctx.db, draft_id)
    if draft is None:
        raise panel.JobGone
    return await panel.require_job(ctx, draft.job_id), draft


async def _require_editable(ctx: Context, draft_id: int) -> tuple[Job, StoredDraft]:
    job, draft = await _require_draft(ctx, draft_id)
    if draft.state not in (*TO_REVIEW, State.KEPT, State.DROPPED):
        raise StaleButton
    return job, draft


def _draft_view(job: Job, draft: StoredDraft) -> View:
    decided = sum(job.counts[state] for state in (State.KEPT, State.DROPPED, State.APPLIED))
    title = _("Draft {number} of {total}", number=decided + 1, total=decided + job.to_review)
    candidate = draft.candidate
    if candidate.question is None:
        shown = _page_view(title, draft)
    else:
        asked = with_key(title, candidate.question)
        lines = [*asked.lines, *_reason_lines(candidate.question), *_source_lines(job, candidate)]
        shown = replace(asked, lines=tuple(lines))
    return replace(shown, rows=tuple(map(tuple, _button_rows(job, draft))))


def _page_view(title: str, draft: StoredDraft) -> View:
    """Show a page's picture, and under it what the model read there."""
    advice = _("Compare this with the page. A model may skip a line, or misread a formula.")
    shown = view(bold(title), italic(advice), code_block(draft.candidate.page_text))
    return replace(shown, cards=(Card(title, (Block(f"![]({draft.source.picture})"),)),))


def _reason_lines(question: Question) -> list[Line]:
    lines = [rich(question.explanation, bold(_("Why:")), " ")] if question.explanation else []
    for letter, option in zip(LETTERS, question.options, strict=False):
        if option.note and not option.right:
            lines.append(rich(option.note, bold(_("Why not {letter})", letter=letter)), " "))
    return lines


def _source_lines(job: Job, candidate: Candidate) -> list[Line]:
    """Show what the draft rests on, and what calls for a closer look."""
    from banks.drafting.checks import has_unquoted_number

    lines = []
    if candidate.quote:
        lines += [line(), line(bold(_("Your notes say:")))]
        lines += (rich(sentence, "│ ") for sentence in candidate.quote)
    if has_unquoted_number(candidate):
        lines.append(line(_("⚠️ The key is a number that is not in these sentences.")))
    if candidate.doubt:
        lines += [line(), rich(candidate.doubt, bold(_("⚠️ The model doubts this key:")), " ")]
        advice = _("The key is unchanged. You can change it in /banks, or explain it with Edit.")
    elif job.work is Work.EXPLANATIONS:
        advice = _("Nobody has checked the explanation.")
    elif job.work is Work.CARDS:
        advice = _("The key is the card's back. Check that no other option is right too.")
    elif job.work is Work.DEFINITIONS:
        return lines
    else:
        advice = _("Nobody has checked the key.")
    return [*lines, line(), line(italic(advice))]


def _button_rows(job: Job, draft: StoredDraft) -> list[list[Button]]:
    chat = job.chat
    own = [
        buttons.ASK_EDIT.button(pgettext("button", "Edit"), draft.id, chat=chat),
        buttons.DROP.button(pgettext("button", "Drop"), draft.id, chat=chat),
    ]
    if draft.state is State.READY:
        label = pgettext("button", "Keep")
        own.insert(0, buttons.KEEP.button(label, draft.id, chat=chat, style=ButtonStyle.MAIN))
    others = [buttons.SHOW.button(pgettext("button", "Back"), job.id, chat=chat)]
    ready = job.counts[State.READY]
    if ready > (draft.state is State.READY):
        label = ngettext("Keep the rest ({count})", "Keep the rest ({count})", ready)
        others.insert(0, buttons.KEEP_REST.button(label, job.id, chat=chat))
    return [own, others]
