"""Learns from taps about posts whose sending was never confirmed.

Where a platform cannot deduplicate, a send that failed may have made a copy whose id we lack.
"""

from collections import OrderedDict
from collections.abc import Callable

from bot.api.events import PlaceKind, Press
from bot.api.ports import Platform, last_message
from bot.core.rounds import round_store
from bot.core.rounds.model import Post, can_be_answered_from
from bot.runtime import delivered_posts
from bot.runtime.services import Services

MAX_REMEMBERED = 50_000


class TappedPosts:
    """Remembers which messages are on record, so that a tap on one of them costs no query."""

    def __init__(self, services: Services, after_change: Callable[[], None]) -> None:
        self._services = services
        self._after_change = after_change
        # A post and a message of it. With None for the message, the post's delivery is on record.
        self._known: OrderedDict[tuple[int, str | None], None] = OrderedDict()

    def note_sent(self, post_id: int, handle: str) -> None:
        """Remember a post whose sending has just been recorded."""
        self._remember(post_id, None)
        self._remember(post_id, last_message(handle))

    async def note_tap(self, post_id: int, press: Press, platform: Platform) -> None:
        """Record the message that was tapped, if it is not known to be on record."""
        # A private chat shows a post many times over, and nothing there is revealed.
        message = None if press.place.kind is PlaceKind.PRIVATE else press.message
        if platform.deduplicates or (post_id, message) in self._known:
            return
        # Remembered first, so that the rest of a burst does not look it up as well.
        self._remember(post_id, message)
        is_checked = False
        try:
            is_checked = await self._check(post_id, message, press, platform)
        finally:
            if not is_checked:
                self._known.pop((post_id, message), None)

    async def _check(
        self, post_id: int, message: str | None, press: Press, platform: Platform
    ) -> bool:
        """Record what the tap shows. Return False if it is no tap on that post."""
        async with self._services.database.read() as db:
            post = await round_store.find_post(db, post_id)
        if post is None or not can_be_answered_from(post, press.place):
            return False
        if message and press.place.space != post.chat.place.space:
            return False  # It stayed behind when the chat got a new id.
        if _is_unrecorded(post, message):
            async with self._services.write() as tx:
                await delivered_posts.record_tapped(tx, post_id, message, platform)
            self._after_change()
        return True

    def _remember(self, post_id: int, message: str | None) -> None:
        self._known[post_id, message] = None
        if len(self._known) > MAX_REMEMBERED:
            self._known.popitem(last=False)


def _is_unrecorded(post: Post, message: str | None) -> bool:
    if message is None:
        return post.handle is None and post.round.is_drill
    return post.handle is None or last_message(post.handle) != message
