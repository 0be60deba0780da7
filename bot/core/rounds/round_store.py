"""Queries for rounds, and for their posts in chats."""

from collections.abc import Collection, Sequence
from dataclasses import fields
from datetime import datetime
from typing import Any, TypedDict, Unpack

from sqlalchemy import Row, Select, bindparam, exists, func, insert, select, update

from bot.api.events import PlaceKind
from bot.core.catalog.bank_store import instance_of
from bot.core.chats.chat_store import CHAT_COLUMNS, CHAT_TABLES, chat_of
from bot.core.rounds.model import Mode, Post, Round
from bot.core.rounds.picking import author_name
from bot.core.rounds.secrecy import is_open_in_another_round, may_be_held
from bot.db.columns import Id
from bot.db.database import Db
from bot.db.dialect import upsert
from bot.db.tables import (
    accounts,
    answers,
    asked,
    authors,
    chats,
    corrections,
    deleted_misses,
    groups,
    members,
    posts,
    revisions,
    rounds,
    spaces,
)


class RoundChanges(TypedDict, total=False):
    """The columns of a round that may change after it is dealt."""

    opens_at: datetime
    closes_at: datetime
    is_answered: bool


_JOINED = ("question", "is_void", "author_id", "author_name")
_STORED = [field.name for field in fields(Round) if field.name not in _JOINED]
_INSERTED = [name for name in _STORED if name != "id"]
_PRACTICE = [mode for mode in Mode if mode.is_practice]
_owners = groups.alias("owners")
_ROUND_COLUMNS = (
    *(rounds.c[name] for name in _STORED),
    posts.c.id.label("post_id"),
    posts.c.handle,
    func.coalesce(corrections.c.content, revisions.c.content).label("content"),
    corrections.c.is_void,
    _owners.c.zone,
    authors.c.person_id.label("author_id"),
    author_name(rounds.c.group_id).label("author_name"),
)
_POSTS = select(*_ROUND_COLUMNS, *CHAT_COLUMNS).select_from(
    CHAT_TABLES.join(posts, posts.c.chat_id == chats.c.id)
    .join(rounds, rounds.c.id == posts.c.round_id)
    .join(revisions, revisions.c.id == rounds.c.revision_id)
    .join(_owners, _owners.c.id == rounds.c.group_id)
    .outerjoin(authors, authors.c.question_id == rounds.c.question_id)
    .outerjoin(
        corrections,
        (corrections.c.group_id == rounds.c.group_id)
        & (corrections.c.revision_id == rounds.c.revision_id),
    )
)
_BY_ID = _POSTS.where(posts.c.id == bindparam("id"))
_BY_IDS = _POSTS.where(posts.c.id.in_(bindparam("ids", expanding=True)))
_OF_SERIES = _POSTS.where(
    rounds.c.series_id == bindparam("series"), rounds.c.mode == bindparam("mode")
).order_by(rounds.c.position)
_OF_SERIES_AT = _OF_SERIES.where(rounds.c.position.in_(bindparam("positions", expanding=True)))

