"""Rounds, and their posts in chats."""

from collections.abc import Collection
from dataclasses import dataclass, fields
from datetime import date, datetime
from typing import Any

from sqlalchemy import Row, bindparam, exists, insert, select, update

from banks.question import LETTERS, Option, Question
from bot.store.banks import instance_of, question_of
from bot.store.chats import CHAT_COLUMNS, CHAT_TABLES, Chat, chat_of
from bot.store.database import Db
from bot.store.dialect import upsert
from bot.store.tables import answers, asked, chats, groups, posts, revisions, rounds


@dataclass(frozen=True, slots=True, kw_only=True)
class Round:
    id: int = 0
    group_id: int
    question_id: int
    revision_id: int
    question: Question
    topic_name: str
    option_order: list[int]
    drawn: dict[str, float] | None
    # What its "Next" asks from; empty for all of the chat's banks.
    topic_ids: list[int]
    is_repeat: bool
    reveals_at_once: bool
    opens_at: datetime
    closes_at: datetime
    difficulty: str | None = None
    asker_id: int | None = None
    drill_id: int | None = None
    drill_day: date | None = None
    slot: date | None = None
    position: int = 0
    out_of: int = 1
    is_answered: bool = False
    is_revealed: bool = False

    @property
    def is_drill(self) -> bool:
        return self.drill_day is not None

    def is_open(self, at: datetime) -> bool:
        return at < self.closes_at

    def lettered(self) -> list[tuple[str, int, Option]]:
        """Return the options as shown: letter, place in the question, and the option."""
        options = self.question.options
        return [(LETTERS[n], index, options[index]) for n, index in enumerate(self.option_order)]


@dataclass(frozen=True, slots=True)
class Post:
    id: int
    round: Round
    chat: Chat
    # The zone of the round's group, which a private chat's own group may not share.
    zone: str | None
    handle: str | None = None


_STORED = [field.name for field in fields(Round) if field.name != "question"]
_owners = groups.alias("owners")
_POSTS = select(
    *(rounds.c[name] for name in _STORED),
    posts.c.id.label("post_id"),
    posts.c.handle,
    revisions.c.content,
    _owners.c.zone,
    *CHAT_COLUMNS,
).select_from(
    CHAT_TABLES.join(posts, posts.c.chat_id == chats.c.id)
    .join(rounds, rounds.c.id == posts.c.round_id)
    .join(revisions, revisions.c.id == rounds.c.revision_id)
    .join(_owners, _owners.c.id == rounds.c.group_id)
)
_BY_IDS = _POSTS.where(posts.c.id.in_(bindparam("ids", expanding=True)))
_ADD_ROUND = insert(rounds).returning(rounds.c.id)
_ADD_POST = insert(posts)
_CHANGE_ROUND = update(rounds).where(rounds.c.id == bindparam("round_id"))
_CHANGE_POST = update(posts).where(posts.c.id == bindparam("post_id"))
_new_asking = upsert(asked)
_NOTE_ASKED = _new_asking.on_conflict_do_update(
    ["group_id", "question_id"], set_={"last_round_id": _new_asking.excluded.last_round_id}
)


def _post_of(row: Row[*tuple[Any, ...]]) -> Post:
    question = (
        instance_of(row.content, tuple(row.drawn.items()))
        if row.drawn
        else question_of(row.content)
    )
    round_ = Round(question=question, **dict(zip(_STORED, row, strict=False)))
    return Post(row.post_id, round_, chat_of(row), row.zone, row.handle)


async def find_posts(db: Db, post_ids: Collection[int]) -> dict[int, Post]:
    rows = await db.execute(_BY_IDS, {"ids": list(post_ids)})
    return {row.post_id: _post_of(row) for row in rows}


async def find_post(db: Db, post_id: int) -> Post | None:
    return (await find_posts(db, [post_id])).get(post_id)


async def posts_of(db: Db, round_id: int) -> list[Post]:
    return [_post_of(row) for row in await db.execute(_POSTS.where(rounds.c.id == round_id))]


async def open_posts(
    db: Db, group_id: int, now: datetime, *, unanswered_by: int | None = None
) -> list[Post]:
    """Return the posts of the group's open drill rounds, oldest first."""
    query = _POSTS.where(
        rounds.c.group_id == group_id, rounds.c.closes_at > now, rounds.c.drill_day.is_not(None)
    )
    if unanswered_by is not None:
        theirs = (answers.c.round_id == rounds.c.id) & (answers.c.account_id == unanswered_by)
        query = query.where(~exists().where(theirs))
    return [_post_of(row) for row in await db.execute(query.order_by(rounds.c.id))]


async def latest_post(db: Db, chat_id: int) -> Post | None:
    query = _POSTS.where(posts.c.chat_id == chat_id).order_by(posts.c.round_id.desc()).limit(1)
    row = (await db.execute(query)).first()
    return _post_of(row) if row else None


async def add(db: Db, post: Post) -> int:
    """Store a new round with its post, and return the round's id."""
    round_ = post.round
    round_id: int = await db.scalar(
        _ADD_ROUND, {name: getattr(round_, name) for name in _STORED[1:]}
    )
    asking = {"group_id": round_.group_id, "question_id": round_.question_id}
    await db.execute(_NOTE_ASKED, {**asking, "last_round_id": round_id})
    await db.execute(_ADD_POST, {"id": post.id, "round_id": round_id, "chat_id": post.chat.id})
    return round_id


async def change(db: Db, round_id: int, **values: object) -> None:
    await db.execute(_CHANGE_ROUND, {"round_id": round_id, **values})


async def mark_revealed(db: Db, round_id: int, now: datetime) -> bool:
    """Return whether this call is the one that found the round's time up."""
    due = update(rounds).where(
        rounds.c.id == round_id, rounds.c.closes_at <= now, ~rounds.c.is_revealed
    )
    return (await db.execute(due.values(is_revealed=True))).rowcount > 0


async def set_handle(db: Db, post_id: int, handle: str) -> None:
    await db.execute(_CHANGE_POST, {"post_id": post_id, "handle": handle})


async def forget_handles(db: Db, chat_id: int) -> None:
    await db.execute(update(posts).where(posts.c.chat_id == chat_id).values(handle=None))
