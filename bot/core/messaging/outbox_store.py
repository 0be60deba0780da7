"""The outbox table: messages to send, each kept until it is known to have arrived."""

import json
from collections.abc import Collection
from dataclasses import dataclass
from datetime import datetime, timedelta
from enum import StrEnum
from typing import Any, NamedTuple, TypedDict, Unpack

from sqlalchemy import Insert, Row, bindparam, delete, func, insert, select, update

from bot.api.events import Place, PlaceKind
from bot.api.rate_limits import Share
from bot.api.storage import dump_view, load_view
from bot.api.views import View
from bot.core.chats.model import Chat
from bot.core.rounds.model import Post
from bot.db.columns import Id
from bot.db.database import Db
from bot.db.dialect import upsert
from bot.db.tables import accounts, chats, outbox, posts, spaces

# How long a claimed message is left to whoever claimed it. Longer than any one try at sending.
LEASE = timedelta(seconds=60)
KEEP_TRYING = timedelta(days=7)
# How many messages one look at the outbox takes in.
WINDOW = 100


class OutboxKind(StrEnum):
    # A round's question, drawn when it is sent.
    POST = "post"
    # An edit of a post, to show its answer.
    REVEAL = "reveal"
    # What is done to a post that has been delivered.
    PIN = "pin"
    UNPIN = "unpin"
    THREAD = "thread"
    # A stored view, for a person in private.
    NOTICE = "notice"
    # A stored view, for a chat.
    MESSAGE = "message"
    # A stored view, to be drawn over a message that a chat has.
    EDIT = "edit"

    @property
    def is_follow_up(self) -> bool:
        return self in (OutboxKind.PIN, OutboxKind.UNPIN, OutboxKind.THREAD)


class Edit(NamedTuple):
    """A message in a chat, and what it is to show."""

    # The id that its chat had when it was sent. A message does not move with its chat.
    space: str
    handle: str
    view: View


class QueuedMessage(NamedTuple):
    """As much of a queued message as decides when it may go."""

    id: int
    due_at: datetime
    platform: str
    place_kind: str
    # A notice's space is its reader.
    space: str

    @property
    def place(self) -> Place:
        """Enough of the destination for the rate limiter."""
        return Place(self.platform, PlaceKind(self.place_kind), self.space)


@dataclass(frozen=True, slots=True)
class OutboxMessage:
    """A message that has been claimed for sending."""

    id: int
    kind: OutboxKind
    place: Place
    post_id: int | None
    chat_id: int | None
    account_id: int | None
    # As JSON: the view of a notice or a message, or an `Edit`.
    text: str | None
    expires_at: datetime
    failures: int
    # Tries that may have been delivered, not counting one under way.
    unconfirmed: int

    @property
    def view(self) -> View:
        return self.edit.view if self.kind is OutboxKind.EDIT else load_view(self.text or "")

    @property
    def edit(self) -> Edit:
        space, handle, view = json.loads(self.text or "")
        return Edit(space, handle, load_view(view))


class OutboxChanges(TypedDict, total=False):
    due_at: datetime
    failures: int
    unconfirmed: int


_WAITING = select(
    outbox.c.id,
    outbox.c.due_at,
    outbox.c.platform,
    func.coalesce(spaces.c.kind, PlaceKind.PRIVATE.value),
    func.coalesce(spaces.c.key, accounts.c.key),
).select_from(
    outbox.outerjoin(posts)
    .outerjoin(chats, chats.c.id == func.coalesce(posts.c.chat_id, outbox.c.chat_id))
    .outerjoin(spaces)
    .outerjoin(accounts, accounts.c.id == outbox.c.account_id)
)
_EARLIEST = (
    _WAITING.where(outbox.c.platform == bindparam("platform"))
    # Each space is one process's, so that its order and its own limit hold.
    .where(
        func.coalesce(chats.c.space_id, outbox.c.account_id) % bindparam("of", type_=Id)
        == bindparam("index", type_=Id)
    )
    .order_by(outbox.c.due_at, outbox.c.id)
    .limit(WINDOW)
)
_OF_POST = select(outbox).where(
    outbox.c.post_id == bindparam("post_id"), outbox.c.kind == OutboxKind.POST
)
_ADD = upsert(outbox).on_conflict_do_nothing()
_CHANGE = update(outbox).where(outbox.c.id == bindparam("message_id"))
_HAS_ID = outbox.c.id.in_(bindparam("ids", expanding=True))
_IS_DUE = outbox.c.due_at <= bindparam("now")
_REMOVE = delete(outbox).where(_HAS_ID)
_CLAIM = (
    update(outbox)
    .where(_HAS_ID, _IS_DUE)
    .values(due_at=bindparam("until"), unconfirmed=outbox.c.unconfirmed + 1)
    .returning(outbox)
)
_BEYOND_WINDOW = (
    select(outbox.c.id)
    .where(outbox.c.platform == bindparam("platform"), _IS_DUE, outbox.c.kind == OutboxKind.POST)
    .offset(WINDOW)
    .limit(1)
)


