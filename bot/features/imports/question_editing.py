"""Adding, finding, changing and removing one question of a group's own bank."""

from dataclasses import replace

from banks import calculated
from banks.loading import jobs
from banks.markup.card import Block, Card
from banks.messages import _
from banks.model.limits import MAX_QUESTIONS
from banks.model.serialization import SerializedBank, question_of
from bot.api.commands import AdminAction, ReplyMode
from bot.api.errors import Refusal, StaleButton
from bot.api.views import (
    Button,
    ButtonStyle,
    Form,
    Reply,
    View,
    bold,
    code_block,
    counted,
    grid,
    view,
    with_notice,
)
from bot.core.catalog import bank_access, picture_store
from bot.core.catalog.bank_access import bank_of
from bot.core.catalog.question_views import prompt_start, with_key
from bot.core.context import Context, TaskContext
from bot.core.slow_jobs import in_worker
from bot.features.imports import bank_panel, question_store, worker_jobs
from bot.features.imports.import_views import problem_text
from bot.features.imports.question_store import Listed

MATCHES_SHOWN = 8

SHOW = AdminAction[int, int]("bq", reply_mode=ReplyMode.IN_PLACE, secret=True)
ASK_EDIT = AdminAction[int, int]("bae", reply_mode=ReplyMode.FORM, secret=True)
EDIT = AdminAction[int, int]("be", reply_mode=ReplyMode.IN_PLACE, secret=True, takes_long_text=True)
ASK_REMOVE = AdminAction[int, int]("bax", reply_mode=ReplyMode.IN_PLACE, secret=True)
REMOVE = AdminAction[int, int]("bx", reply_mode=ReplyMode.IN_PLACE, secret=True)


async def _listed(ctx: Context, bank_id: int, question_id: int) -> Listed:
    bank = bank_of(ctx, bank_id, own=True)
    if found := await question_store.listed(ctx.db, ctx.group.id, bank.id, question_id):
        return found[0]
    raise StaleButton


def _back(ctx: Context, bank_id: int) -> Button:
    return bank_panel.SHOW.button("Back to the bank", bank_id, chat=ctx.chat)


async def find(task: TaskContext, bank_id: int) -> View:
    async with task.read() as ctx:
        bank = bank_of(ctx, bank_id, own=True)
        listed = await question_store.listed(ctx.db, ctx.group.id, bank.id)
    contents = {each.id: each.content for each in listed}
    found = await in_worker(task, worker_jobs.search, contents, task.value.split())
    if len(found) == 1:
        async with task.read() as ctx:
            return await show(ctx, bank_id, found[0])
    buttons = [
        SHOW.button(prompt_start(question_of(contents[each]), 60), bank_id, each, chat=ctx.chat)
        for each in found[:MATCHES_SHOWN]
    ]
    again = bank_panel.FIND_QUESTION.form_button("Search again", bank_id, chat=ctx.chat)
    news = (
        f"{counted(len(found), 'question')} found. Pick one:"
        if found
        else "No question has those words."
    )
    return view(news, rows=[*grid(buttons, 1), [again, _back(ctx, bank_id)]])


async def show(ctx: Context, bank_id: int, question_id: int) -> View:
    listed = await _listed(ctx, bank_id, question_id)
    drawn = with_key(listed.topic_name, calculated.example(question_of(listed.content)))
    changes = (
        ASK_EDIT.button("Edit", bank_id, question_id, chat=ctx.chat, style=ButtonStyle.MAIN),
        ASK_REMOVE.button("Remove", bank_id, question_id, chat=ctx.chat),
    )
    return replace(drawn, rows=(changes, (_back(ctx, bank_id),)))


async def ask_edit(ctx: Context, bank_id: int, question_id: int) -> Reply:
    from banks.writers import question_yaml

    listed = await _listed(ctx, bank_id, question_id)
    text = question_yaml(question_of(listed.content), listed.topic_name).strip()
    if len(text) > Form.LONG_CHARS:
        raise Refusal(
            _(
                "Nothing was saved. {cause}",
                cause="It is too long to edit here. Export the bank, and import it again.",
            )
        )
    return Reply(
        view("Copy this, change it and send it back:", code_block(text)),
        listens=EDIT.data(bank_id, question_id, chat=ctx.chat),
        form=Form("The question", is_long=True, initial=text),
    )


