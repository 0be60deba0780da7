"""Which question a group, or one person in it, gets next."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime
from functools import cache
from random import Random
from typing import Any

from sqlalchemy import Select, Text, bindparam, case, func, select

from banks.model.question import Kind, Question
from banks.model.serialization import question_of
from bot.core.chats.model import Chat
from bot.core.rounds.model import Mode
from bot.core.rounds.secrecy import awaits_drill_in, is_open_in, is_secret_in
from bot.db.columns import Id
from bot.db.database import Db
from bot.db.dialect import in_id_list
from bot.db.tables import (
    CURRENT,
    asked,
    banks,
    corrections,
    memories,
    questions,
    revisions,
    rounds,
    shuffle_switches,
    topics,
)

_PRIME = 2**31 - 1


@dataclass(frozen=True, slots=True)
class Pick:
    question_id: int
    revision_id: int
    question: Question
    topic_name: str
    is_repeat: bool
    # The group's switch for the question's bank, else the bank's own, or None for the default.
    shuffle: bool | None = None
    # The group whose own bank it is in, or None for one of the operator's.
    owner_group_id: int | None = None


@dataclass(frozen=True, slots=True)
class Learner:
    """Someone who is asked alone. What they are asked uses up none of the group's questions."""

    person_id: int
    # Their groups, whose drills must not be given away.
    group_ids: Sequence[int]
    # Their personal group, which keeps track of what they were asked and did not answer.
    own_group_id: int | None = None
    # Their private chat, if they are asked there. Its own banks are asked too.
    private_chat: Chat | None = None


@dataclass(frozen=True, slots=True)
class PickRequest:
    topic_ids: Sequence[int]
    count: int = 1
    difficulty: str | None = None
    mode: Mode = Mode.QUIZ
    learner: Learner | None = None
    # Other groups whose drills must not be given away, when a whole chat is asked.
    protected_group_ids: Sequence[int] = ()


_group = bindparam("group", type_=Id)
_own = bindparam("own", type_=Id, expanding=True)
_others = bindparam("others", type_=Id, expanding=True)
_own_and_others = bindparam("own_and_others", type_=Id, expanding=True)
_voiding = bindparam("voiding", type_=Id, expanding=True)
_voided = questions.alias("voided")
_VOID = (
    select(_voided.c.id)
    .select_from(corrections.join(revisions))
    .join(
        _voided,
        (_voided.c.id == revisions.c.question_id) & (_voided.c.digest == revisions.c.digest),
    )
    .where(corrections.c.group_id.in_(_voiding), corrections.c.is_void)
    .correlate(None)
)
_BEING_ASKED = select(rounds.c.question_id).where(
    rounds.c.group_id == _group, rounds.c.closes_at > bindparam("now")
)
ON_TOPIC = in_id_list(questions.c.topic_id, "topic_ids")
_USABLE = ON_TOPIC & questions.c.id.not_in(_VOID)
# What a drill may ask, and what anything else may, given `scope_of`.
IN_PLAY = _USABLE & ~is_open_in(_own) & ~is_secret_in(_others)
FREE_TO_ASK = _USABLE & ~is_secret_in(_own_and_others)

_WITH_HISTORY = questions.outerjoin(
    asked,
    (asked.c.question_id == questions.c.id) & (asked.c.group_id == bindparam("asked_in", type_=Id)),
)
_difficulty = bindparam("difficulty", type_=Text)
_HARD_ENOUGH = _difficulty.is_(None) | (questions.c.difficulty == _difficulty)
_IS_CARD = questions.c.kind == Kind.CARD
# Squaring a salted id shuffles the unseen questions by the caller's randomness, not the database's.
_salted = (
    questions.c.id % _PRIME * bindparam("factor", type_=Id) + bindparam("salt", type_=Id)
) % _PRIME
_SHUFFLED = _salted * _salted % _PRIME
_UNSEEN = (
    select(func.count()).select_from(_WITH_HISTORY).where(ON_TOPIC, asked.c.question_id.is_(None))
)
_asking_group = func.coalesce(banks.c.group_id, _group)
_LOAD = (
    select(
        questions.c.id,
        revisions.c.id,
        func.coalesce(corrections.c.content, revisions.c.content),
        topics.c.name,
        func.coalesce(shuffle_switches.c.shuffle, banks.c.shuffle),
        banks.c.group_id,
    )
    .select_from(questions.join(topics).join(revisions, CURRENT))
    .join(banks, banks.c.id == questions.c.bank_id)
    .outerjoin(
        corrections,
        (corrections.c.revision_id == revisions.c.id) & (corrections.c.group_id == _asking_group),
    )
    .outerjoin(
        shuffle_switches,
        (shuffle_switches.c.bank_id == questions.c.bank_id)
        & (shuffle_switches.c.group_id == _asking_group),
    )
    .where(questions.c.id.in_(bindparam("ids", expanding=True)))
)