async def add_post(db: Db, post: Post, due_at: datetime, expires_at: datetime) -> None:
    """Queue a round's post, unless it is queued already."""
    await _add_for_post(db, post, OutboxKind.POST, due_at, expires_at)


async def add_claimed_post(db: Db, post: Post, now: datetime, expires_at: datetime) -> None:
    """Add a post that goes out as a reply. It is sent from here only if that is never confirmed."""
    await _add_for_post(db, post, OutboxKind.POST, now + LEASE, expires_at, unconfirmed=1)


async def add_follow_up(db: Db, post: Post, kind: OutboxKind, now: datetime) -> None:
    """Queue the pinning or unpinning of a post, or a thread under it."""
    await _add_for_post(db, post, kind, now, now + KEEP_TRYING)


async def add_reveal(db: Db, post: Post, now: datetime) -> None:
    """Queue the edit that shows a post's answer, unless it is queued already."""
    await _add_for_post(db, post, OutboxKind.REVEAL, now, now + KEEP_TRYING)


async def add_notice(
    db: Db, account_id: int, view: View, now: datetime, lasts: timedelta = KEEP_TRYING
) -> None:
    """Queue a view for a person in private. It is given up once `lasts` has passed."""
    platform = select(accounts.c.platform).where(accounts.c.id == account_id).scalar_subquery()
    row = _insert_text(OutboxKind.NOTICE, dump_view(view), now, lasts)
    await db.execute(row.values(platform=platform, account_id=account_id))


async def add_message(
    db: Db, chat: Chat, view: View, now: datetime, lasts: timedelta = KEEP_TRYING
) -> None:
    """Queue a view for a chat. It is given up once `lasts` has passed."""
    row = _insert_text(OutboxKind.MESSAGE, dump_view(view), now, lasts)
    await db.execute(row.values(platform=chat.place.platform, chat_id=chat.id))


async def add_edit(db: Db, chat: Chat, edit: Edit, now: datetime) -> None:
    """Queue a view that takes the place of one of a chat's messages."""
    text = json.dumps([edit.space, edit.handle, dump_view(edit.view)])
    row = _insert_text(OutboxKind.EDIT, text, now, KEEP_TRYING)
    await db.execute(row.values(platform=chat.place.platform, chat_id=chat.id))


async def earliest(db: Db, platform: str, share: Share) -> list[QueuedMessage]:
    """Return the next messages, due or not, in one process's share of a platform's chats."""
    parameters = {"platform": platform, "of": share.of, "index": share.index}
    return [QueuedMessage._make(row) for row in (await db.execute(_EARLIEST, parameters)).all()]


async def find_claimed_post(db: Db, post: Post) -> OutboxMessage | None:
    """Return what `add_claimed_post` has added, unless it is known to have arrived."""
    row = (await db.execute(_OF_POST, {"post_id": post.id})).first()
    return _claimed_message(row, post.chat.place) if row else None


async def is_backed_up(db: Db, platform: str, now: datetime) -> bool:
    """Return whether more posts are waiting to go than one look at the outbox takes in."""
    return await db.scalar(_BEYOND_WINDOW, {"platform": platform, "now": now}) is not None


async def claim(
    db: Db, wanted: Collection[QueuedMessage], now: datetime
) -> dict[int, OutboxMessage]:
    """Lease those that are still due, and return them by id.

    Each counts as unconfirmed until its outcome is stored.
    """
    places = {each.id: each.place for each in wanted}
    rows = await db.execute(_CLAIM, {"ids": [*places], "now": now, "until": now + LEASE})
    return {row.id: _claimed_message(row, places[row.id]) for row in rows}


async def change(db: Db, message_id: int, **values: Unpack[OutboxChanges]) -> None:
    await db.execute(_CHANGE, {"message_id": message_id, **values})


async def remove(db: Db, *message_ids: int) -> None:
    await db.execute(_REMOVE, {"ids": message_ids})


async def remove_for(db: Db, post_id: int, kind: OutboxKind) -> None:
    """Withdraw a post, or its reveal, if it is still waiting."""
    await db.execute(delete(outbox).filter_by(post_id=post_id, kind=kind))


async def _add_for_post(
    db: Db,
    post: Post,
    kind: OutboxKind,
    due_at: datetime,
    expires_at: datetime,
    unconfirmed: int = 0,
) -> None:
    row = {
        "platform": post.chat.place.platform,
        "kind": kind,
        "post_id": post.id,
        "due_at": due_at,
        "expires_at": expires_at,
        "unconfirmed": unconfirmed,
    }
    await db.execute(_ADD, row)


def _insert_text(kind: OutboxKind, text: str, now: datetime, lasts: timedelta) -> Insert:
    return insert(outbox).values(kind=kind, text=text, due_at=now, expires_at=now + lasts)


def _claimed_message(row: Row[*tuple[Any, ...]], place: Place) -> OutboxMessage:
    return OutboxMessage(
        id=row.id,
        kind=OutboxKind(row.kind),
        place=place,
        post_id=row.post_id,
        chat_id=row.chat_id,
        account_id=row.account_id,
        text=row.text,
        expires_at=row.expires_at,
        failures=row.failures,
        # The row counts this very try.
        unconfirmed=row.unconfirmed - 1,
    )