_other = rounds.alias("other")
_tappers_groups = (
    select(members.c.group_id)
    .join_from(accounts, members, members.c.person_id == accounts.c.person_id)
    .where(accounts.c.key.in_(bindparam("keys", expanding=True)))
    .correlate(None)
)
_overlaps_another = exists().where(
    _other.c.question_id == rounds.c.question_id,
    _other.c.closes_at > rounds.c.opens_at,
    _other.c.id != rounds.c.id,
    _other.c.mode != Mode.REVIEW,
    _other.c.mode != Mode.EXAM,
    (_other.c.group_id == rounds.c.group_id) | _other.c.group_id.in_(_tappers_groups),
)
_has_deleted_miss = exists().where(deleted_misses.c.question_id == rounds.c.question_id)
_needs_check = _overlaps_another | _has_deleted_miss | may_be_held(_tappers_groups)
# The chat's columns stay last, where `chat_of` reads them.
_TAPPED = _BY_IDS.with_only_columns(
    *_ROUND_COLUMNS, _needs_check.label("needs_check"), *CHAT_COLUMNS
)
_group_ids = bindparam("groups", type_=Id, expanding=True)
_answered_ids = (
    select(answers.c.round_id)
    .join_from(accounts, answers)
    .where(accounts.c.person_id == bindparam("person"))
)
_ANSWERED_AND_MAYBE_HELD = _POSTS.where(
    rounds.c.id.in_(_answered_ids),
    rounds.c.mode.in_([Mode.DRILL, Mode.MATCH]),
    is_open_in_another_round(_group_ids) | may_be_held(_group_ids),
)
_ADD_ROUND = insert(rounds).returning(rounds.c.id)
_ADD_POST = insert(posts)
_CHANGE_ROUND = update(rounds).where(rounds.c.id == bindparam("round_id"))
_CHANGE_POST = update(posts).where(posts.c.id == bindparam("post_id"))
_new_asking = upsert(asked)
_NOTE_ASKED = _new_asking.on_conflict_do_update(
    ["group_id", "question_id"],
    set_={
        "last_round_id": _new_asking.excluded.last_round_id,
        "was_drilled": asked.c.was_drilled | _new_asking.excluded.was_drilled,
    },
)
_OF_ROUND = _POSTS.where(rounds.c.id == bindparam("round"))
_REVEAL = (
    update(rounds)
    .where(
        rounds.c.id == bindparam("round"),
        rounds.c.closes_at <= bindparam("now"),
        ~rounds.c.is_revealed,
    )
    .values(is_revealed=True)
)


def _post_of(row: Row[*tuple[Any, ...]]) -> Post:
    stored: dict[str, Any] = dict(zip(_STORED, row, strict=False)) | {"mode": Mode(row.mode)}
    round_ = Round(
        question=instance_of(row.content, row.drawn),
        is_void=bool(row.is_void),
        author_id=row.author_id,
        author_name=row.author_name,
        **stored,
    )
    return Post(row.post_id, round_, chat_of(row), row.zone, row.handle)


async def _load(db: Db, query: Select[*tuple[Any, ...]]) -> list[Post]:
    return [_post_of(row) for row in await db.execute(query)]


async def find_tapped(
    db: Db, post_ids: Collection[int], account_keys: Collection[str], now: datetime
) -> tuple[dict[int, Post], list[Round]]:
    """Return the posts, and those of their rounds that need checks for secrecy and second tries.

    Few do: only if the question has been open in another round in one of these people's groups, is
    kept from them, or was missed by someone who then deleted their data. The rest cost no further
    query.
    """
    parameters = {"ids": list(post_ids), "keys": list(account_keys), "now": now}
    rows = (await db.execute(_TAPPED, parameters)).all()
    found = {row.post_id: _post_of(row) for row in rows}
    return found, [found[row.post_id].round for row in rows if row.needs_check]


async def maybe_withheld(
    db: Db, person_id: int, group_ids: Collection[int], now: datetime
) -> list[Round]:
    """Return the drill and match rounds whose verdict a person may not have been shown."""
    parameters = {"person": person_id, "groups": list(group_ids), "now": now}
    return [_post_of(row).round for row in await db.execute(_ANSWERED_AND_MAYBE_HELD, parameters)]


async def find_post(db: Db, post_id: int) -> Post | None:
    row = (await db.execute(_BY_ID, {"id": post_id})).first()
    return _post_of(row) if row else None


async def posts_of(db: Db, round_id: int) -> list[Post]:
    return [_post_of(row) for row in await db.execute(_OF_ROUND, {"round": round_id})]


