"""Pins a drill while it is open, and opens a thread under it."""

from banks.messages import _, message_of
from bot.api.ports import DeliveryError
from bot.api.views import View, name_span
from bot.core.chats.views import title_of
from bot.core.context import Context, Transaction
from bot.core.drills import drill_store
from bot.core.drills.lifecycle import tell_owner
from bot.core.drills.model import Drill
from bot.core.messaging import outbox_store
from bot.core.messaging.outbox_store import OutboxKind
from bot.core.rounds import round_store
from bot.core.rounds.model import Post
from bot.core.timers import Timer
from bot.features.drills.editing import load_drill
from bot.features.drills.panel import drill_view

# Set for a pinned post, so that it is unpinned whatever becomes of its drill.
UNPIN = Timer("unpin")


async def set_pinned(ctx: Context, drill_id: int, is_on: int) -> View:
    drill = await load_drill(ctx, drill_id)
    await drill_store.change(ctx.db, drill.id, is_pinned=bool(is_on))
    notice = _("Each is pinned until it closes. I need the right to pin messages.") if is_on else ""
    return drill_view(ctx, await load_drill(ctx, drill_id), notice)


async def set_thread(ctx: Context, drill_id: int, is_on: int) -> View:
    drill = await load_drill(ctx, drill_id)
    await drill_store.change(ctx.db, drill.id, opens_thread=bool(is_on))
    notice = _("Each gets a thread. I need Create Public Threads.") if is_on else ""
    return drill_view(ctx, await load_drill(ctx, drill_id), notice)


async def _drill_led_by(tx: Transaction, post: Post) -> Drill | None:
    """Return a post's drill if that pins or opens threads, and the post leads it in its chat."""
    round_ = post.round
    if round_.drill_id is None or round_.position:
        return None
    drill = await drill_store.find_with_follow_ups(tx.db, round_.drill_id)
    return drill if drill and drill.chat.id == post.chat.id else None


async def follow_up(tx: Transaction, post: Post) -> None:
    """Queue what a drill wants done to its post, now that this has been delivered."""
    drill = await _drill_led_by(tx, post)
    if drill is None:
        return
    if drill.is_pinned:
        await outbox_store.add_follow_up(tx.db, post, OutboxKind.PIN, tx.now)
        await UNPIN.set(tx.db, post.id, post.round.closes_at)
    if drill.opens_thread:
        await outbox_store.add_follow_up(tx.db, post, OutboxKind.THREAD, tx.now)


async def unpin(tx: Transaction, post_id: int) -> None:
    if post := await round_store.find_post(tx.db, post_id):
        await outbox_store.remove_for(tx.db, post_id, OutboxKind.PIN)
        await outbox_store.add_follow_up(tx.db, post, OutboxKind.UNPIN, tx.now)


async def report_refusal(
    tx: Transaction, post: Post, kind: OutboxKind, error: DeliveryError
) -> None:
    """Stop doing what a platform refuses, and tell the drill's owner once."""
    drill = await _drill_led_by(tx, post)
    if drill is None or kind is OutboxKind.UNPIN:
        return
    chat = name_span(title_of(drill.chat))
    if kind is OutboxKind.PIN:
        await drill_store.change(tx.db, drill.id, is_pinned=False)
        await UNPIN.clear(tx.db, post.id)
        notice = _(
            "I could not pin your drill in {chat}: {reason}. "
            "Let me pin messages, and switch it on again in /schedule.",
            chat=chat,
            reason=message_of(error),
        )
    else:
        await drill_store.change(tx.db, drill.id, opens_thread=False)
        notice = _(
            "I could not open a thread under your drill in {chat}: {reason}. "
            "Give me Create Public Threads, and switch it on again in /schedule.",
            chat=chat,
            reason=message_of(error),
        )
    await tell_owner(tx.db, drill, notice, tx.now)
