"""sendMessage, sendPhoto, editMessageText and answerCallbackQuery."""

import math
import struct

from .access import check_topic, writable_chat
from .errors import Violation, refusal
from .flood import too_many
from .keyboards import checked_markup, start_payload
from .model import BOT, Message
from .text import Text, checked_text, units

EPHEMERAL_WINDOW_SECS = 15
TOO_OLD = "query is too old and response timeout expired or query ID is invalid"
NOT_MODIFIED = (
    "message is not modified: specified new message content and reply markup are exactly "
    "the same as a current content and reply markup of the message"
)


def send_photo(world, params):
    photo = params["photo"]
    if isinstance(photo, bytes):
        width, height = struct.unpack(">II", photo[16:24])
        if not photo.startswith(b"\x89PNG") or len(photo) > 10 * 2**20:
            raise Violation("IMAGE_PROCESS_FAILED")
        if width + height > 10_000 or max(width, height) > 20 * min(width, height):
            raise Violation("PHOTO_INVALID_DIMENSIONS")
    elif photo not in world.photos:
        raise Violation("wrong file identifier/HTTP URL specified")
    sent = _send(world, params, Text(""))
    if isinstance(photo, bytes):
        file_id = f"photo-{next(world.ids)}"
        world.photos[file_id], photo = photo, file_id
    world.sent[-1].photo = world.photos[photo]
    return sent | {"photo": [{"file_id": photo, "file_unique_id": photo, "width": 1, "height": 1}]}


def send_message(world, params):
    return _send(world, params, checked_text(params))


def _send(world, params, content):
    if "ephemeral_message_parameters" in params:
        if world.ephemerals:
            return _send_ephemeral(world, params, content)
        if "chat_id" not in params:  # With one, an old server posts it for all to see.
            raise refusal("chat_id is empty")
    chat = writable_chat(world, params)
    markup = checked_markup(params, chat, world.username)
    check_topic(chat, params.get("message_thread_id"))
    reply_to = _reply_target(chat, params)
    topic = params.get("message_thread_id") or (reply_to and reply_to.topic)
    check_topic(chat, topic)
    _spend(world, chat)
    message = Message(chat, BOT, content, int(world.time()), topic, reply_to, markup)
    chat.append(message)
    chat.other_bot_spoke_last = False
    if markup and markup.keys() & {"keyboard", "remove_keyboard"}:
        chat.keyboard = markup if "keyboard" in markup else None
    world.sent.append(message)
    return message.wire()


def edit_message_text(world, params):
    content = checked_text(params)
    chat = writable_chat(world, params)
    markup = checked_markup(params, chat, world.username, inline_only=True)
    if not params.get("message_id"):
        raise Violation("message identifier is not specified")
    message = chat.by_id.get(params["message_id"])
    if message is None or message.deleted:
        raise refusal("message to edit not found", excused=message is not None)
    if not message.from_bot or (message.markup and not message.inline):
        raise Violation("message can't be edited")
    if (content.plain, content.spans, markup) == (
        message.text,
        message.content.spans,
        message.markup,
    ):
        raise refusal(NOT_MODIFIED)
    _spend(world, chat)
    message.content, message.markup, message.edit_date = content, markup, int(world.time())
    message.edits += 1
    return message.wire()


def answer_callback_query(world, params):
    text, url = params.get("text", ""), params.get("url")
    if units(text) > 200:
        raise Violation("MESSAGE_TOO_LONG")
    if url and start_payload(url, world.username) is None:
        raise Violation("URL_INVALID")
    tap = _fresh_tap(world, params.get("callback_query_id"), world.answer_window_secs)
    if tap.answered:
        raise refusal(TOO_OLD, excused=tap.answered_in != world.epoch)
    tap.answered, tap.answered_in = True, world.epoch
    tap.alert, tap.show_alert, tap.url = text or None, bool(params.get("show_alert")), url
    return True


def _send_ephemeral(world, params, content):
    """No source says that a tap's id outlives its answer, so here it does not."""
    options = params["ephemeral_message_parameters"]
    receiver, tap = options.get("receiver_user_id"), None
    if "callback_query_id" in options:
        tap = _fresh_tap(world, options["callback_query_id"], EPHEMERAL_WINDOW_SECS)
        if tap.answered or len(tap.ephemerals) >= world.ephemerals_a_tap:
            raise refusal(TOO_OLD)
        if options.get("replace_callback_query_message") and tap.message.visible_to:
            raise Violation("an ephemeral message can't be replaced")
    if tap and receiver is None:  # The 10.4 form, which ignores chat_id.
        chat, user, topic = tap.message.chat, tap.user, tap.message.topic
    else:
        chat, user = writable_chat(world, params), world.users.get(receiver)
        if user is None or (tap and user is not tap.user):
            raise Violation("invalid receiver_user_id specified")
        if not tap and not chat.bot_admin:
            raise refusal("not enough rights to send ephemeral messages")
        check_topic(chat, topic := params.get("message_thread_id"))
    markup = checked_markup(params, chat, world.username)
    chat.ephemeral_times = [at for at in chat.ephemeral_times if world.time() - at < 60]
    if len(chat.ephemeral_times) >= world.ephemerals_a_minute:
        raise too_many(60)
    if math.isfinite(world.ephemerals_a_minute):
        chat.ephemeral_times.append(world.time())
    message = Message(chat, BOT, content, int(world.time()), topic, markup=markup)
    message.visible_to, message.ephemeral_id = user, next(world.ids)
    if tap:
        tap.ephemerals.append(message)
    world.sent.append(message)
    return message.wire()


def _fresh_tap(world, query_id, window_secs):
    tap = world.taps.get(query_id)
    if tap is None or world.time() - tap.at > window_secs:
        raise refusal(TOO_OLD, excused=tap is not None)
    return tap


def _reply_target(chat, params):
    reply = params.get("reply_parameters")
    if reply is None:
        if "reply_to_message_id" not in params:
            return None
        reply = params | {"message_id": params["reply_to_message_id"]}
    message = chat.by_id.get(reply.get("message_id"))
    if message and not message.deleted:
        return message
    if reply.get("allow_sending_without_reply"):
        return None
    raise refusal("message to be replied not found", excused=message is not None)


def _spend(world, chat):
    if world.flood_control:
        world.flood.spend(chat, world.time())