async def open_posts(
    db: Db, group_id: int, now: datetime, *, unanswered_by: int | None = None
) -> list[Post]:
    """Return the posts of the group's open drill rounds, oldest first.

    With `unanswered_by`, return only those that this person has yet to answer.
    """
    query = _POSTS.where(
        rounds.c.group_id == group_id, rounds.c.closes_at > now, rounds.c.drill_day.is_not(None)
    )
    if unanswered_by is not None:
        account_ids = select(accounts.c.id).where(accounts.c.person_id == unanswered_by)
        is_answered = exists().where(
            answers.c.round_id == rounds.c.id, answers.c.account_id.in_(account_ids)
        )
        query = query.where(~is_answered)
    return await _load(db, query.order_by(rounds.c.id))


async def of_series(
    db: Db, mode: Mode, series_id: int, positions: Collection[int] | None = None
) -> list[Post]:
    """Return the posts of an exam, a test or a match in order, or just those at some positions."""
    query = _OF_SERIES if positions is None else _OF_SERIES_AT
    parameters = {"series": series_id, "mode": mode, "positions": [*(positions or ())]}
    return [_post_of(row) for row in await db.execute(query, parameters)]


async def last_revealed(db: Db, group_id: int, revision_id: int, limit: int) -> list[Post]:
    """Return the latest posts in which the group was shown this revision's key."""
    query = _POSTS.where(
        rounds.c.group_id == group_id,
        rounds.c.revision_id == revision_id,
        rounds.c.is_revealed,
        ~rounds.c.is_solo,
        posts.c.handle.is_not(None),
        spaces.c.kind != PlaceKind.PRIVATE,
    )
    return await _load(db, query.order_by(rounds.c.id.desc()).limit(limit))


async def latest_post(db: Db, chat_id: int) -> Post | None:
    """Return a chat's latest post that was for everyone in it."""
    is_for_all = rounds.c.mode.not_in(_PRACTICE) & (
        ~rounds.c.is_solo | (spaces.c.kind == PlaceKind.PRIVATE)
    )
    query = _POSTS.where(posts.c.chat_id == chat_id, is_for_all)
    row = (await db.execute(query.order_by(posts.c.round_id.desc()).limit(1))).first()
    return _post_of(row) if row else None


async def add(db: Db, round_: Round) -> int:
    round_id: int = await db.scalar(_ADD_ROUND, {name: getattr(round_, name) for name in _INSERTED})
    return round_id


async def add_series(db: Db, new: Sequence[Post]) -> None:
    """Store the posts of one exam or test, each with its round."""
    rows = [{name: getattr(post.round, name) for name in _INSERTED} for post in new]
    added = await db.execute(insert(rounds).returning(rounds.c.position, rounds.c.id), rows)
    ids = {row.position: row.id for row in added}
    await db.execute(
        _ADD_POST,
        [
            {"id": each.id, "round_id": ids[each.round.position], "chat_id": each.chat.id}
            for each in new
        ],
    )


async def add_post(db: Db, post: Post) -> None:
    await db.execute(_ADD_POST, {"id": post.id, "round_id": post.round.id, "chat_id": post.chat.id})


async def note_asked(
    db: Db, group_id: int, question_id: int, round_id: int, *, was_drilled: bool
) -> None:
    """Record that a group was asked a question, so that picking prefers others."""
    asking = {"group_id": group_id, "question_id": question_id, "last_round_id": round_id}
    await db.execute(_NOTE_ASKED, {**asking, "was_drilled": was_drilled})


async def change(db: Db, round_id: int, **values: Unpack[RoundChanges]) -> None:
    await db.execute(_CHANGE_ROUND, {"round_id": round_id, **values})


async def mark_revealed(db: Db, round_id: int, now: datetime) -> bool:
    """Mark a round as revealed if its time is up, and return whether this call did so."""
    return (await db.execute(_REVEAL, {"round": round_id, "now": now})).rowcount > 0


async def set_handle(db: Db, post_id: int, handle: str) -> None:
    """Store the platform's id for a post's message."""
    await db.execute(_CHANGE_POST, {"post_id": post_id, "handle": handle})


async def forget_handles(db: Db, chat_id: int) -> None:
    """Forget the message ids of a chat's posts, so that none is edited again."""
    await db.execute(update(posts).where(posts.c.chat_id == chat_id).values(handle=None))
