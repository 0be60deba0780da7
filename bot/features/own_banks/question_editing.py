"""Adding, finding, changing and removing one question of a group's own bank."""

from dataclasses import replace

from banks import calculated, jobs
from banks.card import Block, Card
from banks.limits import MAX_QUESTIONS
from banks.packing import Parcel, question_of
from bot.context import Context, Errand
from bot.declarations import Shows
from bot.features.own_banks import bank_panel as panel
from bot.features.own_banks import jobs as own_jobs
from bot.features.own_banks import shelving
from bot.features.own_banks.import_views import problem_text
from bot.features.own_banks.shelving import bank_of
from bot.features.parts.errands import in_worker
from bot.features.parts.question_text import gist, with_key
from bot.refusals import BadQuestion, StaleButton
from bot.store import bank_contents, pictures
from bot.store.bank_contents import Listed
from bot.views import Button, Form, Reply, Use, View, bold, code_block, counted, grid, led_by, view

MATCHES_SHOWN = 8

SHOW = panel.step("bq")
ASK_EDIT = panel.step("bae", shows=Shows.FORM)
EDIT = panel.step("be", slow=True, takes_long_text=True)
ASK_REMOVE = panel.step("bax")
REMOVE = panel.step("bx", slow=True)


async def _listed(ctx: Context, bank_id: int, question_id: int) -> Listed:
    bank = bank_of(ctx, bank_id, own=True)
    if found := await bank_contents.listed(ctx.db, ctx.group.id, bank.id, question_id):
        return found[0]
    raise StaleButton


def _back(ctx: Context, bank_id: int) -> Button:
    return panel.SHOW.button("Back to the bank", bank_id, chat=ctx.chat)


@panel.FIND_QUESTION
async def find(errand: Errand, bank_id: int) -> View:
    async with errand.read() as ctx:
        bank = bank_of(ctx, bank_id, own=True)
        listed = await bank_contents.listed(ctx.db, ctx.group.id, bank.id)
    contents = {each.id: each.content for each in listed}
    found = await in_worker(errand, own_jobs.search, contents, errand.value.split())
    if len(found) == 1:
        async with errand.read() as ctx:
            return await show(ctx, bank_id, found[0])
    buttons = [
        SHOW.button(gist(question_of(contents[each]), 60), bank_id, each, chat=ctx.chat)
        for each in found[:MATCHES_SHOWN]
    ]
    again = panel.FIND_QUESTION.form_button("Search again", bank_id, chat=ctx.chat)
    news = (
        f"{counted(len(found), 'question')} found. Pick one:"
        if found
        else "No question has those words."
    )
    return view(news, rows=[*grid(buttons, 1), [again, _back(ctx, bank_id)]])


@SHOW
async def show(ctx: Context, bank_id: int, question_id: int) -> View:
    listed = await _listed(ctx, bank_id, question_id)
    drawn = with_key(listed.topic_name, calculated.example(question_of(listed.content)))
    changes = (
        ASK_EDIT.button("Edit", bank_id, question_id, chat=ctx.chat, use=Use.MAIN),
        ASK_REMOVE.button("Remove", bank_id, question_id, chat=ctx.chat),
    )
    return replace(drawn, rows=(changes, (_back(ctx, bank_id),)))


@ASK_EDIT
async def ask_edit(ctx: Context, bank_id: int, question_id: int) -> Reply:
    from banks.writers import question_yaml

    listed = await _listed(ctx, bank_id, question_id)
    text = question_yaml(question_of(listed.content), listed.topic_name).strip()
    if len(text) > Form.LONG_CHARS:
        raise BadQuestion(
            cause="It is too long to edit here. Export the bank, and import it again."
        )
    return Reply(
        view("Copy this, change it and send it back:", code_block(text)),
        listens=EDIT.data(bank_id, question_id, chat=ctx.chat),
        form=Form("The question", is_long=True, initial=text),
    )


def _require_sound(parcel: Parcel, retry: Button) -> None:
    if parcel.problems or not parcel.questions:
        cause = problem_text(parcel.problems[0]) if parcel.problems else "That holds no question."
        raise BadQuestion(cause=cause, offer=[retry])


@EDIT
async def edit(errand: Errand, bank_id: int, question_id: int) -> View:
    async with errand.read() as ctx:
        listed = await _listed(ctx, bank_id, question_id)
        before = question_of(listed.content)
        shown = await pictures.find(ctx.db, Card("", tuple(map(Block, before.texts))).picture_names)
    parcel = await in_worker(
        errand, jobs.read_edit, listed.topic_name, errand.value, before.id, shown
    )
    retry = ASK_EDIT.button("Try again", bank_id, question_id, chat=ctx.chat)
    _require_sound(parcel, retry)
    if len(parcel.questions) > 1:
        raise BadQuestion(cause="That holds several questions. Send just this one.", offer=[retry])
    async with errand.write() as ctx:
        await _listed(ctx, bank_id, question_id)
        await bank_contents.edit(ctx.db, ctx.group.id, bank_id, question_id, parcel)
        await shelving.restock(ctx, ctx.group.id)
    async with shelving.read_afresh(errand) as ctx:
        news = "✅ Saved. Past answers stand; to regrade them, flag the question and see /flags."
        return led_by(news, await show(ctx, bank_id, question_id))


@panel.ADD_QUESTION
async def add(errand: Errand, bank_id: int) -> View:
    async with errand.read() as ctx:
        bank = bank_of(ctx, bank_id, own=True)
    topic_name = bank.topics[0].topic.name if len(bank.topics) == 1 else bank.title
    parcel = await in_worker(
        errand, jobs.read_edit, topic_name, errand.value, "", dict[str, bytes]()
    )
    _require_sound(parcel, panel.ADD_QUESTION.form_button("Try again", bank_id, chat=ctx.chat))
    if bank.size + len(parcel.questions) > MAX_QUESTIONS:
        raise BadQuestion(cause=f"A bank holds at most {MAX_QUESTIONS:,} questions.")
    async with errand.write() as ctx:
        if await bank_contents.has_any(ctx.db, bank_id, [each.key for each in parcel.questions]):
            raise BadQuestion(
                cause="The bank has that question already.", offer=[_back(ctx, bank_id)]
            )
        await shelving.require_room(ctx, bank.size + len(parcel.questions), bank_id)
        await bank_contents.add(ctx.db, bank_id, parcel)
        await shelving.restock(ctx, ctx.group.id)
    async with shelving.read_afresh(errand) as ctx:
        news = f"✅ Added {counted(len(parcel.questions), 'question')}."
        return led_by(news, await panel.show(ctx, bank_id))


@ASK_REMOVE
async def ask_remove(ctx: Context, bank_id: int, question_id: int) -> View:
    question = question_of((await _listed(ctx, bank_id, question_id)).content)
    confirm = REMOVE.button("Yes, remove it", bank_id, question_id, chat=ctx.chat, use=Use.DANGER)
    back = SHOW.button("Back", bank_id, question_id, chat=ctx.chat)
    return view(bold("Remove this question?"), gist(question, 200), rows=[[confirm, back]])


@REMOVE
async def remove(errand: Errand, bank_id: int, question_id: int) -> View:
    async with errand.write() as ctx:
        await bank_contents.take_out(ctx.db, bank_id, (await _listed(ctx, bank_id, question_id)).id)
        await shelving.restock(ctx, ctx.group.id)
    async with shelving.read_afresh(errand) as ctx:
        return led_by("Removed.", await panel.list_banks(ctx, 0))
