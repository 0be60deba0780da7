"""The further messages that show a post, where sending it made more than one.

A class test's first post is never sent. Its copies are the messages that offer the test.
"""

from sqlalchemy import bindparam, select

from bot.core.rounds.model import Post
from bot.db.database import Db
from bot.db.dialect import upsert
from bot.db.tables import post_copies

_HANDLES = (
    select(post_copies.c.handle)
    .filter_by(post_id=bindparam("post"), space=bindparam("space"))
    .order_by(post_copies.c.handle)
)


async def add(db: Db, post: Post, handle: str) -> bool:
    """Store a copy of a post, and return whether it is new."""
    return await add_in(db, post.id, post.chat.place.space, handle)


async def add_in(db: Db, post_id: int, space: str, handle: str) -> bool:
    """Store a copy of a post in any space, and return whether it is new."""
    row = upsert(post_copies).values(post_id=post_id, space=space, handle=handle)
    added = await db.scalar(row.on_conflict_do_nothing().returning(post_copies.c.post_id))
    return added is not None


async def handles_of(db: Db, post: Post) -> list[str]:
    """Return a post's copies, but not those that stayed behind when its chat got a new id."""
    return await handles_in(db, post.id, post.chat.place.space)


async def handles_in(db: Db, post_id: int, space: str) -> list[str]:
    return list(await db.scalars(_HANDLES, {"post": post_id, "space": space}))
