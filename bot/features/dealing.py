"""Turns a picked question into a stored round with its post."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import datetime
from typing import Any

from bot.context import Work
from bot.refusals import AllInDrills, NoQuestions
from bot.rules.rounds import option_order
from bot.store import picking, rounds
from bot.store.chats import Chat, Group
from bot.store.picking import Pick
from bot.store.rounds import Post, Round


async def pick(work: Work, chat: Chat, topic_ids: Sequence[int], count: int) -> list[Pick]:
    """Pick up to `count` questions from the chat's banks, and at least one."""
    scope = work.library.catalog(chat.bank_ids).scope(topic_ids)
    if not scope:
        raise NoQuestions
    if picks := await picking.pick(work.db, chat.group.id, scope, count, work.now, work.rng):
        return picks
    raise AllInDrills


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
    round_ = Round(
        group_id=group.id,
        question_id=picked.question_id,
        revision_id=picked.revision_id,
        question=picked.question,
        topic_name=picked.topic_name,
        is_repeat=picked.is_repeat,
        option_order=option_order(picked.question, work.rng),
        # In a private chat there is nobody else to wait for.
        reveals_at_once=reveals_at_once or where.is_private,
        opens_at=opens_at,
        closes_at=closes_at,
        **particulars,
    )
    round_id, post_id = await rounds.add(work.db, round_, where.id)
    return Post(post_id, replace(round_, id=round_id), where, group.zone)
