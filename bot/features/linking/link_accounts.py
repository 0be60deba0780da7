"""Joining a person's accounts on two platforms, and parting them."""

from typing import NamedTuple

from banks.messages import _
from bot.api.commands import Action, ReplyMode
from bot.api.errors import Refusal, StaleButton
from bot.api.views import ButtonStyle, Line, View, bold, line, name_span, view
from bot.core.calendar import changes
from bot.core.catalog import bank_access
from bot.core.chats import chat_store
from bot.core.context import Context
from bot.core.messaging import outbox_store
from bot.core.people import people_store
from bot.core.people.model import Account
from bot.core.people.roster import Roster
from bot.core.scoring import standing_store
from bot.core.scoring.points import Period
from bot.features.linking import account_store, code_store
from bot.features.linking.code_store import Invitation

GROUPS_SHOWN = 6


PREVIEW = Action[int]("lv", reply_mode=ReplyMode.PRIVATE, writes=True, secret=True, linkable=True)
JOIN = Action[int]("lj", reply_mode=ReplyMode.IN_PLACE, writes=True, secret=True)
ASK_PART = Action[int]("lap", reply_mode=ReplyMode.IN_PLACE, secret=True)
PART = Action[int]("lp", reply_mode=ReplyMode.IN_PLACE, writes=True, secret=True)
CANCEL = Action[int]("lx", reply_mode=ReplyMode.IN_PLACE, writes=True)


class GroupScore(NamedTuple):
    group_name: str
    points: int
    streak: int


async def _inviter(ctx: Context, invitation: Invitation | None) -> Account:
    if invitation is None or invitation.chat_id:
        raise StaleButton
    inviter = await people_store.get_account(ctx.db, invitation.account_id)
    if inviter.person_id == ctx.person.id:
        raise Refusal(
            _("Nothing was linked: {cause}.", cause="the two accounts are linked already")
        )
    theirs, ours = [
        await people_store.accounts_of(ctx.db, n) for n in (inviter.person_id, ctx.person.id)
    ]
    if shared := {each.platform for each in theirs} & {each.platform for each in ours}:
        raise Refusal(
            _(
                "Nothing was linked: {cause}.",
                cause=f"one person can have only one {min(shared).title()} account",
            )
        )
    return inviter


async def _scores(ctx: Context, person_id: int) -> dict[int | None, GroupScore]:
    """Key them by group. Their personal groups become one, which goes by None."""
    person = (await Roster.load_people(ctx.db, [person_id])).by_id[person_id]
    points, scores = await standing_store.of_people(ctx.db, [person_id]), {}
    for group_id, member in person.memberships.items():
        group = await chat_store.get_group(ctx.db, group_id)
        total = points[group_id, Period.ALL.key(ctx.today, group.term), person_id]
        scores[None if group.is_personal else group_id] = GroupScore(
            group.name, total, member.streak
        )
    return scores


async def preview(ctx: Context, invitation_id: int) -> View:
    invitation = await code_store.taken_by(ctx.db, invitation_id, ctx.person.account_id, ctx.now)
    inviter = await _inviter(ctx, invitation)
    before = [await _scores(ctx, person_id) for person_id in (ctx.person.id, inviter.person_id)]
    name = name_span(await account_store.name_of(ctx.db, inviter.person_id), strong=True)
    # Joining them for a moment gives the very figures that confirming will.
    trial = await ctx.db.begin_nested()
    await account_store.join(ctx.db, inviter.person_id, ctx.person.id, ctx.now)
    after = await _scores(ctx, inviter.person_id)
    await trial.rollback()
    lines = [
        _change_line([each[key] for each in before if key in each], score)
        for key, score in after.items()
        # A streak shows in every group, so their own is news only if it is all that they have.
        if score.points or (score.streak and (key or len(after) == 1))
    ]
    confirm = JOIN.button("Join them", invitation_id, style=ButtonStyle.MAIN)
    return view(
        line(
            bold(f"Join this account and the {inviter.platform.title()} account of "),
            name,
            bold("?"),
        ),
        *lines[:GROUPS_SHOWN] or [line("Neither has points or a streak yet.")],
        "A day studied on either counts. Where both answered a round, the earlier answer stands.",
        "",
        "Go on only if that account is yours too: it will see your results. /link can undo it.",
        rows=[[confirm, CANCEL.button("Cancel", invitation_id)]],
    )


def _change_line(before: list[GroupScore], after: GroupScore) -> Line:
    points = " and ".join(f"{each.points:,}" for each in before)
    streaks = " and ".join(str(each.streak) for each in before)
    change = f": points {points} → {after.points:,}, streak {streaks} → {after.streak}"
    return line(name_span(after.group_name, strong=True), change)


async def join(ctx: Context, invitation_id: int) -> View:
    invitation = await code_store.use_up(ctx.db, invitation_id, ctx.person.account_id, ctx.now)
    inviter = await _inviter(ctx, invitation)
    await account_store.join(ctx.db, inviter.person_id, ctx.person.id, ctx.now)
    await _settle(ctx, inviter.person_id)
    news = f"A {ctx.platform.name.title()} account is now linked to this one. /link can undo it."
    await outbox_store.add_notice(ctx.db, inviter.id, view(news), ctx.now)
    return view("✅ Linked. Both accounts now share one streak, score and review.")


async def _settle(ctx: Context, person_id: int) -> None:
    """Their own banks and drills may have moved."""
    for chat in await account_store.private_chats(ctx.db, person_id):
        await bank_access.invalidate(ctx, chat.group.id)
        await changes.refresh(ctx.db, chat.group.id, ctx.now)


async def cancel(ctx: Context, invitation_id: int) -> View:
    if not await code_store.use_up(ctx.db, invitation_id, ctx.person.account_id, ctx.now):
        raise StaleButton
    return view("Cancelled. Nothing was linked.")


async def _other_account(ctx: Context, account_id: int) -> Account:
    for account in await people_store.accounts_of(ctx.db, ctx.person.id):
        if account.id == account_id != ctx.person.account_id:
            return account
    raise StaleButton


async def ask_part(ctx: Context, account_id: int) -> View:
    return view(
        bold(f"Unlink your {(await _other_account(ctx, account_id)).platform.title()} account?"),
        "Each keeps the answers that it gave, and the points, streak and review that they earn.",
        rows=[[PART.button("Yes, unlink", account_id, style=ButtonStyle.DANGER)]],
    )


async def part(ctx: Context, account_id: int) -> View:
    account = await _other_account(ctx, account_id)
    for person_id in (await account_store.part(ctx.db, account), ctx.person.id):
        await _settle(ctx, person_id)
    return view(f"Unlinked. Your {account.platform.title()} account is on its own again.")
