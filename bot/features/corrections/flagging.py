"""A member flags a question, and the group's admins hear of it at most once a day."""

from banks.messages import _, ngettext
from bot.api.views import View, name_span, view
from bot.core.calendar.terms import DAY
from bot.core.catalog import flag_store
from bot.core.chats import chat_store
from bot.core.context import Context, Transaction
from bot.core.messaging import outbox_store
from bot.core.rounds.access import own_answer, reachable_post
from bot.core.timers import Timer

TELL_ADMINS = Timer("flags")


async def flag(ctx: Context, post_id: int) -> View:
    """Handle the Flag button under a verdict."""
    post = await reachable_post(ctx, post_id, or_own=True)
    # Only someone who has answered may flag.
    await own_answer(ctx, post)
    await flag_store.add(ctx.db, post.round, ctx.person.id, ctx.now)
    told_at = await flag_store.told_at(ctx.db, post.round.group_id)
    tell_at = told_at + DAY if told_at else ctx.now
    await TELL_ADMINS.set(ctx.db, post.round.group_id, tell_at)
    return view(_("Flagged, thank you. An admin can mend it in /flags."))


async def tell_admins(tx: Transaction, group_id: int) -> None:
    """Send each of a group's admins a private notice of how many questions are flagged."""
    flagged = await flag_store.of_group(tx.db, group_id)
    if not flagged:
        return
    group = await chat_store.get_group(tx.db, group_id)
    await chat_store.change_group(tx.db, group_id, flags_told_at=tx.now)
    if group.is_personal:
        return
    notice = ngettext(
        "🚩 {count} question flagged in {group}. See /flags there.",
        "🚩 {count} questions flagged in {group}. See /flags there.",
        len(flagged),
        group=name_span(group.name),
    )
    for account_id in await flag_store.whom_to_tell(tx.db, group_id):
        await outbox_store.add_notice(tx.db, account_id, view(notice), tx.now, DAY)
