"""How a chat is named, and the buttons that choose which one a private chat works in."""

from banks.messages import _
from bot.api.commands import Action, ReplyMode
from bot.api.views import Button, Line, bold, line, name_span
from bot.core.chats.model import Chat
from bot.core.context import Context

LIST_GROUPS = Action[int]("gl", reply_mode=ReplyMode.IN_PLACE)
MANAGE_OWN_CHAT = Action[()]("co", reply_mode=ReplyMode.IN_PLACE, writes=True)


def manage_own_chat_button() -> Button:
    return MANAGE_OWN_CHAT.button(_("Stop managing the channel"))


def switch_buttons(ctx: Context) -> list[Button]:
    """Return the Switch group button, in the private chat of someone who is in several groups."""
    has_choice = ctx.here.is_private and len(ctx.person.memberships) > 1
    return [LIST_GROUPS.button(_("Switch group"), 0)] if has_choice else []


def heading(ctx: Context, title: str) -> Line:
    """Return a panel's first line. In a private chat it also names the group that it is about."""
    if ctx.here.is_private:
        return line(bold(title), " · ", name_span(ctx.group.name))
    return line(bold(title))


def title_of(chat: Chat) -> str:
    """Return what to call a chat when telling an admin about it."""
    if chat.is_private:
        return _("this chat")
    return chat.place.title or chat.group.name
