"""Telegram's updates as the engine's events."""

import re
from dataclasses import replace
from datetime import datetime
from functools import partial

from telegram import Chat, Message

from adapters.telegram.api import Api, Json
from adapters.telegram.drawing import link_data
from adapters.telegram.files import download
from adapters.telegram.message_text import as_markdown, as_typed
from adapters.telegram.polls import photo_of, poll_of
from adapters.telegram.rights import is_present
from banks.messages import pgettext
from bot.api.events import (
    Actor,
    ChannelPicked,
    Command,
    Event,
    Joined,
    Media,
    MediaKind,
    Moved,
    Place,
    PlaceKind,
    Press,
    Removed,
    Text,
    Upload,
)

PLATFORM = "telegram"
WANTED_UPDATES = ("message", "callback_query", "my_chat_member")

_COMMAND = re.compile(r"/(\w+)(?:@(\w+))?(?:\s+(.*))?", re.DOTALL)
_SERVICE_FIELDS = ("migrate_to_chat_id", "migrate_from_chat_id", "chat_shared")
_TAPPED_FIELDS = ("message_id", "date", "chat", "message_thread_id", "is_topic_message")
_MEDIA_FIELDS = ("message_id", "date", "chat", "from", "media_group_id", "photo")
# Telegram writes these in a private chat by itself, and nobody waits for a reply to them.
_NOTICE_FIELDS = (
    "chat_background_set",
    "checklist_tasks_added",
    "checklist_tasks_done",
    "connected_website",
    "forum_topic_created",
    "forum_topic_edited",
    "message_auto_delete_timer_changed",
    "pinned_message",
    "poll_option_added",
    "poll_option_deleted",
    "proximity_alert_triggered",
    "write_access_allowed",
)
# Fields of our own, in what is kept of an update.
_MEDIA = "media_kind"
_LINK_LABEL = "link_label"
_POLL = "poll_json"
_KINDS = {Chat.PRIVATE: PlaceKind.PRIVATE, Chat.CHANNEL: PlaceKind.BROADCAST}


def part_to_store(update: Json, bot_id: int) -> Json | None:
    """Return what we need of an update, if anything. A group's own talk is never stored."""
    if tap := update.get("callback_query"):
        if "chat" not in tap.get("message", {}):
            return {**update, "callback_query": {**tap, "message": None}}
        return {**update, "callback_query": {**tap, "message": _tapped_message(tap)}}
    if not (message := update.get("message")):
        return update if "my_chat_member" in update else None
    if any(field in message for field in _SERVICE_FIELDS):
        return update
    if message.get("chat", {}).get("type") == Chat.PRIVATE:
        kept = _private_message(message)
        return {**update, "message": kept} if kept else None
    if "forward_origin" in message:
        return None
    if "document" in message:
        return update if message.get("caption", "").startswith("/") else None
    if "text" not in message and "rich_message" not in message:
        return None
    is_reply = message.get("reply_to_message", {}).get("from", {}).get("id") == bot_id
    return update if is_reply or message.get("text", "").startswith("/") else None


def _private_message(message: Json) -> Json | None:
    """Return what to store of a private message: of media, its sender, kind and any photo's id."""
    # An animation comes as a document too.
    is_file = "document" in message and "animation" not in message
    if "text" in message or is_file or as_markdown(message.get("rich_message", {})):
        return message
    if any(field in message for field in _NOTICE_FIELDS):
        return None
    kept = {field: message[field] for field in _MEDIA_FIELDS if field in message}
    if "poll" in message:
        return kept | {_POLL: message["poll"]}
    return kept | {_MEDIA: next((kind for kind in MediaKind if kind in message), MediaKind.OTHER)}


def _tapped_message(tap: Json) -> Json:
    """Return what to store of the message that was tapped: where it is, and not its text."""
    message = tap["message"]
    kept = {field: message[field] for field in _TAPPED_FIELDS if field in message}
    rows = message.get("reply_markup", {}).get("inline_keyboard", ())
    buttons = [button for row in rows for button in row]
    has_tapped_button = any(button.get("callback_data") == tap.get("data") for button in buttons)
    # No reply may overwrite it if the data is forged or stale, or if its picture would stay behind.
    if not has_tapped_button or "photo" in message.get("reply_to_message", {}):
        kept["message_id"] = 0
    if links := [button["text"] for button in buttons if "url" in button]:
        kept[_LINK_LABEL] = links[0]
    return kept


def link_label(tap: Json) -> str | None:
    """Return the label of the tapped message's first link, which on a post is to its verdict."""
    return tap["message"].get(_LINK_LABEL) if tap["message"] else None


def lane_of(update: Json) -> int:
    """Return an update's lane in the inbox: its sender, or the chat that the bot joined or left."""
    if change := update.get("my_chat_member"):
        return int(change.get("chat", {}).get("id", 0))
    body = update.get("callback_query") or update["message"]
    return int((body.get("sender_chat") or body.get("from") or {}).get("id", 0))


