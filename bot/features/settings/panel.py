"""/settings: the group's zone and reveals, and this chat's banks and roles."""

from functools import partial

from banks.messages import shorten
from bot.api.commands import AdminAction, ReplyMode
from bot.api.errors import LastBank, StaleButton
from bot.api.paging import PAGE_SIZE, page_of, ticked
from bot.api.views import (
    Button,
    ButtonStyle,
    Line,
    Reply,
    Span,
    View,
    bold,
    grid,
    line,
    view,
    with_notice,
)
from bot.core.calendar.zone_choice import ZONE_FORM, set_group_zone, zone_or_question
from bot.core.chats import chat_store
from bot.core.chats.views import heading
from bot.core.context import Context
from bot.engine.commands import ChatCommand

SHOW = AdminAction[()]("ss", reply_mode=ReplyMode.IN_PLACE)
SET_ZONE = AdminAction[()]("sz", reply_mode=ReplyMode.IN_PLACE, writes=True, form=ZONE_FORM)
SET_QUIZ_REVEAL = AdminAction[int]("sq", reply_mode=ReplyMode.IN_PLACE, writes=True)
SET_DRILL_REVEAL = AdminAction[int]("sd", reply_mode=ReplyMode.IN_PLACE, writes=True)
SET_RECAP = AdminAction[int]("dw", reply_mode=ReplyMode.IN_PLACE, writes=True)
ASK_BANKS = AdminAction[int]("sab", reply_mode=ReplyMode.IN_PLACE)
SET_BANK = AdminAction[int, int]("sb", reply_mode=ReplyMode.IN_PLACE, writes=True)
SPREAD_BANKS = AdminAction[()]("sbe", reply_mode=ReplyMode.IN_PLACE, writes=True)
ASK_ROLES = AdminAction[()]("sar", reply_mode=ReplyMode.IN_PLACE)
SET_PING_ROLE = AdminAction[()]("sp", reply_mode=ReplyMode.IN_PLACE, writes=True)
SET_ADMIN_ROLE = AdminAction[()]("sa", reply_mode=ReplyMode.IN_PLACE, writes=True)

AT_ONCE = "at the first answer"


def _back(ctx: Context) -> Button:
    return SHOW.button("Done", chat=ctx.chat)


def _role_lines(ctx: Context) -> list[Line]:
    def shown(role: str | None, otherwise: str) -> Span | str:
        return Span("a role", role=role) if role else otherwise

    return [
        line("Drills here ping: ", shown(ctx.chat.ping_role, "nobody")),
        line("Admins besides server managers: ", shown(ctx.chat.admin_role, "none")),
    ]


SETTINGS_COMMAND = ChatCommand(
    "settings", "Time zone, reveals, banks and roles", reply_mode=ReplyMode.PRIVATE, admin=True
)


async def settings(ctx: Context) -> View:
    group, chat = ctx.group, ctx.chat
    banks = shorten(", ".join(bank.title for bank in ctx.catalog.banks), 200)
    lines = [
        heading(ctx, "Settings"),
        line(f"Time zone: {group.zone or 'not set'}"),
        line(f"Banks here: {banks or 'none'}"),
    ]
    rows = [[SET_ZONE.button("Time zone", chat=chat), ASK_BANKS.button("Banks", 0, chat=chat)]]
    reveals = (
        (
            "Quizzes",
            SET_QUIZ_REVEAL,
            group.quiz_reveals_at_once,
            "5 minutes after the first answer",
        ),
        ("Drills", SET_DRILL_REVEAL, group.drill_reveals_at_once, "on the drill's next day"),
    )
    for name, action, at_once, later in () if chat.is_private else reveals:
        lines.append(line(f"{name} close and reveal: {AT_ONCE if at_once else later}"))
        label = f"{name}: reveal {'later' if at_once else AT_ONCE}"
        rows.append([action.button(label, not at_once, chat=chat)])
    if not chat.is_private:
        lines.append(line(f"Weekly recap: {'on' if group.has_recap else 'off'}"))
        label = f"Turn the weekly recap {'off' if group.has_recap else 'on'}"
        rows.append([SET_RECAP.button(label, not group.has_recap, chat=chat)])
    if ctx.platform.has_roles and not chat.is_private:
        lines += _role_lines(ctx)
        rows[0].append(ASK_ROLES.button("Roles", chat=chat))
    return view(*lines, rows=rows)


