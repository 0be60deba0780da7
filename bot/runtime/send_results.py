"""Stores what came of sending an outbox message: a delivery, a retry, or giving it up."""

import logging
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from datetime import timedelta

from bot.api.ports import (
    ChatUnavailable,
    DeliveryError,
    OutcomeUnknown,
    Platform,
    Rejected,
    RetryLater,
    SpaceMoved,
)
from bot.core import hooks
from bot.core.chats import membership
from bot.core.context import Transaction
from bot.core.messaging import outbox_store
from bot.core.messaging.outbox_store import OutboxKind, OutboxMessage
from bot.core.rounds.model import Mode, Post
from bot.db.batching import Batcher
from bot.runtime import delivered_posts
from bot.runtime.services import Services
from bot.runtime.tapped_posts import TappedPosts

log = logging.getLogger(__name__)

FIRST_RETRY_SECS = 2
LONGEST_RETRY_SECS = 600
# The wait after a send that may have arrived: for the fault to pass, or a tap to show that it did.
UNCONFIRMED_RETRY_SECS = 20

# A handle on what was sent, or why it was not.
SendResult = str | DeliveryError


@dataclass(frozen=True, slots=True)
class _Sent:
    message: OutboxMessage
    # The post that it has delivered. A reveal delivers none.
    post: Post | None
    handle: str


class SendRecorder:
    """Records sends. Those that succeed at about the same time share a transaction."""

    def __init__(
        self,
        services: Services,
        tapped_posts: TappedPosts,
        after_failure: Callable[[], None],
        after_new_deadline: Callable[[], None],
    ) -> None:
        self._services = services
        self._tapped_posts = tapped_posts
        self._after_failure = after_failure
        self._after_new_deadline = after_new_deadline
        self._successes = Batcher(self._record_successes)

    async def record(self, message: OutboxMessage, post: Post | None, result: SendResult) -> None:
        if isinstance(result, DeliveryError):
            await self._record_failure(message, post, result)
            return
        delivered = post if message.kind is OutboxKind.POST else None
        await self._successes.submit(_Sent(message, delivered, result))
        # A match's clock runs from the delivery of its question.
        if post and post.round.mode is Mode.MATCH:
            self._after_new_deadline()

    async def finish(self) -> None:
        """Wait until the successes so far have been committed."""
        await self._successes.finish()

    async def _record_successes(self, batch: Sequence[_Sent]) -> list[None]:
        async with self._services.write() as tx:
            await outbox_store.remove(tx.db, *(sent.message.id for sent in batch))
            for sent in batch:
                if sent.post:
                    platform = self._services.platforms[sent.message.place.platform]
                    await delivered_posts.record_sent(tx, sent.post.id, sent.handle, platform)
                elif sent.message.kind is OutboxKind.MESSAGE:
                    await hooks.MESSAGE_DELIVERED.call(tx, sent.message, sent.handle)
        for sent in batch:
            if sent.post:
                self._tapped_posts.note_sent(sent.post.id, sent.handle)
        return [None] * len(batch)

    async def _record_failure(
        self, message: OutboxMessage, post: Post | None, error: DeliveryError
    ) -> None:
        log.warning("A %s on %s failed: %s", message.kind, message.place.platform, error)
        platform = self._services.platforms[message.place.platform]
        async with self._services.write() as tx:
            if isinstance(error, ChatUnavailable | Rejected):
                await _give_up(tx, message, post, error)
            else:
                await _retry_later(tx, message, error, platform)
        self._after_failure()


async def _give_up(
    tx: Transaction, message: OutboxMessage, post: Post | None, error: DeliveryError
) -> None:
    await outbox_store.remove(tx.db, message.id)
    if post and message.kind is OutboxKind.POST:
        await hooks.POST_UNDELIVERED.call(tx, post, error)
    if post and message.kind.is_follow_up:
        await hooks.FOLLOW_UP_REFUSED.call(tx, post, message.kind, error)
    if message.account_id and isinstance(error, ChatUnavailable):
        await hooks.ACCOUNT_UNREACHABLE.call(tx, message.account_id)


async def _retry_later(
    tx: Transaction, message: OutboxMessage, error: DeliveryError, platform: Platform
) -> None:
    may_have_arrived = isinstance(error, OutcomeUnknown)
    is_edit = message.kind in (OutboxKind.REVEAL, OutboxKind.EDIT)
    may_be_duplicated = not is_edit and not platform.deduplicates
    wait_secs: float = min(FIRST_RETRY_SECS * 2**message.failures, LONGEST_RETRY_SECS)
    if isinstance(error, RetryLater) and error.secs:
        wait_secs = error.secs
    if may_have_arrived and may_be_duplicated:
        wait_secs = max(wait_secs, UNCONFIRMED_RETRY_SECS)
    await outbox_store.change(
        tx.db,
        message.id,
        due_at=tx.now + timedelta(seconds=wait_secs),
        failures=message.failures + 1,
        unconfirmed=message.unconfirmed + 1 if may_have_arrived else message.unconfirmed,
    )
    if isinstance(error, SpaceMoved):
        await membership.move(tx.db, message.place, error.new_space, tx.now)