@cache
def _choosing(mode: Mode, is_alone: bool) -> Select[*tuple[Any, ...]]:
    source, seen = _WITH_HISTORY, asked.c.last_round_id
    order: list[Any] = [seen.nulls_first(), _SHUFFLED]
    if is_alone:
        theirs = (memories.c.question_id == questions.c.id) & (
            memories.c.person_id == bindparam("person")
        )
        source, seen = source.outerjoin(memories, theirs), memories.c.attempts
        order[:1] = [seen.is_not(None), order[0], memories.c.answered_at]
    if mode is Mode.DRILL:
        in_file_order = case(
            (awaits_drill_in(_own), questions.c.bank_id * _PRIME + questions.c.position)
        )
        is_being_asked = questions.c.id.in_(_BEING_ASKED)
        order[:1] = [
            in_file_order.nulls_last(),
            seen.is_not(None),
            is_being_asked,
            order[0],
            _IS_CARD,
        ]
    query = select(questions.c.id, seen.is_not(None)).select_from(source)
    query = query.where(IN_PLAY if mode is Mode.DRILL else FREE_TO_ASK, _HARD_ENOUGH)
    if mode in (Mode.EXAM, Mode.MATCH):
        query = query.where(~_IS_CARD)
    if mode is Mode.EXAM:
        order = [
            func.row_number().over(partition_by=questions.c.topic_id, order_by=order),
            _SHUFFLED,
        ]
    if mode is Mode.REVIEW:
        query = query.where(seen.is_(None))
    return query.order_by(*order).limit(bindparam("count"))


def scope_of(group_id: int, wanted: PickRequest, now: datetime) -> dict[str, object]:
    learner = wanted.learner
    others = [*wanted.protected_group_ids, *(learner.group_ids if learner else ())]
    private_chat = learner.private_chat if learner else None
    return {
        "group": group_id,
        "voiding": [group_id, private_chat.group.id] if private_chat else [group_id],
        "own": [group_id],
        "others": others,
        "own_and_others": [group_id, *others],
        "asked_in": learner.own_group_id if learner else group_id,
        "person": learner and learner.person_id,
        "now": now,
        "topic_ids": wanted.topic_ids,
        "difficulty": wanted.difficulty,
        "count": wanted.count,
    }


async def pick(
    db: Db, group_id: int, wanted: PickRequest, now: datetime, rng: Random
) -> list[Pick]:
    """Unseen questions come first, then the longest unseen; never one that is open in a drill.

    A drill prefers what nobody in the group is being asked.
    An exam takes from each topic in turn. For review, only what is new to the learner is picked.
    """
    chance = {"factor": rng.randrange(1, _PRIME), "salt": rng.randrange(_PRIME)}
    query = _choosing(wanted.mode, wanted.learner is not None)
    rows = await db.execute(query, scope_of(group_id, wanted, now) | chance)
    return await load(db, group_id, {question_id: bool(seen) for question_id, seen in rows})


async def load(db: Db, group_id: int, is_repeat: dict[int, bool]) -> list[Pick]:
    """Return these questions in this order, as the group has them now."""
    rows = await db.execute(_LOAD, {"group": group_id, "ids": [*is_repeat]})
    found = {
        n: Pick(n, revision, question_of(content), name, is_repeat[n], shuffle, owner_id)
        for n, revision, content, name, shuffle, owner_id in rows
    }
    return [found[question_id] for question_id in is_repeat]


async def count_unseen(db: Db, group_id: int, topic_ids: Sequence[int]) -> int:
    return await db.scalar(_UNSEEN, {"asked_in": group_id, "topic_ids": topic_ids}) or 0
