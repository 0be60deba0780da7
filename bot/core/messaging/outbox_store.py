"""Rows for what the bot has decided to say and has not yet been seen to say."""

from collections.abc import Collection
from dataclasses import dataclass
from datetime import datetime, timedelta
from enum import StrEnum
from typing import Any

from sqlalchemy import Row, bindparam, delete, func, insert, select, update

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

# Longer than any one try at sending.
LEASE = timedelta(seconds=60)
KEEP_TRYING = timedelta(days=7)
WINDOW = 100


class OutboxKind(StrEnum):
    POST = "post"
    REVEAL = "reveal"
    NOTICE = "notice"
    MESSAGE = "message"


@dataclass(frozen=True, slots=True)
class OutboxMessage:
    id: int
    kind: OutboxKind
    # Enough of the destination to pace by. A notice's space is its reader.
    place: Place
    post_id: int | None
    chat_id: int | None
    account_id: int | None
    text: str | None
    due_at: datetime
    expires_at: datetime
    failures: int
    # Tries that may have been delivered, not counting one under way.
    unconfirmed: int

    @property
    def view(self) -> View:
        return load_view(self.text or "")


_LETTERS = select(
    outbox,
    func.coalesce(spaces.c.key, accounts.c.key).label("space"),
    func.coalesce(spaces.c.kind, PlaceKind.PRIVATE.value).label("place_kind"),
).select_from(
    outbox.outerjoin(posts)
    .outerjoin(chats, chats.c.id == func.coalesce(posts.c.chat_id, outbox.c.chat_id))
    .outerjoin(spaces)
    .outerjoin(accounts, accounts.c.id == outbox.c.account_id)
)
_EARLIEST = (
    _LETTERS.where(outbox.c.platform == bindparam("platform"))
    # Each space is one process's, so that its order and its own limit hold.
    .where(
        func.coalesce(chats.c.space_id, outbox.c.account_id) % bindparam("of", type_=Id)
        == bindparam("index", type_=Id)
    )
    .order_by(outbox.c.due_at, outbox.c.id)
    .limit(WINDOW)
)
_OF_POST = _LETTERS.where(
    outbox.c.post_id == bindparam("post_id"), outbox.c.kind == OutboxKind.POST
)
_ADD = upsert(outbox).on_conflict_do_nothing()
_CHANGE = update(outbox).where(outbox.c.id == bindparam("letter_id"))
_NAMED = outbox.c.id.in_(bindparam("ids", expanding=True))
_IS_DUE = outbox.c.due_at <= bindparam("now")
_REMOVE = delete(outbox).where(_NAMED)
_CLAIM = (
    update(outbox)
    .where(_NAMED, _IS_DUE)
    .values(due_at=bindparam("until"), unconfirmed=outbox.c.unconfirmed + 1)
    .returning(outbox.c.id)
)
_BEYOND_WINDOW = (
    select(outbox.c.id)
    .where(outbox.c.platform == bindparam("platform"), _IS_DUE, outbox.c.kind == OutboxKind.POST)
    .offset(WINDOW)
    .limit(1)
)


def _letter_of(row: Row[*tuple[Any, ...]]) -> OutboxMessage:
    place = Place(row.platform, PlaceKind(row.place_kind), row.space)
    rest = (getattr(row, name) for name in OutboxMessage.__slots__[3:])
    return OutboxMessage(row.id, OutboxKind(row.kind), place, *rest)


async def earliest(db: Db, platform: str, share: Share) -> list[OutboxMessage]:
    scope = {"platform": platform, "of": share.of, "index": share.index}
    return [_letter_of(row) for row in await db.execute(_EARLIEST, scope)]


async def find_for_post(db: Db, post_id: int) -> OutboxMessage | None:
    row = (await db.execute(_OF_POST, {"post_id": post_id})).first()
    return _letter_of(row) if row else None


async def _add_for(db: Db, post: Post, kind: OutboxKind, **values: object) -> None:
    row = {"platform": post.chat.place.platform, "kind": kind, "post_id": post.id}
    await db.execute(_ADD, row | values)


async def add_post(db: Db, post: Post, due_at: datetime, expires_at: datetime) -> None:
    await _add_for(db, post, OutboxKind.POST, due_at=due_at, expires_at=expires_at)


async def add_claimed_post(db: Db, post: Post, now: datetime, expires_at: datetime) -> None:
    """Add a post that goes out as a reply. It is sent from here only if that is never confirmed."""
    await _add_for(
        db, post, OutboxKind.POST, due_at=now + LEASE, expires_at=expires_at, unconfirmed=1
    )


async def add_reveal(db: Db, post: Post, now: datetime) -> None:
    await _add_for(db, post, OutboxKind.REVEAL, due_at=now, expires_at=now + KEEP_TRYING)


async def _add_view(db: Db, drawn: View, now: datetime, lasts: timedelta, **to: object) -> None:
    text = dump_view(drawn)
    await db.execute(insert(outbox).values(text=text, due_at=now, expires_at=now + lasts, **to))


async def add_notice(
    db: Db, account_id: int, drawn: View, now: datetime, lasts: timedelta = KEEP_TRYING
) -> None:
    """Write to a person in private."""
    platform = select(accounts.c.platform).where(accounts.c.id == account_id).scalar_subquery()
    await _add_view(
        db, drawn, now, lasts, platform=platform, kind=OutboxKind.NOTICE, account_id=account_id
    )


async def add_message(
    db: Db, chat: Chat, drawn: View, now: datetime, lasts: timedelta = KEEP_TRYING
) -> None:
    """Say something in a chat that is no round's post."""
    platform = chat.place.platform
    await _add_view(
        db, drawn, now, lasts, platform=platform, kind=OutboxKind.MESSAGE, chat_id=chat.id
    )


async def claim(db: Db, letter_ids: Collection[int], now: datetime) -> set[int]:
    """Lease those that are still due. Each counts as unconfirmed until its outcome is stored."""
    return set(await db.scalars(_CLAIM, {"ids": [*letter_ids], "now": now, "until": now + LEASE}))


async def change(db: Db, letter_id: int, **values: object) -> None:
    await db.execute(_CHANGE, {"letter_id": letter_id, **values})


async def remove(db: Db, *letter_ids: int) -> None:
    await db.execute(_REMOVE, {"ids": letter_ids})


async def remove_for(db: Db, post_id: int, kind: OutboxKind) -> None:
    await db.execute(delete(outbox).filter_by(post_id=post_id, kind=kind))


async def is_backed_up(db: Db, platform: str, now: datetime) -> bool:
    """Tell whether more posts are waiting to go than one look at the outbox takes in."""
    return await db.scalar(_BEYOND_WINDOW, {"platform": platform, "now": now}) is not None
