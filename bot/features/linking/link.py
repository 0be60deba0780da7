"""/link: giving out a code, and taking one in."""

from banks.messages import _, shorten
from bot.api.commands import Action, AdminAction, ReplyMode
from bot.api.errors import Refusal, StaleButton
from bot.api.views import ButtonStyle, Span, View, bold, grid, line, name_span, view
from bot.core.chats import chat_store
from bot.core.chats.model import Chat
from bot.core.context import Context, TaskContext
from bot.core.people import people_store
from bot.engine.commands import Argument, ChatCommand
from bot.features.linking import code_store, link_accounts, link_chats, unlinking
from bot.features.linking.code_store import LIFE, Invitation

PANEL = Action[()]("ls", reply_mode=ReplyMode.PRIVATE, secret=True, linkable=True)
ACCOUNT_CODE = Action[()]("la", reply_mode=ReplyMode.IN_PLACE, writes=True, secret=True)
CHAT_CODE = AdminAction[()]("lc", reply_mode=ReplyMode.IN_PLACE, writes=True, secret=True)

MINUTES = LIFE.seconds // 60
TITLE_CHARS = 40


def _is_unseen(ctx: Context) -> bool:
    return ctx.platform.has_ephemeral_replies or ctx.here.is_private


LINK_COMMAND = ChatCommand(
    "link",
    "Join your accounts, or two chats",
    (Argument("code", "The code that /link gave you elsewhere"),),
    reply_mode=ReplyMode.PRIVATE,
)


async def link(task: TaskContext) -> View:
    if not task.value:
        async with task.read() as ctx:
            onward = PANEL.button("Continue in private", style=ButtonStyle.PRIVATE_LINK)
            pointer = view("/link goes on in our private chat.", rows=[[onward]])
            return await panel(ctx) if _is_unseen(ctx) else pointer
    async with task.write() as ctx:
        if not (invitation := await code_store.find(ctx.db, task.value, ctx.now)):
            raise Refusal(
                _(
                    "That code is mistyped, used up or over {minutes} minutes old. /link gives a new one.",
                    minutes=MINUTES,
                )
            )
        is_taken = ctx.sender and await code_store.take(ctx.db, invitation, ctx.sender.account_id)
    if ctx.sender and not is_taken:
        raise Refusal(
            _(
                "That code is mistyped, used up or over {minutes} minutes old. /link gives a new one.",
                minutes=MINUTES,
            )
        )
    try:
        return await _preview(task, ctx, invitation)
    except Refusal as refusal:
        async with task.write() as ctx:
            undo = code_store.put_back if _is_unseen(ctx) else code_store.cancel
            await undo(ctx.db, invitation)
        if _is_unseen(ctx):
            raise
        return view(str(refusal), "Others could read that code here, so it no longer works.")


async def _preview(task: TaskContext, ctx: Context, invitation: Invitation) -> View:
    account_id = ctx.person.account_id
    if invitation.chat_id:
        if not ctx.here.is_private:
            await task.require_admin()
        async with task.read() as ctx:
            return await link_chats.preview(ctx, invitation)
    if account_id == invitation.account_id:
        raise Refusal(
            _(
                "Nothing was linked: {cause}.",
                cause="that code is this account's own. Send it from your other one",
            )
        )
    if not _is_unseen(ctx):
        onward = link_accounts.PREVIEW.button(
            "Continue in private", invitation.id, style=ButtonStyle.PRIVATE_LINK
        )
        return view(
            "Nobody else can use that code now. Confirm in our private chat.", rows=[[onward]]
        )
    async with task.write() as ctx:
        return await link_accounts.preview(ctx, invitation.id)


async def _chats_to_offer(ctx: Context) -> list[Chat]:
    """Return the group's chat and the channel that they manage, if they are on this platform."""
    managed_id = ctx.person.managed_chat_id if ctx.here.is_private else None
    known = [ctx.chat, await chat_store.find_by_id(ctx.db, managed_id)]
    offered = (c for c in known if c and not c.is_private and c.place.platform == ctx.platform.name)
    return list({chat.group.id: chat for chat in offered}.values())


async def panel(ctx: Context) -> View:
    lines, buttons = [line(bold("Link"))], []
    for account in await people_store.accounts_of(ctx.db, ctx.person.id):
        if account.id != ctx.person.account_id:
            platform = account.platform.title()
            lines.append(line(f"✓ Your {platform} account is linked to this one."))
            buttons.append(
                link_accounts.ASK_PART.button(f"Unlink my {platform} account", account.id)
            )
    if not buttons:
        lines.append(
            line("Join your Telegram and Discord accounts into one streak, score and review.")
        )
        buttons.append(ACCOUNT_CODE.button("Link my other account", style=ButtonStyle.MAIN))
    for chat in await _chats_to_offer(ctx):
        name = name_span(chat.place.space_title or chat.group.name)
        lines += [
            line(),
            line(
                "An admin of ", name, " can bring in another chat, to share its drills and board."
            ),
        ]
        buttons.append(
            CHAT_CODE.button(f"Bring a chat into {shorten(name.text, TITLE_CHARS)}", chat=chat)
        )
        for space_id, (title, platform) in (
            await unlinking.joined_spaces(ctx.db, chat.group.id)
        ).items():
            lines.append(line("✓ ", *link_chats.on_platform(title, platform), " is linked."))
            label = f"Unlink {shorten(title, TITLE_CHARS)} ({platform.title()})"
            buttons.append(link_chats.ASK_UNLINK.button(label, space_id, chat=chat))
    return view(*lines, rows=grid(buttons, 1))


async def _code_view(ctx: Context, chat_id: int | None, instruction: str, *notes: str) -> View:
    code = await code_store.issue(ctx.db, ctx.person.account_id, chat_id, ctx.now, ctx.rng)
    return view(
        instruction,
        Span(f"/link {code}", code=True),
        *notes,
        "",
        f"It works once, for {MINUTES} minutes. Give it to nobody else.",
        "You will see what changes before anything does.",
    )


async def account_code(ctx: Context) -> View:
    return await _code_view(ctx, None, "From your other account, send me this in private:")


async def chat_code(ctx: Context) -> View:
    if ctx.chat.is_private:
        raise StaleButton
    return await _code_view(
        ctx,
        ctx.chat.id,
        "Add me to another chat that you run, and send this where its drills should go:",
        link_chats.FOR_A_CHANNEL,
        "That chat's admins will be admins of this group, and see its banks and results.",
    )
