"""A member flags a question, and the group's admins hear of it at most once a day."""

from banks.messages import _, ngettext, pgettext, shorten
from bot.api.commands import Action, ReplyMode
from bot.api.errors import Refusal, StaleButton
from bot.api.views import Audience, ButtonStyle, Form, Reply, name_span, view
from bot.core.calendar.terms import DAY
from bot.core.catalog import flag_store
from bot.core.catalog.flag_store import FlagReason
from bot.core.chats import chat_store
from bot.core.context import Context, Transaction
from bot.core.messaging import admin_notices
from bot.core.rounds.access import own_answer, reachable_post
from bot.core.rounds.answering_views import Surface
from bot.core.timers import Timer

MAX_NOTE_CHARS = 200
REASON_NAMES = {
    # Translators: a reason for a flag: the question's key is wrong.
    FlagReason.WRONG_KEY: _("Wrong answer"),
    FlagReason.UNCLEAR: pgettext("reason for a flag", "Unclear"),
    FlagReason.TYPO: pgettext("reason for a flag", "Typo"),
}

# These carry a post's id. The first has a reason's code as its value.
GIVE_REASON = Action[int]("fy", reply_mode=ReplyMode.IN_PLACE, writes=True)
WRITE_NOTE = Action[int](
    "fn",
    reply_mode=ReplyMode.IN_PLACE,
    writes=True,
    secret=True,
    linkable=True,
    form=Form(_("What is wrong with it"), _("B is right as well")),
)
TELL_ADMINS = Timer("flags")


async def flag(ctx: Context, post_id: int) -> Reply:
    """Handle the Flag button under a verdict. The flag stands whether or not a reason follows."""
    post = await reachable_post(ctx, post_id, or_own=True)
    # Only someone who has answered may flag.
    await own_answer(ctx, post)
    await flag_store.add(ctx.db, post.round, ctx.person.id, ctx.now)
    told_at = await flag_store.told_at(ctx.db, post.round.group_id)
    tell_at = told_at + DAY if told_at else ctx.now
    await TELL_ADMINS.set(ctx.db, post.round.group_id, tell_at)
    picks = [GIVE_REASON.button(name, post_id, value=code) for code, name in REASON_NAMES.items()]
    label = _("In my own words…")
    if Surface.of(ctx.platform, ctx.here.place).can_hide_replies:
        typing = WRITE_NOTE.form_button(label, post_id)
    else:
        typing = WRITE_NOTE.button(label, post_id, style=ButtonStyle.PRIVATE_LINK)
    asking = view(_("Flagged, thank you. What is wrong with it?"), rows=[picks, [typing]])
    return Reply(asking, Audience.SECRET)


async def give_reason(ctx: Context, post_id: int) -> Reply:
    """Handle the button of one of the usual reasons."""
    if ctx.value not in REASON_NAMES:
        raise StaleButton
    return await _save_reason(ctx, post_id, FlagReason(ctx.value), None)


async def write_note(ctx: Context, post_id: int) -> Reply:
    """Handle a reason that was typed, or the link that leads to where it can be."""
    if not ctx.value:
        return Reply(view(_("What is wrong with it?")), listens=WRITE_NOTE.data(post_id))
    return await _save_reason(
        ctx, post_id, None, shorten(" ".join(ctx.value.split()), MAX_NOTE_CHARS)
    )


async def _save_reason(
    ctx: Context, post_id: int, reason: FlagReason | None, note: str | None
) -> Reply:
    post = await reachable_post(ctx, post_id, or_own=True)
    if not await flag_store.give_reason(ctx.db, post.round, ctx.person.id, reason, note):
        raise Refusal(_("An admin has dealt with that flag already."))
    return Reply(view(_("Thank you. An admin can mend it in /flags.")), Audience.SECRET)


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
    await admin_notices.tell_admins(tx, group_id, notice, "flags", DAY)