def _place_of(message: Json) -> Place:
    """Return where a message, or a change of membership, is. Parsing all of it would be slow."""
    chat = message["chat"]
    kind = _KINDS.get(chat["type"], PlaceKind.GROUP)
    # Replies in any supergroup have a thread id too, but only a forum topic can be posted to.
    if not (message.get("is_topic_message") and message.get("message_thread_id")):
        return Place(PLATFORM, kind, str(chat["id"]), space_title=chat.get("title", ""))
    opening = message.get("reply_to_message", {}).get("forum_topic_created", {})
    return Place(
        PLATFORM,
        kind,
        space=str(chat["id"]),
        channel=str(message["message_thread_id"]),
        parent="",
        space_title=chat.get("title", ""),
        title=opening.get("name", ""),
    )


def event_of(update: Json, api: Api, receipt: int, received_at: datetime) -> Event | None:
    """Return the engine's event for a stored update, or None if it is of no concern to the bot."""
    if tap := update.get("callback_query"):
        return _press(tap, receipt, received_at)
    # A change of the bot's membership stays JSON, as `rights` explains.
    if change := update.get("my_chat_member"):
        return _membership_event(change, receipt)
    return _message_event(update["message"], api, receipt, received_at)


def _press(tap: Json, receipt: int, at: datetime) -> Press:
    user = tap["from"]
    message = tap["message"]
    place = _place_of(message) if message else Place(PLATFORM, PlaceKind.PRIVATE, str(user["id"]))
    return Press(
        place=place,
        actor=_actor(user),
        data=tap.get("data") or "",
        receipt=receipt,
        at=at,
        message=str(message["message_id"]) if message and message["message_id"] else None,
        is_place_known=bool(message),
    )


def _membership_event(change: Json, receipt: int) -> Event | None:
    member = change["new_chat_member"]
    place = _place_of(change)
    if not is_present(member):
        return Removed(place=place, receipt=receipt)
    may_post = member.get("can_send_messages", True) and member.get("can_post_messages", True)
    by = _actor(change["from"])
    return Joined(place=place, by=by, receipt=receipt) if may_post else None


def _sender(message: Message) -> Actor:
    if message.sender_chat or not message.from_user:
        # Only a group's admins can speak as the group. Anyone can speak as a channel they own.
        is_admin = message.sender_chat is not None and message.sender_chat.id == message.chat.id
        return Actor(None, pgettext("name", "Anonymous"), is_admin)
    return _actor(message.from_user.to_dict())


def _actor(user: Json) -> Actor:
    user_id = None if user["is_bot"] else str(user["id"])
    name = " ".join(filter(None, (user["first_name"], user.get("last_name"))))
    return Actor(user_id, name, username=user.get("username"), language=user.get("language_code"))


def _quoted_buttons(message: Message) -> tuple[str, ...]:
    """Return the data of the buttons on the message that this one replies to."""
    markup = message.reply_to_message and message.reply_to_message.reply_markup
    buttons = (button for row in (markup.inline_keyboard if markup else ()) for button in row)
    return tuple(str(button.callback_data) for button in buttons if button.callback_data)


def _upload(message: Message, api: Api) -> Upload | None:
    if message.photo:
        photo = max(message.photo, key=lambda size: size.width)
        return Upload("photo.jpg", photo.file_size or 0, partial(download, api, photo.file_id))
    if not (file := message.document):
        return None
    return Upload(file.file_name or "", file.file_size or 0, partial(download, api, file.file_id))


def _message_event(stored: Json, api: Api, receipt: int, at: datetime) -> Event | None:
    place = _place_of(stored)
    message = Message.de_json(stored, api)
    actor = _sender(message)
    if new_id := message.migrate_to_chat_id:
        return Moved(place=place, new_space=str(new_id), receipt=receipt)
    if old_id := message.migrate_from_chat_id:
        return Moved(
            place=replace(place, space=str(old_id)), new_space=place.space, receipt=receipt
        )
    if shared := message.chat_shared:
        channel = Place(
            PLATFORM, PlaceKind.BROADCAST, str(shared.chat_id), space_title=shared.title or ""
        )
        return ChannelPicked(place=place, actor=actor, channel=channel, receipt=receipt)
    if poll := message.api_kwargs.get(_POLL):
        sent = Text(place=place, actor=actor, text="", receipt=receipt, at=at, poll=poll_of(poll))
        if photo := photo_of(poll):
            fetch = partial(download, api, photo["file_id"])
            return replace(sent, upload=Upload("poll.jpg", photo.get("file_size", 0), fetch))
        return sent
    if kind := message.api_kwargs.get(_MEDIA):
        media = Media(place=place, actor=actor, kind=MediaKind(kind), receipt=receipt)
        return replace(media, album=message.media_group_id, upload=_upload(message, api), at=at)
    upload = _upload(message, api)
    typed = as_typed(message) or as_markdown(message.api_kwargs.get("rich_message", {}))
    if not (command := _COMMAND.fullmatch(typed or message.caption or "")):
        text_event = Text(place=place, actor=actor, text=typed, receipt=receipt, at=at)
        return replace(text_event, quoting=_quoted_buttons(message), upload=upload)
    name, addressee, text = command.groups("")
    if addressee and addressee.lower() != api.username.lower():
        return None
    name = name.lower()
    if name == "start" and place.kind is PlaceKind.PRIVATE and (data := link_data(text)):
        return Press(place=place, actor=actor, data=data, by_link=True, receipt=receipt, at=at)
    return Command(
        place=place, actor=actor, name=name, text=text, receipt=receipt, at=at, upload=upload
    )
