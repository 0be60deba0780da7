"""A member flags a question, and the group's admins hear of it at most once a day."""

from bot.api.views import View, counted, line, name_span, view
from bot.core.calendar.terms import DAY
from bot.core.catalog import flag_store
from bot.core.chats import chat_store
from bot.core.context import Context, Transaction
from bot.core.messaging import outbox_store
from bot.core.rounds.access import own_answer, reachable_post
from bot.core.timers import Timer

TELL_ADMINS = Timer("flags")


async def flag(ctx: Context, post_id: int) -> View:
    post = await reachable_post(ctx, post_id, or_own=True)
    await own_answer(ctx, post)
    await flag_store.add(ctx.db, post.round, ctx.person.id, ctx.now)
    told_at = await flag_store.told_at(ctx.db, post.round.group_id)
    await TELL_ADMINS.set(ctx.db, post.round.group_id, told_at + DAY if told_at else ctx.now)
    return view("Flagged, thank you. An admin can mend it in /flags.")


async def tell_admins(tx: Transaction, group_id: int) -> None:
    if not (flagged := await flag_store.of_group(tx.db, group_id)):
        return
    group = await chat_store.get_group(tx.db, group_id)
    await chat_store.change_group(tx.db, group_id, flags_told_at=tx.now)
    news = line(
        f"🚩 {counted(len(flagged), 'question')} flagged in ",
        name_span(group.name),
        ". See /flags there.",
    )
    for account_id in [] if group.is_personal else await flag_store.whom_to_tell(tx.db, group_id):
        await outbox_store.add_notice(tx.db, account_id, view(news), tx.now, DAY)
