"""Bringing a second chat into a group, and letting it go again."""

from collections import Counter

from banks.messages import _
from bot.api.commands import AdminAction, ReplyMode
from bot.api.errors import Refusal, StaleButton
from bot.api.views import ButtonStyle, Line, View, bold, counted, line, name_span, view
from bot.core.calendar import changes, course_store
from bot.core.calendar.terms import DAY
from bot.core.catalog import bank_access
from bot.core.chats import chat_store, merging
from bot.core.chats.model import Chat
from bot.core.context import Context, TaskContext
from bot.core.drills import drill_store, lifecycle
from bot.core.drills.lifecycle import MAKING_WAY
from bot.core.drills.model import Drill
from bot.core.messaging import outbox_store
from bot.core.rounds import dealing, round_store
from bot.core.scoring import dry_runs
from bot.features.linking import code_store, unlinking
from bot.features.linking.code_store import Invitation
from bot.features.linking.link_accounts import CANCEL

MAX_SPACES = 10
FOR_A_CHANNEL = "For a Telegram channel, set it up in /start, and then send the code in private."


LINK = AdminAction[int]("lk", reply_mode=ReplyMode.IN_PLACE, writes=True, must_post=True)
ASK_UNLINK = AdminAction[int]("lau", reply_mode=ReplyMode.IN_PLACE)
UNLINK = AdminAction[int]("lu", reply_mode=ReplyMode.IN_PLACE)


def on_platform(title: str, platform: str, *, strong: bool = False) -> Line:
    """A class's two chats often have one name."""
    return line(name_span(title, strong=strong), f" ({platform.title()})")


def _name(chat: Chat, *, strong: bool = False) -> Line:
    return on_platform(
        chat.place.space_title or chat.group.name, chat.place.platform, strong=strong
    )


async def _target(ctx: Context, invitation: Invitation) -> Chat:
    """Return the chat whose group `ctx.chat` would join."""
    target = await chat_store.get(ctx.db, invitation.chat_id or 0)
    if ctx.chat.is_private:
        cause = f"send that code in the chat that should join. {FOR_A_CHANNEL.rstrip('.')}"
    elif target.group.id == ctx.group.id:
        cause = "this chat is in that group already. Send the code in the chat that should join"
    elif await unlinking.joined_spaces(ctx.db, ctx.group.id):
        cause = "this chat is linked to another. Undo that in /link first, or get the code here"
    elif len(await unlinking.joined_spaces(ctx.db, target.group.id)) + 1 >= MAX_SPACES:
        cause = f"a group can have {MAX_SPACES} chats"
    else:
        return target
    raise Refusal(_("Nothing was linked: {cause}.", cause=cause))


async def _running(ctx: Context, chat: Chat) -> list[Drill]:
    return [
        each for each in await drill_store.of_group(ctx.db, chat.group.id) if not each.paused_for
    ]


async def _making_way(ctx: Context, target: Chat) -> list[Drill]:
    return await _running(ctx, ctx.chat) if await _running(ctx, target) else []


def _size(board: Counter[int]) -> str:
    return f"{counted(board.total(), 'point')} of {counted(len(board), 'member')}"


async def _effect_on_scores(ctx: Context, target: Chat) -> list[Line]:
    ours, theirs = [await dry_runs.board(ctx.db, each.group) for each in (ctx.chat, target)]
    apart, joined = ours + theirs, await dry_runs.of_link(ctx.db, ctx.group, target.group)
    sizes = f"{_size(ours)} here and {_size(theirs)} there become {_size(joined)}"
    lines = [line(f"One board: {sizes if apart or joined else 'neither has any points yet'}.")]
    if changed := sum(apart[each] != joined[each] for each in apart | joined):
        why = (
            "a /quiz question scores once, up to the daily limit, and corrected keys hold for both"
        )
        lines.append(line(f"That changes the points of {counted(changed, 'member')}: {why}."))
    return [*lines, line("Streaks stay.")]


async def preview(ctx: Context, invitation: Invitation) -> View:
    if ctx.here.is_private:
        # A broadcast channel cannot be typed in, so it is linked from the chat that manages it.
        managed = await chat_store.find_by_id(ctx.db, ctx.person.managed_chat_id)
        is_ours = managed and managed.place.platform == ctx.platform.name
        ctx = await ctx.about(managed.id if managed and is_ours else ctx.here.id)
    target = await _target(ctx, invitation)
    lines = [
        line(
            bold("Bring "),
            *_name(ctx.chat, strong=True),
            bold(" into "),
            *_name(target, strong=True),
            bold("?"),
        ),
        *await _effect_on_scores(ctx, target),
        line("Both get the same drills, which close together."),
        line("That group's time zone, settings, plan and breaks will apply here."),
    ]
    course = await course_store.of_group(ctx.db, ctx.group)
    if course.plan.lessons or course.plan.last_day or course.term.breaks:
        lines.append(
            line("The plan and breaks made here are set aside. To keep them, get the code here.")
        )
    if await _making_way(ctx, target):
        lines.append(line("The drills scheduled here are paused."))
    if bank_access.own_banks(ctx):
        lines.append(line("The banks added here come along, and that group's admins can see them."))
    confirm = LINK.button("Link them", invitation.id, chat=ctx.chat, style=ButtonStyle.MAIN)
    cancel = CANCEL.button("Cancel", invitation.id)
    return view(*lines, "/link can undo it.", rows=[[confirm, cancel]])


