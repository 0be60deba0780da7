"""Turns a picked question into a stored round with its post."""

from dataclasses import replace
from datetime import datetime
from typing import Any

from banks import calculated
from banks.messages import _
from banks.order import option_order
from bot.api.errors import AllInDrills, NoQuestions, NothingGraded, Refusal, StaleButton
from bot.api.events import PlaceKind
from bot.api.views import Reply
from bot.core.calendar.terms import LATEST_CATCH_UP
from bot.core.chats.model import Chat
from bot.core.context import Context, Transaction
from bot.core.messaging import outbox_store
from bot.core.rounds import picking, round_store, secrecy
from bot.core.rounds.model import QUIZ_OPEN_UNANSWERED, Mode, Post, Round
from bot.core.rounds.picking import Learner, Pick, PickRequest
from bot.core.rounds.post_views import post_view

POST_IDS = range(10**14, 10**15)


def learner_of(ctx: Context) -> Learner:
    own_group_id = ctx.here.group.id if ctx.here.is_private else None
    return Learner(ctx.person.id, list(ctx.person.memberships), own_group_id, ctx.study_chat)


async def pick(tx: Transaction, chat: Chat, wanted: PickRequest) -> list[Pick]:
    """Pick from the chat's banks: as many as are wanted if there are, and at least one."""
    private_chat = wanted.learner.private_chat if wanted.learner else None
    scope = (await tx.catalog_of(chat, private_chat)).scope(wanted.topic_ids)
    if not scope:
        raise NoQuestions
    wanted = replace(wanted, topic_ids=scope)
    if picks := await picking.pick(tx.db, chat.group.id, wanted, tx.now, tx.rng):
        return picks
    if wanted.mode in (Mode.EXAM, Mode.MATCH):
        raise NothingGraded
    raise (
        Refusal(
            _(
                "No question on that is marked {difficulty}, or all such are open in a drill.",
                difficulty=wanted.difficulty,
            )
        )
        if wanted.difficulty
        else AllInDrills
    )


async def deal(
    tx: Transaction,
    picked: Pick,
    source: Chat,
    where: Chat,
    mode: Mode,
    *,
    opens_at: datetime,
    closes_at: datetime,
    reveals_at_once: bool = False,
    **particulars: Any,
) -> Post:
    """Deal a round of `source`'s group, to be shown in `where`."""
    if where.is_private and picked.owner_group_id == where.group.id:
        # Someone's own question is no business of their class's, and earns nothing there.
        source = where
    question, group = picked.question, source.group
    drawn = calculated.draw(question, tx.rng) if question.calculation else None
    round_ = Round(
        group_id=group.id,
        space_id=source.space_id,
        term=group.term,
        mode=mode,
        question_id=picked.question_id,
        revision_id=picked.revision_id,
        question=calculated.instance(question, drawn) if drawn else question,
        drawn=drawn,
        topic_name=picked.topic_name,
        is_repeat=picked.is_repeat,
        option_order=option_order(picked.question, tx.rng, picked.shuffle),
        # In a private chat there is nobody else to wait for.
        reveals_at_once=reveals_at_once or (where.is_private and mode in (Mode.QUIZ, Mode.DRILL)),
        opens_at=opens_at,
        closes_at=closes_at,
        **particulars,
    )
    round_ = replace(round_, id=await round_store.add(tx.db, round_))
    if not mode.is_practice:
        asking = where.group.id, round_.question_id, round_.id
        await round_store.note_asked(tx.db, *asking, was_drilled=mode is Mode.DRILL)
    return await also_post(tx, Post(0, round_, where, group.zone), where)


async def also_post(tx: Transaction, post: Post, where: Chat) -> Post:
    """Give the round a post in a chat."""
    new = replace(post, id=tx.rng.choice(POST_IDS), chat=where, handle=None)
    await round_store.add_post(tx.db, new)
    return new


async def ask_quiz(ctx: Context, source: Chat, where: Chat, wanted: PickRequest) -> Reply:
    """Ask in `where`, for the group and from the banks of `source`."""
    if where.place.kind is PlaceKind.BROADCAST:
        raise StaleButton
    asker_id = ctx.sender.id if ctx.sender else None
    if where.is_private:
        wanted = replace(wanted, learner=learner_of(ctx))
    else:
        protected = await secrecy.groups_to_protect(ctx.db, source.group.id, asker_id)
        wanted = replace(wanted, protected_group_ids=protected)
    [picked] = await pick(ctx, source, wanted)
    post = await deal(
        ctx,
        picked,
        source,
        where,
        Mode.QUIZ,
        opens_at=ctx.now,
        closes_at=ctx.now + QUIZ_OPEN_UNANSWERED,
        reveals_at_once=source.group.quiz_reveals_at_once,
        topic_ids=list(wanted.topic_ids),
        difficulty=wanted.difficulty,
        asker_id=asker_id,
    )
    await outbox_store.add_claimed_post(ctx.db, post, ctx.now, ctx.now + LATEST_CATCH_UP)
    return Reply(post_view(post, ctx.platform.has_forms), is_post=True)
