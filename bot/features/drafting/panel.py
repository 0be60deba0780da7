"""A job's panel: what would be sent, how far the work has come, and what is left to decide."""

from collections import Counter
from collections.abc import Sequence
from typing import assert_never

from banks.drafting.model import Work
from banks.messages import _, join, layout, ngettext, pgettext, shorten
from bot.api.commands import command_button
from bot.api.errors import Refusal
from bot.api.views import Button, ButtonStyle, View, bold, grid, view
from bot.core.catalog.model import MAX_TITLE_CHARS
from bot.core.catalog.question_views import prompt_start
from bot.core.chats.views import heading
from bot.core.context import Context, Transaction
from bot.core.papers import key_access
from bot.features.drafting import allowances, buttons, job_store
from bot.features.drafting.model import Job, State

USUAL_BATCH = 10
LARGEST_BATCH = 50
BAR_CELLS = 10
REASONS_SHOWN = 4
DOUBTS_SHOWN = 10
JOBS_LISTED = 12

_WORK_NAMES = {
    Work.DEFINITIONS: _("cards"),
    Work.QUESTIONS: _("questions"),
    Work.STEMS: _("completed questions"),
    Work.CARDS: _("multiple choice"),
    Work.EXPLANATIONS: _("explanations"),
    Work.PAGES: _("pages"),
}


class JobGone(Refusal):
    default = _("Those drafts were discarded, or are over a week old. /drafts lists the rest.")


async def require_job(ctx: Context, job_id: int) -> Job:
    """Return the job that a button names, if it is this group's."""
    job = await job_store.find(ctx.db, job_id)
    if job is None or job.chat.group.id != ctx.group.id:
        raise JobGone
    if job.bank_id:
        await key_access.require_bank_visible(ctx, job.bank_id)
    return job


def name_of(job: Job, most_chars: int = MAX_TITLE_CHARS) -> str:
    title = shorten(job.title, most_chars)
    return layout("{title} · {work}", title=title, work=_WORK_NAMES[job.work])


async def list_jobs(ctx: Context) -> View:
    """Handle /drafts."""
    jobs = (await job_store.of_group(ctx.db, ctx.group.id))[:JOBS_LISTED]
    choices = [buttons.SHOW.button(_label(job), job.id, chat=job.chat) for job in jobs]
    if jobs:
        text = _("Pick some to go on with. They are kept for a week.")
    else:
        text = _("There are none. Send your notes or slides to /import, and I will draft some.")
    import_button = command_button(_("Send notes"), "import", chat=ctx.chat)
    rows = [*grid(choices, 1), [import_button, prompt_button(ctx)]]
    return view(heading(ctx, _("Drafts")), text, rows=rows)


def prompt_button(ctx: Context) -> Button:
    return buttons.SHOW_PROMPT.button(_("Prompt for a chatbot"), chat=ctx.chat)


def _label(job: Job) -> str:
    name = name_of(job, 32)
    if job.is_running:
        return layout("⏳ {name}", name=name)
    return layout("{name} ({count})", name=name, count=job.to_review) if job.to_review else name


async def show(ctx: Context, job_id: int) -> View:
    return await panel_of(ctx, await require_job(ctx, job_id))


async def panel_of(tx: Transaction, job: Job) -> View:
    lines = [progress_line(job)] if job.is_running else []
    lines += _tally_lines(job)
    lines += await _doubt_lines(tx, job)
    lines += await _loss_lines(tx, job)
    if job.stop_reason:
        lines.append(job.stop_reason)
    rows: list[Sequence[Button]] = [_decision_buttons(job)]
    if job.is_running:
        lines.append(_("I will tell you when it is done. /drafts brings you back here."))
        refresh = buttons.SHOW.button(pgettext("button", "Refresh"), job.id, chat=job.chat)
        cancel = buttons.CANCEL.button(pgettext("button", "Cancel"), job.id, chat=job.chat)
        rows.append([refresh, cancel])
    else:
        offer_lines, start_buttons = await offer_to_start(tx, job)
        lines += [each for each in offer_lines if each != job.stop_reason]
        discard = buttons.ASK_DISCARD.button(pgettext("button", "Discard"), job.id, chat=job.chat)
        rows += [*grid(start_buttons, 1), [discard]]
    return view(bold(name_of(job)), *lines, rows=rows)