async def link(ctx: Context, invitation_id: int) -> View:
    db, ctx = ctx.db, await ctx.fresh()
    invitation = await code_store.use_up(db, invitation_id, ctx.person.account_id, ctx.now)
    if invitation is None or invitation.chat_id is None:
        raise StaleButton
    target = await _target(ctx, invitation)
    for drill in await _making_way(ctx, target):
        await drill_store.change(db, drill.id, paused_for=MAKING_WAY, next_at=None)
    if bank_access.own_banks(ctx):
        await _keep_apart(ctx, target)
    await _post_what_is_open(ctx, target)
    await merging.link(db, ctx.chat, target, ctx.now.astimezone(target.group.clock).date() + DAY)
    if ctx.group.zone and not target.group.zone:
        await chat_store.change_group(db, target.group.id, zone=ctx.group.zone)
    await _settle(ctx, target.group.id)
    joined = await chat_store.get(db, ctx.chat.id)
    await _share_drilled_banks(ctx, joined)
    shares = line(*_name(joined), " now shares the drills and board of ", *_name(target), ".")
    await outbox_store.add_notice(
        db, invitation.account_id, view(shares, "/link can undo it."), ctx.now
    )
    return view(line("✅ Linked. ", *shares))


async def _post_what_is_open(ctx: Context, target: Chat) -> None:
    ours = {
        post.round.question_id
        for post in await round_store.open_posts(ctx.db, ctx.group.id, ctx.now)
    }
    theirs = await round_store.open_posts(ctx.db, target.group.id, ctx.now)
    for post in {p.round.id: p for p in theirs if p.round.question_id not in ours}.values():
        also = await dealing.also_post(ctx, post, ctx.chat)
        await outbox_store.add_post(ctx.db, also, ctx.now, post.round.closes_at)


async def _banks_of(ctx: Context, chat: Chat) -> set[int]:
    offered = set(await ctx.library.bank_ids(ctx.db, chat.group.id))
    return offered if chat.bank_ids is None else offered.intersection(chat.bank_ids)


async def _keep_apart(ctx: Context, target: Chat) -> None:
    """Banks that come along are on where they were, and off in the group that they join."""
    for chat in await chat_store.of_group(ctx.db, ctx.group.id):
        await chat_store.change_chat(ctx.db, chat.id, bank_ids=sorted(await _banks_of(ctx, chat)))
    offered = await ctx.library.bank_ids(ctx.db, target.group.id)
    await chat_store.fix_usual_banks(ctx.db, target.group.id, offered)


async def _share_drilled_banks(ctx: Context, joined: Chat) -> None:
    """Otherwise a miss in a shared drill would never come back in /review."""
    for drill in await _running(ctx, joined):
        for chat in await chat_store.linked_to(ctx.db, drill.chat):
            own, drilled = await _banks_of(ctx, chat), await _banks_of(ctx, drill.chat)
            if drilled - own:
                await chat_store.change_chat(ctx.db, chat.id, bank_ids=sorted(own | drilled))


async def _settle(ctx: Context, group_id: int) -> None:
    await bank_access.invalidate(ctx, group_id)
    await lifecycle.assign_to_chats(ctx.db, group_id, ctx.now)
    await changes.refresh(ctx.db, group_id, ctx.now)


async def _joined(ctx: Context, space_id: int, *, strong: bool = False) -> Line:
    found = (await unlinking.joined_spaces(ctx.db, ctx.group.id)).get(space_id)
    if found is None or ctx.group.is_personal:
        raise StaleButton
    return on_platform(*found, strong=strong)


async def ask_unlink(ctx: Context, space_id: int) -> View:
    return view(
        line(bold("Unlink "), *await _joined(ctx, space_id, strong=True), bold("?")),
        "It gets back its own board, settings, banks and drills.",
        "Points go with the chat in which they were earned. Streaks and corrected keys stay.",
        rows=[[UNLINK.button("Yes, unlink", space_id, chat=ctx.chat, style=ButtonStyle.DANGER)]],
    )


async def unlink(task: TaskContext, space_id: int) -> View:
    # Moving a term's answers at once would hold up everyone's taps. Split rounds work while the
    # chats are still linked, so nothing is harmed if this is cut short.
    is_any_left = True
    while is_any_left:
        async with task.write() as ctx:
            await _joined(ctx, space_id)
            is_any_left = await unlinking.split_shared_rounds(ctx.db, space_id, limit=1) > 0
    async with task.write() as ctx:
        return await _unlink(ctx, space_id)


async def _unlink(ctx: Context, space_id: int) -> View:
    name = await _joined(ctx, space_id)
    await merging.return_drills(ctx.db, ctx.group.id)
    home_id = await unlinking.unlink(ctx.db, space_id)
    for drill in await drill_store.of_group(ctx.db, home_id):
        if drill.paused_for == MAKING_WAY:
            await lifecycle.resume(ctx.db, drill, ctx.now)
    for group_id in (ctx.group.id, home_id):
        await _settle(ctx, group_id)
        await _leave_no_chat_without_banks(ctx, group_id)
    return view(line(*name, " is a group of its own again."))


async def _leave_no_chat_without_banks(ctx: Context, group_id: int) -> None:
    """One that used only the other side's gets all that its group has."""
    for chat in await chat_store.of_group(ctx.db, group_id):
        if not await _banks_of(ctx, chat):
            offered = await ctx.library.bank_ids(ctx.db, group_id)
            await chat_store.change_chat(ctx.db, chat.id, bank_ids=offered)