def _require_sound(serialized: SerializedBank, retry: Button) -> None:
    if serialized.problems or not serialized.questions:
        cause = (
            problem_text(serialized.problems[0])
            if serialized.problems
            else "That holds no question."
        )
        raise Refusal(_("Nothing was saved. {cause}", cause=cause), offer=[retry])


async def edit(task: TaskContext, bank_id: int, question_id: int) -> View:
    async with task.read() as ctx:
        listed = await _listed(ctx, bank_id, question_id)
        before = question_of(listed.content)
        shown = await picture_store.find(
            ctx.db, Card("", tuple(map(Block, before.texts))).picture_names
        )
    serialized = await in_worker(
        task, jobs.read_edit, listed.topic_name, task.value, before.id, shown
    )
    retry = ASK_EDIT.button("Try again", bank_id, question_id, chat=ctx.chat)
    _require_sound(serialized, retry)
    if len(serialized.questions) > 1:
        raise Refusal(
            _(
                "Nothing was saved. {cause}",
                cause="That holds several questions. Send just this one.",
            ),
            offer=[retry],
        )
    async with task.write() as ctx:
        await _listed(ctx, bank_id, question_id)
        await question_store.edit(ctx.db, ctx.group.id, bank_id, question_id, serialized)
        await bank_access.invalidate(ctx, ctx.group.id)
    async with bank_access.read_afresh(task) as ctx:
        news = "✅ Saved. Past answers stand; to regrade them, flag the question and see /flags."
        return with_notice(news, await show(ctx, bank_id, question_id))


async def add(task: TaskContext, bank_id: int) -> View:
    async with task.read() as ctx:
        bank = bank_of(ctx, bank_id, own=True)
    topic_name = bank.topics[0].topic.name if len(bank.topics) == 1 else bank.title
    serialized = await in_worker(
        task, jobs.read_edit, topic_name, task.value, "", dict[str, bytes]()
    )
    _require_sound(
        serialized, bank_panel.ADD_QUESTION.form_button("Try again", bank_id, chat=ctx.chat)
    )
    if bank.size + len(serialized.questions) > MAX_QUESTIONS:
        raise Refusal(
            _(
                "Nothing was saved. {cause}",
                cause=f"A bank holds at most {MAX_QUESTIONS:,} questions.",
            )
        )
    async with task.write() as ctx:
        if await question_store.has_any(
            ctx.db, bank_id, [each.key for each in serialized.questions]
        ):
            raise Refusal(
                _("Nothing was saved. {cause}", cause="The bank has that question already."),
                offer=[_back(ctx, bank_id)],
            )
        await bank_access.require_room(ctx, bank.size + len(serialized.questions), bank_id)
        await question_store.add(ctx.db, bank_id, serialized)
        await bank_access.invalidate(ctx, ctx.group.id)
    async with bank_access.read_afresh(task) as ctx:
        news = f"✅ Added {counted(len(serialized.questions), 'question')}."
        return with_notice(news, await bank_panel.show(ctx, bank_id))


async def ask_remove(ctx: Context, bank_id: int, question_id: int) -> View:
    question = question_of((await _listed(ctx, bank_id, question_id)).content)
    confirm = REMOVE.button(
        "Yes, remove it", bank_id, question_id, chat=ctx.chat, style=ButtonStyle.DANGER
    )
    back = SHOW.button("Back", bank_id, question_id, chat=ctx.chat)
    return view(bold("Remove this question?"), prompt_start(question, 200), rows=[[confirm, back]])


async def remove(task: TaskContext, bank_id: int, question_id: int) -> View:
    async with task.write() as ctx:
        await question_store.take_out(
            ctx.db, bank_id, (await _listed(ctx, bank_id, question_id)).id
        )
        await bank_access.invalidate(ctx, ctx.group.id)
    async with bank_access.read_afresh(task) as ctx:
        return with_notice("Removed.", await bank_panel.list_banks(ctx, 0))