async def set_zone(ctx: Context) -> View | Reply:
    zone = zone_or_question(ctx, ctx.value, SET_ZONE.about(ctx.chat))
    if isinstance(zone, Reply):
        return zone
    await set_group_zone(ctx, zone)
    return await settings(await ctx.fresh())


async def set_quiz_reveal(ctx: Context, at_once: int) -> View:
    await chat_store.change_group(ctx.db, ctx.group.id, quiz_reveals_at_once=bool(at_once))
    return await settings(await ctx.fresh())


async def set_drill_reveal(ctx: Context, at_once: int) -> View:
    await chat_store.change_group(ctx.db, ctx.group.id, drill_reveals_at_once=bool(at_once))
    return await settings(await ctx.fresh())


async def set_recap(ctx: Context, is_on: int) -> View:
    await chat_store.change_group(ctx.db, ctx.group.id, has_recap=bool(is_on))
    return await settings(await ctx.fresh())


async def ask_banks(ctx: Context, page: int) -> View:
    chat, chosen = ctx.chat, {bank.id for bank in ctx.catalog.banks}
    banks, turns = page_of(ctx.group_banks.banks, page, partial(ASK_BANKS.button, chat=chat))
    buttons = [
        SET_BANK.button(
            ticked(f"{shorten(bank.title, 48)} ({bank.size})", bank.id in chosen),
            bank.id,
            bank.id not in chosen,
            chat=chat,
        )
        for bank in banks
    ]
    spread = [] if chat.is_private else [SPREAD_BANKS.button("Use in the whole group", chat=chat)]
    scope = "Your own drills, and quizzes in “Just me”," if chat.is_private else "Questions here"
    return view(
        bold("Banks here"),
        f"{scope} come from the ticked banks. Pick one to switch it on or off.",
        rows=[*grid(buttons, 1), turns, [*spread, _back(ctx)]],
    )


async def set_bank(ctx: Context, bank_id: int, is_on: int) -> View:
    offered = [bank.id for bank in ctx.group_banks.banks]
    if bank_id not in offered:
        raise StaleButton
    stored = (await ctx.fresh()).chat.bank_ids
    chosen = set(offered if stored is None else stored)
    chosen = chosen | {bank_id} if is_on else chosen - {bank_id}
    if chosen.isdisjoint(offered):
        raise LastBank
    await chat_store.change_chat(ctx.db, ctx.chat.id, bank_ids=sorted(chosen))
    return await ask_banks(await ctx.fresh(), offered.index(bank_id) // PAGE_SIZE)


async def spread_banks(ctx: Context) -> View:
    await chat_store.use_banks_everywhere(ctx.db, ctx.group.id, ctx.chat.bank_ids)
    return with_notice(
        "Every chat of the group now has these banks.", await settings(await ctx.fresh())
    )


async def ask_roles(ctx: Context) -> View:
    chat = ctx.chat
    clearing = [
        *([SET_PING_ROLE.button("Ping nobody", chat=chat, value="none")] if chat.ping_role else []),
        *(
            [SET_ADMIN_ROLE.button("No admin role", chat=chat, value="none")]
            if chat.admin_role
            else []
        ),
    ]
    return view(
        bold("Roles"),
        *_role_lines(ctx),
        "A ping reaches a role only if it is mentionable.",
        rows=[
            [
                SET_PING_ROLE.button(
                    "Role to ping for drills", chat=chat, style=ButtonStyle.ROLE_PICKER
                )
            ],
            [
                SET_ADMIN_ROLE.button(
                    "Role that may manage me", chat=chat, style=ButtonStyle.ROLE_PICKER
                )
            ],
            [*clearing, _back(ctx)],
        ],
    )


def _picked_role(ctx: Context) -> str | None:
    if not ctx.platform.has_roles:
        raise StaleButton
    return ctx.value if ctx.value.isdecimal() else None


async def set_ping_role(ctx: Context) -> View:
    await chat_store.change_chat(ctx.db, ctx.chat.id, ping_role=_picked_role(ctx))
    return await ask_roles(await ctx.fresh())


async def set_admin_role(ctx: Context) -> View:
    await chat_store.change_space(ctx.db, ctx.chat.space_id, admin_role=_picked_role(ctx))
    return await ask_roles(await ctx.fresh())
