"""How a chat is named, and the buttons that choose which one a private chat works in."""

from bot.api.commands import Action, ReplyMode
from bot.api.views import Button, Line, bold, line, name_span
from bot.core.chats.model import Chat
from bot.core.context import Context

LIST_GROUPS = Action[int]("gl", reply_mode=ReplyMode.IN_PLACE)
MANAGE_OWN_CHAT = Action[()]("co", reply_mode=ReplyMode.IN_PLACE, writes=True)


def manage_own_chat_button() -> Button:
    return MANAGE_OWN_CHAT.button("Stop managing the channel")


def switch_buttons(ctx: Context) -> list[Button]:
    has_choice = ctx.here.is_private and len(ctx.person.memberships) > 1
    return [LIST_GROUPS.button("Switch group", 0)] if has_choice else []


def heading(ctx: Context, title: str) -> Line:
    """Name the group too when that is not plain from where the admin is typing."""
    return line(
        bold(title), *(line(" · ", name_span(ctx.group.name)) if ctx.here.is_private else ())
    )


def title_of(chat: Chat) -> str:
    return "this chat" if chat.is_private else chat.place.title or chat.group.name