def progress_line(job: Job) -> str:
    done = job.batch_size - job.counts[State.QUEUED]
    bar = ("█" * (BAR_CELLS * done // job.batch_size)).ljust(BAR_CELLS, "░")
    return _(
        "{bar} {done} of {total} done by {host}",
        bar=bar,
        done=done,
        total=job.batch_size,
        host=job.host or "",
    )


def _tally_lines(job: Job) -> list[str]:
    parts = []
    if job.to_review:
        parts.append(ngettext("{count} to review", "{count} to review", job.to_review))
    if kept := job.counts[State.KEPT]:
        parts.append(ngettext("{count} kept", "{count} kept", kept))
    if applied := job.counts[State.APPLIED]:
        parts.append(ngettext("{count} added", "{count} added", applied))
    if dropped := job.counts[State.DROPPED]:
        parts.append(ngettext("{count} dropped", "{count} dropped", dropped))
    return [join(" · ", parts)] if parts else []


async def _doubt_lines(tx: Transaction, job: Job) -> list[str]:
    count = job.counts[State.DOUBTED]
    if not count:
        return []
    lines: list[str] = [
        ngettext(
            "⚠️ The model doubts the key of {count} question. No key is changed:",
            "⚠️ The model doubts the keys of {count} questions. No key is changed:",
            count,
        )
    ]
    if job.bank_id and await key_access.may_be_tested(tx.db, job.chat.group.id, job.bank_id):
        # Review shows them, and records who has seen them.
        return [*lines, layout("• {prompt}", prompt=key_access.HIDDEN_PROMPT)]
    for draft in await job_store.drafts_in(tx.db, job.id, [State.DOUBTED], DOUBTS_SHOWN):
        assert draft.source.question
        lines.append(layout("• {prompt}", prompt=prompt_start(draft.source.question, 80)))
    if count > DOUBTS_SHOWN:
        lines.append(ngettext("…and {count} more.", "…and {count} more.", count - DOUBTS_SHOWN))
    return lines


async def _loss_lines(tx: Transaction, job: Job) -> list[str]:
    """Say why there are fewer drafts than were asked for."""
    unfit: Counter[str] = await job_store.failures(tx.db, job.id, State.UNFIT)
    failed: Counter[str] = await job_store.failures(tx.db, job.id, State.FAILED)
    return [
        *(
            ngettext(
                "I left out {count}: {reason}.", "I left out {count}: {reason}.", n, reason=why
            )
            for why, n in unfit.most_common(REASONS_SHOWN)
        ),
        *(
            ngettext("{count} failed: {reason}.", "{count} failed: {reason}.", n, reason=why)
            for why, n in failed.most_common(REASONS_SHOWN)
        ),
    ]


def _decision_buttons(job: Job) -> list[Button]:
    main = ButtonStyle.MAIN
    found = []
    if job.to_review:
        # Translators: a button to look over this many drafts. Not spaced review.
        label = ngettext("Review {count}", "Review {count}", job.to_review)
        found.append(buttons.REVIEW.button(label, job.id, chat=job.chat, style=main))
    if kept := job.counts[State.KEPT]:
        if job.work is Work.PAGES:
            label = ngettext("Import {count} page", "Import {count} pages", kept)
        else:
            label = ngettext("Add the {count} kept", "Add the {count} kept", kept)
        found.append(buttons.FINISH.button(label, job.id, chat=job.chat, style=main))
    return found


async def offer_to_start(tx: Transaction, job: Job) -> tuple[list[str], list[Button]]:
    """Return the buttons that send a job's material to the model, and the lines that say so."""
    if not (tx.model_access and job.to_ask):
        return [], []
    host = tx.model_access.model.host
    allowance = await allowances.of_group(tx, job.chat.group.id)
    if not allowance.left:
        return [allowance.used_up], []
    most = min(job.to_ask, allowance.left, LARGEST_BATCH)
    code = buttons.host_code(host)
    start_buttons = [
        buttons.START.button(_start_label(job, count, host), job.id, count, code, chat=job.chat)
        for count in sorted({min(most, USUAL_BATCH), most})
    ]
    return ([] if job.host == host else [_what_is_sent(job, host)]), start_buttons


def _start_label(job: Job, count: int, host: str) -> str:
    # The host comes first, since a narrow screen cuts a label's end.
    match job.work:
        case Work.QUESTIONS | Work.DEFINITIONS:
            action = ngettext("write {count} question", "write {count} questions", count)
        case Work.STEMS:
            action = ngettext("complete {count} question", "complete {count} questions", count)
        case Work.CARDS:
            action = ngettext("convert {count} card", "convert {count} cards", count)
        case Work.EXPLANATIONS:
            action = ngettext("explain {count} question", "explain {count} questions", count)
        case Work.PAGES:
            action = ngettext("read {count} page", "read {count} pages", count)
        case _:
            assert_never(job.work)
    return _("Ask {host} to {action}", host=host, action=action)


def _what_is_sent(job: Job, host: str) -> str:
    match job.work:
        case Work.QUESTIONS | Work.DEFINITIONS:
            return _(
                "The language model at {host} can write multiple-choice questions, if you send it "
                "passages of the notes. You approve each one.",
                host=host,
            )
        case Work.STEMS:
            return _(
                "The language model at {host} can write options and keys, if you send it the "
                "questions. They will not be the paper's own. You approve each one.",
                host=host,
            )
        case Work.CARDS:
            return ngettext(
                "The language model at {host} can write wrong options for {count} card, if you "
                "send it the card. Its back stays the key, and you approve it.",
                "The language model at {host} can write wrong options for {count} cards, if you "
                "send it the cards. Each back stays the key, and you approve each one.",
                job.to_ask,
                host=host,
            )
        case Work.EXPLANATIONS:
            return ngettext(
                "The language model at {host} can explain {count} question, if you send it the "
                "question and its key. No key is changed, and you approve it.",
                "The language model at {host} can explain {count} questions, if you send it the "
                "questions and their keys. No key is changed, and you approve each one.",
                job.to_ask,
                host=host,
            )
        case Work.PAGES:
            return _(
                "The language model at {host} can try to read what you sent, if you send it the "
                "pictures. You check each page against what it read.",
                host=host,
            )
        case _:
            assert_never(job.work)
