"""The screens of an import's preview, each of which is read from what has been staged."""

from dataclasses import replace

from banks.loading import jobs
from banks.messages import _, layout, ngettext
from bot.api.errors import StaleButton
from bot.api.views import File, Reply, View, view
from bot.core.catalog import bank_store, switch_store, unanswered_store
from bot.core.context import Context, TaskContext
from bot.core.papers import key_access
from bot.core.slow_jobs import file_to_send, in_worker
from bot.features.imports import (
    comparing,
    import_store,
    import_views,
    preview_views,
    question_store,
    worker_jobs,
)
from bot.features.imports.import_buttons import PAST_THE_END, RECEIVE_KEYS
from bot.features.imports.import_store import StagedImport
from bot.features.imports.preview_views import TOPICS_SHOWN, Summary
from bot.features.imports.staging import note_read, require_staged


async def show_summary(task: TaskContext, staged_id: int) -> Reply:
    """Handle a button that leads back to the preview."""
    await note_read(task, staged_id)
    async with task.read() as ctx:
        return await summary(ctx, await require_staged(ctx, staged_id))


async def summary(ctx: Context, staged: StagedImport) -> Reply:
    """Return the first screen of a preview."""
    problems = await import_store.problems(ctx.db, staged)
    if not (staged.size or staged.unanswered):
        return import_views.nothing_read(ctx, problems)
    comparison = await comparing.compare(ctx, staged)
    shuffle = await switch_store.shuffle_of(ctx.db, ctx.group.id, staged.id)
    if comparison and shuffle is None:
        shuffle = await switch_store.shuffle_of(ctx.db, ctx.group.id, comparison.overlap.bank.id)
    topics, topic_count = await question_store.topic_sizes(ctx.db, staged.id, TOPICS_SHOWN)
    positions = await unanswered_store.positions(ctx.db, staged.id)
    shown = preview_views.summary_view(
        ctx,
        Summary(
            staged,
            first=await question_store.at_place(ctx.db, staged.id, 0),
            kinds=await question_store.kinds(ctx.db, staged.id),
            topics=topics,
            topic_count=topic_count,
            problems=problems,
            keyless_problems=len(positions.intersection(staged.details.problem_positions.values())),
            shuffle=shuffle,
            comparison=comparison,
        ),
    )
    if positions:
        # It passes on whatever is no list of keys.
        return Reply(shown, listens=RECEIVE_KEYS.data(staged.id, PAST_THE_END, chat=ctx.chat))
    return import_views.listening(ctx, shown)


async def show_question(ctx: Context, staged_id: int, place: int) -> View:
    """Handle the buttons that page through the questions."""
    staged = await require_staged(ctx, staged_id)
    stored = await question_store.at_place(ctx.db, staged_id, place)
    if stored is None:
        raise StaleButton
    await key_access.note_bank_read(ctx, staged_id)
    return preview_views.question_view(ctx, staged, place, stored)


async def show_problems(ctx: Context, staged_id: int, page: int) -> View:
    """Handle the All problems button, and those that page through them."""
    staged = await require_staged(ctx, staged_id)
    problems = await import_store.problems(ctx.db, staged)
    # A problem may quote a key.
    await key_access.note_bank_read(ctx, staged_id)
    return preview_views.problems_view(ctx, staged, problems, page)


async def list_banks(ctx: Context, staged_id: int, page: int) -> View:
    """Handle the Add to a bank button."""
    staged = await require_staged(ctx, staged_id)
    for_drills = await switch_store.drills_first_banks(ctx.db, ctx.group.id)
    return preview_views.banks_view(ctx, staged, for_drills, page)


async def write_problems(task: TaskContext, staged_id: int) -> View:
    """Send all the problems as a text file."""
    await note_read(task, staged_id)
    async with task.read() as ctx:
        problems = await import_store.problems(ctx.db, await require_staged(ctx, staged_id))
    if not problems:
        raise StaleButton
    content = await in_worker(task, worker_jobs.problems_file, problems, task.translator)
    text = ngettext("The file lists all {count}.", "The file lists all {count}.", len(problems))
    return replace(view(text), files=(file_to_send("problems.txt", content),))


async def write_sheet(task: TaskContext, staged_id: int) -> Reply:
    """Send the import as a sheet, in which the keys that it lacks are blank."""
    await note_read(task, staged_id)
    async with task.read() as ctx:
        staged = await require_staged(ctx, staged_id)
        topics = await question_store.topics_by_id(ctx.db, staged_id)
        questions = await bank_store.list_questions(ctx.db, ctx.group.id, staged_id)
        unanswered = await unanswered_store.of_bank(ctx.db, staged_id)
        shuffle = await switch_store.shuffle_of(ctx.db, ctx.group.id, staged_id)
    no_pictures: dict[str, bytes] = {}
    name, content, losses = await in_worker(
        task,
        jobs.write,
        staged.title,
        list(topics.values()),
        [(each.content, each.number) for each in questions],
        [(each.content, each.number) for each in unanswered],
        no_pictures,
        "xlsx",
        File.MAX_BYTES,
        shuffle,
    )
    shown = view(
        _("Fill in the answers in this sheet, and send it back."),
        *(layout("• {loss}", loss=loss) for loss in losses),
    )
    async with task.read() as ctx:
        return import_views.listening(ctx, replace(shown, files=(file_to_send(name, content),)))
