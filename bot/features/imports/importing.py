"""The first half of an import: a file, pasted text or polls are read, staged and shown."""

from collections.abc import Sequence
from dataclasses import replace
from functools import reduce

from sqlalchemy import Select

from banks.messages import _, ngettext, pgettext
from banks.model.poll import Poll
from bot.api.commands import ReplyMode
from bot.api.errors import Refusal, StaleButton
from bot.api.storage import dump_view
from bot.api.views import Reply, view
from bot.core.context import TaskContext
from bot.core.import_hooks import FILE_READ, Offer, ReadFile
from bot.core.papers import key_access
from bot.core.shared_buttons import ASK_KEY
from bot.core.slow_jobs import download, in_worker
from bot.engine.commands import Argument, ChatCommand
from bot.features.imports import (
    comparing,
    import_store,
    import_views,
    keying,
    keying_views,
    pasting,
    poll_collecting,
    poll_store,
    previewing,
    staging,
    worker_jobs,
)
from bot.features.imports.import_store import PASTED_NAME
from bot.features.imports.import_views import followed_by
from bot.features.imports.staging import ROWS_PER_STEP
from bot.features.imports.worker_jobs import ParsedFile

IMPORT_COMMAND = ChatCommand(
    "import",
    _("Add your own questions from a file"),
    (
        Argument(
            pgettext("argument", "file"),
            _("PDF, Word, Excel, slides, text, HTML, LaTeX, Canvas, Moodle, Anki and more"),
            is_file=True,
        ),
        Argument(
            pgettext("argument", "text"), _("Or the questions themselves, with their answers")
        ),
    ),
    reply_mode=ReplyMode.PRIVATE,
    admin=True,
    secret=True,
    takes_long_text=True,
)


async def import_(task: TaskContext) -> Reply:
    """Handle /import, and the file, text or poll that comes with it or follows it."""
    if task.poll:
        return await _collect(task, task.poll)
    async with task.write() as ctx:
        # A file ends any paste that was under way.
        text = await pasting.add_part(ctx, "" if task.upload else task.value)
        if text is None:
            return import_views.listening(ctx, view())
        if not (task.upload or text):
            waiting = await poll_store.waiting(ctx.db, ctx.here.id)
            return import_views.invitation(ctx, "", waiting.number)
    if task.upload:
        name = task.upload.name or task.translator.text(pgettext("title of a bank", "Questions"))
        content = await download(task, task.upload)
        parsed = await in_worker(task, worker_jobs.read, name, content, task.translator)
    else:
        # The title is worded once, here. From then on it is the admin's, who can rename the bank.
        name = task.translator.text(pgettext("title of a bank", "Pasted questions"))
        content = text.encode()
        parsed = _from_no_file(
            await in_worker(task, worker_jobs.read, name, content, task.translator)
        )
        if "\n" not in text and not (parsed.bank.questions or parsed.bank.doubt):
            async with task.read() as ctx:
                return import_views.invitation(ctx, text)
    offers = await _offers_for(task, name, content, parsed)
    return await _show_with_offers(task, parsed, content, offers)


async def preview_file(
    task: TaskContext, name: str, content: bytes, readers: Select[int], with_offers: bool
) -> Reply:
    """Preview a file that another feature has written.

    No admin chose its name, so that does not make it a new version of any bank.
    """
    parsed = _from_no_file(await in_worker(task, worker_jobs.read, name, content, task.translator))
    offers = await _offers_for(task, name, content, parsed) if with_offers else []
    return await _show_with_offers(task, parsed, content, offers, readers)


async def _offers_for(
    task: TaskContext, name: str, content: bytes, parsed: ParsedFile
) -> list[Offer]:
    read = ReadFile(name, content, parsed.bank, has_problems=bool(parsed.problems))
    return [offer for offer in await FILE_READ.call(task, read) if offer]


def _from_no_file(parsed: ParsedFile) -> ParsedFile:
    return replace(parsed, bank=replace(parsed.bank, name=PASTED_NAME))


async def _collect(task: TaskContext, poll: Poll) -> Reply:
    picture = await download(task, task.upload) if task.upload else b""
    async with task.write() as ctx:
        await poll_collecting.add_poll(ctx, poll, picture)
        return import_views.listening(ctx, view())


