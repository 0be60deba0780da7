"""Turns a picked question into a stored round with its post."""

from dataclasses import replace
from datetime import datetime
from typing import Any

from banks import calculated
from banks.order import option_order
from bot.context import Context, Work
from bot.refusals import AllInDrills, NoneThatHard, NoQuestions, NothingGraded
from bot.rules.rounds import Mode
from bot.store import picking, rounds
from bot.store.chats import Chat
from bot.store.picking import Learner, Pick, Wanted
from bot.store.rounds import Post, Round

POST_IDS = range(10**14, 10**15)


def learner_of(ctx: Context) -> Learner:
    own_group_id = ctx.here.group.id if ctx.here.is_private else None
    return Learner(ctx.person.id, list(ctx.person.memberships), own_group_id, ctx.study_chat)


async def pick(work: Work, chat: Chat, wanted: Wanted) -> list[Pick]:
    """Pick from the chat's banks: as many as are wanted if there are, and at least one."""
    private_chat = wanted.learner.private_chat if wanted.learner else None
    scope = (await work.catalog_of(chat, private_chat)).scope(wanted.topic_ids)
    if not scope:
        raise NoQuestions
    wanted = replace(wanted, topic_ids=scope)
    if picks := await picking.pick(work.db, chat.group.id, wanted, work.now, work.rng):
        return picks
    if wanted.mode in (Mode.EXAM, Mode.MATCH):
        raise NothingGraded
    raise NoneThatHard(difficulty=wanted.difficulty) if wanted.difficulty else AllInDrills


async def deal(
    work: Work,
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
    drawn = calculated.draw(question, work.rng) if question.calculation else None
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
        option_order=option_order(picked.question, work.rng, picked.shuffle),
        # In a private chat there is nobody else to wait for.
        reveals_at_once=reveals_at_once or (where.is_private and mode in (Mode.QUIZ, Mode.DRILL)),
        opens_at=opens_at,
        closes_at=closes_at,
        **particulars,
    )
    round_ = replace(round_, id=await rounds.add(work.db, round_))
    if not mode.is_practice:
        asking = where.group.id, round_.question_id, round_.id
        await rounds.note_asked(work.db, *asking, was_drilled=mode is Mode.DRILL)
    return await also_post(work, Post(0, round_, where, group.zone), where)


async def also_post(work: Work, post: Post, where: Chat) -> Post:
    """Give the round a post in a chat."""
    new = replace(post, id=work.rng.choice(POST_IDS), chat=where, handle=None)
    await rounds.add_post(work.db, new)
    return new
