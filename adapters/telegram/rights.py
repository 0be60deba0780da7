"""Who may do what in a Telegram chat.

Members are read as plain JSON: the library refuses one that lacks any right of its own version.
"""

from telegram import ChatMember, error
from telegram.constants import ChatAction

from adapters.telegram.api import CHAT_IS_GONE, Api, Json, delivery_errors
from banks.messages import _
from bot.api.events import Place, PlaceKind
from bot.api.ports import ChatUnavailable, Rejected

_ADMINS = (ChatMember.OWNER, ChatMember.ADMINISTRATOR)
# What a channel answers about any member, the bot included, unless the bot is its admin.
_LIST_CLOSED = "member list is inaccessible"
# Basic groups have ids above this, and supergroups and channels below it.
_LOWEST_BASIC_GROUP_ID = -999_999_999_999


async def _member(api: Api, place: Place, user: int) -> Json:
    member: Json = await api.call("getChatMember", chat_id=int(place.space), user_id=user)
    return member


async def _own_membership(api: Api, place: Place) -> Json:
    """Return the bot as a member of a shared chat. Raises if the chat has become a supergroup."""
    if int(place.space) >= _LOWEST_BASIC_GROUP_ID:
        # Unlike getChatMember on the bot itself, this reports the move.
        await api.call("getChatAdministrators", chat_id=int(place.space))
    try:
        return await _member(api, place, api.id)
    except error.BadRequest as refusal:
        if place.kind is PlaceKind.BROADCAST and _LIST_CLOSED in refusal.message.casefold():
            # A bot is in a channel only as its admin.
            return {"status": ChatMember.LEFT}
        raise


async def is_admin(api: Api, place: Place, user: str) -> bool:
    with delivery_errors():
        try:
            member = await _member(api, place, int(user))
        except error.BadRequest as refusal:
            if place.kind is PlaceKind.BROADCAST and _LIST_CLOSED in refusal.message.casefold():
                raise Rejected(_("I am not an admin of that channel")) from None
            # Asking about one member is guaranteed only to a bot that is an admin itself.
            admins = await api.call("getChatAdministrators", chat_id=int(place.space))
            return any(admin["user"]["id"] == int(user) for admin in admins)
    return member["status"] in _ADMINS


async def is_member(api: Api, place: Place, user: str) -> bool:
    with delivery_errors():
        return is_present(await _member(api, place, int(user)))


async def is_in(api: Api, place: Place) -> bool:
    """Return whether the bot is in a shared chat, or may write in a private one."""
    with delivery_errors():
        try:
            if place.kind is not PlaceKind.PRIVATE:
                return is_present(await _own_membership(api, place))
            # Only writing to someone shows whether they have blocked the bot.
            return await api.send_chat_action(int(place.space), ChatAction.TYPING)
        except error.Forbidden:
            return False
        except error.BadRequest as refusal:
            if any(phrase in refusal.message.casefold() for phrase in CHAT_IS_GONE):
                return False
            raise


def is_present(member: Json) -> bool:
    """Return whether a member is in the chat.

    Someone restricted may be in the chat or out of it.
    """
    is_out = member["status"] in (ChatMember.LEFT, ChatMember.BANNED)
    return not is_out and member.get("is_member", True)


async def posting_problem(api: Api, place: Place) -> str | None:
    """Return what keeps the bot from posting in a chat, if anything."""
    if place.kind is PlaceKind.PRIVATE:
        return None
    try:
        with delivery_errors():
            me = await _own_membership(api, place)
    except ChatUnavailable:
        me = {"status": ChatMember.LEFT}
    if place.kind is PlaceKind.BROADCAST:
        if me.get("can_post_messages", False):
            return None
        return _("I need to be an admin of the channel who may post messages")
    if not is_present(me):
        return _("I am not in that chat")
    if me["status"] != ChatMember.MEMBER:
        return None if me.get("can_send_messages", True) else _("I lack the right to send messages")
    with delivery_errors():
        chat = await api.call("getChat", chat_id=int(place.space))
    may_send = chat.get("permissions", {}).get("can_send_messages", True)
    return None if may_send else _("I lack the right to send messages, as only admins may")
