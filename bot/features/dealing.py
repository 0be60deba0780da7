"""Turns a picked question into a stored round with its post."""

from dataclasses import replace
from datetime import datetime
from typing import Any

from banks import calculated
from bot.context import Work
from bot.refusals import AllInDrills, NoneThatHard, NoQuestions
from bot.rules.rounds import option_order
from bot.store import picking, rounds
from bot.store.chats import Chat, Group
from bot.store.picking import Pick, Wanted
from bot.store.rounds import Post, Round

POST_IDS = range(10**14, 10**15)


async def pick(work: Work, chat: Chat, wanted: Wanted) -> list[Pick]:
    """Pick from the chat's banks: as many as are wanted if there are, and at least one."""
    scope = work.library.catalog(chat.bank_ids).scope(wanted.topic_ids)
    if not scope:
        raise NoQuestions
    wanted = replace(wanted, topic_ids=scope)
    if picks := await picking.pick(work.db, chat.group.id, wanted, work.now, work.rng):
        return picks
    raise NoneThatHard(difficulty=wanted.difficulty) if wanted.difficulty else AllInDrills


async def deal(
    work: Work,
    picked: Pick,
    group: Group,
    where: Chat,
    *,
    opens_at: datetime,
    closes_at: datetime,
    reveals_at_once: bool,
    **particulars: Any,
) -> Post:
    question = picked.question
    drawn = calculated.draw(question, work.rng) if question.calculation else None
    round_ = Round(
        group_id=group.id,
        question_id=picked.question_id,
        revision_id=picked.revision_id,
        question=calculated.instance(question, drawn) if drawn else question,
        drawn=drawn,
        topic_name=picked.topic_name,
        is_repeat=picked.is_repeat,
        option_order=option_order(picked.question, work.rng),
        # In a private chat there is nobody else to wait for.
        reveals_at_once=reveals_at_once or where.is_private,
        opens_at=opens_at,
        closes_at=closes_at,
        **particulars,
    )
    post = Post(work.rng.choice(POST_IDS), round_, where, group.zone)
    return replace(post, round=replace(round_, id=await rounds.add(work.db, post)))