async def read_polls(task: TaskContext) -> Reply:
    """Handle the Done button: make one import of the polls that have been sent."""
    async with task.read() as ctx:
        polls = await poll_store.in_chat(ctx.db, ctx.here.id)
        if not polls:
            raise Refusal(
                _("Those polls have been read, or are over a day old. Send more at any time.")
            )
    title = task.translator.text(pgettext("title of a bank", "Polls"))
    parsed = _from_no_file(
        await in_worker(task, worker_jobs.read_sent_polls, title, [*polls.values()])
    )
    staged_id = await _stage(task, parsed, b"")
    ids = list(polls)
    for start in range(0, len(ids), ROWS_PER_STEP):
        async with task.write() as ctx:
            await poll_store.remove(ctx.db, ids[start : start + ROWS_PER_STEP])
    notice = ""
    if parsed.bank.unanswered:
        notice = _("Telegram hides the answer of a forwarded poll until the poll is closed.")
    return await keying.next_screen(task, staged_id, 0, notice)


async def _show_with_offers(
    task: TaskContext,
    parsed: ParsedFile,
    content: bytes,
    offers: Sequence[Offer],
    readers: Select[int] | None = None,
) -> Reply:
    """Stage and show what was read, with whatever other features offer to do with the file."""
    bank = parsed.bank
    offered = reduce(followed_by, (offer.view for offer in offers), view())
    is_replaced = not bank.questions and any(offer.replaces for offer in offers)
    if not (bank.questions or bank.unanswered or bank.doubt):
        async with task.read() as ctx:
            reply = import_views.nothing_read(ctx, parsed.problems)
        return replace(reply, view=offered if is_replaced else followed_by(reply.view, offered))
    if offers:
        parsed = replace(parsed, details=replace(parsed.details, offer=dump_view(offered)))
    staged_id = await _stage(task, parsed, content)
    if readers is not None:
        await _note_readers_of_written_file(task, staged_id, readers)
    if not is_replaced:
        return await _first_screen(task, staged_id)
    async with task.read() as ctx:
        count = len(bank.unanswered)
        label = ngettext("Read it as {count} question", "Read it as {count} questions", count)
        own = view(rows=[[ASK_KEY.button(label, staged_id, 0, chat=ctx.chat)]] if count else [])
        return import_views.listening(ctx, followed_by(offered, own))


async def _note_readers_of_written_file(
    task: TaskContext, staged_id: int, readers: Select[int]
) -> None:
    """Record who knows the keys of a file that another feature has written."""
    async with staging.write_while_staged(task, staged_id) as ctx:
        await key_access.add_readers(ctx.db, staged_id, readers)
        # The same drafts may have been added before, and the preview then shows that bank's keys.
        for bank in await comparing.banks_sharing_questions(ctx, staged_id):
            await key_access.require_bank_visible(ctx, bank.id)
            await key_access.note_bank_read(ctx, bank.id)


async def _stage(task: TaskContext, parsed: ParsedFile, content: bytes) -> int:
    known_keys = await keying.count_known_keys(task, parsed.unanswered_hashes)
    parsed = replace(parsed, details=replace(parsed.details, known_keys=known_keys))
    return await staging.stage(task, parsed, content)


async def _first_screen(task: TaskContext, staged_id: int) -> Reply:
    """Ask what the file leaves open, or else show the preview."""
    async with task.read() as ctx:
        staged = await staging.require_staged(ctx, staged_id)
        doubt = staged.details.doubt
        if doubt is None:
            return await previewing.summary(ctx, staged)
        if staged.details.has_rival_readings or not staged.unanswered:
            return import_views.listening(ctx, keying_views.doubt_question(ctx, staged_id, doubt))
    return await keying.next_screen(task, staged_id, 0)


async def settle_doubt(task: TaskContext, staged_id: int, choice: int) -> Reply:
    """Handle the answer to a doubt: read the whole file again, as the admin has decided."""
    async with task.read() as ctx:
        staged = await staging.require_staged(ctx, staged_id)
        details = staged.details
        if details.doubt is None or choice >= len(details.doubt.choices):
            raise StaleButton
        content = await import_store.file(ctx.db, staged_id)
    _text, decision = details.doubt.choices[choice]
    decisions = details.decisions | {details.doubt.subject: decision}
    parsed = await in_worker(
        task, worker_jobs.read, details.file_name, content, task.translator, decisions
    )
    bank = replace(parsed.bank, name=staged.name)
    parsed = replace(parsed, bank=bank, details=replace(parsed.details, offer=details.offer))
    new_id = await _stage(task, parsed, content)
    async with task.write() as ctx:
        await key_access.add_readers(ctx.db, new_id, key_access.readers_of(staged_id))
        await import_store.discard(ctx.db, staged_id)
    return await _first_screen(task, new_id)


async def drop_doubt(task: TaskContext, staged_id: int) -> Reply:
    """Handle None of these: go on with what was read, and ask for each key that is lacking."""
    async with task.write() as ctx:
        staged = await staging.require_staged(ctx, staged_id)
        await import_store.set_details(ctx.db, staged_id, replace(staged.details, doubt=None))
    return await keying.next_screen(task, staged_id, 0)
