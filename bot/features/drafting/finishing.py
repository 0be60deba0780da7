"""What becomes of the drafts that were kept: an import's preview, or explanations in a bank."""

from collections.abc import Sequence

from sqlalchemy import select, update

from banks.drafting import material
from banks.drafting.model import Work
from banks.messages import join, ngettext
from banks.model.serialization import question_of, serialize_question
from bot.api.views import Reply, View, with_notice
from bot.core import import_hooks
from bot.core.catalog import bank_access, cleanup, correction_store
from bot.core.context import TaskContext
from bot.core.slow_jobs import in_worker
from bot.db.database import Db
from bot.db.dialect import upsert
from bot.db.tables import CURRENT, questions, revisions
from bot.features.drafting import job_store, panel
from bot.features.drafting.model import Job, State, StoredDraft

QUESTIONS_PER_STEP = 25


async def finish(task: TaskContext, job_id: int) -> View | Reply:
    """Handle the button that adds what was kept."""
    async with task.read() as ctx:
        job = await panel.require_job(ctx, job_id)
        kept = await job_store.drafts_in(ctx.db, job_id, [State.KEPT])
        if not kept:
            return await panel.panel_of(ctx, job)
    if job.work is Work.EXPLANATIONS:
        return await _add_explanations(task, job, kept)
    readers = job_store.readers_of(job_id)
    if job.work is Work.PAGES:
        text = "\n\n".join(draft.candidate.page_text for draft in kept)
        # The pages may hold notes, which get their own offer of drafts.
        name = _file_name(job.title, "txt")
        return await import_hooks.preview_file(task, name, text.encode(), readers, with_offers=True)
    # Cards and multiple choice often come of one file, and their banks need different titles.
    is_alone = job.work in (Work.QUESTIONS, Work.STEMS)
    title = job.title if is_alone else str(task.translator.text(panel.name_of(job, 50)))
    drafted = [(draft.source, draft.candidate) for draft in kept]
    content = await in_worker(task, material.yaml_of, title, drafted)
    return await import_hooks.preview_file(task, _file_name(title, "yaml"), content, readers)


def _file_name(title: str, extension: str) -> str:
    return f"{title.replace('/', ' ')}.{extension}"


async def _add_explanations(task: TaskContext, job: Job, kept: Sequence[StoredDraft]) -> View:
    assert job.bank_id
    added = 0
    for start in range(0, len(kept), QUESTIONS_PER_STEP):
        async with task.write() as ctx:
            bank_access.bank_of(ctx, job.bank_id, own=True)
            for draft in kept[start : start + QUESTIONS_PER_STEP]:
                is_added = await _add_explanation(ctx.db, job.bank_id, draft)
                state = State.APPLIED if is_added else State.DROPPED
                await job_store.set_state(ctx.db, [draft.id], state)
                added += is_added
    async with task.write() as ctx:
        await cleanup.start(ctx.db, job.bank_id)
        await bank_access.invalidate(ctx, ctx.group.id)
    notices = [ngettext("✅ Added {count} explanation.", "✅ Added {count} explanations.", added)]
    if left_out := len(kept) - added:
        notices.append(
            ngettext(
                "{count} question has changed since it was explained, so I left it alone.",
                "{count} questions have changed since they were explained, so I left them alone.",
                left_out,
            )
        )
    async with bank_access.read_afresh(task) as ctx:
        return with_notice(join(" ", notices), await panel.show(ctx, job.id))


async def _add_explanation(db: Db, bank_id: int, draft: StoredDraft) -> bool:
    """Give a question a revision with its explanation, if it is still as the model saw it."""
    asked, explained = draft.source.question, draft.candidate.question
    assert asked and explained
    query = select(questions.c.id, revisions.c.content).join_from(questions, revisions, CURRENT)
    query = query.where(questions.c.bank_id == bank_id, questions.c.key == asked.id)
    row = (await db.execute(query.where(questions.c.topic_id.is_not(None)))).first()
    if row is None or question_of(row.content) != asked:
        return False
    if await correction_store.of_questions(db, [row.id]):
        return False
    new = serialize_question(explained)
    revision = upsert(revisions).values(
        question_id=row.id, digest=new.digest, content=new.content, words=new.words
    )
    await db.execute(revision.on_conflict_do_nothing())
    await db.execute(update(questions).filter_by(id=row.id).values(digest=new.digest))
    return True
